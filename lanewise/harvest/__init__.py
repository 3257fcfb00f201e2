"""Find the waste that the rules leave in a corpus of shaders, and write rules that remove it.

`corpus.py` optimizes each file and counts the small expressions that `cuts.py` finds in it. `search.py` enumerates
cheaper expressions that agree with one on test vectors. `findings.py` ranks and proves them, and `spelling.py` writes
the rule file.
"""
