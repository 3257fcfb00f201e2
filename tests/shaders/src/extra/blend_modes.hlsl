// An image editor's layer blending: a switch over the modes, HSV and YCoCg, and ordered dithering.
#include "prelude.hlsli"
export float3 toHsv(float3 c) {
  float hi = max(c.r, max(c.g, c.b)), lo = min(c.r, min(c.g, c.b));
  float3 hsv = float3(0.0, 0.0, hi);
  if (hi > lo) {
    float3 away = (hi - c) / (hi - lo);
    if (c.r == hi) hsv.x = away.b - away.g;
    else if (c.g == hi) hsv.x = 2.0 + away.r - away.b;
    else hsv.x = 4.0 + away.g - away.r;
    hsv.x = frac(hsv.x / 6.0);
    hsv.y = (hi - lo) / hi;
  }
  return hsv;
}
export float3 fromHsv(float3 hsv) {
  float3 ramp = saturate(abs(frac(hsv.x + float3(1.0, 2.0 / 3.0, 1.0 / 3.0)) * 6.0 - 3.0) - 1.0);
  return hsv.z * lerp((float3)1.0, ramp, hsv.y);
}
export float3 scaleChroma(float3 c, float gain) {
  float3 ycc = float3(dot(c, float3(0.25, 0.5, 0.25)), dot(c, float3(0.5, 0.0, -0.5)), dot(c, float3(-0.25, 0.5, -0.25)));
  ycc.yz *= gain;
  return float3(ycc.x + ycc.y - ycc.z, ycc.x + ycc.z, ycc.x - ycc.y - ycc.z);
}
export float4 blend(float4 base, float4 layer, uint mode, float opacity) {
  float3 a = base.rgb, b = layer.rgb, mixed;
  switch (mode & 7) {
    case 0: mixed = a * b; break;
    case 1: mixed = 1.0 - (1.0 - a) * (1.0 - b); break;
    case 2: mixed = select(a < 0.5, 2.0 * a * b, 1.0 - 2.0 * (1.0 - a) * (1.0 - b)); break;
    case 3: mixed = min(a, b); break;
    case 4: mixed = abs(a - b); break;
    case 5: { float3 hsv = toHsv(a); hsv.x = toHsv(b).x; mixed = fromHsv(hsv); break; }
    default: mixed = b;
  }
  float cover = layer.a * opacity, alpha = cover + base.a * (1.0 - cover);
  if (alpha == 0.0) return 0.0;
  return float4((lerp(b, mixed, base.a) * cover + a * base.a * (1.0 - cover)) / alpha, alpha);
}
export uint dither565(float3 c, uint2 pixel) {
  const float bayer[4][4] = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  float threshold = (bayer[pixel.y % 4][pixel.x % 4] + 0.5) / 16.0;
  uint3 q = (uint3)(saturate(c) * float3(31, 63, 31) + threshold);
  return q.r * 2048 + q.g * 32 + q.b;
}
