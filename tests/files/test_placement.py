"""A toy that fits the printer is placed where the printer can print, and one that does not is refused."""
import itertools
import random
import re

import numpy as np
import pytest
from shapely.affinity import translate
from shapely.geometry import Point, Polygon, box
from shapely.ops import unary_union

from pinned.inputs import TWO_NOZZLES
from support import projects
from support.bed import footprints

ROUNDING = 0.003
SLAB = "rect --seed 1 --ball 12 --screws 0 --lid screw --size"
TUNNEL = "cube --seed 1 --style tunnel --part maze"
LEFT_REACH, RIGHT_REACH = box(0, 0, 315, 310), box(25, 0, 340, 310)
TWO_HEADS = {"printable_area": projects.corners(box(0, 0, 340, 310)),
             "extruder_printable_area": [",".join(projects.corners(each))
                                         for each in (LEFT_REACH, RIGHT_REACH)]}
PRIME_TOWER = {"enable_prime_tower": "1", "prime_tower_width": "35", "prime_tower_brim_width": "3",
               "wipe_tower_x": ["15"], "wipe_tower_y": ["206"]}


def holds(area, shape):
    return area.buffer(ROUNDING).contains(shape)


def make(mazesmith, *command):
    """The report, and the footprints on each plate."""
    report = mazesmith.report(*command, "-o", "m.3mf")
    return report, [footprints(mazesmith.folder / name) for name in report["files"]]


def has_room(free, width, depth):
    """Whether a rectangle fits square to the bed. Pushed left and forward, it rests against corners."""
    points = np.array([point for piece in getattr(free, "geoms", [free])
                       for ring in (piece.exterior, *piece.interiors) for point in ring.coords])
    return any(holds(free, box(x, y, x + across, y + deep))
               for across, deep in ((width, depth), (depth, width))
               for x, y in itertools.product(set(points[:, 0]), set(points[:, 1])))


def test_over_seeded_printers_what_fits_is_placed_and_nothing_stands_where_it_cannot_print(mazesmith,
                                                                                           tmp_path):
    outcomes = []
    for number in range(60):
        draw = random.Random(number)
        width, depth = draw.randint(150, 300), draw.randint(150, 300)
        bed = box(0, 0, width, depth)
        excluded = [translate(box(0, 0, draw.randint(5, 40), draw.randint(5, 40)),
                              draw.choice([0, width - 30, draw.randint(0, width)]),
                              draw.choice([0, depth - 30]))
                    for _ in range(draw.randint(1, 3))]
        reaches = draw.choice([[bed], [box(0, 0, width - 20, depth), box(20, 0, width, depth)]])
        projects.write_orca(tmp_path / "p.3mf", printable_area=projects.corners(bed),
                            bed_exclude_area=sum(map(projects.corners, excluded), []),
                            extruder_printable_area=[",".join(projects.corners(each)) for each in reaches])
        frees = [reach.difference(unary_union(excluded)) for reach in reaches]
        size = draw.sample([width - draw.randint(0, 50), depth - draw.randint(0, 70)], 2)
        result = mazesmith.run(SLAB, "%dx%d" % tuple(size), "--project", "p.3mf", "-o", "m.3mf")
        assert result.returncode in (0, 2), result.stderr
        if result.returncode == 0:
            tray, = footprints(tmp_path / "m.3mf")
            assert any(holds(free, tray) for free in frees), number
        else:
            assert not any(has_room(free, *size) for free in frees), number
        outcomes.append(result.returncode)

        _, plates = make(mazesmith, f"{SLAB} 60x45 --count 12 --project p.3mf")
        assert sum(map(len, plates)) == 12
        for parts in plates:
            assert any(all(holds(free, part.buffer(6.9)) for part in parts) for free in frees), number
            assert all(a.distance(b) > 2.99 for a, b in itertools.combinations(parts, 2))
    assert min(outcomes.count(0), outcomes.count(2)) >= 10


def test_one_filament_may_use_either_nozzle_and_two_need_both(mazesmith, tmp_path):
    projects.write_orca(tmp_path / "p.3mf", ["PLA", "PLA"], **TWO_HEADS)
    _, ((tray,),) = make(mazesmith, f"{SLAB} 312x300 --project p.3mf")
    assert holds(LEFT_REACH, tray) or holds(RIGHT_REACH, tray)
    assert "cannot print" in mazesmith.error(2, f"{SLAB} 330x120 --project p.3mf")
    assert "cannot print" in mazesmith.error(2, f"{SLAB} 312x300 --colour-change --project p.3mf")
    _, ((tray,),) = make(mazesmith, f"{SLAB} 285x300 --colour-change --project p.3mf")
    assert holds(LEFT_REACH, tray) and holds(RIGHT_REACH, tray)


def test_a_filament_that_the_user_gave_a_nozzle_stays_within_its_reach(mazesmith, tmp_path):
    projects.write_orca(tmp_path / "p.3mf", **TWO_HEADS, filament_map_mode="Manual", filament_map=["2"])
    _, ((tray,),) = make(mazesmith, f"{SLAB} 312x300 --project p.3mf")
    assert holds(RIGHT_REACH, tray)


def test_curas_second_nozzle_narrows_the_bed_by_its_offset(mazesmith, tmp_path):
    projects.write_cura(tmp_path / "p.3mf", ["pla", "pla"], [{}, {"machine_nozzle_offset_x": 18}])
    _, ((tray,),) = make(mazesmith, f"{SLAB} 208x150 --project p.3mf")
    assert holds(box(0, 10, 230 - 18, 190), tray)
    assert "cannot print" in mazesmith.error(2, f"{SLAB} 214x150 --project p.3mf")


@pytest.mark.parametrize("bed, toy", [
    (Polygon([(0, 0), (200, 0), (200, 80), (90, 80), (90, 200), (0, 200)]), f"{SLAB} 190x70"),
    (Point(0, 0).buffer(60, 45), "round --seed 1 --diameter 119.9"),
    (box(0, 0, 250, 210), f"{SLAB} 120x240"), (box(0, 0, 250, 210), f"{SLAB} 255x50")],
    ids=["L-shaped bed", "round bed", "a quarter turned", "on a slant"])
def test_a_toy_is_moved_or_turned_until_it_fits_and_still_checks(mazesmith, tmp_path, bed, toy):
    projects.write_prusa(tmp_path / "p.ini", bed_shape=",".join(projects.corners(bed)))
    _, ((tray,),) = make(mazesmith, f"{toy} --project p.ini")
    assert holds(bed, tray) and mazesmith.report("check m.3mf")["gets_through"]


def test_oblong_trays_are_turned_when_a_plate_then_holds_more(mazesmith):
    report, plates = make(mazesmith, f"{SLAB} 130x55 --count 4 --bed 250x150")
    assert [len(parts) for parts in plates] == [4] and {part["degrees"] for part in report["parts"]} == {90}


def test_a_bed_that_the_user_names_is_a_limit_and_the_usual_one_a_warning(mazesmith):
    assert "does not fit the 180 x 180 mm bed" in mazesmith.error(2, f"{SLAB} 190x190 --bed 180x180")
    assert "taller than the 40 mm" in mazesmith.error(2, "box --bed 180x180x40")
    assert not list(mazesmith.folder.iterdir())
    assert "--bed" in str(mazesmith.report(f"{SLAB} 210x210 -o m.3mf")["warnings"])
    assert "--bed" in str(mazesmith.report("remake m.3mf -o again.3mf")["warnings"])


def tower_of(path, width):
    x, y = (float(*projects.values_of(path, f"wipe_tower_{axis}")) for axis in "xy")
    return box(x, y, x + width, y + 40)


@pytest.mark.parametrize("toy", ["--cells 5", "--cells 14x16x1", "--cells 4 --count 6"])
def test_a_tower_of_the_factorys_width_stands_clear_of_the_cubes(mazesmith, tmp_path, toy):
    """Beside the flat cube there is room for it only if that leaves the middle."""
    projects.write_prusa(tmp_path / "p.ini", without=["wipe_tower_width"],
                         **{**TWO_NOZZLES, "wipe_tower_x": "50"})
    report, plates = make(mazesmith, f"{TUNNEL} {toy} --project p.ini")
    for name, parts in zip(report["files"], plates):
        tower = tower_of(tmp_path / name, 60)
        assert holds(box(0, 0, 250, 210), tower) and min(tower.distance(part) for part in parts) > 5.9


def test_a_toy_that_leaves_no_room_for_the_tower_is_refused(mazesmith, tmp_path):
    projects.write_prusa(tmp_path / "p.ini", **TWO_NOZZLES)
    assert "wipe tower" in mazesmith.error(2, f"{TUNNEL} --cells 22x19x1 --project p.ini")


def centred(parts, middle=128):
    left, front, right, back = unary_union(parts).bounds
    return [translate(part, middle - (left + right) / 2, middle - (front + back) / 2) for part in parts]


@pytest.mark.parametrize("toys", ["round --count 4", "round --diameter 50 --count 20", "hex --count 3"])
def test_for_bambu_the_parts_miss_the_tower_once_it_has_centred_them(mazesmith, tmp_path, toys):
    projects.write_orca(tmp_path / "p.3mf", ["PLA", "PLA"], is_bambu=True, **PRIME_TOWER)
    report, plates = make(mazesmith, f"{toys} --seed 1 --colour-change --project p.3mf")
    assert not report["warnings"]
    assert min(box(12, 203, 53, 249).distance(part) for parts in plates for part in centred(parts)) > 4


def test_for_bambu_the_user_is_told_what_to_move(mazesmith, tmp_path):
    projects.write_orca(tmp_path / "p.3mf", ["PLA", "PLA"], is_bambu=True,
                        **{**PRIME_TOWER, "wipe_tower_y": ["120"]})
    report, ((tray,),) = make(mazesmith, "round --seed 1 --diameter 160 --colour-change --project p.3mf")
    x, y = map(float, re.search(r"drag .* X ([\d.]+), Y ([\d.]+)", str(report["warnings"])).groups())
    assert box(x, y, x + 35, y + 40).distance(*centred([tray])) > 4

    corner = box(0, 0, 20, 30)
    projects.write_orca(tmp_path / "p.3mf", is_bambu=True, bed_exclude_area=projects.corners(corner))
    report, (parts,) = make(mazesmith, f"{SLAB} 220x220 --project p.3mf")
    x, y = map(float, re.search(r"by (\S+) mm along X and (\S+) mm", str(report["warnings"])).groups())
    assert holds(box(0, 0, 256, 256).difference(corner), translate(*centred(parts), x, y))


ADHESION = [
    (projects.write_cura, "adhesion_type", "brim", {}), (projects.write_cura, "adhesion_type", "raft", {}),
    (projects.write_prusa, "brim_width", "12", {}), (projects.write_prusa, "raft_layers", "2", {}),
    (projects.write_orca, "brim_type", "outer_only", {"brim_width": "12"}),
    (projects.write_orca, "raft_layers", "2", {})]


@pytest.mark.parametrize("write, key, value, more", ADHESION, ids=range(len(ADHESION)))
def test_the_users_adhesion_stays_where_there_is_room_and_is_named_where_not(
        mazesmith, tmp_path, write, key, value, more):
    write(tmp_path / "project", **{key: value}, **more)
    for toys in ("round --diameter 40", "rect --size 37x37 --count 40"):
        report, _ = make(mazesmith, f"{toys} --seed 1 --project project")
        assert all(projects.values_of(tmp_path / name, key) == {value} for name in report["files"])
        assert key not in str(report["warnings"])
    width, depth = map(float, report["recipe"]["bed"].split("x"))
    depth -= 10 if write is projects.write_cura else 0
    report, _ = make(mazesmith, f"{SLAB} {width - 4}x{depth - 4} --project project")
    assert projects.values_of(tmp_path / "m.3mf", key) != {value} and key in str(report["warnings"])


def test_each_plate_starts_from_the_projects_own_tower(mazesmith, tmp_path):
    projects.write_orca(tmp_path / "p.3mf", ("PLA", "PLA"), **{**PRIME_TOWER, "wipe_tower_y": ["120"]})
    places = set()
    for count in range(8, 14):
        report, plates = make(mazesmith,
                              "rect --size 70x70 --ball 12 --seed 1 --colour-change --project p.3mf",
                              "--count", str(count))
        for name, trays in zip(report["files"], plates):
            settings = projects.settings_of(tmp_path / name)
            x, y = (float(settings["", f"wipe_tower_{axis}"][0]) for axis in "xy")
            assert not box(x, y, x + 35, y + 35).intersects(unary_union(trays)), (count, name)
            places.add((x, y))
    assert (15, 120) in places and len(places) > 1


def test_a_brim_is_dropped_only_on_the_plate_that_has_no_room_for_it(mazesmith, tmp_path):
    projects.write_prusa(tmp_path / "p.ini", bed_shape="0x0,100x0,100x100,0x100", brim_width=4)
    report, _ = make(mazesmith, "round --seed 1 --lid snap --project p.ini")
    assert [projects.values_of(tmp_path / name, "brim_width") for name in report["files"]] == [{"4"}, {"0"}]
    assert [each[:7] for each in report["warnings"] if "brim" in each] == ["plate 2"]


def test_the_height_of_a_bed_is_stored_and_counts_beside_a_project(mazesmith, tmp_path):
    assert "--bed 220x220x40" in mazesmith.report("cube --cells 3 --bed 220x220x40 -o low.3mf")["command"]
    assert "taller than the 40 mm" in mazesmith.report("remake low.3mf --cells 6 -o tall.3mf")["warnings"][0]
    projects.write_prusa(tmp_path / "p.ini", bed_shape="0x0,100x0,100x100,0x100")
    assert "taller than the 20 mm" in mazesmith.error(2, "cube --project p.ini --bed 100x100x20")


def test_a_toy_that_lies_on_a_slant_is_made_again_by_its_command(mazesmith):
    first, (laid,) = make(mazesmith, "rect --seed 1 --size 230x40 --bed 200x200")
    again, (laid_again,) = make(mazesmith, first["command"].removeprefix("mazesmith "))
    assert laid_again == laid and again["warnings"] == []
    assert "only on a slant" in mazesmith.report("remake m.3mf -o other.3mf")["warnings"][0]


def test_a_remedy_has_room_on_the_bed(mazesmith):
    command = "round --seed 1 --ball 30 --diameter 50 --bed 100x100"
    remedies = re.findall(r"--\w+ [\d.]+", mazesmith.error(2, command).split("; use ")[1])
    assert remedies
    for remedy in remedies:
        name, value = remedy.split()
        mazesmith(re.sub(rf"{name} \S+", f"{name} {value}", command), "-o", "m.3mf")


def test_a_model_of_several_pieces_that_is_too_large_is_to_be_packed_piece_by_piece(mazesmith):
    mazesmith("round --seed 1 --lid snap --bed 300x300 -o whole.stl")
    assert "one at a time" in mazesmith.error(2, "pack whole.stl --bed 120x120 -o m.3mf")
