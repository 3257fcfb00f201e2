from hypothesis import given, settings
from hypothesis import strategies as st

from lanewise_frontend.ir import Block, Function, Instr, types
from lanewise_frontend.ir.cfg import CFG


def reachable(entry, without):
    seen, pending = {without}, [entry]
    while pending:
        if (block := pending.pop()) not in seen:
            seen.add(block)
            pending += block.successors
    return seen - {without}


@settings(max_examples=300)
@given(st.lists(st.lists(st.integers(1, 6), min_size=1, max_size=3), min_size=7, max_size=7))
def test_a_block_dominates_what_cannot_be_reached_without_it(edges):
    function = Function("f", types.VOID, [])
    function.blocks = blocks = [Block() for _ in edges]
    for block, targets in zip(blocks, edges, strict=True):
        block.instrs.append(Instr("br", types.VOID, [], blocks=[blocks[n] for n in targets]))
    cfg = CFG(function)
    for block in cfg.order:
        assert {b for b in cfg.order if not cfg.dominates(block, b)} == reachable(blocks[0], block)
