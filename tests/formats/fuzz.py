"""Damage containers and listings, and read them under a cap on memory and time.

    python -m tests.formats.fuzz FIRST_SEED COUNT [CONTAINER ...]

Each input must be refused with an InputError, or be read; and what is read must be written and read back, or be
refused with a LegalizeError. Prints how many of each there were, and exits with 1 on any other outcome.
"""

from __future__ import annotations

import random
import resource
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from lanewise_frontend.errors import InputError, LegalizeError
from lanewise_frontend.formats import container
from lanewise_frontend.formats.bitcode.bitstream import BLOCKINFO, BitBlock
from lanewise_frontend.formats.bitcode.read_stream import read_stream
from lanewise_frontend.formats.bitcode.write_stream import write_stream
from lanewise_frontend.formats.container.digest import digest
from lanewise_frontend.formats.dxil import to_bitcode, to_text
from lanewise_frontend.reader import load

SEEDS = [
    *sorted((Path(__file__).parents[1] / "dxil/containers").glob("*.dxil")),
    Path(__file__).with_name("every_record.ll"),
]
MEMORY, SECONDS = 2 << 30, 10  # for the process, and of CPU for one input
EDGES = (0, 1, 2, 31, 32, 255, 65535, 2**31 - 1, 2**32 - 1, 2**32, 2**40, 2**63, 2**64 - 1)


def blocks_in(block: BitBlock) -> Iterator[BitBlock]:
    yield block
    for item in block.items:
        if isinstance(item, BitBlock) and item.id != BLOCKINFO:
            yield from blocks_in(item)


def resigned(data: bytes) -> bytes:
    return data[:4] + digest(data[20:]) + data[20:]


def with_bitcode(data: bytes, change: Callable[[bytes], bytes]) -> bytes:
    """A container is signed again, so that the damage gets past the digest."""
    if not data.startswith(container.MAGIC):
        return change(data)
    whole = container.parse(data)
    return whole.with_bitcode(change(whole.program.bitcode)).signed()


def flip_bits(data: bytes, rng: random.Random) -> bytes:
    def flipped(bitcode: bytes) -> bytes:
        changed = bytearray(bitcode)
        for _ in range(rng.choice((1, 1, 2, 8))):
            changed[rng.randrange(len(changed))] ^= 1 << rng.randrange(8)
        return bytes(changed)

    return with_bitcode(data, flipped)


def change_word(data: bytes, rng: random.Random) -> bytes:
    """Most sizes, offsets and counts are near the start of the file, or of its last part."""
    start = rng.choice((20, max(0, data.rfind(b"DXIL") - 16)))
    at = start + 4 * rng.randrange(16)
    word = rng.choice((*EDGES, int.from_bytes(data[at : at + 4], "little") + rng.randint(-8, 8))) % 2**32
    changed = data[:at] + word.to_bytes(4, "little") + data[at + 4 :]
    return resigned(changed) if data.startswith(container.MAGIC) else changed


def change_records(data: bytes, rng: random.Random) -> bytes:
    def changed(bitcode: bytes) -> bytes:
        top = read_stream(bitcode)
        for _ in range(rng.choice((1, 1, 1, 3))):
            blocks = [block for block in blocks_in(top) if block.items]
            items = rng.choices(blocks, [len(block.items) ** 0.5 for block in blocks])[0].items
            change_item(items, rng.randrange(len(items)), rng)
        return write_stream(top, {})

    return with_bitcode(data, changed)


def change_item(items: list, at: int, rng: random.Random) -> None:
    item, choice = items[at], rng.randrange(12)
    if choice == 0:
        del items[at]
    elif choice == 1:
        items.insert(rng.randrange(len(items)), item)
    elif choice == 2 or isinstance(item, BitBlock):
        items.insert(rng.randrange(len(items)), items.pop(at))
    elif choice == 3:
        items[at] = item[: rng.randint(1, len(item))]
    elif choice == 4:
        item.insert(rng.randint(1, len(item)), rng.randrange(40))
    else:
        position = rng.randrange(len(item))
        near = (item[position] + rng.choice((-3, -2, -1, 1, 2, 3))) % 2**32
        item[position] = rng.choice((near, near, rng.randrange(48), rng.choice(EDGES)))


def change_listing(data: bytes, rng: random.Random) -> bytes:
    words = load(data).text.split(" ")
    at = rng.randrange(len(words))
    words[at : at + rng.randrange(3)] = rng.sample(words, rng.randrange(3))
    return " ".join(words).encode()


def outcome(data: bytes) -> str:
    try:
        module = load(data).module
    except InputError:
        return "refused"
    if not module.is_dxil:
        return "read"
    try:
        bitcode, text = to_bitcode(module), to_text(module)
    except LegalizeError:
        return "read, but not written"
    assert to_text(load(text).module) == text
    assert not module.definitions or to_bitcode(load(bitcode).module)
    return "read"


def main(first: int, count: int, paths: list[Path]) -> int:
    originals = [
        path.read_bytes() if path.suffix == ".dxil" else to_bitcode(load(path.read_bytes()).module) for path in paths
    ]
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    outcomes: Counter[str] = Counter()
    for seed in range(first, first + count):
        rng = random.Random(seed)
        mutate = rng.choices((flip_bits, change_word, change_records, change_listing), (3, 1, 8, 2))[0]
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            outcomes[outcome(mutate(rng.choice(originals), rng))] += 1
        except (Exception, KeyboardInterrupt):
            outcomes["failed"] += 1
            print(f"seed {seed}, {mutate.__name__}: {traceback.format_exc(-3)}")
    print(dict(outcomes))
    return 1 if outcomes["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), [Path(name) for name in sys.argv[3:]] or SEEDS))
