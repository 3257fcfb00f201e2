"""Run LLVM's own FileCheck tests, with lanewise in place of `opt`."""
