"""The typed buffers of a Vulkan shader. A handle names only the type of a lane, and perhaps a format."""

from __future__ import annotations

from lanewise_frontend.ir import Instr, Value, types
from lanewise_frontend.ir.types import Type

_IMAGES = ('target("spirv.Image"', 'target("spirv.SignedImage"')
_FORMAT = 5  # its place among the numbers of a handle's type
# SPIR-V's image formats, by their number of channels. Format 0 is unknown.
_FORMATS = {
    1: (3, 9, 14, 15, 19, 20, 24, 28, 29, 33, 38, 39, 40, 41),
    2: (6, 7, 12, 13, 17, 18, 25, 26, 27, 35, 36, 37),
    3: (8,),
    4: (1, 2, 4, 5, 10, 11, 16, 21, 22, 23, 30, 31, 32, 34),
}
_CHANNELS = {number: channels for channels, numbers in _FORMATS.items() for number in numbers}
_BASIC = (0, 1, 2, 3, 4, 5, 21, 22, 23, 24, 30, 31, 32, 33, 40, 41)  # which need no `StorageImageExtendedFormats`


def is_image(handle: Type) -> bool:
    return handle.kind == "target" and handle.text.startswith(_IMAGES) and len(handle.numbers) > _FORMAT


def with_basic_format(handle: Type) -> Type:
    """The same type, but that an image of an extended format leaves its format to the host."""
    if not is_image(handle) or handle.numbers[_FORMAT] in _BASIC:
        return handle
    numbers = [0 if n == _FORMAT else number for n, number in enumerate(handle.numbers)]
    return types.target(handle.text.removeprefix("target(").partition(",")[0], [*handle.parts, *numbers])


def image_of(pointer: Value) -> Type | None:
    """The type of the handle, if this call points to a texel."""
    if isinstance(pointer, Instr) and pointer.callee.startswith("llvm.spv.resource.getpointer"):
        return pointer.operands[0].type if is_image(pointer.operands[0].type) else None
    return None


def texel_type(pointer: Value) -> Type | None:
    """What such a call points to, by the format or else by `dereferenceable`. None if neither says."""
    handle = image_of(pointer)
    assert handle and isinstance(pointer, Instr)
    lane, size = handle.parts[0], pointer.site and pointer.site.result.get("dereferenceable")
    lanes = _CHANNELS.get(handle.numbers[_FORMAT]) or (size * 8 // lane.bits if isinstance(size, int) else 0)
    return lane if lanes == 1 else types.vector(lane, lanes) if 1 < lanes <= 4 else None


def moves_texel(access: Instr, pointer: Value, t: Type) -> bool:
    """Is a load or store of a `t` one instruction of SPIR-V? A read may drop lanes, but a write sets them all."""
    handle, texel = image_of(pointer), texel_type(pointer)
    assert handle
    if t.scalar is not handle.parts[0] or t.lanes > 4:
        return False
    is_padded = t.lanes == 3 and handle.numbers[_FORMAT] not in _CHANNELS  # three lanes have the size of four
    return access.op == "load" or texel is None or t.lanes >= texel.lanes or is_padded
