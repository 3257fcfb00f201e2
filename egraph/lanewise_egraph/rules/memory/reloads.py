"""A variable lane of a vector in memory is one load, where a chain of selects would need them all."""

from __future__ import annotations

from lanewise_egraph.language.words import *

RELOADS = Group("reloads", "legalize")


@RELOADS
def load_variable_lane(
    e: Value, p: Value, i: Value, held: i64, pointer: i64, mode: i64, site: i64, given: i64
) -> Rules:
    """If nothing has written since the vector was loaded, load the lane anew. The clamp keeps the address in bounds."""
    index = umin(freeze(resize(i, I32), t=I32), const(lanes(held) - 1, I32), t=I32)
    again = h.load(h.gep(p, index, source=T, t=pointer), site=site)
    extract = eq(e).to(h.extract(h.load(p, mode=mode, t=held), i)), typed(p, pointer), typed(i, given)
    dense = (
        NeedsSplit(held),
        Offset(held, 1, width() / 8),
        same(width() & width() - 1, 0),
        width() >= 16,
        width(given) >= 32,
    )
    yield refine(e, again, *extract, Mark("quiet", e, site), *dense, Supports("pointer-casts"))
