"""Start-up is quick thanks to private details of lark and egglog. These fail if a new release changes them."""

import os
import subprocess
import sys

import lark

from lanewise_frontend.formats.text import lalr
from lanewise_frontend.formats.text.lexer import Lexer
from lanewise_frontend.formats.text.source import nesting, without_comments
from lanewise_frontend.formats.text.terminals import END
from tests.frontend.samples import SYNTAX


class TreeBuilder:
    def __getattr__(self, rule):
        return lambda children: lark.Tree(rule, children)


def test_our_loop_builds_the_trees_that_lark_builds(monkeypatch):
    tables = lalr._build()  # with the installed lark, where the cache may hold an older one's
    monkeypatch.setattr(lalr, "_tables", lambda: tables)
    parser = lark.Lark(lalr._GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic")
    for name, sample in SYNTAX.items():
        text, ours, theirs = without_comments(sample), [], parser.parse_interactive()
        for number, (kind, token) in enumerate(Lexer(text, nesting(text)).tokens()):
            numbered = lark.Token(kind, str(number))
            ours.append((kind, None if token is None else numbered))
            tree = theirs.feed_token(numbered)
            if kind == END:
                break
        assert lalr.run(ours, TreeBuilder()) == tree, name


def test_egglogs_extension_works_alone_and_is_the_one_that_the_package_finds():
    script = """
import sys
from lanewise_egraph.engine.native import bindings

graph = bindings.EGraph()
graph.run_program(*graph.parse_program("(relation R (i64)) (R (+ 1 2)) (check (R 3))"))
assert "egglog" not in sys.modules

import egglog
from egglog import bindings as found

assert found is bindings
assert egglog.EGraph().extract(egglog.i64(1) + 2).value == 3
"""
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
