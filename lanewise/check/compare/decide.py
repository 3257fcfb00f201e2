"""Reach a verdict on each function of a module: test a little, try to prove, and else test on."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from lanewise.check.compare import variables
from lanewise.check.compare.concrete.inputs import Inputs
from lanewise.check.compare.execution.machine import AFTER, BEFORE
from lanewise.check.compare.modules.pairing import Pair, Pairing, is_discardable, signature
from lanewise.check.compare.proof import Prover
from lanewise.check.compare.static import guards
from lanewise.check.compare.static.interface import breach, changes
from lanewise.check.compare.static.promises import PromiseChecker
from lanewise.check.compare.testing.coverage import cover
from lanewise.check.compare.testing.explain import explain
from lanewise.check.compare.testing.long_loops import run_long_loops
from lanewise.check.compare.testing.overlap import Overlaps
from lanewise.check.compare.testing.tester import Findings, Tester
from lanewise.check.compare.testing.trial import Bench
from lanewise.check.compare.verdicts import DIFFERS, MODULE, PROVED, TESTED, UNKNOWN, Verdict
from lanewise.check.meaning.domain import Unsupported
from lanewise_frontend.errors import Diagnostic, InputError
from lanewise_frontend.ir import Function, Instr
from lanewise_frontend.targets import Target

_GLANCE = 0.04  # the share of the trials that comes before the proof


class Decider:
    def __init__(
        self, pairing: Pairing, target: Target, lines: Sequence[str], effort: float, seed: int, prove: bool
    ) -> None:
        self.pairing, self.target, self.lines = pairing, target, lines
        self.effort, self.seed, self.prove = effort, seed, prove
        self.module, self.usage = pairing.modules[BEFORE], pairing.usages[BEFORE]
        self.entries = [f for f in self.module.definitions if self._is_entry(f)]
        pairs = [(f, g) for f in self.entries if (g := pairing.partner(f)) and signature(f) == signature(g)]
        self.bench = Bench(pairing, target, pairs)
        self.promises = PromiseChecker(pairing)
        self.findings: dict[Function, Findings] = {}

    def _is_entry(self, function: Function) -> bool:
        """Can it be called from outside? If not, it is judged through its callers: it need be right only for them."""
        is_open = not is_discardable(function) or function in self.usage.taken
        return is_open or function not in self.usage.called

    def verdicts(self, names: Collection[str]) -> list[Verdict]:
        """The verdicts on the named functions, or with no names, on all functions and variables."""
        wanted = [f for f in self.module.definitions if f.name in names or not names]
        reached = {f: set(self.usage.reach(f)) for f in self.entries}
        inner = set(wanted) - reached.keys()
        needed = {*wanted, *(f for f in self.entries if reached[f] & inner)}
        direct = {f: verdict for f in self.entries if f in needed and (verdict := self._entry(f))}
        found = [] if names else list(variables.verdicts(self.pairing, self.bench.before, self.lines))
        for function in wanted:
            if function in direct:
                found.append(self._reviewed(function, direct[function], bool(names)))
            elif partner := self.pairing.partner(function):
                callers = {f: verdict for f, verdict in direct.items() if function in reached[f]}
                found.append(self._reviewed(function, self._through((function, partner), callers), bool(names)))
            elif names:
                found.append(Verdict(function.name, UNKNOWN, reason="AFTER does not define it; compare its callers"))
        if found or names:
            return found
        reason = "BEFORE does not define it, and no other function was compared"
        found = [Verdict(f.name, UNKNOWN, reason=reason) for f in self.pairing.modules[AFTER].definitions]
        is_exported = (
            v.initializer and not is_discardable(v) and not v.name.startswith("llvm.") for v in self.module.variables
        )
        if found or any(is_exported) or "dx.entryPoints" in self.module.named_metadata:
            return found
        return [Verdict(MODULE, UNKNOWN, reason="there is nothing to compare: no function, and no exported variable")]

    def _reviewed(self, function: Function, verdict: Verdict, with_callees: bool) -> Verdict:
        """Weaken a verdict by what no run shows: a changed interface, or a promise that AFTER adds."""
        if verdict.status == DIFFERS:
            return verdict
        if reason := breach(self.pairing, function):
            return Verdict(function.name, DIFFERS, verdict.trials, reason)
        partner = self.pairing.partner(function)
        if partner and guards.is_folded((self.usage, function), (self.pairing.usages[AFTER], partner)):
            reason = "AFTER folds a `dx.break` guard, so a wave op may leave its loop"
            return Verdict(function.name, DIFFERS, verdict.trials, reason)
        if partner and verdict.ok and (replaceable := self._inlined_replaceable(function, partner)):
            reason = f"AFTER no longer calls @{replaceable.name}, whose definition a linker may replace"
            return Verdict(function.name, UNKNOWN, verdict.trials, reason)
        for old in (self.usage.reach(function) if with_callees else [function]) if verdict.ok else []:
            new = self.pairing.partner(old) if isinstance(old, Function) else None
            if isinstance(old, Function) and new and (reason := self.promises.added(old, new)):
                reason = reason if old is function else f"in @{old.name}, {reason}"
                return Verdict(function.name, UNKNOWN, verdict.trials, reason)
        return verdict

    def _inlined_replaceable(self, old: Function, new: Function) -> Function | None:
        kept = {symbol.name for symbol in self.pairing.usages[AFTER].reach(new)}
        return next((f for f in self.usage.bodies(old) if f.is_replaceable and f.name not in kept), None)

    def warnings(self, names: Collection[str]) -> list[Diagnostic]:
        claims: dict[Instr, str] = {}
        for findings in self.findings.values():
            claims = findings.misaligned | claims
        found = [Diagnostic(f"this touches {text}", i.line, severity="warning") for i, text in claims.items()]
        for symbol in (s for s in self.module.symbols.values() if s.name in names or not names):
            texts = (change.text for change in changes(self.pairing, symbol) if not change.wrong)
            found += [Diagnostic(f"@{symbol.name} {text}", symbol.line, severity="warning") for text in texts]
        return sorted(found, key=lambda warning: warning.line)

    def _entry(self, function: Function) -> Verdict | None:
        if partner := self.pairing.partner(function):
            return self._direct((function, partner))
        if is_discardable(function) and function.name not in self.pairing.modules[AFTER].symbols:
            return None
        return Verdict(function.name, DIFFERS, reason="AFTER does not define it")

    def _through(self, pair: Pair, callers: dict[Function, Verdict]) -> Verdict:
        """The verdict that a function takes from its callers. If none runs it, or one fails, compare it directly."""
        name, through = pair[BEFORE].name, tuple(f.name for f in callers)
        trials = sum(self.findings[f].entered[pair[BEFORE]] for f in callers if f in self.findings)
        if callers and all(verdict.status == PROVED for verdict in callers.values()):
            return Verdict(name, PROVED, through=through)
        passed = bool(callers) and all(verdict.ok for verdict in callers.values())
        if passed and trials:
            return Verdict(name, TESTED, trials, through=through)
        verdict = self._direct(pair)
        if passed and verdict.status == DIFFERS:
            return replace(verdict, status=UNKNOWN, reason=f"no trial of a caller reaches it; alone, {verdict.reason}")
        return verdict

    def _direct(self, pair: Pair) -> Verdict:
        name = pair[BEFORE].name
        if signature(pair[BEFORE]) != signature(pair[AFTER]):
            status = UNKNOWN if pair[BEFORE].is_internal else DIFFERS
            return Verdict(name, status, reason="its parameters or its result have other scalars in AFTER")
        try:
            return self._decide(pair)
        except (Unsupported, InputError) as error:
            return Verdict(
                name, UNKNOWN, reason=error.diagnostic.message if isinstance(error, InputError) else str(error)
            )

    def _decide(self, pair: Pair) -> Verdict:
        name, tester = pair[BEFORE].name, Tester(self.bench, pair, self.seed)
        if any(machine.layout.big_endian for machine in self.bench.machines):
            raise Unsupported("big-endian memory is not modelled")
        found = self.findings[pair[BEFORE]] = tester.findings
        share = 1 / max(1, len(self.entries)) ** 0.5
        tester.search(self.effort * _GLANCE)
        if not found.useful:
            tester.search(self.effort, share)
        if self.prove and found.useful and not (found.is_settled or found.breach):
            prover = Prover(self.pairing, self.target, pair, self.effort)
            if prover.prove():
                return Verdict(name, PROVED, found.useful)
            tester.attempt(Inputs(tester.random, None, values=prover.hint))
        tester.search(self.effort, share)
        if not found.is_settled:
            Overlaps(tester).search()
        if not (found.is_settled or found.breach or found.doubt):
            run_long_loops(tester)
        if not (found.is_settled or found.breach or found.doubt):
            cover(tester, self.effort)
        if found.unreached:  # a real trial would settle it
            tester.search(3 * self.effort, share)
            if not found.is_settled:
                cover(tester, self.effort)
        found.aliased = found.aliased or self.bench.crossings.doubt
        if found.difference:
            reason, counterexample = explain(tester, found.difference, self.lines)
            return Verdict(name, DIFFERS, found.useful, reason, counterexample)
        if found.breach:
            return Verdict(name, found.breach.status, found.useful, found.breach.reason)
        unreached = tuple(sorted(block.instrs[0].line for block in tester.unreached)) if found.useful else ()
        return Verdict(name, UNKNOWN if found.doubt else TESTED, found.useful, found.doubt, unreached=unreached)
