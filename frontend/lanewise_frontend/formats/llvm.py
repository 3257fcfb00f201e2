"""LLVM 22 itself: its verifier, its optimizer, and bitcode in both directions.

LLVM answers some damaged input with a failed assertion or a stack overflow, so it runs in a process of its own.
"""

from __future__ import annotations

from typing import Any

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats import llvm_calls
from lanewise_frontend.worker import WorkerDied, Workers

_workers = Workers()
_is_verifier_isolated = True


def fork_process() -> None:
    """Start LLVM's process while that is cheap: before egglog is loaded."""
    _workers.fork(1)


def isolate_verifier(is_isolated: bool) -> None:
    """A process whose own crash is handled, such as a worker of a batch, can run the verifier itself."""
    global _is_verifier_isolated
    _is_verifier_isolated = is_isolated


def _call(function: Any, argument: str | bytes, retries: int = 1) -> Any:
    try:
        with _workers.borrowed() as worker:
            return worker.call(function, argument)
    except WorkerDied as death:
        if death.was_killed and retries:
            return _call(function, argument, retries - 1)
        reason = death.printed.rpartition("Assertion")[2].strip() or str(death)
        raise InputError("LLVM crashes on this module, which is damaged or too deep", note=f"LLVM: {reason}") from None


def verify(text: str) -> None:
    """Raise InputError with LLVM's verdict if the text is not a valid module."""
    if _is_verifier_isolated:
        _call(llvm_calls.verify, text)
    else:
        llvm_calls.verify(text)


def functions_after_optimizing(text: str) -> set[str]:
    """The names of the functions that a module still defines or calls after LLVM's `-O2`."""
    return set(_call(llvm_calls.functions_after_optimizing, text))


def to_bitcode(text: str) -> bytes:
    return bytes(_call(llvm_calls.to_bitcode, text))


def from_bitcode(data: bytes) -> str:
    return str(_call(llvm_calls.from_bitcode, data))
