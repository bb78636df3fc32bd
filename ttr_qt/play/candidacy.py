"""A guest's offer to host, on the LAN."""

import os
import time
from collections.abc import Callable, Sequence

from ttr_qt.atlas import Map
from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.net.admission import Credentials, Sign
from ttr_qt.net.tls import new_identity
from ttr_qt.play.doorway import Doorway
from ttr_qt.record.save import Door
from ttr_qt.table.guest_list import port_of
from ttr_qt.table.succession.candidate import Candidate
from ttr_qt.table.succession.heir import Heir


class Candidacy:
    def __init__(self, party: Sequence[Heir], game_map: Map, *, asked: bool) -> None:
        """One that the host has `asked` for waits for the host's word, and ends with the link."""
        certificate, key = new_identity()
        self.asked, self._map = asked, game_map
        self.candidate = Candidate(party, game_map, certificate_hash(certificate), time.monotonic, os.urandom)
        charter = self.candidate.charter
        door = Door(certificate, key, port_of(self.candidate.key.public), charter.code, charter.family)
        self.doorway = Doorway(self.candidate, door, any_port=True)

    async def run(self, changed: Callable[[], None]) -> None:
        await self.doorway.run(self.candidate.charter.name, self._greet, changed, lambda: None)

    def deliver(self) -> None:
        outbox, self.candidate.outbox = self.candidate.outbox, []
        self.doorway.deliver(outbox)

    def _greet(self) -> tuple[Sign, Credentials]:
        charter, ledger = self.candidate.charter, self.candidate.own.ledger
        sign = Sign(
            name=charter.name,
            map_title=self._map.title,
            instance=self.doorway.instance,
            epoch=ledger.epoch,
            open=charter.code is None,
            started=True,
            seats=len(ledger.keys),
            free_seats=0,
        )
        return sign, Credentials(charter.family, (self.candidate.warrant(),), candidate=True)
