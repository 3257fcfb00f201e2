"""Shaders with random reducible control flow. Each thread hashes the blocks that it passes, steered by its input.

It returns the hash, plus those with which it last entered each block that dominates the return.
"""

import struct
from random import Random

from tests.spirv.shader import shader

THREADS = 32
_TURNS = 5  # the back edges that a thread may take


def graph(seed, loops=True):
    """The successors of each block. An edge back goes to a dominator, and a block with no successor returns."""
    random = Random(seed)
    size = random.randint(4, 14)
    successors = [[] for _ in range(size)]
    for block in range(1, size):
        free = [earlier for earlier in range(max(0, block - 4), block) if len(successors[earlier]) < 2]
        successors[random.choice(free)].append(block)
    for block, targets in enumerate(successors[:-1]):
        for _ in range(random.choice((1, 1, 2, 2, 2, 3) if random.random() < 0.95 else (0,)) - len(targets)):
            targets.append(random.randint(block + 1, min(block + 5, size - 1)))
    dominators = _dominators(successors)
    for block, targets in enumerate(successors):
        if loops and block and len(targets) == 1 and random.random() < 0.4:
            targets.append(random.choice(sorted(dominators[block] - {0})))
    return successors


def _dominators(successors):
    found = [{0}]
    for block in range(1, len(successors)):
        before = (found[earlier] for earlier in range(block) if block in successors[earlier])
        found.append(set.intersection(*before) | {block})
    return found


def _block(n, targets, dominators):
    lines = [f"b{n}:", f"%old{n} = load i32, ptr %hash", f"%mixed{n} = mul i32 %old{n}, 1103515245"]
    lines += [f"%new{n} = add i32 %mixed{n}, {n}", f"store i32 %new{n}, ptr %hash", f"%way{n} = lshr i32 %new{n}, 30"]
    if not targets:
        total = f"%new{n}"
        for earlier in sorted(dominators):
            lines.append(f"%sum{n}.{earlier} = add i32 {total}, %old{earlier}")
            total = f"%sum{n}.{earlier}"
        return [*lines, f"store i32 {total}, ptr addrspace(11) %cell", "ret void"]
    if len(targets) == 1:
        return [*lines, f"br label %b{targets[0]}"]
    if len(targets) == 3:
        cases = f"i32 1, label %b{targets[1]} i32 2, label %b{targets[2]}"
        return [*lines, f"switch i32 %way{n}, label %b{targets[0]} [ {cases} ]"]
    lines.append(f"%first{n} = icmp ult i32 %way{n}, 2")
    if targets[1] > n:
        return [*lines, f"br i1 %first{n}, label %b{targets[0]}, label %b{targets[1]}"]
    lines += [f"%turns{n} = load i32, ptr %turns", f"%more{n} = add i32 %turns{n}, 1"]
    lines += [f"store i32 %more{n}, ptr %turns", f"%spent{n} = icmp uge i32 %turns{n}, {_TURNS}"]
    lines.append(f"%leave{n} = or i1 %first{n}, %spent{n}")
    return [*lines, f"br i1 %leave{n}, label %b{targets[0]}, label %b{targets[1]}"]


def text(successors):
    start = """%hash = alloca i32; %turns = alloca i32; store i32 0, ptr %turns; %cell = A[%id]
        %input = load i32, ptr addrspace(11) %cell; store i32 %input, ptr %hash; br label %b0"""
    dominators = _dominators(successors)
    blocks = (line for n, targets in enumerate(successors) for line in _block(n, targets, dominators[n]))
    return shader("\n".join([start, *blocks, "end:"]), threads=THREADS, A="i32")


def _result(successors, value):
    block, turns, entered = 0, 0, {}
    while True:
        entered[block] = value
        value, targets = (value * 1103515245 + block) % (1 << 32), successors[block]
        way = value >> 30
        if not targets:
            return (value + sum(entered[earlier] for earlier in _dominators(successors)[block])) % (1 << 32)
        if len(targets) == 2 and targets[1] <= block:
            way, turns = 0 if turns >= _TURNS else way, turns + 1
        block = targets[(0, way // 2, way % 3)[len(targets) - 1]]


def buffers(successors):
    """The buffer before and after."""
    inputs = [Random(thread).getrandbits(32) for thread in range(THREADS)]
    return [struct.pack(f"<{THREADS}I", *each) for each in (inputs, [_result(successors, n) for n in inputs])]
