"""vkd3d has a bitcode reader of its own, which expects more of DXC's habits than LLVM's does."""

import pytest

import lanewise
from tests.dxil.build import CONTAINERS


@pytest.mark.parametrize("name", ["denorm_ftz_cs", "precise_vs", "terrain_hs"])
def test_vkd3d_reads_the_same_program_after_a_round_trip(vkd3d, name):
    translate, before = vkd3d.translate, (CONTAINERS / f"{name}.dxil").read_bytes()
    assert translate(lanewise.legalize(before, level=0).container) == translate(before)
