"""Rolls a ball through written triangles, and compares where it gets with the report."""
import struct
import warnings
from collections import deque

import numpy as np
from scipy.spatial import cKDTree
from shapely import wkb
from shapely.geometry import LineString, Point, Polygon
from shapely.ops import polygonize, unary_union
from shapely.prepared import prep

from support import mesh
from support.mesh import Surface

warnings.filterwarnings("ignore", module="shapely")


def link_set(report):
    return {frozenset(link) for link in report["links"]}


def neighbours(report):
    ways = [[] for _ in report["cells"]]
    for a, b in report["links"]:
        ways[a].append(b)
        ways[b].append(a)
    return ways


def distances(report, start):
    ways, found, queue = neighbours(report), {start: 0}, deque([start])
    while queue:
        cell = queue.popleft()
        for other in ways[cell]:
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def extra_links(report):
    """How many loops the maze has."""
    return len(report["links"]) - len(report["cells"]) + 1


def assert_graph_is_a_maze(report):
    path = report["solution"]
    steps = distances(report, path[0])
    assert len(steps) == len(report["cells"])
    assert [steps[cell] for cell in path] == list(range(len(path))), "the solution is not a shortest path"
    assert set(map(frozenset, zip(path, path[1:]))) <= link_set(report)
    if not report["recipe"]["loops"] and report["recipe"]["algorithm"] != "classic":
        assert extra_links(report) == 0


def as_lines(segments):
    """A MultiLineString, by way of its well-known binary. Shapely takes far longer to build one by itself."""
    lines = np.zeros(len(segments), [("head", "S9"), ("ends", "<f8", (2, 2))])
    little_endian, line_string, multi_line_string = 1, 2, 5
    lines["head"] = struct.pack("<BII", little_endian, line_string, 2)
    lines["ends"] = segments
    return wkb.loads(struct.pack("<BII", little_endian, multi_line_string, len(lines)) + lines.tobytes())


def plastic_at(triangles, z):
    """The cross-section of the solid."""
    segments = np.round(mesh.section(triangles, z), 6)
    pieces = polygonize([as_lines(segments[(segments[:, 0] != segments[:, 1]).any(axis=1)])])
    return unary_union(
        [piece for piece in pieces if mesh.is_inside(triangles, [*piece.representative_point().coords[0], z])]
    )


def in_plane(*runs):
    """Rows of x and y, from runs of complex numbers."""
    points = np.concatenate(runs)
    return np.column_stack([points.real, points.imag])


def route(report, a, b):
    """Where the ball's centre goes between two cells: straight, or along a ring and through a door."""
    ends = np.array([report["cells"][a][:2], report["cells"][b][:2]])
    if report["recipe"]["shape"] != "round":
        return LineString(ends)
    inner, outer = sorted((complex(*end) for end in ends), key=abs)
    turn = np.angle(outer / inner) if inner else 0
    return LineString(in_plane(inner * np.exp(1j * turn * np.linspace(0, 1, 40)), [outer]))


def room_beside_the_way(points, report):
    """How near any of the points comes, seen from above, to the way of the ball's centre in a tray."""
    ways = [route(report, *link) for link in report["links"]]
    along = [way.interpolate(at).coords[0] for way in ways for at in np.arange(0, way.length, 0.2)]
    return cKDTree(points[:, :2]).query(along)[0].min()


def ring_sectors(places, pitch):
    """The cells of one ring, from their centres as complex numbers. The nearest two give a cell's angle."""
    angles = np.sort(np.angle(places))
    step = np.diff(angles, append=angles[0] + 2 * np.pi).min()
    turns = np.exp(1j * step * np.linspace(-0.51, 0.51, 20))
    for place in places:
        outer, inner = (place * (1 + side * 0.51 * pitch / abs(place)) * turns for side in (1, -1))
        yield Polygon(in_plane(outer, inner[::-1]))


def reported_ground(report):
    """The part of a tray that its reported cells take up, to the middle of the walls between them."""
    recipe = report["recipe"]
    pitch = recipe["ball"] + recipe["clearance"] + recipe["wall"]
    if recipe["shape"] != "round":
        return unary_union([route(report, *link).buffer(0.75 * pitch, 4) for link in report["links"]])
    places = np.array([complex(x, y) for x, y, _ in report["cells"] if x or y])
    first_ring = np.abs(places).min()
    rings = np.rint((np.abs(places) - first_ring) / pitch)
    sectors = [sector for ring in set(rings) for sector in ring_sectors(places[rings == ring], pitch)]
    return unary_union([Point(0, 0).buffer(first_ring - 0.49 * pitch), *sectors])


def room_of(triangles, report):
    """Where the ball's centre can get to from the start of a tray, which must hold it in."""
    recipe = report["recipe"]
    radius, floor = recipe["ball"] / 2, recipe["base"]
    top = mesh.bounds(triangles)[1][2]
    assert abs(top - floor - recipe["ball"] - recipe["clearance"]) < 0.002
    assert all(abs(cell[2] - floor - radius) < 0.002 for cell in report["cells"])
    start = Point(report["cells"][report["solution"][0]][:2])
    hollows = []
    for z in (floor + 0.01, top - 0.01):
        plastic = plastic_at(triangles, z)
        hollow = plastic.envelope.buffer(10).difference(plastic)
        hollows += [part for part in hollow.geoms if part.contains(start)]
    assert hollows[0].symmetric_difference(hollows[1]).area < 0.05, "a wall does not reach the lid"
    assert Polygon(hollows[0].exterior).area < plastic.envelope.area, "the ball can leave the tray"
    room = hollows[0].buffer(-radius)
    return next(part for part in getattr(room, "geoms", [room]) if part.contains(start))


def assert_tray_plays(triangles, report):
    """A disc of the ball's size runs every link, stays in the tray, and finds no way that is not reported."""
    room = room_of(triangles, report)
    inside = prep(room)
    assert all(inside.contains(route(report, *link)) for link in report["links"]), "a link is blocked"
    # With every link open, any further way would close one more loop around an island of wall.
    assert len(room.interiors) == extra_links(report)
    assert reported_ground(report).contains(room), "the ball reaches a cell that is not reported"


AXES = np.eye(3)
HEADINGS = [sign * axis for axis in AXES for sign in (1, -1)]


def widest_ball_through(surface, centre, heading, recipe):
    """The diameter of the largest ball that can leave a cell along a straight line with that heading."""
    first, second = (axis for axis in AXES if not axis @ heading)
    spread = np.linspace(-0.35, 0.35, 7) * (recipe["ball"] + recipe["clearance"])
    plane = np.array([centre + u * first + v * second for u in spread for v in spread])
    depths = np.linspace(0, 0.9, 19) * recipe["pitch"]
    return (
        2
        * np.min(
            [surface.distances(plane + depth * heading, recipe["ball"]) for depth in depths], axis=0
        ).max()
    )


def assert_cube_plays(triangles, report):
    """A sphere runs exactly the reported links, and gets out at the two ends only. Returns the ports."""
    recipe, cells = report["recipe"], np.array(report["cells"])
    pitch, radius, surface = recipe["pitch"], recipe["ball"] / 2, Surface(triangles)
    places = np.rint((cells - cells.min(axis=0)) / pitch).astype(int)
    numbers = {tuple(place): cell for cell, place in enumerate(places)}
    found, ports = set(), {}
    for cell, centre in enumerate(cells):
        assert not mesh.is_inside(triangles, centre)
        for heading in HEADINGS:
            other = numbers.get(tuple(places[cell] + heading.astype(int)))
            if other is None and surface.passes(centre, centre + 1.5 * pitch * heading, radius):
                assert cell not in ports
                ports[cell] = heading
            elif other is not None and other > cell and surface.passes(centre, cells[other], radius):
                found.add(frozenset((cell, other)))
    assert found == link_set(report)
    assert set(ports) == {report["solution"][0], report["solution"][-1]}
    return ports


def assert_plays(triangles, report):
    assert_graph_is_a_maze(report)
    (assert_cube_plays if report["recipe"]["shape"] == "cube" else assert_tray_plays)(triangles, report)


def make(mazesmith, command):
    """The triangles and the report of one part: the maze, unless the command names another."""
    shape, _, options = command.partition(" ")
    part = "--part maze" if shape != "fit-test" else ""
    report = mazesmith.report(f"{shape} {part} {options} -o maze.stl")
    return mesh.read_stl(mazesmith.folder / "maze.stl"), report
