"""The export is what docs/reference/export.md says, and is enough to referee a game."""

import json
import re
from collections import Counter
from typing import get_args

import pytest

from tests.record.games import REFERENCE, eventful_table, offline_game, saved
from ttr_qt.engine import Event, Move
from ttr_qt.record.export import export

COLORS = ["pink", "white", "blue", "yellow", "orange", "black", "red", "green"]


def exported(record):
    return json.loads(json.dumps(export(record)))


def every_event(game):
    return game["deal"] + [event for move in game["moves"] for event in move["events"]]


def shift(cards, source, target):
    assert Counter(cards) <= source
    source.subtract(cards)
    target.update(cards)


def referee(game):
    """Follows all 110 cards, checks each payment, and gives each seat's route points and tickets."""
    deck, discards, row, aside = Counter(COLORS * 12 + ["locomotive"] * 14), Counter(), Counter(), Counter()
    hands, offers = [Counter() for _ in game["players"]], {}
    points, tickets, claimed, due = [0] * len(hands), [[] for _ in hands], set(), 0
    for event in every_event(game):
        seat = event.get("seat", 0)
        hand = hands[seat]
        match event["type"]:
            case "card_dealt" | "card_drawn":
                shift([event["card"]], deck, hand)
            case "card_laid":
                shift([event["card"]], deck, row)
            case "card_taken":
                shift([event["card"]], row, hand)
            case "display_cleared":
                shift(event["cards"], row, discards)
            case "reshuffled":
                shift(event["cards"], discards, deck)
            case "tunnel_entered":
                shift(event["laid"], hand, aside)
                due = {"locomotive", *event["laid"]}
            case "tunnel_flipped":
                shift(event["cards"], deck, aside)
                due = sum(card in due for card in event["cards"])
                assert event["due"] == due
            case "tunnel_declined":
                shift(event["laid"], aside, hand)
            case "station_built":
                shift(event["payment"], hand, discards)
            case "route_claimed":
                route, paid = game["map"]["routes"][event["route"]], event["payment"]
                colors = set(paid) - {"locomotive"}
                assert len(paid) == route["length"] and paid.count("locomotive") >= route["locomotives"]
                assert len(colors) <= 1 and (route["color"] == "gray" or colors <= {route["color"]})
                assert event["route"] not in claimed
                assert len(event["surcharge"] or []) == (due if route["tunnel"] else 0)
                shift(event["surcharge"] or [] if route["tunnel"] else paid, hand, discards)
                claimed.add(event["route"])
                points[seat] += game["map"]["terms"]["route_points"][str(route["length"])]
            case "tickets_drawn":
                offers[seat] = set(event["tickets"])
            case "tickets_kept":
                assert set(event["tickets"]) <= offers.pop(seat)
                tickets[seat] += event["tickets"]
        if event["type"] in ("route_claimed", "tunnel_declined"):
            shift(list(aside.elements()), aside, discards)
    return points, tickets


@pytest.mark.parametrize("game", [("europe", 5, "random"), ("europe", 3, "easy"), ("usa", 2, "easy")])
def test_a_few_lines_can_referee_an_export(game):
    game = exported(offline_game(*game))
    points, tickets = referee(game)
    assert points == [player["routes"] for player in game["result"]["players"]]
    for held, player in zip(tickets, game["result"]["players"], strict=True):
        at_stake = sum(game["map"]["tickets"][ticket]["points"] for ticket in held)
        assert abs(player["tickets"]) <= at_stake
        assert (player["tickets"] == at_stake) == (player["tickets_completed"] == len(held))


def test_that_referee_notices_a_changed_card():
    game = exported(offline_game("europe", 5, "random"))
    drawn = next(event for event in every_event(game) if event["type"] == "card_drawn")
    drawn["card"] = "red" if drawn["card"] != "red" else "blue"
    with pytest.raises(AssertionError):
        referee(game)


def test_moves_and_events_have_exactly_the_documented_keys():
    tables = (REFERENCE / "export.md").read_text(encoding="utf-8").split("## Moves")[1]
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|", tables, re.MULTILINE)
    documented = {kind: {"type", *re.findall(r"`(\w+)`", keys)} for kind, keys in rows if kind != "type"}
    kinds = {kind.__name__.lower() for kind in get_args(Move | Event)}
    assert {kind.replace("_", "") for kind in documented} == kinds
    for game in map(exported, (offline_game("europe", 5, "random"), offline_game("europe", 3, "easy"))):
        for item in every_event(game) + [move["move"] for move in game["moves"]]:
            assert item.keys() == documented[item["type"]]


def test_an_export_says_who_moved_and_how_the_audit_went():
    bench = eventful_table(2)
    game, verdict = exported(saved(bench).record), bench.host.stage.state().verdict
    assert (game["audit"], game["fingerprint"]) == ("gaps", verdict.fingerprint)
    assert {move["seat"] for move in game["moves"] if move["by"] == "stand-in"} == {2}
    assert [move["number"] for move in game["moves"]] == list(range(1, bench.game.moves + 1))
    assert game["moves"][3]["seat"] == game["first"]
