"""Compile a legalized module with `llc`, and have `spirv-val` check the result if it is installed."""

from __future__ import annotations

import re
import shutil
import subprocess
from functools import cache

from lanewise.files import SPIRV_MAGIC, encode
from lanewise.spirv.binary import Binary
from lanewise.spirv.dimensions import query_sizes, stand_in_for_sizes
from lanewise.spirv.mending import mend
from lanewise_frontend.errors import Diagnostic, LegalizeError, UsageError
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import Module, types
from lanewise_frontend.ir.entry_points import is_shader_entry, is_vulkan_stage
from lanewise_frontend.targets import Target

_LLVM_VERSION = 22
_SECONDS = 600  # llc loops forever on some modules
_INSTALL_LLC = "install LLVM 22, as with `apt install llvm-22` or `brew install llvm@22`, and put its llc on the PATH"
_INSTALL_VALIDATOR = "install SPIRV-Tools, as with `apt install spirv-tools` or `brew install spirv-tools`"
# Above -O0 llc crashes on a GEP whose indices are all zero. A crash need not look up the names in its stack.
_LLC_FLAGS = ("-O0", "-filetype=obj", "--disable-symbolication")


def triple_for(module: Module, target: Target) -> str:
    """The module's own triple if that is SPIR-V for this target, or else one that is."""
    if target.dialect != "spirv" or module.is_dxil:
        given = "compiled DXIL" if module.is_dxil else f"target '{target.name}'"
        note = "" if module.is_dxil else "add --target spirv or --target opencl, or write to a .ll file"
        raise LegalizeError(f"a SPIR-V binary cannot be made for {given}", note=note)
    is_for_vulkan = "vulkan" in module.triple or not module.triple.startswith(("spirv32", "spirv64"))
    if module.triple.startswith("spirv") and is_for_vulkan == target.logical:
        return module.triple
    if not target.logical:
        return f"spirv{module.layout.bits(types.PTR)}-unknown-unknown"
    stages = (f.attributes.string("hlsl.shader") for f in module.definitions if is_shader_entry(f))
    return f"spirv1.6-unknown-vulkan1.3-{next(stages, 'library')}"


@cache
def _is_recent(llc: str) -> bool:
    found = re.search(rb"LLVM version (\d+)", _run([llc, "--version"], b"").stdout)
    return found is not None and int(found[1]) >= _LLVM_VERSION


def find_llc() -> str:
    """Raises UsageError if there is none, since every file of a batch would fail alike."""
    if found := shutil.which(f"llc-{_LLVM_VERSION}"):
        return found
    if (found := shutil.which("llc")) and _is_recent(found):
        return found
    problem = f"{found} is older" if found else "there is none on the PATH"
    raise UsageError(f"a SPIR-V binary needs the llc of LLVM {_LLVM_VERSION}, and {problem}", note=_INSTALL_LLC)


def versions() -> list[str]:
    """What `llc` and `spirv-val` say that they are, as far as they are installed."""
    found = filter(None, [shutil.which(f"llc-{_LLVM_VERSION}") or shutil.which("llc"), shutil.which("spirv-val")])
    return [_run([tool, "--version"], b"").stdout.decode(errors="replace") for tool in found]


def _run(command: list[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(command, input=data, capture_output=True, check=False, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise LegalizeError(f"{command[0]} did not finish in {_SECONDS} seconds, and was stopped") from None
    except OSError as error:
        raise UsageError(f"cannot run {command[0]}: {error.strerror}") from None


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    """What a tool said first, or for a crash, where it was."""
    text = done.stderr.decode(errors="replace")
    if text.startswith("PLEASE submit"):
        passes = re.findall(r"Running pass ('.*)", text)
        return f"it crashed in the pass {passes[-1].rstrip('.')}" if passes else "it crashed"
    first = text.strip().partition("\n")[0]
    return re.sub(r"^(LLVM ERROR|error(: line \d+)?): ", "", first) or f"its exit status was {done.returncode}"


def compiled(module: Module, ir: str, is_vulkan: bool, warnings: list[Diagnostic]) -> bytes:
    """`ir` is the text of the module, which this may change. Raises LegalizeError if either tool rejects it."""
    note = "write to a .ll file to see the IR that it was given"
    asks_sizes = is_vulkan and stand_in_for_sizes(module)
    done = _run([find_llc(), *_LLC_FLAGS], encode(print_module(module) if asks_sizes else ir))
    if done.returncode or not done.stdout.startswith(SPIRV_MAGIC):
        raise LegalizeError(f"llc cannot compile the legalized module: {_complaint(done)}", note=note)
    binary = Binary(done.stdout)
    if asks_sizes:
        query_sizes(binary)
    if is_vulkan:
        mend(binary)
    if validator := shutil.which("spirv-val"):
        done = _run([validator, "--target-env", _environment(binary, module, is_vulkan), "-"], bytes(binary))
        if done.returncode:
            raise LegalizeError(f"spirv-val rejects the binary that llc made: {_complaint(done)}", note=note)
    else:
        message = "the binary was not validated, since spirv-val is not on the PATH"
        warnings.append(Diagnostic(message, note=_INSTALL_VALIDATOR, severity="warning"))
    return bytes(binary)


def _environment(binary: Binary, module: Module, is_vulkan: bool) -> str:
    """Vulkan has no linker, so a library is checked only by the rules of SPIR-V itself."""
    if not is_vulkan or (binary.needs_linking and not is_vulkan_stage(module)):
        return "spv1.6"
    return "vulkan1.2" if "vulkan1.2" in module.triple else "vulkan1.3"
