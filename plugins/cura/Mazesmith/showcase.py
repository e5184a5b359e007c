"""The dialog's right side: the maze, the name that it bears, and the facts about it."""
from __future__ import annotations

import html
from typing import Callable

from .maker import Maze
from .qt import QtCore, QtGui, QtWidgets
from .widgets import button, column, row, scrolling, text_label

WIDTH = 440
PICTURE_SIZE = 250
LETTERING_SIZE = 180


def _picture(name: str, size: int, description: str) -> QtWidgets.QLabel:
    label = QtWidgets.QLabel(objectName=name, scaledContents=True, accessibleName=description)
    label.setFixedSize(size, size)
    return label


def _show_png(label: QtWidgets.QLabel, png: bytes) -> None:
    picture = QtGui.QPixmap()
    picture.loadFromData(png)
    label.setPixmap(picture)
    label.setVisible(bool(png))


def _facts_html(maze: Maze) -> str:
    size = " × ".join(f"{length:.4g}" for length in maze.size_mm)
    parts = f", the first of {maze.part_count} parts" if maze.part_count > 1 else ""
    facts = [("Size", f"{size} mm{parts}"), *maze.facts, *maze.steps]
    if maze.choices:
        facts.insert(0, ("Made with", ", ".join(maze.choices.values())))
    return "".join(f"<p style='margin: 3px 0'><b>{html.escape(heading)}:</b> {html.escape(text)}</p>"
                   for heading, text in facts)


class Showcase(QtWidgets.QWidget):
    """The last maze stays on show, in grey, until there is a new one."""

    def __init__(self, another: Callable[[], None]) -> None:
        super().__init__()
        self._picture = _picture("picture", PICTURE_SIZE, "The maze")
        self._lettering = _picture("lettering", LETTERING_SIZE, "The name on it")
        self._lettering.hide()
        self._facts = text_label("facts", QtCore.Qt.TextFormat.RichText)
        self._facts.setAlignment(QtCore.Qt.AlignmentFlag.AlignTop)
        layout = column(self)
        layout.addLayout(row(None, self._picture, self._lettering, None))
        layout.addWidget(button("another", "Another random maze", another))
        layout.addWidget(scrolling(self._facts), 1)
        self.setFixedWidth(WIDTH)

    def outdate(self, why: str) -> None:
        self._set_current(False)
        self._facts.setText(why)

    def show_maze(self, maze: Maze) -> None:
        _show_png(self._picture, maze.picture)
        _show_png(self._lettering, maze.lettering)
        self._set_current(True)
        self._facts.setText(_facts_html(maze))

    def _set_current(self, is_current: bool) -> None:
        self._picture.setEnabled(is_current)
        self._lettering.setEnabled(is_current)
