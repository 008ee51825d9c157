import asyncio
import io
import itertools
import sys

import pytest

from game.workshop import console, wire
from game.workshop.console import BATCH_SECONDS, MOST_CHARACTERS, MOST_PIECES, WRITES_A_SECOND, Outbox


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture(autouse=True)
def _empty_wire():
    wire.sent.clear()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def outbox(clock):
    outbox = Outbox(clock)
    yield outbox
    outbox.flush()


def pieces():
    return [(piece["stream"], piece["text"]) for message in wire.sent for piece in message["pieces"]]


def flood(outbox):
    for _ in range(2 * WRITES_A_SECOND):
        outbox.add("stdout", "x")
    outbox.add("stdout", "last")
    assert not pieces()[-1][1].endswith("last")


def test_each_write_leaves_at_once_and_keeps_its_stream(monkeypatch):
    monkeypatch.setattr(sys, "stdout", sys.stdout)
    monkeypatch.setattr(sys, "stderr", sys.stderr)
    console.capture()
    print("счёт 分", end="")
    sys.stderr.write("\ud800")
    sys.stdout.buffer.write(b"ok\n")
    assert pieces() == [("stdout", "счёт 分"), ("stderr", "\\ud800"), ("stdout", "ok\n")]


def test_a_program_may_wrap_the_stream_anew(monkeypatch):
    monkeypatch.setattr(sys, "stdout", sys.stdout)
    monkeypatch.setattr(sys, "stderr", sys.stderr)
    console.capture()
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print("你好", end="")
    console.flush()
    assert pieces() == [("stdout", "你好")]


def test_no_batch_is_too_large_whenever_it_falls_due():
    outbox = Outbox(itertools.count(step=BATCH_SECONDS / 7).__next__)
    for _ in range(200):
        outbox.add("stdout", "a")
        outbox.add("stderr", "b" * 3 * MOST_CHARACTERS)
    outbox.flush()
    assert max(sum(len(piece["text"]) for piece in each["pieces"]) for each in wire.sent) == MOST_CHARACTERS


def test_a_flood_goes_in_few_messages_and_loses_nothing_that_fits(outbox, clock):
    lines = [f"{number}\n" for number in range(20_000)]
    for line in lines:
        clock.now += 1 / len(lines)
        outbox.add("stdout", line)
    outbox.flush()
    assert len(wire.sent) <= 2 * WRITES_A_SECOND + 1 / BATCH_SECONDS + 1
    assert "".join(text for _, text in pieces()) == "".join(lines)


def test_of_a_gigantic_text_only_the_end_is_sent(outbox):
    for _ in range(50):
        outbox.add("stdout", "x" * 10**6 + "end")
    outbox.flush()
    assert pieces() == [("stdout", "x" * (MOST_CHARACTERS - 3) + "end")] * 2
    assert all(message["hasDropped"] for message in wire.sent)


def test_a_batch_has_a_bounded_number_of_pieces(outbox):
    for _ in range(2 * MOST_PIECES):
        outbox.add("stdout", "a")
        outbox.add("stderr", "b")
    outbox.flush()
    assert (len(wire.sent[-1]["pieces"]), wire.sent[-1]["hasDropped"]) == (MOST_PIECES, True)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="The browser test covers it on the browser's Python.")
def test_the_end_of_a_flood_leaves_a_loop_that_never_yields(outbox, clock):
    flood(outbox)
    for _ in range(5):
        clock.now += BATCH_SECONDS
    assert pieces()[-1][1].endswith("last")


def test_the_end_of_a_flood_leaves_a_program_that_waits(outbox):
    async def program():
        flood(outbox)
        await asyncio.sleep(2 * BATCH_SECONDS)

    asyncio.run(program())
    assert pieces()[-1][1].endswith("last")
