"""Reads written meshes and judges them, sharing nothing with the program."""
import re
import struct
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

CORE = "{http://schemas.microsoft.com/3dmanufacturing/core/2015/02}"
# OpenSCAD's chords may be 0.07 mm from an arc, and the program's 0.015 mm.
CHORD_TOLERANCE = 0.085
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def read_stl(path):
    """Triangles as an array of shape (n, 3, 3)."""
    data = Path(path).read_bytes()
    if data.startswith(b"solid"):
        return np.array(re.findall(rb"vertex (\S+) (\S+) (\S+)", data), float).reshape(-1, 3, 3)
    assert len(data) == 84 + 50 * struct.unpack_from("<I", data, 80)[0]
    return np.frombuffer(data, FACET, offset=84)["corners"].astype(float)


def write_stl(path, triangles):
    facets = np.zeros(len(triangles), FACET)
    facets["corners"] = triangles
    Path(path).write_bytes(bytes(80) + struct.pack("<I", len(triangles)) + facets.tobytes())


def box(low, high):
    corners = np.array(
        [[x, y, z] for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
    )
    quads = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    return corners[[part for a, b, c, d in quads for part in ((a, b, c), (a, c, d))]].astype(float)


def read_model(path):
    return ElementTree.fromstring(zipfile.ZipFile(path).read("3D/3dmodel.model"))


def read_3mf(path):
    """The triangles of each mesh object, by its name."""
    meshes = {}
    for item in read_model(path).iter(CORE + "object"):
        points = [[float(v.get(axis)) for axis in "xyz"] for v in item.iter(CORE + "vertex")]
        faces = [[int(t.get(key)) for key in ("v1", "v2", "v3")] for t in item.iter(CORE + "triangle")]
        if faces:
            meshes[item.get("name")] = np.array(points)[faces]
    return meshes


def rewrite_3mf(source, target, change, part="3D/3dmodel.model"):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            text = old.read(name)
            if name == part:
                changed = change(text.decode()).encode()
                assert changed != text
                text = changed
            new.writestr(name, text)


def normals(triangles):
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


def volume(triangles):
    return np.einsum("ij,ij", triangles[:, 0], normals(triangles)) / 6


def bounds(triangles):
    return triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1))


def steep_share(triangles):
    """Of the surface, the part off the bed that overhangs by more than 45 degrees."""
    normal = normals(triangles)
    area = np.linalg.norm(normal, axis=1)
    steep = (normal[:, 2] < -np.sqrt(0.5) * area) & (triangles[:, :, 2].max(axis=1) > 0)
    return area[steep].sum() / area.sum()


def unique_rows(rows):
    """The distinct rows in order, and each row's number among them. np.unique is several times slower."""
    order = np.lexsort(rows.T[::-1])
    in_order = rows[order]
    is_new = np.concatenate([[True], (in_order[1:] != in_order[:-1]).any(axis=1)])
    numbers = np.empty(len(rows), np.int64)
    numbers[order] = np.cumsum(is_new) - 1
    return in_order[is_new], numbers


def welded(triangles):
    """The distinct points, and for each triangle the numbers of its three."""
    points, numbers = unique_rows(triangles.reshape(-1, 3))
    return points, numbers.reshape(-1, 3)


def shell_numbers(corners):
    """How many connected surfaces welded triangles make, and the number of each point's."""
    ends = corners.ravel(), np.roll(corners, -1, axis=1).ravel()
    return connected_components(coo_matrix((np.ones(corners.size), ends)), directed=False)


def assert_closed(triangles):
    """Every edge has one twin, and the whole faces outward. Returns the shells and Euler's number."""
    points, start = welded(triangles)
    end = np.roll(start, -1, axis=1)
    forward, backward = (np.sort((a * len(points) + b).ravel()) for a, b in ((start, end), (end, start)))
    assert np.all(np.diff(forward) > 0), "an edge is used twice in one direction"
    assert np.array_equal(forward, backward), "the mesh is open"
    assert volume(triangles) > 0, "the mesh is inside out"
    return shell_numbers(start)[0], len(points) - len(triangles) // 2


def assert_sound(triangles, shells=1):
    """Closed, without flat triangles, centred and standing on z = 0. Returns the genus."""
    found, euler = assert_closed(triangles)
    assert found == shells
    assert np.linalg.norm(normals(triangles), axis=1).min() > 1e-7
    low, high = bounds(triangles)
    assert np.abs((low + high)[:2]).max() < 0.005 and low[2] == 0
    return shells - euler // 2


def crossing(triangles, axis, at):
    """Those that have corners on both sides of a plane across that axis."""
    a, b, c = (triangles[:, :, axis] < at).T
    return triangles[(a != b) | (b != c)]


def section(triangles, z):
    """The segments in which a level plane cuts the mesh, as an array of shape (n, 2, 2)."""
    triangles = crossing(triangles, 2, z)
    ends = np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2).reshape(-1, 2, 3)
    cut = ends[(ends[:, 0, 2] < z) != (ends[:, 1, 2] < z)]
    cut = np.where((cut[:, 0, 2] < z)[:, None, None], cut, cut[:, ::-1])
    share = ((z - cut[:, 0, 2]) / (cut[:, 1, 2] - cut[:, 0, 2]))[:, None]
    return (cut[:, 0, :2] + share * (cut[:, 1, :2] - cut[:, 0, :2])).reshape(-1, 2, 2)


def heights_at(triangles, x, y):
    """Where an upright line meets the surface, from the lowest."""
    x, y = x + 1.3e-4, y + 0.7e-4  # so that it passes through no edge
    triangles = crossing(crossing(triangles, 0, x), 1, y)
    flat = triangles[:, :, :2] - (x, y)
    after, before = np.roll(flat, -1, axis=1), np.roll(flat, -2, axis=1)
    weights = after[..., 0] * before[..., 1] - after[..., 1] * before[..., 0]
    hit = np.all(weights > 0, axis=1) | np.all(weights < 0, axis=1)
    return sorted(np.round((weights[hit] * triangles[hit, :, 2]).sum(axis=1) / weights[hit].sum(axis=1), 3))


def is_inside(triangles, point):
    return sum(z > point[2] for z in heights_at(triangles, *point[:2])) % 2 == 1


def shells(triangles):
    """The triangles of each connected surface, from the largest volume down."""
    corners = welded(triangles)[1]
    count, labels = shell_numbers(corners)
    return sorted((triangles[labels[corners[:, 0]] == i] for i in range(count)), key=volume, reverse=True)


def centred(triangles):
    """Moved onto the Z axis, at the same height."""
    return triangles - sum(bounds(triangles)) * [0.5, 0.5, 0]


def surface_points(triangles, spread=10000):
    """Every corner and every triangle's middle, so that no small feature is missed, and more by area."""
    draw = np.random.default_rng(1)
    areas = np.linalg.norm(normals(triangles), axis=1)
    drawn = triangles[draw.choice(len(triangles), spread, p=areas / areas.sum())]
    inside = np.einsum("tc,tck->tk", draw.dirichlet([1, 1, 1], spread), drawn)
    return np.concatenate([welded(triangles)[0], triangles.mean(axis=1), inside])


def paired_distances(points, triangles):
    """From each point to the triangle of the same index."""
    edges = np.roll(triangles, -1, axis=1) - triangles
    offsets = points[:, None] - triangles
    shares = np.clip((offsets * edges).sum(axis=2) / (edges**2).sum(axis=2), 0, 1)
    to_edges = np.linalg.norm(offsets - shares[..., None] * edges, axis=2).min(axis=1)
    normal = normals(triangles)
    is_over = np.all((offsets * np.cross(normal[:, None], edges)).sum(axis=2) > 0, axis=1)
    lengths = np.maximum(np.linalg.norm(normal, axis=1), 1e-30)
    to_plane = np.abs((offsets[:, 0] * normal).sum(axis=1)) / lengths
    return np.where(is_over, to_plane, to_edges)


class Surface:
    """Exact distances from points to the triangles."""

    def __init__(self, triangles):
        self.triangles = triangles
        self.low, self.high = triangles.min(axis=1).T.copy(), triangles.max(axis=1).T.copy()

    def distances(self, points, limit):
        """For points that lie close together. A distance over `limit` comes back as `limit`."""
        low, high = points.min(axis=0)[:, None] - limit, points.max(axis=0)[:, None] + limit
        (near,) = np.nonzero(np.all((self.low < high) & (self.high > low), axis=0))
        # A triangle is no nearer than the box round it, so most pairs need no measuring.
        to_boxes = sum((at[:, None] - at[:, None].clip(start, end)) ** 2
                       for at, start, end in zip(points.T, self.low[:, near], self.high[:, near]))
        i, j = np.nonzero(to_boxes < limit**2)
        found = np.full(len(points), float(limit))
        np.minimum.at(found, i, paired_distances(points[i], self.triangles[near[j]]))
        return found

    def passes(self, start, end, radius):
        return self.distances(np.linspace(start, end, 21), radius).min() >= radius


def distances(points, triangles, limit, block=5):
    """As Surface.distances(), for points anywhere. They are taken a block at a time."""
    surface, found = Surface(triangles), np.empty(len(points))
    blocks = unique_rows(points // block)[1]
    for members in np.split(np.argsort(blocks), np.cumsum(np.bincount(blocks))[:-1]):
        found[members] = surface.distances(points[members], limit)
    return found


def assert_same_surface(a, b, tolerance, where=None):
    """No point of either surface is farther than the tolerance from the other. `where` selects points."""
    for name, one, other in (("first", a, b), ("second", b, a)):
        points = surface_points(one)
        if where:
            points = points[where(points)]
        apart = distances(points, other, 2 * tolerance)
        assert apart.max() <= tolerance, (
            f"{np.sum(apart > tolerance)} points of the {name} surface are off the other, "
            f"by {apart.max():.3f} mm or more at {points[apart.argmax()].round(2)}"
        )
