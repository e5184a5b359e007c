"""Cura's toolpaths in a model's own coordinates, and how they lie to its passages and to each other."""
import numpy as np
from scipy.spatial import cKDTree

from support import gcode

ADHESION = ("skirt", "prime-tower", "custom")


def model_moves(cura, path):
    """Slices a plate that holds one unturned model, and returns its moves without the skirt and the tower."""
    model, = cura.models()
    body = (model["parts"] or [model])[0]
    middle = (np.array(body["low"][:2]) + body["high"][:2]) / 2
    middle += [cura.setting("machine_width") / 2, cura.setting("machine_depth") / 2]
    origins = [middle] * cura.setting("machine_extruder_count")
    if cura.setting("machine_use_extruder_offset_to_offset_coords"):
        origins = [middle - [cura.setting(f"machine_nozzle_offset_{axis}", tool) for axis in "xy"]
                   for tool in range(len(origins))]
    moves = []
    for move in gcode.read_moves(cura.slice(path)):
        x, y = origins[move.tool]
        if move.kind not in ADHESION:
            moves.append(move._replace(x0=move.x0 - x, y0=move.y0 - y, x1=move.x1 - x, y1=move.y1 - y))
    return moves


def of_tool(moves, tool):
    return [move for move in moves if move.tool == tool]


def distances_to_the_balls_way(moves, report):
    """From each point of the moves, at the middle of its layer, to the lines between linked cells."""
    cells = np.array(report["cells"], float)
    way = np.concatenate([np.linspace(cells[a], cells[b], 100) for a, b in report["links"]])
    beads = gcode.points(moves) - [0, 0, np.median(gcode.layer_heights(moves)) / 2]
    return cKDTree(way).query(beads, distance_upper_bound=report["recipe"]["ball"])[0]


def reaches(moves, under):
    """For each point of `moves` above the first layer: how far aside the layer below, of `under`, lies."""
    upper, lower = gcode.points(moves), gcode.points(under)
    layers = np.unique(np.concatenate([upper[:, 2], lower[:, 2]]))
    return np.concatenate([cKDTree(lower[lower[:, 2] == below, :2]).query(upper[upper[:, 2] == z, :2])[0]
                           for below, z in zip(layers, layers[1:])])
