"""What the user asked for arrives, or a warning names it: every option that shapes the print, on every
way through the product. The options come from the program's table, so a new one is tried too."""
import functools
import json
import re
import zipfile

import pytest

from hosts.prusa import V2_9, PrusaSlicer
from pinned.inputs import TWO_NOZZLES
from support import mesh, projects
from support.program import Program
from support.recipes import OF_A_SET

SMALL = {"round": {"diameter": "60"}, "rect": {"size": "50x40"}, "hex": {"diameter": "70"},
         "faces": {"cells": "3"}, "cube": {"cells": "3"}, "box": {"inside": "25x30"}}
# For the numbers that a third more than usual does not suit.
UNUSUAL = {"seed": "8", "loops": "30", "infill": "40", "skirt": "5", "screws": "3", "bore": "1.7",
           "entry": "2.7", "drain": "1.5", "pva-extruder": "3", "label": "Jo", "bed": "240x220",
           "size": "55x45", "inside": "28x33", "slicer": "prusa", "clearance": "0.5", "ball": "3.5",
           "diameter": "75"}
UNUSUAL_FACES = {"ball": "5", "clearance": "0.8", "entry": "5.6", "cells": "3"}
NEEDS_TUNNEL = {"style": "tunnel", "slicer": "prusa"}


def unusual_value(mazesmith, shape, option, recipe):
    if option["type"] == "flag":
        return "true"
    if shape == "faces" and option["name"] in UNUSUAL_FACES:
        return UNUSUAL_FACES[option["name"]]
    if option["name"] == "cells":
        return "4x3x2" if option["dimensions"] == 3 else "8x7"
    if option["name"] in UNUSUAL:
        return UNUSUAL[option["name"]]
    usual = mazesmith.report(shape, *flags(recipe), "-o", "try.svg")["recipe"][option["key"]]
    if "choices" in option:
        return next(choice for choice in option["choices"] if choice != usual)
    return f"{usual * 4 / 3:.2f}"


def flags(recipe):
    return [f"--{name}={value}" for name, value in recipe.items()]


@functools.cache
def cases(shape, folder):
    """(option, a recipe in which it has an unusual value), for each option that files hold."""
    mazesmith = Program(folder)
    found = []
    for option in mazesmith.report("options")["options"]:
        if shape not in option["shapes"] or option["role"] == "run" or option["name"] in OF_A_SET:
            continue
        recipe = {"seed": "7", **({} if option["name"] == "cells" else SMALL[shape])}
        if shape == "faces" and option["name"] == "labyrinth":
            recipe["cells"] = "4"  # the smallest has no single path
        when = option.get("when", {})
        if when.get("option") in ("style", "supports") and shape == "cube":
            recipe |= NEEDS_TUNNEL
        elif when.get("option") == "lid":
            recipe["lid"] = when["values"].split("|")[0]
        found.append((option, {**recipe, option["name"]: unusual_value(mazesmith, shape, option, recipe)}))
    assert len(found) >= 15
    return found


@pytest.fixture(params=SMALL)
def toys(request, tmp_path_factory):
    shape = request.param
    folder = tmp_path_factory.getbasetemp()
    return [(option, [shape, *flags(recipe)]) for option, recipe in cases(shape, folder)]


def printing(path):
    """What a 3MF tells PrusaSlicer about its first object, and where the colour changes."""
    with zipfile.ZipFile(path) as archive:
        config = archive.read("Metadata/Slic3r_PE_model.config").decode().split("</object>")[0]
        changes = [re.findall(r'print_z="(.*?)"', archive.read(name).decode())
                   for name in archive.namelist() if "custom_gcode" in name]
    settings = dict(re.findall(r'type="object" key="(\w+)" value="(.*?)"', config))
    wanted = ("layer_height", "fill_density", "support_material", "support_material_extruder")
    return {key: settings.get(key) for key in wanted}, changes


def meshes(path):
    """The start tag of each object, and the text of its mesh."""
    text = zipfile.ZipFile(path).read("3D/3dmodel.model").decode()
    rows = [part.partition("</mesh>")[0] for part in text.split("<mesh>")[1:]]
    assert rows
    return re.findall("<object [^>]*>", text), rows


def same_meshes(path, other):
    return meshes(path) == meshes(other)


def named(report):
    return {warning["field"] for warning in report["warnings_for_forms"]}


def test_every_option_survives_a_3mf_and_a_scad_file(mazesmith, tmp_path, toys):
    for _, command in toys:
        made = mazesmith.report(*command, "-o", "old.3mf", "-o", "old.scad")
        for stored in ("old.3mf", "old.scad"):
            again = mazesmith.report("remake", stored, "-o", "new.3mf")
            assert again["recipe"] == made["recipe"], (command, stored)
            assert same_meshes(tmp_path / "old.3mf", tmp_path / "new.3mf"), (command, stored)
            assert printing(tmp_path / "new.3mf") == printing(tmp_path / "old.3mf"), (command, stored)


def test_every_option_survives_a_preset_beside_its_scad_file(mazesmith, tmp_path, toys):
    """The Customizer saves each variable of the file, as text."""
    for option, command in toys:
        made = mazesmith.report(*command, "-o", "mine.scad")
        variables = re.findall(r'(?m)^(\w+) = "?(.*?)"?;',
                               (tmp_path / "mine.scad").read_text().split("\nmodule")[0])
        (tmp_path / "mine.json").write_text(json.dumps({"parameterSets": {"saved": dict(variables)}}))
        if option["role"] == "geometry":
            mazesmith(command[0], *(word for word in command if "slicer" in word), "--seed=1", "-o",
                      "mine.scad")
        again = mazesmith.report("remake mine.json -o new.stl")
        assert again["recipe"][option["key"]] == made["recipe"][option["key"]], command
        assert again["links"] == made["links"], command


def test_every_print_option_survives_being_packed_twice(mazesmith, tmp_path, toys):
    for option, command in toys:
        if option["role"] == "printing":
            made = mazesmith.report(*command, "-o", "old.3mf")
            mazesmith("pack old.3mf -o once.3mf")
            packed = mazesmith.report("pack once.3mf -o twice.3mf")
            assert packed["recipe"][option["key"]] == made["recipe"][option["key"]], command
            assert printing(tmp_path / "twice.3mf") == printing(tmp_path / "old.3mf"), command


@pytest.mark.host
def test_the_print_options_survive_packing_a_scad_file(mazesmith, tmp_path):
    for toy in ("rect --cells 3x3 --screws 0 --colour-change --base 1.4",
                "cube --cells 2 --style tunnel --slicer prusa --pva-extruder 3"):
        mazesmith(f"{toy} --seed 1 --layer-height 0.2 --infill 40 -o old.scad -o old.3mf")
        mazesmith("pack old.scad -o packed.3mf")
        assert printing(tmp_path / "packed.3mf") == printing(tmp_path / "old.3mf")


@pytest.mark.host
@pytest.mark.parametrize("toys", ["rect", "cube"], indirect=True)
def test_every_option_survives_a_slicers_save(mazesmith, tmp_path, toys):
    slicer = PrusaSlicer(tmp_path, V2_9)
    for option, command in toys:
        # PrusaSlicer's command line crashes as it saves any change of filament. The window's tests save one.
        if option["name"] == "colour-change":
            continue
        made = mazesmith.report(*command, "-o", "old.3mf")
        slicer.save_again("old.3mf", "saved.3mf")
        assert mazesmith.report("remake saved.3mf -o new.3mf")["recipe"] == made["recipe"], command
        assert same_meshes(tmp_path / "old.3mf", tmp_path / "new.3mf"), command
        if option["role"] == "printing":
            mazesmith("pack saved.3mf -o packed.3mf")
            assert printing(tmp_path / "packed.3mf") == printing(tmp_path / "old.3mf"), command


def test_a_change_of_colour_is_named_if_a_packed_tray_has_lost_its_floor(mazesmith, tmp_path):
    mazesmith("rect --cells 3x3 --screws 0 --seed 1 --colour-change -o old.3mf -o old.stl")
    mesh.rewrite_3mf(tmp_path / "old.3mf", tmp_path / "tall.3mf",
                     lambda text: text.replace('transform="1 0 0 0 1 0 0 0 1 ',
                                               'transform="1 0 0 0 1 0 0 0 2 '))
    assert "colour-change" in named(mazesmith.report("pack tall.3mf -o new.3mf"))
    assert printing(tmp_path / "new.3mf")[1] == []
    assert "--walls-begin" in mazesmith.error(2, "pack old.stl --colour-change -o new.3mf")
    assert "never change" in mazesmith.error(2, "pack old.stl --walls-begin 50 -o new.3mf")
    mazesmith("pack old.stl --walls-begin 2 -o new.3mf")
    assert printing(tmp_path / "new.3mf") == printing(tmp_path / "old.3mf")


@pytest.mark.host
def test_a_plinth_as_high_as_the_floor_is_not_taken_for_it(mazesmith, tmp_path):
    mazesmith("rect --cells 3x3 --screws 0 --seed 1 --colour-change -o old.scad")
    text = (tmp_path / "old.scad").read_text()
    raised, count = re.subn(r"(?m)^maze_show\(.*", r"cylinder(r = 40, h = 2); translate([0, 0, 2]) \g<0>",
                            text)
    assert count == 1
    (tmp_path / "raised.scad").write_text(raised)
    assert "colour-change" in named(mazesmith.report("pack raised.scad"))
    assert printing(tmp_path / "raised.3mf")[1] == []


@pytest.mark.parametrize("command", ["remake", "pack"])
def test_the_project_of_a_file_is_named_where_it_is_left_out(mazesmith, tmp_path, command):
    projects.write_prusa(tmp_path / "p.ini")
    mazesmith("rect --seed 1 --difficulty easy --project p.ini -o old.3mf")
    warning, = mazesmith.report(f"{command} old.3mf -o new.3mf")["warnings"]
    assert warning.endswith("add --project old.3mf")
    assert mazesmith.report(f"{command} old.3mf -o new.3mf --project old.3mf")["warnings"] == []
    assert projects.settings_of(tmp_path / "new.3mf") == projects.settings_of(tmp_path / "old.3mf")


@pytest.mark.parametrize("command, lost", [
    ("round --layer-height 0.2 --infill 40 --skirt 5 --colour-change -o m.stl",
     {"layer-height", "infill", "skirt", "colour-change"}),
    ("cube --cells 2 --supports pva -o m.stl", {"supports"}),
    ("round --layer-height 0.2 --infill 40 --skirt 5 --colour-change --slicer prusa", {"skirt"}),
    ("round --layer-height 0.2 --infill 40 --colour-change --slicer cura", {"layer-height", "colour-change"}),
    ("round --layer-height 0.2 --colour-change --slicer orca", {"colour-change"}),
    ("round --layer-height 0.2 --skirt 5 --project bambu.3mf", {"skirt"}),
    ("round --layer-height 0.2 --skirt 5 --project brim.3mf", {"skirt"}),
    ("round -o m.stl", set()), ("round --infill 40 -o m.stl -o m.3mf", set())])
def test_a_warning_names_what_a_file_cannot_carry(mazesmith, tmp_path, command, lost):
    projects.write_orca(tmp_path / "bambu.3mf", is_bambu=True)
    projects.write_cura(tmp_path / "brim.3mf", adhesion_type="brim")
    report = mazesmith.report(command, "--seed", 1)
    assert named(report) - {None} == lost
    assert all(any(warning.startswith(f"--{name}") for warning in report["warnings"]) for name in lost)


PROJECTS = {
    "prusa": (lambda path: projects.write_prusa(path, **TWO_NOZZLES, brim_width="3", spiral_vase="1",
                                                raft_layers="1"),
              {"layer_height": "0.2", "fill_density": "40%", "skirts": "5"}),
    "cura": (lambda path: projects.write_cura(path, ["pla", "pva"], magic_spiralize="True",
                                              adhesion_type="none"),
             {"layer_height": "0.2", "infill_sparse_density": "40", "skirt_line_count": "5"}),
    "orca": (lambda path: projects.write_orca(path, ["PLA", "PVA"], spiral_mode="1", enable_prime_tower="1",
                                              brim_type="outer_only", brim_width="5"),
             {"layer_height": "0.2", "sparse_infill_density": "40%", "skirt_loops": "5"})}


@pytest.mark.parametrize("slicer", PROJECTS)
@pytest.mark.parametrize("toy", ["round --colour-change", "cube --cells 3 --style tunnel", "box --count 3",
                                 "rect --size 225x175 --ball 12", "cube --cells 2 --style skeleton"])
def test_a_project_takes_the_print_options_and_changes_only_what_it_names(mazesmith, tmp_path, slicer, toy):
    write, wanted = PROJECTS[slicer]
    write(tmp_path / "theirs")
    command = f"{toy} --seed 1 --layer-height 0.2 --infill 40 --skirt 5 --project theirs -o m.3mf"
    report = mazesmith.report(command)
    before, after = projects.settings_of(tmp_path / "theirs"), projects.settings_of(tmp_path / "m.3mf")
    for key, value in wanted.items():
        assert value in projects.values_of(tmp_path / "m.3mf", key) or key in str(report["warnings"])
    changed = {key for place, key in before.keys() | after.keys()
               if before.get((place, key)) != after.get((place, key))}
    told = set(re.findall(r"\w+", re.search(r"(?m)^Changed .*", mazesmith(command))[0]))
    assert len(changed) >= 3 and changed - {"different_settings_to_system", "print_host"} <= told
    assert set(report["project_sets"]) <= told
