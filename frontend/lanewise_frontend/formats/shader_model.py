"""The shader model of a module and of its container: lanewise must know it, and the two must agree."""

from __future__ import annotations

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.container.program import Program
from lanewise_frontend.ir import Const, Function, Module, Value
from lanewise_frontend.ir.dxil_ops import NEWEST_MODEL
from lanewise_frontend.ir.metadata import MDString

OLDEST, NEWEST = (6, 0), NEWEST_MODEL
_OFFLINE_LIBRARY = (6, 15)


def require_known(model: tuple[int, int]) -> None:
    known = f"lanewise reads shader model {OLDEST[0]}.{OLDEST[1]} to {NEWEST[0]}.{NEWEST[1]}"
    if model == _OFFLINE_LIBRARY:
        raise InputError("this is a lib_6_x library, which is only for linking", note=f"link it first: {known}")
    if not OLDEST <= model <= NEWEST:
        raise InputError(f"shader model {model[0]}.{model[1]} is not supported", note=known)


def _fields(module: Module, name: str) -> list[Value]:
    nodes = module.named_metadata.get(name, [])
    return nodes[0].operands if len(nodes) == 1 else []


def require_code(module: Module) -> None:
    """Refuse DXC's reflection data, whose entry points have no bodies. A library of only subobjects is fine."""
    entries = [node.operands[0] for node in module.named_metadata.get("dx.entryPoints", []) if node.operands]
    if not module.definitions and any(isinstance(entry, Function) for entry in entries):
        note = "give lanewise the shader itself, which dxc writes with -Fo"
        raise InputError("this is only reflection data: its entry point has no code", note=note)


def check_module(module: Module, program: Program | None) -> None:
    """`program` is the header that the module's bitcode had, if any."""
    match _fields(module, "dx.shaderModel"):
        case [MDString(text=stage), Const(bits=major), Const(bits=minor)]:
            require_known((major, minor))
            profile = f"{stage[:20]}_{major}_{minor}"
        case _ if program or "dx.shaderModel" in module.named_metadata:
            raise InputError("the module is damaged: it has no !dx.shaderModel of a stage and two numbers")
        case _:
            return
    if program and program.profile != profile:
        raise InputError(f"the DXIL part is damaged: its header says {program.profile}, but its module says {profile}")
    match _fields(module, "dx.version"):
        case [Const(bits=major), Const(bits=minor)] if program and program.dxil_version != (major, minor):
            stated = ".".join(map(str, program.dxil_version))
            message = f"the DXIL part is damaged: its header says DXIL {stated}, but its module says {major}.{minor}"
            raise InputError(message)
