"""Measures a six-face cube from its triangles and its report."""
import numpy as np

from support import ball, mesh


def from_centre(report):
    cells = np.array(report["cells"])
    return cells - (cells.min(axis=0) + cells.max(axis=0)) / 2


def normals(report):
    """For each cell, the way out of its face."""
    cells = from_centre(report)
    return np.sign(cells) * (np.abs(cells) > np.abs(cells).max() - 0.01)


def faces_passed(report):
    return len(np.unique(normals(report)[report["solution"]] + 0.0, axis=0))


def bend(report, a, b):
    """Where the middle lines of a passage over an edge meet, or None for one within a face. The manual says
    which way the passages of each edge lean."""
    cells, (out_a, out_b) = np.array(report["cells"]), normals(report)[[a, b]]
    if np.array_equal(out_a, out_b):
        return None
    upward = out_a[2] + out_b[2]
    lean = np.cross([0, 0, upward], out_a + out_b) if upward else np.array([0, 0, -1])
    return cells[a] + (out_b + lean) * ((cells[b] - cells[a]) @ out_b)


def way(report, a, b):
    turn = bend(report, a, b)
    return np.array([report["cells"][a], *([] if turn is None else [turn]), report["cells"][b]])


def route(report):
    path = report["solution"]
    return [report["cells"][path[0]], *(at for a, b in zip(path, path[1:]) for at in way(report, a, b)[1:])]


def count_bars(report):
    """Cells of the upright faces with two passages that rise."""
    cells, out = np.array(report["cells"]), normals(report)
    return sum(
        out[cell][2] == 0 and sum(cells[other][2] > cells[cell][2] + 1 for other in ways) == 2
        for cell, ways in enumerate(ball.neighbours(report))
    )


def assert_plays(triangles, report):
    """The ball is clear of the plastic along every passage, and a wall parts all other neighbours."""
    ball.assert_graph_is_a_maze(report)
    radius, cells = report["recipe"]["ball"] / 2, np.array(report["cells"])
    ways = [way(report, a, b) for a, b in report["links"]]
    along = np.concatenate([np.linspace(a, b, 7) for points in ways for a, b in zip(points, points[1:])])
    assert mesh.distances(along, triangles, radius + 1, block=4 * radius).min() > radius

    apart = np.linalg.norm(cells[:, None] - cells, axis=2) + np.tril(np.full((len(cells),) * 2, np.inf))
    pitch = report["recipe"]["ball"] + report["recipe"]["clearance"] + report["recipe"]["wall"]
    links = ball.link_set(report)
    walls = [pair for pair in np.argwhere(abs(apart - pitch) < 0.01) if frozenset(pair) not in links]
    to_surface = mesh.distances(cells[np.array(walls)].mean(axis=1), triangles, radius, block=4 * radius)
    assert to_surface.max() < report["recipe"]["wall"] / 2 + 0.01


def starts_in_mid_air(triangles):
    """The corners above the bed that have plastic just above them, and no neighbour lower than or level with
    themselves."""
    points, corners = mesh.welded(triangles.round(3))
    lowest_neighbour = np.full(len(points), np.inf)
    np.minimum.at(lowest_neighbour, corners.ravel(), points[np.roll(corners, 1, axis=1).ravel(), 2])
    pits_and_tips = points[(lowest_neighbour > points[:, 2]) & (points[:, 2] > 0)]
    return [at for at in pits_and_tips if not mesh.is_inside(triangles, at - [0, 0, 0.05])]
