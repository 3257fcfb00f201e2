"""Call the functions of a module in LLVM's JIT, as an oracle that shares nothing with the checkers."""

import ctypes
import ctypes.util
import re
import weakref
from functools import cache

from llvmlite import binding

from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import VOID

FLUSH_INPUTS, FLUSH_OUTPUTS = 0x40, 0x8000  # the DAZ and FTZ bits of x86's MXCSR
_DEFAULT_MODE = 0x1F80
_SLOT = 1024  # bytes for each argument
_INTRINSICS = {
    6: "fabs", 17: "atan", 21: "exp2", 23: "log2", 24: "sqrt", 26: "roundeven", 27: "floor", 28: "ceil", 29: "trunc",
    35: "maxnum", 36: "minnum", 37: "smax", 38: "smin", 39: "umax", 40: "umin",
}  # fmt: skip


@cache
def _target():
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    for library in ("m", "gcc_s"):  # for the math functions and `half`
        if path := ctypes.util.find_library(library):
            binding.load_library_permanently(path)
    return binding.Target.from_default_triple()


def _for_host(text):
    text = re.sub(r"(?m)^target .*", "", text)
    return re.sub(
        r"@dx\.op\.(?:unary|binary)\.(\w+)\(i32 (\d+), ", lambda m: f"@llvm.{_INTRINSICS[int(m[2])]}.{m[1]}(", text
    )


def _wrapper(function, mode):
    """It reads the arguments from memory, and runs the function in the given mode of the processor."""
    lines, arguments = [], []
    for n, parameter in enumerate(function.parameters):
        lines.append(f"%p{n} = getelementptr i8, ptr %in, i32 {n * _SLOT}")
        lines.append(f"%a{n} = load {parameter.type}, ptr %p{n}, align 1")
        arguments.append(f"{parameter.type} %a{n}")
    call = [f"call {function.result} @{function.name}({', '.join(arguments)})"]
    if function.result is not VOID:
        call = [f"%r = {call[0]}", f"store {function.result} %r, ptr %out, align 1"]
    if mode:
        switch = "store i32 {}, ptr %mode\ncall void @llvm.x86.sse.ldmxcsr(ptr %mode)"
        call = ["%mode = alloca i32", switch.format(_DEFAULT_MODE | mode), *call, switch.format(_DEFAULT_MODE)]
    return "\n".join([f"define void @run.{function.name}(ptr %in, ptr %out) {{", *lines, *call, "ret void", "}"])


def _bits(t):
    return t.scalar.bits or 64


def _close(engine, context):
    """The engine's module lives in the context. In a cycle, the garbage collector might free them in either order."""
    engine.close()
    context.close()


class Jit:
    """`jit.call("f", 1.5, [1, 2])`. A vector is a list, and a pointer is an address."""

    def __init__(self, text, mode=0):
        self.functions = {function.name: function for function in read(text, verify=False).definitions}
        whole = "\n".join([_for_host(text), *(_wrapper(function, mode) for function in self.functions.values())])
        self.context = binding.create_context()
        module = binding.parse_assembly(whole, self.context)
        self.engine = binding.create_mcjit_compiler(module, _target().create_target_machine(opt=0))
        self.engine.finalize_object()
        weakref.finalize(self, _close, self.engine, self.context)

    def call(self, name, *arguments):
        function, given = self.functions[name], 0
        for n, (parameter, argument) in enumerate(zip(function.parameters, arguments, strict=True)):
            t = parameter.type.scalar
            for lane, x in enumerate(argument if parameter.type.lanes else [argument]):
                bits = floats.from_float(float(x), t) if t.kind == "float" else x % (1 << _bits(t))
                given |= bits << 8 * n * _SLOT + lane * _bits(t)
        out = ctypes.create_string_buffer(_SLOT)
        run = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_void_p)(self.engine.get_function_address(f"run.{name}"))
        run(given.to_bytes(_SLOT * len(arguments), "little"), out)
        if function.result is VOID:
            return None
        t, whole = function.result.scalar, int.from_bytes(out.raw, "little")
        lanes = [(whole >> n * _bits(t)) % (1 << _bits(t)) for n in range(function.result.lanes or 1)]
        lanes = [floats.to_float(bits, t) for bits in lanes] if t.kind == "float" else lanes
        return lanes if function.result.lanes else lanes[0]
