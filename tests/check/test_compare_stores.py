"""Stores to UAVs are compared by what they leave for the next read, barrier or other effect to see."""

from random import Random

import pytest

import lanewise
from tests.dxil.snippets import H, module
from tests.passes.test_buffers import BARRIER, RAW_UAV, STRUCTURED_UAV, byte, field, load, store

TYPED_UAV, TEXTURE_UAV = "i32 1, i32 1, i32 10, i1 false", "i32 1, i32 1, i32 2, i1 false"
DECLARATIONS = [
    f"declare void @dx.op.rawBufferStore.f32(i32, {H}, i32, i32, float, float, float, float, i8, i32) #2",
    f"declare void @dx.op.rawBufferStore.i16(i32, {H}, i32, i32, i16, i16, i16, i16, i8, i32) #2",
    f"declare void @dx.op.textureStore.f32(i32, {H}, i32, i32, i32, float, float, float, float, i8) #2",
    f"declare i32 @dx.op.atomicBinOp.i32(i32, {H}, i32, i32, i32, i32, i32) #2",
    "declare void @external()",
]
INDICES = (
    "%m = call i32 @dx.op.threadId.i32(i32 93, i32 1) / %next = add i32 %n, 1 / %even = shl i32 %n, 1"
    " / %twice = shl i32 %m, 1 / %odd = or i32 %twice, 1 / %quad = shl i32 %n, 4 / %half = add i32 %quad, 8"
    " / %mixed = mul i32 %m, -1640531535 / %hash = xor i32 %mixed, 1540483477 / %far = mul i32 %hash, 40503"
)


def typed(value, index="%n"):
    lanes = ", ".join([f"float {value}.0"] * 4)
    return f"call void @dx.op.bufferStore.f32(i32 69, {H} %typed, i32 {index}, i32 undef, {lanes}, i8 15)"


def texel(value, y=0):
    lanes = ", ".join([f"float {value}.0"] * 4)
    return f"call void @dx.op.textureStore.f32(i32 67, {H} %typed, i32 %n, i32 {y}, i32 undef, {lanes}, i8 15)"


def scalar(at, t, value):
    name, size = {"float": ("f32", 4), "i16": ("i16", 2)}[t]
    lanes = f"{t} {value}" + f", {t} undef" * 3
    return f"call void @dx.op.rawBufferStore.{name}(i32 140, {H} %raw, {at}, {lanes}, i8 1, i32 {size})"


def aligned(line, alignment):
    return line.removesuffix("4)") + f"{alignment})"


def shader(lines, kind):
    code = " / ".join([INDICES, *lines])
    extra = "\n".join(line for line in DECLARATIONS if line[line.index("@") : line.index("(")] in code)
    text = module(code, extra=extra).replace(RAW_UAV, kind)
    return text.replace(TYPED_UAV, TEXTURE_UAV) if "textureStore" in code else text


def compared(before, after, kind=STRUCTURED_UAV, prove=True):
    texts = [shader(lines, kind) for lines in (before, after)]
    return lanewise.compare(*texts, effort=1 if prove else 0.1, prove=prove, functions=["main"])


OLD, NEW, OTHER = store(field(0), 1), store(field(0), "%m"), store(field(4), 3)
READ, USE = load("a", field(0, "%m")), store(field(16), "%a")
ATOMIC = f"%was = call i32 @dx.op.atomicBinOp.i32(i32 78, {H} %raw, i32 0, i32 %m, i32 0, i32 undef, i32 1)"
COUNTED = ATOMIC, store(field(20), "%was")
WIDE = store(byte("%quad"), 1, 2, 3, 4)
LOW, HIGH = store(byte("%quad"), 1, 2), store(byte("%half"), 3, 4)

RIGHT = {
    "overwritten": ([OLD, OTHER, NEW], [OTHER, NEW]),
    "overwritten in part": ([store(field(0), 1, 2), OTHER], [OLD, OTHER]),
    "overwritten past another UAV": ([OLD, typed(1), NEW], [typed(1), NEW]),
    "another value is overwritten": ([OLD, NEW], [store(field(0), 9), NEW]),
    "a typed element": ([typed(1), typed(2)], [typed(2)]),
    "a texel": ([texel(1), texel(5, 1), texel(2)], [texel(2), texel(5, 1)]),
    "before a read": ([OLD, NEW, READ, USE], [NEW, READ, USE]),
    "before a barrier and a read": ([OLD, NEW, BARRIER, READ, USE], [NEW, BARRIER, READ, USE]),
    "before an atomic": ([OLD, NEW, *COUNTED], [NEW, *COUNTED]),
    "before each of two reads": (
        [OLD, NEW, READ, OLD, store(field(0), "%a"), load("b", field(0, "%m")), store(field(16), "%b")],
        [NEW, READ, store(field(0), "%a"), load("b", field(0, "%m")), store(field(16), "%b")],
    ),
    "past an unused read": ([store(field(0), 0), load("b", field(8)), NEW, READ, USE], [NEW, READ, USE]),
    "two fields change places": ([OLD, OTHER, READ, USE], [OTHER, OLD, READ, USE]),
    "two elements do": ([OLD, store(field(0, "%next"), 2)], [store(field(0, "%next"), 2), OLD]),
    "even and odd ones do": (
        [store(field(0, "%even"), 1), store(field(0, "%odd"), 2)],
        [store(field(0, "%odd"), 2), store(field(0, "%even"), 1)],
    ),
    "a buffer and a texture do": ([OLD, texel(1)], [texel(1), OLD]),
    "split by its mask": ([store(field(0), 1, 3)], [OLD, OTHER]),
    "split and turned round": ([store(field(0), 1, 3)], [OTHER, OLD]),
    "as another type": ([scalar(field(0), "float", "1.0")], [store(field(0), 0x3F800000)]),
    "in halves": ([scalar(field(2), "i16", 2), scalar(field(0), "i16", 1)], [store(field(0), 0x20001)]),
    "split with its alignment": ([aligned(WIDE, 16)], [aligned(LOW, 16), aligned(HIGH, 8)], RAW_UAV),
}
WRONG = {
    "the last store goes": ([OLD, NEW], [OLD]),
    "they change places": ([OLD, NEW], [NEW, OLD]),
    "a word is not overwritten": ([store(field(0), 1, 2), NEW], [NEW]),
    "half a word is not": ([store(field(0), 0x20001), scalar(field(0), "i16", 1)], [scalar(field(0), "i16", 1)]),
    "another element is written": ([OLD, store(field(0, "%m"), 2)], [store(field(0, "%m"), 2)]),
    "another texel is": ([texel(1), texel(2, 1)], [texel(2, 1)]),
    "a store is added": ([OLD], [OLD, OTHER]),
    "a read lies between": ([OLD, READ, NEW, USE], [READ, NEW, USE]),
    "a read sees another value": ([OLD, READ, NEW, USE], [store(field(0), 9), READ, NEW, USE]),
    "a read moves past the store": ([OLD, READ, NEW, USE], [NEW, READ, USE]),
    "a barrier lies between": ([OLD, BARRIER, NEW], [BARRIER, NEW]),
    "an atomic does": ([OLD, *COUNTED, NEW], [*COUNTED, NEW]),
    "a call does": ([OLD, "call void @external()", NEW], ["call void @external()", NEW]),
    "a discard does": tuple([*first, "call void @dx.op.discard(i32 82, i1 %c)", NEW] for first in ([OLD], [])),
    "two indices may be equal": ([OLD, store(field(0, "%m"), 2)], [store(field(0, "%m"), 2), OLD]),
    "two UAVs may be one": ([OLD, typed(1)], [typed(1), OLD]),
    "it is coherent": ([OLD, NEW], [NEW], STRUCTURED_UAV.replace("i1 false", "i1 true", 1)),
    "a piece is less aligned": ([aligned(WIDE, 16)], [aligned(LOW, 16), aligned(HIGH, 16)], RAW_UAV),
    "an overwritten store is": ([WIDE], [aligned(HIGH, 16), WIDE], RAW_UAV),
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_same_memory_passes(name):
    found = [compared(*RIGHT[name], prove=prove) for prove in (True, False)]
    assert [each.status for each in found] == ["proved", "tested"], "\n".join(map(str, found))


@pytest.mark.parametrize("name", WRONG)
def test_other_memory_differs(name):
    found = compared(*WRONG[name])
    assert found.status == "differs" and found.verdicts[0].counterexample, str(found)


def test_a_swap_through_two_handles_says_when_it_shows():
    assert "views of one resource" in compared(*WRONG["two UAVs may be one"]).verdicts[0].reason


def test_a_swap_of_addresses_that_seldom_meet_does_not_pass():
    lines = [store(field(0, "%even"), 1), store(field(0, "%far"), 2)]
    found = compared(lines, lines[::-1], prove=False)
    assert found.status == "unknown" and "may write the same place" in found.verdicts[0].reason, str(found)
    assert compared(lines, lines[::-1]).status == "differs"


def test_a_loop_may_lose_its_overwritten_stores():
    def loop(*first):
        head = "br label %loop / loop: / %i = phi i32 [ 0, %entry ], [ %j, %loop ] / %j = add i32 %i, 1"
        tail = "%trips = and i32 %m, 31 / %more = icmp ult i32 %i, %trips / br i1 %more, label %loop, label %end / end:"
        return [head, READ, *first, store(field(0), "%a"), tail]

    assert compared(loop(OLD), loop(), prove=False).status == "tested"
    assert compared(loop(OTHER), loop(), prove=False).status == "differs"


@pytest.mark.parametrize("seed", range(30))
def test_random_stores_pass_just_if_they_leave_the_same_words(seed):
    """Each is a first word and a count. A `None` is a read of the buffer."""
    random = Random(seed)
    before = [(random.randrange(3), random.randint(1, 2), 10 * n + 10) for n in range(6)]
    before.insert(random.randrange(7), None)
    after, at = list(before), random.choice([n for n in range(6) if before[n]])
    after[at : at + 2] = after[at + 1 : at + 2] + (after[at : at + 1] if seed % 2 else [])

    def seen(stores):
        return {word + n: value + n for word, count, value in filter(None, stores) for n in range(count)}

    def lines(stores):
        return [*(store(field(4 * s[0]), *range(s[2], s[2] + s[1])) if s else READ for s in stores), USE]

    is_right = seen(before) == seen(after) and seen(before[: before.index(None)]) == seen(after[: after.index(None)])
    for prove in (True, False):
        assert compared(lines(before), lines(after), prove=prove).ok == is_right
