"""A module as one that LLVM can compile for this machine, and that a Quad can run.

Addresses become byte offsets under the module's own layout, each thread gets its own variables, and GPU calls get
bodies. Poison and undef become a fixed garbage value, so that a use of them shows in the results.
"""

from collections import defaultdict

from lanewise_frontend.ir import (
    Aggregate,
    Argument,
    Const,
    ConstExpr,
    Function,
    Instr,
    Special,
    Variable,
    floats,
    member,
    types,
)
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.layout import is_bit_packed, round_up
from lanewise_frontend.ir.ops import BINARY, CASTS
from lanewise_frontend.ir.types import I1, I8, I32, I64, PTR, VOID
from tests.fuzz import across, bodies
from tests.fuzz.quad import Point
from tests.fuzz.values import Value, uniform
from tests.fuzz.writer import GARBAGE, Writer, garbage, host_type

_ZERO = Value(I64, "0")
_FLUSHING = ("fadd", "fsub", "fmul", "fdiv", "frem", "fcmp", "fptrunc", "fpext")
_ON_BITS = ("llvm.fabs", "llvm.copysign", "llvm.is.fpclass")  # these see a subnormal in any mode


def is_shared(variable):
    """The generator keeps the threads from racing on these. Each thread has its own copy of any other variable."""
    return ".tile" in variable.name


def loop_order(cfg):
    """The blocks in a reverse postorder in which each loop is unbroken."""

    def key(block):
        headers = sorted(cfg.index[header] for header, body in cfg.loops.items() if block in body)
        return [*headers, cfg.index[block]]

    return sorted(cfg.order, key=key)


def _source(value, lane):
    """The value that holds a lane. Packing lanes into a vector is no computation."""
    while isinstance(value, Instr | Aggregate):
        op, operands = getattr(value, "op", ""), value.operands
        if isinstance(value, Aggregate):
            return operands[lane], 0
        if op == "insertelement" and isinstance(operands[2], Const):
            value, lane = (operands[1], 0) if operands[2].bits == lane else (operands[0], lane)
        elif op == "extractelement" and isinstance(operands[1], Const):
            value, lane = operands[0], operands[1].bits
        elif op == "shufflevector" and value.indices[lane] >= 0:
            which, lane = divmod(value.indices[lane], operands[0].type.count)
            value = operands[which]
        else:
            break
    return value, lane


class Host:
    """`text` has a function `@run.ENTRY(ptr in, ptr out)` for each program, and `image` the variables' first bytes."""

    def __init__(self, module, programs):
        self.module, self.layout = module, module.layout
        self.points, self.declarations, self.offsets, self.image = [], {}, {}, bytearray()
        self.registers = {}  # the number of each (function, value, lane) that a neighbour reads
        self.held, self.passed = defaultdict(list), defaultdict(dict)  # those of each (function, value), and each call
        for variable in module.variables:
            self.offsets[variable] = len(self.image)
            self.image += bytes([GARBAGE]) * round_up(self.layout.size(variable.content) + 16, 16)
            self._initialize(variable.initializer, self.offsets[variable])
        self.calls = [(f, i) for f in module.definitions for i in f.instructions() if i.op == "call"]
        for function, call in self.calls:
            self.operand_registers(function, call)
        texts = [_Function(self, function).text() for function in module.definitions]
        texts += [self._runner(program) for program in programs]
        shared = f"@shared = global [{len(self.image)} x i8] zeroinitializer, align 16"
        self.text = "\n".join([shared, *texts, *self.declarations.values()])

    def _initialize(self, value, start):
        t = value.type
        if isinstance(value, Special) and value.word != "zeroinitializer":
            return
        if t.is_composite and not is_bit_packed(t):
            for index in range(t.count):
                self._initialize(member(value, index), start + self.layout.offset(t, index))
            return
        lanes = [member(value, index) for index in range(t.count)] if t.lanes else [value]
        bits, size = sum(lane.bits << n * t.scalar.bits for n, lane in enumerate(lanes)), self.layout.store_size(t)
        self.image[start : start + size] = bits.to_bytes(size, "little")

    def operand_registers(self, function, call):
        name, operands = across.recognize(call) or ("", [])
        if not across.reads_neighbours(name):
            return []
        return [self._register(function, x, lane) for x in operands for lane in range(x.type.lanes or 1)]

    def _register(self, function, value, lane):
        value, lane = _source(value, lane)
        if (key := (function, value, lane)) not in self.registers:
            self.registers[key] = number = len(self.registers)
            self.held[function, value].append((lane, number))
            for caller, call in self.calls if isinstance(value, Argument) else ():
                if call.operands[-1] is function:
                    argument = call.arguments[function.parameters.index(value)]
                    self.passed[call][number] = self._register(caller, argument, lane)
        return self.registers[key]

    def _runner(self, program):
        w, buffers = Writer(self.layout, self.declarations), [Value(PTR, "%in"), Value(PTR, "%out")]
        arguments = [w.load(slot.type, w.shifted(buffers[0], slot.offset)) for slot in program.arguments]
        result = w.call(program.entry, program.result.type, *buffers, *arguments)
        w.store(result, w.shifted(buffers[1], program.result.offset))
        return "\n".join([f"define void @run.{program.entry}(ptr %in, ptr %out) {{", *w.lines, "ret void\n}"])


class _Function(Writer):
    def __init__(self, host, function):
        super().__init__(host.layout, host.declarations)
        self.host, self.function = host, function
        self.values = {p: Value(host_type(p.type), f"%a{n}") for n, p in enumerate(function.parameters)}
        self.flushes = "preserve-sign" in (function.attributes.string("denormal-fp-math") or "")

    def text(self):
        cfg, points = CFG(self.function), self.host.points
        blocks, starts, phis = loop_order(cfg), {}, {}
        self.labels = {block: f"b{n}" for n, block in enumerate(blocks)}
        self.memory = self.cast("inttoptr", self.callback("enter"), PTR)
        prologue = self.prologue = self.lines
        for function, value in list(self.host.held):
            if function is self.function and (not isinstance(value, Instr) or isinstance(value, ConstExpr)):
                self.define(value)
        self.lines = []
        for block in blocks:
            self.lines.append(f"{self.labels[block]}:")
            for phi in block.phis:
                self.values[phi] = self.emit(host_type(phi.type), f"phi {host_type(phi.type)} ")
                phis[phi] = len(self.lines) - 1
            starts[block] = len(points)
            self.reach()
            for phi in block.phis:
                self.define(phi)
            for instr in block.instrs[len(block.phis) :]:
                self.values[instr] = self.instruction(instr)
                self.define(instr)
            ended = [header for header, body in cfg.loops.items() if block in body and starts.keys() >= body]
            for header in reversed(ended):
                points[starts[header]] = Point(last=len(points))
                points.append(Point())
        for phi, line in phis.items():
            edges = [(x, block) for x, block in zip(phi.operands, phi.blocks, strict=True) if block in self.labels]
            self.lines[line] += ", ".join(f"[ {self.value(x).name}, %{self.labels[block]} ]" for x, block in edges)
        parameters = ", ".join(str(self.values[p]) for p in self.function.parameters)
        head = f"define {host_type(self.function.result)} @{self.function.name}({parameters}) {{"
        return "\n".join([head, *prologue, "br label %b0", *self.lines, "}"])

    def callback(self, name, *words):
        return self.external(f"quad.{name}", I64, *[*words, _ZERO, _ZERO, _ZERO][:3])

    def reach(self, op=None, *words, passed=None):
        """A point at which the threads keep in step."""
        self.host.points.append(Point(op, passed=passed))
        return self.callback("reach", uniform(I64, len(self.host.points) - 1), *words)

    def define(self, value):
        for lane, register in self.host.held.get((self.function, value), ()):
            x = self.value(value)
            self.callback("define", uniform(I64, register), self.word(self.member(x, lane) if x.type.lanes else x))

    def value(self, value):
        if value in self.values:
            return self.values[value]
        t = host_type(value.type)
        if isinstance(value, Variable | ConstExpr):
            body, self.lines = self.lines, self.prologue
            if isinstance(value, Variable):
                base = Value(PTR, "@shared") if is_shared(value) else self.memory
                self.values[value] = self.shifted(base, self.host.offsets[value])
            else:
                self.values[value] = self.instruction(value)
            self.lines = body
            return self.values[value]
        if t.is_composite:
            members = [self.value(member(value, index)) for index in range(t.count)]
            if any(x.name[0] == "%" for x in members):
                body, self.lines = self.lines, self.prologue
                self.values[value] = self.composite(t, members)
                self.lines = body
                return self.values[value]
            brackets = {"vector": "<%s>", "array": "[%s]", "struct": "<{ %s }>" if t.packed else "{ %s }"}
            return Value(t, brackets[t.kind] % ", ".join(map(str, members)))
        if t is PTR:
            return Value(t, "null")
        bits = value.bits if isinstance(value, Const) else garbage(t)
        return Value(t, floats.spell(bits, t) if t.kind == "float" else str(bits))

    def instruction(self, instr):
        op, t = instr.op, host_type(instr.type)
        operands = [self.value(x) for x in (instr.arguments if op == "call" else instr.operands)]
        if self.flushes and (op in _FLUSHING or (op == "call" and self._is_arithmetic(instr))):
            return self.flushed(self.computed(instr, t, [self.flushed(x) for x in operands]))
        return self.computed(instr, t, operands)

    def _is_arithmetic(self, call):
        if call.callee.startswith("dx.op."):
            return call.arguments[0].bits not in (6, 8, 9, 10, 11, 101, 102)
        return call.callee.startswith("llvm.") and not call.callee.startswith(_ON_BITS)

    def flushed(self, x):
        """A subnormal becomes the zero of its sign."""
        if x.type.scalar.kind != "float":
            return x
        bits, (exponents, fractions) = self.bits(x), floats.FORMATS[x.type.scalar.text]
        tiny = self.compare("eq", self.binary("and", bits, (1 << exponents) - 1 << fractions), 0)
        kept = self.select(tiny, self.binary("and", bits, 1 << exponents + fractions), bits)
        # Without the fence, LLVM 22's x86 backend folds a vector 0 / 0 and the next flush to 0 instead of NaN.
        return self.intrinsic("arithmetic.fence", self.cast("bitcast", kept, x.type))

    def computed(self, instr, t, operands):
        op, listed = instr.op, ", ".join(map(str, operands))
        labels = [f"label %{self.labels[block]}" for block in instr.blocks]
        if op in BINARY:
            return self.poisoned(instr, self.binary(op, *operands), *operands)
        if op in CASTS:
            return self.poisoned(instr, self.cast(op, operands[0], t), *operands)
        match op:
            case "icmp" | "fcmp":
                return self.compare(instr.detail, *operands)
            case "freeze":
                return operands[0]
            case "shufflevector":
                mask = ", ".join(f"i32 {max(index, 0)}" for index in instr.indices)
                return self.emit(t, f"{op} {listed}, <{t.count} x i32> <{mask}>")
            case "extractvalue" | "insertvalue":
                return self.emit(t, f"{op} {listed}, {', '.join(map(str, instr.indices))}")
            case "alloca":
                size = uniform(I64, self.layout.size(instr.source))
                pointer = self.emit(PTR, f"alloca i8, {size}, align 16")
                self.external("llvm.memset.p0.i64", VOID, pointer, uniform(I8, GARBAGE), size, uniform(I1, 0))
                return pointer
            case "load":
                return self.load(t, operands[0])
            case "store":
                return self.store(*operands)
            case "atomicrmw":  # on a variable that no other thread has
                old = self.load(t, operands[0])
                self.store(self.binary(instr.detail, old, operands[1]), operands[0])
                return old
            case "getelementptr":
                return self.address(instr, t, operands)
            case "call":
                return self.called(instr, t, operands)
            case "br":
                return self.emit(VOID, f"br {', '.join([*map(str, operands), *labels])}")
            case "switch":
                cases = " ".join(f"{case}, {label}" for case, label in zip(operands[1:], labels[1:], strict=True))
                return self.emit(VOID, f"switch {operands[0]}, {labels[0]} [ {cases} ]")
            case "ret":
                self.callback("leave")
                return self.emit(VOID, f"ret {listed or 'void'}")
            case "unreachable":
                self.external("llvm.trap", VOID)
        return self.emit(t, f"{op} {listed}")

    def poisoned(self, instr, result, x, y=None):
        """Garbage in the lanes that are poison because of a flag or of a shift too far."""
        t, op, broken = result.type, instr.op, []
        if t.scalar.kind != "int":
            return result
        if op in ("shl", "lshr", "ashr") and not isinstance(instr.operands[1], Const):
            broken.append(self.compare("ugt", y, t.scalar.bits - 1))
        for flag in instr.flags:
            extension, shift = ("sext", "ashr") if flag == "nsw" else ("zext", "lshr")
            if flag == "disjoint":
                broken.append(self.compare("ne", self.binary("and", x, y), 0))
            elif flag == "nneg":
                broken.append(self.compare("slt", x, 0))
            elif flag == "exact":
                broken.append(self.compare("ne", self.binary("mul" if "div" in op else "shl", result, y), x))
            elif op == "trunc":
                broken.append(self.compare("ne", self.cast(extension, result, x.type), x))
            elif op == "shl":
                broken.append(self.compare("ne", self.binary(shift, result, y), x))
            else:
                wide = t.with_scalar(types.integer(2 * t.scalar.bits))
                a, b, expected = (self.cast(extension, each, wide) for each in (x, y, result))
                broken.append(self.compare("ne", self.binary(op, a, b), expected))
        for condition in broken:
            result = self.select(condition, uniform(t, garbage(t.scalar)), result)
        return result

    def address(self, gep, t, operands):
        pointer, inner, width = operands[0], None, self.layout.index_type(gep.type)
        for constant, index in zip(gep.operands[1:], operands[1:], strict=True):
            if inner is not None and inner.kind == "struct":
                offset, inner = uniform(I64, self.layout.offset(inner, constant.bits)), inner.member(constant.bits)
            else:
                stride = self.layout.size(gep.source) if inner is None else self.layout.offset(inner, 1)
                inner = gep.source if inner is None else inner.member(0)
                product = self.binary("mul", self.resized(index, index.type.with_scalar(width), "sext"), stride)
                offset = self.resized(product, index.type.with_scalar(I64), "sext")
            wanted = t if pointer.type.lanes or offset.type.lanes else PTR
            pointer = self.emit(wanted, f"getelementptr i8, {pointer}, {offset}")
        return pointer

    def called(self, call, t, operands):
        name, callee = call.callee, call.operands[-1]
        if isinstance(callee, Function) and callee.blocks:
            self.reach(passed=self.host.passed[call])
            return self.call(name, t, *operands)
        if found := across.recognize(call):
            registers = self.host.operand_registers(self.function, call)
            return across.lowered(self, found[0], t, [self.value(x) for x in found[1]], registers)
        if name.startswith("dx.op.") and (made := bodies.arithmetic(self, call.arguments[0].bits, t, operands[1:])):
            return made
        if name.startswith(("llvm.dx.fdot", "llvm.spv.fdot", "llvm.dx.dot")):
            return bodies.dot(self, [scalar for x in operands for scalar in self.scalars(x)])
        if name.startswith("llvm.canonicalize"):
            return operands[0]  # the flush is done, and the generator hides which NaN comes out
        if name == "peek.word":
            return self.load(t, operands[0])
        if name == "update.word":
            return self.store(self.binary("add", self.load(I32, operands[0]), 1), operands[0])
        if ".outside" in name or name == "dx.op.createHandle":
            return self.hashed(t, operands)
        if name.startswith(("dx.op.", "llvm.dx.", "llvm.spv.")) or not name.startswith("llvm."):
            raise NotImplementedError(f"the fuzzer has no body for @{name}({operands[0]}, ...)")
        return self.external(name, t, *operands)

    def hashed(self, t, operands):
        """The body of a function that is only declared: each scalar of its result depends on all of its operands."""
        state = uniform(I64, 1)

        def mixed(word):
            nonlocal state
            product = self.binary("mul", self.binary("xor", state, word), 0x9E3779B97F4A7C15)
            state = self.binary("xor", product, self.binary("lshr", product, 29))
            return state

        for scalar in (scalar for x in operands for scalar in self.scalars(x)):
            mixed(self.word(scalar))
        return self.built(t, lambda u: Value(PTR, "null") if u is PTR else self.from_word(mixed(_ZERO), u))
