"""The dialog in which the user designs a maze, with a preview that follows each change."""
from __future__ import annotations

from functools import partial
from typing import Any, Callable, NamedTuple

from .colour_change import floor_of, layers_of
from .fields import Menu
from .files import PAPERS, Paper, ask_for_picture, ask_where
from .form import Form, Line
from .maker import FormState, Maker, Maze
from .notices import Button
from .options import NAME_LIST, NAMES, PICKED_DIFFICULTY, Kind, OptionTable, Row, as_text
from .preview import Preview
from .printer import NeedsPva, Printer
from .program import Problem, ProgramMissing, Refusal, find_program
from .qt import QtWidgets
from .remarks import Remarks
from .showcase import Showcase
from .store import Store
from .tasks import Task
from .widgets import button, row

WINDOW_SIZE = (960, 680)


class Actions(NamedTuple):
    """What the dialog leaves to the menu's owner."""

    accept: Callable[[Kind], None]  # is given the maze on show
    insert: Callable[[Kind], None]
    locate: Callable[[Callable[[], None]], None]  # is given what to do once the program is found again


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
        self._form: Form | None = None

        self._shape = Menu()
        self._shape.setObjectName("shape")
        for shape, title in table.shapes.items():
            self._shape.addItem(title, shape)
        self._shape.activated.connect(lambda _: self._show_with_names(self._draft(self._shape.currentData())))
        self._showcase = Showcase(another=lambda: self._show_again("seed"))
        self._remarks = Remarks()
        self._savers = {paper.name: button(paper.name, paper.title, partial(self._save, paper))
                        for paper in PAPERS}
        self._fit_test = button("fit_test", "Insert fit test", self._insert_fit_test,
                                "A small print that shows what clearance your printer needs for this toy")
        self._accept = button("insert", "Replace" if to_change else "Insert", self._on_accept)
        self._accept.setDefault(True)
        self._lay_out()
        last_shape = store.shape if store.shape in table.shapes else next(iter(table.shapes))
        self._show(to_change or self._draft(last_shape))
        self._shape.setFocus()

    def _lay_out(self) -> None:
        starts = [button(point.name, point.title, partial(self._show_with_names, point.kind), point.about)
                  for point in self._table.starting_points]
        self._left = QtWidgets.QVBoxLayout()
        self._left.addWidget(Line("Toy", self._shape))
        right = QtWidgets.QVBoxLayout()
        right.addWidget(self._showcase, 1)
        right.addLayout(row(QtWidgets.QLabel("Save"), None, *self._savers.values()))
        columns = QtWidgets.QHBoxLayout()
        columns.setSpacing(16)
        columns.addLayout(self._left, 1)
        columns.addLayout(right)

        defaults = button("defaults", "Defaults",
                          lambda: self._show(self._table.starting_kind(self._shape.currentData())))
        page = QtWidgets.QVBoxLayout(self)
        page.addWidget(Line("Start from", *starts, None))
        page.addLayout(columns, 1)
        page.addWidget(self._remarks)
        close = button("close", "Close", self.reject)
        page.addLayout(row(defaults, self._fit_test, None, close, self._accept))
        self.resize(*WINDOW_SIZE)

    # ---- The form ----

    @property
    def _fields(self) -> Form:
        assert self._form is not None
        return self._form

    def _kind(self) -> Kind:
        return Kind(self._shape.currentData(), self._fields.values())

    def _draft(self, shape: str) -> Kind:
        return Kind(shape, self._store.drafts.get(shape, self._table.starting_kind(shape).values))

    def _keep_draft(self, kind: Kind) -> None:
        """A list of names lasts only while the dialog is open."""
        if self._keeps_drafts:
            self._store.shape = kind.shape
            self._store.drafts[kind.shape] = kind.without(NAME_LIST).values
            self._store.save()

    def _show(self, kind: Kind) -> None:
        self._shape.setCurrentIndex(self._shape.findData(kind.shape))
        form = Form(self._table.questions(kind.shape), self._table.starting_kind(kind.shape).values,
                    kind.values, self._on_edit, self._choose_picture)
        if self._form is not None:
            form.more.setChecked(self._form.more.isChecked())
            self._form.hide()
            self._form.deleteLater()
        self._form = form
        self._left.addWidget(form, 1)
        form.show()
        self._picked = {}
        self._on_change()

    def _show_with_names(self, kind: Kind) -> None:
        """The names that are typed follow the user to another toy, in place of any that its draft has."""
        names = {key: text for key, text in self._fields.values().items() if key in NAMES}
        self._show(kind.without(*NAMES).with_values(**names))

    def _show_again(self, name: str, value: str = "") -> None:
        self._fields.fields[name].write(value)
        self._picked = {}
        self._on_change()

    def _on_edit(self, edited: Row) -> None:
        if "rank" in edited and edited["key"] not in NAMES:
            self._picked = {}  # It is another maze anyway, for which the program may know a better seed.
        self._on_change()

    def _on_change(self) -> None:
        kind = self._kind()
        self._keep_draft(kind)
        for widget in (self._accept, self._fit_test, *self._savers.values()):
            widget.setEnabled(False)
        self._showcase.outdate("Making the maze…")
        self._remarks.clear()
        self._fields.mark("")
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
        self._showcase.show_maze(maze)
        for widget in self._savers.values():
            widget.setEnabled(True)
        self._fit_test.setEnabled(maze.fit_test is not None)
        layers = layers_of(self._app.getGlobalContainerStack(), maze.recipe["layer_height"])
        self._remarks.warn([*(f"Warning: {warning}" for warning in maze.warnings),
                            *layers.advice(floor_of([maze.recipe]))])
        printer.check(maze.recipe)
        self._accept.setEnabled(True)

    def show_problem(self, problem: Problem) -> None:
        if isinstance(problem, Refusal):
            self._fields.mark(problem.field)
        if not isinstance(problem, NeedsPva):
            self._showcase.outdate("")
        self._complain(problem)

    def _complain(self, problem: Problem) -> None:
        reason, offers = str(problem), []
        if isinstance(problem, NeedsPva):
            other = self._table.without_supports(self._kind())
            offers = [Button("One that needs no supports", lambda: self._show(other))]
        elif isinstance(problem, ProgramMissing):
            offers = [Button("Locate…", lambda: self._actions.locate(self._on_change))]
        elif isinstance(problem, Refusal):
            reason = problem.reason
            offers = [Button(remedy.title, partial(self._show_again, remedy.field, remedy.value))
                      for remedy in problem.remedies if remedy.field in self._fields.fields]
        self._remarks.refuse(reason, offers)

    # ---- The buttons ----

    def _choose_picture(self) -> None:
        shape, located = self._shape.currentData(), self._store.program

        def take(values: dict[str, str]) -> None:
            if self._shape.currentData() == shape:  # A large picture takes a moment.
                self._show(self._kind().with_values(**values))

        def trace(path: str) -> None:
            self._remarks.tell("Reading the picture…")
            Task(self._app, lambda: Maker(find_program(located)).traced(shape, path), take,
                 self._complain).start()

        ask_for_picture(self, trace)

    def _save(self, paper: Paper) -> None:
        kind, located = self._previewed, self._store.program

        def write(path: str) -> None:
            Task(self._app, lambda: paper.write(Maker(find_program(located)), kind, path),
                 lambda saved: self._remarks.tell(f"Saved {saved}"), self._complain).start()

        ask_where(self, paper, f"maze-{kind.shape}-{kind.values['seed']}", write)

    def _insert_fit_test(self) -> None:
        assert self._fit_test_kind is not None  # Its button is disabled otherwise.
        self.accept()
        self._actions.insert(self._fit_test_kind)

    def _on_accept(self) -> None:
        self.accept()
        self._keep_draft(self._kind().as_random_toy())
        self._actions.accept(self._previewed)
