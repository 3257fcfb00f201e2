"""The integer rules on cases that they shrink, and on cases that their side conditions must refuse."""

import re

import pytest

import lanewise

# A function's instructions, numbered from %0, and the ops that are left of them.
SHRUNK = {
    "add i32 %a, 0": "",
    "sub i32 %a, %a; add i32 %0, %b": "",
    "add nsw i32 %a, %b; add i32 %b, %a; xor i32 %0, %1": "",
    "add i32 %a, 3; sub i32 %0, 5": "add",
    "add i32 %a, 16; mul i32 %0, 7; add i32 %1, 255": "mul add",
    "add i32 %a, %b; sub i32 %0, %b": "",
    "mul i32 %a, %c; mul i32 %b, %c; add i32 %0, %1": "add mul",
    "shl i32 %a, 2; add i32 %0, %a": "mul",
    "add i32 %a, %c; add i32 %a, %b; add i32 %1, %c; mul i32 %0, %2": "add add mul",
    "udiv i32 %a, 8": "lshr",
    "urem i32 %a, 8": "and",
    "udiv i32 %a, 12; mul i32 %0, 12; urem i32 %a, 12; add i32 %1, %2": "",
    "lshr i32 %a, 2; shl i32 %0, 2; and i32 %a, 3; add i32 %1, %2": "",
    "mul nuw i32 %a, 12; udiv i32 %0, 4": "mul",
    "or i32 %a, %b; and i32 %0, %a": "",
    "xor i32 %a, -1; xor i32 %b, -1; and i32 %0, %1": "or xor",
    "or i32 %a, %b; and i32 %a, %b; xor i32 %0, %1": "xor",
    "lshr i32 %a, 3; lshr i32 %0, 4": "lshr",
    "mul i32 %a, 16; lshr i32 %0, 4": "and",
    "lshr i32 %a, 24; and i32 %0, 255": "lshr",
    "or i32 %a, 256; and i32 %0, 15": "and",
    "and i32 %a, 255; srem i32 %0, 4": "and",
    "urem i32 %a, 12; urem i32 %0, 13": "urem",
    "trunc i32 %a to i16; zext i16 %0 to i32": "and",
    "and i32 %a, 255; uitofp i32 %0 to float; fptosi float %1 to i32": "and",
    "icmp slt i32 %a, %b; zext i1 %0 to i32; icmp ne i32 %1, 0": "icmp",
    "icmp slt i32 %a, %b; xor i1 %0, true": "icmp",
    "add nsw i32 %a, 3; icmp slt i32 %0, 10": "icmp",
    "lshr i32 %a, 4; icmp ult i32 %0, 3": "icmp",
    "and i32 %a, 7; icmp ult i32 %0, 8": "",
    "icmp eq i32 %a, 0; icmp eq i32 %b, 0; and i1 %0, %1": "or icmp",
    "icmp sgt i32 %a, 3; icmp slt i32 %a, 9; and i1 %0, %1": "add icmp",
    "icmp slt i32 %a, %b; select i1 %0, i32 %a, i32 %b": "call",
    "icmp eq i32 %a, %b; select i1 %0, i32 %a, i32 %b": "",
    "icmp ult i32 %a, %b; select i1 %0, i32 2, i32 5; mul i32 %1, 3": "icmp select",
    "icmp ult i32 %a, %b; mul i32 %a, %c; mul i32 %b, %c; select i1 %0, i32 %2, i32 %1": "call mul",
}
REFUSED = {
    "sdiv i32 %a, 8": "sdiv",
    "srem i32 %a, 8": "srem",
    "mul i32 %a, 12; udiv i32 %0, 4": "mul lshr",
    "shl i32 %a, 8; ashr i32 %0, 8": "shl ashr",
    "lshr i32 %a, 23; and i32 %0, 255": "lshr and",
    "add i32 %a, 3; icmp slt i32 %0, 10": "add icmp",
    "urem i32 %a, 12; urem i32 %0, 11": "urem urem",
    "uitofp i32 %a to float; fptoui float %0 to i32": "uitofp fptoui",
    "icmp slt i32 %a, 3; select i1 %0, i32 %a, i32 7": "icmp select",
}


def function(text):
    steps = text.split("; ")
    last = steps[-1].split()
    t = "i1" if last[0] == "icmp" or (last[1] == "i1" and len(last) == 4) else "i32"
    body = "".join(f"  %{number} = {step}\n" for number, step in enumerate(steps))
    return f"define {t} @f(i32 %a, i32 %b, i32 %c) {{\nentry:\n{body}  ret {t} %{len(steps) - 1}\n}}\n"


@pytest.mark.parametrize(("steps", "expected"), (SHRUNK | REFUSED).items())
def test_integer_rule(steps, expected):
    text = function(steps)
    output = lanewise.legalize(text, "scalar").ir
    assert " ".join(re.findall(r"%\S+ = (\w+)", output)) == expected, output
    comparison = lanewise.compare(text, output, "scalar", prove=False, effort=0.2)
    assert comparison.ok, str(comparison)


@pytest.mark.parametrize("space", [0, 1, 3])
@pytest.mark.parametrize("predicate", ["sge", "sle"])
def test_a_pointer_is_not_compared_with_the_number_beside_null(space, predicate):
    body = f"%c = icmp {predicate} ptr addrspace({space}) %p, null\n%r = xor i1 %c, true"
    text = f"define i1 @f(ptr addrspace({space}) %p) {{\n{body}\nret i1 %r\n}}"
    assert lanewise.compare(text, lanewise.legalize(text, "scalar").ir, "scalar").ok
