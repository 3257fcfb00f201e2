"""The resources that a shader binds, and the one that a handle stands for."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from lanewise_frontend import ir
from lanewise_frontend.dxil.fields import Fields, malformed
from lanewise_frontend.formats.pointers import TypedSpecial
from lanewise_frontend.ir import Const, ConstExpr, Instr, Value, Variable
from lanewise_frontend.ir.dxil_ops import DxilOp, dx_op_of
from lanewise_frontend.ir.types import Type

CLASSES = ("srv", "uav", "cbuffer", "sampler")  # in the order of DXIL's numbers
UNBOUNDED = 0xFFFFFFFF
_NOUNS = {"srv": ("an SRV", 9), "uav": ("a UAV", 11), "cbuffer": ("a constant buffer", 8), "sampler": ("a sampler", 8)}
ELEMENT_TYPE_TAG, STRIDE_TAG = 0, 1  # tags of a resource's properties
_REORDER_COHERENT_TAG = 4


class Kind(IntEnum):
    UNKNOWN = 0
    TEXTURE_1D = 1
    TEXTURE_2D = 2
    TEXTURE_2D_MS = 3
    TEXTURE_3D = 4
    TEXTURE_CUBE = 5
    TEXTURE_1D_ARRAY = 6
    TEXTURE_2D_ARRAY = 7
    TEXTURE_2D_MS_ARRAY = 8
    TEXTURE_CUBE_ARRAY = 9
    TYPED_BUFFER = 10
    RAW_BUFFER = 11
    STRUCTURED_BUFFER = 12
    CBUFFER = 13
    SAMPLER = 14
    TBUFFER = 15
    ACCELERATION_STRUCTURE = 16
    FEEDBACK_TEXTURE_2D = 17
    FEEDBACK_TEXTURE_2D_ARRAY = 18

    @property
    def is_typed(self) -> bool:
        """Do its elements have a format? Such an element is stored whole."""
        return Kind.TEXTURE_1D <= self <= Kind.TYPED_BUFFER

    @property
    def is_multisampled(self) -> bool:
        return self in (Kind.TEXTURE_2D_MS, Kind.TEXTURE_2D_MS_ARRAY)

    @property
    def noun(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class Properties:
    """What a row of the metadata and an `annotateHandle` both say of a resource.

    `cls` is one of CLASSES, or "" for a descriptor of a heap that has not been annotated. `element_type` is DXIL's
    number for a typed resource's scalar, and `lanes` says how many an element has. `size` is the stride of a structured
    buffer or the size of a constant buffer, in bytes.
    """

    cls: str
    kind: Kind
    element_type: int = 0
    lanes: int = 0
    size: int = 0
    is_coherent: bool = False
    is_reorder_coherent: bool = False
    is_ordered: bool = False  # a rasterizer-ordered view
    has_counter: bool = False
    compares: bool = False  # a comparison sampler

    @property
    def is_read_only(self) -> bool:
        """Does every read of one place give the same value?"""
        return self.cls in ("srv", "cbuffer", "sampler")


@dataclass(frozen=True, kw_only=True)
class Resource(Properties):
    """A range of `count` registers from `first`. Only in a library does it have a name and a variable."""

    id: int
    name: str
    space: int
    first: int
    count: int
    is_array: bool
    variable: Variable | None

    @property
    def last(self) -> int:
        return UNBOUNDED if self.count == UNBOUNDED else self.first + self.count - 1


@dataclass(frozen=True, kw_only=True)
class HandleInfo(Properties):
    """`creator` is the createHandle call of any sort, and `resource` is None for a descriptor of a heap. In a library
    both may be None, since a handle may come through memory or an argument before it is annotated."""

    resource: Resource | None = None
    creator: Instr | None = None
    is_annotated: bool = False


def base_of(pointer: Value) -> Value:
    """Strip GEPs and casts from a pointer."""
    seen = set()
    while isinstance(pointer, Instr) and pointer.op in ("getelementptr", "bitcast", "addrspacecast"):
        if pointer in seen:  # in a block that nothing reaches, an instruction may use itself
            break
        seen.add(pointer)
        pointer = pointer.operands[0]
    return pointer


def _declared_type(value: Value) -> Type | None:
    """The HLSL type of a resource: what the pointer in its row points to."""
    if isinstance(value, Variable):
        return value.content
    if isinstance(value, ConstExpr):
        return value.source
    return value.pointee if isinstance(value, TypedSpecial) else None


def _lanes(row: Fields) -> int:
    """The number of lanes in a typed resource's element, which is the first field of its struct."""
    t = _declared_type(row.values[1])
    while t and t.kind == "array":
        t = t.parts[0]
    if t is None or t.kind != "struct" or not t.parts:
        raise row.fault(1, "a pointer to a resource's struct")
    return t.parts[0].scalar_count


def _properties(cls: str, row: Fields) -> Properties:
    if cls == "cbuffer":
        return Properties(cls, Kind.CBUFFER, size=row.integer(6))
    if cls == "sampler":
        return Properties(cls, Kind.SAMPLER, compares=row.integer(6) == 1)
    if not 0 < row.integer(6) < len(Kind):
        raise row.fault(6, "a kind of resource")
    kind, tagged = Kind(row.integer(6)), row.tagged(_NOUNS[cls][1] - 1)
    shape = tagged.number(ELEMENT_TYPE_TAG), _lanes(row) if kind.is_typed else 0, tagged.number(STRIDE_TAG)
    if cls == "srv":
        return Properties(cls, kind, *shape)
    return Properties(
        cls,
        kind,
        *shape,
        is_coherent=bool(row.integer(7)),
        has_counter=bool(row.integer(8)),
        is_ordered=bool(row.integer(9)),
        is_reorder_coherent=bool(tagged.number(_REORDER_COHERENT_TAG)),
    )


def _resource(cls: str, row: Fields) -> Resource:
    base, declared = base_of(row.values[1]), _declared_type(row.values[1])
    return Resource(
        **vars(_properties(cls, row)),
        id=row.integer(0),
        name=row.string(2),
        space=row.integer(3),
        first=row.integer(4),
        count=row.integer(5),
        is_array=declared is not None and declared.kind == "array",
        variable=base if isinstance(base, Variable) else None,
    )


def _integers(constant: Value, count: int) -> list[int] | None:
    """The fields of a constant struct of integers."""
    if constant.type.kind != "struct" or constant.type.count != count:
        return None
    members = [ir.member(constant, n) for n in range(count)]
    return [m.bits for m in members if isinstance(m, Const)] if all(isinstance(m, Const) for m in members) else None


def _annotation(constant: Value) -> Properties | None:
    """The two words of an `annotateHandle`: the kind and flags, then a size or the element's type and lanes."""
    words = _integers(constant, 2)
    if words is None or not 0 < words[0] & 0xFF < len(Kind):
        return None
    kind, (flags, detail) = Kind(words[0] & 0xFF), words
    is_uav, is_ordered, is_coherent, is_special = (bool(flags >> bit & 1) for bit in (12, 13, 14, 15))
    if kind is Kind.SAMPLER:
        return Properties("sampler", kind, compares=is_special)
    cls = "cbuffer" if kind is Kind.CBUFFER else "uav" if is_uav else "srv"
    return Properties(
        cls,
        kind,
        element_type=detail & 0xFF if kind.is_typed else 0,
        lanes=detail >> 8 & 0xFF if kind.is_typed else 0,
        size=detail if kind in (Kind.CBUFFER, Kind.STRUCTURED_BUFFER) else 0,
        is_coherent=is_coherent,
        is_reorder_coherent=bool(flags >> 16 & 1),
        is_ordered=is_ordered,
        has_counter=is_special,
    )


def _with_origin(properties: Properties, **origin: Any) -> HandleInfo:
    return HandleInfo(**{name: getattr(properties, name) for name in Properties.__dataclass_fields__} | origin)


class Resources:
    """The four lists of `!dx.resources`."""

    def __init__(self, lists: Fields | None) -> None:
        self.of_class: dict[str, list[Resource]] = {}
        for position, cls in enumerate(CLASSES):
            rows = lists.children(position, *_NOUNS[cls]) if lists else []
            self.of_class[cls] = [_resource(cls, row) for row in rows]
            for number, (row, resource) in enumerate(zip(rows, self.of_class[cls], strict=True)):
                if resource.id != number:
                    raise malformed(f"{row.what} has the id {resource.id}, but is number {number} of its class")
        self.all = [resource for cls in CLASSES for resource in self.of_class[cls]]
        self._by_binding: dict[tuple[int, ...], Resource] = {
            (r.first, r.last, r.space, CLASSES.index(r.cls)): r for r in reversed(self.all)
        }
        self._by_variable: dict[Value, Resource] = {r.variable: r for r in self.all if r.variable}

    def _bound(self, row: DxilOp, call: Instr) -> Resource | None:
        if row.name == "CreateHandleFromBinding":
            binding = _integers(row.argument(call, "binding"), 4)
            return self._by_binding.get(tuple(binding or ()))
        if row.name == "CreateHandleForLib":
            loaded = row.argument(call, "variable")
            if isinstance(loaded, Instr) and loaded.op == "load":
                return self._by_variable.get(base_of(loaded.operands[0]))
            return None
        cls, number = row.argument(call, "class"), row.argument(call, "range")
        if not (isinstance(cls, Const) and isinstance(number, Const) and cls.bits < len(CLASSES)):
            return None
        listed = self.of_class[CLASSES[cls.bits]]
        return listed[number.bits] if number.bits < len(listed) else None

    def _created(self, value: Value) -> HandleInfo | None:
        row = dx_op_of(value) if isinstance(value, Instr) else None
        if not isinstance(value, Instr) or not row or not row.name.startswith("CreateHandle"):
            return None
        if row.name == "CreateHandleFromHeap":
            return HandleInfo("", Kind.UNKNOWN, creator=value)
        resource = self._bound(row, value)
        return _with_origin(resource, resource=resource, creator=value) if resource else None

    def handle(self, value: Value) -> HandleInfo | None:
        """What a handle stands for; None if no call made it from a resource or a heap, or annotated it.

        The outermost annotation holds: DXC annotates a handle again to add or drop `globallycoherent`.
        """
        properties, seen = None, set()
        while isinstance(value, Instr) and (row := dx_op_of(value)) and row.name == "AnnotateHandle":
            properties = properties or _annotation(row.argument(value, "properties"))
            if properties is None or value in seen:
                return None
            seen.add(value)
            value = row.argument(value, "resource")
        created = self._created(value)
        if properties is None:
            return created
        resource, creator = (created.resource, created.creator) if created else (None, None)
        return _with_origin(properties, resource=resource, creator=creator, is_annotated=True)
