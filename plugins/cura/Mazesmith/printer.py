"""What a maze needs to know about Cura's active printer."""
from __future__ import annotations

import math
from typing import Any, NamedTuple

from .placement import Point, free_rectangle
from .program import Problem

SOLUBLE_MATERIALS = ("PVA", "BVOH")
# The program leaves 6 mm between its mazes and their skirt. One of them is kept in hand.
SKIRT_GAP_MM = 5.0


class NeedsPva(Problem):
    """The same kind of toy without supports is the way out."""


class Extruder(NamedTuple):
    """What Cura's G-code does not say, by the names that `mazesmith check` takes."""

    diameter: float  # of the filament
    soluble: bool
    offset: Point  # of the nozzle, which Cura has taken off the coordinates


class Printer(NamedTuple):
    """Lengths are millimetres. Extruders are counted from 0, as Cura does."""

    name: str
    width: float
    depth: float
    height: float
    bed_for_many: Point  # on which the program may arrange mazes so that Cura prints them all
    build_extruder: int
    pva_extruder: int | None

    def options(self, for_many: bool) -> dict[str, str]:
        width, depth = self.bed_for_many if for_many else (self.width, self.depth)
        options = {"slicer": "cura", "bed": f"{width:.3f}x{depth:.3f}x{self.height:.3f}"}
        if self.pva_extruder is not None:
            options["pva_extruder"] = str(self.pva_extruder + 1)
        return options

    def check(self, recipe: dict[str, Any]) -> None:
        """Raises a Problem if this printer lacks the material. The program has judged the size."""
        if recipe.get("supports") == "pva" and self.pva_extruder is None:
            raise NeedsPva(self.pva_mismatch(recipe))

    def pva_mismatch(self, recipe: dict[str, Any]) -> str:
        """Why a file's PVA would print in another material here, or "" if it would not."""
        if recipe.get("supports") != "pva":
            return ""
        if self.pva_extruder is None:
            return (f"This model needs PVA in a second extruder, and {self.name} has none loaded. "
                    "Build material would be sealed inside it. "
                    "Load PVA, or choose a maze that needs no supports.")
        if recipe.get("slicer") != "cura" or recipe.get("pva_extruder") != self.pva_extruder + 1:
            return ("This file's PVA was made for another slicer or extruder. To make it again for this "
                    "printer, select it and choose Extensions > Mazesmith > Change the selected maze.")
        return ""


def _is_soluble(extruder: Any) -> bool:
    material = str(extruder.material.getMetaDataEntry("material", "")).upper()
    return any(name in material for name in SOLUBLE_MATERIALS)


def extruders_of(stack: Any) -> list[Extruder]:
    shifts_coordinates = stack.getProperty("machine_use_extruder_offset_to_offset_coords", "value")
    extruders = []
    for each in stack.extruderList:
        x, y = (float(each.getProperty(f"machine_nozzle_offset_{axis}", "value")) for axis in "xy")
        extruders.append(Extruder(float(each.getProperty("material_diameter", "value")), _is_soluble(each),
                                  (x, y) if shifts_coordinates else (0.0, 0.0)))
    return extruders


def _bed_for_many(stack: Any, width: float, depth: float) -> Point:
    if stack.getProperty("machine_shape", "value") == "elliptic":
        width, depth = width / math.sqrt(2), depth / math.sqrt(2)
    areas = [area for area in stack.getProperty("machine_disallowed_areas", "value") if area]
    width, depth = free_rectangle((width, depth), areas)
    wider_gap = max(0.0, float(stack.getProperty("skirt_gap", "value")) - SKIRT_GAP_MM)
    return width - 2 * wider_gap, depth - 2 * wider_gap


def active_printer(app: Any) -> Printer:
    stack = app.getGlobalContainerStack()
    if stack is None:
        raise Problem("Add a printer first.")
    enabled = {position: each for position, each in enumerate(stack.extruderList) if each.isEnabled}
    soluble = [position for position, extruder in enabled.items() if _is_soluble(extruder)]
    others = [position for position in enabled if position not in soluble]
    width, depth, height = (float(stack.getProperty(f"machine_{side}", "value"))
                            for side in ("width", "depth", "height"))
    return Printer(stack.getName(), width, depth, height, _bed_for_many(stack, width, depth),
                   build_extruder=(others + soluble + [0])[0],
                   pva_extruder=soluble[0] if soluble and others else None)
