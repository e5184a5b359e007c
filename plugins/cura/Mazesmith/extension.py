"""The Mazesmith menu, and what happens when one of its items is chosen or one of our files is opened."""
from __future__ import annotations

import contextlib
from functools import partial
from typing import Any, Callable, Sequence

from UM.Extension import Extension

from . import plate
from .colour_change import floor_of, layers_of
from .dialog import Actions, MazeDialog
from .maker import Maker, Maze
from .maze_file import read_recipe
from .notices import Button, Notice, Tone, progress_notice
from .options import RECIPE_FORMAT, Kind, OptionTable
from .print_settings import PrintSettings, Room
from .printer import NeedsPva, Printer, active_printer
from .program import Problem, Program, ProgramMissing, find_program
from .qt import QtWidgets
from .recipes import RecipeCopier
from .selection import Toy, selected_toy
from .slice_watcher import SliceWatcher
from .store import Store
from .tasks import Task

Action = Callable[[], None]


class MazesmithExtension(Extension):
    def __init__(self, app: Any) -> None:
        super().__init__()
        self._app = app
        self._store = Store(app.getPreferences())
        self._notice: Notice | None = None
        self._dialog: MazeDialog | None = None
        self._recipe_copier = RecipeCopier(app)
        self._slice_watcher = SliceWatcher(app, self._store, self._locate)
        self.setMenuName("Mazesmith")
        self.addMenuItem("Insert random maze", lambda: self._insert(self._store.inserted.as_random_toy()))
        self.addMenuItem("Design a maze…", self._design)
        self.addMenuItem("Change the selected maze…", self._change)
        self.addMenuItem("Turn the slice check on or off", self._switch_check)
        app.fileCompleted.connect(self._on_file_opened)

    def _say(self, text: str, button: Button | None = None, is_warning: bool = False) -> None:
        """Each notice takes the place of the one before."""
        if self._notice:
            self._notice.hide()
        self._notice = Notice(text, button, Tone.WARNING if is_warning else Tone.NEUTRAL)
        self._notice.show()

    def _complain(self, problem: Problem, retry: Action | None = None) -> None:
        can_locate = isinstance(problem, ProgramMissing)
        self._say(str(problem), Button("Locate…", lambda: self._locate(retry)) if can_locate else None, True)

    def _show_window(self, window: QtWidgets.QDialog) -> None:
        window.winId()  # Makes the native window, so that it can be kept above Cura's.
        window.windowHandle().setTransientParent(self._app.getMainWindow())
        window.show()

    # ---- Inserting ----

    def _insert(self, kind: Kind, replaced: Sequence[Any] = ()) -> None:
        progress = progress_notice("Making a maze…")
        located = self._store.program

        def work() -> tuple[Maze, list[Any]]:
            with Maker(find_program(located)).made(kind, printer) as (maze, path):
                printer.check(maze.recipe)
                return maze, plate.read_nodes(self._app, path)

        def done(result: tuple[Maze, list[Any]]) -> None:
            progress.hide()
            if active_printer(self._app) != printer:
                self._insert(kind, replaced)
                return
            self._place(*result, printer, replaced)
            if "seed" in result[0].recipe:  # The fit test is no maze.
                self._store.inserted = kind.as_random_toy()
                self._store.save()

        def failed(problem: Problem) -> None:
            progress.hide()
            if isinstance(problem, NeedsPva):
                button = Button("Insert one without supports",
                                partial(self._insert_without_supports, kind, replaced))
                self._say(str(problem), button, is_warning=True)
            else:
                self._complain(problem, lambda: self._insert(kind, replaced))

        try:
            printer = active_printer(self._app)
        except Problem as problem:
            self._complain(problem)
            return
        progress.show()
        Task(self._app, work, done, failed).start()

    def _insert_without_supports(self, kind: Kind, replaced: Sequence[Any]) -> None:
        located = self._store.program
        Task(self._app, lambda: Maker(find_program(located)).table.without_supports(kind),
             lambda other: self._insert(other, replaced), self._complain).start()

    def _make_room_and_insert(self, maze: Maze, nodes: list[Any], printer: Printer,
                              replaced: Sequence[Any]) -> tuple[PrintSettings, bool]:
        """With as much of the user's brim, raft or skirt as fits. Also returns whether other models moved."""
        for room in Room:
            settings = PrintSettings(self._app.getGlobalContainerStack(), maze.recipe, room)
            with contextlib.suppress(plate.NoRoom):
                return settings, plate.insert(self._app, nodes, printer, settings, replaced)
        what = "this maze" if len(nodes) == 1 else f"these {len(nodes)} models"
        raise Problem(f"The plate has no room for {what}. Remove a model, or choose a smaller size.")

    def _place(self, maze: Maze, nodes: list[Any], printer: Printer, replaced: Sequence[Any]) -> None:
        settings, moved_others = self._make_room_and_insert(maze, nodes, printer, replaced)
        names = " and ".join(node.getName() for node in nodes) if len(nodes) <= 2 else f"{len(nodes)} models"
        lines = [f"Inserted {names}."]
        if maze.choices:
            lines.append(f"Made with: {', '.join(maze.choices.values())}")
        if settings.changes:
            lines.append(f"The whole plate now has {settings.description}. Undo takes that back too.")
        if moved_others:
            lines.append("Other models were moved to make room.")
        lines += [f"{heading}: {text}" for heading, text in maze.steps]
        warnings = maze.warnings + settings.warnings
        if settings.kept_adhesion and "skirt" in maze.choices:
            warnings.append(f"{maze.choices['skirt']} has no effect beside your {settings.kept_adhesion}.")
        to_do = [f"Warning: {warning}" for warning in warnings]
        to_do += layers_of(self._app.getGlobalContainerStack()).advice(floor_of([maze.recipe]))
        self._say("\n".join(lines + to_do), is_warning=bool(to_do))

    # ---- The dialog ----

    def _design(self, toy: Toy | None = None) -> None:
        located, drafts, drafts_format = self._store.program, dict(self._store.drafts), self._store.format

        def work() -> tuple[OptionTable, dict[str, dict[str, str]], Kind | None]:
            maker = Maker(find_program(located))
            current = {shape: maker.migrated(Kind(shape, values), drafts_format).values
                       for shape, values in drafts.items()}
            to_change = maker.migrated(maker.table.kind_of(toy.recipe), toy.recipe["format"]) if toy else None
            return maker.table, current, to_change

        def done(result: tuple[OptionTable, dict[str, dict[str, str]], Kind | None]) -> None:
            table, current, to_change = result
            if self._store.format != RECIPE_FORMAT:
                self._store.drafts, self._store.format = current, RECIPE_FORMAT
            self._open_dialog(table, to_change, toy.nodes if toy else ())

        Task(self._app, work, done,
             lambda problem: self._complain(problem, lambda: self._design(toy))).start()

    def _change(self) -> None:
        try:
            self._design(selected_toy(self._app))
        except Problem as problem:
            self._complain(problem)

    def _open_dialog(self, table: OptionTable, to_change: Kind | None, replaced: Sequence[Any]) -> None:
        if self._dialog:
            self._dialog.close()  # Its values are in the store.
        accept = partial(self._insert, replaced=replaced)
        actions = Actions(accept, insert=self._insert, locate=self._locate)
        self._dialog = MazeDialog(self._app, table, self._store, actions, to_change)
        self._show_window(self._dialog)
        self._dialog.raise_()
        self._dialog.activateWindow()

    # ---- The check of each slice ----

    def _switch_check(self) -> None:
        """Cura's Extensions menu can show no tick, so a notice tells the state."""
        self._store.checks_slices = not self._store.checks_slices
        self._store.save()
        self._say("The slice check is now on: after each slice of a maze, a message says whether it works."
                  if self._store.checks_slices else "The slice check is now off.")
        self._slice_watcher.look_again()

    # ---- A program that has moved ----

    def _locate(self, then: Action | None) -> None:
        def remember(path: str) -> None:
            self._store.program = path
            self._store.save()
            self._app.savePreferences()
            if then:
                then()

        def try_out(path: str) -> None:
            Task(self._app, lambda: Maker(Program(path)), lambda _: remember(path),
                 lambda problem: self._complain(problem, then)).start()

        self._chooser = QtWidgets.QFileDialog(None, "Locate the mazesmith program")
        self._chooser.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
        self._chooser.fileSelected.connect(try_out)
        self._chooser.open()

    # ---- Opening one of our files ----

    def _on_file_opened(self, path: str) -> None:
        located = self._store.program

        def read() -> dict[str, Any] | None:
            stored = read_recipe(path)
            return Maker(find_program(located)).with_supports(stored) if stored else None

        if path.lower().endswith(".3mf"):
            Task(self._app, read, self._offer_settings, self._complain).start()

    def _offer_settings(self, recipe: dict[str, Any] | None) -> None:
        if recipe is None:
            return
        settings = PrintSettings(self._app.getGlobalContainerStack(), recipe)
        mismatch = active_printer(self._app).pva_mismatch(recipe)
        warnings = ([mismatch] if mismatch else []) + settings.warnings
        layers = layers_of(self._app.getGlobalContainerStack(), recipe["layer_height"])
        warnings += layers.advice(floor_of([recipe]))
        lines = list(warnings)
        button = None
        if settings.changes:
            lines.append(f"This maze is meant for {settings.description}, which a file cannot set.")
            button = Button("Apply these settings", partial(self._apply_settings, recipe))
        if lines:
            self._say("\n".join(lines), button, bool(warnings))

    def _apply_settings(self, recipe: dict[str, Any]) -> None:
        PrintSettings(self._app.getGlobalContainerStack(), recipe).push()
