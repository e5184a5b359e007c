"""Work that runs beside Cura's window, so that the window never waits for it."""
from __future__ import annotations

import threading
from typing import Any, Callable, Generic, TypeVar

from UM.Logger import Logger

from .program import Problem

Result = TypeVar("Result")


class Task(threading.Thread, Generic[Result]):
    """After start(), `work` runs on a thread of its own, and then `done` or `failed` on the window's.

    A Problem that `done` raises goes to `failed` too. It is no UM.Job, because Cura slices and saves in the
    same few threads that run those.
    """

    def __init__(self, app: Any, work: Callable[[], Result], done: Callable[[Result], None],
                 failed: Callable[[Problem], None]) -> None:
        super().__init__(name="Mazesmith", daemon=True)
        self._app, self._work, self._done, self._failed = app, work, done, failed

    def run(self) -> None:
        try:
            result = self._work()
        except Exception as error:
            self._app.callLater(self._failed, as_problem(error))
        else:
            self._app.callLater(self._deliver, result)

    def _deliver(self, result: Result) -> None:
        try:
            self._done(result)
        except Exception as error:  # Cura ends on any exception that reaches its event loop.
            self._failed(as_problem(error))


def as_problem(error: Exception) -> Problem:
    """For an `except` block. Any other kind of error goes to Cura's log."""
    if isinstance(error, Problem):
        return error
    Logger.logException("e", "The Mazesmith plugin failed")
    return Problem(f"The plugin failed: {error}. Cura's log has the details.")
