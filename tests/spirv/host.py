"""The values that a shader's IR defines: LLVM's own JIT runs it on this CPU, with no part of lanewise involved.

The `llvm.spv` intrinsics get bodies here. Each invocation of the workgroup is a thread, so barriers are real.
"""

import ctypes
import ctypes.util
import re
import threading
from functools import cache

from llvmlite import binding

_STATE = threading.local()
_CALLBACKS = {
    "host.invocation": ctypes.CFUNCTYPE(ctypes.c_int)(lambda: _STATE.invocation),
    "host.barrier": ctypes.CFUNCTYPE(ctypes.c_int)(lambda: _STATE.barrier.wait()),
}
_HANDLE = re.compile(r'target\("spirv.VulkanBuffer", (?:\[0 x (.*?)\]|[^,]*), \d+, \d+\)')
_DECLARATION = re.compile(r"^declare (.*?) @llvm\.spv\.([\w.]+)\((.*)\).*$", re.MULTILINE)
_ON_AXIS = "%x = icmp eq i32 %0, 0; %t = call i32 @host.invocation(); %r = select i1 %x, i32 %t, i32 0"
_SPREAD = "%first = insertelement T poison, S %s, i32 0; %v = shufflevector T %first, T poison, MASK ZERO"
_HIGHEST = "%n = call T @llvm.ctlz(T %x, i1 false); %p = sub T splat (S TOP), %n; %r = RESIZE T %p to R"


def _dot(a, b):
    return f"%x = fmul T {a}, {b}; %s = call S @llvm.vector.reduce.fadd.M(S 0.0, T %x)"


def _packed_dot(extend):
    lanes = (f"%b{n} = bitcast i32 %{n} to <4 x i8>; %w{n} = {extend} <4 x i8> %b{n} to <4 x i32>" for n in (1, 2))
    total = "%x = mul <4 x i32> %w1, %w2; %s = call i32 @llvm.vector.reduce.add(<4 x i32> %x); %r = add i32 %0, %s"
    return "; ".join([*lanes, total])


# T is the type of the first operand, R of the result, S the lane of T, B its mask, and M its suffix in a name.
_BODIES = {
    "thread.id": _ON_AXIS,
    "group.id": "%r = add i32 0, 0",
    "flattened.thread.id.in.group": "%r = call i32 @host.invocation()",
    "group.memory.barrier.with.group.sync": "call i32 @host.barrier()",
    "resource.handlefrombinding": "%p = getelementptr ptr, ptr @host.buffers, i32 %1; %r = load ptr, ptr %p",
    "resource.counterhandlefromimplicitbinding": "%r = inttoptr i32 0 to ptr",
    "resource.getpointer": "%p = getelementptr E, ptr %0, i32 %1; %r = addrspacecast ptr %p to R",
    "saturate": "%x = call T @llvm.maxnum.M(T %0, T ZERO); %r = call T @llvm.minnum.M(T %x, T ONE)",
    "nclamp": "%x = call T @llvm.maxnum.M(T %0, T %1); %r = call T @llvm.minnum.M(T %x, T %2)",
    "sclamp": "%x = call T @llvm.smax.M(T %0, T %1); %r = call T @llvm.smin.M(T %x, T %2)",
    "uclamp": "%x = call T @llvm.umax.M(T %0, T %1); %r = call T @llvm.umin.M(T %x, T %2)",
    "lerp": "%d = fsub T %1, %0; %x = fmul T %d, %2; %r = fadd T %0, %x",
    "rsqrt": "%x = call T @llvm.sqrt.M(T %0); %r = fdiv T ONE, %x",
    "frac": "%x = call T @llvm.floor.M(T %0); %r = fsub T %0, %x",
    "step": "%x = fcmp olt T %1, %0; %r = select B %x, T ZERO, T ONE",
    "isnan": "%r = fcmp uno T %0, %0",
    "fdot": "%x = fmul T %0, %1; %r = call S @llvm.vector.reduce.fadd.M(S 0.0, T %x)",
    "sdot": "%x = mul T %0, %1; %r = call S @llvm.vector.reduce.add.M(T %x)",
    "udot": "%x = mul T %0, %1; %r = call S @llvm.vector.reduce.add.M(T %x)",
    "length": "%x = fmul T %0, %0; %s = call S @llvm.vector.reduce.fadd.M(S 0.0, T %x); %r = call S @llvm.sqrt(S %s)",
    "distance": f"%d = fsub T %0, %1; {_dot('%d', '%d')}; %r = call S @llvm.sqrt(S %s)",
    "normalize": f"{_dot('%0', '%0')}; {_SPREAD}; %n = call T @llvm.sqrt(T %v); %r = fdiv T %0, %n",
    "reflect": f"{_dot('%0', '%1')}; {_SPREAD}; %n = fmul T %v, %1; %m = fadd T %n, %n; %r = fsub T %0, %m",
    "smoothstep": "%a = fsub T %2, %0; %b = fsub T %1, %0; %c = fdiv T %a, %b; %d = call T @llvm.maxnum(T %c, T ZERO)"
    "; %t = call T @llvm.minnum(T %d, T ONE); %u = fadd T %t, %t; %v = fsub T splat (S 3.0), %u; %w = fmul T %t, %t"
    "; %r = fmul T %w, %v",
    "degrees": "%r = fmul T %0, splat (S 57.28125)",  # as near as a half gets
    "radians": "%r = fdiv T %0, splat (S 57.28125)",
    "isinf": "%r = call B @llvm.is.fpclass(T %0, i32 516)",
    "sign": "%a = ABOVE T %0, ZERO; %b = ABOVE T ZERO, %0; %x = zext B %a to R; %y = zext B %b to R; %r = sub R %x, %y",
    "any": "%x = DIFFERS T %0, ZERO; %r = call i1 @llvm.vector.reduce.or(B %x)",
    "all": "%x = DIFFERS T %0, ZERO; %r = call i1 @llvm.vector.reduce.and(B %x)",
    "firstbitlow": "%z = icmp eq T %0, ZERO; %n = call T @llvm.cttz(T %0, i1 false)"
    "; %p = select B %z, T splat (S -1), T %n; %r = RESIZE T %p to R",
    "firstbituhigh": f"%x = or T %0, ZERO; {_HIGHEST}",
    "firstbitshigh": f"%s = ashr T %0, splat (S TOP); %x = xor T %0, %s; {_HIGHEST}",
    "dot4add.i8packed": _packed_dot("sext"),
    "dot4add.u8packed": _packed_dot("zext"),
}


def _define(declaration):
    result, name, parameters = declaration.groups()
    element = _HANDLE.search(parameters)
    parameters = [p.strip() for p in _HANDLE.sub("ptr", parameters).split(",") if p]
    first = parameters[0] if parameters else ""
    lane = first.split(" x ")[-1].rstrip(">")
    is_int = lane[1:].isdecimal()
    words = {
        "ABOVE": "icmp sgt" if is_int else "fcmp ogt",
        "DIFFERS": "icmp ne" if is_int else "fcmp une",
        "RESIZE": {"i32": "bitcast", "i64": "trunc"}.get(lane, "sext"),
        "TOP": is_int and str(int(lane[1:]) - 1),
        "MASK": first.replace(lane, "i32"),
        "T": first,
        "R": result,
        "S": lane,
        "B": first.replace(lane, "i1"),
        "M": name.split(".")[-1],
        "E": element and element[1],
        "ZERO": "zeroinitializer",
        "ONE": "1.0" if lane == first else f"splat ({lane} 1.0)",
    }
    body = _BODIES[max((stem for stem in _BODIES if name.startswith(stem)), key=len)]
    body = re.sub(r"\b[A-Z]+\b", lambda word: words[word[0]], body).replace("; ", "\n")
    ending = "ret void" if result == "void" else f"ret {result} %r"
    return f"define internal {result} @spv.{name}({', '.join(parameters)}) {{\nentry:\n{body}\n{ending}\n}}"


def _for_host(ir):
    ir = _HANDLE.sub("ptr", _DECLARATION.sub(_define, ir)).replace("@llvm.spv.", "@spv.")
    ir = re.sub(r"^target .*|.*@llvm.experimental.convergence.*", "", ir, flags=re.MULTILINE)
    ir = re.sub(r'\[ "convergencectrl".*?\]|\bspir_(func|kernel)\b|\bhidden (?=[a-z_ ]*addrspace)', "", ir)
    ir = re.sub(r"external (.*addrspace\(12\) global [^,]*)", r"\1 zeroinitializer", ir)
    return (
        ir + "@host.buffers = global [8 x ptr] zeroinitializer\n" + "".join(f"declare i32 @{n}()\n" for n in _CALLBACKS)
    )


@cache
def _start():
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    for library in filter(None, map(ctypes.util.find_library, ("m", "gcc_s"))):
        binding.load_library_permanently(library)
    for name, callback in _CALLBACKS.items():
        binding.add_symbol(name, ctypes.cast(callback, ctypes.c_void_p).value)


def run(ir, buffers, invocations=1, constants=None):
    """Run `main` and return the buffers. They are its bindings, or the arguments of a kernel.

    `constants` holds the bytes of each constant-buffer member, by name.
    """
    _start()
    machine = binding.Target.from_default_triple().create_target_machine(opt=1)
    module = binding.parse_assembly(_for_host(ir), binding.create_context())
    module.verify()
    memory = [ctypes.create_string_buffer(len(data) + 256) for data in buffers]
    addresses = [-ctypes.addressof(m) % 256 + ctypes.addressof(m) for m in memory]
    for address, data in zip(addresses, buffers, strict=True):
        ctypes.memmove(address, data, len(data))
    with binding.create_mcjit_compiler(module, machine) as engine:
        engine.finalize_object()
        for name, data in {**(constants or {}), "host.buffers": bytes((ctypes.c_void_p * 8)(*addresses))}.items():
            ctypes.memmove(engine.get_global_value_address(name), data, len(data))
        main = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(buffers))(engine.get_function_address("main"))
        barrier = threading.Barrier(invocations)

        def invoke(invocation):
            _STATE.invocation, _STATE.barrier = invocation, barrier
            main(*addresses)

        threads = [threading.Thread(target=invoke, args=(n,)) for n in range(invocations)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    return [ctypes.string_at(address, len(data)) for address, data in zip(addresses, buffers, strict=True)]
