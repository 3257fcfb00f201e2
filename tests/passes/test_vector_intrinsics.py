"""The intrinsics that are shuffles, and the masked and strided accesses: input and output run in LLVM's JIT."""

import ctypes
import mmap
import random
import sys

import pytest

import lanewise
from tests.jit import Jit

TARGETS = ("dxil", "scalar", "spirv", "opencl")
CELLS = 12


A, B = [1, 2, 4, 7, 9, 12], [13, 14, 17, 19, 20, 23]


def shuffles(t):
    """Functions of two vectors, each with its result if x86 cannot compile it, as past a factor of two."""

    def v(n):
        return f"<{n} x {t}>"

    def pick(name, lanes):
        return f"%{name} = shufflevector {both}, <{len(lanes)} x i32> <{', '.join(f'i32 {n}' for n in lanes)}>\n"

    both = f"{v(6)} %a, {v(6)} %b"
    calls = [
        (6, f"reverse({v(6)} %a)"),
        (3, f"extract({v(6)} %a, i64 3)"),
        (6, f"insert({v(6)} %a, {v(2)} %c, i64 4)"),
        *((6, f"splice.{side}({both}, i32 {n})") for side, n in (("left", 2), ("right", 2), ("right", 6))),
        (12, f"interleave2({both})"),
    ]
    bodies = [(n, f"{pick('c', [7, 8])}%r = call {v(n)} @llvm.vector.{call}", None) for n, call in calls]
    for factor in range(2, 9):
        lanes, field = [k * 5 % 12 for k in range(2 * factor)], factor * 2 // 3
        values, fields = [(A + B)[n] for n in lanes], f"{{{', '.join([v(2)] * factor)}}}"
        operands = ", ".join(f"{v(2)} %p{k}" for k in range(factor))
        body = "".join(pick(f"p{k}", lanes[k::factor]) for k in range(factor))
        bodies.append(
            (2 * factor, f"{body}%r = call {v(2 * factor)} @llvm.vector.interleave{factor}({operands})", values)
        )
        body = f"{pick('w', lanes)}%s = call {fields} @llvm.vector.deinterleave{factor}({v(2 * factor)} %w)"
        bodies.append(
            (2, f"{body}\n%r = extractvalue {fields} %s, {field}", values[field::factor] if factor > 2 else None)
        )
    for k, (n, body, expected) in enumerate(bodies):
        yield f"define {v(n)} @f{k}({both}) {{\n{body}\nret {v(n)} %r\n}}", expected


def check_shuffles(target, level, t):
    source = "\n".join(text for text, _ in shuffles(t))
    after = Jit(lanewise.legalize(source, target, level=level, check=True, keep_signatures=True).ir)
    for k, (text, expected) in enumerate(shuffles("i64")):
        assert after.call(f"f{k}", A, B) == (expected or Jit(text).call(f"f{k}", A, B)), text


@pytest.mark.parametrize(
    ("target", "level", "t"), [("dxil", 1, "i8"), ("scalar", 0, "i32"), ("spirv", 0, "float"), ("opencl", 2, "i24")]
)
def test_shuffles(target, level, t):
    check_shuffles(target, level, t)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("stepvector", "", [0, 1, 2]),
        ("experimental.stepvector", "", [0, 1, 2]),
        ("experimental.vector.reverse", "V %a", [3, 2, 1]),
        ("vector.splice", "V %a, V %b, i32 1", [2, 3, 4]),
        ("vector.splice", "V %a, V %b, i32 -1", [3, 4, 5]),
        ("vector.splice", "V %a, V %b, i32 -3", [1, 2, 3]),
    ],
)
def test_older_spellings(target, name, operands, expected):
    source = f"""define V @f(V %a, V %b) {{
      %r = call V @llvm.{name}.v3i32({operands})
      ret V %r
    }}
    declare V @llvm.{name}.v3i32({", ".join(operand.split()[0] for operand in operands.split(", ") if operand)})"""
    result = lanewise.legalize(source.replace("V", "<3 x i32>"), target, check=True, keep_signatures=True)
    assert "@llvm." not in result.ir
    assert Jit(result.ir).call("f", [1, 2, 3], [4, 5, 6]) == expected


def accesses(t, home):
    """Each function accesses `%p`, and leaves all cells in `%cells`: in place, or by way of a variable at `home`."""
    v, array, mangled = f"<4 x {t}>", f"[{CELLS} x {t}]", {"float": "f32", "double": "f64", "half": "f16"}.get(t, t)
    ptr = "ptr addrspace(3)" if home == "shared" else "ptr"
    base = {"foreign": "%cells", "alloca": "%own", "shared": "@own"}[home]
    calls = []
    for mask in ("%m", "<i1 1, i1 0, i1 1, i1 1>", "splat (i1 true)", "zeroinitializer"):
        m = f"<4 x i1> {mask}"
        calls += [
            f"masked.load({ptr} %p, {m}, {v} %v)",
            f"masked.store({v} %v, {ptr} %p, {m})",
            f"masked.gather(<4 x {ptr}> %ps, {m}, {v} %v)",
            f"masked.scatter({v} %v, <4 x {ptr}> %ps, {m})",
            f"masked.expandload({ptr} %p, {m}, {v} %v)",
            f"masked.compressstore({v} %v, {ptr} %p, {m})",
        ]
    calls = [call for call in calls if home != "shared" or not call.startswith(("masked.exp", "masked.comp"))]
    suffix = f"v4{mangled}.p{3 if home == 'shared' else 0}"
    calls += [f"masked.load.{suffix}({ptr} %p, i32 1, <4 x i1> %m, {v} %v)"]
    calls += [f"masked.store.{suffix}({v} %v, {ptr} %p, i32 1, <4 x i1> %m)"]
    declared = f"""declare {v} @llvm.masked.load.{suffix}({ptr}, i32, <4 x i1>, {v})
        declare void @llvm.masked.store.{suffix}({v}, {ptr}, i32, <4 x i1>)
        @own = internal addrspace(3) global {array} undef"""
    bodies = []
    for call in calls:
        stores = "store" in call or "scatter" in call
        bodies.append(f"call void @llvm.{call}\nRET %v" if stores else f"%r = call {v} @llvm.{call}\nRET %r")

    def copy(name, to, source):
        return "".join(
            f"%{name}{k}.to = getelementptr {array}, {to}, i32 0, i32 {k}\n"
            f"%{name}{k}.from = getelementptr {array}, {source}, i32 0, i32 {k}\n"
            f"%{name}{k} = load {t}, {source.rpartition(' ')[0]} %{name}{k}.from\n"
            f"store {t} %{name}{k}, {to.rpartition(' ')[0]} %{name}{k}.to\n"
            for k in range(CELLS if home != "foreign" else 0)
        )

    start = f"""%own = alloca {array}
        {copy("in", f"{ptr} {base}", "ptr %cells")}
        %p = getelementptr {array}, {ptr} {base}, i32 0, i32 %i
        %ps = getelementptr {array}, {ptr} {base}, i32 0, <4 x i32> %at"""
    end = f"{copy('out', 'ptr %cells', f'{ptr} {base}')}ret {v}"
    parameters = f"ptr %cells, {v} %v, <4 x i1> %m, i32 %i, <4 x i32> %at"
    functions = (
        f"define {v} @f{k}({parameters}) {{\n{start}\n{b.replace('RET', end)}\n}}" for k, b in enumerate(bodies)
    )
    return "\n".join([*functions, declared])


def check_accesses(target, level, t, home, check=True):
    source, rng = accesses(t, home), random.Random(1)
    result = lanewise.legalize(source, target, level=level, check=check, keep_signatures=True)
    assert "llvm.masked" not in result.ir
    before, after = Jit(source), Jit(result.ir)
    for name in before.functions:
        for _ in range(6):
            mask, at = [rng.randrange(2) for _ in range(4)], [rng.randrange(CELLS) for _ in range(4)]
            memory, arguments = bytes(rng.randrange(64) for _ in range(8 * CELLS)), ([5, 6, 7, 8], mask, at[0] % 8, at)
            outcomes = []
            for jit in (before, after):
                cells = ctypes.create_string_buffer(memory)
                outcomes.append((jit.call(name, ctypes.addressof(cells), *arguments), cells.raw))
            assert outcomes[0] == outcomes[1], (name, arguments)


@pytest.mark.parametrize(
    ("target", "level", "t", "home"),
    [("dxil", 1, "i8", "foreign"), ("scalar", 0, "double", "foreign"), ("spirv", 0, "float", "alloca")],
)
def test_masked_accesses(target, level, t, home):
    check_accesses(target, level, t, home, check=home == "foreign")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs mprotect")
@pytest.mark.parametrize("level", [0, 1])
def test_a_lane_that_is_off_is_not_touched(level):
    source = """define <4 x i32> @f(ptr %p, <4 x i1> %m) {
      %r = call <4 x i32> @llvm.masked.load(ptr align 4 %p, <4 x i1> %m, <4 x i32> splat (i32 9))
      call void @llvm.masked.store(<4 x i32> splat (i32 1), ptr align 4 %p, <4 x i1> %m)
      ret <4 x i32> %r
    }"""
    jit, pages = Jit(lanewise.legalize(source, "dxil", level=level).ir), mmap.mmap(-1, 2 * mmap.PAGESIZE)
    end = ctypes.addressof(ctypes.c_char.from_buffer(pages)) + mmap.PAGESIZE
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(end), ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
    assert [jit.call("f", end - 8, [1, 1, 0, 0]) for _ in range(2)] == [[0, 0, 9, 9], [1, 1, 9, 9]]


MATRIX = """define <6 x i16> @f(ptr %p, i64 %stride) {{
  %own = alloca [16 x i16]
  store [16 x i16] zeroinitializer, ptr %own
  %m = call <6 x i16> @llvm.matrix.column.major.load(ptr %p, i64 {0}, i1 {1}, i32 3, i32 2)
  call void @llvm.matrix.column.major.store(<6 x i16> %m, ptr %own, i64 {0}, i1 false, i32 2, i32 3)
  %r = load <6 x i16>, ptr %own, align 2
  ret <6 x i16> %r
}}"""


@pytest.mark.parametrize("target", ["dxil", "scalar", "opencl"])
@pytest.mark.parametrize(
    ("stride", "volatile", "expected"),
    [("3", "false", [1, 2, 0, 3, 4, 0]), ("4", "true", [1, 2, 0, 0, 3, 5]), ("%stride", "false", [1, 2, 0, 0, 3, 5])],
)
def test_strided_matrices(target, stride, volatile, expected):
    result = lanewise.legalize(MATRIX.format(stride, volatile), target, check=True, keep_signatures=True)
    cells = (ctypes.c_int16 * 8)(*range(1, 9))
    assert Jit(result.ir).call("f", ctypes.addressof(cells), 4) == expected
    assert ("load volatile" in result.ir) == (volatile == "true")


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        ("%r = call V @llvm.vector.splice.left(V %v, V zeroinitializer, i32 1)", "left", "right"),
        ("%r = call V @llvm.masked.expandload(ptr %p, <4 x i1> %m, V %v)", "expandload", "load"),
        ("%r = call V @llvm.matrix.column.major.load(ptr %p, i32 3, i1 false, i32 2, i32 2)", "i32 3", "i32 2"),
        ("%r = call V @llvm.matrix.column.major.load(ptr %p, i32 3, i1 true, i32 2, i32 2)", "true", "false"),
    ],
)
def test_compare_tells_them_apart(body, old, new):
    source = f"define V @f(ptr %p, V %v, <4 x i1> %m) {{\n{body}\nret V %r\n}}".replace("V", "<4 x i32>")
    assert lanewise.compare(source, lanewise.legalize(source.replace(old, new), "scalar").ir).status == "differs"
