"""What a G-code file from PrusaSlicer or Cura really extrudes."""
import cmath
import math
import re
from collections import namedtuple

import numpy as np

Move = namedtuple("Move", "x0 y0 x1 y1 z tool kind filament")


def arc_chords(start, end, to_centre, clockwise, longest=0.5):
    """Rows of x0, y0, x1, y1 along an arc. Points in the plane are complex numbers here."""
    first, last = complex(start["X"], start["Y"]), complex(end["X"], end["Y"])
    centre = first + complex(*to_centre)
    turn = cmath.phase((last - centre) / (first - centre)) % math.tau - (math.tau if clockwise else 0)
    count = max(1, math.ceil(abs(turn) * abs(first - centre) / longest))
    ends = [centre + (first - centre) * cmath.rect(1, turn * step / count) for step in range(count + 1)]
    return [(a.real, a.imag, b.real, b.imag) for a, b in zip(ends, ends[1:])]


def read_moves(path):
    """Each extruding move. `kind` is the slicer's own ;TYPE: label in lower case, `filament` is in mm."""
    moves, at = [], {"X": 0.0, "Y": 0.0, "Z": 0.0, "E": 0.0}
    tool, kind, relative = 0, "custom", False
    with open(path, errors="replace") as lines:
        for line in lines:
            if line.startswith(";TYPE:"):
                kind = line[6:].strip().lower()
            command, *rest = line.split(";")[0].split() or [""]
            if re.fullmatch(r"T\d+", command):
                tool = int(command[1:])
            elif command in ("M82", "M83"):
                relative = command == "M83"
            elif command in ("G2", "G3"):
                words = {word[0]: float(word[1:]) for word in rest}
                to = {**at, **{axis: words[axis] for axis in at if axis in words}}
                fed = to["E"] - (0 if relative else at["E"])
                chords = arc_chords(at, to, (words.get("I", 0), words.get("J", 0)), clockwise=command == "G2")
                if fed > 0:
                    moves += [Move(*chord, to["Z"], tool, kind, fed / len(chords)) for chord in chords]
                at = {**to, "E": 0.0} if relative else to
            elif command in ("G0", "G1", "G92"):
                to = {**at, **{word[0]: float(word[1:]) for word in rest if word[0] in at and word[1:]}}
                fed = to["E"] - (0 if relative else at["E"])
                if command != "G92" and fed > 0 and (to["X"], to["Y"]) != (at["X"], at["Y"]):
                    moves.append(Move(at["X"], at["Y"], to["X"], to["Y"], to["Z"], tool, kind, fed))
                at = {**to, "E": 0.0} if relative else to
    return moves


def layer_heights(moves):
    """The steps between the layers that the moves lie on, rounded to microns."""
    return np.round(np.diff(sorted({move.z for move in moves})), 3)


def grams(moves, filament_diameter=1.75):
    return sum(move.filament for move in moves) * math.pi * filament_diameter**2 / 4 * 1.24 / 1000


def points(moves, step=0.2):
    """Points along the moves, at most `step` apart, at the top of their layers."""
    ends = np.array([move[:5] for move in moves]).reshape(-1, 5)
    counts = np.ceil(np.hypot(ends[:, 2] - ends[:, 0], ends[:, 3] - ends[:, 1]) / step).astype(int) + 1
    rows = np.repeat(ends, counts, axis=0)
    firsts = np.repeat(np.cumsum(counts) - counts, counts)
    share = ((np.arange(len(rows)) - firsts) / np.repeat(counts - 1, counts))[:, None]
    return np.column_stack([rows[:, :2] + share * (rows[:, 2:4] - rows[:, :2]), rows[:, 4]])
