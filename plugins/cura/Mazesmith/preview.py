"""Keeps the dialog's preview up with the user's changes, and drops any result that a change has overtaken."""
from __future__ import annotations

from typing import Any, Callable, Protocol, TypeVar

from .maker import FormState, Maker, Maze
from .options import Kind
from .printer import Printer, active_printer
from .program import Problem, find_program
from .qt import QtCore
from .store import Store
from .tasks import Task

TYPING_PAUSE_MS = 300
Result = TypeVar("Result")


class View(Protocol):
    def show_state(self, state: FormState) -> None: ...
    def show_maze(self, maze: Maze, printer: Printer) -> None: ...
    def show_problem(self, problem: Problem) -> None: ...


class Preview:
    """First the form's state, which is quick, and then the maze. One run of the program at a time."""

    def __init__(self, app: Any, store: Store, view: View) -> None:
        self._app, self._store, self._view = app, store, view
        self._is_busy = False
        self._pause = QtCore.QTimer(singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._judge)

    def request(self, kind: Kind) -> None:
        self._kind = kind
        self._pause.start()

    def _judge(self) -> None:
        if self._is_busy:
            self._pause.start()
            return
        try:
            printer = active_printer(self._app)
        except Problem as problem:
            self._view.show_problem(problem)
            return
        on_this_bed = self._kind.with_values(**printer.options(for_many=False))
        self._start(lambda maker: maker.judge(on_this_bed), lambda state: self._make(state, printer))

    def _make(self, state: FormState, printer: Printer) -> None:
        self._view.show_state(state)
        if state.refusal:
            raise state.refusal
        kind = self._kind

        def work(maker: Maker) -> Maze:
            with maker.made(kind, printer) as (maze, _):
                return maze

        self._start(work, lambda maze: self._view.show_maze(maze, printer))

    def _start(self, work: Callable[[Maker], Result], done: Callable[[Result], None]) -> None:
        def unless_overtaken(show: Callable[[Any], None]) -> Callable[[Any], None]:
            def finish(result: Any) -> None:
                self._is_busy = False
                if not self._pause.isActive():
                    show(result)
            return finish

        located = self._store.program
        self._is_busy = True
        Task(self._app, lambda: work(Maker(find_program(located))), unless_overtaken(done),
             unless_overtaken(self._view.show_problem)).start()
