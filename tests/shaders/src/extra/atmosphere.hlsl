// Single scattering in a planet's atmosphere, by two nested marches, and height fog in closed form.
#include "prelude.hlsli"
static const float GROUND = 6.36, TOP = 6.42;
static const float3 RAYLEIGH = float3(5.8, 13.5, 33.1);
static const float MIE = 21.0;

export float distanceToTop(float3 p, float3 d) {
  float b = dot(p, d);
  return -b + sqrt(max(b * b - dot(p, p) + TOP * TOP, 0.0));
}
export float2 phases(float mu, float g) {
  float rayleigh = 3.0 / (16.0 * 3.14159265) * (1.0 + mu * mu);
  float mie = 3.0 / (8.0 * 3.14159265) * (1.0 - g * g) * (1.0 + mu * mu) / ((2.0 + g * g) * pow(1.0 + g * g - 2.0 * g * mu, 1.5));
  return float2(rayleigh, mie);
}
export float3 scatter(float3 eye, float3 view, float3 sun, int steps) {
  int n = clamp(steps, 2, 6);
  float stride = distanceToTop(eye, view) / n;
  float2 depth = 0.0;
  float3 sumR = 0.0, sumM = 0.0;
  [loop] for (int i = 0; i < n; i++) {
    float3 p = eye + view * (i + 0.5) * stride;
    float2 density = exp(-(length(p) - GROUND) / float2(0.8, 0.12)) * stride;
    depth += density;
    float lightStride = distanceToTop(p, sun) / 3;
    float2 lightDepth = 0.0;
    bool lit = true;
    [loop] for (int j = 0; j < 3; j++) {
      float height = length(p + sun * (j + 0.5) * lightStride) - GROUND;
      if (height < 0.0) { lit = false; break; }
      lightDepth += exp(-height / float2(0.8, 0.12)) * lightStride;
    }
    if (lit) {
      float3 through = exp(-(RAYLEIGH * (depth.x + lightDepth.x) + MIE * 1.1 * (depth.y + lightDepth.y)));
      sumR += through * density.x;
      sumM += through * density.y;
    }
  }
  float2 phase = phases(dot(view, sun), 0.76);
  return (sumR * RAYLEIGH * phase.x + sumM * MIE * phase.y) * 20.0;
}
export float4 heightFog(float4 colour, float3 eye, float3 target, float3 fog, float density, float falloff) {
  float3 ray = target - eye;
  float amount = density * exp(-eye.y * falloff) * length(ray);
  if (abs(ray.y * falloff) > 0.01) amount *= (1.0 - exp(-ray.y * falloff)) / (ray.y * falloff);
  colour.rgb = lerp(fog, colour.rgb, exp(-amount));
  return colour;
}
