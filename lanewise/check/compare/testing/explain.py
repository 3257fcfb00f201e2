"""Put a trial that differs into words: its inputs, both results, and the line where AFTER goes wrong."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lanewise.check.compare.concrete.rounding import MARGIN, error_of
from lanewise.check.compare.execution.dxil import outputs
from lanewise.check.compare.execution.events import Event
from lanewise.check.compare.execution.machine import AFTER, BEFORE, Key, Pointer, Undefined, shrunk
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules.pairing import parameter_name
from lanewise.check.compare.testing.refinement import Difference
from lanewise.check.compare.testing.tester import Tester
from lanewise.check.compare.testing.trial import DIFFERS, Trial
from lanewise.check.compare.verdicts import Counterexample
from lanewise.check.meaning.concrete import spelled
from lanewise.check.meaning.domain import Lane
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Function, Instr
from lanewise_frontend.ir.types import Type

_SHOWN = 16  # lanes of a value, and inputs other than arguments


def spell(t: Type, lane: Lane) -> str:
    x, poison = lane
    if poison:
        return "poison" if poison is True else "undef"
    if isinstance(x, Pointer):
        return x.region.label.removeprefix("*") + (f" {x.offset:+} bytes" if x.offset else "")
    return spelled(t, x)


def _listed(types: Sequence[Type], lanes: Lanes, brackets: str = "<>") -> str:
    texts = [spell(t, lane) for t, lane in zip(types[:_SHOWN], lanes, strict=False)]
    texts += ["..."] if len(types) > _SHOWN else []
    return texts[0] if len(texts) == 1 and brackets == "<>" else f"{brackets[0]}{', '.join(texts)}{brackets[1]}"


def place_name(region: Region, offset: int) -> str:
    if region.label == outputs.KEY:
        return outputs.place_name(offset)
    found = region.shape and region.shape.locate(offset)
    if region.shape and found and region.shape.leaf(found[0])[0] == offset:
        return region.label + "".join(f"[{index}]" for index in found[1])
    return f"byte {offset} of {region.label}"


def _event(event: Event) -> str:
    if event.what == "return":
        return f"returns {_listed(event.types, event.lanes)}" if event.lanes else "returns"
    operands = f" {_listed(event.types, event.lanes, '()')}" if event.lanes else ""
    return event.what + operands + (", which does not return" if event.halts else "")


def _results(fault: Difference) -> tuple[str, str, str]:
    """The reason, and what each side does."""
    (first, second), spot, is_crossing = fault
    if is_crossing:
        reason = "two stores change their order, which shows if their UAVs are views of one resource"
        return reason, f"first {_event(first)}", f"first {_event(second)}"
    if spot is None:
        if first.what == second.what and first.threads != second.threads:
            return "an effect is reached by other threads", _event(first), f"{_event(second)}, with other threads"
        if first.what == second.what and (small := shrunk(first, second)):
            return "a callee is given too little memory", _event(first), f"{_event(second)}, with {small}"
        return "the effects are not the same, or not in the same order", _event(first), _event(second)
    x, y = spot.lanes
    if spot.region and spot.is_race:
        place = place_name(spot.region, spot.offset)
        return "AFTER writes memory that another thread may be writing", f"does not write {place}", f"writes {place}"
    bound, note, loose = MARGIN * error_of(x[0]), "", ""
    if bound and bound < abs(x[0] - y[0]) and not x[1]:
        note = f" (within {bound:.2g})"
    if spell(spot.type, x) == spell(spot.type, y):
        loose = " (only approximately: AFTER leaves its rounding or its sign open)"
    if spot.region is None:
        lane = f", in scalar {spot.offset}" if len(first.lanes) > 1 else ""
        what = "the result" if first.what == "return" else f"an operand of the {first.what}"
        return f"{what} is wrong{lane}", _event(first) + note, _event(second) + loose
    place = place_name(spot.region, spot.offset)
    when = "on return" if first.what == "return" else f"at the {first.what}"
    kept = "" if spot.store else " (no store reaches it)"
    before, after = f"{place} = {spell(spot.type, x)}{note}", f"{place} = {spell(spot.type, y)}{kept}{loose}"
    return f"memory is wrong {when}", before, after


class _Trace:
    """Finds the first value of AFTER, on the way to a wrong one, that BEFORE never computes."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.makers: dict[int, tuple[Instr, Lane, list[Lane]]] = {}  # by the identity of the lane, which it keeps alive

    def before(self, instr: Instr, operands: Sequence[Lanes], result: Lanes) -> None:
        self.seen.update(_digits(lane) for lanes in (*operands, result) for lane in lanes)

    def after(self, instr: Instr, operands: Sequence[Lanes], result: Lanes) -> None:
        given = {id(lane) for lanes in operands for lane in lanes}
        for n, lane in enumerate(result):
            if id(lane) not in given:
                sources = [x for lanes in operands for x in (lanes[n : n + 1] if len(lanes) == len(result) else lanes)]
                self.makers.setdefault(id(lane), (instr, lane, sources))

    def blame(self, lane: Lane | None) -> Instr | None:
        found = None
        while lane and id(lane) in self.makers and (lane[1] or _digits(lane) not in self.seen):
            found, _, sources = self.makers.pop(id(lane))
            if lane[1]:
                lane = next((x for x in sources if x[1]), None)
            else:
                made = (x for x in sources if id(x) in self.makers and not isinstance(x[0], Pointer))
                lane = next((x for x in made if _digits(x) not in self.seen), None)
        return found


def _digits(lane: Lane) -> str:
    return f"{lane[0]:.4g}" if isinstance(lane[0], float) else "" if isinstance(lane[0], Pointer) else str(lane[0])


def _inputs(tester: Tester, trial: Trial) -> dict[str, str]:
    m, inputs = tester.bench.before, trial.env.inputs

    def lane(key: Key, t: Type) -> Lane:
        if t.kind == "ptr" and key[:-1] in trial.env.pointers:
            return trial.env.pointers[key[:-1]], False
        return m.drawn(key[:-1], t), inputs.values.get((*key[:2], "poison")) == key[2]

    def arguments(function: Function, tag: str) -> dict[str, str]:
        named = {parameter_name(function, p): scalar_types(p.type) for p in function.parameters}
        return {k: _listed(ts, [lane((tag, k, n, t.text), t) for n, t in enumerate(ts)]) for k, ts in named.items()}

    listed = {name: text for name, text in arguments(tester.pair[BEFORE], "argument").items() if name != text}
    if trial.earlier:
        passed = ", ".join(arguments(trial.earlier, "earlier argument").values())
        listed["an earlier call"] = f"@{trial.earlier.name}({passed})"
    for name, (other, shift) in trial.env.overlays.items():
        if not name.startswith("*"):
            listed[name] = f"{other.removeprefix('*')} {shift:+} bytes"
    others = {}
    for key, t in inputs.used.items():
        if t and t.kind in ("int", "float") and inputs.values[key] and key[0] in ("memory", "call"):
            others[_input_name(m.regions, key)] = spell(t, (m.d.constant(t, inputs.values[key]), False))
    listed |= dict(list(others.items())[:_SHOWN])
    if len(others) > _SHOWN:
        listed["..."] = f"{len(others) - _SHOWN} more"
    if any(key[0] in ("memory", "call") and not inputs.values[key] for key in inputs.used):
        listed["all else that is read"] = "0"
    return listed


def _input_name(regions: dict[str, Region], key: tuple[Any, ...]) -> str:
    if key[0] == "memory":
        _, name, epoch, offset, _ = key
        return _after_effect(place_name(regions.get(name) or Region(name, None), offset), epoch)
    _, name, when, part, *rest = key
    operands = ", ".join(str(x) for x in (rest[0] if len(rest) > 1 else ()) if not isinstance(x, int) or x < 1 << 32)
    return _after_effect(f"{name}({operands})[{part}]" if part else f"{name}({operands})", when)


def _after_effect(name: str, epoch: int) -> str:
    return f"{name} after effect {epoch}" if epoch else name


def explain(tester: Tester, trial: Trial, lines: Sequence[str]) -> tuple[str, Counterexample]:
    """`lines` are those of AFTER."""
    trace, values = _Trace(), tester.shrink(trial)
    with tester.bench.observed(trace.before, trace.after):
        trial = tester.replay(values, trial.bluntly)
    fault = trial.fault
    assert fault and trial.status == DIFFERS
    if isinstance(fault, Undefined):
        instr = (trace.blame(fault.lane) if fault.lane and fault.lane[1] else None) or fault.instr
        where = f"line {fault.instr.line} " if fault.instr and instr is not fault.instr else ""
        texts = "AFTER has undefined behaviour", _event(tester.bench.before.events[-1]), where + fault.reason
    else:
        spot, texts = fault.spot, _results(fault)
        instr = (spot and (trace.blame(spot.lanes[AFTER]) or spot.store)) or fault.events[AFTER].instr
    if unmarked := tester.bench.after.marks.unmarked:
        instr, texts = unmarked, ("a handle loses its non-uniform mark", *texts[1:])
    line = (instr and instr.line) or tester.pair[AFTER].line
    return texts[0], Counterexample(_inputs(tester, trial), texts[1], texts[2], line, lines[line - 1].strip())
