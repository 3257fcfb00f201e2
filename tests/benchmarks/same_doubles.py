"""`gpu.py same` for shaders that store doubles: `python -m tests.benchmarks.same_doubles A.dxil B.dxil`.

That referee compares the two words of a double as integers, and so also the payloads of NaNs. No specification says
which of two payloads an operation passes on. On lavapipe that varies with the host and with the order of the blocks.
"""

import sys

import numpy as np

from tests.dxil.build import referee


def without_payloads(words):
    doubles = words.view(np.float64)
    return np.where(np.isnan(doubles), np.nan, doubles).view(np.uint32)


def main(first, second):
    gpu = referee("gpu")
    isolated = gpu.isolated

    def run(*arguments):
        return [{name: without_payloads(words) for name, words in buffers.items()} for buffers in isolated(*arguments)]

    gpu.isolated = run
    return gpu.main("same", first, second)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
