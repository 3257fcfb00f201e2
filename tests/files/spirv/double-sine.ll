; Vulkan has no sine of a double.
; RUN: lanewise legalize --target spirv %s
; ERROR: target 'spirv' has no 'sin' on
define <2 x double> @wave(<2 x double> %x) {
  %r = call <2 x double> @llvm.sin.v2f64(<2 x double> %x)
  ret <2 x double> %r
}
