"""Nest the control flow of a function, as Vulkan requires (see `lanewise_frontend.ir.nesting`).

Edges that must meet are led through a new block, which branches on a phi that says where each was going. This is done
for each loop, from the inside out, and then for each branch, from the outside in (Bahmann and others, "Perfect
Reconstructability of Control Flow from Demand Dependence Graphs"). No code is copied, so threads meet at a wave op as
they did.
"""

from __future__ import annotations

from lanewise.passes.builder import Builder
from lanewise.passes.edit import edges, incoming, jump, remove_unreachable_blocks, replace_block, set_edges, splice
from lanewise_frontend.ir import Block, Const, Function, Instr, Special, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.handles import holds_pointer
from lanewise_frontend.ir.nesting import LOOP_TOKEN, Edge, Nesting


def nest_control_flow(function: Function) -> None:
    if any(block.instrs[-1].is_unmodelled for block in function.blocks):  # its edges cannot be led elsewhere
        return
    nesting = Nesting(function)
    if not nesting.cfg.is_reducible or not nesting.first_fault():
        return
    for block in list(function.blocks):
        _make_two_way(function, block)
    remove_unreachable_blocks(function)
    _merge_returns(function)
    nesting = Nesting(function)
    for header in reversed(nesting.cfg.loops):
        if nesting.is_tangled_loop(header):
            _test_in_header(function, header, _funnel(function, nesting, nesting.ending_turns(header)))
            nesting = Nesting(function)
    done = set[Block]()
    while head := next((block for block in nesting.cfg.order if block not in done), None):
        done.add(head)
        if nesting.is_crossed(head):
            _funnel(function, nesting, nesting.leaving_arms(head))
            nesting = Nesting(function)
    function.blocks = nesting.cfg.order
    _restore_dominance(function, nesting.cfg)
    copies = [phi for block in function.blocks for phi in block.phis if len(phi.blocks) == 1]
    splice(function, dict.fromkeys(copies, ()), {phi: phi.operands[0] for phi in copies})


def _make_two_way(function: Function, block: Block) -> None:
    """Turn a switch into a balanced tree of branches, and a branch with one target into a jump."""
    old = block.instrs[-1]
    if len(set(old.blocks)) == 1 and old.operands:
        jump(block, old.blocks[0])
    if (old := block.instrs[-1]).op != "switch":
        return
    value, default = old.operands[0], old.blocks[0]
    cases = {target: list[Value]() for target in old.blocks[1:] if target is not default}
    for case, target in zip(old.operands[1:], old.blocks[1:], strict=True):
        cases.get(target, []).append(case)
    sources: dict[Block, Block] = {}

    def branch(here: Block, targets: list[Block]) -> None:
        code = Builder([here], old)
        if len(targets) == 1:
            code.add("br", types.VOID, blocks=targets)
            sources[targets[0]] = here
            return
        halves, arms = (targets[: len(targets) // 2], targets[len(targets) // 2 :]), [Block("case"), Block("case")]
        found, *tests = [code.add("icmp", types.I1, value, case, detail="eq") for t in halves[0] for case in cases[t]]
        for test in tests:
            found = code.add("or", types.I1, found, test)
        code.add("br", types.VOID, found, blocks=arms)
        function.blocks += arms
        for arm, half in zip(arms, halves, strict=True):
            branch(arm, half)

    block.instrs.pop()
    branch(block, [*cases, default])
    for target, source in sources.items():
        for phi in target.phis:
            set_edges(phi, [*(edge for edge in edges(phi) if edge[1] is not block), (incoming(phi, block), source)])


def _merge_returns(function: Function) -> None:
    ends = [block for block in function.blocks if not block.successors]
    if len(ends) > 1:
        code, results = Builder([last := Block("return")], ends[-1].instrs[-1]), list[Value]()
        if function.result is not types.VOID:
            values = (next(iter(block.instrs[-1].operands), Special(function.result, "undef")) for block in ends)
            results.append(code.add("phi", function.result, *values, blocks=ends))
        code.add("ret", types.VOID, *results)
        for block in ends:
            jump(block, last)
        function.blocks.append(last)


def _funnel(function: Function, nesting: Nesting, leaving: list[Edge]) -> Block:
    """Lead the edges through a block, which is returned. A chain of tests goes on to their targets, earliest first."""
    targets = sorted({target for _, target in leaving}, key=nesting.cfg.index.__getitem__)
    hub, ways = Block("join"), [Block("to.join") for _ in leaving]
    for way, (source, target) in zip(ways, leaving, strict=True):
        Builder([way], source.instrs[-1]).add("br", types.VOID, blocks=[hub])
        source.instrs[-1].blocks = [way if block is target else block for block in source.successors]
    code, passed = Builder([hub], leaving[0][0].instrs[-1]), dict[Value, Value]()
    numbers = [Const(types.I32, targets.index(target)) for _, target in leaving]
    which = code.add("phi", types.I32, *numbers, blocks=ways) if len(targets) > 1 else numbers[0]
    for target in targets:
        for phi in target.phis:
            values = (incoming(phi, source) if t is target else Special(phi.type, "undef") for source, t in leaving)
            passed[phi] = code.add("phi", phi.type, *values, blocks=list(ways))
    for number, target in enumerate(targets):
        here, sources = code.blocks[-1], [source for source, t in leaving if t is target]
        if target is targets[-1]:
            code.add("br", types.VOID, blocks=[target])
        else:
            is_meant = code.add("icmp", types.I1, which, Const(types.I32, number), detail="eq")
            code.add("br", types.VOID, is_meant, blocks=[target, following := Block("join.next")])
            code.blocks.append(following)
        for phi in target.phis:
            set_edges(phi, [*(edge for edge in edges(phi) if edge[1] not in sources), (passed[phi], here)])
        if nesting.cfg.dominates(target, sources[0]):  # the loop's hints go to its new latch
            here.instrs[-1].metadata += sources[0].instrs[-1].metadata.only("llvm.loop")
            for source in sources:
                source.instrs[-1].metadata = source.instrs[-1].metadata.without("llvm.loop")
    function.blocks += [*ways, *code.blocks]
    return hub


def _test_in_header(function: Function, header: Block, hub: Block) -> None:
    """Move the test that leaves a funnelled loop to its header, so that what the loop hands on is a phi there.

    Mesa 22's CPU driver keeps only phis for a thread that has left a loop. It computes any other value again in each
    turn of the other threads, from loads that give zero.
    """
    if len(hub.successors) == 1:
        return
    (is_staying, branch), after, body = hub.instrs[-2:], hub.successors[1], Block("turn")
    which, carried = is_staying.operands[0], {incoming(phi, hub) for phi in header.phis}
    twins = {phi: Instr("phi", phi.type, [], line=phi.line) for phi in hub.phis if phi not in carried}
    # After the loop, the header's own phis are a turn ahead. Their users get copies, which `_restore_dominance` keeps.
    copies = {phi: Instr("phi", phi.type, [phi], blocks=[header], line=phi.line) for phi in header.phis}
    function.replace(dict[Value, Value]([*twins.items(), *copies.items()]))
    sources = [block for block in function.blocks for successor in block.successors if successor is header]
    for phi, twin in twins.items():
        first = Const(phi.type, 0) if phi is which else Special(phi.type, "undef")
        set_edges(twin, [(phi if source is hub else first, source) for source in sources])
    hub.instrs.remove(is_staying)
    jump(hub, header)
    kept = [instr for instr in header.instrs if instr.op == "phi" or instr.callee == LOOP_TOKEN]
    body.instrs = [instr for instr in header.instrs if instr not in kept]
    header.instrs = [*twins.values(), *kept, is_staying]
    Builder([header], branch).add("br", types.VOID, is_staying, blocks=[body, after])
    for phi in (phi for successor in body.successors for phi in successor.phis):
        replace_block(phi, header, body)
    body.instrs[:0] = copies.values()
    function.blocks.append(body)


def _restore_dominance(function: Function, cfg: CFG) -> None:
    """A value from a loop may no longer dominate its uses after it. It goes through a variable, or is made anew."""
    homes: dict[Value, Block] = {instr: block for block in cfg.order for instr in block.instrs}
    variables: dict[Instr, Instr] = {}

    def available(value: Value, block: Block, code: Builder) -> Value:
        if not isinstance(value, Instr) or value not in homes or cfg.dominates(homes[value], block):
            return value
        if holds_pointer(value.type) and value.op not in ("phi", "load", "alloca"):
            again = value.copy()
            again.operands = [available(operand, block, code) for operand in value.operands]
            return code.put(again)
        variable = variables.setdefault(value, Instr("alloca", types.PTR, [], source=value.type, line=value.line))
        return code.add("load", value.type, variable)

    phis = {block: block.phis for block in cfg.order}
    for block in cfg.order:
        block.instrs, rest = list(phis[block]), block.instrs[len(phis[block]) :]
        for instr in rest:
            instr.operands = [available(operand, block, Builder([block], instr)) for operand in instr.operands]
            for phi in (phi for successor in instr.blocks for phi in phis[successor]):
                at = phi.blocks.index(block)
                phi.operands[at] = available(phi.operands[at], block, Builder([block], instr))
            block.instrs.append(instr)
    for value, variable in variables.items():
        home = homes[value]
        after = len(home.phis) if value.op == "phi" else home.instrs.index(value) + 1
        home.instrs.insert(after, Instr("store", types.VOID, [value, variable], line=value.line))
    cfg.entry.instrs[:0] = variables.values()
