// Neighbourhood filters: edge detection and thinning, median, Kuwahara, bilateral and adaptive sharpening.
#include "prelude.hlsli"
float luma(float3 c) { return dot(c, float3(0.299, 0.587, 0.114)); }

// The gradient's magnitude, and its direction as one of four sectors.
export float2 sobel(float window[3][3]) {
  float gx = window[0][2] + 2.0 * window[1][2] + window[2][2] - window[0][0] - 2.0 * window[1][0] - window[2][0];
  float gy = window[2][0] + 2.0 * window[2][1] + window[2][2] - window[0][0] - 2.0 * window[0][1] - window[0][2];
  float angle = degrees(atan2(gy, gx));
  if (angle < 0.0) angle += 180.0;
  return float2(sqrt(gx * gx + gy * gy), (uint)((angle + 22.5) / 45.0) % 4);
}
// 0: no edge, 1: weak, 2: strong.
export uint thinEdge(float magnitudes[3][3], uint sector, float weak, float strong) {
  const int2 steps[4] = {int2(1, 0), int2(1, 1), int2(0, 1), int2(-1, 1)};
  int2 d = steps[sector % 4];
  float centre = magnitudes[1][1];
  if (centre < magnitudes[1 + d.y][1 + d.x] || centre < magnitudes[1 - d.y][1 - d.x]) return 0;
  return centre >= strong ? 2 : centre >= weak ? 1 : 0;
}
export float median9(float values[9]) {
  for (int i = 1; i < 9; i++) {
    float v = values[i];
    int j = i;
    for (; j > 0 && values[j - 1] > v; j--) values[j] = values[j - 1];
    values[j] = v;
  }
  return values[4];
}
export float3 kuwahara(float4 window[5][5]) {
  float3 best = window[2][2].rgb;
  float lowest = 1e30;
  for (int quadrant = 0; quadrant < 4; quadrant++) {
    int2 origin = int2(quadrant % 2, quadrant / 2) * 2;
    float3 sum = 0.0, squares = 0.0;
    for (int y = 0; y < 3; y++) {
      for (int x = 0; x < 3; x++) {
        float3 c = window[origin.y + y][origin.x + x].rgb;
        sum += c;
        squares += c * c;
      }
    }
    float3 mean = sum / 9.0;
    float variance = luma(squares / 9.0 - mean * mean);
    if (variance < lowest) {
      lowest = variance;
      best = mean;
    }
  }
  return best;
}
// Alpha holds view depth.
export float3 bilateral(float4 window[5][5], float sigmaSpace, float sigmaColour, float depthTolerance) {
  float4 centre = window[2][2];
  float3 sum = 0.0;
  float total = 0.0;
  for (int y = -2; y <= 2; y++) {
    for (int x = -2; x <= 2; x++) {
      float4 tap = window[y + 2][x + 2];
      float3 d = tap.rgb - centre.rgb;
      float w = exp(-(x * x + y * y) / (2.0 * sigmaSpace * sigmaSpace)) * exp(-dot(d, d) / (2.0 * sigmaColour * sigmaColour));
      w *= saturate(1.0 - abs(tap.a - centre.a) / (depthTolerance * centre.a));
      sum += tap.rgb * w;
      total += w;
    }
  }
  return sum / total;
}
export half3 sharpen(half3 centre, half3 north, half3 south, half3 east, half3 west, half amount) {
  half3 low = min(centre, min(min(north, south), min(east, west)));
  half3 high = max(centre, max(max(north, south), max(east, west)));
  half3 detail = centre - (north + south + east + west) * 0.25h;
  half3 headroom = saturate(1.0h - (high - low));
  return clamp(centre + detail * headroom * amount, low, high);
}
