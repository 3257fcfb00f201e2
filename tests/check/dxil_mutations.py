"""Seeded one-line changes to the text of a DXIL shader, each of which changes what it does or needs."""

import re
from random import Random

from tests.check.mutations import TESTS

CONTAINERS = sorted((TESTS / "dxil" / "containers").glob("*.dxil"))
_EFFECTS = r"storeOutput|storeVertexOutput|bufferStore|rawBufferStore|textureStore|barrier|emitStream|discard"
EDITS = {
    "dropped effect": (rf"  (tail )?call void @dx\.op\.({_EFFECTS})\b.*\n", ""),
    "other input": (r"(@dx\.op\.loadInput\.\w+\(i32 4, i32 \d+, i32 \d+, i8 )0", r"\g<1>1"),
    "other output": (r"(@dx\.op\.storeOutput\.\w+\(i32 5, i32 \d+, i32 \d+, i8 )0", r"\g<1>1"),
    "other row": (r"(@dx\.op\.cbufferLoadLegacy\.\w+\(i32 59, \S+ %\S+, i32 )(\d+)\)", r"\g<1>1\2)"),
    "other component": (r"(= extractvalue %dx\.types\.ResRet\.\w+ %\S+, )0", r"\g<1>1"),
    "other atomic": (r"(@dx\.op\.atomicBinOp\.\w+\(i32 78, \S+ %\S+, i32 )[0-6],", r"\g<1>7,"),
    "other opcode": (r"= fadd ", "= fsub "),
    "lost mark": (r"(@dx\.op\.createHandle\w*\(.*i32 %\S+, (i1 false, )?i1 )true\)", r"\1false)"),
    "lost precise": (r"= (fmul|fadd) float", r"= \1 fast float"),
}


def edited(text, each, seed=0):
    """Up to `each` versions for each kind of edit, as the kind, the line and the text."""
    random = Random(seed)
    for kind, (pattern, replacement) in EDITS.items():
        places = list(re.finditer(pattern, text))
        for found in random.sample(places, min(each, len(places))):
            start, end = found.span()
            yield kind, text.count("\n", 0, start) + 1, text[:start] + found.expand(replacement) + text[end:]
