"""Where Cura's Filament Change script must go, for walls in a second colour.

The plugin does not add the script, which belongs to the printer and would stay on for later prints.
"""
from __future__ import annotations

import re
from typing import Any, Iterable, NamedTuple, Sequence

MICRONS_PER_MM = 1000
SUBJECT = "Walls in a second colour"
MENU = "Extensions > Post Processing"


class Layers(NamedTuple):
    """Layers are counted from 1, as the script and Cura's preview count them."""

    first_mm: float
    other_mm: float
    has_raft: bool
    changes: list[int]  # before which the user's scripts already change the filament

    def first_of_walls(self, floor_mm: float) -> int:
        """Cura cuts each layer through its middle. A raft's layers are not counted."""
        floor, first, other = (round(mm * MICRONS_PER_MM) for mm in (floor_mm, self.first_mm, self.other_mm))
        middle_of_second = first + other // 2
        return 2 if floor < middle_of_second else 3 + (floor - middle_of_second) // other

    def advice(self, floor_mm: float, gcode: Sequence[str] = ()) -> list[str]:
        """What is left to do: one line, or none. Only the slice's `gcode` counts a raft's layers."""
        if not floor_mm:
            return []
        if self.has_raft and not gcode:
            return [f"{SUBJECT}: after you slice, a message gives the layer for Filament Change."]
        layer = self.first_of_walls(floor_mm) + sum(";LAYER:-" in piece for piece in gcode)
        if layer in self.changes:
            return []
        if self.changes:
            return [f"{SUBJECT}: move your Filament Change from layer {self.changes[0]} to layer {layer}, "
                    f"under {MENU}."]
        return [f"{SUBJECT}: add Filament Change at layer {layer}, under {MENU}. "
                "Take it out again after this print."]


def floor_of(recipes: Iterable[dict[str, Any] | None]) -> float:
    """The height at which the first of these toys changes colour, or 0 if none does."""
    for recipe in recipes:
        if recipe and recipe.get("colour_change") and recipe.get("part", "all") in ("maze", "all"):
            return float(recipe.get("walls_begin") or recipe.get("base") or 0)
    return 0


def _filament_changes(scripts: str) -> list[int]:
    """Cura keeps each script on one line, as an INI section whose line ends are escaped."""
    layers = []
    for script in scripts.splitlines():
        numbers = re.match(r"\[FilamentChange\].*?layer_number = ([\d, ]*)", script)
        if numbers and "enabled = False" not in script:
            layers += [int(number) for number in re.findall(r"\d+", numbers[1])]
    return layers


def layers_of(stack: Any, layer_height: float | None = None) -> Layers:
    """As they are set, or as they will be with that layer height."""
    return Layers(float(stack.getProperty("layer_height_0", "value")),
                  float(layer_height or stack.getProperty("layer_height", "value")),
                  stack.getProperty("adhesion_type", "value") == "raft",
                  _filament_changes(stack.getMetaDataEntry("post_processing_scripts") or ""))
