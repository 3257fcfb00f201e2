"""What egglog is given is a cheaper form of each clause, which must do the same."""

from dataclasses import replace
from pathlib import Path

import pytest

import lanewise
from lanewise.driver import engines
from lanewise_egraph.engine import library
from lanewise_egraph.language import clauses
from lanewise_egraph.language.actions import as_writes
from lanewise_egraph.language.expressions import is_row, is_term
from lanewise_egraph.language.indexes import with_indexes
from lanewise_egraph.language.queries import simplified

SHADERS = Path(__file__).parents[1] / "shaders"
ROOT, PRODUCT = ("Op1", '"sqrt"', "T", "F", "x"), ("Op2", '"fmul"', "T", "G", "x", "y")


def test_a_repeated_expression_is_computed_once_before_its_uses():
    square = "Op2", '"fmul"', "T", ("&", "F", "G"), ROOT, ROOT
    assert as_writes([("refines", "v", square), ("Many", square)]) == (
        ("let", "made0", ROOT),
        ("let", "made1", ("Op2", '"fmul"', "T", ("&", "F", "G"), "made0", "made0")),
        ("set", ("refines", "v", "made1"), "()"),
        ("set", ("Many", "made1"), "()"),
    )


def test_a_union_of_two_terms_names_one_of_them():
    lane = "Slice", "v", 0, 0
    assert as_writes([("union", lane, ROOT)]) == (("let", "made0", lane), ("union", "made0", ROOT))


def test_a_repeated_term_is_matched_once():
    query = ("=", "v", ("Op1", '"fptosi"', "R", 0, ROOT)), ("Once", ROOT)
    assert simplified(query) == (
        ("=", "v", ("Op1", '"fptosi"', "R", 0, "shared0")),
        ("=", "shared0", ROOT),
        ("Once", "shared0"),
    )


def test_a_type_is_asked_for_unless_the_term_names_it():
    user = "=", "v", ("Op1", '"fptosi"', "R", 0, ROOT)
    assert simplified([user, ("=", ("type_of", ROOT), "T")]) == (user,)
    assert ("=", ("type_of", "shared0"), "U") in simplified([user, ("=", ("type_of", ROOT), "U")])
    alone = ("=", ("type_of", ROOT), "T")
    assert simplified([alone]) == (alone,)


def test_only_what_is_seen_through_refinement_has_an_index():
    query = ("RefinesStar", "a", PRODUCT), ("=", "b", PRODUCT), ("RefinesStar", "c", ROOT)
    assert with_indexes(query) == (("Sees_fmul", "a", "T", "G", "x", "y"), *query[1:])


@pytest.mark.parametrize(("shader", "target"), [("dxil/tonemap.O0", "dxil"), ("spirv/cl_pixels.O2", "opencl")])
def test_clauses_as_they_are_written_make_the_same_e_graphs(monkeypatch, shader, target):
    text = (SHADERS / f"{shader}.ll").read_text(encoding="utf-8")
    expected = lanewise.legalize(text, target)

    def as_written(actions):
        return tuple(("set", each, "()") if is_row(each) and not is_term(each) else each for each in actions)

    schema, rules = library.built_in()
    for name, plain in (("simplified", tuple), ("with_indexes", tuple), ("as_writes", as_written)):
        monkeypatch.setattr(clauses, name, plain)
    unspelled = [replace(rule, clauses=tuple(map(replace, rule.clauses))) for rule in rules]
    monkeypatch.setattr(library, "built_in", lambda: (schema, unspelled))
    monkeypatch.setattr(engines, "_engine", engines._engine.__wrapped__)
    found = lanewise.legalize(text, target)
    assert (found.ir, found.statistics.nodes) == (expected.ir, expected.statistics.nodes)
