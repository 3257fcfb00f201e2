"""Run a function, on numbers or on formulas. A subclass says what memory is, and how a branch is decided.

A value is a list of lanes, as in `meaning`, and a pointer lane holds a `Pointer`. Both sides of a comparison see the
same outside world: whatever comes from it is named by a key that does not depend on the side.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from lanewise.check.compare.execution.events import Event, Place
from lanewise.check.compare.execution.marks import Marks
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.execution.timeline import Timeline
from lanewise.check.compare.modules.attributes import READ, WRITE, CallEffects
from lanewise.check.compare.modules.pairing import Pairing
from lanewise.check.compare.modules.shapes import Shape
from lanewise.check.meaning import Operation, OpResult
from lanewise.check.meaning.domain import Condition, Domain, Lane, Scalar, Unsupported
from lanewise.check.meaning.moves import Lanes
from lanewise_frontend.ir import Function, Instr, Value, Variable
from lanewise_frontend.ir.denormals import IEEE
from lanewise_frontend.ir.storage import GROUP_SHARED
from lanewise_frontend.ir.types import Type

BEFORE, AFTER = 0, 1
UNMODELLED = "is not modelled"

Action = Callable[..., Lanes]
Prepared = tuple[Action, Sequence[Value]]  # with the operands that it takes
Key = tuple[object, ...]  # names an input, in the same way on both sides


class Undefined(Exception):
    """The run has undefined behaviour. `lane` is the value at fault, if one is."""

    def __init__(self, reason: str, instr: Instr | None, lane: Lane | None = None) -> None:
        self.reason, self.instr, self.lane = reason, instr, lane


class Exhausted(Exception):
    """The run is past its budget."""


class Halt(Exception):
    """The run called something that does not return."""


class Pointer(NamedTuple):
    region: Region
    offset: Any


class Index(NamedTuple):
    """One step of a GEP."""

    bits: int
    stride: int


@dataclass
class Extent:
    """What is known of foreign memory: the bytes that exist, and an offset that is a multiple of `align`."""

    low: int = 0
    high: int = 0
    align: int = 1
    aligned: int = 0
    arguments: int = 0

    def include(self, offset: int, size: int, align: int) -> bool:
        """Assume that an access of BEFORE's is valid. False if the alignment contradicts an earlier one."""
        self.low, self.high = min(self.low, offset), max(self.high, offset + size)
        agrees = (offset - self.aligned) % min(align, self.align) == 0
        if agrees and align > self.align:
            self.align, self.aligned = align, offset
        return agrees


class Machine(ABC):
    d: Domain

    def __init__(self, pairing: Pairing, side: int, dx: bool, constant_spaces: Sequence[int]) -> None:
        self.pairing, self.side, self.dx, self.constant_spaces = pairing, side, dx, constant_spaces
        self.module = pairing.modules[side]
        self.layout = self.module.layout
        self.denormals = IEEE  # of the function whose operations are being prepared
        self.null = Region("null", 0, key="null")
        self.symbols: dict[Variable | Function, Region] = {}
        self.regions: dict[str, Region] = {}  # those with a key
        self.timeline = Timeline()
        self.stack: list[Instr] = []
        self.locals: list[Region] = []  # the allocas of the calls in progress
        self.fuel = 0
        self.epoch = 0  # the moment after the last event that may have changed foreign memory
        self.clocks: Counter[object] = Counter()  # the same, for each kind of DXIL effect
        self.is_helper = False  # the thread has been discarded
        self.resources: dict[str, Region] = {}  # what DXIL's handles point at
        self.marks = Marks()

    @property
    def events(self) -> list[Event]:
        return self.timeline.events

    def restart(self, variables: Iterable[Variable], fuel: int, source: Machine | None, seeks: bool = True) -> None:
        """AFTER is given the machine of BEFORE's run. If it `seeks`, its reads look for their place in that run."""
        self.clocks, self.is_helper, self.marks = Counter(), False, Marks(source.marks if source else None)
        self.timeline = Timeline(source.timeline if source else None, self.resembles if seeks else None)
        self.regions, self.stack, self.fuel, self.epoch = {}, [], fuel, 0
        for variable in variables:
            region = self.symbol(variable)
            region.escaped, region.key = False, f"@{region.link.variables[0].name}" if region.link else ""
            if not region.key and self.is_shared_scratch(region):
                region.key = f"@{variable.name}"
            if region.key:
                self.regions[region.key] = region
            self.initialize(region)

    def symbol(self, symbol: Variable | Function) -> Region:
        if symbol not in self.symbols:
            label = f"@{symbol.name}"
            if isinstance(symbol, Function):
                made = Region(label, 0, key=label, function=symbol, constant=True)
            else:
                shape = Shape(symbol.content, self.layout)
                size = shape.size if shape.size or symbol.initializer else 1 << 30
                made = Region(label, size, symbol.align or (self.layout.align(symbol.content) if shape.size else 1))
                made.variable, made.shape, made.link = symbol, shape, self.pairing.links.get(symbol)
                made.constant, made.space = symbol.keyword == "constant", symbol.type.space
            self.symbols[symbol] = made
        return self.symbols[symbol]

    def event(
        self,
        what: str,
        instr: Instr | None,
        values: Sequence[Sequence[Lane]],
        types: list[Type],
        effects: CallEffects,
        shown: Mapping[Region, int] | None = None,
    ) -> None:
        """Record an event, show it the memory that it may read, and replace what it may write.

        `shown` says what it does to regions that its operands and effects do not lead to.
        """
        modes: dict[Region, int] = {r: effects.other for r in self.regions.values() if r.is_visible(effects)}
        modes.update(shown or {})
        for index, value in enumerate(values):
            for region in (x.region for x, _ in value if isinstance(x, Pointer)):
                modes[region] = modes.get(region, 0) | effects.through(index)
                region.escaped |= effects.captures(index) and effects.writes
        pending = [region for region, mode in modes.items() if mode & READ and region.state is not None]
        while pending:
            for region in self.pointees(pending.pop(0)):
                region.escaped = True
                if region not in modes and region.state is not None:
                    modes[region] = effects.other
                    pending.append(region)
        threads = self.threads(instr) if effects.convergent and instr else None
        made = Event(what, instr, [lane for value in values for lane in value], types, threads, not effects.returns)
        self.timeline.add(made, bool((effects.other | effects.hidden) & WRITE))
        self.epoch = self.timeline.now if effects.other & WRITE else self.epoch
        self.expose(region for region, mode in modes.items() if mode & READ)
        for region, mode in modes.items():
            if region.state is None or not mode:
                continue
            if not region.key:
                region.key = f"local {sum(key.startswith('local') for key in self.regions)}"
                self.regions[region.key] = region
            if mode & READ and region.alive:
                made.memory[region.key] = region, self.snapshot(region)
            fixed = region.constant or region.space in self.constant_spaces
            if mode & WRITE and not fixed:
                self.overwrite(region)
        for region in self.regions.values() if effects.other & WRITE else ():
            if region not in modes and region.state is not None and self.is_shared_scratch(region):
                self.overwrite(region)

    def store(self, what: str, instr: Instr, lanes: Sequence[Lane], types: Sequence[Type], place: Place) -> None:
        """Record a store to a UAV, which no other thread may count on seeing before the next event of another kind."""
        self.timeline.add(Event(what, instr, lanes, types, place=place), changes_uavs=True)

    def is_shared_scratch(self, region: Region) -> bool:
        """Other threads write group-shared memory, even if the other side no longer reads it or lacks it."""
        usage, variable = self.pairing.usages[self.side], region.variable
        return region.space == GROUP_SHARED and variable in usage.changed and variable in usage.read

    def finish(self, lanes: Sequence[Lane], types: list[Type], instr: Instr | None) -> None:
        """The last event: the function returns."""
        made = Event("return", instr, lanes, types)
        for key, region in self.regions.items():
            if not region.copied and (region.size is None or (region.link and region.link.observed)):
                made.memory[key] = region, self.snapshot(region)
        self.expose(x.region for x, _ in lanes if isinstance(x, Pointer))
        self.expose(pointee for region, _ in made.memory.values() for pointee in self.pointees(region))
        self.timeline.add(made)

    def expose(self, regions: Iterable[Region]) -> None:
        """Only stores are compared, so a variable that the outside can read must start alike on both sides."""
        unmatched = self.pairing.unmatched[self.side]
        for region in regions if unmatched else ():
            if region.variable in unmatched:
                raise Unsupported(unmatched[region.variable])

    def operation(
        self, name: str, flags: int, result: Type, types: Sequence[Type], shape: Sequence[int]
    ) -> Callable[[Sequence[Sequence[Lane]], Scalar], OpResult]:
        return Operation(self.d, name, flags, result, types, shape, self.denormals)

    @abstractmethod
    def undefined_if(
        self, condition: Condition, reason: str, instr: Instr | None, lane: Lane | None = None
    ) -> None: ...

    @abstractmethod
    def decide(self, condition: Condition) -> bool:
        """Which way a branch goes."""

    def comparing(self, instr: Instr, action: Callable[..., Sequence[Lane]]) -> Callable[..., Sequence[Lane]]:
        """The action of a condition, as this machine runs it."""
        return action

    def case(self, switch: Instr, value: Scalar, way: int) -> int:
        """The way that a switch takes, given the one that its value says."""
        return way

    @abstractmethod
    def fixed(self, a: Scalar) -> int:
        """The concrete value of an integer that must be known, such as a length."""

    @abstractmethod
    def undef(self, t: Type) -> Lane: ...

    @abstractmethod
    def threads(self, instr: Instr) -> Scalar:
        """A value that identifies the set of threads that run this instruction together with this one."""

    @abstractmethod
    def outside(self, key: tuple[Any, ...], t: Type, types: Sequence[Type] = (), lanes: Sequence[Lane] = ()) -> Lane:
        """A value from the outside, which depends on nothing but the key and the lanes."""

    @abstractmethod
    def presence(self, instr: Instr) -> int:
        """That set of threads as a bit mask, so that sets can be tested for inclusion."""

    @abstractmethod
    def fingerprint(self, lane: Lane) -> Hashable:
        """A key that identifies a float up to its sign. None for a value that many ops may give by chance."""

    @abstractmethod
    def resembles(self, t: Type, before: Lane, after: Lane) -> bool:
        """A guess at whether AFTER's number stands for BEFORE's."""

    @abstractmethod
    def word(self, key: tuple[Any, ...], t: Type, types: Sequence[Type], lanes: Sequence[Lane]) -> Lane:
        """As `outside`, for bits that may be read as an integer or as a float."""

    def fetch(
        self, key: tuple[Any, ...], results: Sequence[Type], types: Sequence[Type], lanes: Sequence[Lane]
    ) -> list[Lane]:
        """As `outside`, for the scalars of a texel."""
        return [self.outside((*key, n), t, types, lanes) for n, t in enumerate(results)]

    @abstractmethod
    def below(self, key: tuple[Any, ...], t: Type, limit: int) -> Lane:
        """An integer from the outside that is less than the limit."""

    @abstractmethod
    def private_memory(self, key: str, size: int) -> Region:
        """Foreign memory that no other pointer reaches, of which at least `size` bytes may be touched."""

    @abstractmethod
    def cell_of(self, pointer: Pointer, size: int, offset: int = 0) -> Hashable:
        """Names the cell at an offset from a pointer, if the region is divided into cells of this size."""

    @abstractmethod
    def unmodelled(self, callee: str) -> None:
        """Note a call of an intrinsic whose meaning the other side may spell out."""

    def disregard(self, element: Pointer, offsets: Iterable[int]) -> None:
        """Note bytes of an element that AFTER need not write. To compare them all the same can only spoil a proof."""
        return

    def note_typed(self, element: Pointer, size: int) -> None:
        """Note where a typed element lies. Only a trial needs that, since it may lay one buffer over another."""
        return

    def sized(self, what: str, t: Type) -> None:
        """Note an effect that the other side may have to give another width. That can only spoil a proof."""
        return

    @abstractmethod
    def pointer(self, region: Region, offset: int = 0) -> Pointer: ...

    @abstractmethod
    def offset(self, pointer: Pointer) -> Scalar:
        """As an `i64`."""

    @abstractmethod
    def readable(self, lanes: Sequence[Lane], effects: CallEffects) -> tuple[list[Type], list[Lane]]:
        """Values that summarize the memory that a read-only callee reads, behind these arguments and elsewhere."""

    @abstractmethod
    def address(self, pointer: Pointer, t: Type, exposed: bool) -> Scalar:
        """A pointer as an integer of `POINTER_BITS`. It is `exposed` unless it is only compared."""

    @abstractmethod
    def pointer_at(self, address: Scalar) -> Pointer: ...

    @abstractmethod
    def element(self, handle: Lane, index: Lane, bits: int, size: int, align: int) -> Lane:
        """The pointer to an element of a resource."""

    @abstractmethod
    def advance(self, base: Lane, indices: Sequence[Lane], steps: Sequence[Index], flags: int, bits: int) -> Lane:
        """One lane of a GEP, with offsets of `bits` bits."""

    @abstractmethod
    def access(self, lane: Lane, size: int, align: int, instr: Instr, writes: bool) -> Pointer:
        """Check that so many bytes may be touched."""

    @abstractmethod
    def read(self, pointer: Pointer, offset: int, t: Type, size: int) -> Lane: ...

    @abstractmethod
    def write(self, pointer: Pointer, offset: int, t: Type, size: int, lane: Lane, instr: Instr) -> None: ...

    @abstractmethod
    def copy(self, to: Pointer, source: Pointer, size: int, instr: Instr) -> None: ...

    @abstractmethod
    def initialize(self, region: Region) -> None:
        """Give a variable its contents at entry, or an alloca undefined ones."""

    @abstractmethod
    def overwrite(self, region: Region) -> None:
        """Give a region the arbitrary contents that the latest event leaves in it."""

    @abstractmethod
    def snapshot(self, region: Region) -> Any: ...

    @abstractmethod
    def pointees(self, region: Region) -> Iterable[Region]:
        """The regions whose addresses were stored in this one."""


def same_events(first: Event, second: Event) -> bool:
    """Are two events the same, apart from their values? The type of a handle may differ."""
    types = [[t.text if t.kind != "target" else "" for t in event.types] for event in (first, second)]
    alike = (first.what, first.threads, types[BEFORE]) == (second.what, second.threads, types[AFTER])
    return alike and first.halts >= second.halts and not shrunk(first, second)


def shrunk(first: Event, second: Event) -> str:
    """A local variable that the event sees, and that has no room in AFTER for all its scalars; "" if there is none."""
    for key in sorted(key for key in first.memory if key.startswith("local") and key in second.memory):
        old, new = first.memory[key][0], second.memory[key][0]
        if (new.size or 0) < (old.shape.end if old.shape else old.size or 0):
            return f"{new.label}, which has {new.size} bytes and not {old.size}"
    return ""
