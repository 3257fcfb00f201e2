"""Follow a value through the runs of a finished trace: back from the output, or on from the input if it is gone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from lanewise.driver.output import output_statements
from lanewise.explain.alternatives import alternatives
from lanewise.explain.derivation import Fact, Term, is_term
from lanewise.explain.explanation import Application, Explanation
from lanewise.explain.moment import BLEND, Moment, TracedRun, members
from lanewise.explain.names import functions_named, no_such_value, spellings, values_named
from lanewise.explain.record import Trace
from lanewise_egraph.engine.tracing import Firing
from lanewise_egraph.language.nodes import EDGE
from lanewise_frontend.errors import UsageError
from lanewise_frontend.formats.text.printer import local_names
from lanewise_frontend.ir import Function, Instr, Value
from lanewise_frontend.ir.address import is_step

_PASS = "a plain pass over variables, control flow or signatures"
_CAST = "DXIL's pointers are typed, so this cast was added in writing. It computes nothing."


def _defined_by(statement: str) -> str:
    return statement.partition(" = ")[0]


class _Path:
    """A value's way through the runs: the `terms` that were chosen for it, and its own `classes`."""

    def __init__(self) -> None:
        self.terms: dict[TracedRun, list[Term]] = defaultdict(list)
        self.classes: dict[TracedRun, list[int]] = defaultdict(list)


def _replaced(moment: Moment, c: int) -> list[int]:
    """The classes in whose place a new value was chosen. One that the run's input had owes nothing to them."""
    if c in moment.graph.origins:
        return []
    found = (old for old in sorted(moment.choice) if old != c and moment.resolved(old) == c)
    return [old for old in found if all(node.op != "materialize" for node in moment.graph.nodes[old])]


def leads_through(pointer: Value, gep: Instr) -> bool:
    while pointer is not gep and isinstance(pointer, Instr) and is_step(pointer):
        pointer = pointer.operands[0]
    return pointer is gep


def _addresses(run: TracedRun, site: int) -> list[int]:
    """A GEP into a variable is not emitted itself: each access through it gets a whole address of its own."""
    gep = run.dag.sites[site].instr
    accesses = (option.node for option in run.moment.choice.values() if option.node.op in ("load", "store"))
    return sorted({node.operands[-1] for node in accesses if leads_through(run.sources[node.site].operands[-1], gep)})


class Explainer:
    def __init__(self, trace: Trace, file: str) -> None:
        self.trace, self.file, self.source = trace, file, trace.lines
        self.casts: dict[int, Explanation] = {}  # by line of the output
        self.printed: dict[Instr, tuple[Function, int, str]] = {}
        line = made_from = 1
        for text, item in output_statements(trace.module):
            if isinstance(item, Function):
                function, made_from = item, item.line
            elif isinstance(item, Instr):
                self.printed[item], made_from = (function, line, text.strip()), item.line
            elif text.startswith("  %"):
                sources = self._lines([made_from])
                self.casts[line] = Explanation(function.name, text.strip(), line, file, sources, notes=[_CAST])
            line += text.count("\n") + 1
        self.made = {instr: (run, c) for run in trace.runs for instr, c in run.classes.items()}

    def at_line(self, line: int, function: str | None = None) -> list[Explanation]:
        functions = functions_named(self.trace, function)
        spans = ((i, at, at + text.count("\n")) for i, (_, at, text) in self.printed.items())
        found = [self.casts[line]] if line in self.casts else [self._back(i) for i, a, b in spans if a <= line <= b]
        if not found:
            lines = [at for _, at, _ in self.printed.values()]
            note = f"the instructions are between lines {min(lines)} and {max(lines)}" if lines else ""
            raise UsageError(f"line {line} of the output is no instruction", note=note)
        if found[0].function not in functions:
            raise UsageError(f"line {line} of the output is in @{found[0].function}, not in @{min(functions)}")
        return found

    def named(self, name: str, function: str | None = None) -> list[Explanation]:
        """Each value of this name in the output, and then what became of each other one in the input.

        Values are numbered anew on printing, so `%5` of the input is seldom `%5` of the output.
        """
        outputs, functions = self._output_names(), functions_named(self.trace, function)
        casts = (cast for cast in self.casts.values() if cast.function in functions)
        made = [cast for cast in casts if _defined_by(cast.instruction) in spellings(name)]
        made += [self._back(v) for _, v in values_named(outputs, name, functions) if isinstance(v, Instr)]
        explained = {(each.function, next(iter(each.sources), 0)) for each in made}
        for owner, value in values_named(self.trace.inputs, name, functions):
            if isinstance(value, Instr) and (owner.name, value.line) not in explained:
                is_in_output = any(function == owner.name for function, _ in explained)
                made += self._on(owner, value) if not (value.name and is_in_output) else ()
        if not made:
            known = (n for f in outputs if f.name in functions for v, n in outputs[f].items() if isinstance(v, Instr))
            raise no_such_value(self.trace, name, functions, known)
        return made

    def _output_names(self) -> dict[Function, dict[Value, str]]:
        """As they are printed, where the casts take numbers too."""
        names = {function: local_names(function) for function in self.trace.module.definitions}
        for instr, (function, _, text) in self.printed.items():
            if instr in names[function] and not instr.name:
                names[function][instr] = _defined_by(text)
        return names

    def _lines(self, lines: Iterable[int]) -> dict[int, str]:
        return {line: self.source[line - 1].strip() for line in lines if 0 < line <= len(self.source)}

    def _back(self, last: Instr) -> Explanation:
        """Each run made the instruction from some of its own input, which the run before made."""
        function, line, text = self.printed[last]
        if reason := self.trace.unchanged.get(function):
            kept = f"The function is as it came, because {reason}."
            return Explanation(function.name, text, line, self.file, self._lines([last.line]), notes=[kept])
        path, lines, notes, lineage = _Path(), [last.line], [], {last}
        for instr in (pending := [last]):
            if instr not in self.made:
                lines.append(instr.line)
                subject = "It" if instr is last else f"The {instr.op} that it began as"
                notes += [] if instr in self.trace.given else [f"{subject} was written by {_PASS}."]
                continue
            run, c = self.made[instr]
            moment, classes = run.moment, [*_replaced(run.moment, c), c]
            terms = [(each, moment.choice[each].node) for each in classes]
            if terms[-1][1].op == BLEND:
                notes.append(f"In {run.title}, the chooser turned a chain of inserts into the fewest moves.")
                terms[-1:] = [(c, node) for node in moment.graph.nodes[c] if node.op == "insert_at"][:1]
            path.terms[run] += terms
            sites = moment.derivations.history(terms)[1]
            pending += [i for i in dict.fromkeys(run.dag.sites[site].instr for site in sites) if i not in pending]
            if instr in lineage:
                path.classes[run] += classes
                origins = (origin for each in classes for origin in moment.graph.origins.get(each, ()))
                lineage.update(run.dag.sites[site].instr for site, _ in origins)
        made = Explanation(function.name, text, line, self.file, self._lines(lines), notes=list(dict.fromkeys(notes)))
        self._fill(made, path)
        if not made.rules and not made.notes:
            made.notes.append("No rule changed it.")
        if last in self.made and not made.alternatives:
            run, c = self.made[last]
            made.alternatives[f"{run.title}, where it had no rival"] = alternatives(run.moment, c)[:1]
        return made

    def _on(self, function: Function, first: Instr) -> Iterator[Explanation]:
        """What became of an input value, and then each instruction that stands for it."""
        shown, path, ends = self._lines([first.line]), _Path(), list[str]()
        alive = {first: True}  # is it still this value, or another that took its place?
        for run in self.trace.runs:
            for site in (site for each in run.dag.skeletons if each.function in run.placed for site in each.rewritten):
                if (instr := run.dag.sites[site].instr) in alive:
                    alive |= self._through(run, site, alive.pop(instr), path, ends)
        heirs = [instr for instr in self.printed if instr in alive]
        parts = [instr for instr in self.printed if instr.line == first.line]  # such as the arithmetic of an address
        if not heirs and not ends:
            is_before_runs = first in self.trace.removed and not path.classes
            step = f", in the step '{self.trace.removed[first]}'" if is_before_runs else ""
            ends.append(f"It was {'rewritten' if parts else 'removed'} by {_PASS}{step}.")
        if not heirs or first.op == "getelementptr":
            heirs += [part for part in parts if part not in heirs]
        if lines := sorted({self.printed[instr][1] for instr in (*heirs, *parts)}):
            ends.append(f"In the output, see {'lines' if lines[1:] else 'line'} {', '.join(map(str, lines))}.")
        text = shown.get(first.line, self.trace.names[first])
        made = Explanation(function.name, text, 0, self.file, shown, notes=list(dict.fromkeys(ends)))
        self._fill(made, path)
        yield made
        yield from map(self._back, heirs)

    def _through(self, run: TracedRun, site: int, is_own: bool, path: _Path, ends: list[str]) -> dict[Instr, bool]:
        """The instructions that a run made of one. Where it made none, `ends` gets the reason."""
        moment, heirs = run.moment, dict[Instr, bool]()
        classes = sorted(c for c, origins in moment.graph.origins.items() if any(at == site for at, _ in origins))
        classes = classes or _addresses(run, site)
        used = [c for c in classes if c in moment.choice]
        instr = run.dag.sites[site].instr
        if not used and instr in run.dag.leaves:  # it stays as it is, though no term reads it
            return {instr: is_own}
        if not classes:
            ends.append(f"In {run.title} it is no value of its own, but a part of its users' terms.")
        elif not used:
            ends.append(f"Nothing needs {moment.labels.name(classes[0])} after {run.title}.")
        path.classes[run] += classes[:1] if is_own else []
        for c in used:
            chain = [c]
            while moment.choice[chain[-1]].node.op == EDGE:
                chain.append(moment.choice[chain[-1]].node.operands[0])
            path.terms[run] += [(each, moment.choice[each].node) for each in chain[:-1] if is_own]
            op, _, mode, _ = moment.choice[chain[-1]].node
            placed = [instr for instr, each in run.classes.items() if each == chain[-1]][:1]
            kept = [value for value in run.dag.leaves[mode : mode + 1] if op == "leaf" and isinstance(value, Instr)]
            heirs |= dict.fromkeys(placed or kept, is_own and len(chain) == 1)
            ends += [] if placed or kept else [f"It became {moment.labels.name(chain[-1])} in {run.title}."]
        return heirs

    def _fill(self, made: Explanation, path: _Path) -> None:
        """A run's alternatives are left out if they say only that a lane could be taken from its vector again."""
        for run in self.trace.runs:
            made.rules += self._applications(run, path.terms[run]) if path.terms[run] else ()
            for c in dict.fromkeys(path.classes[run]):
                found = alternatives(run.moment, c)
                if any(not each.chosen and (each.node.op != "slice" or not made.alternatives) for each in found):
                    made.alternatives[f"{run.title}, for {run.moment.labels.name(c)}"] = found

    def _applications(self, run: TracedRun, terms: list[Term]) -> Iterator[Application]:
        derivations = run.moment.derivations
        firings = derivations.history(terms)[0]
        wanted = {*terms, *(fact for firing in firings for fact in derivations.premises(firing))}
        applications = (self._application(run, firing, wanted) for firing in firings)
        said = {(each.rule, each.matched, each.made): each for each in applications if each.matched or each.made}
        return iter(said.values())

    def _application(self, run: TracedRun, firing: Firing, wanted: set[Fact]) -> Application:
        moment, rule = run.moment, firing.watched.rule
        matched = moment.derivations.premises(firing)
        made = [fact for fact in moment.derivations.conclusions(firing) if fact in wanted and fact not in matched]
        when = f"{run.title}, {self.trace.times[firing.time]}"
        return Application(rule.name, rule.group, rule.reason, when, _spelled(moment, matched), _spelled(moment, made))


def _spelled(moment: Moment, facts: list[Fact]) -> tuple[str, ...]:
    """The terms among some facts. A constant is spelled where it is used."""
    labels, lines = moment.labels, []
    for c, node in (fact for fact in facts if is_term(fact)):
        if node.op == EDGE:
            lines.append(f"{labels.name(c)} => {labels.name(node.operands[0])}")
        elif node.operands or labels.is_instruction(node):
            lines.append(labels.definition(c, members(moment.graph, c, node)))
    return tuple(lines)
