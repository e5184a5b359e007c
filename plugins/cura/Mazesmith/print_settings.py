"""The settings that a 3MF cannot carry into Cura, as an operation that can be undone.

Those that Cura takes for one model are in the maze's file. These are the rest of src/slicers/cura/cura.c.
"""
from __future__ import annotations

import enum
import math
from typing import Any, NamedTuple, Sequence

from UM.Operations.Operation import Operation

# Each key with its harmless value. A version of Cura may lack one.
ALWAYS = {"magic_spiralize": False, "wireframe_enabled": False, "adaptive_layer_height_enabled": False}
WITH_SEVERAL_PARTS_OR_FILAMENTS = {"print_sequence": "all_at_once"}
WITH_PVA = {"interlocking_enable": False, "wall_extruder_nr": "-1", "wall_0_extruder_nr": "-1",
            "wall_x_extruder_nr": "-1", "top_bottom_extruder_nr": "-1", "roofing_extruder_nr": "-1",
            "flooring_extruder_nr": "-1", "infill_extruder_nr": "-1"}

# By how many times its value each narrows a channel.
WALL_SHIFTS = {"xy_offset": 2, "hole_xy_offset": -2}
LARGEST_CALIBRATION_MM = 0.2
NEAR_SKIRT_GAP_MM = 1.0


class Room(enum.Enum):
    """How much the plate has round its models, from the most to the least."""

    AMPLE = enum.auto()  # for the user's brim, raft or distance of the skirt
    FOR_NEAR_SKIRT = enum.auto()
    NONE = enum.auto()


class Change(NamedTuple):
    container: Any  # the user's changes to the printer or to an extruder
    key: str
    old: Any  # None if the user had not changed it
    new: Any


class PrintSettings(Operation):
    """Sets a recipe's layer height and skirt, and turns off what would ruin the print.

    Cura prints only one of a skirt, a brim and a raft. The last two hold a print down, so the user's stays
    unless the plate has no room for it; `kept_adhesion` is then its name, and otherwise "".

    `changes` is empty if the printer has all that already, and `description` names every one of them.
    `warnings` name what only the user can judge.
    """

    def __init__(self, printer_stack: Any, recipe: dict[str, Any], room: Room = Room.AMPLE) -> None:
        super().__init__()
        self._stack = printer_stack
        self.changes: list[Change] = []
        self.warnings = _shifted_walls(printer_stack.extruderList, recipe)

        layer_height = float(recipe["layer_height"])
        self._set([printer_stack], "layer_height", layer_height)

        adhesion = printer_stack.getProperty("adhesion_type", "value")
        holds_print_down = adhesion in ("brim", "raft")
        self.kept_adhesion: str = adhesion if holds_print_down and room == Room.AMPLE else ""
        if holds_print_down and not self.kept_adhesion:
            self.warnings.append(f"Your {adhesion} is off, since the plate has no room for it.")
        around = f"your {adhesion}" if self.kept_adhesion else self._set_skirt(int(recipe["skirt"]), room)

        cured = self._cure_modes(recipe)
        self.description = f"{layer_height:g} mm layers and {around}"
        if cured:
            self.description += f" (with {', '.join(cured)})"

    def _set(self, stacks: Sequence[Any], key: str, value: Any) -> None:
        self.changes += [Change(stack.userChanges, key, stack.userChanges.getProperty(key, "value"), value)
                         for stack in stacks if stack.getProperty(key, "value") != value]

    def _set_skirt(self, loops: int, room: Room) -> str:
        """Returns the skirt in words."""
        extruders = self._stack.extruderList
        if loops and room == Room.NONE:
            self.warnings.append(f"Skirt loops {loops} has no effect, since the plate has no room for them.")
            loops = 0
        self._set([self._stack], "adhesion_type", "skirt" if loops else "none")
        if not loops:
            return "no skirt"
        self._set(extruders, "skirt_line_count", loops)
        words = f"a skirt of {loops} loop{'' if loops == 1 else 's'}"
        if room == Room.AMPLE:
            return words
        self._set(extruders, "skirt_gap", NEAR_SKIRT_GAP_MM)
        return f"{words} at a {self._stack.getProperty('skirt_gap', 'label')} of {NEAR_SKIRT_GAP_MM:g} mm"

    def _cure_modes(self, recipe: dict[str, Any]) -> list[str]:
        """Returns each change in words."""
        cured = []
        for key, cure in _harmless_modes(recipe).items():
            value = self._stack.getProperty(key, "value")
            if value is not None and str(value) != str(cure):
                self._set([self._stack], key, cure)
                cured.append(f"{self._stack.getProperty(key, 'label')} {'off' if cure is False else 'reset'}")
        return cured

    def redo(self) -> None:
        for change in self.changes:
            change.container.setProperty(change.key, "value", change.new)

    def undo(self) -> None:
        for change in self.changes:
            if change.container.getProperty(change.key, "value") != change.new:
                continue  # The user has set it since, and that stands.
            if change.old is None:
                change.container.removeInstance(change.key)
            else:
                change.container.setProperty(change.key, "value", change.old)


def _harmless_modes(recipe: dict[str, Any]) -> dict[str, Any]:
    modes: dict[str, Any] = dict(ALWAYS)
    has_pva = recipe.get("supports") == "pva"
    has_several_parts = recipe.get("part") == "all" or int(recipe.get("count", 1)) > 1
    if has_pva or has_several_parts or recipe.get("colour_change"):
        modes.update(WITH_SEVERAL_PARTS_OR_FILAMENTS)
    if has_pva:
        modes.update(WITH_PVA)
    return modes


def _shifted_walls(extruders: Sequence[Any], recipe: dict[str, Any]) -> list[str]:
    """A small expansion is a printer's calibration, unless it takes half of the ball's clearance."""
    clearance = float(recipe.get("clearance", math.inf))
    warnings = []
    for key, narrowing in WALL_SHIFTS.items():
        for extruder in extruders:
            shift = float(extruder.getProperty(key, "value") or 0)
            is_harmful = abs(shift) > LARGEST_CALIBRATION_MM or narrowing * shift > clearance / 2
            if extruder.isEnabled and is_harmful:
                label = extruder.getProperty(key, "label")
                warnings.append(f"{label} is {shift:g} mm, which moves the maze's walls. "
                                "Unless that is your printer's calibration, set it to 0.")
                break
    return warnings
