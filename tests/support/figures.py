"""Pictures for outline trays, drawn with shapely, and what a tray's mesh shows of them."""
import numpy as np
from shapely import affinity
from shapely.geometry import Point, Polygon, box
from shapely.ops import unary_union

from support import ball, mesh

RING = Point(50, 50).buffer(50, 32).difference(Point(50, 50).buffer(20, 32))
# Two blocks that lie near each other, and a dot that is too small for a ball.
BLOCKS = unary_union([box(0, 0, 46, 50), box(52, 10, 100, 60), Point(20, 58).buffer(3)])
# A block with a long arm that is too thin for a ball.
SPOON = unary_union([box(0, 0, 60, 60), box(0, 28, 100, 32)])
HORSESHOE = box(0, 0, 100, 100).difference(box(30, 30, 70, 100))
# A wavy disc, with as many points as a picture may have.
_TURNS = np.linspace(0, 2 * np.pi, 3000, endpoint=False)
FRILL = Polygon(np.transpose([np.cos(_TURNS), np.sin(_TURNS)]) * (49 + np.sin(130 * _TURNS))[:, None])


def parts(region):
    return list(getattr(region, "geoms", [region]))


def write_svg(path, region):
    left, bottom, right, top = region.bounds
    loops = [loop for part in parts(region) for loop in (part.exterior, *part.interiors)]
    data = " ".join("M" + " ".join(f"{x},{top - y}" for x, y in loop.coords) + "Z" for loop in loops)
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left - 5} -5 {right - left + 10} '
                    f'{top - bottom + 10}"><path fill-rule="evenodd" d="{data}"/></svg>')


def centred(region):
    left, bottom, right, top = region.bounds
    return affinity.translate(region, -(left + right) / 2, -(bottom + top) / 2)


def footprint(triangles):
    """The section of a tray below its marks and above its label."""
    return ball.plastic_at(triangles, 1)


def pitch_of(report):
    return sum(report["recipe"][key] for key in ("ball", "clearance", "wall"))


def ends_of(report):
    return [np.array(report["cells"][report["solution"][end]][:2]) for end in (0, -1)]


def thinnest_rim(triangles, report):
    """Between the channels and the tray's edge, at the height of the ball's middle."""
    ground = footprint(triangles)
    hollows = parts(ground.buffer(-0.01).difference(ball.plastic_at(triangles, report["cells"][0][2])))
    channels = next(hollow for hollow in hollows if hollow.contains(Point(ends_of(report)[0])))
    return channels.distance(ground.boundary)


def assert_one_solid(triangles):
    mesh.assert_sound(triangles)
    assert isinstance(footprint(triangles), Polygon)
