"""The digest that signs a container: MD5's rounds, with a padding of their own that `hashlib` cannot produce."""

from __future__ import annotations

import math
import struct
from typing import Final

_BLOCK = struct.Struct("<16I")
_MASK: Final = 0xFFFFFFFF
_START = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476)


def _round(number: int, first_word: int, stride: int, rotations: list[int]) -> list[tuple[int, int, int]]:
    """The 16 steps of a round (RFC 1321): for each, the word of the block, the constant to add, and the rotation."""
    return [
        ((first_word + stride * n) % 16, int(abs(math.sin(16 * number + n + 1)) * 2**32), rotations[n % 4])
        for n in range(16)
    ]


_STEPS: Final = [
    *_round(0, 0, 1, [7, 12, 17, 22]),
    *_round(1, 1, 5, [5, 9, 14, 20]),
    *_round(2, 5, 3, [4, 11, 16, 23]),
    *_round(3, 0, 7, [6, 10, 15, 21]),
]


def compress(blocks: bytes) -> bytes:
    """MD5's state after a whole number of 64-byte blocks."""
    a0, b0, c0, d0 = _START
    for block in _BLOCK.iter_unpack(blocks):
        words: list[int] = list(block)
        a, b, c, d = a0, b0, c0, d0
        for step, (word, constant, rotation) in enumerate(_STEPS):
            if step < 32:
                mixed = d ^ b & (c ^ d) if step < 16 else c ^ d & (b ^ c)
            else:
                mixed = b ^ c ^ d if step < 48 else c ^ (b | d ^ _MASK)
            total = a + mixed + words[word] + constant & _MASK
            a, b, c, d = d, b + (total << rotation | total >> 32 - rotation) & _MASK, b, c
        a0, b0, c0, d0 = a0 + a & _MASK, b0 + b & _MASK, c0 + c & _MASK, d0 + d & _MASK
    return struct.pack("<4I", a0, b0, c0, d0)


def digest(content: bytes) -> bytes:
    """The 16 bytes that sign a container, whose `content` is all that follows them."""
    size = len(content)
    whole = size - size % 64
    rest = content[whole:] + b"\x80"
    first, last = struct.pack("<I", size * 8 & _MASK), struct.pack("<I", size * 2 + 1 & _MASK)
    if len(rest) <= 56:
        return compress(content[:whole] + first + rest.ljust(56, b"\0") + last)
    return compress(content[:whole] + rest.ljust(64, b"\0") + first + bytes(56) + last)
