"""What the option table and the engine tell a form, and the help that follows them."""
import json
import re

import pytest

TOYS = ["round", "rect", "hex", "faces", "cube", "box"]


def form(mazesmith, words):
    return mazesmith.report(f"options {words}")


def flags(values):
    return [f"--{name}={value}" for name, value in values.items()]


def rows_of(table, shape):
    return [row for row in table["options"] if shape in row["shapes"] and row["role"] != "run"]


@pytest.mark.parametrize("shape, size", zip(TOYS, "diameter size diameter cells cells inside".split()))
def test_the_table_and_the_help_start_with_ball_size_difficulty_lid_and_name(mazesmith, shape, size):
    ranked = [row for row in rows_of(mazesmith.report("options"), shape) if "rank" in row]
    lid = {"faces": [], "box": [], "cube": ["style"]}.get(shape, ["lid"])
    wanted = ["ball"] * (shape != "box") + [size, "difficulty", *lid, "label"]
    assert [row["name"] for row in sorted(ranked, key=lambda row: row["rank"])] == wanted
    first_group = mazesmith(f"{shape} --help").split("Start with:\n")[1].split("\n\n")[0]
    assert re.findall(r"^  --(\S+)", first_group, re.M) == wanted


def test_every_field_has_a_label_of_its_own_and_conditions_name_real_choices(mazesmith):
    table = mazesmith.report("options")
    for shape in table["shapes"]:
        rows = {row["name"]: row for row in rows_of(table, shape)}
        assert table["shape_titles"][shape] and len({row["label"] for row in rows.values()}) == len(rows)
        for when in (row["when"] for row in rows.values() if "values" in row.get("when", {})):
            other = rows.get(when["option"])
            assert not other or set(when["values"].split("|")) <= set(other.get("choices", ["true", "false"]))


def test_a_form_starts_a_cube_at_medium_and_the_bare_command_does_not(mazesmith):
    row, = [row for row in rows_of(mazesmith.report("options"), "cube") if row["name"] == "difficulty"]
    assert row["start"] == "medium"
    assert mazesmith.report("cube --cells 2")["recipe"]["difficulty"] == "any"


@pytest.mark.parametrize("name, diameter", [("bb", 4.5), ("BB", 4.5), ("airsoft", 6), ("marble", 16)])
def test_a_common_ball_can_be_named(mazesmith, name, diameter):
    assert mazesmith.report(f"rect --cells 4 --ball {name}")["recipe"]["ball"] == diameter


@pytest.mark.parametrize("words, hidden", [
    ("round --lid snap --screws 6 --screw M3 --bore 2", {"screws", "screw", "bore"}),
    ("hex --diameter 40 --snap-gap 0.3", {"snap-gap"}),
    ("rect --cells 4 --size 50x50", {"size"}),
    ("cube --cells 2 --labyrinth --difficulty hard --loops 5 --algorithm prim",
     {"difficulty", "loops", "algorithm"}),
    ("cube --cells 2 --drain 1 --supports pva --pva-extruder 3", {"drain", "supports", "pva-extruder"})])
def test_what_does_not_apply_is_hidden_and_left_out(mazesmith, words, hidden):
    state = form(mazesmith, words)
    assert hidden <= set(state["hidden"]) and not hidden & set(state["values"]) and not state["refusal"]
    mazesmith(words.split()[0], *flags(state["values"]))


@pytest.mark.parametrize("words, offered, idle", [
    ("round", {"part", "count"}, {"slicer", "skip", "every-seed"}), ("round --count 2", {"skip"}, set()),
    ("round --lid lips", set(), {"part"}), ("faces", set(), {"part", "slicer"}),
    ("cube --cells 2 --style tunnel", {"slicer"}, set())])
def test_a_field_is_offered_only_where_it_does_something(mazesmith, words, offered, idle):
    hidden = set(form(mazesmith, words)["hidden"])
    assert idle <= hidden and not offered & hidden


@pytest.mark.parametrize("words, lost", [("round --lid lips --part lid", ["lid", "solution"]),
                                         ("cube --cells 2 --style skeleton --part cap", ["cap"])])
def test_a_part_that_the_toy_lacks_is_not_offered_and_not_kept(mazesmith, words, lost):
    state = form(mazesmith, words)
    assert state["hidden_choices"] == {"part": lost}
    assert "part" not in state["values"] and not state["refusal"]


@pytest.mark.parametrize("words, cause, label", [("round --tab --lid snap", "lid", "Key ring tab"),
                                                 ("rect --cells 4", "cells", "Size")])
def test_a_value_that_no_longer_counts_is_told_by_the_field_that_caused_it(mazesmith, words, cause, label):
    told, = form(mazesmith, words)["set_aside"]
    assert told["field"] == cause and label in told["message"]


def test_a_number_is_given_back_as_it_was_understood(mazesmith):
    read = mazesmith.report("options", "rect", "--size=4x3in", "--ball=1/4”", "--bed=220x220x250")["read"]
    assert read == {"size": "101.6x76.2", "ball": "6.35", "bed": "220x220x250"}


@pytest.mark.parametrize("toy, name, step", [("round --ball 8", "diameter", 1), ("cube", "cells", 1),
                                             ("round --diameter 40", "ball", 0.5), ("hex", "wall", 0.1)])
def test_the_range_that_is_told_is_the_one_that_works_for_this_toy(mazesmith, toy, name, step):
    told = form(mazesmith, f"{toy} --{name} 0")["refusal"]["reason"]
    least, most = map(float, re.search(r"takes ([\d.]+) to ([\d.]+)", told).groups())
    values = (least - step, least, most, most + step)
    works = [not form(mazesmith, f"{toy} --{name} {value:g}")["refusal"] for value in values]
    assert works == [False, True, True, False]


def test_the_least_size_follows_the_ball(mazesmith):
    for ball in (3, 16):
        least = form(mazesmith, f"round --ball {ball}")["ranges"]["diameter"]["min"]
        mazesmith(f"round --ball {ball} --diameter {least} -o m.stl")
        assert mazesmith.run(f"round --ball {ball} --diameter {least - 1} -o m.stl").returncode == 2


def test_each_starting_point_gives_the_toy_of_its_profile(mazesmith):
    points = mazesmith.report("options")["starting_points"]
    assert [point["name"] for point in points] == ["child", "key-ring", "cash-box", "collector"]
    for point in points:
        words = point["shape"], "--seed=7", "-o", "m.svg"
        assert (mazesmith.report(*words, *flags(point["values"]))["recipe"] ==
                mazesmith.report(*words, "--profile", point["name"])["recipe"])


@pytest.mark.parametrize("words", ["round --ball 16 --diameter 150 --screw M3 --difficulty easy",
                                   "cube --cells 2 --ball 2.5 --style tunnel --slicer cura"])
def test_automatic_values_are_those_of_the_maze_that_is_made(mazesmith, words):
    automatic, recipe = form(mazesmith, words)["automatic"], mazesmith.report(words)["recipe"]
    assert len(automatic) >= 3
    assert automatic == {name: str(recipe[name.replace("-", "_")]) for name in automatic}


@pytest.mark.parametrize("words, field, label", [
    ("round --diameter 20 --ball bb", "diameter", "Diameter"), ("rect --size 8x8 --screws 0", "size", "Size"),
    ("rect --lid snap --base 0.6", "base", "Floor"), ("cube --cells 2 --pitch 3", "pitch", "Cell spacing"),
    ("cube --cells 2 --style tunnel --slicer cura --drain 9", "drain", "Drain holes"),
    ("hex --wall 0.1 --diameter 40", "wall", "Walls")])
def test_a_refusal_names_its_field_and_a_value_that_works(mazesmith, words, field, label):
    refusal = form(mazesmith, words)["refusal"]
    assert refusal["field"] == field and refusal["message"].startswith(label)
    assert "--" not in refusal["message"]
    mazesmith(re.sub(rf"--{field} \S+", f"--{field} {refusal['value']}", words))


def test_no_value_is_offered_for_text_that_is_no_number(mazesmith):
    refusal = form(mazesmith, "round --ball big")["refusal"]
    assert (refusal["field"], refusal["value"]) == ("ball", None)


def test_a_run_gives_its_warnings_and_its_refusal_as_data_with_no_flag(mazesmith):
    warning, = mazesmith.report("round --wall 0.5 -o m.stl")["warnings_for_forms"]
    assert (warning["field"], warning["value"]) == ("wall", "0.8")
    assert warning["message"].startswith("Walls 0.5: ")
    refusal = json.loads(mazesmith.run("cube --style tunnel --json").stdout)["refusal"]
    assert refusal["field"] == "slicer" and "--" not in refusal["message"] + warning["message"]
    assert {"field": "slicer", "value": "prusa", "title": "PrusaSlicer"} in refusal["remedies"]


def test_json_is_asked_for_and_declined_like_any_flag(mazesmith):
    assert "refusal" in json.loads(mazesmith.run("cube --style tunnel --json=yes").stdout)
    assert mazesmith("options --json=false") == mazesmith("options")


@pytest.mark.parametrize("shape, name, typed, near", [
    ("round", "diameter", "0", lambda value: 20 < float(value) < 40),
    ("rect", "size", "9999", lambda value: all(2400 < float(side) < 2600 for side in value.split("x"))),
    ("round", "bed", "large", None), ("round", "ball", "--wall", None), ("cube", "cells", "50mm", None)])
def test_a_remedy_is_near_what_was_asked_and_never_the_example_of_a_message(mazesmith, shape, name, typed,
                                                                            near):
    refusal = mazesmith.report("options", shape, f"--{name}={typed}")["refusal"]
    assert refusal["field"] == name
    assert near(refusal["value"]) if near else refusal["remedies"] == []
    for remedy in refusal["remedies"]:
        assert not mazesmith.report("options", shape, f"--{remedy['field']}={remedy['value']}")["refusal"]


def test_the_help_says_when_an_option_applies_and_what_its_choices_mean(mazesmith):
    text = " ".join(mazesmith("round --help").split())
    assert "bb = 4.5 mm BB" in text and "snap = Clear sheet with a snap-on ring" in text
    assert re.search(r"--screws N [^-]*Only with --lid screw", text)


def test_the_help_explains_only_the_choices_that_a_shape_has(mazesmith):
    assert "cap =" in " ".join(mazesmith("cube --help").split())
    assert "cap =" not in " ".join(mazesmith("box --help").split())
