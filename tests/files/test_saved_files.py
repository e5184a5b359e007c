"""`check`, `pack` and `remake` see a saved 3MF as the slicer that saved it does."""
import json
import re
import zipfile
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pytest

from support import mesh, samples

BLOCK = mesh.box((0, 0, 0), (20, 10, 5))
POST = mesh.box((8, 3, -5), (12, 7, 30))
IDENTITY = "1 0 0 0 1 0 0 0 1 0 0 0"
PRODUCTION = 'xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06"'


def with_metadata(text, values):
    group = "".join(f'<metadata name="{name}">{escape(value)}</metadata>' for name, value in values.items())
    return text.replace("<mesh>", f"<metadatagroup>{group}</metadatagroup><mesh>")


def as_prusa(path, bodies):
    """Each body is its triangles, its volume type and its name. They are volumes of one object."""
    volumes, first = "", 0
    for triangles, kind, name in bodies:
        volumes += (
            f'<volume firstid="{first}" lastid="{first + len(triangles) - 1}">'
            f'<metadata type="volume" key="name" value={quoteattr(name)}/>'
            f'<metadata type="volume" key="volume_type" value="{kind}"/></volume>'
        )
        first += len(triangles)
    model = samples.model_text(samples.mesh_object(1, np.concatenate([body[0] for body in bodies])))
    config = f'<config><object id="1" instances_count="1">{volumes}</object></config>'
    samples.write_3mf(path, model, parts={"Metadata/Slic3r_PE_model.config": config})


def as_cura(path, bodies, after=""):
    """Each body is its triangles and its metadata. They are items of their own."""
    objects = "".join(
        with_metadata(samples.mesh_object(i + 1, triangles), values)
        for i, (triangles, values) in enumerate(bodies)
    )
    items = "".join(f'<item objectid="{i + 1}"/>' for i in range(len(bodies)))
    samples.write_3mf(path, samples.model_text(objects, items).replace("</model>", after + "</model>"))


def as_orca(path, bodies):
    """Each body is its triangles, subtype and name. They are parts of one object, in a model part apart."""
    ids = range(1, len(bodies) + 1)
    meshes = "".join(samples.mesh_object(i, body[0]) for i, body in zip(ids, bodies))
    components = "".join(f'<component p:path="/3D/Objects/object_1.model" objectid="{i}"/>' for i in ids)
    model = samples.model_text(
        f'<object id="1" type="model" {PRODUCTION}><components>{components}</components></object>'
    )
    parts = "".join(
        f'<part id="{i}" subtype="{kind}"><metadata key="name" value={quoteattr(name)}/></part>'
        for i, (_, kind, name) in zip(ids, bodies)
    )
    samples.write_3mf(
        path,
        model,
        parts={
            "3D/Objects/object_1.model": samples.model_text(meshes, ""),
            "Metadata/model_settings.config": f'<config><object id="1">{parts}</object></config>',
        },
    )


def prusa_post(kind):
    return lambda path: as_prusa(path, [(POST, kind, "post"), (BLOCK, "ModelPart", "block")])


def orca_post(kind):
    return lambda path: as_orca(path, [(POST, kind, "post"), (BLOCK, "normal_part", "block")])


def cura_post(key):
    return lambda path: as_cura(path, [(POST, {f"cura:{key}": "True"}), (BLOCK, {f"cura:{key}": "False"})])


def plain(resources, build='<item objectid="1"/>'):
    return lambda path: samples.write_3mf(path, samples.model_text(resources, build))


BOTH = samples.mesh_object(1, BLOCK) + samples.mesh_object(2, POST)
LEFT_OUT = {
    "Prusa modifier": (prusa_post("ParameterModifier"), "1 modifier"),
    "Prusa blocker": (prusa_post("SupportBlocker"), "blocker"),
    "Prusa enforcer": (prusa_post("SupportEnforcer"), "enforcer"),
    "Orca modifier": (orca_post("modifier_part"), "1 modifier"),
    "Orca blocker": (orca_post("support_blocker"), "blocker"),
    "Orca enforcer": (orca_post("support_enforcer"), "enforcer"),
    "Cura blocker": (cura_post("anti_overhang_mesh"), "blocker"),
    "Cura support": (cura_post("support_mesh"), "support object"),
    "Cura infill mesh": (cura_post("infill_mesh"), "1 modifier"),
    "Cura cutting mesh": (cura_post("cutting_mesh"), "1 modifier"),
    "unprintable": (
        plain(BOTH, '<item objectid="2" printable="0"/><item objectid="1" printable="1"/>'),
        "unprintable",
    ),
    "repeated index": (
        plain(
            samples.mesh_object(1, BLOCK).replace(
                "<triangles>", '<triangles><triangle v1="0" v2="0" v3="1"/>'
            )
        ),
        "repeated vertex",
    ),
}


def assert_is_the_block(mazesmith, words):
    checked = mazesmith.report("check in.3mf")
    packed = mazesmith.report("pack in.3mf -o out.3mf")
    for report in (checked, packed):
        assert (report["size_mm"], report["triangles"]) == ([20, 10, 5], 12)
        assert len(report["warnings"]) == len(words)
        assert all(word in warning for word, warning in zip(words, report["warnings"]))
    assert np.allclose(
        mesh.bounds(mesh.read_3mf(mazesmith.folder / "out.3mf")["in"]), [(-10, -5, 0), (10, 5, 5)]
    )


@pytest.mark.parametrize("case", LEFT_OUT)
def test_what_a_slicer_does_not_print_is_left_out_with_a_word(mazesmith, case):
    write, word = LEFT_OUT[case]
    write(mazesmith.folder / "in.3mf")
    assert_is_the_block(mazesmith, [word])


HARMLESS = {
    "unused vertex": plain(
        samples.mesh_object(1, BLOCK).replace("</vertices>", '<vertex x="300" y="300" z="-40"/></vertices>')
    ),
    "unused object": plain(BOTH),
    "empty object": plain(
        BOTH + '<object id="3"><mesh/></object>', '<item objectid="3"/><item objectid="1"/>'
    ),
    "group before its object": plain(samples.group_object(7, (1, IDENTITY)) + BOTH, '<item objectid="7"/>'),
    "another namespace": plain(
        BOTH.replace("</vertices>", '<s:vertex xmlns:s="urn:slices" x="90" y="9"/></vertices>')
    ),
}


@pytest.mark.parametrize("case", HARMLESS)
def test_what_places_no_triangle_changes_nothing(mazesmith, case):
    HARMLESS[case](mazesmith.folder / "in.3mf")
    assert_is_the_block(mazesmith, [])


def test_a_repeated_index_does_not_shift_the_volumes_after_it(mazesmith):
    collapsed = BLOCK[:1, [0, 0, 1]]
    as_prusa(
        mazesmith.folder / "in.3mf",
        [(np.r_[collapsed, BLOCK], "ModelPart", ""), (POST, "ParameterModifier", "")],
    )
    assert_is_the_block(mazesmith, ["modifier", "repeated vertex"])


@pytest.mark.parametrize(
    "write", [prusa_post("NegativeVolume"), orca_post("negative_part")], ids=["Prusa", "Orca"]
)
def test_a_negative_volume_is_refused_by_name(mazesmith, write):
    write(mazesmith.folder / "in.3mf")
    for command in ("check in.3mf", "pack in.3mf -o out.3mf"):
        assert "negative volume ('post')" in mazesmith.error(1, command)
    assert not (mazesmith.folder / "out.3mf").exists()


@pytest.mark.parametrize(
    "old, new, defect",
    [
        ('v1="0"', 'v1="99"', "names vertex 99"),
        ('v1="0"', 'v1="-1"', "no whole number for v1"),
        ('x="20.0"', 'x="20,0"', 'x="20,0"'),
        (' z="5.0"', "", "has no z"),
        ("millimeter", "furlong", "furlong"),
        ('objectid="1"', 'objectid="4"', "places object 4"),
        ('objectid="1"', 'objectid="1" transform="1 0 0"', "12 numbers"),
        ('id="2"', 'id="1"', "two objects have the id 1"),
        ('<item objectid="1"/>', "", "places no object"),
        ('objectid="1"', f'objectid="1" {PRODUCTION} p:path="/3D/gone.model"', "gone.model is missing"),
        ('objectid="1"', 'objectid="1" printable="0"', "nothing that a slicer would print"),
    ],
)
def test_a_refusal_names_the_defect(mazesmith, old, new, defect):
    text = samples.model_text(BOTH)
    assert old in text
    samples.write_3mf(mazesmith.folder / "in.3mf", text.replace(old, new))
    assert defect in mazesmith.error(1, "check in.3mf")


def made_maze(mazesmith, command, x):
    """Its report, its triangles moved along x, and its recipe as the file holds it."""
    report = mazesmith.report(f"{command} -o m.3mf")
    model = zipfile.ZipFile(mazesmith.folder / "m.3mf").read("3D/3dmodel.model").decode()
    recipe = re.search('"mazesmith:recipe"[^>]*>([^<]*)', model)[1].replace("&quot;", '"')
    return report, next(iter(mesh.read_3mf(mazesmith.folder / "m.3mf").values())) + [x, 0, 0], recipe


DIALECTS = {
    "Prusa": lambda path, mazes: as_prusa(
        path, [(shape, "ModelPart", f"a {{b}} {text}") for shape, text in mazes]
    ),
    "Cura": lambda path, mazes: as_cura(path, [(shape, {"mazesmith:recipe": text}) for shape, text in mazes]),
    "Orca": lambda path, mazes: as_orca(
        path, [(shape, "normal_part", f"maze {text}") for shape, text in mazes]
    ),
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_each_maze_of_a_saved_plate_is_checked_and_can_be_remade(mazesmith, dialect):
    tray, tray_mesh, tray_recipe = made_maze(mazesmith, "round --diameter 50 --seed 7", 0)
    cube, cube_mesh, cube_recipe = made_maze(mazesmith, "cube --cells 2 --seed 9", 38)
    path = mazesmith.folder / "plate.3mf"
    DIALECTS[dialect](path, [(tray_mesh, tray_recipe), (cube_mesh, cube_recipe)])
    found = mazesmith.report("check plate.3mf")
    assert [(maze["name"], maze["gets_through"]) for maze in found["mazes"]] == [
        ("round-7", True),
        ("cube-9", True),
    ]
    assert found["warnings"] == []
    assert "--maze: round-7, cube-9" in mazesmith.error(2, "remake plate.3mf")
    assert "round-7, cube-9" in mazesmith.error(2, "remake plate.3mf --maze 8")
    for name, made in (("round-7", tray), ("maze-cube-9", cube), ("9", cube)):
        assert mazesmith.report(f"remake plate.3mf --maze {name} -o m.3mf") == made

    DIALECTS[dialect](path, [(tray_mesh, tray_recipe), (cube_mesh * 0.7 + [60, 0, 0], cube_recipe)])
    assert "cube-9: a 6 mm ball cannot get through" in mazesmith.run("check plate.3mf").stderr
    assert mazesmith.report("check plate.3mf --maze round-7")["gets_through"]

    DIALECTS[dialect](path, [(tray_mesh, tray_recipe), (tray_mesh + [60, 0, 0], tray_recipe)])
    assert mazesmith.report("remake plate.3mf -o m.3mf") == tray


def test_the_recipe_that_cura_keeps_of_an_undone_maze_is_not_taken_for_another_model(mazesmith):
    mazesmith("round --diameter 50 --seed 7 -o m.3mf")
    model = zipfile.ZipFile(mazesmith.folder / "m.3mf").read("3D/3dmodel.model").decode()
    kept = "".join(re.findall("<metadata .*?</metadata>", model.split("<resources")[0]))
    as_cura(mazesmith.folder / "saved.3mf", [(BLOCK, {})], after=kept)
    assert "no Mazesmith recipe" in mazesmith.report("check saved.3mf")["not_rolled"]
    assert "no Mazesmith recipe" in mazesmith.error(1, "remake saved.3mf")


def test_a_blocker_over_a_maze_does_not_stop_the_ball(mazesmith):
    _, shape, recipe = made_maze(mazesmith, "round --diameter 50 --seed 7", 0)
    cover = mesh.box(*mesh.bounds(shape))
    as_cura(
        mazesmith.folder / "saved.3mf",
        [(cover, {"cura:anti_overhang_mesh": "True"}), (shape, {"mazesmith:recipe": recipe})],
    )
    assert mazesmith.report("check saved.3mf")["gets_through"]


@pytest.mark.parametrize("style", ["lattice", "solid", "tunnel --supports none"])
@pytest.mark.parametrize("end, words", [(0, "cannot get in"), (-1, "cannot get out")])
@pytest.mark.parametrize("in_one_mesh", [False, True])
def test_a_covered_port_is_found(mazesmith, style, end, words, in_one_mesh):
    made, shape, recipe = made_maze(mazesmith, f"cube --cells 2 --seed 1 --style {style}", 0)
    low, high = mesh.bounds(shape)
    cell = np.array(made["cells"][made["solution"][end]]) + [*(low + high)[:2] / 2, 0]
    failures = []
    for axis in range(3):
        face = min(low, high, key=lambda side: abs(side - cell)[axis])
        middle, half = cell.copy(), np.full(3, 2.0)
        middle[axis], half[axis] = face[axis], 0.3
        cap = mesh.box(middle - half, middle + half)
        ours = {"mazesmith:recipe": recipe}
        as_cura(
            mazesmith.folder / "in.3mf",
            [(np.r_[shape, cap], ours)] if in_one_mesh else [(shape, ours), (cap, {})],
        )
        result = mazesmith.run("check in.3mf --json")
        if not json.loads(result.stdout)["gets_through"]:
            failures.append(result.stderr)
    assert len(failures) == 1 and words in failures[0]


def test_check_says_why_it_rolls_no_ball(mazesmith):
    mazesmith("round --diameter 50 --seed 7 -o m.stl")
    mazesmith("pack m.stl -o packed.3mf")
    mazesmith("round --diameter 50 --seed 7 --lid snap --part lid -o lid.3mf")
    for name, reason in (
        ("m.stl", "no Mazesmith recipe"),
        ("packed.3mf", "packed"),
        ("lid.3mf", "this part"),
    ):
        assert reason in mazesmith.report(f"check {name}")["not_rolled"]
        assert re.search(f"not rolled: .*{reason}", mazesmith.run(f"check {name}").stdout)


def test_only_a_pva_body_is_called_one(mazesmith):
    mazesmith("cube --cells 2 --seed 1 --style tunnel --slicer cura -o pva.3mf")
    assert "PVA body" in mazesmith.run("check pva.3mf").stdout
    mazesmith("round --diameter 50 --seed 7 --slicer cura -o m.3mf")
    mesh.rewrite_3mf(
        mazesmith.folder / "m.3mf",
        mazesmith.folder / "second.3mf",
        lambda text: text.replace(
            "</metadatagroup>", '<metadata name="cura:extruder_nr">1</metadata></metadatagroup>'
        ),
    )
    assert "PVA" not in mazesmith.run("check second.3mf").stdout
