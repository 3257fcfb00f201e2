// Cascaded sun shadows: split distances, texel snapping, percentage-closer filtering and variance maps.
#include "prelude.hlsli"
static const int MAP_SIZE = 8;
struct Cascade { float4 scale; float4 offset; float farDistance; float texelSize; };

float3 toLightSpace(float4 rows[3], float3 position) {
  float4 p = float4(position, 1.0);
  return float3(dot(rows[0], p), dot(rows[1], p), dot(rows[2], p));
}
float linearStep(float low, float high, float x) { return saturate((x - low) / (high - low)); }

export float4 splitDistances(float nearPlane, float farPlane, float lambda) {
  float4 splits = 0.0;
  for (int i = 0; i < 4; i++) {
    float fraction = (i + 1) / 4.0;
    float logarithmic = nearPlane * pow(farPlane / nearPlane, fraction);
    float even = nearPlane + (farPlane - nearPlane) * fraction;
    splits[i] = lerp(even, logarithmic, lambda);
  }
  return splits;
}
// A sphere around the frustum slice, moved in whole texels so that shadow edges do not shimmer.
export float4 stableBounds(float3 corners[8], float4 lightView[3], float resolution) {
  float3 centre = 0.0;
  for (int i = 0; i < 8; i++) centre += corners[i];
  centre /= 8.0;
  float radius = 0.0;
  for (int j = 0; j < 8; j++) radius = max(radius, distance(corners[j], centre));
  radius = ceil(radius * 16.0) / 16.0;
  float texel = 2.0 * radius / resolution;
  float3 p = toLightSpace(lightView, centre);
  p.xy = floor(p.xy / texel) * texel;
  return float4(p, radius);
}
export float4 shadowCoordinate(float3 position, float3 normal, float3 toSun, float viewDepth,
                               float4 lightView[3], Cascade cascades[4], float normalBias) {
  uint index = 0;
  for (uint i = 0; i < 3; i++)
    if (viewDepth > cascades[i].farDistance) index = i + 1;
  float cosine = saturate(dot(normal, toSun));
  float sine = sqrt(1.0 - cosine * cosine);
  float3 biased = position + normal * sine * normalBias * cascades[index].texelSize;
  float3 p = toLightSpace(lightView, biased) * cascades[index].scale.xyz + cascades[index].offset.xyz;
  return float4(p.xy * float2(0.5, -0.5) + 0.5, p.z, index);
}
export float filterShadow(float depths[MAP_SIZE * MAP_SIZE], float3 coordinate, float2 depthSlope) {
  float2 texel = saturate(coordinate.xy) * MAP_SIZE - 0.5;
  int2 base = (int2)floor(texel);
  float2 f = frac(texel);
  float lit = 0.0;
  for (int y = -1; y <= 2; y++) {
    float wy = y == -1 ? 1.0 - f.y : y == 2 ? f.y : 1.0;
    for (int x = -1; x <= 2; x++) {
      float wx = x == -1 ? 1.0 - f.x : x == 2 ? f.x : 1.0;
      int2 p = clamp(base + int2(x, y), 0, MAP_SIZE - 1);
      float receiver = coordinate.z + dot(float2(x, y) - f, depthSlope);
      if (receiver <= depths[p.y * MAP_SIZE + p.x]) lit += wx * wy;
    }
  }
  return lit / 9.0;
}
export float varianceShadow(float2 moments, float depth, float minVariance, float bleedReduction) {
  if (depth <= moments.x) return 1.0;
  float variance = max(moments.y - moments.x * moments.x, minVariance);
  float d = depth - moments.x;
  return linearStep(bleedReduction, 1.0, variance / (variance + d * d));
}
