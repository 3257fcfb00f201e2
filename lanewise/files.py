"""Find, read and write the files that commands work on. A write is whole or does not happen."""

from __future__ import annotations

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lanewise_frontend.errors import InputError, LimitError, UsageError
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.reader import BINARY_MAGICS
from lanewise_frontend.formats.text.source import TOO_LARGE
from lanewise_frontend.limits import MAX_BYTES

STREAM = "-"
CONTAINER_SUFFIXES = (".dxil", ".cso", ".bin")
SPIRV_SUFFIX, SPIRV_MAGIC = ".spv", bytes.fromhex("03022307")
SUFFIXES = (".ll", ".bc", *CONTAINER_SUFFIXES)
_DESCRIPTORS = {"/dev/stdout": 1, "/dev/stderr": 2}


class Input(NamedTuple):
    """A file to read, or `-`. `below` is its path below the folder that the user named, or else its bare name."""

    path: str
    below: str  # no `Path`, which takes several times the memory in a list of thousands

    @property
    def relative(self) -> Path:
        return Path(self.below)

    @property
    def name(self) -> str:
        return display_name(self.path)


def display_name(path: str | Path) -> str:
    return "<stdin>" if path == STREAM else str(path)


def identity(path: str | Path) -> str:
    """The same for all the paths that lead to one file, whether or not it exists.

    Only the inode shows that `A.cso` is `a.cso` on macOS, or in a mounted Windows folder. Hard links stay apart, since
    replacing one leaves the others as they are.
    """
    if path == STREAM:
        return STREAM
    with suppress(OSError):
        status = os.stat(path)
        if status.st_ino and (status.st_nlink == 1 or stat.S_ISDIR(status.st_mode)):
            return f"inode {status.st_ino} of device {status.st_dev}"
    return os.path.normcase(os.path.realpath(path))


def find_inputs(arguments: Iterable[str], skip: Path | None = None) -> list[Input]:
    """Expand `@FILE` lists, and folders to their modules, in order. The subfolder `skip` is not searched."""
    found = []
    for argument in _without_lists(arguments):
        if not argument:
            raise UsageError("the name of an input is empty")
        found += inputs_below(argument, skip) if is_folder(argument) else [Input(argument, Path(argument).name)]
    return list(dict.fromkeys(found))


def is_folder(path: str) -> bool:
    """A path that cannot be looked at is none, so it fails alone, when it is read."""
    return path != STREAM and os.path.isdir(path)


def inputs_below(folder: str, skip: Path | None = None) -> list[Input]:
    """The .bin files that are no shaders are left out, with a note on standard error."""
    files = list(_files_below(Path(folder), identity(skip) if skip else None))
    files.sort(key=lambda file: os.path.normcase(file.below).replace(os.sep, "\0"))  # folder by folder
    others = dict.fromkeys(file.path for file in files if _is_other_data(file.path))
    if len(others) == len(files):
        note = "its .bin files are neither containers nor bitcode" if others else ""
        raise InputError(
            "this folder has no .ll or .bc files, and no containers (.dxil, .cso, .bin)", file=folder, note=note
        )
    if others:
        more = f", and {len(others) - 1:,} more such .bin files" if len(others) > 1 else ""
        print(f"note: skipped {next(iter(others))}, which is neither a container nor bitcode{more}", file=sys.stderr)
    return [file for file in files if file.path not in others]


def _is_other_data(path: str) -> bool:
    """Meshes and fonts are .bin files too. One that is empty or unreadable may be a shader, and fails as an input."""
    if not path.lower().endswith(".bin"):
        return False
    try:
        with open(path, "rb") as file:
            start = file.read(4)
    except OSError:
        return False
    return not any(magic.startswith(start) for magic in BINARY_MAGICS)


def is_binary(data: bytes) -> bool:
    """Is this a container or bitcode?"""
    return data.startswith(BINARY_MAGICS)


def _without_lists(arguments: Iterable[str]) -> Iterator[str]:
    for argument in arguments:
        if not argument.startswith("@"):
            yield argument
            continue
        text = read_bytes(argument[1:]).decode("utf-8-sig", "surrogateescape")
        if "\0" in text:
            note = "a list is UTF-8 text with one path a line"
            raise InputError("this list has NUL bytes, as UTF-16 or `find -print0` has", file=argument[1:], note=note)
        lines = (line.strip() for line in text.splitlines())
        listed = [line.strip('"') for line in lines if line and line[0] != "#"]
        if not listed:
            raise InputError("this list names no inputs", file=argument[1:])
        yield from listed


def _files_below(folder: Path, skip: str | None) -> Iterator[Input]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if identity(Path(parent, name)) != skip]
        inner = Path(parent).relative_to(folder)
        for name in names:
            if name.lower().endswith(SUFFIXES) and name[0] != ".":
                yield Input(str(Path(parent, name)), str(inner / name))


def read_bytes(path: str | Path) -> bytes:
    if path == STREAM and sys.stdin is None:
        raise InputError("cannot read: standard input is closed", file=display_name(path))
    try:
        with open(sys.stdin.fileno() if path == STREAM else path, "rb", closefd=path != STREAM) as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > MAX_BYTES else file.read(size + 1)  # `read` allocates all that it is asked for
            if len(data) > size:  # a pipe has no size
                data += file.read(MAX_BYTES)
    except OSError as error:
        raise InputError(f"cannot read: {error.strerror}", file=display_name(path)) from None
    if max(size, len(data)) > MAX_BYTES:
        raise LimitError(TOO_LARGE, file=display_name(path))
    return data


def encode(ir: str, bitcode: bool = False) -> bytes:
    return llvm.to_bitcode(ir) if bitcode else ir.encode("utf-8", "surrogateescape")


def write_output(path: str | Path, content: bytes | Iterable[bytes]) -> None:
    """Replace a file at one stroke, making its folder if need be. `-` is standard output."""
    data = [content] if isinstance(content, bytes) else content
    if path == STREAM:
        _send(sys.stdout.buffer, data)
        return
    try:
        if str(path) in _DESCRIPTORS:  # it may lead to a log, which must keep what it holds
            with open(_DESCRIPTORS[str(path)], "wb", closefd=False) as stream:
                _send(stream, data)
        elif os.path.exists(path) and not os.path.isfile(path):  # a device or pipe must not be renamed over
            with open(path, "wb") as stream:
                _send(stream, data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise UsageError(f"cannot write: {error.strerror}", file=str(path)) from None


def _send(stream: BinaryIO, data: Iterable[bytes]) -> None:
    for piece in data:
        if piece.startswith((*BINARY_MAGICS, SPIRV_MAGIC)) and stream.isatty():
            note = "name a file with -o, where -o FILE.ll writes text; or pipe it into `lanewise disassemble -`"
            raise UsageError("the output is binary, so it is not written to a terminal", note=note)
        stream.write(piece)
    stream.flush()


def _replace(path: str, data: Iterable[bytes]) -> None:
    if not os.path.isdir(folder := os.path.dirname(path)):
        os.makedirs(folder, exist_ok=True)
    temporary = os.path.join(folder, f".lanewise-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "wb") as file:
            file.writelines(data)
        if os.path.exists(path):
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    except BaseException:
        Path(temporary).unlink(missing_ok=True)
        raise


class RuleFile(NamedTuple):
    """A file of rules that has been read already, perhaps on another machine."""

    path: str
    source: bytes
