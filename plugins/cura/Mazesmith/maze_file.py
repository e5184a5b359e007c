"""Making a maze's 3MF, and reading the recipe and the picture in one."""
from __future__ import annotations

import contextlib
import json
import os
import tempfile
import zipfile
import zlib
from typing import Any, Iterator, NamedTuple
from xml.etree import ElementTree

from .options import Kind, OptionTable
from .printer import Printer
from .program import REPORT_FORMAT, Program

MODEL_PART = "3D/3dmodel.model"
THUMBNAIL_PART = "Metadata/thumbnail.png"
RECIPE_METADATA = "mazesmith:recipe"
HEAD_BYTES = 1 << 16  # the recipe stands before the meshes


class Maze(NamedTuple):
    recipe: dict[str, Any]
    size_mm: list[float]
    mass_g: float
    warnings: list[str]
    picture: bytes


@contextlib.contextmanager
def made_maze(program: Program, kind: Kind, printer: Printer) -> Iterator[tuple[Maze, str]]:
    """A new maze, and the path of its 3MF, which lasts until the end of the `with` block."""
    arguments = OptionTable(program.report(["options"])).arguments(kind.with_values(**printer.options()))
    with tempfile.TemporaryDirectory(prefix="mazesmith-") as folder:
        path = os.path.join(folder, "maze.3mf")
        report = program.report([*arguments, "-o", path])
        with zipfile.ZipFile(path) as archive:
            picture = archive.read(THUMBNAIL_PART)
        yield Maze(report["recipe"], report["size_mm"], report["mass_g"], report["warnings"], picture), path


def _completed(recipe: dict[str, Any]) -> dict[str, Any]:
    """A stored recipe leaves out the values that follow from others."""
    is_tunnel = recipe.get("style") == "tunnel" and recipe.get("part") == "maze"
    return {"supports": "pva" if is_tunnel else "none", **recipe}


def read_recipe(path: str) -> dict[str, Any] | None:
    """The recipe in a Mazesmith 3MF. None for any other file."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open(MODEL_PART) as model:
            head = model.read(HEAD_BYTES)
        parser = ElementTree.XMLPullParser()
        parser.feed(head)
        for _, element in parser.read_events():
            if element.tag.endswith("metadata") and element.get("name") == RECIPE_METADATA:
                stored = json.loads(element.text)
                return _completed(dict(stored["recipe"])) if stored["format"] == REPORT_FORMAT else None
    except (OSError, KeyError, ValueError, TypeError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError):
        pass
    return None
