"""The benchmark. Times are wall clock, from the start of a process to its end."""
import functools
import itertools
import json
import os
import resource
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(ROOT / "build/src/mazesmith")
# What each of the downloads and the page is asked to make.
TOYS = {"round": "round", "box": "box", "faces": "faces", "outline": "outline",
        "7-cell tunnel cube": "cube --cells 7 --style tunnel --slicer prusa",
        "100 trays of 50 mm": "round --diameter 50 --count 100"}
TUNNEL = "cube --seed 7 --style tunnel"

# Notes for how many milliseconds each part of the page was last busy.
WATCH_PAGE = """
window.watcher?.disconnect();
window.busy = {};
const since = {};
window.watcher = new MutationObserver((changes) => changes.forEach(({target}) => {
  const part = target.matches(".downloads") ? "downloads" : target.tagName;
  if (target.ariaBusy === "true") since[part] ??= performance.now();
  else if (part in since) busy[part] = performance.now() - since[part];
}));
watcher.observe(document.body, {subtree: true, attributeFilter: ["aria-busy"]});
"""

# Notes the milliseconds from the drop of a file until its verdict is shown.
WATCH_CHECK = """
window.checked = null;
addEventListener("drop", ({timeStamp}) => new MutationObserver((_, watcher) => {
  if (!document.querySelector(".verdict")) return;
  checked = performance.now() - timeStamp;
  watcher.disconnect();
}).observe(document.body, {subtree: true, childList: true}), {once: true});
"""


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def ours(words, output="m.3mf"):
    return [PROGRAM, *words.split(), "-o", output]


def median(command, runs):
    return statistics.median(seconds(command) for _ in range(runs))


def once(command):
    """Seconds, and the peak of resident memory in MB."""
    taken = seconds(["/usr/bin/time", "-f", "%M", "-o", "memory", *command])
    return taken, int(Path("memory").read_text()) / 1024


def table(*rows):
    print("\n| " + " | ".join(rows[0]) + " |\n|" + "---|" * len(rows[0]))
    for row in rows[1:]:
        print("| " + " | ".join(row) + " |", flush=True)


def deflate_floor():
    """zlib's level 1, on one core, over the model part of the last 3MF."""
    model = zipfile.ZipFile("m.3mf").read("3D/3dmodel.model")
    times = []
    for _ in range(5):
        start = time.perf_counter()
        zlib.compress(model, 1)
        times.append(time.perf_counter() - start)
    return statistics.median(times), model.count(b"<triangle ")


def peer():
    programs = {"the Linux download": download(), "built from source": PROGRAM}
    report = subprocess.run(ours(f"{TUNNEL} --cells 7 --json", "m.stl"), check=True, capture_output=True)
    Path("cube.json").write_bytes(report.stdout)
    command = ["node", ROOT / "tests/bench/manifold_cube.mjs", ROOT / "build-node/node_modules", "cube.json"]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(3)]
    theirs = statistics.median(run["seconds"] for run in runs)
    name = "Manifold's WebAssembly build, booleans alone"
    rows = [[name, f"{runs[0]['triangles']:,}", f"{theirs * 1000:.0f} ms", "1", ""]]
    for slicer, (build, program) in itertools.product(("prusa", "cura"), programs.items()):
        taken = median([program, *ours(f"{TUNNEL} --cells 7 --slicer {slicer}")[1:]], 41)
        floor, triangles = deflate_floor()
        rows.append(
            [
                f"Mazesmith, {build}, `--slicer {slicer}`",
                f"{triangles:,}",
                f"{taken * 1000:.0f} ms",
                f"{theirs / taken:.0f}",
                f"{taken / floor:.2f} of {floor * 1000:.0f} ms",
            ]
        )
    table(["7 x 7 x 7 tunnel cube", "Triangles", "Time", "Times as fast", "Against zlib's floor"], *rows)


def scaling():
    rows = [
        [
            "`round`",
            f"{median(ours('round --seed 7'), 41) * 1000:.0f} ms",
            f"{once(ours('round --seed 7'))[1]:.0f} MB",
        ]
    ]
    for name, words in (
        ("lattice", "cube --seed 7"),
        ("tunnel, prusa", TUNNEL + " --slicer prusa"),
        ("tunnel, cura", TUNNEL + " --slicer cura"),
    ):
        small, large = (ours(f"{words} --cells {cells}") for cells in (7, 15))
        times, memory = (median(small, 21), median(large, 5)), (once(small)[1], once(large)[1])
        rows.append([f"{name}, 7 cells", f"{times[0] * 1000:.0f} ms", f"{memory[0]:.0f} MB"])
        rows.append(
            [
                f"{name}, 15 cells",
                f"{times[1] * 1000:.0f} ms ({times[1] / times[0]:.1f} times)",
                f"{memory[1]:.0f} MB ({memory[1] / memory[0]:.1f} times)",
            ]
        )
    table(["3MF", "Time", "Memory"], *rows)


def extreme():
    """What the level adds to the plain carver. Large mazes are timed as text, which has no mesh."""
    rows = []
    for words in ("round", "round --lid lips --ball 4.5", "rect", "hex", "box", "cube"):
        commands = [ours(f"{words} --seed 7 {level}", "m.stl") for level in ("", "--difficulty extreme")]
        plain, hard = map(statistics.median, zip(*([seconds(each) for each in commands] for _ in range(41))))
        rows.append([f"`{words}`", f"{(hard - plain) * 1000:.1f} ms"])
    for cells in (125, 250, 500):
        command = [PROGRAM, "text", "--seed", "7", "--size", f"{2 * cells + 1}x{2 * cells + 1}"]
        added = median([*command, "--difficulty", "extreme"], 5) - median(command, 5)
        rows.append([f"`text`, {cells * cells:,} cells", f"{added * 1000:.0f} ms"])
    table(["`--difficulty extreme` on", "Adds"], *rows)


def release(target):
    subprocess.run([ROOT / "src/packaging/release", target], check=True, stdout=sys.stderr)


@functools.cache
def download():
    """The static program for this machine, built and unpacked."""
    target = f"linux-{os.uname().machine}"
    release(target)
    with tarfile.open(ROOT / f"dist/mazesmith-{target}.tar.gz") as archive:
        archive.extract(f"mazesmith-{target}/mazesmith")
    return f"mazesmith-{target}/mazesmith"


def static():
    program, rows = download(), []
    for name, words in TOYS.items():
        built = ours(words + " --seed 7")
        commands = [built, [program, *built[1:]]]
        pairs = [[seconds(command) for command in commands] for _ in range(11)]
        here, there = map(statistics.median, zip(*pairs))
        rows.append([name, f"{here * 1000:.0f} ms", f"{there * 1000:.0f} ms", f"{there / here:.2f}"])
    table(["3MF", "Built from source", "Static download", "Ratio"], *rows)


def page():
    """From a change of the address until the model is shown, and from a click until the 3MF is ready."""
    sys.path.insert(0, str(ROOT / "tests"))
    from hosts import browser

    release("web")
    with browser.start_chromium(Path.cwd(), webgl=True) as driver:
        window = browser.Page(driver, ROOT / "dist/mazesmith.html", Path.cwd())
        window.open()
        rows = []
        for name, words in TOYS.items():
            address = "#shape=" + words.replace(" --", "&").replace(" ", "=")
            runs = [time_page(window, f"{address}&seed={seed}") for seed in range(7, 10)]
            rows.append([name, *(f"{statistics.median(times):.0f} ms" for times in zip(*runs))])
    table(["The page in Chromium", "Shown", "3MF ready"], *rows)


def time_page(window, address):
    window.script(WATCH_PAGE)
    window.follow(address)
    window.click("Download 3MF")
    window.text(".downloads[aria-busy=false]")
    return window.script("return [busy['MAIN'], busy['downloads']]")


def many():
    rows = []
    for count in (10, 100, 1000):
        command = ours(f"round --diameter 50 --seed 1 --label Anna --count {count}") + ["-o", "m.pdf"]
        before = os.times()
        taken, memory = once(command)
        after = os.times()
        used = after.children_user + after.children_system - before.children_user - before.children_system
        rows.append([str(count), f"{taken:.2f} s", f"{used:.2f} s", f"{memory:.0f} MB"])
    table(["Trays of 50 mm with a label, as 3MF and PDF", "Time", "Processor time", "Memory"], *rows)


def outlines():
    from PIL import Image, ImageDraw

    picture = Image.new("RGBA", (4000, 4000))
    ImageDraw.Draw(picture).ellipse((100, 700, 3900, 3300), fill="black")
    picture.save("oval.png")
    rows = []
    for name, words in (("The default heart", ""), ("The letters MIA", "--letters MIA"),
                        ("A PNG of 4,000 x 4,000 pixels", "--from oval.png")):
        command = ours(f"outline --seed 7 {words}")
        rows.append([name, f"{median(command, 5) * 1000:.0f} ms", f"{once(command)[1]:.0f} MB"])
    table(["`outline` as 3MF", "Time", "Memory"], *rows)


def largest():
    rows = []
    for words in (
        "round --diameter 3400",
        "rect --cells 500x500",
        "hex --diameter 4500",
        "cube --cells 40",
        "cube --cells 40 --style solid",
        "cube --cells 40 --style skeleton",
        "cube --cells 40 --style tunnel --slicer prusa",
        "cube --cells 40 --style tunnel --slicer cura",
    ):
        taken, memory = once(ours(words + " --seed 7"))
        rows.append([f"`{words}`", f"{taken:.1f} s", f"{memory:.0f} MB"])
    table(["Largest mazes", "Time", "Memory"], *rows)


def check():
    rows = []
    for words in ("round", "box", "faces", "outline", "cube --cells 7",
                  "cube --cells 7 --style tunnel --slicer prusa",
                  "cube --cells 15 --style tunnel --slicer prusa"):
        making = median(ours(words + " --seed 7"), 5)
        checking = median([PROGRAM, "check", "m.3mf"], 3)
        rows.append([f"`{words}`", f"{checking * 1000:.0f} ms", f"{checking / making:.1f}"])
    table(["`check` on the 3MF of", "Time", "Times the making"], *rows)


def processor_seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, capture_output=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    assert json.loads(output)["gcode"]["verdict"] == "passes"
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def seconds_on_page(shape):
    """From the drop of m.bgcode until its verdict is shown."""
    from hosts import browser

    folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
    with browser.start_chromium(folder, webgl=True) as driver:
        window = browser.Page(driver, Path("web/mazesmith.html").resolve(), folder)
        window.open(f"#shape={shape}&seed=7")
        window.script(WATCH_CHECK)
        window.drop(Path("m.bgcode").resolve())
        milliseconds = browser.wait_for(lambda: window.script("return checked"), "the verdict")
        assert window.all(".verdict.passes")
    return milliseconds / 1000


def sliced():
    """Processor time, on PrusaSlicer 2.9's binary G-code for an MK4S. Node's includes its own start."""
    sys.path.insert(0, str(ROOT / "tests"))
    from hosts import prusa

    subprocess.run([ROOT / "tests/hosts/prusa-unpack"], check=True, stdout=sys.stderr)
    subprocess.run([ROOT / "src/packaging/cross/build-page", Path("web").resolve()],
                   check=True, stdout=sys.stderr)
    slicer, rows = prusa.PrusaSlicer(Path.cwd(), prusa.V2_9), []
    config = slicer.config(prusa.MK4S)
    for shape in ("round", "box"):
        seconds(ours(shape + " --seed 7"))
        slicer.run("--export-gcode", "--dont-arrange", "--load", config, "--output", "m.bgcode", "m.3mf")
        contents = Path("m.bgcode").read_bytes()
        question = {"ask": "check", "shape": shape, "values": {"seed": "7"},
                    "files": [{"name": "m.bgcode", "size": len(contents)}]}
        Path("question").write_bytes(json.dumps(question).encode() + b"\n" + contents)
        native = [PROGRAM, "check", "m.3mf", "--gcode", "m.bgcode", "--json"]
        # Node 20 can crash in the fast path of its WASI calls.
        web = ["node", "--no-turbo-fast-api-calls", ROOT / "tests/bench/engine.mjs", "web/engine.wasm",
               "question"]
        times = [statistics.median(processor_seconds(command) for _ in range(5)) for command in (native, web)]
        times.append(seconds_on_page(shape))
        rows.append([f"`{shape}`", f"{len(contents) / 1e6:.1f} MB", *(f"{taken:.2f} s" for taken in times),
                     f"{once(native)[1]:.0f} MB"])
    table(["`check --gcode` on", "`.bgcode`", "Program", "WebAssembly", "The page, by the clock",
           "Program's memory"], *rows)


def openscad():
    rows = []
    for words in (
        "round",
        "round --difficulty extreme",
        "rect",
        "hex",
        "round --lid lips --ball 4.5",
        "box",
        "faces",
        "outline",
        "cube --cells 3 --style tunnel",
        "cube --cells 7 --style tunnel",
        "cube --cells 7",
    ):
        seconds(ours(words + " --seed 7", "m.scad"))
        taken = seconds(["openscad", "--hardwarnings", "-o", "m.stl", "m.scad"])
        rows.append([f"`{words}`", f"{taken:.1f} s"])
    table(["Full render in OpenSCAD", "Time"], *rows)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (peer, scaling, extreme, static, page, many, outlines,
                                              largest, check, sliced, openscad)}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or parts:
            parts[name]()
