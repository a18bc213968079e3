import gc
from itertools import count

from runtime import threads


def test_a_party_is_not_found_costly_for_a_collection_that_fell_on_its_job(monkeypatch):
    monkeypatch.setattr(threads.time, "thread_time", count().__next__)  # a second for each job
    monkeypatch.setattr(threads, "_costly_until", {})
    threads._weighed(gc.collect, "unlucky")
    threads._weighed(list, "heavy")
    assert list(threads._costly_until) == ["heavy"]
