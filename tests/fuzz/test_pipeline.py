"""A quick slice of the pipeline fuzzer: a program for each of its settings."""

import pytest

import lanewise
from tests.fuzz import pipeline
from tests.fuzz.programs import program


@pytest.mark.parametrize("seed", range(len(pipeline.SETTINGS)))
def test_program(seed):
    level, target = pipeline.SETTINGS[seed % len(pipeline.SETTINGS)]
    outcome, message = pipeline.check(program(seed), target, level)
    assert outcome in ("ok", "limit"), message


def test_a_seed_fixes_its_program():
    assert program(1) == program(1) != program(2)


def test_a_wrong_output_is_found(monkeypatch):
    text = "define i8 @f(i8 %a) {\n  %r = add i8 %a, 1\n  ret i8 %r\n}"
    wrong = lanewise.legalize(text.replace("add", "sub"), "dxil")
    monkeypatch.setattr(lanewise, "legalize", lambda *_, **__: wrong, raising=False)
    assert pipeline.check(text, "dxil", 1)[0] == "differs"
