// Meshlet rendering: header decoding, level selection, cone and triangle rejection, visibility-buffer barycentrics.
#include "prelude.hlsli"
struct Meshlet { float4 sphere; float4 cone; uint vertexOffset; uint vertexCount; uint triangleCount; uint material; };
struct Barycentrics { float4 weights; float4 dx; float4 dy; };

float unpackSnorm8(uint word, uint byteIndex) {
  int value = (int)(word << (24 - 8 * byteIndex)) >> 24;
  return max(value / 127.0, -1.0);
}
float edge(float2 a, float2 b, float2 p) { return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x); }
float projectedError(float4 sphere, float error, float3 eye, float nearPlane, float pixelsPerUnit) {
  return error * pixelsPerUnit / max(distance(sphere.xyz, eye) - sphere.w, nearPlane);
}
float3 perspectiveWeights(float2 a, float2 b, float2 c, float3 inverseW, float2 p) {
  float3 w = float3(edge(b, c, p), edge(c, a, p), edge(a, b, p)) * inverseW;
  return w / (w.x + w.y + w.z);
}

export Meshlet decodeMeshlet(uint4 header, uint vertexOffset, float3 meshLow, float3 meshHigh) {
  float3 extent = meshHigh - meshLow;
  float3 centre = float3(header.x & 0xffff, header.x >> 16, header.y & 0xffff) / 65535.0;
  Meshlet m;
  m.sphere = float4(meshLow + centre * extent, f16tof32(header.y >> 16));
  m.cone = float4(unpackSnorm8(header.z, 0), unpackSnorm8(header.z, 1), unpackSnorm8(header.z, 2), unpackSnorm8(header.z, 3));
  m.vertexOffset = vertexOffset;
  m.vertexCount = (header.w & 63) + 1;
  m.triangleCount = (header.w >> 6 & 127) + 1;
  m.material = header.w >> 13;
  return m;
}
// Triangles are three bytes each, packed without padding.
export uint3 triangleIndices(uint words[12], uint primitive, uint vertexOffset) {
  uint3 indices = 0;
  for (uint corner = 0; corner < 3; corner++) {
    uint address = primitive % 16 * 3 + corner;
    indices[corner] = vertexOffset + (words[address / 4] >> (address % 4 * 8) & 0xff);
  }
  return indices;
}
export bool wantsMeshlet(Meshlet m, float4 parentSphere, float2 errors, float3 eye, float nearPlane, float pixelsPerUnit) {
  if (projectedError(m.sphere, errors.x, eye, nearPlane, pixelsPerUnit) > 1.0) return false;
  if (projectedError(parentSphere, errors.y, eye, nearPlane, pixelsPerUnit) <= 1.0) return false;
  float3 view = m.sphere.xyz - eye;
  return dot(view, m.cone.xyz) < m.cone.w * length(view) + m.sphere.w;
}
export bool wantsTriangle(float4 corners[3], float2 viewport, bool twoSided) {
  uint behind = 0;
  for (int i = 0; i < 3; i++)
    if (corners[i].w <= 0.0) behind++;
  if (behind > 0) return behind < 3;
  float2 screen[3];
  for (int j = 0; j < 3; j++) screen[j] = (corners[j].xy / corners[j].w * 0.5 + 0.5) * viewport;
  float area = edge(screen[0], screen[1], screen[2]);
  if (area == 0.0 || (!twoSided && area < 0.0)) return false;
  float2 low = min(screen[0], min(screen[1], screen[2])), high = max(screen[0], max(screen[1], screen[2]));
  if (high.x < 0.0 || high.y < 0.0 || low.x > viewport.x || low.y > viewport.y) return false;
  return round(low.x) != round(high.x) && round(low.y) != round(high.y);
}
export Barycentrics barycentrics(float4 corners[3], float2 pixel, float2 viewport) {
  float3 inverseW = 1.0 / float3(corners[0].w, corners[1].w, corners[2].w);
  float2 a = corners[0].xy * inverseW.x, b = corners[1].xy * inverseW.y, c = corners[2].xy * inverseW.z;
  float2 pixelSize = 2.0 / viewport;
  float2 p = (pixel + 0.5) * pixelSize - 1.0;
  float3 here = perspectiveWeights(a, b, c, inverseW, p);
  Barycentrics o;
  o.weights = float4(here, 0.0);
  o.dx = float4(perspectiveWeights(a, b, c, inverseW, p + float2(pixelSize.x, 0.0)) - here, 0.0);
  o.dy = float4(perspectiveWeights(a, b, c, inverseW, p + float2(0.0, pixelSize.y)) - here, 0.0);
  return o;
}
