"""Slices a rect tray into lines of known width, and writes those as G-code in several ways."""
import math

import numpy as np

from support import mesh

WIDTH, LAYER = 0.45, 0.25
SECTION = (WIDTH - LAYER) * LAYER + math.pi * LAYER**2 / 4


def fed(length, diameter=1.75):
    """The millimetres of filament in a line."""
    return length * SECTION / (math.pi * diameter**2 / 4)


def outline_lines(triangles, z):
    """A line half its width inside each upright face that the level cuts."""
    normals = mesh.normals(triangles)
    lines = []
    for corners, normal in zip(triangles, normals):
        if abs(normal[2]) > 1e-6 or not corners[:, 2].min() < z < corners[:, 2].max():
            continue
        outward = normal[:2] / np.linalg.norm(normal[:2])
        along = np.array([-outward[1], outward[0]])
        first, *_, last = sorted(corners[:, :2], key=lambda corner: corner @ along)
        short = min(WIDTH / 2, np.linalg.norm(last - first) / 4)
        lines.append(
            (*(first + along * short - outward * WIDTH / 2), *(last - along * short - outward * WIDTH / 2))
        )
    return sorted(set(lines))


def slice_rect(path, base=2):
    """Rows of x0, y0, x1, y1, z around the tray's own origin: a closed floor, and the faces of the walls."""
    triangles = mesh.read_stl(path)
    low, high = mesh.bounds(triangles)
    rows = []
    for z in np.arange(1, round(high[2] / LAYER) + 1) * LAYER:
        if z <= base:
            x0, x1 = low[0] + WIDTH / 2, high[0] - WIDTH / 2
            ys = np.linspace(low[1] + WIDTH / 2, high[1] - WIDTH / 2, round((high[1] - low[1]) / 0.4))
            rows += [(x0, y, x1, y, z) for y in ys]
        else:
            rows += [(*line, z) for line in outline_lines(triangles, z - LAYER / 2)]
    return np.array(rows)


def slice_walls(path):
    """Rows of x0, y0, x1, y1, z: a line half its width inside every face of any mesh, and no infill."""
    triangles = mesh.read_stl(path)
    outward = mesh.normals(triangles)[:, :2]
    starts, ends = triangles, np.roll(triangles, -1, axis=1)
    rows = []
    for z in np.arange(1, round(triangles[:, :, 2].max() / LAYER) + 1) * LAYER:
        level = z - LAYER / 2 + 1e-4
        crosses = (starts[:, :, 2] < level) != (ends[:, :, 2] < level)
        a, b = starts[crosses], ends[crosses]
        points = (a + (b - a) * ((level - a[:, 2]) / (b[:, 2] - a[:, 2]))[:, None])[:, :2].reshape(-1, 2, 2)
        normals = outward[crosses.any(axis=1)]
        inward = -normals / np.linalg.norm(normals, axis=1)[:, None] * WIDTH / 2
        along = points[:, 1] - points[:, 0]
        lengths = np.linalg.norm(along, axis=1)[:, None]
        short = along / np.maximum(lengths, 1e-9) * np.minimum(WIDTH / 4, lengths / 3)
        lines = np.column_stack([points[:, 0] + inward + short, points[:, 1] + inward - short])
        rows += [(*line, z) for line in lines[lengths[:, 0] > 0.25]]
    return np.array(rows)


def placed(lines, x=100, y=100, degrees=0, scale=(1, 1)):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    ends = lines[:, :4].reshape(-1, 2) * scale @ np.array([[cos, sin], [-sin, cos]]) + (x, y)
    return np.column_stack([ends.reshape(-1, 4), lines[:, 4]])


def without(lines, is_gone, piece=0.5):
    """Cuts out each piece of line whose middle (x, y, z) is gone."""
    rows = []
    for x0, y0, x1, y1, z in lines:
        points = np.linspace((x0, y0), (x1, y1), 2 + int(math.hypot(x1 - x0, y1 - y0) / piece))
        pieces = [(*a, *b, z) for a, b in zip(points, points[1:]) if not is_gone(*(a + b) / 2, z)]
        rows += [(x0, y0, x1, y1, z)] if len(pieces) == len(points) - 1 else pieces
    return np.array(rows)


def by_layer(*all_lines):
    lines = np.concatenate(all_lines)
    return lines[np.argsort(lines[:, 4], kind="stable")]


def moves(lines, diameter=1.75):
    """With absolute places and relative E."""
    return "".join(
        f"G0 X{x0:.3f} Y{y0:.3f} Z{z:.3f}\nG1"
        f" X{x1:.3f} Y{y1:.3f} E{fed(math.hypot(x1 - x0, y1 - y0), diameter):.5f}\n"
        for x0, y0, x1, y1, z in lines
    )


def absolute_moves(lines):
    """With a retraction around each travel, and E counted anew now and then."""
    text, e = ["M82\n"], 0
    for number, (x0, y0, x1, y1, z) in enumerate(lines):
        if number % 100 == 0:
            text.append("G92 E0\n")
            e = 0
        text.append(f"G1 E{e - 2:.5f}\nG0 X{x0:.3f} Y{y0:.3f} Z{z:.3f}\nG1 E{e:.5f}\n")
        e += fed(math.hypot(x1 - x0, y1 - y0))
        text.append(f"G1 X{x1:.3f} Y{y1:.3f} E{e:.5f}\n")
    return "".join(text)


def relative_moves(lines, unit=1):
    text, at = ["G28\nG91\n"], np.zeros(3)
    for x0, y0, x1, y1, z in lines:
        travel = np.round((np.array([x0, y0, z]) - at) / unit, 6)
        line = np.round(np.array([x1 - x0, y1 - y0, 0]) / unit, 6)
        at += (travel + line) * unit
        text.append("G0 X%.6f Y%.6f Z%.6f\n" % tuple(travel))
        text.append("G1 X%.6f Y%.6f E%.7f\n" % (*line[:2], fed(np.linalg.norm(line))))
    return "".join(text)
