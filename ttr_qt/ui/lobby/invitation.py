"""What a host reads out so that others can join."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication

from ttr_qt.system.advice import NO_NETWORK
from ttr_qt.table.state import Invitation
from ttr_qt.ui.kit import Button, Label, column, plain_tooltip, row
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.panels import Section

_ADDRESSES_SHOWN = 2


def spaced(code: str) -> str:
    """Easier to read aloud. The join screen takes it with or without the gap."""
    return f"{code[:3]} {code[3:]}" if len(code) == 6 and code.isdigit() else code


def addresses(invitation: Invitation) -> list[str]:
    """IPv4 first, since people type these."""
    hosts = sorted(invitation.addresses, key=lambda host: ":" in host)
    return [f"[{host}]:{invitation.port}" if ":" in host else f"{host}:{invitation.port}" for host in hosts]


class InvitationSection(Section):
    opened = Signal(bool)
    new_code_requested = Signal()
    help_requested = Signal()

    def __init__(self) -> None:
        super().__init__(paper=False, spacing=2)
        self._copied = ""
        self._caption = Label(pixels=14, tone="soft", centered=True, wrap=True)
        self.code = Label("", "heading", 42, tone="accent", centered=True, elide=True)
        self.code.setFixedHeight(56)
        self._addresses = [Label("", "label", 18, centered=True, elide=True) for _ in range(_ADDRESSES_SHOWN)]
        self._open = Button(tr("Open table: no code"), "quiet", pixels=13)
        self._open.setCheckable(True)
        self._open.clicked.connect(self.opened)
        self._new_code = Button(tr("New code"), "quiet", pixels=13)
        self._new_code.clicked.connect(self.new_code_requested)
        copy = Button(tr("Copy"), "quiet", pixels=13)
        copy.setAccessibleName(tr("Copy the code and addresses"))
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(self._copied))
        self._help = Button(tr("Nobody gets through?"), "quiet", pixels=13)
        self._help.clicked.connect(self.help_requested)
        by_address = Label(
            tr("Not in their list? They can type this address:"),
            pixels=14,
            tone="soft",
            centered=True,
            wrap=True,
        )
        self.add(
            self._caption,
            self.code,
            by_address,
            column(*self._addresses, spacing=0),
            2,
            row(self._open, self._new_code, copy, spacing=2),
            self._help,
        )

    def fill(self, invitation: Invitation) -> None:
        code, found = invitation.code, [] if invitation.obstacle == NO_NETWORK else addresses(invitation)
        self._help.setVisible(invitation.obstacle is not None)
        self._caption.setText(
            tr("Others choose “Join a table”. They need no code.")
            if code is None
            else tr("Others choose “Join a table” and type this code:")
        )
        self.code.setText(tr("Open table") if code is None else spaced(code))
        self._open.setChecked(code is None)
        self._new_code.setEnabled(code is not None)
        shown = found or [tr("No network (port {port})").format(port=invitation.port)]
        for index, label in enumerate(self._addresses):
            label.setVisible(index < len(shown))
            label.setText(shown[index] if index < len(shown) else "")
            label.setToolTip(plain_tooltip("\n".join(found)))
        self._copied = "\n".join([*([tr("Code: {code}").format(code=code)] if code else []), *found])
