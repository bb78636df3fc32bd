"""Saved games are replayed from their moves and draws, so what those mean must never drift.

If this fails, either undo the change, or raise RULES_VERSION, keep the old rules playable,
and store a further playthrough: python -m tests.engine.test_playthrough
"""

import random
from pathlib import Path

from tests.engine.random_play import play_out
from ttr_qt.engine import STANDARD, Game, parse_move
from ttr_qt.engine.rules import RULES_VERSION
from ttr_qt.storage.maps import load_map

STORED = Path(__file__).with_name(f"playthrough-{RULES_VERSION}.txt")
SEED = 1


def new_game():
    return Game(load_map("europe").board, STANDARD, 3)


def transcript(moves, pick):
    """A line for each move: its seat, its text, each `number/range` drawn, and the state that it leads to."""
    game, draws = new_game(), []

    def chance(size):
        number = pick(size)
        draws.append(f"{number}/{size}")
        return number

    for seat, text in [(0, "deal"), *moves]:
        draws.clear()
        if text != "deal":
            game.play(seat, parse_move(text))
        if game.needs_chance:
            game.resolve(chance)
        view = game.view(seat)
        display = "".join("-" if card is None else str(int(card)) for card in view.display)
        yield f"{seat}|{text}|{' '.join(draws)}|{display} {','.join(map(str, view.hand))} {view.phase}"
    for each in game.result.scores:
        yield f"{each.total} points, path {each.longest_path}, completed {list(each.completed)}"


def test_stored_moves_and_draws_still_give_the_stored_game():
    lines = STORED.read_text().splitlines()
    rows = [line.split("|") for line in lines if "|" in line]
    numbers = (int(draw.split("/")[0]) for row in rows for draw in row[2].split())
    moves = [(int(row[0]), row[1]) for row in rows[1:]]
    assert list(transcript(moves, lambda size: next(numbers))) == lines


if __name__ == "__main__":
    played = [(seat, str(move)) for seat, move, _ in play_out(new_game(), SEED) if move]
    with STORED.open("x") as file:
        print(*transcript(played, random.Random(f"chance {SEED}").randrange), sep="\n", file=file)
