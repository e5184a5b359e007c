"""Seeded recipes over the whole option table: each gives a sound, playable mesh or a clear refusal."""
import json
import math
import random
import re

import pytest

from support import ball, mesh

# Draws stay near a toy's size, so that hundreds fit in a test run.
LARGEST = {
    "diameter": 130,
    "size": 100,
    "cells": 4,
    "ball": 20,
    "clearance": 5,
    "wall": 6,
    "base": 8,
    "pitch": 30,
    "drain": 5,
}


def draw_number(draw, option):
    low, high = option["min"], min(option["max"], LARGEST.get(option["name"], math.inf))
    if option["type"] in ("integer", "counts"):
        return str(draw.choice([low, high] + [draw.randint(low, high)] * 6))
    value = math.exp(draw.uniform(math.log(low), math.log(high)))
    if option["name"] in ("diameter", "size"):
        value = draw.uniform(low, high)
    return f"{draw.choice([low, high] + [value] * 8):.3f}"


def draw_flag(draw, option):
    if option["type"] == "flag":
        return f"--{option['name']}"
    value = (
        draw.choice(option["choices"])
        if "choices" in option
        else "x".join(draw_number(draw, option) for _ in range(option.get("dimensions", 1)))
    )
    return f"--{option['name']} {value}"


def draw_command(table, shape, number):
    draw = random.Random(f"{shape} {number}")
    options = [option for option in table if shape in option["shapes"] and option["role"] != "run"]
    needed = ["seed", "cells"] if shape == "cube" else ["seed"]
    return " ".join(
        [shape]
        + [draw_flag(draw, option) for option in options if option["name"] in needed or draw.random() < 0.25]
    )


@pytest.mark.parametrize("shape", ["round", "rect", "hex", "cube"])
@pytest.mark.parametrize("batch", range(3))
def test_every_recipe_is_sound_and_playable_or_clearly_refused(mazesmith, shape, batch):
    table, accepted = mazesmith.report("options")["options"], 0
    for number in range(40 * batch, 40 * batch + 40):
        command = draw_command(table, shape, number)
        print(command)
        result = mazesmith.run(command + " -o m.stl --json")
        if result.returncode:
            assert result.returncode == 2 and not result.stdout
            assert re.match(
                r"mazesmith: --[a-z-]+ .*(use|leave one out|it is for|only|needs no)", result.stderr
            ), result.stderr
            continue
        accepted += 1
        report, triangles = json.loads(result.stdout), mesh.read_stl(mazesmith.folder / "m.stl")
        mesh.assert_sound(triangles)
        if report["recipe"]["part"] == "maze" and report["recipe"].get("style") != "skeleton":
            ball.assert_plays(triangles, report)
        again = mazesmith.report(report["command"].removeprefix("mazesmith ") + " -o m.stl")
        assert again == report
    assert accepted >= 10


@pytest.mark.parametrize(
    "command",
    [
        "round --ball 16",
        "round --diameter 20",
        "round --ball 2 --diameter 20 --screws 6 --screw M3",
        "hex --diameter 25",
        "round --ball 7.77 --wall 2.3 --diameter 33",
        "hex --ball 12",
        "hex --diameter 25 --screws 0",
        "cube --pitch 8",
        "round --ball 1 --base 0.6 --clearance 0.2",
        "cube --style tunnel --drain 5",
        "cube --style tunnel --pitch 9",
        "hex --lid snap --base 1",
    ],
)
def test_the_way_out_that_a_refusal_names_works(mazesmith, command):
    advice = re.search(r"use (--\S+ [\d.]+)", mazesmith.error(2, command + " -o m.stl"))
    mazesmith(f"{command} {advice[1]} -o m.stl")
