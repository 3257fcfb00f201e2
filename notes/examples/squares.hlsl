RWStructuredBuffer<vector<float, 2> > points : register(u0);

[numthreads(64, 1, 1)]
void main(unsigned int i : SV_DispatchThreadID) {
  points[i] *= points[i];
}
