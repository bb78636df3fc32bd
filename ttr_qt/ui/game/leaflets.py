"""The pages that only explain: the keys, and the seal."""

from PySide6.QtCore import Qt

from ttr_qt.table.state import InGame
from ttr_qt.ui.gaps import dated_gap_words
from ttr_qt.ui.kit.actions import Command, key_name
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.kit.popups import Popup, TablePopup
from ttr_qt.ui.table.view import TableView

_GAPS_LISTED = 4


def keys_leaflet(desk: TableView) -> Popup:
    rows = (
        ("1 – 5", tr("Take a face-up card, or tick a ticket on offer")),
        ("D", tr("Draw from the deck")),
        ("R", tr("Claim a route: type a city, or use the arrows")),
        ("S", tr("Build a station")),
        ("T", tr("Draw tickets")),
        ("P", tr("Pass, when there is nothing else to do")),
        (tr("Arrows"), tr("Choose another way to pay, or move the map")),
        (key_name(Qt.Key.Key_Enter), tr("Confirm")),
        (key_name(Qt.Key.Key_Backspace), tr("Turn back from a tunnel")),
        (key_name(Qt.Key.Key_Escape), tr("Cancel, or open the menu")),
        (key_name(Qt.Key.Key_Space), tr("Skip to the end of what is being shown")),
        ("+   −   0", tr("Zoom in, zoom out, see the whole map")),
        ("F", tr("Find a city")),
        ("H", tr("Ask for a hint")),
        ("Y", tr("Go through your tickets; {space} pins one").format(space=key_name(Qt.Key.Key_Space))),
        ("L", tr("Go through the moves so far")),
        ("C", tr("Chat")),
        ("N", tr("Nudge a slow player")),
        ("W", tr("See who is at the table")),
        (key_name(Command.RULES), tr("Read the rules")),
        (key_name(Qt.Key.Key_Tab), tr("Visit every card, list and button in turn")),
    )
    return TablePopup(desk.ruler, desk, tr("Keys"), "", rows, tr("Close"))


def seal_words(state: InGame) -> tuple[str, str, bool]:
    """A title, what it means, and whether everyone who could help to shuffle is doing so."""
    places = state.room.places
    guests = [place for place in places if place.remote]
    if not guests:
        text = tr(
            "No card is decided until it is drawn, so nobody, not even a bot, can know what comes next."
        )
        return tr("Shuffled on this computer"), text, True
    helping = [place.name for place in guests if place.contributing]
    resting = [place.name for place in guests if not place.contributing]
    if not helping:
        text = tr("The host’s computer is shuffling alone for now. The others help again when they are back.")
        return tr("Shuffled by the host"), text, False
    text = tr(
        "Every card is shuffled at the moment it is drawn, by the host’s computer "
        "together with those of: {names}. None of them can choose a card or know it beforehand, "
        "and each guest checks this when the game ends."
    ).format(names=listed(helping))
    if resting:
        text += "\n\n" + tr("Not helping just now: {names}.").format(names=listed(resting))
    return tr("Shuffled together"), text, not resting


def seal_leaflet(desk: TableView, state: InGame) -> Popup:
    title, text, _ = seal_words(state)
    if state.gaps:
        names = [place.name for place in state.room.places]
        lately = [dated_gap_words(gap, names) for gap in state.gaps[-_GAPS_LISTED:]]
        if more := len(state.gaps) - len(lately):
            lately.append(tr("[One|%n] more [is|are] in the list of moves.", n=more))
        text = "\n".join([text, "", tr("Noted for the check at the end:"), *lately])
    return Popup(desk.ruler, desk, title, text, tr("Close"), "", width=460)
