from copy import deepcopy
from random import Random

import pytest

from tests.bots.tables import CHARACTERS, HASTY_LEVELS, HERE, decisions, europe, huge_map, opening
from tests.engine.positions import BOARD, GREEN, GREEN_TUNNEL, LOCO, arranged, pay, play
from ttr_qt.bots import LEVELS, hint, make_bot
from ttr_qt.bots.easy import tunnels_lost
from ttr_qt.engine import RULEBOOK, STANDARD, ClaimRoute, DeclineTunnel, Phase, Rules, legal_moves
from ttr_qt.errors import BadInput
from ttr_qt.play.simulate import Contest, play_game, simulate
from ttr_qt.play.standings import standings
from ttr_qt.storage.maps import load_map


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(
    ("name", "rules", "players"),
    [
        ("europe", STANDARD, 5),
        ("europe", RULEBOOK, 4),
        ("europe", Rules(cars=8), 3),
        ("usa", STANDARD, 4),
        ("aegean", STANDARD, 2),
        ("aegean", Rules(cars=60), 5),
    ],
)
def test_every_level_finishes_any_map_and_rules_without_a_fault(name, rules, players):
    bots = (HASTY_LEVELS[::-1] * 2)[:players]
    for outcome in simulate(Contest(load_map(name), rules, bots, seed=1), games=2):
        assert outcome.result
        assert [effort.fault for effort in outcome.efforts] == [None] * players


@pytest.mark.parametrize(("name", "rules"), [("usa", Rules(cars=12)), ("aegean", RULEBOOK)])
def test_the_characters_finish_other_maps_and_rules_without_a_fault(name, rules):
    outcome = play_game(Contest(load_map(name), rules, CHARACTERS, seed=1), 0)
    assert outcome.result
    assert not any(effort.faults for effort in outcome.efforts)


@pytest.mark.long
def test_every_level_plays_a_map_ten_times_the_size_of_europe():
    outcome = play_game(Contest(huge_map(), STANDARD, HASTY_LEVELS, seed=1), 0)
    assert outcome.result
    assert not any(effort.faults for effort in outcome.efforts)


def test_a_game_ends_when_the_board_runs_out_of_routes():
    *_, (game, _, _) = decisions(BOARD, [HERE + "HastyHard", HERE + "HastyNormal", "easy"])
    assert game.result
    assert min(player.cars for player in game.players) > 2


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize("level", HASTY_LEVELS + CHARACTERS)
def test_a_new_bot_can_take_over_at_any_decision(level):
    phases = set()
    for _, view, history in decisions(europe().board, ["random"] * 3, seed=4):
        if view.phase not in phases or view.moves % 7 == 0 or view.final_turns:
            assert make_bot(level, Random(0)).choose(view, history) in legal_moves(view)
            phases.add(view.phase)
    assert phases == set(Phase) - {Phase.CHANCE, Phase.OVER}


def test_a_planning_bot_stays_legal_when_shown_other_seats_and_games():
    bot = make_bot(HERE + "HastyHard", Random(0))
    for seed in (1, 2):
        for _, view, history in decisions(load_map("aegean").board, ["easy", "random"], seed=seed):
            assert bot.choose(view, history) in legal_moves(view)


def test_a_bot_changes_nothing_that_it_is_shown():
    bot = make_bot(HERE + "HastyHard", Random(0))
    for _, view, history in decisions(load_map("aegean").board, ["easy", "easy"]):
        before = deepcopy(history)
        bot.choose(view, history)
        assert history == before


def test_the_random_bot_can_make_every_legal_move():
    view = arranged([GREEN, GREEN, LOCO, LOCO]).view(0)
    bot = make_bot("random", Random(0))
    assert {bot.choose(view, []) for _ in range(5000)} == set(legal_moves(view))


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_varies_its_play_with_its_seed(level):
    board = load_map("aegean").board
    endings = set()
    for seed in range(4):
        # The same cards come in the same order each time, so only the bots differ.
        game, deal = arranged(board=board), Random(0)
        bots = [make_bot(level, Random(seed + 10 * seat)) for seat in range(2)]
        while game.result is None and game.moves < 60:
            game.play(game.turn, bots[game.turn].choose(game.view(game.turn), []))
            if game.needs_chance:
                game.resolve(deal.randrange)
        endings.add(tuple(game.players))
        if len(endings) > 1:
            break
    assert len(endings) > 1


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_a_higher_level_outscores_a_lower(stronger, weaker):
    bots = stronger, weaker
    first, second = standings(bots, list(simulate(Contest(europe(), STANDARD, bots, seed=2), games=4)))
    assert first.mean_score > second.mean_score + 10


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_bot_does_not_try_a_tunnel_for_ever(level):
    # The only cards left to flip are locomotives, so the tunnel can never be paid for.
    game = arranged([GREEN] * 3, deck=[LOCO] * 3)
    game.tickets[0] = (22, 3)
    history = []
    for _ in range(2):
        history += play(game, ClaimRoute(GREEN_TUNNEL, pay(GREEN, GREEN, GREEN)))
        history += play(game, DeclineTunnel())
        while game.turn:
            history += play(game, legal_moves(game.view(1))[0])
        game.cards.display, game.cards.deck, game.cards.discards = (
            arranged(deck=[]).cards.display,
            [0] * 8 + [3],
            [0] * 9,
        )
    assert tunnels_lost(game.view(0), history) == 2
    move = make_bot(level, Random(0)).choose(game.view(0), history)
    assert not (isinstance(move, ClaimRoute) and BOARD.routes[move.route].tunnel)


def test_a_hint_is_a_legal_move_with_a_reason_that_has_its_figures():
    reasons = set()
    for _, view, history in decisions(load_map("aegean").board, ["easy", "easy"], seed=3):
        if view.moves % 4 == 0 or view.final_turns:
            advice = hint(view, history)
            assert advice.move in legal_moves(view)
            assert not set("{[") & set(str(advice))
            reasons.add(advice.why)
    assert len(reasons) >= 4


def test_asking_twice_gives_the_same_hint():
    assert hint(*opening()) == hint(*opening())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("harder", f"choose {', '.join(LEVELS)} or module:Class"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (HERE + "Missing", "has no attribute 'Missing'"),
        ("json:JSONDecoder", "not a subclass"),
        (HERE + "CannotStart", "RuntimeError: no weights file"),
    ],
)
def test_a_bot_that_cannot_be_made_is_refused_with_the_cause(name, cause):
    with pytest.raises(BadInput, match=cause):
        make_bot(name, Random(0))
