"""The digest that signs a container: MD5's rounds, with a padding of their own that `hashlib` cannot produce."""

from __future__ import annotations

import math
import struct

_BLOCK = struct.Struct("<16I")
_MASK = 0xFFFFFFFF
_START = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476)


def _round(number: int, first_word: int, stride: int) -> list[tuple[int, ...]]:
    """The 16 steps of a round (RFC 1321), four to a row: for each, the word of the block and the constant to add."""
    steps = [((first_word + stride * n) % 16, int(abs(math.sin(16 * number + n + 1)) * 2**32)) for n in range(16)]
    return [steps[n] + steps[n + 1] + steps[n + 2] + steps[n + 3] for n in range(0, 16, 4)]


_FIRST, _SECOND, _THIRD, _FOURTH = _round(0, 0, 1), _round(1, 1, 5), _round(2, 5, 3), _round(3, 0, 7)


def compress(blocks: bytes) -> bytes:
    """MD5's state after a whole number of 64-byte blocks.

    Multiplying a word by 2**32 + 1 puts two copies side by side, so one shift rotates it. The bits above the low 32
    never reach those below, and are cut off only before a rotation and at the end of a block.
    """
    mask, twice = _MASK, 2**32 + 1
    a0, b0, c0, d0 = _START
    for x in _BLOCK.iter_unpack(blocks):
        a, b, c, d = a0, b0, c0, d0
        for i, p, j, q, k, r, m, s in _FIRST:
            a = b + ((a + (d ^ b & (c ^ d)) + x[i] + p & mask) * twice >> 25)
            d = a + ((d + (c ^ a & (b ^ c)) + x[j] + q & mask) * twice >> 20)
            c = d + ((c + (b ^ d & (a ^ b)) + x[k] + r & mask) * twice >> 15)
            b = c + ((b + (a ^ c & (d ^ a)) + x[m] + s & mask) * twice >> 10)
        for i, p, j, q, k, r, m, s in _SECOND:
            a = b + ((a + (c ^ d & (b ^ c)) + x[i] + p & mask) * twice >> 27)
            d = a + ((d + (b ^ c & (a ^ b)) + x[j] + q & mask) * twice >> 23)
            c = d + ((c + (a ^ b & (d ^ a)) + x[k] + r & mask) * twice >> 18)
            b = c + ((b + (d ^ a & (c ^ d)) + x[m] + s & mask) * twice >> 12)
        for i, p, j, q, k, r, m, s in _THIRD:
            a = b + ((a + (b ^ c ^ d) + x[i] + p & mask) * twice >> 28)
            d = a + ((d + (a ^ b ^ c) + x[j] + q & mask) * twice >> 21)
            c = d + ((c + (d ^ a ^ b) + x[k] + r & mask) * twice >> 16)
            b = c + ((b + (c ^ d ^ a) + x[m] + s & mask) * twice >> 9)
        for i, p, j, q, k, r, m, s in _FOURTH:
            a = b + ((a + (c ^ (b | d ^ mask)) + x[i] + p & mask) * twice >> 26)
            d = a + ((d + (b ^ (a | c ^ mask)) + x[j] + q & mask) * twice >> 22)
            c = d + ((c + (a ^ (d | b ^ mask)) + x[k] + r & mask) * twice >> 17)
            b = c + ((b + (d ^ (c | a ^ mask)) + x[m] + s & mask) * twice >> 11)
        a0, b0, c0, d0 = a0 + a & mask, b0 + b & mask, c0 + c & mask, d0 + d & mask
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
