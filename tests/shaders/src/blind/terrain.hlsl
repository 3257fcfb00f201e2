// Height-field terrain: vertex morphing between levels, tessellation factors, layer blending and thermal erosion.
#include "prelude.hlsli"
static const int PATCH = 8;
struct Node { float2 origin; float size; float heightScale; float morphStart; float morphEnd; };
struct TerrainVertex { float3 position; float morph; float3 normal; float slope; };

float heightAt(float heights[PATCH * PATCH], int2 p) {
  p = clamp(p, 0, PATCH - 1);
  return heights[p.y * PATCH + p.x];
}
float edgeFactor(float3 a, float3 b, float3 eye, float projectionScale, float targetPixels) {
  float pixels = distance(a, b) * projectionScale / max(distance((a + b) * 0.5, eye), 0.01);
  return clamp(pixels / targetPixels, 1.0, 64.0);
}

export TerrainVertex terrainVertex(uint vertex, Node node, float heights[PATCH * PATCH], float3 eye) {
  int2 cell = int2(vertex % PATCH, vertex / PATCH % PATCH);
  float spacing = node.size / (PATCH - 1);
  float2 ground = node.origin + (float2)cell * spacing;
  float3 fine = float3(ground.x, heightAt(heights, cell) * node.heightScale, ground.y);
  int2 parent = cell - (cell & 1);
  float2 parentGround = node.origin + (float2)parent * spacing;
  float3 coarse = float3(parentGround.x, heightAt(heights, parent) * node.heightScale, parentGround.y);
  TerrainVertex o;
  o.morph = saturate((distance(fine, eye) - node.morphStart) / (node.morphEnd - node.morphStart));
  o.position = lerp(fine, coarse, o.morph);
  float dx = heightAt(heights, cell + int2(1, 0)) - heightAt(heights, cell - int2(1, 0));
  float dz = heightAt(heights, cell + int2(0, 1)) - heightAt(heights, cell - int2(0, 1));
  o.normal = normalize(float3(-dx * node.heightScale, 2.0 * spacing, -dz * node.heightScale));
  o.slope = 1.0 - o.normal.y;
  return o;
}
export void tessellationFactors(float3 corners[4], float3 eye, float projectionScale, float targetPixels,
                                out float4 edges, out float2 inside) {
  float4 factors = 0.0;
  for (int i = 0; i < 4; i++) factors[i] = edgeFactor(corners[i], corners[(i + 1) % 4], eye, projectionScale, targetPixels);
  edges = factors;
  inside = 0.5 * (factors.xy + factors.zw);
}
// The layers are sand, grass, rock and snow, each with its own height in alpha.
export float3 blendLayers(float4 layers[4], float altitude, float slope, float seaLevel, float snowLine, float depth) {
  float rock = smoothstep(0.25, 0.45, slope);
  float sand = (1.0 - smoothstep(seaLevel, seaLevel + 4.0, altitude)) * (1.0 - rock);
  float snow = smoothstep(snowLine - 30.0, snowLine + 30.0, altitude) * (1.0 - rock);
  float4 weights = float4(sand, saturate(1.0 - sand - rock - snow), rock, snow);
  weights *= float4(layers[0].a, layers[1].a, layers[2].a, layers[3].a) + 1.0;
  float top = max(max(weights.x, weights.y), max(weights.z, weights.w));
  weights = max(weights - (top - depth), 0.0f);
  weights /= dot(weights, (float4)1.0);
  float3 colour = 0.0;
  for (int i = 0; i < 4; i++) colour += layers[i].rgb * weights[i];
  return colour;
}
export float4 thermalOutflow(float height, float4 neighbours, float spacing, float talusAngle, float rate) {
  float4 excess = max(height - neighbours - spacing * tan(talusAngle), 0.0f);
  float total = excess.x + excess.y + excess.z + excess.w;
  if (total <= 0.0) return 0.0;
  float steepest = max(max(excess.x, excess.y), max(excess.z, excess.w));
  return excess / total * steepest * 0.5 * rate;
}
