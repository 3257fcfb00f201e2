// dxc: -T cs_6_9
// Sort 9 keys twice: within a vector by insertion, and across 4 vectors by a sorting network in each lane.
typedef vector<int, 9> Keys;
StructuredBuffer<Keys> keys : register(t0);
RWStructuredBuffer<Keys> sorted : register(u0);

void order(inout Keys a, inout Keys b) {
  Keys least = min(a, b);
  b = max(a, b);
  a = least;
}

[numthreads(2, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Keys rows[4];
  [loop] for (uint r = 0; r < 4; ++r) {
    Keys row = keys[id * 4 + r];
    for (uint i = 1; i < 9; ++i) {
      int key = row[i];
      uint j = i;
      for (; j > 0 && row[j - 1] > key; --j)
        row[j] = row[j - 1];
      row[j] = key;
    }
    rows[r] = row;
  }
  order(rows[0], rows[1]);
  order(rows[2], rows[3]);
  order(rows[0], rows[2]);
  order(rows[1], rows[3]);
  order(rows[1], rows[2]);
  [loop] for (uint s = 0; s < 4; ++s)
    sorted[id * 4 + s] = rows[s];
}
