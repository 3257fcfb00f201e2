// Blend a colour towards one entry of a palette.
typedef vector<float, 2> float2;

static const float2 palette[3] = {{1.0, 0.5}, {0.25, 0.75}, {0.0, 1.0}};

export float2 tint(float2 colour, int index, float amount) {
  return colour + (palette[index] - colour) * __builtin_elementwise_sqrt(amount);
}
