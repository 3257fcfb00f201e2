// User-interface drawing: glyph layout and quads, distance-field text, panels, gradients and nine-slice images.
#include "prelude.hlsli"
struct Panel { float4 rect; float4 radii; float4 fill; float4 border; float borderWidth; float shadowBlur; float2 shadowOffset; };
struct GlyphVertex { float2 position; float2 uv; float4 colour; };

float4 unpackColour(uint c) { return float4(c & 255, c >> 8 & 255, c >> 16 & 255, c >> 24) / 255.0; }
float4 premultiply(float4 c) { return float4(c.rgb * c.a, c.a); }
float4 over(float4 top, float4 bottom) { return top + bottom * (1.0 - top.a); }
float median(float3 v) { return max(min(v.r, v.g), min(max(v.r, v.g), v.b)); }
float roundedRect(float2 p, float2 halfSize, float4 radii) {
  float2 side = p.x < 0.0 ? radii.xw : radii.yz;
  float radius = p.y < 0.0 ? side.x : side.y;
  float2 q = abs(p) - halfSize + radius;
  return length(max(q, 0.0f)) + min(max(q.x, q.y), 0.0) - radius;
}

// Where the pen stands before character `index` of a string of bytes.
export float2 penPosition(uint text[8], uint index, float advances[96], float lineHeight, float wrapWidth, float tabWidth) {
  float2 pen = 0.0;
  for (uint i = 0; i < min(index, 32u); i++) {
    uint code = text[i / 4] >> (i % 4 * 8) & 255;
    if (code == 0) break;
    if (code == 9) pen.x = (floor(pen.x / tabWidth) + 1.0) * tabWidth;
    else if (code >= 32 && code < 128) pen.x += advances[code - 32];
    if (code == 10 || (code == 32 && pen.x > wrapWidth)) pen = float2(0.0, pen.y + lineHeight);
  }
  return pen;
}
export GlyphVertex glyphVertex(uint vertex, float2 pen, uint3 glyph, float scale, float slant, float2 atlasSize, float2 viewport) {
  float2 corner = float2(vertex & 1, vertex >> 1 & 1);
  float2 atlasOrigin = float2(glyph.x & 0xffff, glyph.x >> 16);
  float2 size = float2(glyph.y & 255, glyph.y >> 8 & 255);
  float2 bearing = float2(glyph.y >> 16 & 255, glyph.y >> 24) - 128.0;
  float2 local = (bearing + corner * size) * scale;
  local.x -= local.y * slant;
  GlyphVertex o;
  o.position = (round(pen) + local) / viewport * float2(2.0, -2.0) + float2(-1.0, 1.0);
  o.uv = (atlasOrigin + corner * size) / atlasSize;
  o.colour = premultiply(unpackColour(glyph.z));
  return o;
}
export float4 shadeGlyph(float3 field, float pixelRange, float boldness, float4 colour, float4 outline, float outlineWidth) {
  float d = (median(field) - 0.5 + boldness) * pixelRange;
  float4 result = colour * saturate(d + 0.5);
  if (outlineWidth > 0.0) result = over(result, premultiply(outline) * saturate(d + outlineWidth + 0.5));
  return result;
}
export float4 shadePanel(Panel panel, float2 pixel, float opacity) {
  float2 halfSize = panel.rect.zw * 0.5;
  float2 p = pixel - (panel.rect.xy + halfSize);
  float d = roundedRect(p, halfSize, panel.radii);
  float4 body = lerp(premultiply(panel.border), premultiply(panel.fill), saturate(0.5 - d - panel.borderWidth));
  body *= saturate(0.5 - d);
  if (panel.shadowBlur > 0.0) {
    float s = roundedRect(p - panel.shadowOffset, halfSize, panel.radii);
    body = over(body, float4(0, 0, 0, 0.5) * (1.0 - smoothstep(-panel.shadowBlur, panel.shadowBlur, s)));
  }
  return body * opacity;
}
export float4 gradient(float2 p, float2 from, float2 to, bool radial, uint colours[4], float4 stops) {
  float2 axis = to - from;
  float t = radial ? distance(p, from) / length(axis) : dot(p - from, axis) / dot(axis, axis);
  float4 colour = unpackColour(colours[0]);
  for (int i = 1; i < 4; i++)
    colour = lerp(colour, unpackColour(colours[i]), saturate((t - stops[i - 1]) / max(stops[i] - stops[i - 1], 1e-5)));
  return premultiply(colour);
}
export float2 nineSlice(float2 p, float2 size, float2 imageSize, float4 margins) {
  float2 texel = 0.0;
  for (int a = 0; a < 2; a++) {
    float before = margins[a], after = margins[a + 2];
    if (p[a] < before) texel[a] = p[a];
    else if (p[a] > size[a] - after) texel[a] = imageSize[a] - (size[a] - p[a]);
    else texel[a] = before + (p[a] - before) / (size[a] - before - after) * (imageSize[a] - before - after);
  }
  return texel / imageSize;
}
