"""What a host leaves with its guests, so that they could go on without it."""

from collections.abc import Iterable

from msgspec.structs import replace

from ttr_qt.fair.pieces import pieces
from ttr_qt.record.custody import Charter, Warrant
from ttr_qt.record.holders import Holders
from ttr_qt.table.company import Company
from ttr_qt.table.match import Match
from ttr_qt.table.messages import Entrust
from ttr_qt.table.peers import Peer


def charter_of(match: Match, company: Company) -> Charter | None:
    if not (door := company.guest_list.door) or not match.ledger.format.outlives_host:
        return None
    options = match.options
    return Charter(
        door.family,
        company.name,
        door.code,
        options.hints,
        options.turn_seconds,
        options.away,
        company.spare_key,
        tuple(sorted(match.stand_ins)),
        company.guest_list.leads,
        options.aids,
    )


def entrust(peers: Iterable[Peer], match: Match, company: Company) -> None:
    """Only once the history on disk names whoever gets the secret."""
    if not (charter := charter_of(match, company)):
        return
    holders, secret = match.ledger.holders, match.scribe.referee.secret
    for peer in peers:
        spare = peer.key in holders.spare_keys
        if (charter, spare) == peer.entrusted:
            continue
        peer.entrusted, game_id = (charter, spare), match.ledger.setup.game_id
        if peer.key in holders.guest_keys:
            held = pieces(secret, holders.piece_seats[peer.key], len(holders.seats))
            company.peers.send(peer, Entrust(game_id, charter, held, secret if spare else None))
        else:
            # One that has hosted may host again, and must not take the table for an open one.
            code = charter.code if peer.key in holders.seatless_hosts else None
            company.peers.send(peer, Entrust(game_id, replace(charter, code=code)))


def lone_guests(holders: Holders) -> list[int]:
    """The seats of the only guest computer, if it lacks a spare key. No other has a piece to give it."""
    guests = {n: key for n, key in enumerate(holders.guest_keys) if key and key not in holders.former_hosts}
    alone = len({holders.piece_seats[key] for key in guests.values()}) == 1
    return [seat for seat, key in guests.items() if alone and key not in holders.spare_keys]


def warrant_of(match: Match, certificate: bytes) -> Warrant:
    scribe = match.scribe
    return Warrant.make(scribe.setup.game_id, certificate, scribe.key, scribe.referee.secret)
