"""Qt's accessibility tree, as a screen reader would walk it."""

from PySide6.QtGui import QAccessible

from tests.ui import driving as d
from tests.ui.hands import leave_the_board_unpainted

Role, Text = QAccessible.Role, QAccessible.Text


def nodes(node):
    if node is not None and not node.state().invisible:
        yield node
        for index in range(node.childCount()):
            yield from nodes(node.child(index))


def faults(screen):
    leave_the_board_unpainted(screen)
    screen.show()
    d.settle()
    controls = [
        each for each in nodes(QAccessible.queryAccessibleInterface(screen)) if each.state().focusable
    ]
    assert controls
    for each in controls:
        part, name = each.object(), each.text(Text.Name)
        if each.role() == Role.ComboBox and part.accessibleName() not in (name, each.text(Text.Description)):
            yield f"{part} gives only its value"
        if not any(map(str.isalnum, name)):
            yield f"{part} is called “{name}”"
        if part is not None and part.inherits("QAbstractButton") and each.role() == Role.Client:
            yield f"{part} has no role"
