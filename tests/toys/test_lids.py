import ezdxf
import numpy as np
import pytest
from shapely.geometry import Point, Polygon

from support import ball, mesh

TRAYS = ["round", "rect --size 70x45", "hex --diameter 100", "round --diameter 40 --ball 2"]


@pytest.mark.parametrize("tray", TRAYS + ["rect --screws 7 --screw M3"])
def test_a_lid_covers_the_tray_and_its_holes_clear_the_screws(mazesmith, tray):
    body, maze = ball.make(mazesmith, tray + " --seed 1")
    lid, report = ball.make(mazesmith, tray + " --seed 1 --part lid")
    assert mesh.assert_sound(lid) == len(maze["screws"])
    assert report["size_mm"] == maze["size_mm"][:2] + [2]
    plate = ball.plastic_at(lid, 1)
    assert Polygon(plate.exterior).symmetric_difference(ball.plastic_at(body, 0.5)).area < 0.01
    thread = float(maze["recipe"]["screw"][1:])
    assert all(thread + 0.3 < 2 * plate.distance(Point(at)) < thread + 0.5 for at in maze["screws"])


@pytest.mark.parametrize("tray", TRAYS)
def test_the_dxf_has_the_outline_and_the_holes(mazesmith, tray):
    report = mazesmith.report(tray + " --part lid -o lid.dxf")
    *holes, edge = ezdxf.readfile(mazesmith.folder / "lid.dxf").modelspace()
    assert [[*hole.dxf.center.vec2, hole.dxf.radius] for hole in holes] == [
        [x, y, 1.2] for x, y in report["screws"]
    ]
    size = (
        [2 * edge.dxf.radius] * 2
        if edge.dxftype() == "CIRCLE"
        else np.ptp([point.vec2 for point in edge.points()], axis=0)
    )
    assert list(size) == pytest.approx(report["size_mm"][:2])


@pytest.mark.parametrize(
    "tray", TRAYS + ["round --sheet 0.5 --snap-gap 0.05", "rect --snap-gap 0.4 --base 1.2"]
)
def test_a_ring_holds_sheet_and_tray_and_overlaps_neither(mazesmith, tray):
    body, maze = ball.make(mazesmith, tray + " --seed 1 --lid snap")
    ball.assert_plays(body, maze)
    ring, _ = ball.make(mazesmith, tray + " --seed 1 --lid snap --part lid")
    assert mesh.assert_sound(ring) == 1 and mesh.steep_share(ring) < 0.05
    assert maze["screws"] == [] and "screw" not in maze["to_buy"]
    top, sheet = maze["size_mm"][2], maze["recipe"]["sheet"]
    outline = Polygon(
        ball.plastic_at(body, 1.1).envelope.intersection(ball.plastic_at(body, 1.1).convex_hull)
    )
    lip = 1.2  # the ring prints on its lip, so it is turned over onto the sheet

    def ring_at(z):
        return ball.plastic_at(ring, lip + sheet + top - z)

    for z in np.arange(0.013, top + sheet, 0.17):
        assert not ring_at(z).intersects(ball.plastic_at(body, z) if z < top else outline)
    assert ring_at(top + sheet + 0.5).intersection(outline).area > outline.length
    assert (
        max(ring_at(z).intersection(outline).area for z in np.arange(0.21, 0.6, 0.05))
        > 0.01 * outline.length
    )


def test_the_fit_test_has_the_channels_and_holes_that_it_names(mazesmith):
    triangles, _ = ball.make(mazesmith, "fit-test --ball 4 --screw M3")
    mesh.assert_sound(triangles, shells=5)
    holes = [
        Polygon(ring).bounds for part in ball.plastic_at(triangles, 2.9).geoms for ring in part.interiors
    ]
    sizes = sorted(round(high_y - low_y, 2) for _, low_y, _, high_y in holes)
    assert sizes[:10] == [2.4, 2.5, 2.6, 2.7, 2.8, 4.4, 4.6, 4.8, 5.0, 5.2]
    summary = mazesmith("fit-test")
    assert all(option in summary for option in ("--clearance", "--bore", "--snap-gap"))
