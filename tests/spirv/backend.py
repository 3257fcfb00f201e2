"""LLVM's SPIR-V backend, and the Khronos validator behind it."""

import re
import subprocess

TOOLS = ("llc-22", "spirv-val", "spirv-dis", "spirv-as")


class Refused(AssertionError):
    """One of the programs failed."""


def run(command, data):
    done = subprocess.run(command, input=data, capture_output=True, timeout=300)
    if done.returncode:
        raise Refused(f"{command[0]}: {done.stderr.decode(errors='replace')[:600]}")
    return done.stdout


def compile_and_validate(ir):
    """The SPIR-V binary of a module, for the environment that its triple names."""
    binary = run(["llc-22", "-O0", "-filetype=obj", "--disable-symbolication"], ir.encode())
    run(["spirv-val", "--target-env", "vulkan1.3" if "-vulkan" in ir else "spv1.6", "-"], binary)
    return binary


def with_ordering_barriers(binary):
    """llc-22's barrier orders no memory. This gives each one acquire and release on workgroup memory, as HLSL's has."""
    text = run(["spirv-dis", "-"], binary).decode()
    if "OpControlBarrier" not in text:
        return binary
    text = re.sub(r"(OpControlBarrier \S+ \S+) \S+", r"\1 %ordering", text)
    text = re.sub(r"%uint = OpTypeInt 32 0", r"\g<0>\n%ordering = OpConstant %uint 264", text)
    return run(["spirv-as", "--target-env", "vulkan1.3", "-o", "-", "-"], text.encode())
