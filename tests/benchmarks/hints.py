"""How well hints keep to the player's plan, and how they play. Run as `python -m tests.benchmarks.hints`."""

import argparse
from collections import Counter
from random import Random

from tests.bots.tables import europe
from ttr_qt.bots import hint, make_bot
from ttr_qt.engine import STANDARD, ClaimRoute, DrawBlind, DrawFaceUp, Game, card_draws, seen_by
from ttr_qt.engine.needs import needs_of
from ttr_qt.engine.plan import make_plan

EARLY = 20
"""Decisions."""


def strays(view, move):
    """The kind of move, and whether it leaves the plan. None where the plan has nothing to say."""
    plan = make_plan(view)
    needs = needs_of(view, plan.routes)
    if not plan.routes or view.final_turns is not None:
        return None
    if isinstance(move, ClaimRoute):
        return "claims off the plan", not plan.includes(move.route)
    if not isinstance(move, DrawBlind | DrawFaceUp) or not needs.cards:
        return None
    face_up = [draw for draw in card_draws(view) if isinstance(draw, DrawFaceUp)]
    lacking = [draw for draw in face_up if needs.short[view.display[draw.slot]]]
    return ("draws that pass over a card that it lacks", move not in lacking) if lacking else None


def play(adviser, seed, asked, strayed):
    """Seat 0 does all that it is told, against two `normal` bots. Returns the result and its largest hand."""
    rng, game = Random(seed), Game(europe().board, STANDARD, 3)
    players = [adviser, *(make_bot("normal", Random(seed + seat)).choose for seat in (1, 2))]
    happened, decided, largest = [], 0, 0
    while game.result is None:
        if game.needs_chance:
            happened += game.resolve(rng.randrange)
            continue
        view = game.view(seat := game.waiting_for[0])
        move = players[seat](view, [seen_by(event, seat) for event in happened])
        if seat == 0:
            decided, largest = decided + 1, max(largest, sum(view.hand))
            early = ("early moves that draw blind", isinstance(move, DrawBlind)) if decided <= EARLY else None
            for kind, did in filter(None, (strays(view, move), early)):
                asked[kind] += 1
                strayed[kind] += did
        happened += game.play(seat, move)
    return game.result, largest


def main():
    def hinted(view, history):
        advice = hint(view, history)
        if options.show:
            print(f"{advice.why.name:20} {advice.move}: {advice}")
        return advice.move

    def unheld(view, history):
        return make_bot("normal", Random(0)).choose(view, history)

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    parser.add_argument("--show", action="store_true", help="print every hint")
    options = parser.parse_args()
    for name, adviser in (("Hints", hinted), ("normal, asked afresh", unheld)):
        asked, strayed = Counter(), Counter()
        seeds = range(options.seed, options.seed + options.games)
        results, hands = zip(*(play(adviser, seed, asked, strayed) for seed in seeds), strict=True)
        wins, points = (
            sum(0 in each.winners for each in results),
            sum(each.scores[0].total for each in results),
        )
        print(f"{name}: won {wins} of {options.games}, with {points / options.games:.0f} points on average")
        print(f"  largest hand: {sum(hands) / options.games:.0f} on average, and at most {max(hands)}")
        for kind in sorted(asked):
            print(f"  {kind}: {strayed[kind]} of {asked[kind]}", flush=True)


if __name__ == "__main__":
    main()
