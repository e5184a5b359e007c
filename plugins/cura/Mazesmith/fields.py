"""A form with a field for each row of the option table. The program, not the form, judges the values."""
from __future__ import annotations

from typing import Callable

from .options import Row
from .qt import QtCore, QtWidgets


class Field:
    """`read()` is "" while the option has its default."""

    widget: QtWidgets.QWidget

    def read(self) -> str:
        raise NotImplementedError

    def write(self, value: str) -> None:
        raise NotImplementedError


class TextField(Field):
    """Text rather than a spin box, so that "1/8in", "3,5" and "7x5x4" can be typed."""

    def __init__(self, row: Row, changed: Callable[[], None]) -> None:
        self.widget = QtWidgets.QLineEdit()
        self.widget.setPlaceholderText(str(row.get("follows") or row["default"]))
        self.widget.textEdited.connect(lambda _: changed())

    def read(self) -> str:
        return str(self.widget.text()).strip()

    def write(self, value: str) -> None:
        self.widget.setText(value)


class ChoiceField(Field):
    def __init__(self, row: Row, changed: Callable[[], None]) -> None:
        self.widget = QtWidgets.QComboBox()
        if row.get("follows"):
            self.widget.addItem("automatic", "")
        for choice in row["choices"]:
            self.widget.addItem(choice, "" if choice == row["default"] else choice)
        self.widget.activated.connect(lambda _: changed())

    def read(self) -> str:
        return str(self.widget.currentData())

    def write(self, value: str) -> None:
        index = self.widget.findData(value)
        self.widget.setCurrentIndex(index if index >= 0 else self.widget.findData(""))


class FlagField(Field):
    def __init__(self, row: Row, changed: Callable[[], None]) -> None:
        self._default = bool(row["default"])
        self.widget = QtWidgets.QCheckBox()
        self.widget.clicked.connect(lambda _: changed())

    def read(self) -> str:
        checked = bool(self.widget.isChecked())
        return "" if checked == self._default else str(checked).lower()

    def write(self, value: str) -> None:
        self.widget.setChecked(value == "true" if value else self._default)


FIELD_TYPES: dict[str, Callable[[Row, Callable[[], None]], Field]] = {
    "choice": ChoiceField,
    "flag": FlagField,
}


def _label(row: Row) -> str:
    name = str(row["name"]).replace("-", " ").capitalize()
    return f"{name} ({row['unit']})" if "unit" in row else name


def _tool_tip(row: Row) -> str:
    lines = [f"{row['help']} (--{row['name']})"]
    if "max" in row:
        lines.append(f"From {row['min']} to {row['max']}")
    if row.get("follows"):
        lines.append(f"Default: {row['follows']}")
    return "\n".join(lines)


class Form(QtWidgets.QWidget):
    """Calls `changed` when the user edits a field."""

    def __init__(self, rows: list[Row], values: dict[str, str], changed: Callable[[], None]) -> None:
        super().__init__()
        self.fields = {row["key"]: FIELD_TYPES.get(row["type"], TextField)(row, changed) for row in rows}
        layout = QtWidgets.QFormLayout(self)
        layout.setVerticalSpacing(3)
        layout.setFormAlignment(QtCore.Qt.AlignmentFlag.AlignTop)
        layout.setFieldGrowthPolicy(QtWidgets.QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for group in dict.fromkeys(row["group"] for row in rows):
            layout.addRow(QtWidgets.QLabel(f"<b>{group}</b>"))
            for row in (row for row in rows if row["group"] == group):
                field = self.fields[row["key"]]
                field.write(values.get(row["key"], ""))
                field.widget.setObjectName(row["key"])
                field.widget.setToolTip(_tool_tip(row))
                layout.addRow(_label(row), field.widget)

    def values(self) -> dict[str, str]:
        return {key: field.read() for key, field in self.fields.items() if field.read()}
