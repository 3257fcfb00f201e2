"""LLVM 22 itself: its verifier, its optimizer, and bitcode in both directions.

LLVM answers some damaged input with a failed assertion or a stack overflow, so it runs in a process of its own.
"""

from __future__ import annotations

from typing import Any

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats import llvm_calls
from lanewise_frontend.worker import WorkerDied, Workers

_workers = Workers()


def _call(function: Any, argument: str | bytes) -> Any:
    try:
        with _workers.borrowed() as worker:
            return worker.call(function, argument)
    except WorkerDied as death:
        reason = death.printed.rpartition("Assertion")[2].strip() or str(death)
        raise InputError("LLVM crashes on this module, which is damaged or too deep", note=f"LLVM: {reason}") from None


def verify(text: str) -> None:
    """Raise InputError with LLVM's verdict if the text is not a valid module."""
    _call(llvm_calls.verify, text)


def functions_after_optimizing(text: str) -> set[str]:
    """The names of the functions that a module still defines or calls after LLVM's `-O2`."""
    return set(_call(llvm_calls.functions_after_optimizing, text))


def to_bitcode(text: str) -> bytes:
    return bytes(_call(llvm_calls.to_bitcode, text))


def from_bitcode(data: bytes) -> str:
    return str(_call(llvm_calls.from_bitcode, data))
