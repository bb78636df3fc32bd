"""The live list of tables on the LAN."""

import asyncio
from collections.abc import Callable

from ttr_qt.net.dial import Answer, probe
from ttr_qt.net.discovery import Advert, Browser, FoundTable
from ttr_qt.play.background import Background
from ttr_qt.storage.logs import log_error
from ttr_qt.table.room import TABLE_NAME_LIMIT
from ttr_qt.table.troubles import Notice, Trouble, notice
from ttr_qt.text import plain

_BETWEEN_PROBES = 1.0
_PATIENCE = 2.5


class Finder(Background):
    """Tells its listener the whole list whenever it changes."""

    def __init__(self, listener: Callable[[tuple[FoundTable, ...] | Notice], None]) -> None:
        super().__init__()
        self.tables: tuple[FoundTable, ...] = ()
        self._listener = listener
        self._browser = Browser(self._follow_adverts)
        self._watched: set[str] = set()
        self._answering: dict[str, FoundTable] = {}
        self._spawn(self._browser.run(lambda: listener(notice(Trouble.NO_DISCOVERY))))
        self._thread.start()

    def _follow_adverts(self) -> None:
        for name in self._browser.adverts.keys() - self._watched:
            self._watched.add(name)
            self._spawn(self._watch(name))

    async def _watch(self, name: str) -> None:
        while advert := self._browser.adverts.get(name):
            answer = await probe(advert.addresses, advert.table, _PATIENCE)
            self._list(name, _describe(advert, answer) if answer else None)
            await asyncio.sleep(_BETWEEN_PROBES)
        self._watched.discard(name)
        self._list(name, None)

    def _list(self, name: str, table: FoundTable | None) -> None:
        if table:
            self._answering[name] = table
        else:
            self._answering.pop(name, None)
        # A table that has been resumed, or has changed address, is advertised more than once.
        once = {table.id: table for table in self._answering.values()}
        tables = tuple(
            sorted(once.values(), key=lambda table: (table.started, table.name.casefold(), table.id))
        )
        if tables != self.tables:
            self.tables = tables
            self._listener(tables)

    def _crashed(self, error: Exception) -> None:
        log_error(error)
        self._listener(notice(Trouble.NO_DISCOVERY))


def _describe(advert: Advert, answer: Answer) -> FoundTable:
    hosts = tuple(dict.fromkeys(address.host for address in (answer.address, *advert.addresses)))
    if not answer.greeting:
        return FoundTable(
            advert.table, advert.name, hosts, answer.address.port, compatible=False, family=advert.family
        )
    sign = answer.greeting.sign
    return FoundTable(
        id=advert.table,
        name=plain(sign.name, TABLE_NAME_LIMIT),
        addresses=hosts,
        port=answer.address.port,
        open=sign.open,
        started=sign.started,
        free_seats=sign.free_seats,
        seats=sign.seats,
        map_title=plain(sign.map_title, TABLE_NAME_LIMIT),
        family=advert.family,
    )
