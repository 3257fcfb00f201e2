// dxc: -T cs_6_9
// Blur rows of 7 channels across the threads of a group, with a gain for each channel.
struct Row {
  uint scale;
  vector<float, 7> channels;
};
StructuredBuffer<Row> rows : register(t0);
RWStructuredBuffer<vector<float, 7> > blurred : register(u0);

static const vector<float, 7> GAINS = {1, 2, 3, 4, 0.5, 0.25, -1};
static const float TAPS[3] = {0.25, 0.5, 0.25};
groupshared vector<float, 7> tile[8];

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Row row = rows[id];
  tile[id] = row.channels * row.scale;
  GroupMemoryBarrierWithGroupSync();
  vector<float, 7> sum = 0;
  [loop] for (uint tap = 0; tap < 3; ++tap)
    sum += tile[(id + tap + 7) % 8] * TAPS[tap];
  blurred[id] = sum * GAINS + tile[7 - id][id % 7] + GAINS[id % 7];
}
