"""The results, the replay and the scorer, posed for their screenshots."""

from dataclasses import replace

from msgspec import structs

from tests.ui.games import final_position, final_state, finished
from ttr_qt.engine import events
from ttr_qt.record.verdict import Audit, Gap, GapKind, Verdict
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.replay import ReplayScreen
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.results.beats import Topic
from ttr_qt.ui.scorer import ScorerScreen
from ttr_qt.ui.scorer.draft import Draft
from ttr_qt.ui.sound import Sounds


def scenes():
    preferences = Preferences()
    preferences.change(speed=0.0, muted=True)
    sounds = Sounds(preferences)
    for screens in (_scoring, _results, _replay, _scorer):
        yield from screens(preferences, sounds)


def _scoring(preferences, sounds):
    steps = {
        "routes": lambda beat: beat.topic is Topic.ROUTES,
        "station": lambda beat: beat.topic is Topic.LOAN,
        "ticket": lambda beat: beat.topic is Topic.TICKET and len(beat.routes) > 2,
        "failed-ticket": lambda beat: beat.topic is Topic.TICKET and not beat.routes,
        "unbuilt-stations": lambda beat: beat.topic is Topic.STATIONS,
        "longest-path": lambda beat: beat.topic is Topic.PATH,
        "express": lambda beat: beat.topic is Topic.EXPRESS,
    }
    for name, wanted in steps.items():
        screen = ResultsScreen(final_state(), preferences, sounds)
        screen.tell()
        screen.telling.show_beat(max(i for i, beat in enumerate(screen.telling.beats) if wanted(beat)))
        yield f"scoring-{name}", screen


def _results(preferences, sounds):
    def results(state):
        return ResultsScreen(state, preferences, sounds)

    yield "results", results(final_state())
    screen = results(final_state())
    screen.summary.luck_button.click()
    yield "results-luck", screen
    yield "results-two-players", results(final_state(2))
    guest = final_state(hosting=False)
    yield "results-checking", results(replace(guest, verdict=Verdict(Audit.UNVERIFIED), record=None))
    cheated = Verdict(Audit.FAILED, "Blue was given another card than the shares decide", 57)
    yield "results-failed", results(replace(guest, verdict=cheated))
    gaps = (Gap(GapKind.AWAY, 1, 40, 52), Gap(GapKind.STAND_IN, 1, 44, 44))
    verdict = structs.replace(guest.verdict, audit=Audit.GAPS, gaps=gaps, signed=(0, 2, 3, 4))
    screen = results(replace(guest, verdict=verdict))
    _on_show(screen).summary.details_button.click()
    yield "results-details", screen


def _replay(preferences, sounds):
    record, replay = finished()

    def at_last(kind, viewpoint):
        screen = ReplayScreen(record, preferences, sounds)
        steps = enumerate(replay.steps)
        screen.table.go_to(max(i for i, step in steps if any(isinstance(e, kind) for e in step.events)))
        screen.table.watch_as(viewpoint)
        return screen

    yield "replay", at_last(events.RouteClaimed, None)
    yield "replay-one-seat", at_last(events.TunnelFlipped, 1)
    yield "replay-deal", at_last(events.CardDealt, None)


def _scorer(preferences, sounds):
    def filled():
        screen = ScorerScreen(preferences, sounds)
        screen.desk.load(Draft.of(final_position()))
        return screen

    yield "scorer-empty", ScorerScreen(preferences, sounds)
    screen = filled()
    screen.desk.toggle("routes", final_position().holdings[1].routes[0])
    yield "scorer-refusal", screen
    screen = filled()
    screen.desk.tabs["tickets"].click()
    screen.desk.catalogue.setCurrentRow(2)
    yield "scorer-tickets", screen
    screen = _on_show(filled())
    screen.desk.actions_row[0].click()
    yield "scorer-rules", screen
    screen = filled()
    screen.desk.score_button.click()
    yield "scorer-result", screen


def _on_show(screen):
    """A sheet is fitted to the screen that it opens on."""
    screen.resize(1280, 720)
    screen.show()
    return screen
