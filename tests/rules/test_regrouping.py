"""The search for cheaper float arithmetic, and the rules that must derive whatever it proposes."""

import operator
import random
import re
from fractions import Fraction

import pytest

import lanewise
from lanewise_egraph.regrouping import search

OPS = {"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "fdiv": operator.truediv}
ROW = """define float @f(float %a, float %b, float %c, float %t) {{
entry:
  %0 = fmul {0} float %a, %t
  %1 = fmul {0} float %0, %t
  %2 = fmul {0} float %b, %t
  %3 = fsub {0} float %1, %c
  %4 = fmul {0} float %t, %c
  %5 = fadd {0} float %3, %2
  %6 = fsub {0} float %5, %4
  ret float %6
}}"""
UNAIDED = ("float-chains", "float-factors")  # the rules that regroup without the search


def optimized(text, **options):
    return lanewise.legalize(text, "scalar", level=2, verify=False, **options).ir


def operations(text):
    return len(re.findall(r"= f(?:add|sub|mul|div|neg) ", text))


def exact_result(text, inputs):
    """Run straight-line code over the rationals."""
    values = dict(inputs)
    for name, op, operands in re.findall(r"(%\S+) = (\w+) .*?float (.*)", text):
        given = [values[x] if x[0] == "%" else Fraction(x) for x in operands.split(", ")]
        values[name] = -given[0] if op == "fneg" else OPS[op](*given)
    return [values[x] if x[0] == "%" else Fraction(x) for x in re.findall(r"call void @use\(float (\S+)\)", text)]


def lanes(seed):
    """One random expression in three lanes, which share two of its inputs."""
    rng, lines = random.Random(seed), []
    shape = [(rng.choices(list(OPS), (3, 3, 5, 0.3))[0], rng.random(), rng.random()) for _ in range(9)]
    for lane in range(3):
        known = ["2.0", "0.5", "%s", "%t", f"%a{lane}", f"%b{lane}"]
        for n, (op, first, second) in enumerate(shape):
            a, b = known[-1 - int(first**3 * (len(known) - 2))], known[int(second * len(known))]
            lines.append(f"%v{lane}.{n} = {op} fast float {a}, {'%s' if op == 'fdiv' else b}")
            known.append(f"%v{lane}.{n}")
        lines.append(f"call void @use(float {known[-1]})")
    names = ["%s", "%t", *(f"%{letter}{lane}" for letter in "ab" for lane in range(3))]
    parameters = ", ".join(f"float {name}" for name in names)
    inputs = {name: Fraction(rng.randint(1, 999), rng.randint(1, 999)) for name in names}
    return f"define void @f{seed}({parameters}) {{\n" + "\n".join(lines) + "\nret void\n}\n", inputs


def test_random_lanes_keep_their_exact_value_and_get_smaller():
    programs = [lanes(seed) for seed in range(12)]
    text = "declare void @use(float)\n" + "".join(program for program, _ in programs)
    with_search, without = (optimized(text, disable=[*UNAIDED, *more]) for more in ([], ["float-regrouping"]))
    bodies = re.findall(r"(?s)define .*?\n}", with_search)
    for (program, inputs), body in zip(programs, bodies, strict=True):
        assert exact_result(re.sub(r"0x\w+", hexadecimal, body), inputs) == pytest.approx(exact_result(program, inputs))
    assert operations(with_search) < operations(without)


def hexadecimal(match):
    return repr(memoryview(int(match[0], 16).to_bytes(8, "little")).cast("d")[0])


@pytest.mark.parametrize(("flags", "count"), [("fast", 5), ("nnan ninf nsz arcp afn", 7), ("reassoc nsz", 7)])
def test_the_flags_decide(flags, count):
    assert operations(optimized(ROW.format(flags), disable=UNAIDED)) == count


def test_precise_code_stays():
    text = ROW.format("fast").replace("%t\n", "%t, !dx.precise !0\n").replace("%c\n", "%c, !dx.precise !0\n")
    assert operations(optimized(text + "\n!0 = !{i32 1}", disable=UNAIDED)) == 7


def test_a_step_that_is_no_law_is_not_taken(monkeypatch):
    """The search is not trusted. Here it skips the derivation, and asks for its result in one step."""
    monkeypatch.setattr(search, "derive", lambda ring, old, new, leaves, into: into.steps.setdefault((old, new)))
    assert operations(optimized(ROW.format("fast"), disable=UNAIDED)) == 7
    monkeypatch.undo()
    assert operations(optimized(ROW.format("fast"), disable=UNAIDED)) == 5


def test_no_work_moves_into_a_loop():
    """`a (x b + y c)` has one operation fewer, but one more in the loop."""
    text = """declare void @use(float)
    declare float @next()
    define void @f(float %a, float %b, float %c, i1 %again) {
    entry:
      %p = fmul fast float %a, %b
      %q = fmul fast float %a, %c
      br label %loop
    loop:
      %x = call float @next()
      %y = call float @next()
      %xp = fmul fast float %x, %p
      %yq = fmul fast float %y, %q
      %r = fadd fast float %xp, %yq
      call void @use(float %r)
      br i1 %again, label %loop, label %end
    end:
      ret void
    }"""
    before, inside = optimized(text).split("loop:")
    assert (operations(before), operations(inside)) == (2, 3)
