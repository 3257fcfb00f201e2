"""A typed view of the named metadata that makes an LLVM module a DXIL program.

It describes the metadata as it was when the view was made. Metadata that is malformed raises InputError.
"""

from __future__ import annotations

from dataclasses import dataclass

from lanewise_frontend.dxil.fields import Fields, Tagged, is_null, malformed, named
from lanewise_frontend.dxil.resources import HandleInfo, Resources
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.shader_model import require_known
from lanewise_frontend.ir import Function, Module, Value
from lanewise_frontend.ir.dxil_ops import STAGES

Version = tuple[int, int]

NEWEST_VALIDATOR = (1, 9)
PROFILES = {
    "ps": "pixel", "vs": "vertex", "gs": "geometry", "hs": "hull", "ds": "domain", "cs": "compute", "lib": "library",
    "ms": "mesh", "as": "amplification",
}  # fmt: skip
SYSTEM_VALUES = (
    "", "VertexID", "InstanceID", "Position", "RenderTargetArrayIndex", "ViewportArrayIndex", "ClipDistance",
    "CullDistance", "OutputControlPointID", "DomainLocation", "PrimitiveID", "GSInstanceID", "SampleIndex",
    "IsFrontFace", "Coverage", "InnerCoverage", "Target", "Depth", "DepthLessEqual", "DepthGreaterEqual", "StencilRef",
    "DispatchThreadID", "GroupID", "GroupIndex", "GroupThreadID", "TessFactor", "InsideTessFactor", "ViewID",
    "Barycentrics", "ShadingRate", "CullPrimitive", "StartVertexLocation", "StartInstanceLocation",
)  # fmt: skip
SHARED_SPACE = 3  # the address space of group-shared memory

# Tags of an entry point's properties.
FLAGS_TAG = 0
_GEOMETRY, _DOMAIN, _HULL, THREADS_TAG = 1, 2, 3, 4
_STAGE, _MESH, _AMPLIFICATION, WAVE_SIZE_TAG, WAVE_RANGE_TAG = 8, 9, 10, 11, 23
_STREAM = 0  # a tag of a signature element's properties
_PRIMITIVE_VERTICES = {1: 1, 2: 2, 3: 3, 6: 4, 7: 6} | {7 + points: points for points in range(1, 33)}


@dataclass(frozen=True)
class Element:
    """An element of a signature: `rows` registers of `columns` lanes, which ops name by its `id`.

    `system_value` is one of SYSTEM_VALUES, and "" for a user's semantic. `type` and `interpolation` are DXIL's numbers.
    `start` is its first register and lane, or None if it takes no register.
    """

    id: int
    name: str
    type: int
    system_value: str
    indices: tuple[int, ...]
    interpolation: int
    rows: int
    columns: int
    start: tuple[int, int] | None
    stream: int


@dataclass(frozen=True)
class Entry:
    """An entry point. `function` is None in a hull shader that passes its control points through.

    `patch` is the third signature: patch constants, or a mesh shader's outputs for each primitive. `wave_sizes` is the
    least and the greatest that it accepts, if it names any.
    """

    function: Function | None
    name: str
    stage: str
    inputs: tuple[Element, ...]
    outputs: tuple[Element, ...]
    patch: tuple[Element, ...]
    patch_function: Function | None
    threads: tuple[int, ...]
    wave_sizes: tuple[int, int] | None
    properties: Tagged

    @property
    def input_vertices(self) -> int:
        """The number of vertices in the primitive or patch that a geometry, hull or domain shader reads."""
        if state := self.properties.state(_GEOMETRY, "a geometry shader's state", 5):
            return _PRIMITIVE_VERTICES.get(state.integer(0), 0)
        state = self.properties.state(_HULL, "a hull shader's state", 7) or self.properties.state(_DOMAIN, "a state", 2)
        return state.integer(1) if state else 0

    @property
    def streams(self) -> list[int]:
        """The streams to which a geometry shader may emit."""
        state = self.properties.state(_GEOMETRY, "a geometry shader's state", 5)
        return [number for number in range(4) if state and state.integer(2) >> number & 1]


def _element(row: Fields) -> Element:
    if row.integer(3) >= len(SYSTEM_VALUES):
        raise row.fault(3, "a system value")
    indices = () if is_null(row.values[4]) else row.child(4, "a list of semantic indices").integers()
    return Element(
        id=row.integer(0),
        name=row.string(1),
        type=row.integer(2),
        system_value=SYSTEM_VALUES[row.integer(3)],
        indices=indices,
        interpolation=row.integer(5),
        rows=row.integer(6),
        columns=row.integer(7),
        start=None if row.integer(8) == 0xFFFFFFFF else (row.integer(8), row.integer(9)),
        stream=row.tagged(10).number(_STREAM),
    )


def _signature(row: Fields, position: int) -> tuple[Element, ...]:
    if is_null(row.values[2]):
        return ()
    rows = row.child(2, "an entry point's signatures", 3).children(position, "a signature element", 11)
    elements = tuple(map(_element, rows))
    for number, (each, element) in enumerate(zip(rows, elements, strict=True)):
        if element.id != number:
            raise malformed(f"{each.what} has the id {element.id}, but is number {number} of its signature")
        if not 0 < element.columns <= 4:
            raise each.fault(7, "a number of lanes from 1 to 4")
    return elements


def _function(row: Fields) -> Function | None:
    """The function in the first field."""
    value = row.values[0]
    if isinstance(value, Function) and value.blocks:
        return value
    if not is_null(value):
        raise row.fault(0, "a function that the module defines")
    return None


def _threads(properties: Tagged) -> tuple[int, ...]:
    state = properties.state(_MESH, "a mesh shader's state", 5) or properties.state(_AMPLIFICATION, "a state", 2)
    counts = state.child(0, "a group's size", 3) if state else properties.state(THREADS_TAG, "a group's size", 3)
    return counts.integers() if counts else ()


def _wave_sizes(properties: Tagged) -> tuple[int, int] | None:
    if sizes := properties.state(WAVE_RANGE_TAG, "a range of wave sizes", 2):
        return sizes.integer(0), sizes.integer(1) or sizes.integer(0)
    sizes = properties.state(WAVE_SIZE_TAG, "a wave size", 1)
    return (sizes.integer(0), sizes.integer(0)) if sizes else None


def _entry(row: Fields, stage: str) -> Entry:
    properties, function = row.tagged(4), _function(row)
    if stage == "library":
        if _STAGE not in properties.positions or properties.number(_STAGE) >= len(STAGES):
            raise malformed(f"{row.what} names no stage")
        stage = STAGES[properties.number(_STAGE)]
    if function is None and stage != "hull":
        raise row.fault(0, "a function that the module defines")
    hull = properties.state(_HULL, "a hull shader's state", 7)
    inputs, outputs, patch = (_signature(row, position) for position in range(3))
    patch_function = _function(hull) if hull else None
    threads, wave_sizes = _threads(properties), _wave_sizes(properties)
    name = row.string(1)
    return Entry(function, name, stage, inputs, outputs, patch, patch_function, threads, wave_sizes, properties)


def _version(module: Module, name: str) -> Version:
    """The version in a piece of named metadata, or 1.0 if it is absent."""
    row = named(module, name, 2)
    return (row.integer(0), row.integer(1)) if row else (1, 0)


def stated_model(module: Module) -> tuple[str, Version]:
    """The profile, such as `ps`, and the shader model."""
    row = named(module, "dx.shaderModel", 3)
    if row is None:
        note = "give the whole of what dxc wrote: the metadata at the end describes the shader"
        raise InputError("the module has DXIL's triple, but no !dx.shaderModel", note=note)
    profile, model = row.string(0), (row.integer(1), row.integer(2))
    if profile not in PROFILES:
        raise row.fault(0, f"one of {', '.join(PROFILES)}")
    require_known(model)
    return profile, model


class Program:
    """`stage` is that of the shader model, so `library` for a library, whose entry points have stages of their own.

    `validator` is the version whose rules the program follows. An unvalidated program states 0.0, and follows the
    newest. `root` is the first row of `!dx.entryPoints`, which holds the resources and the shader `flags`.
    """

    def __init__(self, module: Module) -> None:
        self.module = module
        profile, self.model = stated_model(module)
        self.profile, self.stage = f"{profile}_{self.model[0]}_{self.model[1]}", PROFILES[profile]
        self.version = _version(module, "dx.version")
        stated = _version(module, "dx.valver")
        self.validator = NEWEST_VALIDATOR if stated == (0, 0) else stated
        rows = [Fields(node, "an entry point", 5) for node in module.named_metadata.get("dx.entryPoints", [])]
        if not rows or (len(rows) > 1 and not self.is_library):
            raise malformed(f"!dx.entryPoints has {len(rows)} nodes in a {self.profile} shader")
        self.root = rows[0]
        self.flags = self.root.tagged(4).number(FLAGS_TAG)
        self.entries = [_entry(row, self.stage) for row in (rows[1:] if self.is_library else rows)]
        self.resources = Resources(None if is_null(self.root.values[3]) else self.root.child(3, "the resources", 4))
        self._entries = {entry.function: entry for entry in self.entries}
        self._hulls = {entry.patch_function: entry for entry in reversed(self.entries)}

    @property
    def is_library(self) -> bool:
        return self.stage == "library"

    def entry_of(self, function: Function) -> Entry | None:
        """The entry point whose function this is, if any."""
        return self._entries.get(function)

    def owner_of(self, function: Function) -> Entry | None:
        """The entry point whose signatures a function uses. For a patch constant function, that is its hull shader."""
        return self._entries.get(function) or self._hulls.get(function)

    def stage_of(self, function: Function) -> str:
        """The stage in which a function runs, or `library` if shaders of any stage may call it."""
        owner = self.owner_of(function)
        return owner.stage if owner else self.stage

    def handle(self, value: Value) -> HandleInfo | None:
        return self.resources.handle(value)
