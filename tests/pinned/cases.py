"""The commands whose output is pinned. " && " joins those that run one after another in one folder."""
import itertools

MESHES = "-o m.3mf -o m.stl -o m.scad"
PAPER = "-o m.svg -o m.pdf -o m.png"
TRAYS = ["round --diameter 60", "rect --size 55x40", "hex --diameter 70"]
STYLES = ["lattice", "solid", "tunnel", "skeleton"]
COMMANDS = "round rect hex outline faces cube text remake check pack fit-test plugin options".split()
CARVINGS = [
    *(f"--algorithm {name}" for name in ("prim", "backtracker", "kruskal", "wilson")),
    *(f"--difficulty {name}" for name in ("easy", "medium", "hard", "extreme")),
    "--loops 30", "--labyrinth", "--difficulty easy --algorithm wilson --loops 100",
]


def said_both_ways(command):
    return f"{command} && {command} --json"


def with_solution(recipe):
    return said_both_ways(f"{recipe} --solution -o s.pdf")


def toys(seeds):
    for tray, lid, part in itertools.product(TRAYS, ["screw", "snap"], ["maze", "lid", "solution"]):
        cuts = "-o m.dxf" if part == "lid" else ""
        recipe = f"{tray} --lid {lid} --part {part} --seed {next(seeds)}"
        yield f"{recipe} {MESHES} {PAPER} {cuts} && {with_solution(recipe)}"
    for style, part in itertools.product(STYLES, ["maze", "solution"]):
        recipe = f"cube --cells 4x3x3 --style {style} --part {part} --slicer prusa --seed {next(seeds)}"
        yield f"{recipe} {MESHES} {PAPER} && {with_solution(recipe)}"
    for shape in "round", "rect", "hex", "cube":
        yield said_both_ways(f"{shape} --seed 7")
        yield f"{shape} --seed 2147483646 --solution {MESHES} -o m.svg"
    for shape, carving in itertools.product([*TRAYS, "cube --cells 4"], CARVINGS):
        yield said_both_ways(f"{shape} {carving} --solution --seed {next(seeds)} -o m.stl -o m.scad")
    for options in [
        "round --algorithm classic", "round --algorithm classic --screws 7 --difficulty easy",
        "round --ball 16 --diameter 200 --wall 2", "round --ball 1/8in --clearance 0.3 --wall 0.6 --screws 1",
        "round --ball 2 --screws 0 --base 0.9", "round --diameter 250 --ball 9",
        "rect --cells 9x7 --screws 9 --screw M3 --bore 2.4 --sheet 3", "rect --size 40x90 --screws 6",
        "rect --size 300x250 --ball 12 --part lid", "rect --size 4x3in --lid snap --snap-gap 0.3 --part lid",
        "hex --ball 6 --diameter 130 --screws 5 --screw M2.5", "hex --diameter 95.55 --ball 3.333",
        "round --profile draft", "hex --profile mine.ini --infill 40", "cube --profile mine.ini --cells 2",
        "cube --cells 1x1x2", "cube --cells 9x1x1 --ball 3", "cube --cells 2x3x12 --pitch 13 --wall 1.5",
        "cube --cells 3 --style tunnel --supports none --drain 1",
        "cube --cells 3 --profile pva --slicer cura",
    ]:
        yield said_both_ways(f"{options} --seed {next(seeds)} {MESHES} -o m.svg -o m.pdf")
    for options in "", "--difficulty medium --label Jo", "--cells 3 --ball 4.5 --difficulty easy":
        yield said_both_ways(f"faces {options} --seed 7 --solution {MESHES} -o m.svg")
    # These seeds put the exit in each of the six faces.
    for seed, style in itertools.product([1, 2, 4, 5, 13, 15], STYLES):
        supports = "--supports pva --slicer cura" if style in ("tunnel", "skeleton") else ""
        yield f"cube --cells 3 --style {style} {supports} --seed {seed} --solution -o m.3mf"


def gifts(seeds):
    for options in [
        *(f"{tray} --lid lips --ball bb" for tray in TRAYS),
        "rect --size 55x40 --label Zoë --colour-change", "round --diameter 60 --label Ιω --tab",
        "hex --diameter 50 --lid snap --part all --count 5 --bed 150x150",
        *(f"cube --cells 3 --style {style} --part all --slicer prusa" for style in STYLES[:3]),
        "cube --cells 2 --style tunnel --slicer orca", "round --diameter 50 --slicer bambu --colour-change",
        "box --inside 20x25 --label Ян --solution", "box --inside 15x15 --part lid --clearance 0.3",
    ]:
        yield said_both_ways(f"{options} --seed {next(seeds)} -o m.3mf -o m.scad -o m.pdf")


def outlines(seeds):
    for options in ["", "--from star --lid screw --ball 3 --tab --label Jo", "--letters Zoë --label Mum",
                    "--letters 8 --lid screw --part lid -o m.dxf", "--size 60 --count 3 --difficulty easy"]:
        yield said_both_ways(f"outline {options} --seed {next(seeds)} -o m.3mf -o m.pdf")
    yield f"outline --letters MIA --seed 7 {MESHES} && " + said_both_ways("remake m.scad --ball 5 -o n.3mf")


def projects(seeds):
    files = ["prusa.ini", "prusa.3mf", "prusa-two.ini", "cura.3mf", "cura-round.3mf", "cura-two.3mf",
             "cura-pva-first.3mf"]
    models = ["round --diameter 50 --seed {}", "cube --cells 2 --style tunnel --seed {}",
              "cube --cells 2 --style skeleton --profile draft --skirt 0 --seed {}", "fit-test",
              "pack mushroom.stl --supports pva", "rect --size 200x180 --ball 12 --seed {}"]
    for file, model in itertools.product(files, models):
        yield said_both_ways(f"{model.format(next(seeds))} --project {file} -o m.3mf")


def other_output(seeds):
    for options in ["", "--ball 6 --wall 2 --screw M3", "--slicer cura --bed 300x200"]:
        yield said_both_ways(f"fit-test {options} -o m.3mf -o m.stl") + " && check m.3mf && remake m.3mf"
    for model, options in itertools.product(
            ["brick.stl", "mushroom.stl", "group.3mf"],
            ["", "--profile draft", "--supports pva --slicer prusa", "--supports pva --slicer cura"]):
        yield said_both_ways(f"pack {model} {options} -o m.3mf") + " && " + said_both_ways("check m.3mf")
    for style, size in itertools.product(["blocks", "lines"], ["27x11", "28x12", "29x8", "7x3", "4x5"]):
        text = f"text --style {style} --size {size} --seed {next(seeds)}"
        yield f"{text} && {said_both_ways(text + ' --solution')}"
    for options in [*CARVINGS, "--style 10print", "--style lines --labyrinth --solution",
                    "--wall-tile 🌲 --floor-tile . --solution", "--wall-tile \"'#\" --floor-tile •"]:
        yield said_both_ways(f"text {options} --seed {next(seeds)}")
    for recipe in [*TRAYS, "round --part lid", "cube --cells 3", "cube --cells 2 --style skeleton",
                   "cube --cells 2 --style tunnel --slicer cura",
                   "cube --cells 2 --style tunnel --slicer prusa"]:
        yield (f"{recipe} --seed {next(seeds)} -o a.3mf -o a.scad -o a.stl && {said_both_ways('check a.3mf')}"
               " && check a.3mf --ball 9 && check a.3mf --ball 2 && check a.stl && pack a.3mf -o p.3mf"
               " && remake a.3mf -o b.3mf && remake a.scad --ball 3.5 --json -o c.3mf")
    for preset in "small", "wide":
        yield f"remake presets.json --preset {preset} -o m.3mf -o m.scad"
    yield "--help && --version && options && options --json"
    for command in COMMANDS:
        yield f"{command} --help"


REFUSALS = """
rnd
round --daimeter 50
round -seed 5
round --zzz 1
round --ball
round --ball 0
round --ball 3x
round --json=maybe
round --cells 5
round --seed 1 maze.3mf
round --seed 1 -o m.obj
round --seed 1 -o m.dxf
round --seed 1 -o m.stl -o no/m.3mf
round --seed 1 --preset a
round --profile drafty
round --profile no.ini
round --profile twice.ini
round --diameter 12
round --diameter 9000
round --diameter 30 --screws 24
round --ball 16
round --clearance 7
round --bore 2.5
round --base 0.6 --ball 1 --clearance 0.5
round --lid snap --base 1
round --lid snap --screws 4
round --lid snap --screw M3
round --lid glue
round --snap-gap 0.3
round --labyrinth --loops 5
round --labyrinth --algorithm prim
round --labyrinth --screw M3 --screws 12 --seed 1
round --open prusa --slicer cura
round --open paint
round --open cura -o m.stl
round --project prusa.ini -o m.stl
round --project prusa.ini --slicer cura
round --project cura.3mf --open prusa
round --project prusa.ini --bed 300x300
round --project prusa.ini --layer-height 0.5
round --project prusa-preset.ini
round --project prose.txt
round --project group.3mf
round --project no.ini
hex --diameter 20
hex --diameter 9000
hex --lid snap --diameter 60 --ball 7
hex --algorithm classic
outline --letters Charlotte
outline --lid snap
rect --size 8x50
rect --size 12x12
rect --cells 501x500
rect --cells 2x9000
rect --size 50x50 --cells 5x5
rect --size 6000x100 --ball 40 --part lid -o m.pdf
cube --cells 1
cube --cells 41
cube --cells 3x3
cube --cells 2000x1x1
cube --part lid
cube --pitch 7
cube --drain 2
cube --style tunel
cube --style tunnel
cube --style tunnel --slicer cura --drain 5
cube --style tunnel --slicer cura --clearance 0.2
cube --style solid --supports pva
cube --part solution --style solid --supports pva
cube --labyrinth --difficulty hard
cube --cells 2x2x30 --project prusa.ini
cube --style tunnel --project cura-two.3mf --pva-extruder 3
cube -o m.dxf
text --size 2x2
text --size 2000x2000
text --style lines --size 4x3
text --style lines --wall-tile x
text --style 10print --solution
text --wall-tile x --floor-tile x
text --wall-tile 123456789
text --ball 3
text -o m.txt
fit-test --seed 3
fit-test -o m.scad
remake
remake prose.txt
remake group.3mf
remake group.3mf --preset a
remake presets.json
remake no.3mf
check
check open.stl
check prose.txt
check cura.3mf
check brick.stl --ball 3
check brick.stl --seed 3
check brick.stl -o m.3mf
pack brick.stl
pack brick.stl -o m.stl
pack open.stl -o m.3mf
pack no.stl -o m.3mf
pack brick.stl --supports pva -o m.3mf
plugin
plugin eat cura
plugin install orca
plugin run cura
options --ball 3
"""


def all_cases():
    seeds = itertools.count(1001, 7919)
    made = [*toys(seeds), *projects(seeds), *other_output(seeds), *gifts(seeds), *outlines(seeds)]
    return made + REFUSALS.strip().splitlines()
