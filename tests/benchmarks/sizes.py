"""The size of a legal module, and LLVM's smallest legal module for an input. `notes/benchmarks.md` has the method."""

import subprocess
from dataclasses import replace

import lanewise
from lanewise.size import count
from lanewise_frontend.formats.reader import read
from lanewise_frontend.targets import target_file
from lanewise_frontend.targets.stages import STAGES
from tests.benchmarks.speed import PEER_PASSES

DXIL = target_file.load("dxil")
FLAT = replace(DXIL, costs={})  # every operation costs 1
_SPLIT, _COMBINE = "scalarizer<load-store>", "instcombine<no-verify-fixpoint>"
_WITH_PRE = (
    f"globalopt,function(sroa,{_SPLIT},dce,{_COMBINE},early-cse<memssa>,reassociate,{_COMBINE},gvn,simplifycfg,dse,"
    f"{_COMBINE},{_SPLIT},early-cse,adce),globaldce"
)


def size_of(text):
    """Summed over the functions that are not `optnone`."""
    module = read(text, False)
    return count.size_of(module, DXIL, [each for each in module.definitions if not each.attributes.has("optnone")])


def _opt(text, passes):
    return subprocess.run(
        ["opt-22", "-S", f"-passes={passes}"], input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def _legalized(text, stages):
    return lanewise.legalize(text, DXIL, level=0, stages=stages).ir


def size_by_llvm(text):
    """`opt-22` has no DirectX backend, so `-O0` does that backend's work before and after its passes."""
    vectors, scalars = (_legalized(text, stages) for stages in (["expand"], ["expand", "scalarize"]))
    optimized = [_opt(vectors, PEER_PASSES), _opt(scalars, PEER_PASSES), _opt(scalars, _WITH_PRE)]
    legal = (_legalized(each, set(STAGES) - {"lower"}) for each in optimized)
    return min(size_of(_opt(each, "function(early-cse,instsimplify,adce),globaldce")) for each in legal)
