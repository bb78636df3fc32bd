"""Where `join` goes: to a table that answers, or to a seat whose host has gone."""

import asyncio
import contextlib
import queue
import time
from pathlib import Path

from ttr_qt.errors import Failure
from ttr_qt.net.addresses import Address, parse_address
from ttr_qt.net.dial import reach
from ttr_qt.net.discovery import FoundTable
from ttr_qt.play.finder import Finder
from ttr_qt.storage.journals import HeldJournal, journals, journals_at
from ttr_qt.table.troubles import Notice

_CENSUS = 1.5


def seat_in_play(name: str, address: str | None) -> Path | None:
    """The likeliest journal of a game that could go on without its host, which was at that address."""
    where = parse_address(address) if address else None
    for path, journal in journals_at(_own_tables(), name):
        playable = journal.in_play and journal.custody and where in (None, *journal.addresses)
        if playable and (held := HeldJournal.open_if_free(path)):
            held.release()
            return path
    return None


def _own_tables() -> set[str]:
    return {table for _, journal in journals() for table in journal.tables}


def answers(address: str) -> bool:
    async def ask() -> bool:
        if answer := await reach(lambda: [parse_address(address)], lambda _: True, _CENSUS):
            answer.channel.close()
        return answer is not None

    return asyncio.run(ask())


def wait_for_table(*, give_up: bool, has_code: bool) -> FoundTable | None:
    """If told to `give_up`, it does so unless a table has this computer's seat, or one that it could take."""
    mine = _own_tables()
    news: queue.SimpleQueue[tuple[FoundTable, ...] | Notice] = queue.SimpleQueue()
    with contextlib.closing(Finder(news.put)) as finder:
        started = time.monotonic()
        while True:
            with contextlib.suppress(queue.Empty):
                if isinstance(item := news.get(timeout=0.1), Notice) and not give_up:
                    raise Failure(item.text)
            tables = list(finder.tables)
            if returning := [table for table in tables if table.started and {table.id, table.family} & mine]:
                # One game may have several who offer to host it. Any leads to the rest.
                tables = list({table.family: table for table in returning}.values())
            elif time.monotonic() - started < _CENSUS:
                continue  # Every table gets the time to answer before one is taken for the only one.
            elif give_up:
                tables = [table for table in tables if table.free_seats and (table.open or has_code)]
            elif free := [table for table in tables if table.free_seats]:
                tables = free
            if len(tables) == 1:
                return tables[0]
            if tables:
                listed = "\n".join(map(describe_table, tables))
                raise Failure(f"There are several tables. Give the address of one:\n{listed}")
            if give_up:
                return None


def describe_table(table: FoundTable) -> str:
    if not table.compatible:
        about = "another version of ttr-qt"
    else:
        seats = "playing" if table.started else f"{table.free_seats} of {table.seats} seats free"
        about = f"{table.map_title}, {seats}, {'open' if table.open else 'needs a code'}"
    return f"{Address(table.addresses[0], table.port)}  {table.name}  ({about})"
