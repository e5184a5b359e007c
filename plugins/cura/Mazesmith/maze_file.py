"""Reading the recipe in a maze's 3MF."""
from __future__ import annotations

import json
import zipfile
import zlib
from typing import Any
from xml.etree import ElementTree

from .options import RECIPE_FORMAT

MODEL_PART = "3D/3dmodel.model"
RECIPE_METADATA = "mazesmith:recipe"
HEAD_BYTES = 1 << 16  # the recipe stands before the meshes


def parse_recipe(text: str) -> dict[str, Any] | None:
    """The values that a stored recipe sets, and its "format". None if it is damaged, or too new."""
    try:
        stored = json.loads(text)
        return {**stored["recipe"], "format": stored["format"]} if stored["format"] <= RECIPE_FORMAT else None
    except (KeyError, ValueError, TypeError):
        return None


def read_recipe(path: str) -> dict[str, Any] | None:
    """The recipe in a Mazesmith 3MF. None for any other file."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open(MODEL_PART) as model:
            head = model.read(HEAD_BYTES)
        parser = ElementTree.XMLPullParser()
        parser.feed(head)
        for _, element in parser.read_events():
            if element.tag.endswith("metadata") and element.get("name") == RECIPE_METADATA:
                return parse_recipe(element.text)
    except (OSError, KeyError, ValueError, TypeError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError):
        pass
    return None
