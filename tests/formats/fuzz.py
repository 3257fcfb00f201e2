"""Damage containers and listings, and run them under a cap on memory and time.

    python -m tests.formats.fuzz FIRST_SEED COUNT [CONTAINER ...]

Each input must be refused with an InputError, or be read. What is read goes through the writers, `verify` and
`legalize`, which must refuse it with a message or give something that can be read back. Prints how many inputs got
how far, and exits with 1 on any other outcome: an exception, an InternalError, or a run past the cap.
"""

from __future__ import annotations

import random
import re
import resource
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import lanewise
from lanewise_frontend.errors import InputError, LegalizeError
from lanewise_frontend.formats import container
from lanewise_frontend.formats.bitcode.bitstream import BLOCKINFO, BitBlock
from lanewise_frontend.formats.bitcode.read_stream import read_stream
from lanewise_frontend.formats.bitcode.write_stream import write_stream
from lanewise_frontend.formats.container.digest import digest
from lanewise_frontend.formats.dxil import to_bitcode, to_text
from lanewise_frontend.formats.reader import load

SEEDS = [
    *sorted((Path(__file__).parents[1] / "dxil/containers").glob("*.dxil")),
    Path(__file__).with_name("every_record.ll"),
]
MEMORY, SECONDS = 3 << 30, 20  # for the process, and of CPU for one input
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


def change_part(data: bytes, rng: random.Random) -> bytes:
    """The parts that lanewise derives from the code are the ones that it reads."""
    if not data.startswith(container.MAGIC):
        return data[: rng.randrange(len(data))]
    parts = container.parse(data).parts
    name = "RDAT" if "RDAT" in parts else rng.choice([name for name in ("SFI0", "PSV0", "HASH") if name in parts])
    old, at = parts[name], 4 * rng.randrange(len(parts[name]) // 4)
    word = rng.choice((*EDGES, *range(12))) % 2**32
    parts[name] = old[:at] if rng.random() < 0.2 else old[:at] + word.to_bytes(4, "little") + old[at + 4 :]
    return container.Container(parts).signed()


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


@cache
def listing(data: bytes) -> str:
    return load(data).text


def change_listing(data: bytes, rng: random.Random) -> bytes:
    words = listing(data).split(" ")
    at = rng.randrange(len(words))
    words[at : at + rng.randrange(3)] = rng.sample(words, rng.randrange(3))
    return " ".join(words).encode()


def change_operand(data: bytes, rng: random.Random) -> bytes:
    """Valid IR that is seldom valid DXIL: another opcode, mask, resource or field of the metadata."""
    whole = container.parse(data) if data.startswith(container.MAGIC) else None
    text = listing(data)
    start = rng.choice((0, text.index("!dx.")))
    found = rng.choice(list(re.compile(r"\bi(?:8|32|64) (-?\d+|undef)\b").finditer(text, start)))
    other = rng.choice((rng.randrange(5), rng.randrange(20), rng.randrange(260), -1, rng.choice(EDGES), "undef"))
    text = f"{text[: found.start(1)]}{other}{text[found.end(1) :]}"
    try:
        return whole.with_bitcode(to_bitcode(load(text).module)).signed() if whole else text.encode()
    except (InputError, LegalizeError):
        return text.encode()


MUTATIONS = {flip_bits: 3, change_word: 1, change_part: 1, change_records: 8, change_listing: 2, change_operand: 3}


def outcome(data: bytes) -> str:
    try:
        module = load(data).module
    except InputError:
        return "refused"
    if not module.is_dxil:
        return "read"
    try:
        bitcode, text = to_bitcode(module), to_text(module)
        assert to_text(load(text).module) == text
        assert not module.definitions or to_bitcode(load(bitcode).module)
    except LegalizeError:
        return "read"
    try:
        lanewise.verify(data, verify=False)
        result = lanewise.legalize(data)
    except (InputError, LegalizeError):
        return "read"
    assert load(result.container or result.bitcode).module.is_dxil
    return "legalized"


def main(first: int, count: int, paths: list[Path]) -> int:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))  # before LLVM's process starts, which inherits it
    originals = [
        path.read_bytes() if path.suffix == ".dxil" else to_bitcode(load(path.read_bytes()).module) for path in paths
    ]
    lanewise.legalize(originals[0])  # the first run may have to translate the rules, which is slow
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    outcomes: Counter[str] = Counter()
    for seed in range(first, first + count):
        rng = random.Random(seed)
        mutate = rng.choices(list(MUTATIONS), list(MUTATIONS.values()))[0]
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        signal.alarm(15 * SECONDS)  # for a hang in LLVM's process
        try:
            outcomes[outcome(mutate(rng.choice(originals), rng))] += 1
        except (Exception, KeyboardInterrupt):
            outcomes["failed"] += 1
            print(f"seed {seed}, {mutate.__name__}: {traceback.format_exc(-3)}", flush=True)
    print(dict(outcomes))
    return 1 if outcomes["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), [Path(name) for name in sys.argv[3:]] or SEEDS))
