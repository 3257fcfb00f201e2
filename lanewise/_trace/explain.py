"""Follow a value through the runs of a finished trace: back from the output, or on from the input if it is gone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from egraph.engine import EDGE
from egraph.tracing import Firing
from frontend.errors import UsageError
from frontend.ir import Function, Instr
from frontend.printer import local_names, statements
from lanewise._trace.alternatives import alternatives
from lanewise._trace.derivation import Fact, Term, is_term
from lanewise._trace.explanation import Application, Explanation
from lanewise._trace.moment import Moment, members
from lanewise._trace.record import Trace, TracedRun

_PASS = "a plain pass over variables, control flow or signatures"


def spellings(name: str, sigil: str = "%") -> set[str]:
    """The ways in which IR may spell a name that a user gave with or without its sigil and quotes."""
    bare = str(name).removeprefix(sigil)
    return {sigil + bare, f'{sigil}"{bare}"', sigil + bare.strip('"')}


def not_found(what: str, name: str, known: Iterable[str], sigil: str = "%") -> UsageError:
    wanted, names = sigil + str(name).removeprefix(sigil), list(dict.fromkeys(known))
    near = get_close_matches(wanted, names, 3) or names[:5]
    return UsageError(f"there is no {what} '{wanted}'", note=f"try {', '.join(near)}" if near else "")


class Explainer:
    def __init__(self, trace: Trace, source: str, file: str) -> None:
        self.trace, self.file, self.source = trace, file, source.removeprefix("\ufeff").split("\n")
        self.printed: dict[Instr, tuple[Function, int, str]] = {}
        line = 1
        for text, item in statements(trace.module):
            if isinstance(item, Function):
                function = item
            elif isinstance(item, Instr):
                self.printed[item] = function, line, text.strip()
            line += text.count("\n") + 1
        self.made = {instr: (run, c) for run in trace.runs for instr, c in run.classes.items()}

    def at_line(self, line: int) -> list[Explanation]:
        found = [self._back(i) for i, (_, at, text) in self.printed.items() if at <= line <= at + text.count("\n")]
        if not found:
            raise UsageError(f"line {line} of the output is no instruction")
        return found

    def named(self, name: str, function: str | None = None) -> list[Explanation]:
        """Each value of this name in the output. Failing that, what became of each one in the input."""
        outputs, inputs = {f: local_names(f) for f in self.trace.module.definitions}, self.trace.inputs
        if function is not None:
            known, wanted = [f"@{f.name}" for f in (*outputs, *inputs)], spellings(function, "@")
            if wanted.isdisjoint(known):
                raise not_found("function", function, known, "@")
            outputs, inputs = ({f: v for f, v in each.items() if f"@{f.name}" in wanted} for each in (outputs, inputs))
        for side in (outputs, inputs):
            values = [(f, v) for f in side for v, spelled in side[f].items() if spelled in spellings(name)]
            if instrs := [(f, v) for f, v in values if isinstance(v, Instr)]:
                return [each for f, v in instrs for each in ([self._back(v)] if side is outputs else self._on(f, v))]
        if values:
            raise UsageError(f"'%{str(name).removeprefix('%')}' is a parameter or a label, so no rule made it")
        everything = [*outputs.values(), *inputs.values()]
        raise not_found("value", name, (n for names in everything for v, n in names.items() if isinstance(v, Instr)))

    def _lines(self, lines: Iterable[int]) -> dict[int, str]:
        return {line: self.source[line - 1].strip() for line in lines if 0 < line <= len(self.source)}

    def _back(self, last: Instr) -> Explanation:
        function, line, text = self.printed[last]
        terms: dict[TracedRun, dict[Term, None]] = defaultdict(dict)
        own: dict[TracedRun, list[int]] = {}  # the classes of this very value
        lines, notes, lineage = [last.line], [], {last}
        for instr in (pending := [last]):
            if instr not in self.made:
                lines.append(instr.line)
                notes += [] if instr in self.trace.given else [f"{self._subject(instr, last)} was written by {_PASS}."]
                continue
            run, c = self.made[instr]
            moment = run.moment
            found = [(c, moment.choice[c][1])]
            replaced = [old for old in moment.choice if old != c and moment.resolved(old) == c]
            edges = [(old, moment.choice[old][1]) for old in replaced]
            terms[run] |= dict.fromkeys(found + edges)
            is_new = found[0] not in moment.derivations.loaded
            sites = moment.derivations.history(found + edges * is_new)[1]
            pending += [i for i in dict.fromkeys(run.dag.sites[site].instr for site in sites) if i not in pending]
            if instr in lineage:
                own.setdefault(run, [*sorted(replaced), c])
                origins = [origin for each in (c, *replaced * is_new) for origin in moment.graph.origins.get(each, ())]
                lineage.update(run.dag.sites[site].instr for site, _ in origins)
        made = Explanation(function.name, text, line, self.file, self._lines(lines), notes=list(dict.fromkeys(notes)))
        self._fill(made, terms, own)
        if not made.rules and not made.notes:
            made.notes.append("No rule changed it.")
        return made

    def _subject(self, instr: Instr, last: Instr) -> str:
        return "It" if instr is last else f"The {instr.op} that it began as"

    def _on(self, function: Function, first: Instr) -> Iterator[Explanation]:
        """What became of an input value, and then each instruction that stands for it."""
        shown = self._lines([first.line])
        made = Explanation(function.name, shown.get(first.line, self.trace.names[first]), 0, self.file, shown)
        terms: dict[TracedRun, dict[Term, None]] = defaultdict(dict)
        own: dict[TracedRun, list[int]] = {}
        alive, ends = [first], list[str]()
        for run in self.trace.runs:
            sites = {site: each.instr for site, each in enumerate(run.dag.sites) if each.instr in alive}
            if not sites:
                continue
            moment, placed = run.moment, {c: instr for instr, c in reversed(run.classes.items())}
            classes = [c for c, origins in moment.graph.origins.items() if any(site in sites for site, _ in origins)]
            used = [c for c in sorted(classes) if c in moment.choice]
            alive = [instr for instr in alive if instr not in sites.values()]
            own[run] = sorted(classes)[:1] + used[:1]
            ends += [] if used else [f"Nothing needs it after {run.title}."]
            for c in used:
                while (node := moment.choice[c][1])[0] == EDGE:
                    terms[run][c, node], c = None, node[3][0]
                terms[run][c, node] = None
                if c in placed or (node[0] == "leaf" and moment.graph.dag.leaves[node[2]] in self.printed):
                    alive += [placed[c]] if c in placed else [i for i in self.printed if i is run.dag.leaves[node[2]]]
                else:
                    ends.append(f"It became {moment.labels.name(c)} in {run.title}.")
        heirs = [instr for instr in self.printed if instr in alive]
        if not heirs and not ends:
            heirs = [i for i, (f, _, _) in self.printed.items() if i.line == first.line and f.name == function.name]
            ends.append(f"It was {'rewritten' if heirs else 'removed'} by {_PASS}.")
        places = ", ".join(str(self.printed[heir][1]) for heir in heirs)
        made.notes = list(dict.fromkeys(ends)) + [f"In the output, see line{'s' * (len(heirs) > 1)} {places}."] * bool(
            heirs
        )
        self._fill(made, terms, own)
        yield made
        yield from map(self._back, heirs)

    def _fill(
        self, made: Explanation, terms: dict[TracedRun, dict[Term, None]], own: dict[TracedRun, list[int]]
    ) -> None:
        for run in self.trace.runs:
            if run in terms:
                made.rules += self._applications(run, list(terms[run]))
            for c in dict.fromkeys(own.get(run, ())):
                if len(found := alternatives(run.moment, c)) > 1:
                    made.alternatives[f"{run.title}, for {run.moment.labels.name(c)}"] = found
        if not made.alternatives and own:
            run = max(own, key=lambda run: run.number)
            made.alternatives[run.title] = alternatives(run.moment, own[run][-1])

    def _applications(self, run: TracedRun, terms: list[Term]) -> Iterator[Application]:
        derivations = run.moment.derivations
        firings = derivations.history(terms)[0]
        wanted = {*terms, *(fact for firing in firings for fact in derivations.premises(firing))}
        applications = (self._application(run, firing, wanted) for firing in firings)
        return (each for each in applications if each.matched or each.made)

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
        if node[0] == EDGE:
            lines.append(f"{labels.name(c)} => {labels.name(node[3][0])}")
        elif node[3] or labels.is_instruction(node):
            lines.append(labels.definition(c, members(moment.graph, c, node)))
    return tuple(lines)
