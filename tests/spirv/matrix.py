"""Put operations into a Vulkan shader or an OpenCL kernel that reads its operands from a buffer and writes to another.

A buffer element is `<4 x i64>`, and a lane sits in the low bits of its own `i64`. All code around an operation is at
four lanes, but for the shuffles that join its operands and cut its result.
"""

import math
import random
import re
import struct

LENGTHS = (5, 6, 7, 8, 9, 12, 16, 32)
FLOATS = {"half": ("e", 16), "float": ("f", 32), "double": ("d", 64)}
TRIPLES = {"spirv": "spirv1.6-unknown-vulkan1.3-compute", "opencl": "spirv64-unknown-unknown"}
LAYOUT = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G"
BUFFER = 'target("spirv.VulkanBuffer", [0 x <4 x i64>], 12, 1)'
MANGLED = "tspirv.VulkanBuffer_a0v4i64_12_1t"


def _shape(t):
    """The lane count, 0 for a scalar, and the lane type."""
    found = re.match(r"<(\d+) x (\w+)>", t)
    return (int(found[1]), found[2]) if found else (0, t.split()[0])


def _bits(lane):
    return FLOATS[lane][1] if lane in FLOATS else int(lane[1:])


def _mask(lanes):
    return f"<{len(lanes)} x i32> <{', '.join(f'i32 {lane}' for lane in lanes)}>"


class Program:
    """`ir` is the module, and `buffers` are the bytes of its input and its output before it runs."""

    def __init__(self, operations, n, target):
        self.n, self.vulkan, self.pick = n, target == "spirv", random.Random(n)
        self.inputs, self.outputs, self.lines = [], [], []
        parameters = "" if self.vulkan else "ptr addrspace(1) %in, ptr addrspace(1) %out"
        for number, op in enumerate(operations):
            start = len(self.lines)
            self._function(f"define internal FUNC void @case{number}({parameters}) {{", op)
            self.lines[start:] = [line.replace("@G", f"@g{number}") for line in self.lines[start:]]
        self.lines.append(
            "define void @main() #0 {" if self.vulkan else f"define spir_kernel void @main({parameters}) {{"
        )
        self.lines += [f"call FUNC void @case{k}({parameters})" for k in range(len(operations))] + ["ret void", "}"]
        if self.vulkan:
            self.lines += [f'@{name} = private constant [2 x i8] c"{name[0]}\\00"' for name in ("in", "out")]
            self.lines.append('attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }')
        body = self._spell("\n".join(self.lines))
        calls = re.findall(r"call (.*) (@llvm\.[\w.]+)\((.*)\)", body)
        declared = {name: (t, re.sub(r" ([%@]\w+|\d+|false)(?=(, [^\d]|$))", "", types)) for t, name, types in calls}
        self.ir = f'target datalayout = "{LAYOUT}{10 if self.vulkan else 1}"\ntarget triple = "{TRIPLES[target]}"\n'
        self.ir += body + "\n" + "".join(f"declare {t} {name}({types})\n" for name, (t, types) in declared.items())
        self.buffers = [struct.pack(f"<{len(self.inputs)}Q", *self.inputs), b"\xa5" * 8 * len(self.outputs)]

    def differences(self, expected, actual):
        """The operations whose output differs, each with its first wrong lane."""
        wrong = {}
        for k, (op, lane, index) in enumerate(self.outputs):
            a, b = (struct.unpack_from("<Q", buffers[1], 8 * k)[0] for buffers in (expected, actual))
            if a != b and lane in FLOATS and (op.tolerance or self.vulkan):  # Vulkan may lose the sign of a zero
                a, b = (struct.unpack_from(f"<{FLOATS[lane][0]}", data[1], 8 * k)[0] for data in (expected, actual))
                if math.isclose(a, b, rel_tol=op.tolerance, abs_tol=op.tolerance):
                    continue
            if a != b:
                wrong.setdefault(op.name, f"lane {index} is {b}, not {a}")
        return wrong

    def _spell(self, text):
        own = 10 if self.vulkan else 2
        text = re.sub(r"<(?:(\d)n )?(\w+)>", lambda found: f"<{self.n * int(found[1] or 1)} x {found[2]}>", text)
        for word, meaning in (
            (".vN", f".v{self.n}"), ("(OWN)", f"({own})"), ("OWN", f"ptr addrspace({own})"),
            ("SHARED", "ptr addrspace(3)"), ("FUNC", "spir_func"),
        ):  # fmt: skip
            text = text.replace(word, meaning)
        return re.sub(r"\s*[;\n]\s*", "\n", text)

    def _function(self, header, op):
        self.lines += [op.outside, header, "entry:", *re.findall(r"%p = alloca [^;]*", op.body)]
        for binding, name in enumerate(("in", "out") if self.vulkan else ()):
            arguments = f"i32 0, i32 {binding}, i32 1, i32 0, ptr @{name}"
            self.lines.append(f"%{name} = call {BUFFER} @llvm.spv.resource.handlefrombinding.{MANGLED}({arguments})")
        for name, operand in [*zip("abc", op.operands, strict=False), ("i", "i32 lane"), ("j", "i32 lane")]:
            if re.search(rf"%{name}\b", op.body):
                self._read(name, self._spell(operand))
        self.lines.append(re.sub(r"%p = alloca [^;]*;", "", op.body))
        self._write(op)
        self.lines += ["ret void", "}"]

    def _emit(self, text):
        self.lines.append(f"%t.{len(self.lines)} = {text}")
        return f"%t.{len(self.lines) - 1}"

    def _element(self, buffer, index):
        if not self.vulkan:
            return "ptr addrspace(1) " + self._emit(f"getelementptr <4 x i64>, ptr addrspace(1) %{buffer}, i64 {index}")
        call = f"call ptr addrspace(11) @llvm.spv.resource.getpointer.p11.{MANGLED}({BUFFER} %{buffer}, i32 {index})"
        return "ptr addrspace(11) " + self._emit(call)

    def _value(self, lane, domain):
        """Floats are multiples of 1/8, so that sums and products are exact."""
        pick, bits = self.pick, _bits(lane)
        if lane in FLOATS:
            low, high = {"positive": (1, 40), "unit": (-7, 7), "large": (9, 20)}.get(domain, (-20, 20))
            x = pick.choice([-1, 0, 1, math.nan]) if domain == "few" else (pick.randint(low, high) or 1) / 8
            return int.from_bytes(struct.pack(f"<{FLOATS[lane][0]}", x), "little")
        ranges = {"shift": (0, bits - 1), "few": (-2, 1), "lane": (0, self.n - 1), "large": (99, 9999)}
        if domain == "divisor":
            return pick.choice([-1, 1]) * pick.randint(2, 100) % (1 << 64)
        if domain in ranges:
            return pick.randint(*ranges[domain]) % (1 << 64)
        return (pick.choice([1, -1]) * pick.getrandbits(pick.choice([bits, bits, bits, pick.randint(0, bits)]))) % (
            1 << 64
        )

    def _read(self, name, operand):
        count, lane = _shape(operand)
        quad, bits = f"<4 x {lane}>", _bits(lane)
        pieces = []
        for _ in range(0, count or 1, 4):
            piece = self._emit(f"load <4 x i64>, {self._element('in', len(self.inputs) // 4)}")
            self.inputs += [self._value(lane, operand.split()[-1]) for _ in range(4)]
            piece = self._emit(f"trunc <4 x i64> {piece} to <4 x i{bits}>") if bits < 64 else piece
            pieces.append(self._emit(f"bitcast <4 x i{bits}> {piece} to {quad}") if lane in FLOATS else piece)
        width = 4
        while len(pieces) > 2:
            t, pieces = f"<{width} x {lane}>", pieces + pieces[-1:] * (len(pieces) % 2)
            pairs, width = zip(pieces[::2], pieces[1::2], strict=True), 2 * width
            pieces = [self._emit(f"shufflevector {t} {a}, {t} {b}, {_mask(range(width))}") for a, b in pairs]
        t = f"<{width} x {lane}>"
        joined = f"shufflevector {t} {pieces[0]}, {t} {pieces[-1]}, {_mask(range(count))}"
        self.lines.append(f"%{name} = {joined if count else f'extractelement {quad} {pieces[0]}, i32 0'}")

    def _write(self, op):
        t = self._spell(op.result)
        count, lane = _shape(t)
        bits = _bits(lane)
        for first in range(0, count or 1, 4):
            lanes = [min(first + k, max(count - 1, 0)) for k in range(4)]
            if count:
                piece = self._emit(f"shufflevector {t} %r, {t} poison, {_mask(lanes)}")
            else:
                piece = self._emit(f"insertelement <4 x {lane}> zeroinitializer, {lane} %r, i32 0")
            piece = self._emit(f"bitcast <4 x {lane}> {piece} to <4 x i{bits}>") if lane in FLOATS else piece
            piece = self._emit(f"zext <4 x i{bits}> {piece} to <4 x i64>") if bits < 64 else piece
            self.lines.append(f"store <4 x i64> {piece}, {self._element('out', len(self.outputs) // 4)}")
            self.outputs += [(op, lane, index) for index in lanes]
