"""Tail merging, on seeded arms that are copies of one program with a few changes."""

import random

import pytest

import lanewise

ARGUMENTS = ["%a", "%b", "%c"]


def template(rng):
    """Each step is an op and two numbers, which choose its operands among the values so far."""
    ops = ["add", "xor", "mul", "sub", "or", "load", "store"]
    return [(rng.choice(ops), rng.randrange(4), rng.randrange(9)) for _ in range(rng.randrange(10, 22))]


def arm(rng, name, steps):
    """Its text, and its last three values. Each arm starts with a value of its own, which all others depend on."""
    values, lines = [f"%{name}.own"], [f"{name}:", f"%{name}.own = udiv i32 %a, {rng.randrange(3, 99)}"]
    for n, step in enumerate(steps):
        op, near, far = template(rng)[0] if rng.random() < 0.06 else step
        value, first, second = (
            f"%{name}.{n}",
            values[-1 - near % len(values)],
            (ARGUMENTS + values)[-1 - far % (3 + len(values))],
        )
        pointer = "%p" if far % 2 else "%q"
        if op == "store":
            lines.append(f"store i32 {first}, ptr {pointer}")
            continue
        lines.append(f"{value} = load i32, ptr {pointer}" if op == "load" else f"{value} = {op} i32 {first}, {second}")
        values.append(value)
    return "\n".join([*lines, "br label %join"]), (ARGUMENTS + values)[-3:]


def program(seed):
    rng = random.Random(seed)
    steps, names = template(rng), ["first", "second", "third"]
    arms = {name: arm(rng, name, steps if rng.random() < 0.8 else template(rng)) for name in names}
    phis = [", ".join(f"[ {results[n]}, %{name} ]" for name, (_, results) in arms.items()) for n in range(3)]
    return "\n".join(
        [
            "define i32 @f(ptr %p, ptr %q, i32 noundef %mode, i32 %a, i32 %b, i32 %c) {",
            "switch i32 %mode, label %first [ i32 0, label %second i32 1, label %third ]",
            *(text for text, _ in arms.values()),
            "join:",
            *(f"%r{n} = phi i32 {edges}" for n, edges in enumerate(phis)),
            "%low = mul i32 %r0, %r1",
            "%all = xor i32 %low, %r2",
            "ret i32 %all",
            "}",
        ]
    )


@pytest.mark.parametrize("seed", range(10))
def test_merged_tails_compute_the_same(seed):
    text = program(seed)
    comparison = lanewise.compare(text, lanewise.legalize(text, "dxil").ir, target="dxil")
    assert comparison.ok, str(comparison)
