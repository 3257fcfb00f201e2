// dxc: -T cs_6_9
// Functions that are not inlined take and return vectors, by value and by reference.
typedef vector<float, 6> Row;

StructuredBuffer<Row> rows : register(t0);
RWStructuredBuffer<Row> results : register(u0);

[noinline] Row squared(Row row) { return row * row + 1; }

[noinline] void shift(inout Row row, out float third) {
    row += 2;
    third = row[2];
}

[noinline] float3 doubled(float3 v) { return v + v; }

[numthreads(4, 1, 1)]
void main(uint id : SV_GroupIndex) {
    Row row = squared(rows[id]);
    float third;
    shift(row, third);
    row[0] = doubled(float3(third, row[1], row[3])).y;
    results[id] = row * third;
}
