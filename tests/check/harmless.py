"""Evidence that a mutant changes no meaning. Each kind is a proof, so a harmless mutant may be left without any."""

import subprocess

import z3

import lanewise
from lanewise.check.meaning import Operation
from lanewise.check.meaning.dx import recognize
from lanewise.check.meaning.smt import Smt
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir import Const, Instr
from lanewise_frontend.ir.ops import flag_bits
from tests.check.mutations import output, target_of

_DEPTH = 6  # of the ops that lead to an operand
_SOLVER_STEPS = 30_000_000


def is_undone_by_llvm(mutant, opt):
    """Does LLVM's optimizer make the same of it as of the right output?"""

    def optimized(text):
        command = [opt, "-S", "-passes=default<O3>,strip"]
        return subprocess.run(command, input=text, capture_output=True, text=True).stdout

    made = optimized(mutant.text)
    return bool(made) and made == optimized(output(mutant.path, mutant.level))


def refines_the_right_output(mutant):
    """The two differ in one place, so the prover gets further than it does from the input."""
    right = output(mutant.path, mutant.level)
    found = lanewise.compare(right, mutant.text, target_of(mutant.path), functions=[mutant.function], effort=4)
    return found.status == "proved"


def never_wraps(mutant):
    """For an added `nsw`: does Z3 rule out an overflow, whatever the values a few ops before it are?"""
    if mutant.kind != "added nsw":
        return False
    function = read(output(mutant.path, mutant.level), False).symbols[mutant.function]
    instr = next(i for i in function.instructions() if i.line == mutant.line)
    d, free = Smt(z3.Context()), {}

    def lanes(value, depth, added=()):
        t, found = value.type, recognize(value) if isinstance(value, Instr) and depth else None
        if isinstance(value, Const):
            return [(d.constant(t, value.bits), False)]
        if found and found[0].lanewise and not found[0].pinned and found[0].name != "freeze":
            (op, operands), flags = found, flag_bits((*value.flags, *added))
            types = [x.type for x in operands]
            if all(each.scalar.kind in ("int", "float") for each in (t, *types)):
                return Operation(d, op.name, flags, t, types)([lanes(x, depth - 1) for x in operands])[0]
        name = free.setdefault(value, len(free))
        return [(d.variable(f"{name}.{n}", t.scalar), False) for n in range(t.scalar_count)]

    pairs = zip(lanes(instr, _DEPTH), lanes(instr, _DEPTH, ["nsw"]), strict=True)
    solver = z3.Solver(ctx=d.context)
    solver.set(rlimit=_SOLVER_STEPS)
    solver.add(z3.Or([d.formula(d.both(d.negate(old), new)) for (_, old), (_, new) in pairs]))
    return solver.check() == z3.unsat


def is_harmless(mutant, opt):
    return is_undone_by_llvm(mutant, opt) or never_wraps(mutant) or refines_the_right_output(mutant)
