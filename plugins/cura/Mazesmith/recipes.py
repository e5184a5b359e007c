"""The recipes that Cura's models carry. Cura reads each from its object in a 3MF, and saves it there."""
from __future__ import annotations

import weakref
from typing import Any

from .maze_file import RECIPE_METADATA


def recipe_text(node: Any) -> str:
    """The model's stored recipe, or "" if it is none of ours."""
    entry = getattr(node, "metadata", {}).get(RECIPE_METADATA)
    return "" if entry is None else str(entry.value)


def printed_recipes(app: Any) -> list[str]:
    """One for each of our models that Cura slices as plastic, so copies repeat."""
    plate = app.getMultiBuildPlateModel().activeBuildPlate
    return [recipe_text(node) for node in app.getController().getScene().getRoot().getAllChildren()
            if recipe_text(node) and node.callDecoration("isSliceable")
            and node.callDecoration("getBuildPlateNumber") == plate
            and not node.isOutsideBuildArea() and not node.callDecoration("isNonPrintingMesh")]


class RecipeCopier:
    """Cura's Multiply and Paste drop a model's metadata. A copy shares the original's mesh, so that tells
    which recipe to give it."""

    def __init__(self, app: Any) -> None:
        self._root = app.getController().getScene().getRoot()
        self._entries_by_mesh: weakref.WeakKeyDictionary[Any, Any] = weakref.WeakKeyDictionary()
        self._root.childrenChanged.connect(self._on_models_changed)

    def _on_models_changed(self, _parent: Any) -> None:
        for node in self._root.getAllChildren():
            mesh = node.getMeshData()
            if mesh is None:
                continue
            if recipe_text(node):
                self._entries_by_mesh[mesh] = node.metadata[RECIPE_METADATA]
            elif mesh in self._entries_by_mesh:
                node.metadata[RECIPE_METADATA] = self._entries_by_mesh[mesh]
