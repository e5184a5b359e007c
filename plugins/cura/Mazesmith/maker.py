"""Having the program judge a kind of maze, and make its files. All of it blocks, so it belongs in a task."""
from __future__ import annotations

import contextlib
import os
import tempfile
import zipfile
from typing import Any, Iterator, NamedTuple

from .options import Kind, OptionTable
from .printer import Printer
from .program import Problem, Program, ProgramMissing

THUMBNAIL_PART = "Metadata/thumbnail.png"
TO_BUY = "To buy"


class Refusal(Problem):
    """The program will not make this kind. `field` and the `value` that would work are "" if unknown."""

    def __init__(self, refusal: dict[str, Any]) -> None:
        super().__init__(refusal["message"])
        self.field: str = refusal["field"] or ""
        self.value: str = refusal["value"] or ""


class FormState(NamedTuple):
    """Options go by their names here."""

    values: dict[str, str]  # those that count
    hidden: list[str]
    automatic: dict[str, str]
    refusal: Refusal | None


class Maze(NamedTuple):
    recipe: dict[str, Any]
    size_mm: list[float]  # of the first part
    mass_g: float  # of all parts
    part_count: int
    choices: dict[str, str]  # are always shown, since some are folded away or come from the last insert
    facts: list[tuple[str, str]]  # each with its heading
    warnings: list[str]
    picture: bytes


def colour_change_by_hand(layer: str) -> str:
    return (f"Walls in a second colour: add Filament Change at {layer}, under Extensions > Post Processing. "
            "Take it out again after this print.")


def _check_one_plate(report: dict[str, Any]) -> None:
    plates = [part["plate"] for part in report["parts"]]
    if max(plates) == 1:
        return
    whole = sum(all(part["plate"] == 1 for part in maze["parts"]) for maze in report.get("mazes", []))
    if whole:
        raise Refusal({"message": f"The plate holds only {whole} of these mazes.", "field": "count",
                       "value": str(whole)})
    raise Refusal({"message": "The parts do not fit on one plate together. Insert one part at a time.",
                   "field": "part", "value": None})


def _colour_change_warnings(report: dict[str, Any]) -> list[str]:
    if "colour_change" not in report:
        return []
    return [colour_change_by_hand(f"the first layer above {report['colour_change']['height_mm']} mm")]


class Maker:
    def __init__(self, program: Program) -> None:
        self._program = program
        report = program.report(["options"])
        if "shape_titles" not in report:
            raise ProgramMissing(f"{program.path} is older than this plugin. "
                                 "Press Locate and choose a newer mazesmith program.")
        self.table = OptionTable(report)

    def judge(self, kind: Kind) -> FormState:
        state = self._program.report(["options", kind.shape, *self.table.flags(kind)])
        return FormState(state["values"], state["hidden"], state["automatic"],
                         Refusal(state["refusal"]) if state["refusal"] else None)

    def write(self, kind: Kind, extra_flags: list[str], path: str) -> dict[str, Any]:
        """Returns the program's report. Its warnings and errors name fields, and not flags."""
        state = self.judge(kind)
        if state.refusal:
            raise state.refusal
        flags = [f"--{name}={value}" for name, value in state.values.items()]
        try:
            report = self._program.report([kind.shape, *flags, *extra_flags, f"--output={path}"])
        except ProgramMissing:
            raise
        except Problem as problem:
            raise Problem(*self._reworded(kind, [str(problem)])) from None
        return {**report, "warnings": self._reworded(kind, report["warnings"])}

    @contextlib.contextmanager
    def made(self, kind: Kind, printer: Printer) -> Iterator[tuple[Maze, str]]:
        """A new maze, and the path of its 3MF, which lasts until the end of the `with` block."""
        with tempfile.TemporaryDirectory(prefix="mazesmith-") as folder:
            path = os.path.join(folder, "maze.3mf")
            from_printer = printer.options(for_many=kind.values.get("count", "1") != "1")
            report = self.write(kind, self.table.flags(Kind(kind.shape, from_printer)), path)
            _check_one_plate(report)
            with zipfile.ZipFile(path) as archive:
                picture = archive.read(THUMBNAIL_PART)
            parts = report["parts"]
            choices = self.table.choices(kind, self.judge(kind).hidden)
            warnings = report["warnings"] + _colour_change_warnings(report)
            yield Maze(report["recipe"], parts[0]["size_mm"], report["mass_g"], len(parts), choices,
                       self._facts(kind, report), warnings, picture), path

    def _facts(self, kind: Kind, report: dict[str, Any]) -> list[tuple[str, str]]:
        facts = [("How hard", "" if report["recipe"].get("count", 1) > 1 else report.get("how_hard", "")),
                 (TO_BUY, report.get("to_buy", ""))]
        facts += [(note["label"], note["text"]) for note in report.get("notes", [])]
        headings = [heading for heading, text in facts if text]
        return list(zip(headings, self._reworded(kind, [text for _, text in facts if text])))

    def _reworded(self, kind: Kind, messages: list[str]) -> list[str]:
        return list(self._program.report(["options", kind.shape], messages)["reworded"]) if messages else []
