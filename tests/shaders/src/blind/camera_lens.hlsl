// Lens effects: depth of field with a polygonal aperture, bloom, distortion and vignetting.
#include "prelude.hlsli"
static const float PI = 3.14159265;
static const uint TAPS = 16;
struct Lens { float focalLength; float fStop; float focusDistance; float sensorHeight; float nearPlane; float farPlane; };

float luminance(float3 c) { return dot(c, float3(0.2126, 0.7152, 0.0722)); }
float linearDepth(float depth, Lens lens) {
  return lens.nearPlane * lens.farPlane / (lens.farPlane - depth * (lens.farPlane - lens.nearPlane));
}

// The signed radius in pixels; negative in front of the focal plane.
export float circleOfConfusion(float depth, Lens lens, float screenHeight, float maxRadius) {
  float z = linearDepth(depth, lens);
  float aperture = lens.focalLength / lens.fStop;
  float diameter = aperture * lens.focalLength * (z - lens.focusDistance) / (z * (lens.focusDistance - lens.focalLength));
  return clamp(0.5 * diameter / lens.sensorHeight * screenHeight, -maxRadius, maxRadius);
}
export float2 apertureOffset(uint tap, uint blades, float rotation, float roundness) {
  float angle = tap * 2.39996323;
  float radius = sqrt((tap + 0.5) / TAPS);
  if (blades >= 3) {
    float sector = 2.0 * PI / blades;
    float within = angle - sector * floor(angle / sector + 0.5);
    radius *= lerp(cos(PI / blades) / cos(within), 1.0, roundness);
  }
  return radius * float2(cos(angle + rotation), sin(angle + rotation));
}
// Each tap holds a colour and its circle of confusion.
export float4 gatherBokeh(float4 centre, float4 taps[TAPS], float2 offsets[TAPS], float kernelRadius) {
  float4 background = float4(centre.rgb, 1.0), foreground = 0.0;
  for (uint i = 0; i < TAPS; i++) {
    float reach = length(offsets[i] * kernelRadius);
    float behind = max(min(centre.a, taps[i].a), 0.0);
    background += float4(taps[i].rgb, 1.0) * saturate((behind - reach + 2.0) / 2.0);
    foreground += float4(taps[i].rgb, 1.0) * saturate((-taps[i].a - reach + 2.0) / 2.0);
  }
  float3 far = background.rgb / background.a;
  float3 near = foreground.rgb / max(foreground.a, 1e-4);
  float coverage = saturate(foreground.a * PI / TAPS);
  return float4(lerp(far, near, coverage), coverage);
}
export float3 bloomPrefilter(float3 quad[4], float exposure, float threshold, float knee) {
  float3 colour = 0.0;
  float total = 0.0;
  for (int i = 0; i < 4; i++) {
    float3 c = min(quad[i] * exposure, 65000.0f);
    float w = 1.0 / (1.0 + luminance(c));
    colour += c * w;
    total += w;
  }
  colour /= total;
  float brightness = max(colour.r, max(colour.g, colour.b));
  float soft = clamp(brightness - threshold + knee, 0.0, 2.0 * knee);
  soft = soft * soft / (4.0 * knee + 1e-5);
  return colour * max(soft, brightness - threshold) / max(brightness, 1e-5);
}
export void distort(float2 uv, float aspect, float3 radial, float2 tangential, float dispersion, out float2 channels[3]) {
  float2 p = (uv - 0.5) * float2(aspect, 1.0);
  float r2 = dot(p, p);
  float2 q = p * (1.0 + radial.x * r2 + radial.y * r2 * r2 + radial.z * r2 * r2 * r2);
  q.x += 2.0 * tangential.x * p.x * p.y + tangential.y * (r2 + 2.0 * p.x * p.x);
  q.y += 2.0 * tangential.y * p.x * p.y + tangential.x * (r2 + 2.0 * p.y * p.y);
  for (int c = 0; c < 3; c++) channels[c] = q * (1.0 + (c - 1) * dispersion * r2) / float2(aspect, 1.0) + 0.5;
}
export float3 vignette(float3 colour, float2 uv, float aspect, float strength, float3 tint) {
  float2 p = (uv - 0.5) * float2(aspect, 1.0) * strength;
  float cosine = rsqrt(1.0 + dot(p, p));
  return colour * lerp(tint, (float3)1.0, pow(cosine, 4.0));
}
