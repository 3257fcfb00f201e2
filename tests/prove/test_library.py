"""Every built-in rule is proved or tested, and the rule reference says so.

`--refresh` proves the rules that have changed, and writes the record and the reference anew.
"""

from pathlib import Path

import pytest

from lanewise.cli import main
from lanewise.prove import record, reference
from lanewise.prove.proofs import prove
from lanewise_egraph.engine import library

RULES = library.built_in().rules
REFERENCE = Path(__file__).parents[2] / "notes" / "rules.md"
STALE = "run `pytest tests/prove/test_library.py --refresh`"


def proved_anew(rule):
    """A fault at one rare type slips through the usual samples, so many more are tried first, on a short budget."""
    searched = prove(rule, samples=min(160 + 16 * len(rule.clauses), 1200), steps=60_000)
    return searched if searched.failed else prove(rule)


@pytest.fixture(scope="module")
def entries(request):
    if request.config.getoption("--refresh"):
        made = [(rule, proved_anew(rule) if record.find(rule).failed else record.find(rule)) for rule in RULES]
        record.PATH.write_text(record.dump(made), encoding="utf-8", newline="\n")
        REFERENCE.write_text(reference.markdown(made), encoding="utf-8", newline="\n")
        return made
    return [(rule, record.find(rule)) for rule in RULES]


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_rule_holds(rule):
    """The record is not trusted: each clause is checked again for each op, on one sample and a short budget."""
    proof = prove(rule, samples=1, steps=50_000)
    assert proof.status in ("proved", "tested"), proof.problem


@pytest.mark.parametrize(("name", "samples"), [("enter-variable", 400), ("strict-comparison", 96)])
def test_rule_holds_at_rare_types(name, samples):
    """A variable that is one vector, and a pointer, whose type has its address space where an integer has a width."""
    proof = prove(next(rule for rule in RULES if rule.name == name), samples=samples, steps=50_000)
    assert proof.status == "proved", proof.problem


def test_every_rule_has_a_recorded_proof(entries):
    assert [(proof.name, proof.problem) for _, proof in entries if proof.failed] == [], STALE
    assert record.PATH.read_text(encoding="utf-8") == record.dump(entries), STALE


def test_nine_rules_in_ten_are_proved(entries):
    proved = sum(len(proof.proved_ops) for _, proof in entries)
    assert proved >= 9 * sum(len(proof.tested_ops) for _, proof in entries) > 0


def test_reference_is_current(entries):
    assert REFERENCE.read_text(encoding="utf-8") == reference.markdown(entries), STALE


def test_names_are_unique_and_every_rule_has_a_reason():
    assert len({rule.name for rule in RULES}) == len(RULES)
    assert [rule.name for rule in RULES if not rule.reason] == []


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main([*arguments])
    return end.value.code, *capsys.readouterr()


def test_rules_shows_both_sides_and_the_status(capsys, entries):
    status, out, _ = run(capsys, "rules", "cast-to-itself")
    assert status == 0
    assert out.splitlines()[:3] == [
        "cast-to-itself (cells, legalize)",
        "  A bitcast to the same type does nothing.",
        "    bitcast(x) → x",
    ]


def test_unknown_name_gets_a_suggestion(capsys):
    status, _, err = run(capsys, "prove", "drop-freez")
    assert status == 2
    assert "did you mean 'drop-freeze'" in err


def test_deviation_is_listed_apart_for_its_target_only(capsys):
    status, out, _ = run(capsys, "prove", "drop-freeze", "slice-splat", "--target", "dxil")
    assert status == 0
    assert "drop-freeze: proved" in out.split("Where DXIL deviates from LLVM:")[1]
    status, out, _ = run(capsys, "prove", "drop-freeze", "--target", "spirv")
    assert (status, out.splitlines()[0]) == (0, "drop-freeze: cannot fire on this target")
