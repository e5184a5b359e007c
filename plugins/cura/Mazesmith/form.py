"""The fields of one toy: the few that everyone sets, and the rest under "More"."""
from __future__ import annotations

import math
from functools import partial
from typing import Callable

from .fields import field_for
from .maker import FormState
from .options import NAME_LIST, PICTURE, Row
from .qt import QtCore, QtWidgets
from .widgets import ERROR_COLOUR, QUIET_COLOUR, button, column, row, scrolling

LABEL_WIDTH = 150
GAP = 6
SIZE_RANK = 2
SETTLING_MS = 50


class Line(QtWidgets.QWidget):
    """A label and what it stands before, which can be hidden as a whole. None is the space that is left."""

    def __init__(self, text: str, first: QtWidgets.QWidget, *others: QtWidgets.QWidget | None) -> None:
        super().__init__()
        self._label = QtWidgets.QLabel(text, wordWrap=True)
        self._label.setFixedWidth(LABEL_WIDTH)
        self._label.setBuddy(first)
        self._note = QtWidgets.QLabel(objectName=f"{first.objectName()}_note", wordWrap=True, visible=False)
        self._note.setTextFormat(QtCore.Qt.TextFormat.PlainText)
        self._note.setStyleSheet(f"color: {QUIET_COLOUR}")
        layout = QtWidgets.QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(1)
        layout.addWidget(self._label, 0, 0)
        beside = row(first, *others)
        beside.setSpacing(GAP)
        layout.addLayout(beside, 0, 1)
        layout.addWidget(self._note, 1, 1)
        layout.setColumnStretch(1, 1)

    def show_note(self, text: str) -> None:
        self._note.setText(text)
        self._note.setVisible(bool(text))

    def mark(self, is_at_fault: bool) -> None:
        self._label.setStyleSheet(f"color: {ERROR_COLOUR}; font-weight: bold" if is_at_fault else "")


def _label(option: Row) -> str:
    return f"{option['label']} ({option['unit']})" if "unit" in option else str(option["label"])


def _range(option: Row, limits: dict[str, float]) -> str:
    return f"From {limits['min']} to {limits['max']} {option.get('unit', '')}".strip()


def _tool_tip(option: Row) -> str:
    automatic = f"\nAutomatic: {option['follows']}" if option.get("follows") else ""
    return f"{option['help']}{automatic}"


class Form(QtWidgets.QWidget):
    """Calls `changed` with the row of a field that the user edits. `fields` go by their options' names."""

    def __init__(self, options: list[Row], starts: dict[str, str], values: dict[str, str],
                 changed: Callable[[Row], None], choose_picture: Callable[[], None]) -> None:
        super().__init__()
        self._starts = starts
        self.fields = {option["name"]: field_for(option, partial(changed, option)) for option in options}
        self._lines: dict[str, Line] = {}
        for name, field in self.fields.items():
            field.write(values.get(field.row["key"], ""))
            field.widget.setObjectName(field.row["key"])
            field.widget.setToolTip(_tool_tip(field.row))
            if name == PICTURE:
                chooser = button("choose_picture", "Picture…", choose_picture, "An SVG or a PNG")
                self._lines[name] = Line(_label(field.row), field.widget, chooser)
            elif not field.row.get("opaque"):
                self._lines[name] = Line(_label(field.row), field.widget)
            if field.row.get("rank") == SIZE_RANK and "max" in field.row:
                self._lines[name].show_note(" ")  # Room for its range, so that the fields below do not jump.
        self._lay_out()
        self._sum_up_the_rest([])

    def values(self) -> dict[str, str]:
        """By option key, with those of hidden fields, which are kept for when they apply again."""
        return {field.row["key"]: field.read() for field in self.fields.values() if field.read()}

    def follow(self, state: FormState) -> None:
        for name, line in self._lines.items():
            field = self.fields[name]
            line.setVisible(name not in state.hidden)
            line.show_note(_range(field.row, state.ranges[name]) if name in state.ranges
                           else state.set_aside.get(name, ""))
            field.hide_choices(state.hidden_choices.get(name, []))
            if field.row.get("follows"):
                field.show_automatic(state.automatic.get(name, ""))
        self._sum_up_the_rest(state.hidden)

    def mark(self, at_fault: str) -> None:
        """Shows which field an error is about, if it is about one of these."""
        for name, line in self._lines.items():
            line.mark(name == at_fault)
        if at_fault in self._lines:
            self._reveal(at_fault)

    def _reveal(self, name: str) -> None:
        if not self._is_first(name):
            self.more.setChecked(True)
        self._at_fault = self._lines[name]
        self._settled.start()

    def _is_first(self, name: str) -> bool:
        """A list of names is never folded away, where it could be used unseen."""
        return "rank" in self.fields[name].row or name == NAME_LIST

    def _place_among_first(self, name: str) -> tuple[float, bool]:
        """An outline or its letters come before their size."""
        option = self.fields[name].row
        return option.get("rank", math.inf), option["type"] != "text"

    def _lay_out(self) -> None:
        self.more = QtWidgets.QToolButton(objectName="more", checkable=True, autoRaise=True)
        self.more.setToolButtonStyle(QtCore.Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.toggled.connect(self._unfold)
        self._rest = self._groups([self.fields[name].row for name in self._lines if not self._is_first(name)])
        page = QtWidgets.QWidget()
        layout = column(page)
        for name in sorted(filter(self._is_first, self._lines), key=self._place_among_first):
            layout.addWidget(self._lines[name])
        layout.addWidget(self.more)
        layout.addWidget(self._rest)
        layout.addStretch(1)
        self._scroller = scrolling(page)
        column(self).addWidget(self._scroller)
        # Scrolling waits for the layout. The timer is the form's child, so that it cannot outlive the form.
        self._settled = QtCore.QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settled.timeout.connect(lambda: self._scroller.ensureWidgetVisible(self._at_fault))
        self._unfold(False)

    def _groups(self, options: list[Row]) -> QtWidgets.QWidget:
        groups = QtWidgets.QWidget()
        layout = column(groups)
        layout.setSpacing(3)
        self._headings: dict[str, QtWidgets.QLabel] = {}
        for group in dict.fromkeys(option["group"] for option in options):
            self._headings[group] = QtWidgets.QLabel(f"<b>{group}</b>")
            layout.addWidget(self._headings[group])
            for option in (option for option in options if option["group"] == group):
                layout.addWidget(self._lines[option["name"]])
        return groups

    def _unfold(self, is_open: bool) -> None:
        self.more.setArrowType(QtCore.Qt.ArrowType.DownArrow if is_open else QtCore.Qt.ArrowType.RightArrow)
        self._rest.setVisible(is_open)

    def _sum_up_the_rest(self, hidden: list[str]) -> None:
        """Counts the changes, so that none is forgotten when folded away, and drops empty groups."""
        folded = [self.fields[name] for name in self._lines
                  if not self._is_first(name) and name not in hidden]
        changed = [field for field in folded if field.read() not in ("", self._starts.get(field.row["key"]))]
        self.more.setText(f"More ({len(changed)} changed)" if changed else "More")
        for group, heading in self._headings.items():
            heading.setVisible(any(field.row["group"] == group for field in folded))
