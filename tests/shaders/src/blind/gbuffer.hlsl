// A 128-bit G-buffer texel: sRGB albedo, an octahedral normal, material bytes and shared-exponent emission.
#include "prelude.hlsli"
struct Material {
  float3 albedo; float occlusion;
  float3 normal; float roughness;
  float3 emission; float metallic;
  float clearCoat; float subsurface; uint model; uint flags;
};
static const uint MODEL_CLEAR_COAT = 1, MODEL_SKIN = 2;

uint packUnorm(float value, uint bits) { return (uint)(saturate(value) * ((1u << bits) - 1) + 0.5); }
float unpackUnorm(uint word, uint offset, uint bits) {
  uint mask = (1u << bits) - 1;
  return (float)(word >> offset & mask) / mask;
}
float toSrgb(float c) { return c <= 0.0031308 ? c * 12.92 : 1.055 * pow(c, 1.0 / 2.4) - 0.055; }
float fromSrgb(float c) { return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4); }
float2 signNotZero(float2 v) { return float2(v.x >= 0.0 ? 1.0 : -1.0, v.y >= 0.0 ? 1.0 : -1.0); }
float2 toOctahedron(float3 n) {
  n /= abs(n.x) + abs(n.y) + abs(n.z);
  float2 p = n.z >= 0.0 ? n.xy : (1.0 - abs(n.yx)) * signNotZero(n.xy);
  return p * 0.5 + 0.5;
}
float3 fromOctahedron(float2 p) {
  p = p * 2.0 - 1.0;
  float3 n = float3(p, 1.0 - abs(p.x) - abs(p.y));
  if (n.z < 0.0) n.xy = (1.0 - abs(n.yx)) * signNotZero(n.xy);
  return normalize(n);
}
uint packSharedExponent(float3 colour) {
  colour = clamp(colour, 0.0f, 65408.0f);
  float largest = max(colour.r, max(colour.g, colour.b));
  int exponent = max((int)(asuint(largest) >> 23 & 0xff) - 127, -16) + 16;
  float scale = exp2((float)(24 - exponent));
  if (floor(largest * scale + 0.5) >= 512.0) {
    scale *= 0.5;
    exponent++;
  }
  uint3 m = (uint3)floor(colour * scale + 0.5);
  return m.r | m.g << 9 | m.b << 18 | (uint)exponent << 27;
}
float3 unpackSharedExponent(uint word) {
  return float3(word & 511, word >> 9 & 511, word >> 18 & 511) * exp2((float)(word >> 27) - 24.0);
}

export uint4 encode(Material m, float dither) {
  uint4 texel = 0;
  for (uint c = 0; c < 3; c++) texel.x |= packUnorm(toSrgb(m.albedo[c]) + (dither - 0.5) / 255.0, 8) << (8 * c);
  texel.x |= packUnorm(m.occlusion, 8) << 24;
  float2 octahedron = toOctahedron(m.normal);
  texel.y = packUnorm(octahedron.x, 12) | packUnorm(octahedron.y, 12) << 12 | packUnorm(m.roughness, 8) << 24;
  float custom = 0.0;
  switch (m.model) {
    case MODEL_CLEAR_COAT: custom = m.clearCoat; break;
    case MODEL_SKIN: custom = sqrt(saturate(m.subsurface)); break;
  }
  texel.z = packUnorm(m.metallic, 8) | packUnorm(custom, 8) << 8 | (m.model & 15) << 16 | (m.flags & 0xfff) << 20;
  texel.w = packSharedExponent(m.emission);
  return texel;
}
export Material decode(uint4 texel) {
  Material m;
  m.albedo = float3(fromSrgb(unpackUnorm(texel.x, 0, 8)), fromSrgb(unpackUnorm(texel.x, 8, 8)),
                    fromSrgb(unpackUnorm(texel.x, 16, 8)));
  m.occlusion = unpackUnorm(texel.x, 24, 8);
  m.normal = fromOctahedron(float2(unpackUnorm(texel.y, 0, 12), unpackUnorm(texel.y, 12, 12)));
  m.roughness = unpackUnorm(texel.y, 24, 8);
  m.metallic = unpackUnorm(texel.z, 0, 8);
  m.model = texel.z >> 16 & 15;
  m.flags = texel.z >> 20;
  float custom = unpackUnorm(texel.z, 8, 8);
  m.clearCoat = m.model == MODEL_CLEAR_COAT ? custom : 0.0;
  m.subsurface = m.model == MODEL_SKIN ? custom * custom : 0.0;
  m.emission = unpackSharedExponent(texel.w);
  return m;
}
// A decal changes the normal and roughness of a texel that is already written.
export uint applyDecal(uint word, float3 normal, float roughness, float opacity) {
  float3 base = fromOctahedron(float2(unpackUnorm(word, 0, 12), unpackUnorm(word, 12, 12)));
  float2 octahedron = toOctahedron(normalize(lerp(base, normal, opacity)));
  float blended = lerp(unpackUnorm(word, 24, 8), roughness, opacity);
  return packUnorm(octahedron.x, 12) | packUnorm(octahedron.y, 12) << 12 | packUnorm(blended, 8) << 24;
}
