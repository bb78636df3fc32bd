from functools import partial

from tests.ui import driving as d
from tests.ui.fitting import cut_off, shrink
from tests.ui.monkey_starts import SMALL_MAP
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.thinker import Thinker


def test_a_win_leads_from_the_results_to_a_game_against_the_next_opponent(window, monkeypatch):
    monkeypatch.setattr(HostSession, "create", partial(HostSession.create, seed=1))
    # Pipkin moves at random here, so that the win does not hang on how the bots are tuned.
    choose = Thinker.choose
    monkeypatch.setattr(Thinker, "choose", lambda self, _, *seen: choose(self, "random", *seen))
    window.preferences.change(map=SMALL_MAP)
    window.setUpdatesEnabled(False)
    d.click(window, "Play against bots")
    d.click(window, "The ladder…")
    d.click(window, "Play Pipkin")
    d.play_on([window])
    d.until(lambda: "Host has beaten Pipkin on the ladder." in d.words(window))
    shrink(window)
    assert not list(cut_off(window))
    d.click(window, "Next: play Barnaby")
    d.until(lambda: d.showing(window) == "GameScreen")
    assert [place.name for place in d.state(window).room.places] == ["Host", "Barnaby"]
    assert d.stored_settings().level == "easy"
