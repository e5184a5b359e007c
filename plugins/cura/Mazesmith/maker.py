"""Having the program judge a kind of maze, and make its files. All of it blocks, so it belongs in a task."""
from __future__ import annotations

import contextlib
import os
import tempfile
import zipfile
from typing import Any, Iterator, NamedTuple

from .options import RECIPE_FORMAT, Kind, OptionTable
from .printer import Printer
from .program import Program, ProgramMissing, Refusal

THUMBNAIL_PART = "Metadata/thumbnail.png"
TO_BUY = "To buy"
# The program warns that a file cannot set these. The plugin sets the first two, and gives the third as a
# height, since the number of a layer depends on Cura's first layer.
SEEN_TO = ("skirt", "layer-height", "colour-change")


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
    fit_test: Kind | None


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


def _warnings(report: dict[str, Any]) -> list[str]:
    warnings = [each["message"] for each in report["warnings_for_forms"] if each["field"] not in SEEN_TO]
    if "colour_change" in report:
        height = report["colour_change"]["height_mm"]
        warnings.append(colour_change_by_hand(f"the first layer above {height} mm"))
    return warnings


def _facts(report: dict[str, Any]) -> list[tuple[str, str]]:
    facts = [("How hard", report.get("how_hard", "")),
             (TO_BUY, report.get("to_buy", ""))]
    facts += [(note["label"], note["text"]) for note in report.get("notes", [])]
    return [(heading, text[:1].upper() + text[1:]) for heading, text in facts if text]


class Maker:
    def __init__(self, program: Program) -> None:
        self._program = program
        report = program.report(["options"])
        if "without_supports" not in report:
            raise ProgramMissing(f"{program.path} is older than this plugin. "
                                 "Press Locate and choose a newer mazesmith program.")
        self.table = OptionTable(report)

    def judge(self, kind: Kind) -> FormState:
        state = self._program.report(["options", kind.shape, *self.table.flags(kind)])
        return FormState(state["values"], state["hidden"], state["automatic"],
                         Refusal(state["refusal"]) if state["refusal"] else None)

    def migrated(self, kind: Kind, recipe_format: int) -> Kind:
        """What makes the same maze today as this kind did in that format."""
        if recipe_format == RECIPE_FORMAT or kind.shape not in self.table.shapes:
            return kind
        state = self._program.report(["options", kind.shape, f"--format={recipe_format}",
                                      *self.table.flags(kind)])
        keys = {row["name"]: row["key"] for row in self.table.questions(kind.shape)}
        values = {keys[name]: text for name, text in state["values"].items() if name in keys}
        return kind.with_values(**values)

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
            from_printer = printer.options(for_many=kind.values.get("count", "1") != "1")
            report = self.write(kind, self.table.flags(Kind(kind.shape, from_printer)), path)
            _check_one_plate(report)
            with zipfile.ZipFile(path) as archive:
                picture = archive.read(THUMBNAIL_PART)
            parts = report["parts"]
            choices = self.table.choices(kind, self.judge(kind).hidden)
            fit_test = self.table.fit_test_for(report["recipe"], report.get("fit_test"))
            yield Maze(report["recipe"], parts[0]["size_mm"], report["mass_g"], len(parts), choices,
                       _facts(report), _warnings(report), picture, fit_test), path
