"""The strip above the dialog's Insert button: what stops the maze or would spoil it, and the ways out."""
from __future__ import annotations

from typing import Sequence

from .notices import Button
from .qt import QtCore, QtWidgets
from .widgets import ERROR_COLOUR, QUIET_COLOUR, WARNING_COLOUR, button, column, row, text_label


class Remarks(QtWidgets.QWidget):
    """It takes no room while it has nothing to say. Its text has the theme's colour, dark or light."""

    def __init__(self) -> None:
        super().__init__()
        self._text = text_label("remarks", QtCore.Qt.TextFormat.PlainText)
        self._offers = QtWidgets.QWidget()
        column(self).addWidget(self._text)
        self.clear()

    def clear(self) -> None:
        self.tell("")

    def tell(self, text: str) -> None:
        self._show(text, QUIET_COLOUR)

    def warn(self, lines: Sequence[str]) -> None:
        self._show("\n".join(lines), WARNING_COLOUR)

    def refuse(self, reason: str, offers: Sequence[Button]) -> None:
        self._show(f"Error: {reason}", ERROR_COLOUR)
        if offers:
            buttons = [button("mend", offer.label, offer.press) for offer in offers]
            self._offers.setLayout(row(QtWidgets.QLabel("Try"), *buttons, None))
            self.layout().addWidget(self._offers)

    def _show(self, text: str, colour: str) -> None:
        self._text.setText(text)
        self._text.setStyleSheet(f"QLabel {{ border: 2px solid {colour}; border-radius: 3px; padding: 4px }}")
        self._offers.hide()
        self._offers.deleteLater()
        self._offers = QtWidgets.QWidget()
        self.setVisible(bool(text))
