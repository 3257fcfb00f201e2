"""Every operation on vectors, as a few lines of IR at any length.

In a body, `<float>` is a vector of the length under test, `<2n float>` is twice as long, and `<4 x float>` is itself.
The operands are `%a`, `%b` and `%c`; `%i` and `%j` are lane numbers; the result is `%r`. Statements end at `;`.
"""

import random
import re
from dataclasses import dataclass

SUFFIXES = {"half": "f16", "float": "f32", "double": "f64"}


@dataclass(frozen=True)
class Operation:
    """An operand is a type, then perhaps the name of a range of values. `outside` holds globals and functions."""

    name: str
    operands: tuple[str, ...]
    result: str
    body: str
    outside: str = ""
    tolerance: float = 0
    vulkan_only: bool = False


def _mask(lanes):
    return f"<{len(lanes)} x i32> <{', '.join(f'i32 {lane}' for lane in lanes)}>"


def _call(name, result, *arguments, overloads=None):
    """`overloads` are the types that end the intrinsic's name, by default that of its first argument."""
    types = overloads or [re.match(r"<.*?>|\w+", arguments[0])[0]]
    suffix = "".join(f".{'vN' if t[0] == '<' else ''}{SUFFIXES.get(t.strip('<>'), t.strip('<>'))}" for t in types)
    return f"call {result} @llvm.{name}{suffix}({', '.join(arguments)})"


def _instructions():
    for op in ("add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "sdiv", "urem", "srem"):
        second = " shift" if "sh" in op else " divisor" if op[1:] in ("div", "rem") else ""
        for t in ("<i32>", "<i8>", "<i16>", "<i64>")[: 4 if op in ("add", "ashr") else 1]:
            yield Operation(f"{op} {t}", (t, t + second), t, f"%r = {op} {t} %a, %b")
    for op in ("add", "mul", "and", "or", "xor", "icmp eq", "icmp ult", "icmp slt", "icmp uge", "icmp sge"):
        yield Operation(f"{op} <i1>", ("<i1>",) * 2, "<i1>", f"%r = {op} <i1> %a, %b")
    for op in ("fadd", "fsub", "fmul", "fdiv", "frem"):
        for t in ("<float>", "<half>", "<double>")[: 3 if op == "fadd" else 1]:
            tolerance = 1e-5 * (op in ("fdiv", "frem"))
            yield Operation(f"{op} {t}", (t, t), t, f"%r = {op} {t} %a, %b", tolerance=tolerance)
    for op in ("fneg", "freeze"):
        yield Operation(op, ("<float>",), "<float>", f"%r = {op} <float> %a")
    for p in ("eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"):
        yield Operation(f"icmp {p}", ("<i32> few",) * 2, "<i1>", f"%r = icmp {p} <i32> %a, %b")
    for p in [o + r for o in "ou" for r in ("eq", "ne", "gt", "ge", "lt", "le")] + ["ord", "uno", "true", "false"]:
        yield Operation(f"fcmp {p}", ("<float> few",) * 2, "<i1>", f"%r = fcmp {p} <float> %a, %b")
    for condition, t in (("<i1>", "<float>"), ("i1", "<float>"), ("<i1>", "<i1>")):
        yield Operation(f"select {condition} {t}", (condition, t, t), t, f"%r = select {condition} %a, {t} %b, {t} %c")
    for cast in (
        "trunc i32 i8", "trunc i32 i1", "zext i16 i64", "zext i1 i32", "sext i8 i32", "sext i1 i32", "sitofp i16 float",
        "sitofp i1 float", "uitofp i16 float", "uitofp i1 float", "fptosi float i32", "fptoui float i32",
        "fptrunc double float", "fpext half float", "bitcast float i32",
    ):  # fmt: skip
        op, old, new = cast.split()
        operand = f"<{old}> positive" if op == "fptoui" else f"<{old}>"
        yield Operation(cast, (operand,), f"<{new}>", f"%r = {op} <{old}> %a to <{new}>")


def lanewise(names, operands, extra=(), result="", **options):
    t = operands[0].split()[0]
    arguments = [f"{operand.split()[0]} %{name}" for operand, name in zip(operands, "abc", strict=False)]
    for name in names.split():
        overloads = [result, t] if result and name.endswith(("sat", "cmp")) else [t]
        overloads += {"powi": ["i32"], "ldexp": ["<i32>"]}.get(name, [])
        body = "%r = " + _call(name, result or t, *arguments, *extra, overloads=overloads)
        yield Operation(f"{name} {t}", operands, result or t, body, vulkan_only=name[:4] == "spv.", **options)


def _intrinsics():
    f, i, near = "<float>", "<i32>", {"tolerance": 2e-3}
    yield from lanewise("fabs floor ceil trunc round roundeven rint nearbyint spv.saturate spv.frac", (f,))
    yield from lanewise("sin cos atan sinh cosh tanh exp exp2 exp10", (f,), **near)
    yield from lanewise("tan asin acos", (f"{f} unit",), **near)
    yield from lanewise("sqrt log log2 log10 spv.rsqrt", (f"{f} positive",), **near)
    yield from lanewise("pow atan2", (f"{f} positive", f), **near)
    yield from lanewise("powi", (f, "i32 few"), **near)
    yield from lanewise("ldexp", (f, f"{i} few"))
    yield from lanewise("minnum maxnum minimum maximum copysign spv.step", (f, f))
    yield from lanewise("fma fmuladd spv.lerp", (f, f, f))
    yield from lanewise("spv.nclamp", (f, f"{f} unit", f"{f} large"))
    yield from lanewise("spv.sclamp spv.uclamp", (i, f"{i} shift", f"{i} large"))
    yield from lanewise("spv.isnan", (f"{f} few",), result="<i1>")
    yield from lanewise("is.fpclass", (f"{f} few",), ["i32 67"], result="<i1>")
    yield from lanewise("fptosi.sat fptoui.sat", (f,), result=i)
    yield from lanewise("ctpop bitreverse bswap", (i,))
    yield from lanewise("ctpop bitreverse", ("<i64>",))
    yield from lanewise("ctpop bitreverse", ("<i16>",))
    yield from lanewise("abs ctlz cttz", (i,), ["i1 false"])
    yield from lanewise("smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat", (i, i))
    yield from lanewise("scmp ucmp", (f"{i} few",) * 2, result=i)
    yield from lanewise("fshl fshr", (i, i, i))
    yield from lanewise("spv.fdot", (f, f), result="float")
    yield from lanewise("spv.sdot spv.udot", (i, i), result="i32")
    yield from lanewise("spv.length", (f,), result="float", **near)
    yield from lanewise("spv.any spv.all", ("<i1>",), result="i1")
    for names, t in (("add mul and or xor smin smax umin umax", i), ("fmin fmax", f), ("and or xor", "<i1>")):
        yield from lanewise(" ".join(f"vector.reduce.{n}" for n in names.split()), (t,), result=t[1:-1])
    for name in ("vector.reduce.fadd", "vector.reduce.fmul"):
        body = "%r = " + _call(name, "float", "float %a", f"{f} %b", overloads=[f])
        yield Operation(name, ("float", f), "float", body, tolerance=1e-5)
    for name in ("uadd", "usub", "sadd", "ssub", "umul", "smul"):
        pair = "{ <i32>, <i1> }"
        body = f"""%s = {_call(f"{name}.with.overflow", pair, "<i32> %a", "<i32> %b")}
            %v = extractvalue {pair} %s, 0; %o = extractvalue {pair} %s, 1; %r = select <i1> %o, <i32> %a, <i32> %v"""
        yield Operation(f"{name}.with.overflow", (i, i), i, body)


def _lanes(n):
    f, pick = "<float>", random.Random(n)
    yield Operation("extract", (f,), "float", f"%r = extractelement {f} %a, i32 {n - 1}")
    yield Operation("insert", (f, "float"), f, f"%r = insertelement {f} %a, float %b, i32 {n - 1}")
    for t in ("float", "i1"):
        yield Operation(f"variable extract {t}", (f"<{t}>",), t, f"%r = extractelement <{t}> %a, i32 %i")
        yield Operation(f"variable insert {t}", (f"<{t}>", t), f"<{t}>", f"%r = insertelement <{t}> %a, {t} %b, i32 %i")
    for name, lanes in (
        ("splat", [n - 1] * n),
        ("reverse", range(n - 1, -1, -1)),
        ("slide", range(1, n + 1)),
        ("shuffle", [pick.randrange(2 * n) for _ in range(n)]),
        ("concatenate", range(2 * n)),
        ("interleave", [k // 2 + k % 2 * n for k in range(2 * n)]),
    ):
        t = f"<{len(lanes)} x float>"
        body = f"%s = shufflevector {f} %a, {f} %b, {_mask(lanes)}; %r = fmul {t} %s, %s"
        yield Operation(name, (f, f), t, body)
    steps = [f"%v{k + 1} = insertelement {f} %v{k}, float %{'ab'[k % 3 % 2]}, i32 {k}" for k in range(n)]
    body = "; ".join([*steps, f"%r = fadd {f} %v{n}, %c"]).replace("%v0,", "poison,")
    yield Operation("build", ("float", "float", f), f, body)
    for old, new in (("<2n i32>", "<i64>"), ("<double>", "<2n i32>"), ("<i16>", "<2n i8>"), ("<4n i8>", "<i32>")):
        yield Operation(f"bitcast {old} {new}", (old,), new, f"%r = bitcast {old} %a to {new}")
    if n <= 64:
        body = f"%m = bitcast <i1> %a to i{n}; %r = icmp ugt i{n} %m, {(1 << n) // 3}"
        yield Operation("mask to integer", ("<i1>",), "i1", body)
    for t, step in ((f, "fadd"), ("<i1>", "xor")):
        body = f"""br label %loop; loop:; %k = phi i32 [ 0, %entry ], [ %k1, %loop ]
            %v = phi {t} [ %a, %entry ], [ %r, %loop ]; %r = {step} {t} %v, %b
            %k1 = add i32 %k, 1; %more = icmp ule i32 %k1, %i; br i1 %more, label %loop, label %done; done:"""
        yield Operation(f"phi {t}", (t, t), t, body)


def _memory(n):
    f, pair = "<float>", "{ i32, <float> }"
    constant = f"<{', '.join(f'float {k}.5' for k in range(n))}>"
    row = "%k = and i32 %i, 1"
    bodies = {
        "alloca": f"""%p = alloca {f}; store {f} %a, ptr %p; %q = getelementptr {f}, ptr %p, i32 0, i32 %i
            store float 7.0, ptr %q; %r = load {f}, ptr %p""",
        "alloca of rows": f"""%p = alloca [2 x {f}]; store {f} %a, ptr %p; %p1 = getelementptr {f}, ptr %p, i32 1
            store {f} %b, ptr %p1; {row}; %q = getelementptr [2 x {f}], ptr %p, i32 0, i32 %k; %r = load {f}, ptr %q""",
        "vector on an array": f"""%p = alloca [{2 * n} x float]; store {f} %a, ptr %p, align 4
            %p1 = getelementptr float, ptr %p, i32 {n}; store {f} %b, ptr %p1, align 4
            %q = getelementptr float, ptr %p, i32 %i; %r = load {f}, ptr %q, align 4""",
        "step across rows": f"""%p = alloca [2 x [{n} x float]]; store {f} %a, ptr %p, align 4
            %p1 = getelementptr float, ptr %p, i32 {n}; store {f} %b, ptr %p1, align 4
            %q = getelementptr float, ptr %p, i32 %i; %r = load {f}, ptr %q, align 4""",
        "step back in bytes": f"""%p = alloca [2 x {f}]; store {f} %a, ptr %p; %p1 = getelementptr {f}, ptr %p, i32 1
            store {f} %b, ptr %p1; %k = shl i32 %i, 2; %k1 = add i32 %k, 4; %q = getelementptr i8, ptr %p1, i32 %k1
            %q1 = getelementptr i8, ptr %q, i32 -4; store float 7.0, ptr %q1; %r = load {f}, ptr %p1""",
        "lane of a field": f"""%p = alloca [2 x {pair}]; {row}; %q = getelementptr {pair}, ptr %p, i32 %k, i32 1
            store {f} %a, ptr %q; %q1 = getelementptr float, ptr %q, i32 %j; store float 7.0, ptr %q1
            %r = load {f}, ptr %q""",
        "global": f"""store {f} %a, SHARED @G; %q = getelementptr float, SHARED @G, i32 %i
            store float 7.0, SHARED %q; %r = load {f}, SHARED @G""",
        "global struct": f"""%p = getelementptr [2 x {pair}], SHARED @G, i32 0, i32 0, i32 1; store {f} %a, SHARED %p
            %p1 = getelementptr [2 x {pair}], SHARED @G, i32 0, i32 1, i32 1; store {f} %b, SHARED %p1
            {row}; %q = getelementptr [2 x {pair}], SHARED @G, i32 0, i32 %k, i32 1; %r = load {f}, SHARED %q""",
        "initializer": f"""{row}; %q = getelementptr [2 x {f}], OWN @G, i32 0, i32 %k; %v = load {f}, OWN %q
            %r = fadd {f} %v, %a""",
        "aggregate phi": f"""%s = insertvalue {pair} zeroinitializer, {f} %a, 1; %less = icmp ult i32 %i, %j
            br i1 %less, label %then, label %done; then:; %t = insertvalue {pair} %s, {f} %b, 1; br label %done
            done:; %u = phi {pair} [ %s, %entry ], [ %t, %then ]; %r = extractvalue {pair} %u, 1""",
        "call": f"%r = call FUNC {f} @G({f} %a, {f} %b)",
        "call with an aggregate": f"""%s = insertvalue {pair} zeroinitializer, {f} %a, 1
            %t = call FUNC {pair} @G({pair} %s, {f} %b); %r = extractvalue {pair} %t, 1""",
        "call with a pointer": f"""%p = alloca {f}; store {f} %a, ptr %p; call FUNC void @G(ptr %p, {f} %b)
            %r = load {f}, ptr %p""",
    }
    outside = {
        "global": f"@G = internal addrspace(3) global {f} poison",
        "global struct": f"@G = internal addrspace(3) global [2 x {pair}] poison",
        "initializer": f"@G = internal addrspace(OWN) constant [2 x {f}] [{f} {constant}, {f} splat (float 2.0)]",
        "call": f"define internal FUNC {f} @G({f} %x, {f} %y) {{; %z = fsub {f} %x, %y; ret {f} %z; }}",
        "call with an aggregate": f"""define internal FUNC {pair} @G({pair} %s, {f} %y) {{
            %x = extractvalue {pair} %s, 1; %z = fsub {f} %x, %y; %t = insertvalue {pair} %s, {f} %z, 1
            ret {pair} %t; }}""",
        "call with a pointer": f"""define internal FUNC void @G(ptr %p, {f} %y) {{
            %x = load {f}, ptr %p; %z = fsub {f} %x, %y; store {f} %z, ptr %p; ret void; }}""",
    }
    for name, body in bodies.items():
        yield Operation(name, (f, f), f, body, outside.get(name, ""))


def other_types():
    """The intrinsics that the matrix leaves out, and those that the backend compiles in another way for each type."""
    for i in ("<i8>", "<i16>", "<i32>", "<i64>"):
        yield from lanewise("spv.firstbitlow spv.firstbituhigh spv.firstbitshigh spv.sign", (i,), result="<i32>")
        yield from lanewise("ctlz cttz abs", (i,), ["i1 false"])
        yield from lanewise("spv.sdot spv.udot", (i, i), result=i[1:-1])
        yield from lanewise("spv.any spv.all", (f"{i} few",), result="i1")
    for sign in "iu":
        body = f"%r = call i32 @llvm.spv.dot4add.{sign}8packed(i32 %a, i32 %b, i32 %c)"
        yield Operation(f"dot4add.{sign}8packed", ("i32",) * 3, "i32", body)
    for f in ("<half>", "<float>", "<double>"):
        near = {"tolerance": 1e-2}
        yield from lanewise("spv.sign", (f,), result="<i32>")
        yield from lanewise("spv.isinf spv.isnan", (f"{f} few",), result="<i1>")
        yield from lanewise("spv.any spv.all", (f"{f} few",), result="i1")
        yield from lanewise("spv.degrees spv.radians spv.normalize", (f,), **near)
        yield from lanewise("spv.smoothstep", (f"{f} unit", f"{f} large", f), **near)
        yield from lanewise("spv.reflect", (f"{f} unit", f"{f} unit"), **near)
        yield from lanewise("spv.distance spv.fdot", (f, f), result=f[1:-1], **near)


def operations(n, target):
    found = [*_instructions(), *_intrinsics(), *_lanes(n), *_memory(n)]
    return [op for op in found if target == "spirv" or not op.vulkan_only]
