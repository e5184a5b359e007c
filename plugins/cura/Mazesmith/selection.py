"""The toy that the user has selected on the plate, known by the recipe that each of its models carries."""
from __future__ import annotations

from typing import Any, NamedTuple

from UM.Scene.Selection import Selection

from .maze_file import parse_recipe
from .program import Problem
from .recipes import recipe_text


class Toy(NamedTuple):
    recipe: dict[str, Any]
    nodes: list[Any]  # the maze, and any other parts of it


def _recipe_of(node: Any) -> dict[str, Any] | None:
    """A maze with PVA is a group, in which one model has the recipe. A user's group of mazes has several."""
    texts = [text for text in map(recipe_text, [node, *node.getAllChildren()]) if text]
    return parse_recipe(texts[0]) if len(texts) == 1 else None


def _is_one_toy(node: Any) -> bool:
    """Whether replacing it would take no model of the user's along."""
    return all(child.getName().startswith("maze-") for child in node.getChildren() if child.getMeshData())


def selected_toy(app: Any) -> Toy:
    selected = [node for node in app.getController().getScene().getRoot().getChildren()
                if any(map(Selection.isSelected, [node, *node.getAllChildren()]))]
    recipe = _recipe_of(selected[0]) if len(selected) == 1 and _is_one_toy(selected[0]) else None
    if recipe is None or "seed" not in recipe:
        raise Problem("Select one maze on the plate first. If it is in a group of yours, ungroup it.")

    parts = {recipe["part"]: selected[0]}
    for node in selected[0].getParent().getChildren():
        other = _recipe_of(node)
        if other and _is_one_toy(node) and {**other, "part": recipe["part"]} == recipe:
            parts.setdefault(other["part"], node)
    # A maze alone is a whole toy too, since a change of its lid may bring another part.
    return Toy({**recipe, "part": "all"} if "maze" in parts else recipe, list(parts.values()))
