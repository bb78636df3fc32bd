"""Plays the games that the review's chances are fitted to and measured on, and adds them to a file.

A game is kept as its seed and moves, so it can be gone over again without the bots having to think.
"""

import argparse
from pathlib import Path
from random import Random

import msgspec

from ttr_qt.bots import make_bot
from ttr_qt.bots.cast import LADDER
from ttr_qt.engine import RULEBOOK, STANDARD, Game, Rules, parse_move, seen_by
from ttr_qt.play.simulate import MAX_MOVES
from ttr_qt.record.replay import Step
from ttr_qt.storage.maps import load_map

MAPS = {"europe": 14, "usa": 3, "aegean": 3}
SLOW_LEVELS = ("hard", "champion")


class Played(msgspec.Struct):
    seed: int
    map: str
    rules: Rules
    bots: list[str]
    moves: list[str]

    def begin(self):
        return Game(load_map(self.map).board, self.rules, len(self.bots)), Random(self.seed).randrange

    def steps(self):
        """As a `Replay` has them."""
        game, chance = self.begin()
        seats = None, *range(len(self.bots))
        for move in None, *map(parse_move, self.moves):
            seat = game.waiting_for[0] if move else None
            events = game.play(seat, move) if move else []
            events = (*events, *(game.resolve(chance) if game.needs_chance else ()))
            yield Step(seat, move, events, {each: game.view(each) for each in seats})


def table(seed):
    """Half are of any levels, a third of neighbours on the ladder, and a sixth of equals."""
    rng, levels = Random(f"table {seed}"), [each.level for each in LADDER]
    rung = rng.randrange(len(levels))
    pool = rng.choices([[*levels, "random"], levels[max(0, rung - 1) : rung + 2], levels], [3, 2, 1])[0]
    bots = rng.choices(
        pool, [0.4 if each in (*SLOW_LEVELS, "random") else 1 for each in pool], k=2 + seed % 4
    )
    if pool is levels:
        bots = bots[:1] * len(bots)
    (name,) = rng.choices(list(MAPS), MAPS.values())
    short = Rules(cars=rng.randint(15, 35)) if name != "aegean" else STANDARD
    return Played(seed, name, rng.choices([STANDARD, RULEBOOK, short], [7, 2, 1])[0], bots, [])


def play(seed):
    """None if the game does not end."""
    played = table(seed)
    game, chance = played.begin()
    bots = [make_bot(level, Random(f"{seed} {seat}")) for seat, level in enumerate(played.bots)]
    histories = [[] for _ in bots]
    while not game.result and game.moves < MAX_MOVES:
        if game.needs_chance:
            events = game.resolve(chance)
        else:
            seat = game.waiting_for[0]
            move = bots[seat].choose(game.view(seat), histories[seat])
            events = game.play(seat, move)
            played.moves.append(str(move))
        for seat, history in enumerate(histories):
            history.extend(seen_by(event, seat) for event in events)
    return played if game.result else None


def read_games(paths):
    return [game for path in paths for game in msgspec.json.Decoder(Played).decode_lines(path.read_bytes())]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--first-seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    options = parser.parse_args()
    with options.file.open("ab", buffering=0) as file:
        for played in filter(None, map(play, range(options.first_seed, options.first_seed + options.games))):
            file.write(msgspec.json.encode(played) + b"\n")


if __name__ == "__main__":
    main()
