"""Choose the format of an output from its name and its input."""

from __future__ import annotations

from lanewise.cli.batch.plan import Job
from lanewise.driver.result import Result
from lanewise.files import CONTAINER_SUFFIXES, display_name, encode, is_binary
from lanewise_frontend.errors import InputError


def names_container(job: Job, given: bytes) -> bool:
    """Bare bitcode is often saved as .dxil or .bin. It keeps its format where it keeps its suffix."""
    given_suffix, suffix = job.suffixes
    return suffix in CONTAINER_SUFFIXES and not (is_binary(given) and suffix == given_suffix)


def encoded(result: Result, job: Job, given: bytes, wants_container: bool) -> bytes | None:
    """A name that asks for no format gets DXIL in the form that it came in, and other IR as text.

    None if a container is wanted, and there is none.
    """
    if result.spirv is not None:
        return result.spirv
    suffix = job.suffixes[1]
    if suffix in (".ll", ".txt"):
        return encode(result.ir)
    if result.container is not None and suffix != ".bc":
        return result.container
    if suffix == ".bc" or (suffix in CONTAINER_SUFFIXES and not wants_container):
        return result.bitcode or encode(result.ir, bitcode=True)
    if wants_container:
        return None
    return result.bitcode if result.bitcode and is_binary(given) else encode(result.ir)


def no_container(job: Job, given: bytes) -> InputError:
    asking = f"{job.output} names" if job.suffixes[1] in CONTAINER_SUFFIXES else "--container asks for"
    message = f"{asking} a container, but this input is {'bare bitcode' if is_binary(given) else 'text'}"
    note = "a container's other parts come from the input: give the file of `dxc -Fo`, or write to .ll or .bc"
    return InputError(message, file=display_name(job.input), note=note)
