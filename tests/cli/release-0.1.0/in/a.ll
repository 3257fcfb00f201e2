define <2 x float> @main(<2 x float> %v) {
  %sum = fadd <2 x float> %v, <float 1.0, float 2.0>
  ret <2 x float> %sum
}
