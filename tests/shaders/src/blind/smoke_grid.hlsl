// The cell updates of a 2D smoke solver: advection, forces, and pressure projection around solid cells.
#include "prelude.hlsli"
static const int GRID = 6;
struct Emitter { float2 position; float2 velocity; float radius; float density; float temperature; };
// A cell holds velocity in xy, density in z and temperature in w.
// Neighbours come in the order left, right, below, above; `solid` has a bit for each.

float4 cellAt(float4 cells[GRID * GRID], int2 p) {
  p = clamp(p, 0, GRID - 1);
  return cells[p.y * GRID + p.x];
}
float4 bilinear(float4 cells[GRID * GRID], float2 position) {
  position = clamp(position, 0.0f, GRID - 1.0f);
  int2 p = (int2)floor(position);
  float2 f = position - (float2)p;
  float4 below = lerp(cellAt(cells, p), cellAt(cells, p + int2(1, 0)), f.x);
  float4 above = lerp(cellAt(cells, p + int2(0, 1)), cellAt(cells, p + int2(1, 1)), f.x);
  return lerp(below, above, f.y);
}
float4 mirrorPressure(float centre, float4 neighbours, uint solid) {
  for (uint i = 0; i < 4; i++)
    if (solid & (1u << i)) neighbours[i] = centre;
  return neighbours;
}

export float4 advect(float4 cells[GRID * GRID], uint2 cell, float dt, float cellSize, float3 dissipation) {
  int2 p = (int2)min(cell, (uint)(GRID - 1));
  float2 midpoint = (float2)p - 0.5 * dt * cellAt(cells, p).xy / cellSize;
  float2 origin = (float2)p - dt * bilinear(cells, midpoint).xy / cellSize;
  return bilinear(cells, origin) / (1.0 + dissipation.xxyz * dt);
}
export float4 applyForces(float4 cell, float2 position, float curl, float4 neighbourCurl, Emitter emitters[2],
                          float ambient, float buoyancy, float weight, float confinement, float dt) {
  float2 force = float2(0.0, buoyancy * (cell.w - ambient) - weight * cell.z);
  float2 gradient = 0.5 * float2(abs(neighbourCurl.y) - abs(neighbourCurl.x), abs(neighbourCurl.w) - abs(neighbourCurl.z));
  gradient /= length(gradient) + 1e-5;
  force += confinement * curl * float2(gradient.y, -gradient.x);
  cell.xy += force * dt;
  for (int i = 0; i < 2; i++) {
    float2 d = position - emitters[i].position;
    float falloff = exp(-dot(d, d) / (emitters[i].radius * emitters[i].radius));
    cell += float4(emitters[i].velocity, emitters[i].density, emitters[i].temperature) * falloff * dt;
  }
  return cell;
}
export float2 divergenceAndCurl(float2 velocities[4], uint solid, float cellSize) {
  float2 v[4];
  for (uint i = 0; i < 4; i++) v[i] = (solid >> i & 1) != 0 ? (float2)0.0 : velocities[i];
  float divergence = v[1].x - v[0].x + v[3].y - v[2].y;
  float curl = v[1].y - v[0].y - (v[3].x - v[2].x);
  return float2(divergence, curl) / (2.0 * cellSize);
}
export float relaxPressure(float centre, float4 neighbours, uint solid, float divergence, float cellSize, float omega) {
  float4 p = mirrorPressure(centre, neighbours, solid);
  return lerp(centre, (p.x + p.y + p.z + p.w - divergence * cellSize * cellSize) * 0.25, omega);
}
export float2 project(float2 velocity, float centre, float4 neighbours, uint solid, float cellSize) {
  float4 p = mirrorPressure(centre, neighbours, solid);
  velocity -= float2(p.y - p.x, p.w - p.z) / (2.0 * cellSize);
  if (solid & 3) velocity.x = 0.0;
  if (solid & 12) velocity.y = 0.0;
  return velocity;
}
