"""A host's or a candidate's presence on the LAN: its port, its advert and its links."""

import asyncio
import os
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ttr_qt.fair.certificates import certificate_hash, table_id
from ttr_qt.fair.hashing import SECRET_SIZE
from ttr_qt.net.admission import Credentials, Sign
from ttr_qt.net.channel import Channel
from ttr_qt.net.discovery import advertise
from ttr_qt.net.server import PortTaken, Server, Table
from ttr_qt.record.save import Door, with_set_title
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.messages import HostMessage
from ttr_qt.table.peers import Link


class Doorway:
    def __init__(self, table: Table, door: Door, *, any_port: bool = False) -> None:
        """With `any_port`, another will do if the door's is taken."""
        try:
            self.server = Server(table, door.certificate, door.key, door.port)
        except PortTaken:
            if not any_port:
                raise
            self.server = Server(table, door.certificate, door.key, 0)
        self.door = replace(door, port=self.server.port)
        self.certificate = certificate_hash(door.certificate)
        self.instance = os.urandom(SECRET_SIZE)
        self._answering: asyncio.Task[None] | None = None

    async def run(
        self,
        name: str,
        greet: Callable[[], tuple[Sign, Credentials]],
        changed: Callable[[], None],
        no_discovery: Callable[[], None],
    ) -> None:
        async with asyncio.TaskGroup() as tasks:
            self._answering = tasks.create_task(self.server.run(greet, changed))
            door = self.door
            tasks.create_task(
                advertise(table_id(self.certificate), door.family, name, door.port, no_discovery)
            )

    @staticmethod
    def deliver(outbox: Iterable[tuple[Link, HostMessage | None]]) -> None:
        for channel, message in outbox:
            assert isinstance(channel, Channel)
            if message:
                channel.send(message)
            else:
                channel.close()

    async def free_port(self) -> None:
        """At once, for another session to take. Withdrawing the advert takes much longer."""
        if self._answering:
            self._answering.cancel()
            await asyncio.wait([self._answering])
        self.close()

    def close(self) -> None:
        self.server.close()


def greeting_of(host: Host, doorway: Doorway) -> tuple[Sign, Credentials]:
    stage = host.stage
    tickets = stage.map.board.sets[stage.room().options.rules.ticket_set]
    sign = Sign(
        name=host.company.name,
        map_title=with_set_title(stage.map.title, tickets.title),
        instance=doorway.instance,
        epoch=stage.match.ledger.epoch if isinstance(stage, GameStage) else 0,
        open=host.code(None)[0] is None,
        started=stage.started,
        seats=len(stage.keys) if stage.started else host.lobby.most_seats,
        free_seats=0 if stage.started else host.lobby.free_seats,
    )
    return sign, Credentials(doorway.door.family, host.warrants(doorway.certificate))
