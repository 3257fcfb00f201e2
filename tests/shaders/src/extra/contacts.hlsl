// A physics step on structs passed by reference: an impulse with friction, a distance constraint, and sleeping.
#include "prelude.hlsli"
struct Body { float3 position; float inverseMass; float3 velocity; uint idle; float3 spin; float inverseInertia; };
struct Contact { float3 at; float depth; float3 normal; float friction; };

export float resolve(inout Body a, inout Body b, Contact c, float bounce) {
  float3 ra = c.at - a.position, rb = c.at - b.position;
  float3 relative = b.velocity + cross(b.spin, rb) - a.velocity - cross(a.spin, ra);
  float closing = dot(relative, c.normal);
  if (closing > 0.0 || a.inverseMass + b.inverseMass == 0.0) return 0.0;
  float3 na = cross(ra, c.normal), nb = cross(rb, c.normal);
  float mass = a.inverseMass + b.inverseMass + dot(na, na) * a.inverseInertia + dot(nb, nb) * b.inverseInertia;
  float size = -(1.0 + bounce) * closing / mass;
  float3 impulse = c.normal * size, slide = relative - c.normal * closing;
  if (dot(slide, slide) > 1e-6) impulse -= normalize(slide) * min(length(slide) / mass, c.friction * size);
  a.velocity -= impulse * a.inverseMass;
  b.velocity += impulse * b.inverseMass;
  a.spin -= cross(ra, impulse) * a.inverseInertia;
  b.spin += cross(rb, impulse) * b.inverseInertia;
  a.idle = b.idle = 0;
  return size;
}
export void relaxRope(inout float4 nodes[5], float rest, float stiffness) {
  [loop] for (int pass = 0; pass < 2; pass++)
    [loop] for (int i = 0; i < 4; i++) {
      float3 d = nodes[i + 1].xyz - nodes[i].xyz;
      float weights = nodes[i].w + nodes[i + 1].w;
      if (weights <= 0.0) continue;
      float3 correction = d / length(d) * (length(d) - rest) * stiffness / weights;
      nodes[i].xyz += correction * nodes[i].w;
      nodes[i + 1].xyz -= correction * nodes[i + 1].w;
    }
}
export bool integrate(inout Body b, float dt) {
  if (b.inverseMass == 0.0) return false;
  if (dot(b.velocity, b.velocity) + dot(b.spin, b.spin) < 0.25) b.idle++; else b.idle = 0;
  if (b.idle > 30) {
    b.velocity = 0.0;
    b.spin = 0.0;
  } else {
    b.velocity += float3(0.0, -9.81, 0.0) * dt;
    b.velocity *= 1.0 / (1.0 + 0.1 * dt);
    b.spin *= 1.0 / (1.0 + 0.1 * dt);
    b.position += b.velocity * dt;
  }
  return b.idle <= 30;
}
