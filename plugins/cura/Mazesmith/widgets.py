"""Short ways to make the dialog's plain parts. Tests find a part by its name."""
from __future__ import annotations

from typing import Any, Callable

from .qt import QtCore, QtWidgets

ERROR_COLOUR = "#d0312d"
WARNING_COLOUR = "#c77700"
QUIET_COLOUR = "#707070"


def text_label(name: str, text_format: Any) -> QtWidgets.QLabel:
    label = QtWidgets.QLabel(objectName=name, wordWrap=True)
    label.setTextFormat(text_format)
    label.setTextInteractionFlags(QtCore.Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def button(name: str, text: str, press: Callable[[], Any], tip: str = "") -> QtWidgets.QPushButton:
    """The text is taken as it is: Qt would make a shortcut of an ampersand."""
    made = QtWidgets.QPushButton(text.replace("&", "&&"), objectName=name, autoDefault=False, toolTip=tip)
    made.clicked.connect(lambda _: press())
    return made


def row(*widgets: QtWidgets.QWidget | None) -> QtWidgets.QHBoxLayout:
    """None stands for the space that is left."""
    layout = QtWidgets.QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def column(widget: QtWidgets.QWidget) -> QtWidgets.QVBoxLayout:
    """Gives the widget a layout with no margins."""
    layout = QtWidgets.QVBoxLayout(widget)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def scrolling(widget: QtWidgets.QWidget) -> QtWidgets.QScrollArea:
    area = QtWidgets.QScrollArea(widgetResizable=True)
    area.setFrameShape(QtWidgets.QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(QtCore.Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(widget)
    return area
