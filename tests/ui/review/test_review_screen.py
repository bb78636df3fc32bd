"""The review, by clicks and keys."""

import re
import threading
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QSlider

from tests.ui import driving as d
from tests.ui.at_table.test_evening import banner, begin, finish
from tests.ui.fitting import shrink, words_fit
from tests.ui.game.watching import flagged, lit, struck
from tests.ui.games import final_state, finished
from tests.ui.hands import button, click, click_at, press, show, tab_to
from ttr_qt.engine import events
from ttr_qt.phrases import Phrase
from ttr_qt.record.save import Save
from ttr_qt.review.report import Finding, Kind
from ttr_qt.review.reviewing import review
from ttr_qt.storage.saves import write_save
from ttr_qt.table.state import Playing
from ttr_qt.ui.kit.errands import errand
from ttr_qt.ui.kit.scale import set_text_size
from ttr_qt.ui.languages import speak
from ttr_qt.ui.replay import Replayed, ReplayScreen
from ttr_qt.ui.results import ResultsScreen
from ttr_qt.ui.review.chance_chart import percent_words
from ttr_qt.ui.review.finding_list import FindingList
from ttr_qt.ui.review.moments import Moments

Key = Qt.Key


@cache
def game():
    return Replayed(finished()[0])


@cache
def found():
    return review(*finished(), lambda done: None)


def loser():
    return game().outcome.ranking[-1]


def moves_with(kind):
    steps = enumerate(game().replay.steps)
    return [(move, event) for move, step in steps for event in step.events if isinstance(event, kind)]


def trains_after(move):
    colors = game().outcome.colors
    return {each.route: colors[each.seat] for at, each in moves_with(events.RouteClaimed) if at <= move}


@pytest.fixture
def opened(qtbot, preferences, sounds, monkeypatch):
    """With other findings than the game's own, if any are given."""

    def open_review(*findings):
        if findings:
            other = replace(found(), findings=findings)
            monkeypatch.setattr("ttr_qt.ui.review.screen.review", lambda *_: other)
        screen = show(qtbot, ReplayScreen(game(), preferences, sounds, [loser()], review=True))
        d.until(lambda: screen.review.chart)
        return screen

    return open_review


@pytest.fixture
def offers(monkeypatch):
    asked = []

    def offer(screen, settings, record, replay, move, seat, begin):
        return SimpleNamespace(open=lambda: asked.append((move, seat)))

    monkeypatch.setattr("ttr_qt.ui.replay.screen.PlayOn", offer)
    return asked


class Endless:
    """A review that is 40% done for as long as it is wanted."""

    def __init__(self):
        self.ended = threading.Event()

    def __call__(self, record, replay, progress):
        try:
            while not self.ended.wait(0.01):
                progress(0.4)
        finally:
            self.ended.set()


@pytest.fixture
def endless(monkeypatch):
    monkeypatch.setattr("ttr_qt.ui.review.screen.review", work := Endless())
    yield work
    work.ended.set()


def open_saved(window, folder):
    write_save(folder / "finished.ttr", Save(finished(2, "aegean")[0]))
    window.setUpdatesEnabled(False)
    window.open_file(folder / "finished.ttr")
    d.until(lambda: d.showing(window) == "ReplayScreen")


def test_only_someone_who_lost_is_asked_why(qtbot, preferences, sounds):
    winner, title = game().outcome.ranking[0], game().outcome.review_title
    assert {title([]), title([winner]), title([loser(), winner])} == {"Review the game"}
    screen = show(qtbot, ResultsScreen(replace(final_state(), mine=(loser(),)), preferences, sounds))
    with qtbot.waitSignal(screen.review):
        click(button(screen, "Why did I lose?"))
    screen.show_state(replace(final_state(), record=None))
    assert not screen.review_button.isEnabled()
    screen.show_on_tv(True)
    assert not screen.review_button.isVisible()


def test_only_a_finished_game_is_called_certain():
    assert list(map(percent_words, (0, 0.001, 0.42, 0.999, 1))) == ["0%", "<1%", "42%", ">99%", "100%"]


def test_it_tells_where_the_game_was_lost_and_everyones_luck_with_the_reader_first(opened):
    screen = opened()
    words, names = d.words(screen), game().outcome.names
    assert all(str(each) in words for each in found().luck)
    best, own = (game().replay.result.scores[seat] for seat in (game().outcome.ranking[0], loser()))
    margin = next(line for line in words.splitlines() if line.startswith("Beside")).partition(". ")[0]
    gaps = [int(each) for each in re.findall(r"[-+]\d+", margin.replace("−", "-"))]
    assert gaps == sorted(gaps) and sum(gaps) == own.total - best.total
    assert ("failed." in words) == any(score.failed for score in game().replay.result.scores)
    assert min(names, key=lambda name: words.index(f"\n{name}\n")) == names[loser()]


def test_a_point_of_the_chart_shows_its_turn_and_leads_into_the_replay(opened):
    screen = opened()
    chart, forecast = screen.review.chart, found().chances[60]
    click_at(chart, point := chart.place_of(60).toPoint())
    assert screen.review.board.pieces.trains == trains_after(forecast.move)
    assert f"Blue {percent_words(forecast.seats[1])}" in chart.accessibleDescription()
    assert screen.review.heading.text() == "Round 12"
    QTest.mouseDClick(screen.windowHandle(), Qt.MouseButton.LeftButton, pos=chart.mapTo(screen, point))
    d.until(screen.table.isVisible)
    assert screen.table.index == forecast.move


def test_the_keys_reach_every_turn_wherever_the_focus_is(opened):
    screen = opened()
    shown, moves = screen.review, [each.move for each in found().chances]
    tab_to(button(screen, "Replay from here"))
    for key, index in ((Key.Key_End, -1), (Key.Key_Right, -1), (Key.Key_Left, -2), (Key.Key_Home, 0)):
        press(key)
        assert shown.moment.move == moves[index]
    for move in moves[1:]:
        press(Key.Key_Right)
        assert shown.moment.move == move and shown.story.text()
    tab_to(shown.chart)
    press(Key.Key_PageDown)
    press(Key.Key_Return)
    d.until(screen.table.isVisible)
    assert screen.table.index == moves[-6]


def test_a_finding_is_shown_at_its_moment_and_played_on_from_its_players_own_turn(opened, offers):
    seat, board = loser(), game().replay.map.board
    turns = [move for move, event in moves_with(events.TurnStarted) if event.seat == seat]
    taken, claim = [each for each in moves_with(events.RouteClaimed) if each[1].seat != seat][-9]
    station = Finding(seat, turns[-1] + 1, Kind.STATION, 20, Phrase("A station"), (7,), 3, (5,))
    cut_off = Finding(seat, taken, Kind.CUT_OFF, 9, Phrase("A claim"), (claim.route,), None, (6,), 11)
    screen = opened(station, cut_off)
    shown = screen.review
    assert "A station unbuilt\n20 points\nA station\nCut off\n9 points\nA claim" in d.words(screen)
    assert (lit(shown), lit(shown, "city"), struck(shown)) == ({7}, {3}, set())
    assert flagged(shown) == {board.tickets[5].a, board.tickets[5].b}
    assert shown.board.pieces.trains == trains_after(turns[-1])
    click(button(screen, "Play on from here"))
    press(Key.Key_Down)
    assert (lit(shown), lit(shown, "city"), struck(shown)) == ({claim.route}, set(), {11})
    assert flagged(shown) == {board.tickets[6].a, board.tickets[6].b}
    assert shown.board.pieces.trains == trains_after(taken)
    click(button(screen, "Play on from here"))
    assert offers == [(turns[-1], seat), (max(move for move in turns if move < taken), seat)]
    press(Key.Key_End)
    assert not (flagged(shown) or struck(shown) or shown.board.lit_routes)
    click(button(screen, "Play on from here"))
    assert offers[2:] == [(moves_with(events.TurnStarted)[-1][0], seat)]
    click(shown.findings.cards[0])
    assert lit(shown, "city") == {3}


def test_with_no_finding_a_loser_is_shown_where_the_chance_fell_most(opened, offers):
    seat, winner = loser(), game().outcome.ranking[0]
    screen = opened(Finding(winner, 70, Kind.LAST_TURN, 2, Phrase("A claim")))
    shown = screen.review
    falls = {b.move: (a.seats[seat], b.seats[seat]) for a, b in pairwise(found().chances)}
    move = min(falls, key=lambda each: falls[each][1] - falls[each][0])
    assert shown.moment.move == move
    press(Key.Key_Home)
    click(card := shown.findings.cards[0])
    assert found().chances[shown.chart.value()].move == move and card.marked
    said = card.accessibleName()
    assert "from {} to {}, which may have been bad luck".format(*map(percent_words, falls[move])) in said
    assert shown.story.text() and said.endswith(shown.story.text())
    click(button(screen, "Play on from here"))
    assert offers == [(shown.moment.play_from, seat)]


def test_every_turn_is_told_whole_under_a_map_that_stays_still(opened):
    speak("de")
    set_text_size(screen := opened(), "larger")
    shrink(screen)
    shown, sizes = screen.review, set()
    for index in range(len(found().chances)):
        shown.chart.pick(index)
        shown.layout().activate()
        assert shown.story.wordWrap() and words_fit(shown.story)
        sizes.add(shown.board.height())
    assert len(sizes) == 1


def test_the_replay_plays_on_for_the_seat_that_is_looked_through(qtbot, preferences, sounds, offers):
    screen = show(qtbot, ReplayScreen(game(), preferences, sounds, [2]))
    screen.table.go_to(70)
    for name in ("Play on from here", "Watch as Blue", "Play on from here", "To the end"):
        click(button(screen, name))
    assert offers == [(70, 2), (70, 1)]
    assert not button(screen, "Play on from here").isEnabled()


def test_no_name_on_the_chart_covers_another(opened):
    chart = opened().review.chart
    chart.grab()
    tags = [tag for _, tag in chart._tags[1]]
    assert len(tags) == 5
    assert not any(one.intersects(other) for one, other in combinations(tags, 2))


def test_a_saved_game_leads_from_page_to_page_and_back_the_same_way(window, tmp_path):
    open_saved(window, tmp_path)
    screen = window.current
    for name, page in (
        ("Review the game", "review"),
        ("Final scores", "scores"),
        ("‹ Back to the review", "review"),
        ("‹ Back to the replay", "table"),
        ("Final scores", "scores"),
        ("Review the game", "review"),
        ("‹ Back to the scores", "scores"),
        ("Review the game", "review"),
        ("Replay from here", "table"),
    ):
        d.click(window, name)
        d.until(getattr(screen, page).isVisible)
    d.click(window, "Leave the replay")
    assert d.showing(window) == "HomeScreen"


def test_playing_on_from_the_review_begins_a_game_at_that_turn(window, tmp_path):
    open_saved(window, tmp_path)
    d.click(window, "Review the game")
    chart = d.find(window, "Chance of winning", QSlider)
    click_at(chart, chart.place_of(9).toPoint())
    then = finished(2, "aegean")[1].steps[window.current.review.moment.play_from]
    d.click(window, "Play on from here")
    seat = d.find(window, "Your seat", QComboBox).currentIndex()
    assert "with your turn." in d.words(window)
    d.find(window, "Your seat", QComboBox).setCurrentIndex(1 - seat)
    d.choose(window, f"For {finished(2, 'aegean')[1].seats[seat].name}", "Barnaby · Easy")
    assert "with Barnaby’s turn." in d.words(window)
    d.find(window, "Your seat", QComboBox).setCurrentIndex(seat)
    d.click(window, "Play on")
    d.until(lambda: isinstance(d.state(window), Playing))
    assert seat == then.views[None].turn
    assert d.state(window).perspectives[seat].view.hand == then.views[seat].hand


@pytest.mark.parametrize("way_out", ["back", "quit"])
def test_the_work_shows_its_progress_holds_up_no_errand_and_ends_when_left(
    window, tmp_path, endless, way_out
):
    open_saved(window, tmp_path)
    d.click(window, "Review the game")
    d.until(lambda: "40%" in d.words(window))
    d.until(errand(lambda: None).done)
    assert not endless.ended.is_set()
    if way_out == "back":
        d.click(window, "‹ Back to the replay")
    else:
        window.close()
    d.until(endless.ended.is_set)


def test_a_review_that_was_left_is_begun_again(window, tmp_path, endless, monkeypatch):
    open_saved(window, tmp_path)
    d.click(window, "Review the game")
    d.until(lambda: "40%" in d.words(window))
    d.click(window, "‹ Back to the replay")
    monkeypatch.setattr("ttr_qt.ui.review.screen.review", review)
    d.click(window, "Review the game")
    d.until(lambda: "Chance of winning" in d.words(window))


@pytest.mark.long
def test_a_guest_reads_on_through_a_rematch_and_the_tables_closing(lobby):
    host, guest = lobby
    begin(host, guest, cars=8)
    finish(host, guest)
    assert Replayed(d.state(host).record).seats_of("Guest") == [1]
    d.click(guest, "Ask for a rematch")
    for window in lobby:
        d.press(window, window.table.current.review_button)
    chart = d.find(guest, "Chance of winning", QSlider)
    d.click(host, "‹ Back to the scores")
    d.click(host, "Play Again")
    d.click(host, "Start the game")
    d.until(lambda: "waits for you" in banner(guest))
    assert chart.isVisible()
    d.go_home(host)
    d.until(lambda: not d.state(guest).online)
    d.click(guest, "Replay from here")
    d.click(guest, "Leave the replay")
    d.click(guest, "‹ Back to the scores")
    d.find(guest, "Watch replay")


@pytest.mark.long
def test_going_on_to_the_next_game_ends_the_work(lobby, endless):
    host, guest = lobby
    begin(host, guest, cars=8)
    finish(host, guest)
    d.press(guest, guest.table.current.review_button)
    d.until(lambda: "40%" in d.words(guest))
    d.click(host, "Play Again")
    d.click(guest, "On to the next game")
    d.until(lambda: endless.ended.is_set() and not guest.findChild(ReplayScreen))
    assert d.showing(guest) == "LobbyScreen"


def test_the_margin_counts_the_globetrotter(qtbot):
    def margins(outcome):
        qtbot.addWidget(findings := FindingList(outcome, found(), Moments(game().replay), [loser()]))
        return [each.text() for each in findings.findChildren(QLabel) if each.text().startswith("Beside")]

    outcome = game().outcome
    assert "Globetrotter" not in " ".join(margins(outcome))
    scores = list(outcome.result.scores)
    scores[outcome.ranking[0]] = structs.replace(scores[outcome.ranking[0]], globetrotter=15)
    *losers, winner = margins(replace(outcome, result=structs.replace(outcome.result, scores=tuple(scores))))
    assert "+15 for the Globetrotter" in winner
    assert losers and all("−15 for the Globetrotter" in each for each in losers)
