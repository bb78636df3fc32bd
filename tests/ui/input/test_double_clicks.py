from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui import driving as d
from ttr_qt.ui.kit import Button


def double_click(window, widget):
    point = widget.mapTo(window, widget.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    d.settle()


def test_a_double_click_leaves_the_keyboard_in_the_sheet_that_it_opened(open_window):
    window = open_window()
    double_click(window, d.find(window, "Play against bots"))
    assert d.find(window, "All aboard!").hasFocus()


def test_a_second_click_presses_the_same_button_again_but_none_that_has_taken_its_place(open_window):
    window, pressed = open_window(), []
    beneath, above = Button("Beneath", parent=window), Button("Above", parent=window)
    for button in (beneath, above):
        button.setGeometry(500, 300, 120, 40)
        button.clicked.connect(lambda _=False, button=button: pressed.append(button.text()))
        button.show()
    double_click(window, above)
    above.clicked.connect(above.hide)
    double_click(window, above)
    assert pressed == ["Above"] * 3
