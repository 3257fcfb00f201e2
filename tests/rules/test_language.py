"""Named fields and columns, and the tables of helper ops and relations."""

import re
from itertools import combinations

import pytest
from egglog import eq, i64, rule, var

from lanewise.prove import vocabulary
from lanewise.prove.spelling import readable
from lanewise_egraph.engine import library
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.clauses import translate
from lanewise_egraph.language.expressions import walk
from lanewise_egraph.language.nodes import Node, slice_mode, slice_span
from lanewise_egraph.language.relations import Member, NeedsBuildVector
from lanewise_egraph.language.terms import T, Value
from lanewise_egraph.language.words import refine

x, y = var("x", Value), var("y", Value)
a, b = var("a", i64), var("b", i64)
CLAUSES = [clause for each in library.built_in().rules for clause in each.clauses]


@pytest.mark.parametrize("op", h.HELPERS.values(), ids=h.HELPERS)
def test_fields_are_read_back_and_share_no_bit(op):
    values = {name: 1 if field.length == 1 else 5 + n for n, (name, field) in enumerate(op.fields.items())}
    node = Node(op.name, 0, op.mode(**values), ())
    assert {name: node.immediate(name) for name in op.fields} == values
    assert not any(p.mask & q.mask for p, q in combinations(op.fields.values(), 2))


def test_slice_mode_is_that_of_the_table():
    assert slice_mode(3, 2) == h.slice_.mode(start=3, lanes=2)
    assert slice_span(slice_mode(3, 2)) == (3, 2)


def test_prover_has_each_helper_op_with_its_operands():
    for name in h.HELPERS.keys() - {"const", "leaf", "slice"}:
        assert vocabulary.signature(name).takes(len(h.HELPERS[name].operands)), name


def test_pattern_binds_a_field_to_a_variable():
    clause = translate(refine(h.bits(x, start=a, length=8), h.down(x, amount=a)))
    assert readable(clause) == ["bits{m}(x) → down{amount=m.start}(x)", "  if 8 = m.length"]


def test_field_that_a_pattern_leaves_out_is_not_copied():
    clause = translate(refine(h.cell(x, y, x, y, end=a), h.cell(y, x, x, y, end=a)))
    assert readable(clause) == ["cell{m}(x, y, x, y) → cell{end=m.end}(y, x, x, y)"]


def test_column_that_a_pattern_leaves_out_matches_anything():
    clause = translate(rule(eq(x).to(h.poison()), Member(T, member=b)).then(NeedsBuildVector(x)))
    assert clause.query[1] == ("Member", "_T", "_any_0", "_b")


def test_unknown_field_or_column_is_refused():
    with pytest.raises(KeyError, match="ofset"):
        h.down(x, ofset=1)
    with pytest.raises(TypeError, match="membr"):
        Member(T, membr=b)


def test_reference_shifts_and_masks_no_mode_and_no_type():
    for clause in CLAUSES:
        terms = [e for e in walk(clause.query) if isinstance(e, tuple) and re.fullmatch(r"Op\d", e[0])]
        whole = {f'"{name}"' for name, op in h.HELPERS.items() if [f.mask for f in op.fields.values()] == [-1]}
        codes = {e[2] for e in terms} | {e[3] for e in terms if e[1] not in whole}
        names = "|".join(["m", *(name[1:] for name in codes if isinstance(name, str))])
        text = "\n".join(readable(clause))
        assert not re.search(rf"(?<![\w.])({names}) (<<|>>|&|\|) ", text), text
        assert text.startswith(("Lower(", "Upper(")) or not re.search(r"<< (20|40)\b", text), text  # fixed point
