"""LLVM's SPIR-V backend, and the Khronos validator behind it."""

import subprocess

TOOLS = ("llc-22", "spirv-val", "spirv-dis", "spirv-as")


class Refused(AssertionError):
    """One of the programs failed."""


def run(command, data):
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=60)
    except subprocess.TimeoutExpired:
        raise Refused(f"{command[0]} does not finish") from None
    if done.returncode:
        raise Refused(f"{command[0]}: {done.stderr.decode(errors='replace')[:600]}")
    return done.stdout


def compile_and_validate(ir):
    """The SPIR-V binary of a module, for the environment that its triple names."""
    binary = run(["llc-22", "-O0", "-filetype=obj", "--disable-symbolication"], ir.encode())
    is_stage = "-vulkan" in ir and '"hlsl.shader"' in ir
    run(["spirv-val", "--target-env", "vulkan1.3" if is_stage else "spv1.6", "-"], binary)
    return binary
