"""Finished games to examine."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tests.fair.tables import BLUE, GREEN, instead_of_shares, play, table, without_coast
from tests.table.bench import SHORT
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD, DrawBlind
from ttr_qt.play.offline import record_game
from ttr_qt.record.entries import PLAYER_COLORS
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.table.dealer import SHARE_WAIT

FIXTURES = Path(__file__).parent / "fixtures"
REFERENCE = Path(__file__).parents[2] / "docs" / "reference"


def saved(bench):
    return SAVE_FILE.unwrap(bench.disk, "save")


@cache
def offline_game(map_name="europe", players=3, bot="easy", seed=0, rules=STANDARD):
    chooser, names = make_bot(bot, Random(seed)), [color.capitalize() for color in PLAYER_COLORS[:players]]
    return record_game(without_coast(map_name), rules, names, [bot] * players, chooser.choose, seed, 5000)


@cache
def quiet_table(version=2):
    return table(version=version).play_out()


@cache
def eventful_table(version):
    """Has every kind of entry: a missed share, a new host, a cancelled round, a stand-in, a new computer."""
    bench = table(options=replace(SHORT, rules=STANDARD, youngest=None), version=version)
    blue, green = bench.visitors
    green.outgoing = instead_of_shares(lambda _: None)
    play(bench, DrawBlind())
    mid_draw, green.outgoing = bench.disk, lambda message: message
    bench.wait(SHARE_WAIT)
    bench.resume(mid_draw)
    bench.reconnect()
    for visitor in blue, green:
        visitor.guest.accept_rewind()
    bench.pump()

    green.outgoing = instead_of_shares(lambda _: None)
    play(bench, DrawBlind())
    green.outgoing = lambda message: message
    bench.wait(SHARE_WAIT)
    bench.play_to(15).resume(computer=b"another computer")
    bench.reconnect()

    bench.match.let_bot_mind(GREEN, on=True)
    bench.pump()
    bench.play_to(25).host.game.match.let_bot_mind(GREEN, on=False)
    bench.host.game.reseating.offer(BLUE)
    bench.join("Blue", claim=BLUE)
    return bench.play_out()
