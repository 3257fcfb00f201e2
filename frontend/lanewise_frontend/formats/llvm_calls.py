"""The calls into llvmlite. Any of them may crash, so only a worker process makes them."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.listing import is_listing
from lanewise_frontend.ir.layout import with_byte_alignment

_LAYOUT = re.compile(r'(target\s+datalayout\s*=\s*")([^"]*)')
_WITHOUT_TYPE = re.compile(r'"[^"]*+"|;[^\n]*+|(?<=\s)(sret|byval)(?=[\s,)])')
_PLACE = re.compile(r"<string>:(\d+):(\d+): error: (.*)")


@cache
def _binding() -> Any:
    from llvmlite import binding  # deferred: only a worker process loads LLVM

    binding.set_option("lanewise", "-disable-auto-upgrade-debug-info")  # the upgrade aborts on a broken module
    return binding


def _without_ve(text: str) -> str:
    """LLVM 22 does not know the layout entry `ve`, which has no bearing on validity."""
    return _LAYOUT.sub(lambda found: found[1] + "-".join(s for s in found[2].split("-") if s != "ve"), text)


def _upgraded(listing: str) -> str:
    """Make DXC's text readable by LLVM 22: fix its layout, and give `sret` and `byval` a type, which may be any."""
    text = _LAYOUT.sub(lambda found: found[1] + with_byte_alignment(found[2]), listing)
    if "sret" not in text and "byval" not in text:
        return text
    return _WITHOUT_TYPE.sub(lambda found: f"{found[1]}(i8)" if found[1] else found[0], text)


def _message(error: RuntimeError | UnicodeDecodeError) -> str:
    """The text of an error. llvmlite fails to decode one that quotes a name which is not UTF-8."""
    return (error.object.decode("utf-8", "replace") if isinstance(error, UnicodeDecodeError) else str(error)).strip()


def _parse(text: str, binding: Any) -> Any:
    try:
        return binding.parse_assembly(text, binding.create_context())
    except (RuntimeError, UnicodeDecodeError) as error:
        if not (found := _PLACE.search(_message(error))):
            raise InputError(_message(error)) from None
        line, column = int(found[1]), int(found[2])
        before = text.split("\n", line)[line - 1].encode()[: column - 1]  # LLVM's columns count bytes
        raise InputError(found[3], line, len(before.decode("utf-8", "ignore")) + 1) from None


def _line_of(quoted: list[str], text: str) -> int:
    """Find the line of a verifier error by searching for the instructions and names that it quotes, the last first."""
    lines = ["".join(line.split()) for line in text.split("\n")]  # spacing is the author's own
    for quote in reversed([" ".join(line.split(", !")[0].split()) for line in quoted]):
        keys = [quote, quote.split(", align")[0], *re.findall(r"^%\S+ = \w+|@[-\w$.]+$", quote)]
        for key in ("".join(key.split()) for key in keys if key):
            if number := next((n for n, line in enumerate(lines, 1) if key in line and line[0] != ";"), 0):
                return number
    return 0


def verify(text: str) -> None:
    """Raise InputError with LLVM's verdict if the text is not a valid module."""
    with _parse(_without_ve(_upgraded(text) if is_listing(text) else text), _binding()) as module:
        try:
            module.verify()
        except (RuntimeError, UnicodeDecodeError) as error:
            verdict, *rest = _message(error).split("\n")
            quoted = rest[: next((n for n, line in enumerate(rest) if line[:1].isupper()), len(rest))]
            raise InputError(verdict, _line_of(quoted, text)) from None


@cache
def _target_machine() -> Any:
    """The pass builder needs a target machine, though no code is generated."""
    binding = _binding()
    binding.set_option("lanewise", "-unroll-threshold=4000")
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return binding.Target.from_default_triple().create_target_machine()


def functions_after_optimizing(text: str) -> list[str]:
    binding, text = _binding(), _LAYOUT.sub(lambda found: found[1] + with_byte_alignment(found[2]), _without_ve(text))
    options = binding.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.slp_vectorization = False
    with _parse(text, binding) as module:
        try:
            module.verify()
        except (RuntimeError, UnicodeDecodeError) as error:
            raise InputError(_message(error)) from None
        builder = binding.create_pass_builder(_target_machine(), options)
        builder.getModulePassManager().run(module, builder)
        return [function.name for function in module.functions]


def to_bitcode(text: str) -> bytes:
    if _without_ve(text) != text:
        raise InputError("LLVM 22 cannot write bitcode under a data layout with 've'", note="write a .ll file instead")
    try:
        module = _parse(text, _binding())
    except InputError as error:  # its line is one of a text that nobody will see
        note = f"write a .ll file instead. LLVM: {error.diagnostic.message}"
        raise InputError("IR that LLVM 22 rejects cannot be written as bitcode", note=note) from None
    with module:
        return bytes(module.as_bitcode())


def from_bitcode(data: bytes) -> str:
    binding = _binding()
    try:
        with binding.parse_bitcode(data, binding.create_context()) as module:
            return str(module)
    except UnicodeDecodeError as error:  # LLVM prints the keys of string attributes as they are
        return error.object.decode("utf-8", "surrogateescape")
    except RuntimeError as error:
        raise InputError(f"unreadable bitcode: {str(error).strip().splitlines()[-1]}") from None
