import tracemalloc

import pytest

from tests.table.fuzzing import BOMBS, OF_EITHER_FORMAT, OF_SUCCESSION
from ttr_qt.record.packing import Malformed, pack, unpack
from ttr_qt.table.messages import GuestMessage, HostMessage


@pytest.mark.parametrize("fuzzer", OF_SUCCESSION)
def test_damage_to_a_succession_is_refused_or_harmless(fuzzer):
    counts = fuzzer(seed=1, tries=80)
    assert counts["refused"] and counts["delivered"]


@pytest.mark.long
@pytest.mark.parametrize("fuzzer", OF_EITHER_FORMAT)
def test_damage_is_refused_or_harmless(fuzzer, version):
    counts = fuzzer(seed=1, tries=150)
    assert counts["refused"] and counts["delivered"]


@pytest.mark.parametrize("shape", [GuestMessage, HostMessage])
@pytest.mark.parametrize("bomb", BOMBS, ids=range(len(BOMBS)))
def test_depth_and_claimed_lengths_cost_no_memory(shape, bomb):
    tracemalloc.start()
    for data in (bomb, b"\x82" + pack("type") + pack("update") + pack("events") + bomb):
        with pytest.raises(Malformed):
            unpack(data, shape)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20
