"""Fuzz the SPIR-V targets through `llc` and `spirv-val`: `python -m tests.fuzz.spirv FOLDER --count 2000`.

Each program gets an entry point, and becomes a Vulkan shader or an OpenCL kernel. The folder gets those that fail.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

import lanewise
from lanewise_frontend.formats.text.parser import parse
from tests.fuzz.pipeline import BATCH, LEVELS, Outcome
from tests.fuzz.programs import LAYOUTS, module, program
from tests.spirv.backend import Refused, compile_and_validate
from tests.spirv.shader import BIND

TRIPLES = {"spirv": "spirv1.6-unknown-vulkan1.3-compute", "opencl": "spirv64-unknown-unknown"}
# LLVM 22 lacks some of the generator's ops, or has them only for pixel shaders. Others of their signature stand in.
_STAND_INS = {
    r"wave\.(reduce\.(usum|and|or|xor)|product|prefix\.(u?sum|product))": "wave.reduce.sum",
    r"wave\.prefix\.bit\.count": "wave.active.countbits",
    r"dd[xy]\.(coarse|fine)|quad\.read\.across\.(x|y|diagonal)": "wave.reduce.sum",
    r"(group|device)\.memory\.barrier(\.with\.group\.sync)?": "group.memory.barrier.with.group.sync",
}


def setting(seed):
    """The level and the target. Three modules in four are for Vulkan."""
    return LEVELS[seed // BATCH % len(LEVELS)], "opencl" if seed // BATCH % 4 == 3 else "spirv"


def _entry_point(each, target):
    """It passes the input and the output as the plain pointers that the program expects."""
    name, words = f"@p{each.seed}", max(slot.offset for slot in each.inputs) // 4 + 256
    if target == "opencl":
        head, lines = f"define spir_kernel void {name}.main() {{", []
        lines += [f"%in = alloca [{words} x i32]", f"%out = alloca [{each.size} x i8]"]
    else:
        buffer = f'target("spirv.VulkanBuffer", [0 x [{words} x i32]], 12, 0)'
        head = f'{name} = private constant [{len(name)} x i8] c"{name[1:]}\\00"\n'
        head += f"{name}.out = hidden addrspace(10) global [{each.size // 4 + 1} x i32] zeroinitializer\n"
        head += f'define void {name}.main() convergent "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {{'
        lines = [
            f"%h = call {buffer} {BIND}(i32 0, i32 {each.seed}, i32 1, i32 0, ptr {name})",
            f"%element = call ptr addrspace(11) @llvm.spv.resource.getpointer({buffer} %h, i32 0)",
            "%in = addrspacecast ptr addrspace(11) %element to ptr",
            f"%out = addrspacecast ptr addrspace(10) {name}.out to ptr",
        ]
    for n, slot in enumerate(each.arguments):
        lines += [f"%p{n} = getelementptr i8, ptr %in, i32 {slot.offset}", f"%a{n} = load {slot.type}, ptr %p{n}"]
    arguments = "".join(f", {slot.type} %a{n}" for n, slot in enumerate(each.arguments))
    lines.append(f"%r = call {each.result.type} @{each.entry}(ptr %in, ptr %out{arguments})")
    lines += [f"%q = getelementptr i8, ptr %out, i32 {each.result.offset}", f"store {each.result.type} %r, ptr %q"]
    return "\n".join([head, *lines, "ret void", "}"])


def _zeroed(found):
    """Shared memory cannot start as anything else."""
    t = parse(f"@g = global {found[2]}").variables[0].content
    return f"{found[1]}{t} zeroinitializer, align"


def text(seeds, target):
    programs = [program(seed, LAYOUTS[-1], "spv", threads=target == "spirv") for seed in seeds]
    made = re.sub(r"(?m)^declare .*@llvm\.spv\..*\n", "", module(programs))
    for lacking, other in _STAND_INS.items():
        made = re.sub(rf"(?<=@llvm\.spv\.)({lacking})\b", other, made)
    made = re.sub(r"(?m)^declare (.*) (@(?!llvm)\S+\(.*\)) .*$", r"define \1 \2 {\nret \1 zeroinitializer\n}", made)
    made = re.sub(r"(?m)^(@.* addrspace\(3\) global )(.*), align", _zeroed, made)
    made = re.sub(r' "denormal-fp-math"="[^"]*"', "", made)  # an entry point has one mode for all that it calls
    start = [f'target triple = "{TRIPLES[target]}"', made]
    return "\n".join([*start, *(_entry_point(each, target) for each in programs), ""])


def check(seeds, target, level):
    """The outcome for each seed."""
    try:
        ir = lanewise.legalize(text(seeds, target), target, level=level).ir
    except lanewise.LanewiseError as error:
        outcome = Outcome("refused", str(error))
    else:
        try:
            compile_and_validate(ir)
            return dict.fromkeys(seeds, Outcome("ok"))
        except Refused as error:
            outcome = Outcome("rejected", str(error))
    if len(seeds) == 1:
        return {seeds[0]: outcome}
    found = {seed: check([seed], target, level)[seed] for seed in seeds}
    if all(each.kind == "ok" for each in found.values()):
        found[seeds[0]] = outcome._replace(message=f"only with its neighbours: {outcome.message}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=2000, help="of programs")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    kinds = Counter()
    for first in range(options.first, options.first + options.count, BATCH):
        level, target = setting(first)
        for seed, outcome in check(range(first, first + BATCH), target, level).items():
            kinds[outcome.kind] += 1
            if outcome.is_fault:
                print(
                    f"seed {seed}, --target {target} -O{level}: {outcome.kind}: {outcome.message.splitlines()[0]}",
                    flush=True,
                )
                (options.folder / f"{seed}.ll").write_text(text([seed], target), encoding="utf-8")
    print(f"{kinds.total()} programs; {', '.join(f'{n} {kind}' for kind, n in kinds.most_common())}")
    return kinds["ok"] < kinds.total()


if __name__ == "__main__":
    sys.exit(main())
