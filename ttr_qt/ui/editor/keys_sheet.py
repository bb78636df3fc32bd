"""The editor's keys."""

from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Label, Sheet
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.fields import form
from ttr_qt.ui.kit.language import tr


def show_keys(parent: QWidget) -> None:
    def names(action: Action, *which: int) -> str:
        return ", ".join(action.key_name(each) for each in which or (0,))

    def span(action: Action) -> str:
        return f"{action.key_name()} … {action.key_name(len(action.keys) - 1)}"

    keys = {
        Action.AIM: tr("Arrows"),
        Action.AIM_FINELY: span(Action.AIM_FINELY),
        Action.CLICK: Action.CONFIRM.key_name(),
        Action.CARRY: names(Action.CARRY),
        Action.NEXT_CITY: names(Action.NEXT_CITY, 0, 1),
        Action.NEXT_ROUTE: names(Action.NEXT_ROUTE, 0, 1),
        Action.TO_NAME: names(Action.TO_NAME),
        Action.SET_LENGTH: span(Action.SET_LENGTH),
        Action.GO_TO_STEP: span(Action.GO_TO_STEP),
        **{
            each: names(each)
            for each in (Action.TO_MAP, Action.RENAME, Action.DELETE, Action.UNDO, Action.REDO)
        },
    }
    lines = [(key, action.label) for action, key in keys.items()]
    lines += (names(Action.ZOOM, 0, 1, 2), Action.ZOOM.help), (span(Action.PAN), tr("Move the map"))
    sheet = Sheet(parent, Action.KEYS.label, width=680)
    table = form(*((key, Label(words, wrap=True)) for key, words in lines), spacing=4)
    sheet.add_scrolling(table, "\n".join(f"{key}: {words}" for key, words in lines), height=400)
    sheet.add_button(tr("OK"), kind="primary")
    sheet.open()
