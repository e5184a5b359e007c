"""The gallery, the launcher, --open, projects and profiles in the real PrusaSlicer's window."""
import itertools
import zipfile
from collections import namedtuple
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.spatial import cKDTree
from shapely.geometry import MultiPoint, box

from hosts.prusa import MK3, MK4S, MMU, V2_9, Presets, PrusaSlicer, parse_settings, settings_in
from hosts.prusa_window import Desktop, Window, wait_for
from support.gcode import layer_heights, read_moves
from support.mesh import read_stl
from support.program import PATH, ROOT

pytestmark = pytest.mark.host

Model = namedtuple("Model", "settings vertices at")


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as running:
        yield running
        running.screenshot(tmp_path / "last.png")  # pytest keeps the folder, and a failure shows here


@pytest.fixture
def beginner_on_2_9(tmp_path):
    """PrusaSlicer 2.9 with an MK4S, in the mode that it starts in."""
    with Desktop(tmp_path, V2_9, mode="simple") as running:
        yield running
        running.screenshot(tmp_path / "last.png")


def presets_of(settings):
    return Presets(settings["printer_settings_id"], settings["print_settings_id"],
                   (settings["filament_settings_id"].strip('"'),))


def models_in(path):
    with zipfile.ZipFile(path) as file:
        model = ElementTree.fromstring(file.read("3D/3dmodel.model"))
        objects = ElementTree.fromstring(file.read("Metadata/Slic3r_PE_model.config"))
    meshes, items = model.findall(".//{*}vertices"), model.findall(".//{*}item")
    return [Model({item.get("key"): item.get("value") for item in entry.findall("metadata")},
                  np.array([[float(vertex.get(axis)) for axis in "xyz"] for vertex in mesh]),
                  np.array(placed.get("transform").split()[9:11], float))
            for entry, mesh, placed in zip(objects, meshes, items)]


def same_shape(a, b):
    first, second = (model.vertices - model.vertices.min(axis=0) for model in (a, b))
    return max(cKDTree(first).query(second)[0].max(), cKDTree(second).query(first)[0].max()) < 0.01


def carries_our_settings(model):
    return (model.settings.get("layer_height"), model.settings.get("fill_density")) == ("0.15", "100%")


def keep_in_gallery(desktop, *kinds):
    for path in desktop.data.glob("shapes/Mazesmith-*.stl"):
        if path.stem.removeprefix("Mazesmith-") not in kinds:
            path.unlink()


def test_each_insert_from_inside_the_window_is_a_new_maze(desktop, mazesmith):
    desktop.run(PATH, "plugin", "install", "prusa")
    keep_in_gallery(desktop, "cube", "hex", "rect", "round")
    desktop.launch()
    window = Window(desktop)
    used = desktop.data / "mazesmith/used.txt"
    with_settings = desktop.data / "shapes/Mazesmith-round.3mf"

    def add_own_kind_and_insert_it():
        desktop.run(PATH, *"plugin add prusa round --ball bb --diameter 120".split())
        window.insert_fourth_maze_from_gallery()  # It now stands where the usual round maze did.

    inserts = [window.insert_fourth_maze_from_gallery, add_own_kind_and_insert_it,
               window.insert_fourth_maze_from_gallery, *[lambda: window.import_model(with_settings)] * 2]
    for count, insert in enumerate(inserts, 1):
        insert()
        wait_for("a new maze", lambda: used.exists() and used.read_text().count("round") >= count)
    saved = window.save_project()

    models = models_in(saved)
    assert [carries_our_settings(model) for model in models] == [False, False, False, True, True]
    assert [round(np.ptp(model.vertices[:, 0])) for model in models] == [90, 120, 120, 90, 90]
    assert not any(same_shape(a, b) for i, a in enumerate(models) for b in models[:i])
    assert len(used.read_text().splitlines()) == len(models)
    listed = []
    for command in used.read_text().splitlines():
        mazesmith(command.removeprefix("mazesmith "), "-o", "again.3mf")
        listed += models_in(desktop.folder / "again.3mf")
    assert all(any(same_shape(model, again) for again in listed) for model in models)
    assert settings_in(saved)["printer_settings_id"] == MK3.printer


def test_a_beginner_gets_a_whole_cube_from_the_gallery_and_can_make_it_again(beginner_on_2_9, mazesmith):
    desktop = beginner_on_2_9
    desktop.run(PATH, "plugin", "install", "prusa")
    keep_in_gallery(desktop, "box", "cash-box", "child", "cube")
    desktop.launch()
    window = Window(desktop)
    window.insert_fourth_maze_from_gallery()
    used = desktop.data / "mazesmith/used.txt"
    wait_for("the insert to be noted", used.exists)
    saved = window.save_project()

    assert "mazesmith/used.txt" in mazesmith.error(1, "remake", saved)
    report = mazesmith.report(used.read_text().removeprefix("mazesmith "), "-o", "again.stl")
    inserted, = models_in(saved)
    again = Model({}, read_stl(desktop.folder / "again.stl").reshape(-1, 3), None)
    assert report["recipe"]["shape"] == "cube" and len(report["parts"]) > 1 and same_shape(inserted, again)
    assert "layer_height" not in inserted.settings
    note, = (desktop.data / "mazesmith/inserted").glob("*.txt")
    assert "Settings  your own" in note.read_text()


def test_mazes_opened_in_turn_share_one_window_lie_apart_after_a_and_are_remade(beginner_on_2_9, mazesmith):
    desktop = beginner_on_2_9
    desktop.run(PATH, "plugin", "install", "prusa")
    desktop.run(PATH, *"hex --seed 7 --diameter 40 --open prusa -o".split(), "Zoë's maze & more.3mf")
    window = Window(desktop)
    with window.list_changing():
        window.accept("Detected advanced data")
    with window.list_changing():
        desktop.launch("insert")
    with window.list_changing():
        desktop.run(PATH, *"rect --size 30x20 --seed 8 --lid snap --part all --open prusa".split())
    assert (desktop.folder / "programs.log").read_text().count("press A to arrange them") == 3
    window.arrange()
    saved = window.save_project()

    models = models_in(saved)
    assert len(models) == 4 and all(map(carries_our_settings, models))
    outlines = [MultiPoint(model.vertices[:, :2] + model.at).convex_hull for model in models]
    assert all(box(0, 0, 250, 210).contains(outline) for outline in outlines)
    assert not any(a.intersects(b) for a, b in itertools.combinations(outlines, 2))
    remade = mazesmith.report("remake --maze maze-rect-8 -o again.3mf", saved)
    assert (remade["recipe"]["size"], len(remade["parts"])) == ("30x20", 2)
    inserted, = (desktop.data / "mazesmith").glob("*.3mf")
    assert [model.settings["name"] for model in models[:2]] == ["maze-hex-7", inserted.stem]
    assert len(desktop.slicers()) == 1
    settings = settings_in(saved)
    assert (presets_of(settings), settings["layer_height"]) == (MK4S, "0.2")

    mazesmith("round -o next.3mf --project", saved)
    changed = {key for key, _ in settings_in(desktop.folder / "next.3mf").items() - settings.items()}
    assert changed == {"layer_height", "fill_density", "fill_pattern", "skirts"}


def test_a_colour_change_that_is_handed_over_arrives_and_leaves_the_presets_alone(beginner_on_2_9, mazesmith):
    desktop = beginner_on_2_9
    desktop.run(PATH, *"round --seed 7 --diameter 30 --base 3 --colour-change --open prusa".split())
    window = Window(desktop)
    window.accept("Load project file")
    window.accept("Detected advanced data")
    window.find("maze-round-7")
    saved = window.save_project()
    sliced = window.export_gcode("sliced.bgcode")

    assert presets_of(sliced.settings) == MK4S
    assert (sliced.settings["layer_height"], sliced.settings["fill_density"]) == ("0.2", "15%")
    assert sliced.text.count("\nM600") == 1
    floor = desktop.folder / "floor.gcode"
    floor.write_text(sliced.text.partition("\nM600")[0])
    assert max(move.z for move in read_moves(floor)) == pytest.approx(3, abs=0.15 / 2)
    assert mazesmith.report("remake -o again.3mf", saved)["recipe"]["colour_change"]


def test_a_project_opens_on_its_own_printer_ready_to_slice(desktop):
    config = PrusaSlicer(desktop.folder).config(MMU)
    desktop.run(PATH, "cube", "--cells", "2", "--style", "tunnel", "--seed", "7", "--project", config,
                "--open", "prusa")
    window = Window(desktop)
    window.confirm_project("maze-cube-7")
    sliced = window.export_gcode()

    assert sliced.settings["printer_settings_id"].startswith(MMU.printer)
    assert (sliced.settings["skirts"], sliced.settings["fill_density"]) == ("2", "100%")
    assert set(layer_heights(sliced.moves)) == {0.15}
    assert {(move.tool, "support" in move.kind) for move in sliced.moves} == {(0, False), (1, True)}
    assert any(move.kind == "skirt/brim" for move in sliced.all_moves)


def test_profiles_import_as_print_presets_and_leave_the_printer_alone(desktop):
    desktop.run(PATH, "fit-test", "--open", "prusa")
    window = Window(desktop)
    window.find("maze-fit-test")
    profiles = sorted((ROOT / "profiles/prusaslicer").glob("*.ini"))
    for profile in profiles:
        window.import_config_bundle(profile)
        imported = parse_settings((desktop.data / f"print/Mazesmith {profile.stem}.ini").read_text())
        assert parse_settings(profile.read_text()).items() <= imported.items()
    assert len(profiles) == 3
    assert settings_in(window.save_project())["printer_settings_id"] == MK3.printer
