"""Each maze keeps its own recipe when the real slicers save the plate."""
import json
import zipfile
from xml.etree import ElementTree

import pytest

from hosts.cura import ONE_EXTRUDER, Cura
from hosts.cura_plugin import insert, install
from hosts.prusa import PrusaSlicer
from support import mesh
from support.program import PATH

pytestmark = pytest.mark.host


def name_of(stored):
    return "maze-{shape}-{seed}".format(**json.loads(stored)["recipe"])


def assert_each_is_checked_and_remade(mazesmith, path, names):
    checked = mazesmith.report("check", path)["mazes"]
    assert sorted((f"maze-{maze['name']}", maze["gets_through"]) for maze in checked) == [
        (name, True) for name in names]
    for name in names:
        assert name_of(mazesmith("remake --json -o again.3mf --maze", name, path)) == name


def test_prusaslicer_saves_each_recipe_in_its_volumes_name(mazesmith, tmp_path):
    mazesmith("round --diameter 40 --seed 7 -o a.3mf")
    mazesmith("cube --cells 2 --seed 8 -o b.3mf")
    slicer = PrusaSlicer(tmp_path)
    for name, maze in (("a.3mf", "maze-round-7"), ("b.3mf", "maze-cube-8")):
        twice = slicer.save_again(slicer.save_again(name, "once.3mf"), "twice.3mf")
        config = ElementTree.fromstring(zipfile.ZipFile(twice).read("Metadata/Slic3r_PE_model.config"))
        assert config.find("object/metadata[@key='name']").get("value") == maze
        shown, stored = config.find("object/volume/metadata[@key='name']").get("value").split(" ", 1)
        assert shown == name_of(stored) == maze
        assert mazesmith.report("check", twice)["gets_through"]
        mazesmith("remake -o again.3mf", twice)
        assert (tmp_path / "again.3mf").read_bytes() == (tmp_path / name).read_bytes()


def test_prusaslicer_saves_each_maze_of_a_plate(mazesmith, tmp_path):
    mazesmith("round --diameter 40 --seed 7 --count 2 --every-seed -o plate.3mf")
    PrusaSlicer(tmp_path).save_again("plate.3mf", "saved.3mf")
    assert_each_is_checked_and_remade(mazesmith, "saved.3mf", ["maze-round-7", "maze-round-8"])


def test_cura_saves_the_recipes_of_opened_and_inserted_mazes_and_none_of_an_undone_one(mazesmith, tmp_path):
    mazesmith("hex --diameter 40 --seed 7 -o opened.3mf")
    with install(Cura(tmp_path / "home", ONE_EXTRUDER), PATH) as cura:
        cura.open(tmp_path / "opened.3mf")
        kept, undone = insert(cura)["name"], insert(cura)["name"]
        cura.undo()
        assert cura.save_project(tmp_path / "once.3mf")
        cura.clear()
        cura.open(tmp_path / "once.3mf")
        assert cura.save_project(tmp_path / "twice.3mf")
    for name in ("once.3mf", "twice.3mf"):
        model = mesh.read_model(tmp_path / name)
        recipes = f".//{mesh.CORE}metadata[@name='mazesmith:recipe']"
        saved = [name_of(each.find(recipes).text) for each in model.iter(mesh.CORE + "object")]
        assert sorted(saved) == ["maze-hex-7", kept]
        assert undone not in [name_of(entry.text) for entry in model.findall(recipes)]
        assert_each_is_checked_and_remade(mazesmith, name, ["maze-hex-7", kept])
