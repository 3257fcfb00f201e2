"""What SPIR-V needs beyond legal types: passes for the limits of Vulkan and of LLVM, and the way to a binary."""
