"""Having the program roll the ball through a slice. This blocks, so it belongs in a task."""
from __future__ import annotations

import json
import os
import tempfile
from typing import NamedTuple, Sequence

from .printer import Extruder
from .program import NOTHING_TO_DO, Problem, Program

PASSES, FAILS = "passes", "fails"


class Slice(NamedTuple):
    gcode: Sequence[str]  # in Cura's pieces, of about a layer each
    recipes: Sequence[str]  # as stored, one for each of our models in it
    extruders: Sequence[Extruder]


class Verdict(NamedTuple):
    outcome: str  # PASSES, FAILS, or in doubt
    line: str


def check_slice(program: Program, sliced: Slice) -> Verdict | None:
    """None if there is nothing to judge, as on a plate of lids or with the fit test."""
    with tempfile.TemporaryDirectory(prefix="mazesmith-") as folder:
        plate_path, gcode_path = os.path.join(folder, "plate.json"), os.path.join(folder, "slice.gcode")
        plate = {"recipes": sliced.recipes, "extruders": [each._asdict() for each in sliced.extruders]}
        try:
            with open(plate_path, "w", encoding="utf-8") as file:
                json.dump(plate, file)
            with open(gcode_path, "w", encoding="utf-8", errors="replace", newline="") as file:
                for piece in sliced.gcode:
                    program.raise_if_cancelled()
                    file.write(piece)
        except OSError as error:
            raise Problem(f"{tempfile.gettempdir()} cannot take the G-code: {error.strerror}.") from None
        result = program.run(["check", plate_path, f"--gcode={gcode_path}"])
    if result.returncode == NOTHING_TO_DO:
        return None
    judged = program.read_report(result)["gcode"]
    return Verdict(judged["verdict"], judged["line"])
