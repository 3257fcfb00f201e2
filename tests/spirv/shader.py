"""A short way to write a Vulkan compute shader in LLVM IR."""

import re
import struct

TRIPLE = "spirv1.6-unknown-vulkan1.3-compute"
LAYOUT = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
CELL = "ptr addrspace(11)"
ODD = "%odd = trunc i32 %id to i1"
BIND = "@llvm.spv.resource.handlefrombinding"


def handle(element):
    return f'target("spirv.VulkanBuffer", [0 x {element}], 12, 1)'


def shader(body, before="", after="", threads=4, **buffers):
    """`A="float"` binds a structured buffer `%A`, in the order of the arguments. In the text, `A[%i]` is a pointer to
    an element, `A[%h, %i]` one through another handle, and `{A}` the handle's type. `; ` ends a line, `%id` is the
    thread, and the function returns at the end."""
    bindings = [
        f"%{name} = call {handle(element)} {BIND}(i32 0, i32 {n}, i32 1, i32 0, ptr @{name})"
        for n, (name, element) in enumerate(buffers.items())
    ]
    names = [f'@{name} = private constant [{len(name) + 1} x i8] c"{name}\\00"' for name in buffers]
    lines = [
        f'target datalayout = "{LAYOUT}"; target triple = "{TRIPLE}"',
        before,
        *names,
        f'define void @main() convergent "hlsl.numthreads"="{threads},1,1" "hlsl.shader"="compute" {{; entry:',
        *bindings,
        "%id = call i32 @llvm.spv.flattened.thread.id.in.group()",
        body,
        "ret void; }",
        after,
    ]
    text = "\n".join(lines).replace("; ", "\n")
    for name, element in buffers.items():
        pointer = f"call ptr addrspace(11) @llvm.spv.resource.getpointer({handle(element)} "
        text = re.sub(rf"\b{name}\[(%\w+), (%?\w+)\]", rf"{pointer}\1, i32 \2)", text)
        text = re.sub(rf"\b{name}\[(%?\w+)\]", rf"{pointer}%{name}, i32 \1)", text)
        text = text.replace(f"{{{name}}}", handle(element))
    return text + "\n"


def library(text):
    return f'target triple = "{TRIPLE.replace("compute", "library")}"\n' + text.replace("; ", "\n")


def words(*values):
    return struct.pack(f"<{len(values)}I", *values)


def result(name):
    """The lines that store a value to the thread's element of `A`."""
    return f"%out = A[%id]; store i32 {name}, {CELL} %out"


def with_image(body, lane, size, form):
    """`A` is a buffer of words. `T[%i]` points to an element of a typed buffer, and `{T}` is its handle's type.

    The element takes `size` bytes, and `form` is the number of its format in SPIR-V.
    """
    t = f'target("spirv.Image", {lane}, 5, 2, 0, 0, 2, {form})'
    pointer = f"call dereferenceable({size}) {CELL} @llvm.spv.resource.getpointer({t} %T, i32 "
    body = re.sub(r"\bT\[(%?\w+)\]", rf"{pointer}\1)", body).replace("{T}", t)
    start = f"%T = call {t} {BIND}(i32 0, i32 1, i32 1, i32 0, ptr @T)"
    return shader(f"{start}; {body}", '@T = private constant [2 x i8] c"T\\00"', A="i32")
