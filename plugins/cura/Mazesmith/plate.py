"""Putting mazes on Cura's build plate, in one step of the undo history."""
from __future__ import annotations

from typing import Any, Sequence

from UM.Math.Vector import Vector
from UM.Operations.AddSceneNodeOperation import AddSceneNodeOperation
from UM.Operations.GroupedOperation import GroupedOperation
from UM.Operations.RemoveSceneNodeOperation import RemoveSceneNodeOperation
from UM.Operations.TranslateOperation import TranslateOperation
from UM.Scene.SceneNodeSettings import SceneNodeSettings
from UM.Scene.Selection import Selection

from .placement import MIDDLE, Footprint, Point, find_moves, footprint, move_together
from .printer import Printer
from .program import Problem

GAP_MM = 3.0
CLEARANCE_MM = 0.2


class NoRoom(Exception):
    """The plate and the settings are as they were."""


def read_nodes(app: Any, path: str) -> list[Any]:
    """The models in a 3MF, not yet in the scene, and with no tie to the file. This blocks."""
    handler = app.getMeshFileHandler()
    reader = handler.getReaderForFile(path)
    scene = app.getController().getScene()
    scene_metadata = scene.getMetaData()
    nodes = handler.readerRead(reader, path) if reader else None
    scene.removeWatchedFile(path)
    _restore_metadata(scene, scene_metadata)
    if not nodes:
        raise Problem("Cura could not read the maze. Check that its 3MF Reader plugin is enabled.")
    for part in (part for node in nodes for part in _parts(node)):
        part.setMeshData(part.getMeshData().set(file_name=None))
        part.getMeshData().getConvexHull()  # Cura keeps it, and would otherwise stop the window for it.
    return list(nodes)


def insert(app: Any, nodes: list[Any], printer: Printer, settings: Any, replaced: Sequence[Any] = ()) -> bool:
    """Adds the nodes in free places, and applies the settings. True if other models had to make room."""
    scene, volume = app.getController().getScene(), app.getBuildVolume()
    models = [model for model in scene.getRoot().getChildren() if _takes_room(model)]
    leaving = [model for model in models if model in replaced]  # The user may have deleted one meanwhile.
    others = [model for model in models if model not in leaving]
    wish = _middle_of(leaving) if leaving else MIDDLE
    extruder = app.getGlobalContainerStack().extruderList[printer.build_extruder]
    for node in nodes:
        _parts(node)[0].callDecoration("setActiveExtruder", extruder.getId())
    add = _group(*(AddSceneNodeOperation(node, scene.getRoot()) for node in nodes))

    # The free area depends on the skirt and on the extruders in use, so places are tried with both in effect.
    trial = _group(settings, add)
    trial.redo()
    try:
        _refresh(volume)
        moves = _find_places(volume, nodes, others, wish, as_they_lie=True)
        crowded = moves is None
        if crowded:
            locked = [other for other in others if other.getSetting(SceneNodeSettings.LockPosition)]
            free = [other for other in others if other not in locked]
            moves = _find_places(volume, [*nodes, *free], locked, MIDDLE, as_they_lie=False) if free else None
    finally:
        trial.undo()
    if moves is None:
        _refresh(volume)
        raise NoRoom
    if leaving:
        Selection.clear()
    _group(settings, add, moves, *map(RemoveSceneNodeOperation, leaving)).push()
    if not others:
        app.getPrintInformation().setBaseName("")  # Or the G-code is named after a maze that was undone.
    app.getPrintInformation().setBaseName(f"{nodes[0].getName()}.3mf")
    scene.sceneChanged.emit(_parts(nodes[0])[0])
    return crowded


def _restore_metadata(scene: Any, entries: dict[str, Any]) -> None:
    """Cura gives a file's title and recipe to the whole scene, where they would outlast an undo.

    The maze itself has a copy of the recipe, which Cura saves with it.
    """
    scene.clearMetaData()
    for key, entry in entries.items():
        scene.setMetaDataEntry(key, entry)


def _parts(node: Any) -> list[Any]:
    """The maze's body, and then its PVA if it has any."""
    return [part for part in [node, *node.getAllChildren()] if part.getMeshData()]


def _takes_room(node: Any) -> bool:
    is_model = node.callDecoration("isSliceable") or node.callDecoration("isGroup")
    hull = node.callDecoration("getConvexHull") if is_model else None
    return hull is not None and bool(hull.isValid())


def _group(*operations: Any) -> Any:
    group = GroupedOperation()
    for operation in operations:
        group.addOperation(operation)
    return group


def _refresh(volume: Any) -> None:
    """Cura does this by itself, but on a timer, and has no public call for it."""
    getattr(volume, "_updateDisallowedAreasAndRebuild", volume.rebuild)()


def _footprint(node: Any) -> Footprint:
    return footprint(node.callDecoration("getConvexHull").getPoints(), GAP_MM / 2)


def _middle_of(nodes: list[Any]) -> Point:
    box = sum((node.getBoundingBox() for node in nodes[1:]), nodes[0].getBoundingBox())
    return float(box.center.x), float(box.center.z)


def _find_places(volume: Any, moving: list[Any], fixed: list[Any], wish: Point, as_they_lie: bool) -> Any:
    """An operation that moves those nodes to free places near `wish`, or None. Nothing is moved yet.

    With `as_they_lie`, they keep their places among each other if there is room for that.
    """
    # The gap is between models. One may come close to the bed's edge, and to where Cura will not print.
    slack = GAP_MM / 2 - CLEARANCE_MM
    bed = (volume.getWidth() + 2 * slack, volume.getDepth() + 2 * slack)
    areas = [area.getPoints() for area in volume.getDisallowedAreas()]
    obstacles = [footprint(points, -slack) for points in areas if points is not None and len(points)]
    obstacles += [_footprint(node) for node in fixed]
    shapes = [_footprint(node) for node in moving]
    moves = move_together(shapes, obstacles, bed, wish) if as_they_lie else None
    moves = moves or find_moves(shapes, obstacles, bed, wish)
    if moves is None:
        return None
    return _group(*(TranslateOperation(node, node.getWorldPosition() + Vector(x, 0, y), set_position=True)
                    for node, (x, y) in zip(moving, moves)))
