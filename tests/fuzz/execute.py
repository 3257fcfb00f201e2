"""Run the programs of two modules in LLVM's JIT, in a quad and on edge values, and say where they differ."""

import ctypes
import ctypes.util
import math
from functools import cache
from random import Random

from llvmlite import binding

from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.layout import is_bit_packed
from tests.edges import edges, extremes
from tests.fuzz.host import Host
from tests.fuzz.memory import INPUT_BYTES
from tests.fuzz.quad import CALLBACKS, THREADS, Quad
from tests.fuzz.writer import GARBAGE

TRIALS = 12
_ENTRY = ctypes.PYFUNCTYPE(None, ctypes.c_char_p, ctypes.c_void_p)
_SLACK = 256  # bytes after the output, in which a stray store shows
_TOLERANCE = {16: 2**-5, 32: 2**-14, 64: 2**-14}


@cache
def _target():
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    for library in ("m", "gcc_s"):  # for the math functions, `half` and long divisions
        if path := ctypes.util.find_library(library):
            binding.load_library_permanently(path)
    for name, callback in CALLBACKS.items():
        binding.add_symbol(name, ctypes.cast(callback, ctypes.c_void_p).value)
    return binding.Target.from_default_triple()


class Compiled:
    def __init__(self, text, programs):
        self.host = Host(read(text, verify=False), programs)
        self.context = binding.create_context()
        module = binding.parse_assembly(self.host.text, self.context)
        module.verify()
        self.engine = binding.create_mcjit_compiler(module, _target().create_target_machine(opt=0))
        self.engine.finalize_object()

    def trials(self, program, inputs):
        """For each trial, the quad and each thread's output. Variables keep their values from one to the next."""
        image = bytes(self.host.image)
        ctypes.memmove(self.engine.get_global_value_address("shared"), image, len(image))
        memories = [ctypes.create_string_buffer(image) for _ in range(THREADS)]
        function = _ENTRY(self.engine.get_function_address(f"run.{program.entry}"))
        for buffers in inputs:
            quad = Quad(self.host.points, map(ctypes.addressof, memories))
            outputs = [ctypes.create_string_buffer(bytes([GARBAGE]) * (program.size + _SLACK)) for _ in buffers]
            quad.run(function, list(zip(buffers, outputs, strict=True)))
            yield quad, [output.raw for output in outputs]


def _fields(slot, layout):
    """The first bit and the type of each scalar in a slot."""
    for offset, leaf in layout.leaves(slot.type, slot.offset):
        for lane in range(leaf.count if is_bit_packed(leaf) else 1):
            yield 8 * offset + lane * leaf.scalar.bits, leaf.scalar


def _draw(random, t, tame):
    """Mostly an edge value. Tame ones are small, so that they are often equal, and whole, and of either sign."""
    if random.random() < tame:
        number = random.randint(-4, 4)
        return floats.from_float(number / random.choice((1, 1, 2)), t) if t.kind == "float" else number % (1 << t.bits)
    if random.random() < 0.5:
        return random.choice(extremes(t))
    if t.kind == "int" and random.random() < 0.2:
        return (1 << random.randrange(t.bits)) - random.randrange(2)
    return random.choice(edges(t))


def _inputs(program, layout):
    """For each trial, each thread's input buffer. The threads agree on some of the values."""
    random, fields = Random(program.seed), [field for slot in program.inputs for field in _fields(slot, layout)]
    for trial in range(TRIALS):
        buffers, tame = (
            [int.from_bytes(random.randbytes(INPUT_BYTES)) for _ in range(THREADS)],
            (0, 0, 0.4, 0.8)[trial % 4],
        )
        for start, t in fields:
            bits = _draw(random, t, tame)
            for lane, buffer in enumerate(buffers):
                bits = bits if random.random() < 0.2 else _draw(random, t, tame)
                buffers[lane] = buffer & ~((1 << t.bits) - 1 << start) | bits << start
        yield [buffer.to_bytes(INPUT_BYTES, "little") for buffer in buffers]


def _is_close(a, b, t):
    """Within the tolerance, relative or absolute. An infinity counts as the number after the largest."""
    if math.isnan(a) or math.isnan(b) or a == b:  # the last are zeros of different signs
        return False
    largest = floats.to_float(floats.from_float(math.inf, t) - 1, t)
    a, b = (max(-largest, min(x, largest)) for x in (a, b))
    return math.isclose(a, b, rel_tol=_TOLERANCE[t.bits], abs_tol=_TOLERANCE[t.bits])


def _difference(program, layout, before, after):
    """The first scalar of the output that differs. Padding and spare bits may hold anything."""
    old, new = (int.from_bytes(output, "little") for output in (before, after))
    for slot in program.outputs if old != new else ():
        for start, t in _fields(slot, layout):
            a, b = (whole >> start & (1 << t.bits) - 1 for whole in (old, new))
            if a != b and t.kind == "float":
                a, b = floats.to_float(a, t), floats.to_float(b, t)
                if (math.isnan(a) and math.isnan(b)) or (slot.approximate and _is_close(a, b, t)):
                    continue
            elif a == b:
                continue
            return f"the {t} at byte {start // 8} of the output is {b}, and should be {a}"
    return "a store goes past the end of the output" if before[program.size :] != after[program.size :] else ""


def fault(program, old, new):
    """How a program of one compiled module departs from that of another. Empty if it does not."""
    layout = old.host.layout
    inputs = list(_inputs(program, layout))
    pairs = zip(old.trials(program, inputs), new.trials(program, inputs), strict=True)
    for trial, ((old_quad, old_outputs), (new_quad, new_outputs)) in enumerate(pairs):
        if old_quad.faults:
            return f"the generator is at fault: {old_quad.faults[0]}"
        if new_quad.faults:
            return f"trial {trial}: {new_quad.faults[0]}"
        for a, b, before, after in zip(old_quad.threads, new_quad.threads, old_outputs, new_outputs, strict=True):
            if a.barriers != b.barriers:
                return f"trial {trial}, thread {a.lane}: the barriers are {b.barriers}, and should be {a.barriers}"
            if difference := _difference(program, layout, before, after):
                return f"trial {trial}, thread {a.lane}: {difference}"
    return ""


def faults(before, after, programs):
    """For each program, how `after` departs from `before`, or "". Wrong code can crash, so call this in a worker."""
    old, new = Compiled(before, programs), Compiled(after, programs)
    return [fault(program, old, new) for program in programs]
