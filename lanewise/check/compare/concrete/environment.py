"""What the two runs of a trial share: the inputs, and what BEFORE has shown of foreign memory."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from lanewise.check.compare.concrete.forcing import Forcing
from lanewise.check.compare.concrete.inputs import Inputs
from lanewise.check.compare.concrete.memory import Cell, Image
from lanewise.check.compare.concrete.rounding import UNDEF
from lanewise.check.compare.concrete.texture import Texture
from lanewise.check.compare.execution.machine import BEFORE, Extent, Key, Pointer
from lanewise.check.compare.execution.regions import Region
from lanewise.check.meaning.concrete import Concrete
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.types import FLOAT, I8, I32, Type, integer


@dataclass
class Environment:
    inputs: Inputs
    has_nulls: bool = False  # a pointer from outside may be null
    fresh: bool = False  # variables start as their initializers say
    forcing: Forcing | None = None
    overlays: dict[str, tuple[str, int]] = field(default_factory=dict)  # where a region starts in another, by its key
    images: dict[Key, Image] = field(default_factory=dict)
    extents: dict[str, Extent] = field(default_factory=dict)
    pointers: dict[Key, Pointer] = field(default_factory=dict)  # the arguments of BEFORE
    misaligned: dict[str, tuple[Instr, str]] = field(default_factory=dict)  # by key: BEFORE's untrue claims
    defined: set[tuple[str, int]] = field(default_factory=set)  # the bytes of locals that BEFORE shows to a reader
    words: dict[Key, Type] = field(default_factory=dict)  # the type in which each word of a buffer was drawn
    textures: dict[Key, Texture] = field(default_factory=lambda: defaultdict(Texture))
    is_strict: bool = False  # BEFORE has run, and no rounding in it was open
    spreads_poison: bool = False  # BEFORE has poison where a target without it could not keep it apart

    @property
    def overlapping(self) -> set[str]:
        """The keys of the regions that this trial lets more than one pointer reach."""
        variables = {pointer.region.key for pointer in self.pointers.values() if pointer.region.link}
        shared = {key for key, extent in self.extents.items() if extent.arguments > 1}
        return variables | shared | {key for key, _ in self.overlays.values()}

    def is_null(self, key: Key) -> bool:
        """Is this pointer from outside null?"""
        return self.has_nulls and bool(self.inputs.choice(("null", *key), (0, 0, 0, 0, 0, 1)))

    def image(self, region: Region, epoch: int) -> Image:
        """The contents of a region after so many events, in BEFORE's layout, drawn in the types that are read first.

        A pointer is kept as its address, which both sides can use. Padding that AFTER has no place for is `undef`.
        """
        link, key = region.link, ("memory", region.key or region.label, epoch)
        shape, moved = link.shapes[BEFORE] if link else region.shape if region.variable else None, link and link.moved

        def draw(offset: int, t: Type | None, size: int) -> Cell:
            if shape and (t is None or moved) and (found := shape.locate(offset)):
                offset, t = shape.leaf(found[0])
                size = shape.layout.store_size(t)
            elif moved:
                return Cell(offset, 1, I8, (0, UNDEF))
            elif t is None:
                t, size = (I8, 1) if offset % 4 else ((I32, FLOAT)[self.inputs.choice(("words",), (0, 1))], 4)
            stored, place = integer(8 * size) if t.kind == "ptr" else t, (*key, offset, t.text)
            bits = self.inputs.bits(place, t)
            if t.kind == "ptr" and self.is_null((*key, offset)):
                bits = 0
            return Cell(offset, size, stored, (self.inputs.noted(place, t, Concrete().constant(stored, bits)), False))

        return self.images.setdefault(key, Image(draw))
