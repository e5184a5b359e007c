"""Random recipes over the whole option table, and following the advice of a refusal as a user would.

A recipe here is a dict of values by option name, in which a flag has the value None.
"""
import math
import random
import re

# The options that say which mazes a run makes, and that no single toy keeps.
OF_A_SET = ("count", "skip", "every-seed", "names")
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
    "count": 2,
    "skip": 0,
    "inside": 45,
}


def draw_number(draw, option):
    low, high = option["min"], min(option["max"], LARGEST.get(option["name"], math.inf))
    if option["type"] in ("integer", "counts"):
        return str(draw.choice([low, high] + [draw.randint(low, high)] * 6))
    value = math.exp(draw.uniform(math.log(low), math.log(high)))
    if option["name"] in ("diameter", "size", "inside"):
        value = draw.uniform(low, high)
    return f"{draw.choice([low, high] + [value] * 8):.3f}"


def draw_value(draw, option):
    if option["type"] == "flag":
        return None
    if option["name"] == "bed":  # a toy that does not fit a bed which is named is refused
        return f"{draw.uniform(400, 900):.3f}x{draw.uniform(400, 900):.3f}"
    if option["name"] in ("from", "letters"):
        return draw.choice(["heart", "star"] if option["name"] == "from" else ["7", "Jo", "é&"])
    if option["type"] == "text":
        return draw.choice(["Al", "--é", "a'b", '"#;', "<&\\", " $x "])
    if "choices" in option:
        return draw.choice(option["choices"])
    return "x".join(draw_number(draw, option) for _ in range(option.get("dimensions", 1)))


def draw_recipe(table, shape, number):
    draw = random.Random(f"{shape} {number}")
    options = [option for option in table if shape in option["shapes"] and option["role"] != "run"
               and option["name"] != "traced"]
    needed = ["seed", "cells"] if shape == "cube" else ["seed"]
    return {option["name"]: draw_value(draw, option)
            for option in options if option["name"] in needed or draw.random() < 0.2}


def as_flags(recipe):
    return [f"--{name}" if value is None else f"--{name}={value}" for name, value in recipe.items()]


def as_profile(recipe):
    return "".join(f'{name} = "{"true" if value is None else value}"\n' for name, value in recipe.items())


def without(recipe, name):
    return {key: value for key, value in recipe.items() if key != name}


def advised_flags(refusal):
    """Each flag that a refusal advises, with its value."""
    return re.findall(r"(?:use|or) (--[a-z]+ [\w.]*\w)", refusal)


def ways_out(recipe, refusal):
    """Each recipe that the refusal advises in place of this one."""
    assert refusal.startswith("--"), f"no option is named: {refusal}"
    advice = refusal.rsplit("; ", 1)[-1]
    flags = re.findall(r'(leave out )?--([a-z-]+)(?: ("[^"]*"|[^\s,]+))?', advice)
    return [without(recipe, name) if leaves_out else {**recipe, name: value.strip('"')}
            for leaves_out, name, value in flags]
