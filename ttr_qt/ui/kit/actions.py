"""Every action, declared once. Keys, buttons, tooltips, the Mac's menus and the Keys page come from here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, unique
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from ttr_qt.phrases import NOTHING, Phrase
from ttr_qt.system import on_macos
from ttr_qt.ui.kit.language import worded

Deed = Callable[[], object]
Deeds = Mapping["Action", Deed | Sequence[Deed]]
"""What each action does. Several deeds go one to each of its keys."""


class _Is(NamedTuple):
    keys: str
    label: Phrase = NOTHING
    """On a button or in a menu."""
    help: Phrase = NOTHING
    """On the Keys page."""
    mac: str | None = None
    """Its keys on a Mac, if they differ. There Qt's Ctrl is ⌘, and its Meta is the Control key."""
    repeats: bool = False


@unique
class Action(Enum):
    # The window's, on every screen
    RULES = _Is("F1", Phrase("Rules"), Phrase("Read the rules"), mac="Ctrl+? F1")
    FULL_SCREEN = _Is("F11", Phrase("Enter Full Screen"), mac="Ctrl+Meta+F")
    MUTE = _Is("Ctrl+M", Phrase("Mute"), mac="Ctrl+Shift+M")
    QUIT = _Is("Ctrl+Q", Phrase("Quit ttr-qt"))
    SETTINGS = _Is("", Phrase("Settings…"), mac="Ctrl+,")
    OPEN = _Is("", Phrase("Open…"), mac="Ctrl+O")
    CLOSE = _Is("", Phrase("Close Window"), mac="Ctrl+W")
    MINIMIZE = _Is("", Phrase("Minimize"), mac="Ctrl+M")
    ABOUT = _Is("", Phrase("About ttr-qt"))

    # Wherever they make sense
    CONFIRM = _Is("Return Enter", help=Phrase("Confirm, or take a hint"))
    CANCEL = _Is("Esc", help=Phrase("Cancel, or open the menu"))
    ARROWS = _Is(
        "Left Right Up Down", help=Phrase("Choose a colour and locomotives, or move the map"), repeats=True
    )
    UP_OR_DOWN = _Is("Up Down", repeats=True)
    SCROLL = _Is("PgUp PgDown", repeats=True)
    TAB = _Is("Tab", help=Phrase("Visit every card, list and button in turn"))

    # The board
    ZOOM = _Is("+ - 0 =", help=Phrase("Zoom in, zoom out, see the whole map"), repeats=True)
    PAN = _Is("Shift+Left Shift+Right Shift+Up Shift+Down", repeats=True)

    # A game
    TAKE_CARD = _Is("1 2 3 4 5", help=Phrase("Take a face-up card, or tick a ticket on offer"))
    TICK_TICKET = _Is("1 2 3 4 5 6 7 8 9")
    DRAW_CARD = _Is("D", help=Phrase("Draw from the deck"))
    CLAIM = _Is("R", help=Phrase("Claim a route: type a city, or use the arrows"))
    BUILD = _Is("S", help=Phrase("Build a station"))
    DRAW_TICKETS = _Is("T", help=Phrase("Draw tickets"))
    PASS = _Is("P", Phrase("Pass"), Phrase("Pass, when there is nothing else to do"))
    TURN_BACK = _Is("Backspace", Phrase("Turn back"), Phrase("Turn back from a tunnel"))
    SKIP = _Is("Space", help=Phrase("Skip to the end of what is being shown"))
    FIND = _Is("F /", Phrase("Find"), Phrase("Find a city"))
    HINT = _Is("H", Phrase("Hint"), Phrase("Ask for a hint"))
    TAKE_BACK = _Is(
        "Ctrl+Z", Phrase("Take back"), Phrase("Take back the last turn, in a game on one computer")
    )
    TICKETS = _Is("Y", help=Phrase("Go through your tickets"))
    PLAN = _Is("E", Phrase("Change plan"), Phrase("Change your plan; or right-click a route"))
    LOG = _Is("L", help=Phrase("Go through the moves so far"))
    CHAT = _Is("C", help=Phrase("Chat"))
    NUDGE = _Is("N", Phrase("Nudge"), Phrase("Nudge a slow player"))
    WHO_IS_HERE = _Is("W", Phrase("Table"), Phrase("See who is at the table"))
    TV = _Is("V", Phrase("TV layout"), Phrase("While you only watch: the TV layout"))
    MENU = _Is("Esc", Phrase("Menu"))
    KEYS = _Is("?", Phrase("Keys"))
    SAVE_COPY = _Is("Ctrl+S", Phrase("Save a Copy…"))

    # A replay
    FIRST_MOVE = _Is("Home", Phrase("To the deal"))
    PREVIOUS_MOVE = _Is("Left", Phrase("Previous move"), repeats=True)
    PLAY = _Is("Space P", Phrase("Play"))
    NEXT_MOVE = _Is("Right", Phrase("Next move"), repeats=True)
    LAST_MOVE = _Is("End", Phrase("To the end"))

    # The final scoring
    PREVIOUS_STEP = _Is("Left", Phrase("‹ Back"), repeats=True)
    PAUSE_SCORING = _Is("Space", Phrase("Pause"))
    NEXT_STEP = _Is("Right", Phrase("Next ›"), repeats=True)
    SKIP_SCORING = _Is("Esc", Phrase("Skip"))

    # The scorer
    MARK_FOR = _Is("Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5")
    SEARCH = _Is("Ctrl+F", Phrase("Find by city"))

    # The map editor
    UNDO = _Is("Ctrl+Z", Phrase("Undo"), repeats=True)
    REDO = _Is("Ctrl+Y Ctrl+Shift+Z", Phrase("Redo"), mac="Ctrl+Shift+Z", repeats=True)
    SAVE_MAP = _Is("Ctrl+S", Phrase("Save"))
    GO_TO_STEP = _Is("Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5", Phrase("Go to a step"))
    AIM = _Is("Left Right Up Down", Phrase("Move the cross on the map"), repeats=True)
    AIM_FINELY = _Is("Alt+Left Alt+Right Alt+Up Alt+Down", Phrase("Move it by a little"), repeats=True)
    CLICK = _Is("Return Enter", Phrase("Click at the cross"))
    CARRY = _Is("Space", Phrase("Pick up what is at the cross, or put it down"))
    NEXT_CITY = _Is("Shift+C C", Phrase("Go to the city before, or the next"), repeats=True)
    NEXT_ROUTE = _Is("Shift+R R", Phrase("Go to the route before, or the next"), repeats=True)
    TO_NAME = _Is("N", Phrase("Go to the chosen city’s name"))
    SET_LENGTH = _Is("1 2 3 4 5 6 7 8 9", Phrase("Give the chosen route this length"))
    RENAME = _Is("F2", Phrase("Rename"))
    DELETE = _Is("Del Backspace", Phrase("Delete"), mac="Backspace Del")
    TO_MAP = _Is("F6", Phrase("Go from the map to the side, or back"))

    # The list of games
    NAME_GAME = _Is("F2", Phrase("Name…"))
    REMOVE_GAME = _Is("Del Backspace", Phrase("Remove…"), mac="Backspace Del")

    @property
    def label(self) -> str:
        return worded(self.value.label)

    @property
    def help(self) -> str:
        return worded(self.value.help)

    @property
    def keys(self) -> list[QKeySequence]:
        keys = self.value.mac if on_macos() and self.value.mac is not None else self.value.keys
        return [QKeySequence(each) for each in keys.split()]

    def key_name(self, which: int = 0) -> str:
        """As this system writes it."""
        # Only a Mac's keyboard calls it Return.
        which += self is Action.CONFIRM and not on_macos()
        return self.keys[which].toString(QKeySequence.SequenceFormat.NativeText)

    def tip(self, words: str = "", which: int = 0) -> str:
        return f"{words or self.label} ({self.key_name(which)})"


_EVERYWHERE = list(Action)[: list(Action).index(Action.CONFIRM)]


def works_everywhere(event: QKeyEvent) -> bool:
    return any(keys in _pressed(event) for action in _EVERYWHERE for keys in action.keys)


def add_shortcuts(widget: QWidget, deeds: Deeds) -> dict[Action, QAction]:
    """Keys that come before whatever has the focus in `widget`, and actions for a menu."""
    made = {}
    for action, deed in deeds.items():
        for keys, each in _share(action, deed):
            made[action] = shortcut = QAction(action.label, widget, autoRepeat=action.value.repeats)
            shortcut.setShortcuts(keys)
            if action not in _EVERYWHERE:
                shortcut.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.triggered.connect(lambda _=False, each=each: each())
            widget.addAction(shortcut)
    return made


class Keys(QObject):
    """Keys that `widget` takes once whatever has the focus in it has passed them on.

    Unlike shortcuts they leave Space and Enter to a button, and the nearest wins where two are the same.
    The keys of the widgets that `ahead` gives come first, wherever the focus is. Letters that are left over
    go to the field that it is `typing_into`, and so are no commands.
    """

    def __init__(
        self,
        widget: QWidget,
        deeds: Deeds,
        ahead: Callable[[], Iterable[QWidget]] = tuple,
        *,
        typing_into: QWidget | None = None,
    ) -> None:
        super().__init__(widget)
        self._ahead, self._field = ahead, typing_into
        self._deeds = [(action, *share) for action, deed in deeds.items() for share in _share(action, deed)]
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            taken := event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and self._take(event)
        ):
            event.accept()
        return taken

    def _take(self, event: QKeyEvent) -> bool:
        others = (each for widget in self._ahead() for each in widget.children() if isinstance(each, Keys))
        if any(each._take(event) for each in others):
            return True
        pressed = _pressed(event)
        for action, keys, deed in self._deeds:
            if any(key in pressed for key in keys):
                if action.value.repeats or not event.isAutoRepeat():
                    deed()
                return True
        if self._field is not None and event.text():
            self._field.setFocus()
            self._field.keyPressEvent(event)
            return True
        return False


def _share(action: Action, deed: Deed | Sequence[Deed]) -> list[tuple[list[QKeySequence], Deed]]:
    if callable(deed):
        return [(action.keys, deed)]
    return [([keys], each) for keys, each in zip(action.keys, deed, strict=False)]


def _pressed(event: QKeyEvent) -> list[QKeySequence]:
    modifier = Qt.KeyboardModifier
    # As numbers, since on Windows `~` of a modifier loses others too.
    held = event.modifiers().value & ~(modifier.KeypadModifier | modifier.GroupSwitchModifier).value
    # Some layouts need Shift for a sign or a digit, which is then no part of the key.
    return [QKeySequence(event.key() | each) for each in (held, held & ~modifier.ShiftModifier.value)]
