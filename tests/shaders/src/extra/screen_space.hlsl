// Screen-space effects on a 3x3 neighbourhood: temporal resolve, edge detection, and filtered cascaded shadows.
#include "prelude.hlsli"
export float3 resolveHistory(float3 taps[9], float3 history, float2 motion) {
  float3 mean = 0.0, squares = 0.0;
  [loop] for (int i = 0; i < 9; i++) { mean += taps[i]; squares += taps[i] * taps[i]; }
  mean /= 9.0;
  float3 spread = sqrt(abs(squares / 9.0 - mean * mean)) * 1.25;
  float3 lo = mean - spread, hi = mean + spread;
  float3 centre = 0.5 * (hi + lo), extent = 0.5 * (hi - lo) + 1e-4;
  float3 units = abs((history - centre) / extent);
  float outside = max(units.x, max(units.y, units.z));
  if (outside > 1.0) history = centre + (history - centre) / outside;
  float keep = lerp(0.95, 0.7, saturate(length(motion) / 8.0));
  float wh = keep / (1.0 + history.g), wc = (1.0 - keep) / (1.0 + taps[4].g);
  return (history * wh + taps[4] * wc) / (wh + wc);
}
export float2 edgeDirection(float3 taps[9], float threshold) {
  const float3 LUMA = float3(0.299, 0.587, 0.114);
  float l[3][3] = {dot(taps[0], LUMA), dot(taps[1], LUMA), dot(taps[2], LUMA), dot(taps[3], LUMA), dot(taps[4], LUMA),
                   dot(taps[5], LUMA), dot(taps[6], LUMA), dot(taps[7], LUMA), dot(taps[8], LUMA)};
  float2 g = float2(l[0][2] + 2.0 * l[1][2] + l[2][2] - l[0][0] - 2.0 * l[1][0] - l[2][0],
                    l[2][0] + 2.0 * l[2][1] + l[2][2] - l[0][0] - 2.0 * l[0][1] - l[0][2]);
  if (length(g) < threshold * l[1][1]) return 0.0;
  return g.yx * float2(-1.0, 1.0) / length(g);
}
export float3 viewPosition(float2 pixel, float depth, float2 size, float4 projection) {
  float2 ndc = (pixel + 0.5) / size * float2(2.0, -2.0) + float2(-1.0, 1.0);
  return float3(ndc / projection.xy, 1.0) * (projection.w / (depth - projection.z));
}
export float shadow(float3 light, float viewDepth, float4 splits, float4 cascades[4], float depths[4][4], float slope) {
  uint cascade = 0;
  if (viewDepth > splits.x) cascade = 1;
  if (viewDepth > splits.y) cascade = 2;
  if (viewDepth > splits.z) cascade = 3;
  if (viewDepth > splits.w) return 1.0;
  float3 p = light * cascades[cascade].w + cascades[cascade].xyz;
  float2 f = frac(p.xy * 1024.0 - 0.5);
  float bias = 0.001 * (cascade + 1) * (1.0 + slope), lit = 0.0;
  for (int y = -1; y <= 2; y++)
    for (int x = -1; x <= 2; x++) {
      float wx = x == -1 ? 1.0 - f.x : x == 2 ? f.x : 1.0;
      float wy = y == -1 ? 1.0 - f.y : y == 2 ? f.y : 1.0;
      lit += wx * wy * step(p.z - bias, depths[y + 1][x + 1]);
    }
  return lerp(lit / 9.0, 1.0, saturate((viewDepth - 0.9 * splits.w) / (0.1 * splits.w)));
}
