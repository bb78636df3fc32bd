"""The results, the replay, the review and the scorer, posed for their screenshots."""

from dataclasses import replace

from msgspec import structs

from tests.ui.driving import until
from tests.ui.games import final_position, final_state, finished
from tests.ui.hands import button, catch_up, leave_the_board_unpainted
from ttr_qt.engine import Rules, events
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import Replayed, ReplayScreen
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.steps import Topic
from ttr_qt.ui.scorer import ScorerScreen
from ttr_qt.ui.scorer.draft import Draft
from ttr_qt.ui.sound import Sounds

LONG_NAMES = ("Wolfgang Amadeus", "Bartholomew", "WWWWWWWWWWWWWWWW", "Ann", "Bo")
BOTH_BONUSES = 5, "europe", LONG_NAMES, Rules(ticket_set="mega", globetrotter_points=15)


def scenes():
    preferences = Preferences()
    preferences.change(speed=0.0, muted=True)
    sounds = Sounds(preferences)
    for screens in (_scoring, _results, _replay, _review, _scorer):
        yield from screens(preferences, sounds)


def _scoring(preferences, sounds):
    steps = {
        "routes": lambda step: step.topic is Topic.ROUTES,
        "station": lambda step: step.topic is Topic.LOAN,
        "ticket": lambda step: step.topic is Topic.TICKET and len(step.routes) > 2,
        "failed-ticket": lambda step: step.topic is Topic.TICKET and not step.routes,
        "unbuilt-stations": lambda step: step.topic is Topic.STATIONS,
        "longest-path": lambda step: step.topic is Topic.PATH,
        "express": lambda step: step.topic is Topic.EXPRESS,
    }
    for name, wanted in steps.items():
        screen = ResultsScreen(final_state(), preferences, sounds)
        screen.tell()
        screen.walkthrough.show_step(
            max(i for i, step in enumerate(screen.walkthrough.steps) if wanted(step))
        )
        yield f"scoring-{name}", screen
    screen = ResultsScreen(final_state(*BOTH_BONUSES), preferences, sounds)
    screen.tell()
    screen.walkthrough.show_step(len(screen.walkthrough.steps) - 1)
    yield "scoring-globetrotter", screen


def _results(preferences, sounds):
    def results(state):
        return ResultsScreen(state, preferences, sounds)

    yield "results", results(final_state())
    screen = results(final_state())
    screen.summary.show_luck()
    catch_up()
    yield "results-luck", screen
    yield "results-two-players", results(final_state(2))
    yield "results-long-names", results(_with_long_names())
    yield "results-both-bonuses", results(final_state(*BOTH_BONUSES))
    guest = final_state(hosting=False)
    yield "results-checking", results(replace(guest, verdict=Verdict(Audit.UNVERIFIED), record=None))
    cheated = Verdict(Audit.FAILED, "Blue was given another card than the shares decide", 57)
    yield "results-failed", results(replace(guest, verdict=cheated))
    gaps = (Gap(GapKind.AWAY, 1, 40, 52), Gap(GapKind.STAND_IN, 1, 44, 44))
    verdict = structs.replace(guest.verdict, audit=Audit.GAPS, gaps=gaps, signed=(0, 2, 3, 4))
    screen = results(replace(guest, verdict=verdict))
    button(_on_show(screen), tr("Details…")).click()
    yield "results-details", screen


def _with_long_names():
    state = final_state()
    places = tuple(
        structs.replace(old, name=name) for old, name in zip(state.room.places, LONG_NAMES, strict=True)
    )
    return replace(state, room=structs.replace(state.room, places=places))


def _replay(preferences, sounds):
    record, replay = finished()

    def at_last(kind, viewpoint):
        screen = ReplayScreen(Replayed(record), preferences, sounds)
        steps = enumerate(replay.steps)
        screen.table.go_to(max(i for i, step in steps if any(isinstance(e, kind) for e in step.events)))
        screen.table.watch_as(viewpoint)
        return screen

    yield "replay", at_last(events.RouteClaimed, None)
    yield "replay-one-seat", at_last(events.TunnelFlipped, 1)
    yield "replay-deal", at_last(events.CardDealt, None)


def _review(preferences, sounds):
    def read_by_the_last(*game):
        replayed = Replayed(finished(*game)[0])
        screen = _on_show(
            ReplayScreen(replayed, preferences, sounds, replayed.outcome.ranking[-1:], review=True)
        )
        leave_the_board_unpainted(screen)
        until(lambda: screen.review.chart)
        screen.review.board.setUpdatesEnabled(True)
        return screen

    yield "review", read_by_the_last(2)
    screen = read_by_the_last(5, "europe", LONG_NAMES)
    screen.review.chart.pick(100)
    yield "review-long-names", screen


def _scorer(preferences, sounds):
    def filled():
        screen = ScorerScreen(preferences, sounds)
        screen.editor.load(Draft.of(final_position()))
        return screen

    yield "scorer-empty", ScorerScreen(preferences, sounds)
    screen = filled()
    screen.editor.toggle("routes", final_position().holdings[1].routes[0])
    yield "scorer-refusal", screen
    screen = _on_show(filled())
    button(screen, tr("Tickets")).click()
    screen.editor.catalogue.list.setCurrentRow(2)
    yield "scorer-tickets", screen
    screen = _on_show(filled())
    button(screen, tr("Map and rules…")).click()
    yield "scorer-rules", screen
    screen = _on_show(filled())
    button(screen, tr("Leave the scorer")).click()
    yield "scorer-unsaved", screen
    screen = _on_show(filled())
    button(screen, tr("Score the game")).click()
    yield "scorer-result", screen


def _on_show(screen):
    """A sheet is fitted to the screen that it opens on."""
    screen.resize(1280, 720)
    screen.show()
    return screen
