import asyncio
from unittest.mock import Mock

from games.live.register import Register


def test_a_stream_that_opens_while_the_process_shows_it_lives_still_gets_its_refusal(monkeypatch):
    register, late, verdicts = Register(), Mock(id="late"), []

    async def keep_alive(everyone):
        verdicts.append(register.opened(late))

    monkeypatch.setattr(register, "_keep_alive", keep_alive)
    monkeypatch.setattr(register, "_save", lambda batch: {each.id: "too many" for each in batch})

    async def write_twice():
        await register.write([])
        await register.write()
        return await verdicts[0]

    assert asyncio.run(write_twice()) == "too many"
