from PySide6.QtCore import QSize

from tests.ui import driving as d
from tests.ui.fitting import cut_off, shrink
from tests.ui.kit.lettering import Lettering
from tests.ui.kit.test_scale import type_sizes
from tests.ui.scenes.game import late_game
from ttr_qt.ui.game.interaction import Propose
from ttr_qt.ui.game.proposals import MoreTickets
from ttr_qt.ui.kit import Label
from ttr_qt.ui.kit.scale import set_text_size
from ttr_qt.ui.kit.text_size import growth, set_growth
from ttr_qt.ui.languages import speak
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.window import MainWindow

LAPTOP = QSize(1366, 768)


def test_it_takes_effect_at_once_and_comes_back_after_the_next_runs_first_screen(window):
    window.setUpdatesEnabled(False)
    d.click(window, "Settings")
    normal = type_sizes(window, 1366, 768)
    d.click(window, "Text size: Large")
    large = type_sizes(window, 1366, 768)
    d.click(window, "Text size: Larger")
    larger = type_sizes(window, 1366, 768)
    assert min(larger) > min(large) >= 1.2 * min(normal)
    assert d.stored_settings().text_size == "larger"
    set_growth(1)
    again = MainWindow(Preferences())
    assert "settings" not in vars(again.preferences)
    again.show()
    d.until(lambda: growth() > 1)
    d.shut(again)
    d.click(window, "Text size: Normal")
    assert type_sizes(window, 1366, 768) == normal


def test_a_label_that_was_not_enlarged_does_not_shrink(staged):
    screen = staged().screen
    label = Label("Far too many words for so little room", elide=True, parent=screen)
    set_text_size(screen, "larger")
    label.resize(60, 30)
    assert [line.size for line in Lettering(label).lines] == [label.font().pixelSize()]


def test_the_last_turns_prompt_is_whole_beside_its_warning(preferences, sounds, qtbot):
    speak("de")
    table = late_game()
    while table.game.final_turns is None or table.game.turn != 0:
        table.bot_move()
    qtbot.addWidget(screen := table.open(preferences, sounds))
    set_text_size(screen, "larger")
    shrink(screen)
    lettering = Lettering(screen.turn_bar)
    assert "Letzte Runde" in [line.text for line in lettering.lines] and not lettering.faults


def test_what_a_player_reads_in_a_game_grows_and_the_board_keeps_its_room(staged):
    def sizes():
        d.settle()
        prompt = min(line.size for line in Lettering(screen.turn_bar).lines)
        parts = (screen.log.list, screen.chat.lines, screen.popups[-1].text, screen.toast.findChild(Label))
        return [prompt, *(part.font().pixelSize() for part in parts)]

    screen = staged().screen
    screen.resize(LAPTOP)
    screen.tell(Propose(MoreTickets()))
    screen.announce("Blue passed")
    normal, board = sizes(), screen.board.geometry()
    set_text_size(screen, "larger")
    assert all(now >= 1.3 * before for now, before in zip(sizes(), normal, strict=True))
    assert screen.board.geometry() == board


def test_the_rules_the_lobby_and_the_menu_of_a_full_shared_table_hold_larger_text(window):
    def whole():
        shrink(window)
        return not list(cut_off(window))

    window.preferences.change(text_size="larger")
    for button in ("Rules", "Settings"):
        d.click(window, button)
        assert whole(), button
        d.sheet(window).dismiss()
    d.click(window, "Share this computer")
    for _ in range(3):
        d.click(window, "+ Person here")
    d.enter(window, "Seat 2: name", "Great-grandmother Wilhelmina-Josephine")
    assert whole()
    d.start(window)
    assert whole()
    d.open_menu(window)
    assert whole()
    d.click(window, "Who is here")
    assert whole()
