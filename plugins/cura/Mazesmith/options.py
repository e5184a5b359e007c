"""The program's option table, and the command line for a kind of maze."""
from __future__ import annotations

from typing import Any, Dict, NamedTuple

# A row of `mazesmith options --json`.
Row = Dict[str, Any]

# The plugin answers these from the printer, so the user is not asked.
FROM_PRINTER = ("bed", "pva_extruder", "slicer")


class Kind(NamedTuple):
    """A shape, and the values that the user changed, as typed, by option key."""

    shape: str
    values: dict[str, str]

    def without(self, *keys: str) -> Kind:
        return Kind(self.shape, {key: value for key, value in self.values.items() if key not in keys})

    def with_values(self, **values: str) -> Kind:
        return Kind(self.shape, {**self.values, **values})

    def as_lattice(self) -> Kind:
        return self.without("supports", "drain").with_values(style="lattice")


class OptionTable:
    def __init__(self, report: dict[str, Any]) -> None:
        self.shapes: list[str] = report["shapes"]
        self._rows: list[Row] = [row for row in report["options"] if row["role"] != "run"]

    def questions(self, shape: str) -> list[Row]:
        """The rows that a dialog shows for a shape."""
        return [row for row in self._rows if shape in row["shapes"] and row["key"] not in FROM_PRINTER]

    def arguments(self, kind: Kind) -> list[str]:
        """Values for options that the shape lacks, or that this release lacks, are left out."""
        arguments = [kind.shape]
        for row in self._rows:
            if kind.shape in row["shapes"] and row["key"] in kind.values:
                arguments.append(f"--{row['name']}={kind.values[row['key']]}")
        return arguments
