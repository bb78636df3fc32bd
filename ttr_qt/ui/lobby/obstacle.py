"""Telling a host how to let guests through."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from ttr_qt.system.advice import Obstacle
from ttr_qt.ui.kit import Label, Sheet
from ttr_qt.ui.kit.language import tr, worded


def explain_obstacle(parent: QWidget, obstacle: Obstacle, port: int) -> None:
    sheet = Sheet(parent, tr("Letting guests in"), worded(obstacle.headline), width=680)
    steps = [worded(step.given(port=port)) for step in obstacle.steps]
    for step in steps:
        label = Label(f"• {step}" if len(steps) > 1 else step, wrap=True)
        # Some steps end in a command to copy.
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        sheet.body.addWidget(label)
    sheet.setAccessibleDescription(" ".join([sheet.text.text(), *steps]))
    if setting := obstacle.setting:
        sheet.add_button(
            tr("Open the settings"), lambda: QDesktopServices.openUrl(QUrl(setting)), closes=False
        )
    sheet.add_button(tr("OK"), kind="primary")
    sheet.open()
