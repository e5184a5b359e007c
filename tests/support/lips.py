"""Judges a tray with lips from sections of its mesh."""
import numpy as np
import pytest
from shapely.geometry import Point, Polygon
from shapely.ops import unary_union

from support import ball, mesh


def channels_at(triangles, z, report=None):
    """The air inside the tray's rim. It must be in one piece."""
    plastic = ball.plastic_at(triangles, z)
    air = plastic.convex_hull.buffer(-0.1).difference(plastic)
    if report and report["recipe"]["shape"] == "outline":  # which has hollows and holes besides
        start = Point(report["cells"][report["solution"][0]][:2])
        air = next(part for part in getattr(air, "geoms", [air]) if part.contains(start))
    assert isinstance(air, Polygon)
    return air


def routes_of(report):
    return unary_union([ball.route(report, *link) for link in report["links"]])


def assert_holds_the_ball(triangles, report):
    """The entry is as wide as the recipe says, and no other opening passes 85% of the ball."""
    recipe = report["recipe"]
    start = Point(report["cells"][report["solution"][0]][:2])
    opening = channels_at(triangles, mesh.bounds(triangles)[1][2] - 0.1, report)
    assert 2 * opening.boundary.distance(start) == pytest.approx(recipe["entry"], abs=0.04)
    assert opening.buffer(-max(recipe["entry"] / 2 + 0.005, 0.425 * recipe["ball"]), 32).is_empty
    too_wide = opening.buffer(-0.425 * recipe["ball"], 32)
    assert too_wide.difference(start.buffer(recipe["entry"] / 2)).is_empty
    assert opening.buffer(-0.2 * recipe["ball"]).contains(routes_of(report)), "the ball rolls out of sight"


def assert_plays(triangles, report, slack=0.03):
    """The ball runs every link with its clearance, under the flare too, and finds no other way.

    `slack` is how far a chord may stray from its arc.
    """
    recipe = report["recipe"]
    radius, floor = recipe["ball"] / 2, recipe["base"]
    reach = radius + recipe["clearance"] / 2
    routes = routes_of(report)
    ball.assert_graph_is_a_maze(report)
    room = channels_at(triangles, floor + radius, report)
    assert len(room.interiors) == ball.extra_links(report)
    assert room.boundary.distance(routes) > reach - slack and room.contains(routes)
    # A buffer is only true to a hundredth of its width. One of all the routes at once takes 30 times as long.
    widest = unary_union([ball.route(report, *link).buffer(1.01 * reach + slack) for link in report["links"]])
    assert widest.contains(room), "a wall is thinner than asked"
    nearest_flare = reach * np.sqrt(0.5)  # both above the ball's middle, and beside it
    section = channels_at(triangles, floor + radius + nearest_flare, report)
    assert section.boundary.distance(routes) > nearest_flare - max(2 * slack, 0.02 * reach)


def assert_sound_toy(triangles, report):
    is_outline = report["recipe"]["shape"] == "outline"
    holes = len(ball.plastic_at(triangles, 1).interiors) if is_outline else 0
    assert mesh.assert_sound(triangles) == holes
    normal = mesh.normals(triangles[triangles[:, :, 2].max(axis=1) > 0])
    overhang = np.degrees(np.arcsin(-normal[:, 2] / np.linalg.norm(normal, axis=1)))
    assert overhang.max() < 45.3
    assert_plays(triangles, report)
    assert_holds_the_ball(triangles, report)
