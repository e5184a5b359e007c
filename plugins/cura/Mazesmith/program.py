"""Finding and running the mazesmith program. Running blocks, so it belongs in a task."""
from __future__ import annotations

import contextlib
import json
import os
import platform
import shutil
import stat
import subprocess
import sys
import threading
import time
from typing import Any, NamedTuple

REPORT_FORMAT = 1
NOTHING_TO_DO = 2  # an exit status
TIMEOUT_SECONDS = 300
POLL_SECONDS = 0.05
BACKGROUND_NICENESS = 10
PLUGIN_FOLDER = os.path.dirname(os.path.abspath(__file__))
INSTALL_RECORD = os.path.join(PLUGIN_FOLDER, "program.json")
# A program that is started from the desktop often has a shorter PATH than a shell.
USUAL_FOLDERS = ("~/.local/bin", "/usr/local/bin", "/usr/bin", "/opt/homebrew/bin", "/opt/local/bin",
                 r"%ProgramFiles%\Mazesmith\bin", r"%LOCALAPPDATA%\Programs\Mazesmith\bin")


class Problem(Exception):
    """Carries a sentence for the user."""


class ProgramMissing(Problem):
    """There is no program that runs. Locating one is the way out."""


class Cancelled(Problem):
    """Nobody waits for the answer any more."""


class Remedy(NamedTuple):
    field: str
    value: str  # "" for its default
    title: str  # for a button


class Refusal(Problem):
    """The program will not make this kind. `field` is "" if unknown, and `reason` leaves out the remedies."""

    def __init__(self, refusal: dict[str, Any]) -> None:
        super().__init__(refusal["message"])
        self.reason: str = refusal.get("reason", refusal["message"])
        self.field: str = refusal["field"] or ""
        self.remedies = [Remedy(each["field"], each["value"], each["title"]) for each in refusal["remedies"]]


def installed_path() -> str:
    """What `mazesmith plugin install` recorded, or "" if the plugin came from a .curapackage."""
    try:
        with open(INSTALL_RECORD, encoding="utf-8-sig") as record:
            return str(json.load(record)["program"])
    except (OSError, ValueError, KeyError, TypeError):
        return ""


def packaged_name(system: str, machine: str) -> str:
    """Where the release's package keeps the program for a system, both named as `platform` names them."""
    if system == "Windows":  # Windows on Arm runs it too.
        return "programs/windows-x86_64/mazesmith.exe"
    if system == "Darwin":
        return "programs/macos/mazesmith"
    return f"programs/{system.lower()}-{machine}/mazesmith"


def packaged_path() -> str:
    """The program that came in the package, ready to run, or "" if there is none for this system."""
    path = os.path.join(PLUGIN_FOLDER, *packaged_name(platform.system(), platform.machine()).split("/"))
    try:
        if not os.access(path, os.X_OK):  # Cura drops the run bit as it unpacks.
            os.chmod(path, os.stat(path).st_mode | stat.S_IXUSR)
    except OSError:
        return ""
    return path


def find_program(located_path: str, cancelled: threading.Event | None = None) -> Program:
    """The first that runs of: the located program, the installed one, the package's, any in a usual place."""
    known = [path for path in (located_path, installed_path()) if path]
    folders = [os.path.expandvars(os.path.expanduser(folder)) for folder in USUAL_FOLDERS]
    search = os.pathsep.join(filter(os.path.isabs, os.get_exec_path() + folders))
    for path in known + [packaged_path(), shutil.which("mazesmith", path=search) or ""]:
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return Program(path, cancelled)
    where = f"is no longer at {known[0]}" if known else "was not found"
    raise ProgramMissing(f"The mazesmith program {where}. Press Locate and choose it, "
                         "or run “mazesmith plugin install cura” in a terminal.")


def child_environment() -> dict[str, str]:
    """Cura's environment, less the search path of the libraries that a bundled Cura brings along."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False) or "APPIMAGE" in environment:
        for name in ("LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH"):
            environment.pop(name, None)
    return environment


class Program:
    """With `cancelled` it works in the background: it yields the processor, and ends once that is set."""

    def __init__(self, path: str, cancelled: threading.Event | None = None) -> None:
        self.path = path
        self._cancelled = cancelled

    def report(self, arguments: list[str]) -> dict[str, Any]:
        """Runs the program with --json. A refusal becomes a Problem in the program's own words."""
        return self.read_report(self.run(arguments))

    def read_report(self, result: subprocess.CompletedProcess[str]) -> dict[str, Any]:
        """A check that finds a fault has a report too, whatever its exit status."""
        try:
            report = dict(json.loads(result.stdout))
        except (ValueError, TypeError):
            report = {}
        if result.returncode != 0 and "passed" not in report:
            raise Refusal(report["refusal"]) if report.get("refusal") else self._failure(result)
        if "format" not in report:
            raise ProgramMissing(f"{self.path} is not the mazesmith program. "
                                 "Press Locate and choose the right one.")
        if report["format"] != REPORT_FORMAT:
            raise Problem(f"{self.path} is of another release than this plugin. "
                          "Run “mazesmith plugin install cura”, and start Cura again.")
        return report

    def raise_if_cancelled(self) -> None:
        if self._cancelled and self._cancelled.is_set():
            raise Cancelled

    def run(self, arguments: list[str]) -> subprocess.CompletedProcess[str]:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        with self._start([*arguments, "--json"]) as process:
            try:
                while time.monotonic() < deadline:
                    self.raise_if_cancelled()
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        output, errors = process.communicate(timeout=POLL_SECONDS)
                        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)
            finally:
                process.kill()  # This does nothing to one that has ended.
        raise Problem(f"{self.path} gave no answer in {TIMEOUT_SECONDS} s, and was stopped.")

    def _start(self, arguments: list[str]) -> subprocess.Popen[str]:
        on_windows = getattr(subprocess, "CREATE_NO_WINDOW", 0)
        if self._cancelled:
            on_windows |= getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        try:
            process = subprocess.Popen([self.path, *arguments], stdin=subprocess.DEVNULL,
                                       stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8",
                                       errors="replace", env=child_environment(), creationflags=on_windows)
        except OSError as error:
            raise ProgramMissing(f"{self.path} does not start: {error.strerror}. "
                                 "Press Locate and choose the mazesmith program.") from None
        if self._cancelled and hasattr(os, "setpriority"):
            with contextlib.suppress(OSError):  # It may have ended already.
                os.setpriority(os.PRIO_PROCESS, process.pid, BACKGROUND_NICENESS)
        return process

    def _failure(self, result: subprocess.CompletedProcess[str]) -> Problem:
        said = result.stderr.strip()
        if said.startswith("mazesmith: "):
            return Problem(said[len("mazesmith: "):])
        return ProgramMissing(f"{self.path} ended with status {result.returncode}. {said[:300]}\n"
                              "Press Locate and choose a mazesmith program that works.")
