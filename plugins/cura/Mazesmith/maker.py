"""Having the program judge a kind of maze, and make its files. All of it blocks, so it belongs in a task."""
from __future__ import annotations

import contextlib
import os
import tempfile
import zipfile
from typing import Any, Iterator, NamedTuple

from .options import NAME_LIST, PICTURE, RECIPE_FORMAT, TRACED, Kind, OptionTable, by_key
from .printer import Printer
from .program import Problem, Program, ProgramMissing, Refusal

THUMBNAIL_PART = "Metadata/thumbnail.png"
LETTERING_PART = "Metadata/lettering.png"
ESTIMATES = ("Time", "Filament", "PVA")  # headings of the report's notes; the others are steps
# The program warns that a file cannot set these. The plugin sets the first two, and has its own words for
# the third, since the number of the layer depends on Cura's settings.
SEEN_TO = ("skirt", "layer-height", "colour-change")


class FormState(NamedTuple):
    """Options go by their names here."""

    values: dict[str, str]  # those that count
    hidden: list[str]
    hidden_choices: dict[str, list[str]]
    automatic: dict[str, str]
    ranges: dict[str, dict[str, float]]  # "min" and "max" that work with the other values
    set_aside: dict[str, str]  # for a field that puts another value of the user's out of use, a word on that
    refusal: Refusal | None


class Maze(NamedTuple):
    recipe: dict[str, Any]
    size_mm: list[float]  # of the first part
    part_count: int
    choices: dict[str, str]  # are always shown, since some are folded away or come from the last insert
    facts: list[tuple[str, str]]  # each with its heading
    steps: list[tuple[str, str]]  # from the print to the finished toy
    warnings: list[str]
    picture: bytes
    lettering: bytes  # a picture of the name, or empty
    fit_test: Kind | None


def _refusal(message: str, field: str, *remedies: dict[str, str]) -> Refusal:
    return Refusal({"message": message, "field": field, "remedies": remedies})


def _check_one_plate(report: dict[str, Any], kind: Kind) -> None:
    if all(part["plate"] == 1 for part in report["parts"]):
        return
    whole = sum(all(part["plate"] == 1 for part in maze["parts"]) for maze in report.get("mazes", []))
    if not whole:
        raise _refusal("The parts do not fit on one plate together. Insert one part at a time.", "part")
    if NAME_LIST in kind.values:
        raise _refusal(f"The plate holds only {whole} of these mazes. Shorten the list to {whole} names, or "
                       "make the toy smaller.", NAME_LIST)
    raise _refusal(f"The plate holds only {whole} of these mazes.", "count",
                   {"field": "count", "value": str(whole), "title": f"Make {whole}"})


def _warnings(report: dict[str, Any]) -> list[str]:
    return [each["message"] for each in report["warnings_for_forms"] if each["field"] not in SEEN_TO]


def _headed(rows: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(heading, text[:1].upper() + text[1:]) for heading, text in rows if text]


def _notes(report: dict[str, Any]) -> list[tuple[str, str]]:
    return [(note["label"], note["text"]) for note in report.get("notes", [])]


def _facts(report: dict[str, Any]) -> list[tuple[str, str]]:
    estimates = [note for note in _notes(report) if note[0] in ESTIMATES]
    return _headed([("How hard", report.get("how_hard", "")), *estimates])


def _steps(report: dict[str, Any]) -> list[tuple[str, str]]:
    steps = [note for note in _notes(report) if note[0] not in ESTIMATES]
    return _headed([("To buy", report.get("to_buy", "")), *steps])


class Maker:
    def __init__(self, program: Program) -> None:
        self._program = program
        report = program.report(["options"])
        if "starting_points" not in report:
            raise ProgramMissing(f"{program.path} is older than this plugin. "
                                 "Press Locate and choose a newer mazesmith program.")
        self.table = OptionTable(report)

    def judge(self, kind: Kind) -> FormState:
        state = self._program.report(["options", kind.shape, *self.table.flags(kind)])
        return FormState(state["values"], state["hidden"], state["hidden_choices"], state["automatic"],
                         state["ranges"], {each["field"]: each["message"] for each in state["set_aside"]},
                         Refusal(state["refusal"]) if state["refusal"] else None)

    def migrated(self, kind: Kind, recipe_format: int) -> Kind:
        """What makes the same maze today as this kind did in that format."""
        if recipe_format == RECIPE_FORMAT or kind.shape not in self.table.shapes:
            return kind
        state = self._program.report(["options", kind.shape, f"--format={recipe_format}",
                                      *self.table.flags(kind)])
        return kind.with_values(**by_key(state["values"]))

    def traced(self, shape: str, path: str) -> dict[str, str]:
        """The values that give this picture's outline, and need its file no more."""
        state = self.judge(Kind(shape, {PICTURE: path}))
        if TRACED not in state.values:
            raise state.refusal or Problem(f"{path} gave no outline.")
        return {key: state.values[key] for key in (PICTURE, TRACED)}

    def write(self, kind: Kind, extra_flags: list[str], path: str) -> dict[str, Any]:
        """Returns the program's report."""
        state = self.judge(kind)
        if state.refusal:
            raise state.refusal
        flags = [f"--{name}={value}" for name, value in state.values.items()]
        return self._program.report([kind.shape, *flags, *extra_flags, f"--output={path}"])

    def with_supports(self, stored: dict[str, Any]) -> dict[str, Any]:
        """A stored recipe leaves its supports out where they follow from the toy."""
        if stored["shape"] not in self.table.shapes:
            return stored
        automatic = self.judge(self.table.kind_of(stored)).automatic
        return {"supports": automatic.get("supports", "none"), **stored}

    @contextlib.contextmanager
    def made(self, kind: Kind, printer: Printer) -> Iterator[tuple[Maze, str]]:
        """A new maze, and the path of its 3MF, which lasts until the end of the `with` block."""
        with tempfile.TemporaryDirectory(prefix="mazesmith-") as folder:
            path = os.path.join(folder, "maze.3mf")
            is_set = kind.values.get("count", "1") != "1" or NAME_LIST in kind.values
            from_printer = printer.options(for_many=is_set)
            report = self.write(kind, self.table.flags(Kind(kind.shape, from_printer)), path)
            _check_one_plate(report, kind)
            with zipfile.ZipFile(path) as archive:
                picture = archive.read(THUMBNAIL_PART)
                lettering = archive.read(LETTERING_PART) if LETTERING_PART in archive.namelist() else b""
            parts = report["parts"]
            choices = self.table.choices(kind, self.judge(kind).hidden)
            fit_test = self.table.fit_test_for(report["recipe"], report.get("fit_test"))
            yield Maze(report["recipe"], parts[0]["size_mm"], len(parts), choices, _facts(report),
                       _steps(report), _warnings(report), picture, lettering, fit_test), path
