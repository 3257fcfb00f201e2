"""Choose the format of an output from its name and its input."""

from __future__ import annotations

from pathlib import PurePath

from lanewise.cli.batch.plan import Job
from lanewise.driver.result import Result
from lanewise.files import CONTAINER_SUFFIXES, display_name, encode, is_binary
from lanewise_frontend.errors import InputError


class NoContainer(InputError):
    """The output's name asks for a container, and the input is DXC's code without one."""


def names_container(job: Job, given: bytes) -> bool:
    """Bare bitcode is often saved as .dxil or .bin. It keeps its format where it keeps its suffix."""
    suffix = PurePath(job.output).suffix.lower()
    return suffix in CONTAINER_SUFFIXES and not (is_binary(given) and suffix == PurePath(job.input).suffix.lower())


def encoded(result: Result, job: Job, given: bytes, wants_container: bool) -> bytes:
    """A name that asks for no format gets DXIL in the form that it came in, and other IR as text."""
    if result.spirv is not None:
        return result.spirv
    suffix = PurePath(job.output).suffix.lower()
    if suffix in (".ll", ".txt"):
        return encode(result.ir)
    if result.container is not None and suffix != ".bc":
        return result.container
    if suffix == ".bc" or (suffix in CONTAINER_SUFFIXES and not wants_container):
        return result.bitcode or encode(result.ir, bitcode=True)
    if wants_container:
        asking = f"{job.output} names" if suffix in CONTAINER_SUFFIXES else "--container asks for"
        message = f"{asking} a container, but this input is {'bare bitcode' if is_binary(given) else 'text'}"
        note = "a container's other parts come from the input: give the file of `dxc -Fo`, or write to .ll or .bc"
        raise NoContainer(message, file=display_name(job.input), note=note)
    return result.bitcode if result.bitcode and is_binary(given) else encode(result.ir)
