"""The dialog in which the user designs a maze, with a preview that follows each change."""
from __future__ import annotations

from typing import Any, Callable

from .fields import Form
from .maze_file import Maze, made_maze
from .options import Kind, OptionTable
from .printer import NeedsPva, Printer, active_printer
from .program import Problem, ProgramMissing, find_program
from .qt import QtCore, QtGui, QtWidgets
from .store import Store
from .tasks import Task

PICTURE_SIZE = 300
TYPING_PAUSE_MS = 300


def _text_label(name: str) -> QtWidgets.QLabel:
    label = QtWidgets.QLabel(objectName=name, wordWrap=True)
    label.setTextFormat(QtCore.Qt.TextFormat.PlainText)
    label.setTextInteractionFlags(QtCore.Qt.TextInteractionFlag.TextSelectableByMouse)
    label.setFixedWidth(PICTURE_SIZE)
    return label


def _button(name: str, text: str, press: Callable[[], Any]) -> QtWidgets.QPushButton:
    button = QtWidgets.QPushButton(text, objectName=name, autoDefault=False)
    button.clicked.connect(lambda _: press())
    return button


class MazeDialog(QtWidgets.QDialog):
    """`insert` is given the maze on show. `locate` is given what to do once the program is found again."""

    def __init__(self, app: Any, table: OptionTable, store: Store, insert: Callable[[Kind], None],
                 locate: Callable[[Callable[[], None]], None]) -> None:
        super().__init__(objectName="mazesmith", windowTitle="Design a maze")
        self._app, self._table, self._store, self._insert = app, table, store, insert
        self._is_making = False
        self._pause = QtCore.QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._make_preview)

        self._shape = QtWidgets.QComboBox(objectName="shape")
        self._shape.addItems(table.shapes)
        self._shape.setCurrentText(store.shape)
        self._shape.activated.connect(lambda _: self._show_draft())
        self._scroll = QtWidgets.QScrollArea(widgetResizable=True)
        self._picture = QtWidgets.QLabel(objectName="picture")
        self._picture.setFixedSize(PICTURE_SIZE, PICTURE_SIZE)
        self._picture.setScaledContents(True)
        self._facts, self._remarks = _text_label("facts"), _text_label("remarks")
        self._lattice = _button("lattice", "Use the lattice", lambda: self._show(self._kind().as_lattice()))
        self._locate = _button("locate", "Locate…", lambda: locate(self._on_change))
        self._accept = _button("insert", "Insert", self._on_insert)
        self._accept.setDefault(True)
        self._lay_out()
        self._show_draft()

    def _lay_out(self) -> None:
        shape = QtWidgets.QFormLayout()
        shape.addRow("Shape", self._shape)
        left = QtWidgets.QVBoxLayout()
        left.addLayout(shape)
        left.addWidget(self._scroll)
        right = QtWidgets.QVBoxLayout()
        another = _button("another", "Another random maze", lambda: self._show(self._kind().without("seed")))
        for widget in (self._picture, another, self._facts, self._remarks, self._lattice, self._locate):
            right.addWidget(widget)
        right.addStretch()
        buttons = QtWidgets.QHBoxLayout()
        buttons.addWidget(_button("defaults", "Defaults", lambda: self._show(Kind(self._kind().shape, {}))))
        buttons.addWidget(_button("close", "Close", self.reject))
        buttons.addWidget(self._accept)
        right.addLayout(buttons)
        columns = QtWidgets.QHBoxLayout(self)
        columns.addLayout(left, 1)
        columns.addLayout(right)
        self.resize(780, 690)

    def _kind(self) -> Kind:
        return Kind(self._shape.currentText(), self._form.values())

    def _show_draft(self) -> None:
        shape = self._shape.currentText()
        self._show(Kind(shape, self._store.drafts.get(shape, {})))

    def _show(self, kind: Kind) -> None:
        self._form: Form = Form(self._table.questions(kind.shape), kind.values, self._on_change)
        self._scroll.setWidget(self._form)
        self._on_change()

    def _remember(self) -> None:
        self._store.shape, values = self._kind()
        self._store.drafts[self._store.shape] = values
        self._store.save()

    def _on_change(self) -> None:
        self._remember()
        for widget in (self._accept, self._picture):
            widget.setEnabled(False)
        self._lattice.hide()
        self._locate.hide()
        self._facts.setText("Making the maze…")
        self._remarks.clear()
        self._pause.start()

    def _make_preview(self) -> None:
        """One run at a time. A result that a later change has overtaken is dropped."""
        if self._is_making:
            self._pause.start()
            return
        try:
            printer = active_printer(self._app)
        except Problem as problem:
            self._on_problem(problem)
            return
        kind, located = self._kind(), self._store.program

        def work() -> Maze:
            with made_maze(find_program(located), kind, printer) as (maze, _):
                return maze

        self._is_making = True
        Task(self._app, work, lambda maze: self._on_preview(maze, printer), self._on_problem).start()

    def _on_preview(self, maze: Maze, printer: Printer) -> None:
        self._is_making = False
        if self._pause.isActive():
            return
        seed = self._form.fields["seed"]
        if not seed.read() and not seed.widget.hasFocus():
            seed.write(str(maze.recipe["seed"]))
            self._remember()
        self._previewed = self._kind().with_values(seed=str(maze.recipe["seed"]))
        picture = QtGui.QPixmap()
        picture.loadFromData(maze.picture)
        self._picture.setPixmap(picture)
        self._picture.setEnabled(True)
        size = " × ".join(f"{length:.4g}" for length in maze.size_mm)
        self._facts.setText(f"{size} mm, {maze.mass_g:.1f} g in solid PLA")
        self._remarks.setText("\n\n".join(f"Warning: {warning}" for warning in maze.warnings))
        printer.check(maze.recipe, maze.size_mm)
        self._accept.setEnabled(True)

    def _on_problem(self, problem: Problem) -> None:
        self._is_making = False
        if self._pause.isActive():
            return
        if not self._picture.isEnabled():
            self._facts.clear()
        self._remarks.setText(f"Error: {problem}")
        self._lattice.setVisible(isinstance(problem, NeedsPva))
        self._locate.setVisible(isinstance(problem, ProgramMissing))

    def _on_insert(self) -> None:
        self.accept()
        self._insert(self._previewed)
