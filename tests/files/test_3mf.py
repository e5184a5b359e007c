import io
import json
import os
import subprocess
import zipfile

import numpy as np
import pytest

from support import mesh
from support.program import ROOT

KINDS = [
    "round --seed 1",
    "hex --seed 2 --lid snap --part lid",
    "cube --seed 3 --cells 3 --part maze",
    "fit-test",
    "cube --seed 4 --style tunnel --slicer prusa --part maze",
    "cube --seed 5 --style tunnel --slicer cura --part maze",
]


@pytest.mark.parametrize("command", KINDS)
def test_lib3mf_2_4_reads_it_in_strict_mode(mazesmith, command):
    report = mazesmith.report(command + " -o m.3mf")
    mesh.rewrite_3mf(
        mazesmith.folder / "m.3mf",
        mazesmith.folder / "bad.3mf",
        lambda text: text.replace('type="model"', 'type="maze"'),
    )
    lines = subprocess.run(
        ["node", ROOT / "tests/node/strict_read.cjs", "m.3mf", "bad.3mf"],
        cwd=mazesmith.folder,
        text=True,
        check=True,
        stdout=subprocess.PIPE,
        env={**os.environ, "NODE_PATH": str(ROOT / "build-node/node_modules")},
    ).stdout
    ours, spoilt = map(json.loads, lines.splitlines())
    assert ours["warnings"] == 0 and ours["thumbnail"] and all(each["sound"] for each in ours["meshes"])
    assert ours["meshes"][0]["triangles"] == report["triangles"]
    assert ["PVA" in each["name"] for each in ours["meshes"]] == (
        [False, True] if "cura" in command else [False]
    )
    assert "rejected" in spoilt


@pytest.mark.parametrize("command", KINDS)
def test_the_bytes_depend_on_the_recipe_alone(mazesmith, command):
    mazesmith(command + " -o first.3mf", env={"TZ": "Pacific/Kiritimati"})
    mazesmith(
        command + " -o second.3mf",
        env={"TZ": "America/Adak"},
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    )
    data = (mazesmith.folder / "first.3mf").read_bytes()
    assert data == (mazesmith.folder / "second.3mf").read_bytes()
    archive = zipfile.ZipFile(io.BytesIO(data))
    assert archive.testzip() is None
    assert {(entry.date_time, entry.extra) for entry in archive.infolist()} == {((2020, 1, 1, 0, 0, 0), b"")}
    assert "Metadata/Slic3r_PE.config" not in archive.namelist()


def test_the_3mf_and_the_stl_hold_one_mesh_and_the_item_moves_it_to_the_middle_of_the_bed(mazesmith):
    mazesmith("round --seed 7 --bed 250x210 -o m.3MF -o m.Stl")
    triangles = mesh.read_3mf(mazesmith.folder / "m.3MF")["maze-round-7"]
    mesh.assert_sound(triangles)
    assert np.allclose(triangles, mesh.read_stl(mazesmith.folder / "m.Stl"), atol=1e-5)
    (item,) = mesh.read_model(mazesmith.folder / "m.3MF").iter(mesh.CORE + "item")
    assert item.get("transform") == "1 0 0 0 1 0 0 0 1 125 105 0"


@pytest.mark.parametrize("command", ["round", "cube --style solid --part maze",
                                     "cube --style tunnel --slicer prusa --part maze"])
def test_the_start_is_orange_and_the_goal_red(mazesmith, command):
    report = mazesmith.report(command + " --seed 6 -o m.3mf")
    model = mesh.read_model(mazesmith.folder / "m.3mf")
    colours = [base.get("displaycolor") for base in model.iter(mesh.CORE + "base")]
    painted = np.array([colours[int(face.get("p1", 0))] for face in model.iter(mesh.CORE + "triangle")])
    (triangles,) = mesh.read_3mf(mazesmith.folder / "m.3mf").values()
    for colour, end in (("#FF8C00", 0), ("#E11414", -1)):
        away = np.linalg.norm(triangles[painted == colour] - report["cells"][report["solution"][end]], axis=2)
        assert 0 < away.max() < 13


def test_the_summary_names_the_files_the_parts_what_a_3mf_cannot_set_and_the_command(mazesmith):
    summary = mazesmith("round --ball 3,175")
    (made,) = mazesmith.folder.iterdir()
    seed = made.stem.removeprefix("maze-round-")
    assert 1 <= int(seed) <= 999999
    for expected in (
        made.name,
        "90 x 90 x 6.18 mm",
        "3.175 mm ball",
        "in Cura, choose 0.15 mm layers",
        f"mazesmith round --seed {seed} --difficulty medium --ball 3.175\n",
    ):
        assert expected in summary


def test_the_profile_comes_after_the_defaults_and_before_the_flags(mazesmith):
    (mazesmith.folder / "mine.ini").write_text("layer_height = 0.3\nball = 4\nstyle = solid\n")
    recipe = mazesmith.report("round --ball 5 --profile mine.ini")["recipe"]
    assert (recipe["layer_height"], recipe["infill"], recipe["ball"]) == (0.3, 100, 5)
    assert mazesmith.report("round --profile DRAFT")["recipe"]["infill"] == 15
    assert mazesmith.report("cube --profile pva --slicer prusa")["recipe"]["style"] == "tunnel"
    assert mazesmith.report("cube --profile pva --style lattice")["recipe"]["supports"] == "none"
