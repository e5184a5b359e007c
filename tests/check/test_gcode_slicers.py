"""`check --gcode` on what the real PrusaSlicer and Cura slice: good prints, and each way to ruin one."""
import json
import math
import re

import numpy as np
import pytest

from hosts import cura as cura_host
from hosts.prusa import MK3, MK4S, MMU, V2_9, PrusaSlicer
from support import gcode, mesh
from support.program import Program

pytestmark = pytest.mark.host

WHOLE_ROUND = "round --seed 7 --diameter 40 --lid snap --base 1.2"
ROUND = WHOLE_ROUND + " --part maze"
RECT = "rect --seed 7 --cells 4x3 --lid snap --base 1.2 --part maze"
LIPS = "rect --seed 7 --cells 4x3 --lid lips --ball 4.5 --base 1.2"
LARGE_LIPS = "round --seed 3 --diameter 70 --lid lips --ball 8 --infill 10"
WHOLE_LATTICE = "cube --seed 7 --cells 2 --ball 4"
LATTICE = WHOLE_LATTICE + " --part maze"
BOX = "box --seed 7 --inside 16x20"
TUNNEL = LATTICE + " --style tunnel"


class Shop:
    """Makes maze.3mf, and maze.stl: the same shape without the settings that guard it against presets."""

    def __init__(self, folder):
        self.folder, self.mazesmith = folder, Program(folder)

    def make(self, command):
        self.made = self.mazesmith.report(command + " --layer-height 0.2 -o maze.3mf -o maze.stl")
        return self.folder / "maze.3mf"

    def judge(self, path, *options):
        result = self.mazesmith.run("check maze.3mf --json --gcode", path, *options)
        report = json.loads(result.stdout)
        assert result.returncode == (0 if report["passed"] else 1), result.stderr
        return {**report, **report["gcode"], "message": result.stderr}

    def reshape(self, change):
        mesh.write_stl(self.folder / "maze.stl", change(mesh.read_stl(self.folder / "maze.stl")))
        return self.folder / "maze.stl"


def assert_good(report):
    assert report["passed"] and report["gets_through"] and report["warnings"] == [], report["message"]
    assert [maze["scale"] for maze in report["mazes"]] == [[1, 1, 1]] * len(report["mazes"])


def assert_ruined(report, outcome, cause):
    (maze,) = report["mazes"]
    assert not report["passed"] and maze["outcome"] == outcome and cause in maze["cause"], report["message"]
    assert maze["cause"] in report["message"] and "another model" not in report["message"]


def with_a_wall_less(shop, command, loops=50):
    """The STL of the same maze with loops, and the places of the walls that it lacks."""
    looped = shop.mazesmith.report(f"{command} --loops {loops} -o maze.stl")
    cells = np.array(looped["cells"])
    gone = [cells[link].mean(axis=0) for link in looped["links"] if link not in shop.made["links"]]
    assert [looped["solution"][end] for end in (0, -1)] == [shop.made["solution"][end] for end in (0, -1)]
    assert 1 <= len(gone) == len(looped["links"]) - len(shop.made["links"])
    return shop.folder / "maze.stl", gone


def assert_skips_at(report, places):
    assert_ruined(report, "skips_a_wall", "lacks plastic")
    (maze,) = report["mazes"]
    assert min(math.dist(place + (*maze["at"], 0), maze["place"]) for place in places) < 3


def turned(degrees, axes=(0, 1)):
    matrix, (a, b), angle = np.eye(3), axes, math.radians(degrees)
    matrix[[a, a, b, b], [a, b, a, b]] = math.cos(angle), math.sin(angle), -math.sin(angle), math.cos(angle)
    return lambda triangles: triangles @ matrix


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return Shop(tmp_path_factory.mktemp("shop"))


# ---- PrusaSlicer ----


@pytest.fixture(scope="module")
def prusa(shop):
    """Slices a file, with settings changed as on its command line."""
    slicer = PrusaSlicer(shop.folder)
    configs = {MK3: slicer.config(MK3), MMU: slicer.config(MMU, "mmu.ini")}

    def run(model, options="", printer=MK3):
        place = ["--center", "70,120"] if model.suffix == ".stl" else []
        return slicer.slice(model, configs[printer], options=[*place, *options.split()])

    return run


@pytest.mark.parametrize(
    "command", [WHOLE_ROUND, LARGE_LIPS, WHOLE_LATTICE, "cube --seed 7 --cells 2 --ball 10 --infill 10",
                RECT + " --count 2 --clearance 0.2"]
)
def test_a_good_slice_of_prusaslicer_passes_with_its_own_estimates(shop, prusa, command):
    sliced = prusa(shop.make(command))
    report = shop.judge(sliced.path)
    assert_good(report)
    assert len(report["mazes"]) == (2 if "--count" in command else 1) and report["slicer"] == "PrusaSlicer"
    assert report["seconds"] == pytest.approx(sliced.minutes * 60)
    fed = sum(move.filament for move in sliced.all_moves if move.kind != "custom")
    assert report["filament_mm"] == pytest.approx(fed, rel=0.02)
    assert f"; total filament used [g] = {report['filament_g']:.2f}" in sliced.text


def test_a_turned_round_tray_with_a_brim_a_raft_and_absolute_e_is_found(shop, prusa):
    shop.make(ROUND)
    options = "--brim-width 4 --raft-layers 2 --use-relative-e-distances=0 --before-layer-gcode ;"
    report = shop.judge(prusa(shop.reshape(turned(131)), options).path)
    assert_good(report)
    assert report["mazes"][0]["at"] == pytest.approx([70, 120], abs=0.2)
    assert report["mazes"][0]["degrees"] == pytest.approx(131, abs=1)


def test_a_cube_is_found_on_its_side(shop, prusa):
    shop.make(LATTICE)
    report = shop.judge(prusa(shop.reshape(turned(90, (1, 2)))).path)
    assert_good(report)
    assert not report["mazes"][0]["upright"]


PRUSA_RUINS = {
    "smaller": (RECT, "--scale 70%", "stopped", "scaled to 70%"),
    "larger": (LIPS, "--scale 140%", "escapes", "scaled to 140%"),
    "a larger cube": (LATTICE + " --ball 3", "--scale 250%", "escapes", "scaled to 25"),
    "thick walls": (RECT, "--xy-size-compensation 0.6", "stopped", "xy_size_compensation"),
    "thin walls": (
        "rect --seed 7 --cells 5x4 --base 1.2",
        "--xy-size-compensation=-0.55",
        "escapes",
        "thinner",
    ),
    "closed holes": (ROUND, "--slicing-mode close_holes", "stopped", "slicing_mode"),
    "vase mode": (
        ROUND,
        "--spiral-vase --perimeters 1 --top-solid-layers 0 --fill-density 0",
        "skips_a_wall",
        "spiral_vase",
    ),
    "no floor": (
        RECT,
        "--top-solid-layers 0 --bottom-solid-layers 0 --fill-density 0 --ensure-vertical-shell-thickness=0",
        "escapes",
        "the floor is open",
    ),
    "supports": (
        LATTICE,
        "--support-material --support-material-auto --support-material-threshold 80",
        "stopped",
        "supports are printed in the passages",
    ),
}


@pytest.mark.parametrize("name", PRUSA_RUINS)
def test_a_ruin_in_prusaslicer_is_told_with_its_cause(shop, prusa, name):
    command, options, outcome, cause = PRUSA_RUINS[name]
    assert_ruined(shop.judge(prusa(shop.make(command).with_suffix(".stl"), options).path), outcome, cause)


def test_a_floor_without_its_walls_is_told_by_its_height(shop, prusa):
    report = shop.judge(prusa(shop.make(RECT).with_suffix(".stl"), "--xy-size-compensation=-0.9").path)
    assert (
        not report["passed"]
        and "only 1.2 mm high" in report["message"]
        and "xy_size_comp" in report["message"]
    )


@pytest.mark.parametrize("command, loops", [(RECT, 50), (LATTICE, 20)])
def test_a_wall_that_prusaslicer_does_not_print_is_found(shop, prusa, command, loops):
    shop.make(command)
    model, gone = with_a_wall_less(shop, command, loops)
    assert_skips_at(shop.judge(prusa(model).path), gone)


def test_prusaslicers_slice_of_another_seed_is_another_model(shop, prusa):
    sliced = prusa(shop.make(ROUND))
    for command in [ROUND.replace("7", str(seed)) for seed in range(1, 5)] + [RECT, LATTICE]:
        shop.make(command)
        report = shop.judge(sliced.path)
        assert not report["passed"] and "of another model" in report["message"], command


def test_prusaslicers_pva_is_gone_only_if_it_is_said_to_be_soluble(shop, prusa):
    model = shop.make(TUNNEL + " --slicer prusa")
    sliced = prusa(model, printer=MMU)
    assert {"wipe tower", "support material"} <= {move.kind for move in sliced.all_moves}
    assert_good(shop.judge(sliced.path))

    sliced.path.write_text(sliced.text.replace("filament_soluble = 0,1", "filament_soluble = 0,0"))
    assert_ruined(shop.judge(sliced.path), "stopped", "--pva-extruder 2")
    assert_good(shop.judge(sliced.path, "--pva-extruder=2"))

    assert_ruined(shop.judge(prusa(model).path), "stopped", "should be PVA")


def test_prusaslicer_2_9s_binary_slice_of_a_box_passes_and_one_with_thick_walls_jams(shop):
    slicer = PrusaSlicer(shop.folder, V2_9)
    config, model = slicer.config(MK4S, "mk4s.ini"), shop.make(BOX)

    def judge(model, *options):
        slicer.run("--export-gcode", "--dont-arrange", "--load", config, *options,
                   "--output", "b.bgcode", model)
        assert (shop.folder / "b.bgcode").read_bytes().startswith(b"GCDE")
        return shop.judge("b.bgcode")

    report = judge(model)
    assert report["verdict"] == "passes" and report["opens_only_by_maze"] and report["filament_g"] > 5
    assert_ruined(judge("maze.stl", "--center", "120,100", "--xy-size-compensation", "0.3"), "stopped",
                  "xy_size_compensation")


# ---- Cura ----


class CuraShop:
    def __init__(self, cura, folder):
        self.cura, self.folder = cura, folder

    def slice(self, model, printer=cura_host.ONE_EXTRUDER, pva=False, **settings):
        self.cura.use_printer(printer)
        if pva:
            self.cura.load_pva(1)
        for key, value in {"layer_height": 0.2, **settings}.items():
            self.cura.set_setting(key, value)
        self.cura.open(model)
        return self.cura.slice(self.folder / "cura.gcode")


@pytest.fixture(scope="module")
def cura(shop):
    with cura_host.Cura(shop.folder / "cura", cura_host.ONE_EXTRUDER) as running:
        yield CuraShop(running, shop.folder)


@pytest.mark.parametrize("command", [ROUND + " --clearance 0.3", LIPS, LATTICE])
def test_a_good_slice_of_cura_passes_with_its_own_estimates(shop, cura, command):
    path = cura.slice(shop.make(command))
    report = shop.judge(path)
    assert_good(report)
    assert report["slicer"] == "Cura" and f";TIME:{report['seconds']}\n" in path.read_text()
    fed = sum(move.filament for move in gcode.read_moves(path) if move.kind != "custom")
    assert report["filament_mm"] == pytest.approx(fed, rel=0.02)


def test_curas_ufp_and_gzip_of_a_box_get_the_verdict_of_its_plain_gcode(shop, cura):
    plain = shop.judge(cura.slice(shop.make(BOX), cura_host.TWO_EXTRUDERS))
    assert plain["verdict"] == "passes" and plain["opens_only_by_maze"]
    for writer, name, signature in (("UFPWriter", "c.ufp", b"PK"),
                                    ("GCodeGzWriter", "c.gcode.gz", b"\x1f\x8b")):
        assert cura.cura.write_packed(writer, shop.folder / name)
        assert (shop.folder / name).read_bytes().startswith(signature)
        assert shop.judge(name)["gcode"] == {**plain["gcode"], "file": name}


CURA_RUINS = {
    "thick walls": (RECT, {"xy_offset": 0.6}, "stopped", "xy_offset"),
    "closed holes": (RECT, {"meshfix_union_all_remove_holes": True}, "stopped", "Remove All Holes"),
    "vase mode": (RECT, {"magic_spiralize": True}, "skips_a_wall", "magic_spiralize"),
    "supports": (
        LATTICE,
        {"support_enable": True, "support_angle": 10, "support_type": "everywhere"},
        "stopped",
        "support_enable",
    ),
}


@pytest.mark.parametrize("name", CURA_RUINS)
def test_a_ruin_in_cura_is_told_with_its_cause(shop, cura, name):
    command, settings, outcome, cause = CURA_RUINS[name]
    assert_ruined(shop.judge(cura.slice(shop.make(command).with_suffix(".stl"), **settings)), outcome, cause)


def test_a_scale_and_a_missing_wall_in_cura_are_found(shop, cura):
    shop.make(RECT)
    assert_ruined(
        shop.judge(cura.slice(shop.reshape(lambda triangles: triangles * 0.7))), "stopped", "scaled to 70%"
    )
    model, gone = with_a_wall_less(shop, RECT)
    assert_skips_at(shop.judge(cura.slice(model)), gone)


def test_curas_pva_is_gone_only_if_it_is_said_to_be_soluble(shop, cura):
    model = shop.make(TUNNEL + " --slicer cura")
    path = cura.slice(model, cura_host.TWO_EXTRUDERS, pva=True)
    report = shop.judge(path)
    assert_good(report)
    text = path.read_text()
    assert report["filament_mm3"] == sum(map(int, re.findall(r"VOLUME_USED:(\d+)", text))) > 0

    # The second nozzle sits 22 mm aside. Without the printer's name, only the skirts tell that.
    for unsaid in ("MATERIAL.GUID", "MATERIAL.GUID|TARGET_MACHINE|FLAVOR"):
        path.write_text(re.sub(f";.*({unsaid}).*\n", "", text))
        assert_ruined(shop.judge(path), "stopped", "--pva-extruder 2")
        assert_good(shop.judge(path, "--pva-extruder=2", "--filament=2.85"))

    assert_ruined(shop.judge(cura.slice(model)), "stopped", "should be PVA")
