"""Accesses to the buffers of a container: from the addresses of clang to the coordinates of DXIL."""
