"""The program's option table, and the command line for a kind of maze."""
from __future__ import annotations

from typing import Any, Dict, NamedTuple, Sequence

# A row of `mazesmith options --json`.
Row = Dict[str, Any]

# The key of a difficulty that the program chose along with a seed. It counts for that seed alone.
PICKED_DIFFICULTY = "picked_difficulty"

# Of stored recipes. Those of an earlier format are for the program to migrate.
RECIPE_FORMAT = 2

# The plugin answers these from the printer, so the user is not asked.
FROM_PRINTER = ("bed", "pva_extruder", "slicer")

# The name on one toy, and a list that makes one toy for each name. Both are typed on several lines.
NAME_LIST = "names"
NAMES = ("label", NAME_LIST)

# An outline from a picture is the file's name, and what the program has traced from that file.
PICTURE, TRACED = "from", "traced"

# These belong to one insert, and are never carried over to the next.
ONE_OFFS = ("seed", "count", "skip", "every_seed", "part", *NAMES)


def as_text(value: Any) -> str:
    """A value of a report or of a stored recipe, as a user would type it."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _in_words(row: Row, value: str) -> str:
    if row["type"] == "flag" or row["key"] == NAME_LIST:
        return str(row["label"])
    if row["type"] in ("text", "choice"):
        titles = row.get("titles") or {pick["value"]: pick["title"] for pick in row.get("picks", [])}
        words = titles.get(value, " / ".join(value.splitlines()))
        return f"{row['label']} “{words}”"
    return f"{row['label']} {value}"


class Kind(NamedTuple):
    """A shape, and the values that differ from the program's defaults, as typed, by option key."""

    shape: str
    values: dict[str, str]

    def without(self, *keys: str) -> Kind:
        return Kind(self.shape, {key: value for key, value in self.values.items() if key not in keys})

    def with_values(self, **values: str) -> Kind:
        return Kind(self.shape, {**self.values, **values})

    def as_random_toy(self) -> Kind:
        """One new, whole toy like this one, with nobody's name on it."""
        return self.without(*ONE_OFFS, PICKED_DIFFICULTY).with_values(part="all")


class StartingPoint(NamedTuple):
    """A finished toy for a purpose."""

    name: str
    title: str
    about: str
    kind: Kind


def by_key(values: dict[str, str]) -> dict[str, str]:
    """Reports name options as flags do, and recipes by their keys."""
    return {name.replace("-", "_"): text for name, text in values.items()}


class OptionTable:
    def __init__(self, report: dict[str, Any]) -> None:
        self.shapes: dict[str, str] = {shape: report["shape_titles"][shape] for shape in report["shapes"]}
        self._rows: list[Row] = [row for row in report["options"] if row["role"] != "run"]
        self._without_supports: dict[str, dict[str, str]] = report["without_supports"]
        self.starting_points = [
            StartingPoint(point["name"], point["title"], point["about"],
                          self.starting_kind(point["shape"]).with_values(**by_key(point["values"])))
            for point in report["starting_points"]]

    def questions(self, shape: str) -> list[Row]:
        """The rows that a dialog shows for a shape."""
        return [row for row in self._rows if shape in row["shapes"] and row["key"] not in FROM_PRINTER]

    def starting_kind(self, shape: str) -> Kind:
        """A whole toy, since the plate can take its lid or its caps along with it."""
        starts = {row["key"]: row["start"] for row in self.questions(shape)
                  if row["start"] != as_text(row["default"])}
        return Kind(shape, {**starts, "part": "all"})

    def choices(self, kind: Kind, hidden: Sequence[str]) -> dict[str, str]:
        """The values that apply and that a dialog does not start with, by key, in words: "Diameter 55"."""
        starts = self.starting_kind(kind.shape).values
        choices = {}
        for row in self.questions(kind.shape):
            value = kind.values.get(row["key"])
            is_shown = row["name"] not in hidden and not row.get("opaque")
            if is_shown and value and value != starts.get(row["key"], row["start"]):
                choices[row["key"]] = _in_words(row, value)
        return choices

    def kind_of(self, recipe: dict[str, Any]) -> Kind:
        """What makes a stored recipe's maze again."""
        keys = [row["key"] for row in self.questions(recipe["shape"])]
        return Kind(recipe["shape"], {key: as_text(recipe[key]) for key in keys if key in recipe})

    def without_supports(self, kind: Kind) -> Kind:
        """The nearest toy to one that needs PVA, for a printer that has none."""
        return kind.without("supports").with_values(**self._without_supports.get(kind.shape, {}))

    def fit_test_for(self, recipe: dict[str, Any], values: dict[str, str] | None) -> Kind | None:
        """From a toy's recipe and its report's `fit_test`, with the toy's own print settings."""
        if values is None:
            return None
        printing = {row["key"]: as_text(recipe[row["key"]]) for row in self.questions("fit-test")
                    if row["role"] == "printing" and row["key"] in recipe}
        return Kind("fit-test", {**printing, **by_key(values)})

    def flags(self, kind: Kind) -> list[str]:
        """Values for options that the shape lacks, or that this release lacks, are left out."""
        if PICKED_DIFFICULTY in kind.values:
            kind = kind.with_values(difficulty=kind.values[PICKED_DIFFICULTY])
        return [f"--{row['name']}={kind.values[row['key']]}" for row in self._rows
                if kind.shape in row["shapes"] and row["key"] in kind.values]
