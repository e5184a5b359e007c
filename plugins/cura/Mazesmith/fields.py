"""A field for each type of row in the option table. The program, not the field, judges the value."""
from __future__ import annotations

from typing import Any, Callable, Sequence

from .options import NAME_LIST, NAMES, PICTURE, Row, as_text
from .qt import QtCore, QtWidgets

Changed = Callable[[], None]


class Menu(QtWidgets.QComboBox):
    """It leaves the mouse wheel to the list that it stands in."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(QtCore.Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QtWidgets.QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)

    def wheelEvent(self, event: Any) -> None:
        event.ignore()


class Field:
    """`read()` and `write()` have "" for the option's default."""

    widget: QtWidgets.QWidget

    def __init__(self, row: Row) -> None:
        self.row = row
        self._default = as_text(row["default"])

    def read(self) -> str:
        text = self._text()
        return "" if text == self._default else text

    def write(self, value: str) -> None:
        self._set_text(value or self._default)

    def show_automatic(self, value: str) -> None:
        """Shows what the option has come to while it follows the others; "" if that is not known."""

    def hide_choices(self, hidden: Sequence[str]) -> None:
        """Offers all choices but these, if it is a menu."""

    def _text(self) -> str:
        raise NotImplementedError

    def _set_text(self, text: str) -> None:
        raise NotImplementedError


class TextField(Field):
    """Text rather than a spin box, so that "1/8in", "3,5" and "7x5x4" can be typed."""

    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self.widget = QtWidgets.QLineEdit(placeholderText=self._default)
        self.widget.textEdited.connect(lambda _: changed())

    def show_automatic(self, value: str) -> None:
        self.widget.setPlaceholderText(f"automatic: {value}" if value else self.row["follows"])

    def _text(self) -> str:
        return str(self.widget.text()).strip()

    def _set_text(self, text: str) -> None:
        self.widget.setText(text)


class LinesField(Field):
    """Return breaks the line, and Tab goes on to the next field."""

    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self.widget = QtWidgets.QPlainTextEdit(tabChangesFocus=True)
        lines = 2
        if row["key"] == NAME_LIST:
            lines = 3
            self.widget.setPlaceholderText("One on each line, for a toy each")
        margins = 2 * (self.widget.frameWidth() + round(self.widget.document().documentMargin()) + 1)
        self.widget.setFixedHeight(lines * self.widget.fontMetrics().lineSpacing() + margins)
        self.widget.textChanged.connect(changed)

    def _text(self) -> str:
        return str(self.widget.toPlainText()).strip()

    def _set_text(self, text: str) -> None:
        with QtCore.QSignalBlocker(self.widget):  # Only the user's edits are reported.
            self.widget.setPlainText(text)


class PickField(Field):
    """A menu of common values, in which any other can be typed."""

    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self._values = {pick["title"]: pick["value"] for pick in row["picks"]}
        self.widget = Menu()
        self.widget.setEditable(True)
        self.widget.setCompleter(None)  # It would turn a typed "1" into the 16 mm marble.
        self.widget.setInsertPolicy(QtWidgets.QComboBox.InsertPolicy.NoInsert)
        for title, value in self._values.items():
            self.widget.addItem(title, value)
        self.widget.lineEdit().setPlaceholderText(self._default)
        self.widget.lineEdit().textEdited.connect(lambda _: changed())
        self.widget.activated.connect(lambda _: changed())

    def _text(self) -> str:
        text = str(self.widget.currentText()).strip()
        return str(self._values.get(text, text))

    def _set_text(self, text: str) -> None:
        index = self.widget.findData(text)
        self.widget.setCurrentIndex(index)
        self.widget.setEditText(text if index < 0 else self.widget.itemText(index))


class PictureField(Field):
    """A menu of the built-in outlines, and of the user's picture if there is one."""

    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self.widget = Menu()
        for pick in row["picks"]:
            self.widget.addItem(pick["title"], pick["value"])
        self.widget.activated.connect(lambda _: changed())

    def _text(self) -> str:
        return str(self.widget.currentData())

    def _set_text(self, text: str) -> None:
        if self.widget.findData(text) < 0:
            self.widget.removeItem(len(self.row["picks"]))  # Only one picture's outline is kept.
            self.widget.addItem(text, text)
        self.widget.setCurrentIndex(self.widget.findData(text))


class ChoiceField(Field):
    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self.widget = Menu()
        if row.get("follows"):
            self.widget.addItem("Automatic", "")
        for choice in row["choices"]:
            self.widget.addItem(row["titles"][choice], choice)
        self.widget.activated.connect(lambda _: changed())

    def show_automatic(self, value: str) -> None:
        self.widget.setItemText(0, f"Automatic: {self.row['titles'][value]}" if value else "Automatic")

    def hide_choices(self, hidden: Sequence[str]) -> None:
        """The program passes over a hidden choice, so the menu goes back to its default too."""
        for index in range(self.widget.count()):
            is_offered = self.widget.itemData(index) not in hidden
            self.widget.view().setRowHidden(index, not is_offered)
            self.widget.model().item(index).setEnabled(is_offered)  # Or the arrow keys would reach it.
        if self._text() in hidden:
            self.write("")

    def _text(self) -> str:
        return str(self.widget.currentData())

    def _set_text(self, text: str) -> None:
        index = self.widget.findData(text)
        self.widget.setCurrentIndex(index if index >= 0 else self.widget.findData(self._default))


class FlagField(Field):
    def __init__(self, row: Row, changed: Changed) -> None:
        super().__init__(row)
        self.widget = QtWidgets.QCheckBox()
        self.widget.clicked.connect(lambda _: changed())

    def _text(self) -> str:
        return as_text(bool(self.widget.isChecked()))

    def _set_text(self, text: str) -> None:
        self.widget.setChecked(text == "true")


def field_for(row: Row, changed: Changed) -> Field:
    if row["key"] in NAMES:
        return LinesField(row, changed)
    if row["key"] == PICTURE:
        return PictureField(row, changed)
    types: dict[str, Callable[[Row, Changed], Field]] = {"choice": ChoiceField, "flag": FlagField}
    return types.get(row["type"], PickField if "picks" in row else TextField)(row, changed)
