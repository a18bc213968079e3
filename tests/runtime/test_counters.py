import pytest

from runtime.counters import FileCounters
from tests.support.faults import CANNOT_MOUNT, small_disk


@pytest.mark.parametrize("is_full_at_the_start", [False, True])
def test_counting_goes_on_when_the_disk_is_full(tmp_path, is_full_at_the_start):
    with small_disk(tmp_path, 16) as disk:
        if disk is None:
            pytest.skip(CANNOT_MOUNT)
        if is_full_at_the_start:
            disk.fill()
        counters = FileCounters(tmp_path / "counters")
        disk.fill()
        assert {counters.add(f"key {number}", 60)[0] for number in range(5000)} == {1}
        assert counters.add("key 0", 60)[0] == 2
