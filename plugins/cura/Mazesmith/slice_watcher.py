"""After each slice of a plate that holds a maze, one notice: does the ball get through?"""
from __future__ import annotations

import threading
from functools import partial
from typing import Any, Callable

from UM.Backend.Backend import BackendState

from .colour_change import floor_of, layers_of
from .maze_file import parse_recipe
from .notices import Button, Notice, Tone
from .printer import extruders_of
from .program import Problem, ProgramMissing, find_program
from .recipes import printed_recipes
from .store import Store
from .tasks import Task, as_problem
from .verdict import FAILS, PASSES, Slice, Verdict, check_slice

CLEAN_UP_SECONDS = 1.0  # the most that quitting waits for a cancelled check to delete its files


class SliceWatcher:
    """`locate` asks the user for a program that has moved, and then calls what it is given."""

    def __init__(self, app: Any, store: Store, locate: Callable[[Callable[[], None]], None]) -> None:
        self._app, self._store, self._locate = app, store, locate
        self._gcode: list[str] = []  # of the slice that is being checked, or was
        self._advice: list[str] = []  # on its change of colour
        self._cancelled = threading.Event()
        self._task: Task[Verdict | None] | None = None
        self._notice: Notice | None = None
        self._told: list[str] = []
        app.initializationFinished.connect(self._connect)

    def _connect(self) -> None:
        self._app.getBackend().backendStateChange.connect(self._on_state)
        self._app.getOutputDeviceManager().writeStarted.connect(self._on_write)
        self._app.applicationShuttingDown.connect(self._on_quit)

    def look_again(self) -> None:
        """Starts afresh on the present slice, if there is one."""
        was_sliced = bool(self._gcode)
        self._forget()
        if was_sliced:
            self._look()

    def _on_state(self, state: int) -> None:
        """Cura leaves Done for a new slice, and on any change that outdates the last."""
        if state == BackendState.Done:
            self._look()
        else:
            self._forget()

    def _on_write(self, _device: Any) -> None:
        """Post-processing scripts rewrite the G-code on this same signal, so look once they are through."""
        self._app.callLater(self._look_if_rewritten)

    def _look_if_rewritten(self) -> None:
        if self._gcode and ";POSTPROCESSED" in "".join(self._present_gcode()[:1]):
            self._look()

    def _on_quit(self) -> None:
        self._cancelled.set()
        if self._task:
            self._task.join(CLEAN_UP_SECONDS)

    def _forget(self) -> None:
        self._cancelled.set()
        self._gcode = []
        self._say([])

    def _present_gcode(self) -> list[str]:
        plates = getattr(self._app.getController().getScene(), "gcode_dict", {})
        return list(plates.get(self._app.getMultiBuildPlateModel().activeBuildPlate, []))

    def _look(self) -> None:
        try:
            self._start_check()
        except Exception as error:  # Cura ends on any exception that reaches its event loop.
            self._complain(as_problem(error))

    def _start_check(self) -> None:
        gcode, recipes = self._present_gcode(), printed_recipes(self._app)
        if not gcode or not recipes or gcode == self._gcode:
            return
        self._cancelled.set()
        cancelled = self._cancelled = threading.Event()
        self._gcode, self._advice = gcode, []
        stack = self._app.getGlobalContainerStack()
        self._advice = layers_of(stack).advice(floor_of(map(parse_recipe, recipes)), gcode)
        if not self._store.checks_slices:
            self._tell(None)
            return

        def unless_cancelled(show: Callable[[Any], None], result: Any) -> None:
            if not cancelled.is_set():
                show(result)

        sliced, located = Slice(gcode, recipes, extruders_of(stack)), self._store.program
        self._task = Task(self._app, lambda: check_slice(find_program(located, cancelled), sliced),
                          partial(unless_cancelled, self._tell), partial(unless_cancelled, self._complain))
        self._task.start()

    def _tell(self, verdict: Verdict | None) -> None:
        lines = [verdict.line, *self._advice] if verdict else self._advice
        if verdict and verdict.outcome == FAILS:
            self._say(lines, Tone.ERROR)
        elif verdict and verdict.outcome == PASSES and not self._advice:
            self._say(lines, Tone.POSITIVE)
        else:
            self._say(lines, Tone.WARNING)

    def _complain(self, problem: Problem) -> None:
        can_locate = isinstance(problem, ProgramMissing)
        button = Button("Locate…", lambda: self._locate(self.look_again)) if can_locate else None
        self._say([f"This slice was not checked. {problem}", *self._advice], Tone.WARNING, button)

    def _say(self, lines: list[str], tone: Any = Tone.NEUTRAL, button: Button | None = None) -> None:
        """In place of the last notice, unless that said the same of this slice before its post-processing."""
        if lines == self._told:
            return
        self._told = lines
        if self._notice:
            self._notice.hide()
        if lines:
            self._notice = Notice("\n".join(lines), button, tone)
            self._notice.show()
