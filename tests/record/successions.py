"""Games of format 2 that change hosts. `python -m tests.record.successions` makes their fixtures again."""

from functools import cache

from msgspec.structs import replace

from tests.fair.tables import BLUE, GREEN, HOST, instead_of_shares, table, without_coast
from tests.record.games import FIXTURES
from tests.table.bench import SHORT, Bench, Visitor
from ttr_qt.engine import Rules
from ttr_qt.fair.certificates import certificate_hash
from ttr_qt.net.tls import new_identity
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import Door
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.succession.candidate import Candidate
from ttr_qt.table.succession.stepping_down import as_guests

SECOND_FIXTURES = FIXTURES / "format-2"
YELLOW = 3
LONGER = replace(SHORT, rules=Rules(cars=14))


def visitor_with(bench, content):
    visitor = Visitor("", bench.rng.randbytes)
    visitor.disk = content
    visitor.restart()
    return visitor


def candidate_at(bench, heir, game_map):
    """Everyone loses the host, and this guest offers to take its place."""
    for visitor in bench.visitors:
        bench.cut(visitor, host_notices=False)
    bench.visitors.remove(heir)
    certificate = certificate_hash(b"a successor's")
    return Candidate([heir.guest.heir], game_map, certificate, lambda: bench.now, bench.rng.randbytes)


def take_over(bench, heir, game_map):
    """The other guests give `heir` their pieces, and come to its table."""
    candidate = candidate_at(bench, heir, game_map)
    for visitor in bench.visitors:
        candidate.connect(visitor, visitor.guest.key.public)
        for message in visitor.guest.heir.gift_for(candidate.warrant()):
            candidate.receive(visitor, message)
    company, charter = bench.company(b"a successor's"), candidate.charter
    company.guest_list.door = Door(b"a successor's", b"key", 4001, charter.code, charter.family)
    bench.host = Host(GameStage.inherit(company, candidate.inherit()))
    bench.reconnect()
    return bench


def play_some(bench):
    bench.pump()
    return bench.play_to(bench.game.moves + 8)


@cache
def succeeded_table():
    """Red is minded, Green gets a spare key, a latecomer comes, Blue takes over in mid-draw, Red returns."""
    bench = table("person,remote,remote,easy", options=LONGER, version=2)
    (blue, green), first = bench.visitors, bench.match
    first.let_bot_mind(HOST, on=True)
    play_some(bench).match.let_bot_mind(HOST, on=False)
    bench.host.game.tenure.give_spare_key(GREEN)
    bench.host.game.reseating.offer(YELLOW)
    bench.join("Latecomer", claim=YELLOW)
    play_some(bench)
    green.outgoing = instead_of_shares(lambda _: None)
    bench.play_until(lambda: first.ledger.open_round)
    green.outgoing = lambda message: message
    play_some(take_over(bench, blue, first.map))
    (red,) = as_guests(first.scribe, blue.guest.journal.custody.charter, bytes(32), {})
    bench.visitors.append(visitor_with(bench, JOURNAL_FILE.wrap(red)))
    bench.reconnect()
    return bench.play_out()


@cache
def seatless_table():
    """A host with no seat moves house, takes a bot's seat and a guest's, and loses both to a successor."""
    bench = table("easy,remote,remote,remote", options=LONGER, version=2)
    play_some(bench).resume(computer=b"another computer")
    bench.reconnect()
    bench.host.game.reseating.take(HOST, "Latecomer")
    bench.host.game.reseating.take(YELLOW)
    play_some(bench).visitors.pop()
    play_some(take_over(bench, bench.visitors[0], bench.match.map)).host.game.remove(GREEN)
    bench.pump()
    return bench.play_out()


@cache
def opened_table():
    """It begins with no guest, so the host has no share until one takes the bot's seat."""
    bench = play_some(table("person,easy", version=2))
    bench.host.game.reseating.offer(BLUE)
    bench.join("Latecomer", claim=BLUE)
    return bench.play_out()


def make_fixtures():
    game_map, (certificate, key) = without_coast("aegean"), new_identity()
    bench = Bench("easy,remote,remote", seed=1, game_map=game_map, version=2)
    bench.host.guest_list.door = Door(certificate, key, 0, "123456")
    for visitor in bench.visitors:
        visitor.guest.journal.certificate = certificate_hash(certificate)
    blue, green = bench.start().play_to(20).visitors
    files = {"halfway.ttr": bench.disk, "blue.seat": blue.disk, "green.seat": green.disk}
    files |= {"blue.map": game_map.source, "finished.ttr": succeeded_table().disk}
    SECOND_FIXTURES.mkdir(exist_ok=True)
    for name, content in files.items():
        (SECOND_FIXTURES / name).write_bytes(content)


if __name__ == "__main__":
    make_fixtures()
