import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from runtime import threads


def test_one_party_cannot_take_every_thread_and_no_request_can_take_the_moves(settings):
    released, running = threading.Event(), []

    def hold():
        running.append(threading.current_thread())
        return released.wait(30)

    async def crowd():
        held = [asyncio.create_task(threads.in_request_thread(hold, "greedy")) for _ in range(20)]
        await asyncio.sleep(0.2)
        assert await threads.in_request_thread(lambda: len(running), "other") == share
        held += [asyncio.create_task(threads.in_request_thread(hold, n)) for n in range(20)]
        await asyncio.sleep(0.2)
        assert await threads.in_move_thread(lambda: len(running)) == settings.WEB_THREADS
        released.set()
        return await asyncio.gather(*held)

    share = settings.WEB_THREADS // 2
    with ThreadPoolExecutor(1) as thread:  # a browser's fixture may hold this thread's loop
        assert all(thread.submit(asyncio.run, crowd()).result())


def test_a_party_whose_work_was_costly_is_moved_to_the_thread_that_gives_way():
    def burn():
        began = time.thread_time()
        while time.thread_time() < began + 0.25:
            pass

    async def threads_after_a_costly_job():
        await threads.in_request_thread(burn, "costly")
        parties = ("costly", "modest")
        return [await threads.in_request_thread(threading.current_thread, p) for p in parties]

    with ThreadPoolExecutor(1) as thread:
        ran_on = thread.submit(asyncio.run, threads_after_a_costly_job()).result()
    assert [each.name.partition("_")[0] for each in ran_on] == ["costly", "request"]
