"""The settings that a 3MF cannot carry into Cura, as an operation that can be undone."""
from __future__ import annotations

from typing import Any, NamedTuple

from UM.Operations.Operation import Operation


class Change(NamedTuple):
    container: Any  # the user's changes to the printer or to an extruder
    key: str
    old: Any  # None if the user had not changed it
    new: Any


class PrintSettings(Operation):
    """Sets a recipe's layer height and skirt. `changes` is empty if the printer has them already."""

    def __init__(self, printer_stack: Any, recipe: dict[str, Any]) -> None:
        super().__init__()
        layer_height, loops = float(recipe["layer_height"]), int(recipe["skirt"])
        self.description = f"{layer_height:g} mm layers and {'a skirt' if loops else 'no skirt'}"
        wanted = [(printer_stack, "layer_height", layer_height),
                  (printer_stack, "adaptive_layer_height_enabled", False),
                  (printer_stack, "adhesion_type", "skirt" if loops else "none")]
        if loops:
            wanted += [(extruder, "skirt_line_count", loops) for extruder in printer_stack.extruderList]
        self.changes = [Change(stack.userChanges, key, stack.userChanges.getProperty(key, "value"), value)
                        for stack, key, value in wanted if stack.getProperty(key, "value") != value]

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
