"""Play on from here, from the results of a table to the end of the practice game."""

from tests.ui import driving as d
from tests.ui.at_table.test_evening import begin, finish
from ttr_qt.stats.gathering import gather
from ttr_qt.storage.games import recent_games
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.replay.table import ReplayTable


def test_a_guest_plays_on_in_the_hosts_seat_comes_back_to_it_and_it_counts_nowhere(lobby):
    host, guest = lobby
    begin(host, guest, cars=8)
    finish(host, guest)
    tickets = d.state(host).perspectives[0].view.tickets
    d.click(guest, "Watch replay")
    d.find(guest, "Play on from here")
    guest.findChild(ReplayTable).go_to(6)
    d.click(guest, "Play on from here")
    d.choose(guest, "Your seat", "Host")
    d.choose(guest, "For Guest", "Barnaby · Easy")
    d.click(guest, "Play on")
    d.until(lambda: d.showing(guest) == "GameScreen")
    state = d.state(guest)
    assert [(place.name, place.bot) for place in state.room.places] == [("Guest", None), ("Barnaby", "easy")]
    assert state.perspectives[0].view.tickets[:2] == tickets[:2] and "Practice" in d.words(guest)

    guest.show_home()
    d.paint_again(guest)  # The list of games is read once the first screen has been painted.
    d.until(lambda: any("Practice · Guest, Barnaby" in each.accessibleName() for each in d.shown(guest)))
    guest.setUpdatesEnabled(False)
    d.click(guest, "Continue")
    d.play_on([guest])
    d.until(lambda: "A practice game" in d.words(guest))
    finish_errands()
    assert sum(game.finished for game in recent_games()) == 2 and gather().games == 1
