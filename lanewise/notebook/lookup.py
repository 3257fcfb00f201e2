"""Find the class of a value in the steps of an exploration, or say what became of the value."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lanewise.explain.explain import leads_through
from lanewise.explain.moment import Moment
from lanewise.explain.names import functions_named, listed, no_such_value, shown, spellings, values_named
from lanewise.explain.record import Trace
from lanewise_egraph.builder.term_builder import is_link
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir import Argument, Function, Instr, Value


class Found(NamedTuple):
    """A class in the e-graph numbered `moment`. If it only stands for the value, the `note` says so."""

    moment: int
    c: int
    note: str = ""


def names_in(moment: Moment, functions: set[str]) -> dict[int, list[str]]:
    """The names of each class of these functions."""
    labels = moment.labels
    found = {}
    for c, names in enumerate(labels.aliases):
        own = [name for name in names if name[0] == "%"]
        if own and (c not in labels.owners or labels.owners[c].name in functions):
            found[c] = own
    return found


def locate(trace: Trace, moments: Sequence[Moment], value: object, function: object, *, richest: bool) -> Found:
    """The first of the e-graphs that has the value, or the `richest` in terms for it."""
    functions, wanted = functions_named(trace, function), spellings(value)
    given = values_named(trace.inputs, value, functions)
    owners = {owner for owner, _ in given}
    found = []
    for number, moment in enumerate(moments):
        classes = [c for c, names in names_in(moment, functions).items() if wanted.intersection(names)]
        owned = [c for c in classes if c in moment.labels.owners]
        owners.update(moment.labels.owners[c] for c in owned)
        found += [Found(number, c) for c in (owned or (classes if given or function is None else []))[:1]]
    if len({owner.name for owner in owners}) > 1:
        message = f"several functions have a value '{shown(value)}'"
        raise UsageError(message, note=f"give `function`: one of {listed(owners)}")
    if found:
        return max(found, key=lambda each: len(moments[each.moment].terms(each.c))) if richest else found[0]
    for owner, instr in given:
        if isinstance(instr, Instr):
            for number in sorted(range(len(moments)), key=lambda number: moments[number].run.number):
                if stand_in := _stand_in(moments[number], owner, instr, shown(value)):
                    return Found(number, *stand_in)
        if isinstance(instr, Instr | Argument):
            raise _absent(trace, moments, owner, instr, shown(value))
    known = (name for moment in moments for names in names_in(moment, functions).values() for name in names)
    raise no_such_value(trace, value, functions, known)


def _stand_in(moment: Moment, function: Function, instr: Instr, name: str) -> tuple[int, str] | None:
    """The class that an instruction of the input went into, if it has none of its own, and a note on that."""
    run, graph = moment.run, moment.graph
    skeletons = sorted(run.dag.skeletons, key=lambda each: each.function.name != function.name)  # or it was inlined
    computed = {site: graph.classes[term] for term, sites in run.dag.origins.items() for site in sites}
    for skeleton in skeletons:
        sites = [site for site in skeleton.sites if run.sources[site].line == instr.line]
        for site in reversed(sites):
            if run.sources[site].type.text == "void":
                continue
            if site in computed:
                became = moment.labels.name(computed[site])
                return computed[site], f"{name} is not in this run. This is {became}, which was made of it."
            own = end = run.dag.sites[site].instr
            for later in range(site + 1, skeleton.sites.stop) if is_link(run.sources[site]) else ():
                if is_link(run.sources[later]) and run.sources[later].operands[0] is end:
                    end = run.dag.sites[later].instr
                    if later in computed:
                        whole = moment.labels.name(computed[later])
                        return computed[later], f"A chain of inserts is one term, so {name} is a part of {whole}."
            for node in run.dag.nodes:
                if node.op in ("load", "store") and leads_through(run.sources[node.site].operands[-1], own):
                    access = f"the {node.op} in line {run.sources[node.site].line}"
                    return graph.classes[node.operands[-1]], f"{name} is a part of this address, that of {access}."
    return None


def _absent(trace: Trace, moments: Sequence[Moment], function: Function, value: Value, name: str) -> UsageError:
    """Why no e-graph has a value of the input."""
    earliest = next((r for r in trace.runs if any(s.function.name == function.name for s in r.dag.skeletons)), None)
    follow = f"explain({name!r}) follows it through the whole run"
    if value in trace.removed and (earliest is None or all(site.instr is not value for site in earliest.dag.sites)):
        message = f"'{name}' is in no e-graph: it was removed by a plain pass, in the step '{trace.removed[value]}'"
        return UsageError(message, note=follow)
    if earliest is None:
        note = "no rules ran on it" if trace.is_finished else "a later run may load it; call `run()`"
        return UsageError(f"'{name}' is in @{function.name}, which no e-graph has loaded", note=note)
    if all(moment.run is not earliest for moment in moments):
        return UsageError(f"'{name}' is not in this run", note=f"ask the exploration, or a step of {earliest.title}")
    if isinstance(value, Instr) and all(site.instr is not value for site in earliest.dag.sites):
        return UsageError(f"'{name}' is in no e-graph: it was removed by a plain pass before {earliest.title}")
    return UsageError(f"'{name}' is in no e-graph, because nothing uses it")
