"""Judges a tray from the lines that a slicer lays down, in the model's own coordinates."""
import numpy as np
from scipy.spatial import cKDTree

from support import ball, gcode

TINY_TRAY = "round --diameter 30 --lid snap --part maze --seed 7"
LINE = 0.45


def moved(moves, x, y):
    return [move._replace(x0=move.x0 - x, y0=move.y0 - y, x1=move.x1 - x, y1=move.y1 - y) for move in moves]


def faults(moves, report):
    """What is wrong with the print, as a set of words."""
    recipe, found = report["recipe"], set()
    points = gcode.points(moves)
    middles = points[:, 2] - np.median(gcode.layer_heights(moves)) / 2
    walls, floor = points[middles > recipe["base"] + 0.01], points[middles < recipe["base"] - 0.01]
    channel = recipe["ball"] + recipe["clearance"]

    # A line's middle lies half its width inside the wall, and a calibration may shift it by as much.
    room = ball.room_beside_the_way(walls, report)
    if room < channel / 2:
        found.add("narrow channels")
    if room > channel / 2 + 0.8 * LINE:
        found.add("thin walls")

    # The start and the goal have marks sunk into the floor.
    ends = report["solution"][0], report["solution"][-1]
    cells = np.delete(np.array(report["cells"])[:, :2], ends, axis=0)
    spots = np.concatenate([cells + (x, y) for x in (-0.8, 0, 0.8) for y in (-0.8, 0, 0.8)])
    for face in (floor[:, 2].min(), floor[:, 2].max()):
        if cKDTree(floor[floor[:, 2] == face, :2]).query(spots)[0].max() > LINE:
            found.add("open floor")

    if any("support" in move.kind for move in moves):
        found.add("supports")
    return found
