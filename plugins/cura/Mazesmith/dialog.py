"""The dialog in which the user designs a maze, with a preview that follows each change."""
from __future__ import annotations

import html
from functools import partial
from typing import Any, Callable, NamedTuple

from .fields import Menu
from .form import Form, labelled
from .maker import FormState, Maker, Maze
from .options import PICKED_DIFFICULTY, Kind, OptionTable, Row, as_text
from .preview import Preview
from .printer import NeedsPva, Printer
from .program import Problem, ProgramMissing, Refusal, find_program
from .qt import QtCore, QtGui, QtWidgets
from .saving import PAPERS, Paper, ask_where
from .store import Store
from .tasks import Task

PICTURE_SIZE = 280
RIGHT_WIDTH = 380
WINDOW_SIZE = (860, 660)


class Actions(NamedTuple):
    """What the dialog leaves to the menu's owner."""

    accept: Callable[[Kind], None]  # is given the maze on show
    insert: Callable[[Kind], None]
    locate: Callable[[Callable[[], None]], None]  # is given what to do once the program is found again


def _text_label(name: str, text_format: Any) -> QtWidgets.QLabel:
    label = QtWidgets.QLabel(objectName=name, wordWrap=True)
    label.setTextFormat(text_format)
    label.setTextInteractionFlags(QtCore.Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def _button(name: str, text: str, press: Callable[[], Any]) -> QtWidgets.QPushButton:
    button = QtWidgets.QPushButton(text, objectName=name, autoDefault=False)
    button.clicked.connect(lambda _: press())
    return button


def _row(*widgets: QtWidgets.QWidget | None) -> QtWidgets.QHBoxLayout:
    """None stands for the space that is left."""
    layout = QtWidgets.QHBoxLayout()
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def _facts_html(maze: Maze) -> str:
    size = " × ".join(f"{length:.4g}" for length in maze.size_mm)
    for_parts = f" for {maze.part_count} parts" if maze.part_count > 1 else ""
    facts = [("Size", f"{size} mm, {maze.mass_g:.1f} g in solid PLA{for_parts}"), *maze.facts]
    if maze.choices:
        facts.insert(0, ("Made with", ", ".join(maze.choices.values())))
    return "".join(f"<p style='margin: 3px 0'><b>{html.escape(heading)}:</b> {html.escape(text)}</p>"
                   for heading, text in facts)


class MazeDialog(QtWidgets.QDialog):
    """It opens on `to_change`, a maze from the plate, or else on the user's last draft."""

    def __init__(self, app: Any, table: OptionTable, store: Store, actions: Actions,
                 to_change: Kind | None = None) -> None:
        title = "Change a maze" if to_change else "Design a maze"
        super().__init__(objectName="mazesmith", windowTitle=title)
        self._app, self._table, self._store, self._actions = app, table, store, actions
        self._keeps_drafts = to_change is None
        self._preview = Preview(app, store, self)
        self._picked: dict[str, str] = {}  # the program's seed, which is kept while only details change
        self._mend: Callable[[], None] = lambda: None
        self._form: Form | None = None

        self._shape = Menu()
        self._shape.setObjectName("shape")
        for shape, title in table.shapes.items():
            self._shape.addItem(title, shape)
        first_shape = to_change.shape if to_change else store.shape
        self._shape.setCurrentIndex(max(0, self._shape.findData(first_shape)))
        self._shape.activated.connect(lambda _: self._show(self._draft()))
        self._picture = QtWidgets.QLabel(objectName="picture", scaledContents=True)
        self._picture.setFixedSize(PICTURE_SIZE, PICTURE_SIZE)
        self._facts = _text_label("facts", QtCore.Qt.TextFormat.RichText)
        self._remarks = _text_label("remarks", QtCore.Qt.TextFormat.PlainText)
        self._mend_button = _button("mend", "", lambda: self._mend())
        self._savers = {paper.name: _button(paper.name, paper.title, partial(self._save, paper))
                        for paper in PAPERS}
        self._fit_test = _button("fit_test", "Insert fit test", self._insert_fit_test)
        self._fit_test.setToolTip("A small print that shows what clearance your printer needs for this toy")
        self._accept = _button("insert", "Replace" if to_change else "Insert", self._on_accept)
        self._accept.setDefault(True)
        self._lay_out()
        self._show(to_change or self._draft())

    def _lay_out(self) -> None:
        self._left = QtWidgets.QVBoxLayout()
        self._left.addWidget(labelled("Shape", self._shape))

        words = QtWidgets.QWidget()
        lines = QtWidgets.QVBoxLayout(words)
        lines.setContentsMargins(0, 0, 0, 0)
        for widget in (self._remarks, self._mend_button, self._facts):
            lines.addWidget(widget)
        lines.addStretch()
        scroll = QtWidgets.QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QtWidgets.QFrame.Shape.NoFrame)
        scroll.setFixedWidth(RIGHT_WIDTH)
        scroll.setWidget(words)
        right = QtWidgets.QVBoxLayout()
        right.addWidget(self._picture, 0, QtCore.Qt.AlignmentFlag.AlignHCenter)
        right.addWidget(_button("another", "Another random maze", lambda: self._show_again("seed")))
        right.addWidget(scroll, 1)
        right.addLayout(_row(QtWidgets.QLabel("Save"), *self._savers.values()))

        columns = QtWidgets.QHBoxLayout()
        columns.setSpacing(16)
        columns.addLayout(self._left, 1)
        columns.addLayout(right)
        defaults = _button("defaults", "Defaults", lambda: self._show(self._starting_kind()))
        page = QtWidgets.QVBoxLayout(self)
        page.addLayout(columns)
        page.addLayout(_row(defaults, self._fit_test, None, _button("close", "Close", self.reject),
                            self._accept))
        self.resize(*WINDOW_SIZE)

    # ---- The form ----

    @property
    def _fields(self) -> Form:
        assert self._form is not None
        return self._form

    def _kind(self) -> Kind:
        return Kind(self._shape.currentData(), self._fields.values())

    def _starting_kind(self) -> Kind:
        return self._table.starting_kind(self._shape.currentData())

    def _draft(self) -> Kind:
        start = self._starting_kind()
        return Kind(start.shape, self._store.drafts.get(start.shape, start.values))

    def _show(self, kind: Kind) -> None:
        form = Form(self._table.questions(kind.shape), self._starting_kind().values, kind.values,
                    self._on_edit)
        if self._form is not None:
            form.more.setChecked(self._form.more.isChecked())
            self._form.hide()
            self._form.deleteLater()
        self._form = form
        self._left.addWidget(form, 1)
        self._picked = {}
        self._on_change()

    def _show_again(self, name: str, value: str = "") -> None:
        self._fields.fields[name].write(value)
        self._picked = {}
        self._on_change()

    def _on_edit(self, row: Row) -> None:
        if "rank" in row:  # It is another maze anyway, for which the program may know a better seed.
            self._picked = {}
        self._on_change()

    def _on_change(self) -> None:
        kind = self._kind()
        if self._keeps_drafts:
            self._store.shape = kind.shape
            self._store.drafts[kind.shape] = kind.values
            self._store.save()
        for widget in (self._accept, self._picture, self._fit_test, *self._savers.values()):
            widget.setEnabled(False)
        self._mend_button.hide()
        self._facts.setText("Making the maze…")
        self._remark("")
        self._preview.request(kind if "seed" in kind.values else kind.with_values(**self._picked))

    # ---- The preview ----

    def show_state(self, state: FormState) -> None:
        self._fields.follow(state)
        applying = [name for name in self._fields.fields if name not in state.hidden]
        for paper in PAPERS:
            self._savers[paper.name].setVisible(paper.suits(applying))

    def show_maze(self, maze: Maze, printer: Printer) -> None:
        self._fit_test_kind = maze.fit_test
        seed = as_text(maze.recipe["seed"])
        self._previewed = self._kind().with_values(seed=seed)
        if not self._fields.fields["seed"].read():
            self._picked = {"seed": seed, PICKED_DIFFICULTY: maze.recipe["difficulty"]}
            self._previewed = self._previewed.with_values(**self._picked)
            self._fields.fields["seed"].show_automatic(seed)
        picture = QtGui.QPixmap()
        picture.loadFromData(maze.picture)
        self._picture.setPixmap(picture)
        for widget in (self._picture, *self._savers.values()):
            widget.setEnabled(True)
        self._fit_test.setEnabled(maze.fit_test is not None)
        self._facts.setText(_facts_html(maze))
        self._remark("\n\n".join(f"Warning: {warning}" for warning in maze.warnings))
        printer.check(maze.recipe)
        self._accept.setEnabled(True)

    def show_problem(self, problem: Problem) -> None:
        if not self._picture.isEnabled():
            self._facts.clear()
        self._remark(f"Error: {problem}", is_error=True)
        if isinstance(problem, NeedsPva):
            other = self._table.without_supports(self._kind())
            self._offer("Use one that needs no supports", lambda: self._show(other))
        elif isinstance(problem, ProgramMissing):
            self._offer("Locate…", lambda: self._actions.locate(self._on_change))
        elif isinstance(problem, Refusal) and problem.field in self._fields.fields:
            self._fields.reveal(problem.field)
            if problem.value:
                label = self._fields.fields[problem.field].row["label"]
                self._offer(f"Set {label} to {problem.value}",
                            partial(self._show_again, problem.field, problem.value))

    def _remark(self, text: str, is_error: bool = False) -> None:
        self._remarks.setText(text)
        self._remarks.setStyleSheet("color: #d0312d" if is_error else "")

    def _offer(self, text: str, mend: Callable[[], None]) -> None:
        self._mend = mend
        self._mend_button.setText(text)
        self._mend_button.show()

    # ---- The buttons ----

    def _save(self, paper: Paper) -> None:
        kind, located = self._previewed, self._store.program

        def write(path: str) -> None:
            Task(self._app, lambda: paper.write(Maker(find_program(located)), kind, path),
                 lambda saved: self._remark(f"Saved {saved}"), self.show_problem).start()

        ask_where(self, paper, f"maze-{kind.shape}-{kind.values['seed']}", write)

    def _insert_fit_test(self) -> None:
        assert self._fit_test_kind is not None  # Its button is disabled otherwise.
        self.accept()
        self._actions.insert(self._fit_test_kind)

    def _on_accept(self) -> None:
        self.accept()
        if self._keeps_drafts:
            kind = self._kind()
            self._store.drafts[kind.shape] = kind.as_random_toy().values
            self._store.save()
        self._actions.accept(self._previewed)
