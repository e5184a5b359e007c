"""Writes .scad files, and edits them as a person would."""
import json
import re

from hosts import openscad
from support.recipes import OF_A_SET

SHOW = "\nmaze_show(puzzle, solution);"
SMALL_TRAY = "round --seed 7 --diameter 44"


def design(mazesmith, command=SMALL_TRAY, *edits, name="maze.scad"):
    mazesmith(command, "-o", name)
    path = mazesmith.folder / name
    text = path.read_text()
    for edit in edits:
        text = edit(text)
    path.write_text(text)
    return path


def options_of_one_maze(mazesmith):
    """The option table, without what makes several files: a .scad holds one toy."""
    return [row for row in mazesmith.report("options")["options"] if row["name"] not in OF_A_SET]


def without_openscad(mazesmith):
    """An environment in which the program finds none."""
    return {"PATH": str(mazesmith.folder), "HOME": str(mazesmith.folder), "XDG_DATA_HOME": ""}


def solids(source, *options):
    """Every outline and mesh that OpenSCAD builds the file from. Empty if it gives none."""
    output = source.with_suffix(".csg")
    result = openscad.run(source, output, "-D", "$preview=false", *options, strict=False)
    if result.returncode or "ERROR" in result.stderr:
        return []
    return re.findall(
        r"(?m)^\s*((?:polygon|polyhedron|linear_extrude|cylinder|circle)\([^$\n]*)", output.read_text()
    )


def replace(old, new):
    def edit(text):
        assert old in text, old
        return text.replace(old, new, 1)

    return edit


def line(name, new):
    """Puts other text in place of a variable's assignment."""

    def edit(text):
        edited, count = re.subn(rf"(?m)^{name} = .*?;", lambda _: new, text, count=1)
        assert count == 1, name
        return edited

    return edit


def assign(**values):
    """Each value is OpenSCAD's text for it."""

    def edit(text):
        for name, value in values.items():
            text = line(name, f"{name} = {value};")(text)
        return text

    return edit


def show(new):
    return replace(SHOW, "\n" + new)


def prepend(new):
    return lambda text: new + "\n" + text


def append(new):
    return lambda text: text + "\n" + new + "\n"


def save_presets(source, **sets):
    """As the Customizer's "save preset" does."""
    path = source.with_suffix(".json")
    path.write_text(json.dumps({"parameterSets": sets, "fileFormatVersion": "1"}, indent=4))
    return path
