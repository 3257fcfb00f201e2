"""Users' rules: built from functions, read from files, and let in only with a proof."""

from __future__ import annotations

import codecs
import inspect
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from egglog import ConvertError, String, i64

from lanewise.check.meaning.domain import Unsupported
from lanewise.files import RuleFile, display_name, read_bytes
from lanewise.prove import cells, reference, worlds
from lanewise.prove.judge import PROVED
from lanewise.prove.matches import Matches
from lanewise.prove.proof import SAMPLES, Proof
from lanewise.prove.proofs import prove
from lanewise.prove.user_words import guarded
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine import library
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.gates import Gate, Row, Ruling
from lanewise_egraph.language import group, words
from lanewise_egraph.language.clauses import USER_GROUP, Rule
from lanewise_egraph.language.terms import Value
from lanewise_frontend.errors import Diagnostic, InternalError, LanewiseError, UsageError, WrongRuleError, suggestion
from lanewise_frontend.targets import Target, target_file


@dataclass(frozen=True, repr=False)
class UserRule:
    """What `@optimizing` and `@legalizing` make of a function."""

    rule: Rule
    unproved: bool
    file: str
    line: int

    @property
    def name(self) -> str:
        return self.rule.name

    @property
    def proof(self) -> Proof:
        return proof_of(self.rule)

    def gates(self) -> dict[str, Gate]:
        """Samples miss what is wrong at other types, so a clause fires only on a match for which it is proved."""
        gates = {}
        for number, clause in enumerate(self.rule.clauses):
            with suppress(Unsupported):  # such a rule is let in only if it is marked as unproved
                matches = Matches(clause)
                gates[f"{self.name}#{number}"] = Gate(matches.columns, matches.sorts, partial(_ruling, self, matches))
        return gates

    def __repr__(self) -> str:
        return next(reference.text([(self.rule, self.proof)], None)).rstrip()


_reading: ContextVar[list[UserRule] | None] = ContextVar("reading", default=None)  # the rules of the file being read


def define(function: Callable[..., Any], phase: str, unproved: bool) -> UserRule:
    """A file's rules are judged by whoever reads it; any other rule is judged here."""
    if not hasattr(function, "__code__"):
        raise UsageError(f"a rule is a function, not {type(function).__name__}")
    file, line = function.__code__.co_filename, function.__code__.co_firstlineno
    try:
        made = UserRule(_built(function, phase), unproved, *cells.place(file, line))
    except Exception as error:
        raise _mistake(error, file, line) from None
    if (read := _reading.get()) is None:
        _admit(made)
    else:
        read.append(made)
    return made


def _built(function: Callable[..., Any], phase: str) -> Rule:
    for p in inspect.signature(function, eval_str=True).parameters.values():
        if not any(p.annotation is sort for sort in (Value, i64, String)):
            raise UsageError(f"the parameter '{p.name}' needs a type: Value for a term, or i64 for a number")
    return group.build(guarded(function), USER_GROUP, phase)


def _mistake(error: BaseException, file: str, line: int = 0) -> UsageError:
    """An exception from a user's code, at the last line of their file, or of any cell, that it passed."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return UsageError(error.msg, error.lineno or 0, error.offset or 0, file=file)
    found = error.diagnostic if isinstance(error, LanewiseError) else _diagnosis(error)
    if not found.file:
        found = replace(found, file=file, line=line)
        for frame in traceback.extract_tb(error.__traceback__):
            if frame.lineno and (frame.filename == file or cells.is_cell(frame.filename)):
                found = replace(found, file=frame.filename, line=frame.lineno, column=(frame.colno or 0) + 1)
    if _reading.get() is None and not found.source:  # whoever reads a file has its text
        found = found.located("", [each.rstrip("\n") for each in linecache.getlines(found.file)])
    failure = UsageError(found.message)
    name, number = cells.place(found.file, found.line)
    failure.diagnostic = replace(found, file=name, line=number)
    return failure


def _diagnosis(error: BaseException) -> Diagnostic:
    note = ""
    if isinstance(error, ConvertError):
        note = "a constant in a term is written const(1) or real(1.0), and a condition a == b or a < b"
    if isinstance(error, ModuleNotFoundError):
        note = "a rule file travels alone to workers, so it imports installed modules, not the files beside it"
    if isinstance(error, NameError) and error.name:
        note = f"{suggestion(error.name, vars(words))}A pattern variable is a parameter of the rule's function"
        if hasattr(words, error.name):
            note = f"import it: from lanewise.rules import {error.name}"
    return Diagnostic(f"{type(error).__name__}: {error}", note=note)


@lru_cache(maxsize=256)
def proof_of(rule: Rule, target: Target | None = None, samples: int = SAMPLES) -> Proof:
    """Without a target, for all that are built in. Every clause gets as many samples as a rule of one."""
    proof = prove(rule, () if target is None else worlds.of(target), samples * (len(rule.clauses) + 2) // 3)
    if not proof.failed and target is None:
        try:
            Engine(library.built_in().schema, [rule]).rehearse(rule.phase)
        except InternalError as error:
            return Proof(rule.name, "malformed", f"it is malformed: {error.diagnostic.message}")
    return proof


def _admit(made: UserRule, target: Target | None = None) -> None:
    proof = proof_of(made.rule, target)
    if proof.status in ("proved", "idle") or (made.unproved and proof.status in ("tested", "unchecked")):
        return
    problem = proof.problem or f"Z3 could not prove it: {proof.coverage()}"
    is_open = proof.status in ("tested", "unchecked")
    note = "to use it all the same, pass unproved=True to its decorator" if is_open else ""
    message = f"the rule '{made.name}' is rejected, because {problem}".replace("\n", "\n  ")
    raise UsageError(message, made.line, note=note, file=made.file)


@lru_cache(maxsize=32)
def _run(file: str, source: bytes) -> tuple[UserRule, ...]:
    """What the file prints goes to standard error, since standard output may be a module."""
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UsageError("this is UTF-16 text", note="save it as UTF-8", file=file)
    token = _reading.set(read := [])
    try:
        with redirect_stdout(sys.stderr):
            exec(
                compile(source, file, "exec", dont_inherit=True),
                names := {"__name__": "lanewise_rules", "__file__": file},
            )
    except (Exception, SystemExit) as error:
        failure = _mistake(error, file)
        if failure.diagnostic.file == file:
            failure.locate(file, source.decode("utf-8-sig", "replace"))
        raise failure from None
    finally:
        _reading.reset(token)
    read += [value for value in names.values() if isinstance(value, UserRule) and value not in read]  # imported
    if not read and names.get("__all__") != []:  # as `harvest` writes when it finds nothing
        raise UsageError("this file has no rule", note="mark each with @optimizing or @legalizing", file=file)
    return tuple(read)


def gather(rules: Iterable[Any]) -> list[UserRule]:
    """The rules of these files and objects. One with the name of an earlier one replaces it."""
    found: list[UserRule] = []
    for given in rules:
        if isinstance(given, UserRule):
            found.append(given)
        elif isinstance(given, RuleFile):
            found += _run(*given)
        elif isinstance(given, str | os.PathLike):
            try:
                found += _run(display_name(os.fspath(given)), read_bytes(os.fspath(given)))
            except LanewiseError as error:
                raise _as_usage(error) from None
        else:
            note = "give the path of a file, or a function under @optimizing or @legalizing"
            raise UsageError(f"a {type(given).__name__} is not a rule", note=note)
    return list({made.name: made for made in found}.values())


def _as_usage(error: LanewiseError) -> UsageError:
    """A rule file that cannot be read is no fault of the input's."""
    failure = UsageError("")
    failure.diagnostic = error.diagnostic
    return failure


def resolve(rules: Iterable[Any], target: Target | None) -> tuple[UserRule, ...]:
    """The users' rules alone, each proved, or marked as unproved. A target file adds its own facts to the proof."""
    found = gather(rules)
    for made in found:
        _admit(made)
        if target is not None and target not in map(target_file.load, target_file.BUILT_IN):
            _admit(made, target)
    return tuple(found)


def _ruling(made: UserRule, matches: Matches, builder: TermBuilder, row: Row) -> Ruling:
    instance = matches.instance(builder, row)
    verdict, types = matches.verdict(instance), ", ".join(dict.fromkeys(map(str, instance.types())))
    if verdict.status == "refuted":
        problem = f"it is wrong at {types}, which the input has:\n{verdict.counterexample}".replace("\n", "\n  ")
        raise WrongRuleError(f"the rule '{made.name}' is rejected, because {problem}", made.line, file=made.file)
    if verdict.status in PROVED or (made.unproved and verdict.status != "vacuous"):
        return Ruling(True)
    reasons = {"unchecked": verdict.counterexample, "vacuous": "it could not be checked there"}
    message = f"the rule '{made.name}' is not used at {types}: "
    message += reasons.get(verdict.status, "Z3 could not prove it there")
    note = f"to use it all the same, pass unproved=True to its decorator at {made.file}:{made.line}"
    return Ruling(False, Diagnostic(message, note="" if verdict.status == "vacuous" else note, severity="warning"))
