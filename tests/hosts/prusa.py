"""The real PrusaSlicer on its command line, with a private home folder and no network.

    slicer = PrusaSlicer(tmp_path)
    sliced = slicer.slice("maze.3mf", slicer.config(MK3))
    sliced.moves, sliced.minutes, sliced.settings

That is the system's own, which is 2.5 on Debian 12. For 2.9 and today's printers:

    slicer = PrusaSlicer(tmp_path, V2_9)
    sliced = slicer.slice("maze.3mf", slicer.config(MK4S, binary_gcode=0))
"""
import configparser
import functools
import os
import re
import subprocess
import zipfile
from collections import namedtuple
from pathlib import Path

from support.gcode import read_moves
from support.program import ROOT

CONFIG_PART = "Metadata/Slic3r_PE.config"


class Version(namedtuple("Version", "name bin root")):
    """One installed PrusaSlicer. `bin` holds its program, and `root` its /usr."""

    @property
    def program(self):
        path = self.bin / "prusa-slicer"
        assert path.exists(), f"{path} is missing; tests/run installs it"
        return path

    @property
    def vendor_profiles(self):
        return self.root / "usr/share/PrusaSlicer/profiles/PrusaResearch.ini"


SYSTEM = Version("system", Path("/usr/bin"), Path("/"))
V2_9 = Version("2.9", ROOT / "build-prusa/bin", ROOT / "build-prusa/root")  # from tests/hosts/prusa-unpack
VENDOR_PROFILES = SYSTEM.vendor_profiles

Presets = namedtuple("Presets", "printer print filaments")

# Later versions of the vendor's profiles rename these filaments.
_FOR_MMU = "@MMU" if VENDOR_PROFILES.exists() and b"PLA @MMU]" in VENDOR_PROFILES.read_bytes() else "@MMU2"

# Both have a 250 x 210 mm bed, 0.2 mm layers and 15% infill.
MK3 = Presets("Original Prusa i3 MK3S & MK3S+", "0.20mm QUALITY @MK3", ("Prusament PLA",))
MMU = Presets("Original Prusa i3 MK3S & MK3S+ MMU2S", "0.20mm QUALITY @MK3",
              (f"Prusament PLA {_FOR_MMU}", f"PrimaSelect PVA+ {_FOR_MMU}")
              + (f"Prusament PLA {_FOR_MMU}",) * 3)

# Only in 2.9, with the same bed, layers and infill. It writes binary G-code, and arcs.
MK4S = Presets("Original Prusa MK4S HF0.4 nozzle", "0.20mm SPEED @MK4S HF0.4", ("Prusament PLA @MK4S HF0.4",))


def without_network():
    """The start of a command line whose program sees no network but its own loopback."""
    return ["unshare", "-n" if os.geteuid() == 0 else "-cn"]


def parse_settings(text):
    """The `key = value` lines of a config, or the `; key = value` lines of a project or of G-code."""
    return dict(re.findall(r"^(?:; )?(\w+) = ?(.*)$", text, re.MULTILINE))


def settings_in(path):
    with zipfile.ZipFile(path) as project:
        return parse_settings(project.read(CONFIG_PART).decode())


@functools.cache
def _vendor(version):
    vendor = configparser.ConfigParser(interpolation=None, strict=False, delimiters="=")
    vendor.optionxform = str
    lines = version.vendor_profiles.read_text("utf-8").splitlines()
    vendor.read_string("\n".join(line.strip() for line in lines))
    return vendor


def _preset(version, kind, name):
    own = dict(_vendor(version)[f"{kind}:{name}"])
    inherited = {}
    for parent in filter(None, re.split(r'"?\s*;\s*"?', own.get("inherits", "").strip('"'))):
        inherited |= _preset(version, kind, parent)
    about_the_preset = re.compile("inherits|alias|renamed_from|compatible_.*|filament_vendor")
    return {key: value for key, value in (inherited | own).items() if not about_the_preset.fullmatch(key)}


def _per_extruder(key, filaments):
    """One filament setting for all extruders, as PrusaSlicer writes such a list."""
    if re.match("filament_(retract|deretract|wipe)", key):
        missing = "nil"
    else:
        missing = "0" if key == "filament_soluble" else next(f[key] for f in filaments if key in f)
    values = [filament.get(key, missing) for filament in filaments]
    if re.search("(type|colour|notes|gcode|parameters)$", key):
        return ";".join('"%s"' % value.strip('"') for value in values)
    return ",".join(values)


def flatten(presets, version=SYSTEM):
    """The settings that a choice of the vendor's presets comes to."""
    filaments = [_preset(version, "filament", name) for name in presets.filaments]
    return {**_preset(version, "print", presets.print), **_preset(version, "printer", presets.printer),
            **{key: _per_extruder(key, filaments) for key in set().union(*filaments)},
            "printer_settings_id": presets.printer, "print_settings_id": presets.print,
            "filament_settings_id": ";".join(f'"{name}"' for name in presets.filaments)}


class Sliced:
    """A G-code file that PrusaSlicer wrote, and what it said meanwhile."""

    def __init__(self, path, log=""):
        self.path, self.log = Path(path), log
        self.text = self.path.read_text(errors="replace")
        self.settings = parse_settings(self.text)

    @functools.cached_property
    def all_moves(self):
        return read_moves(self.path)

    @functools.cached_property
    def moves(self):
        """Those of the object and its supports: no priming line, skirt or wipe tower."""
        return [move for move in self.all_moves if move.kind not in ("custom", "skirt/brim", "wipe tower")]

    @property
    def minutes(self):
        """The slicer's own estimate of the printing time."""
        estimate = re.search(r"; estimated printing time \(normal mode\) = (.*)", self.text)[1]
        units = {"d": 1440, "h": 60, "m": 1, "s": 1 / 60}
        return sum(int(count) * units[unit] for count, unit in re.findall(r"(\d+)([dhms])", estimate))


class PrusaSlicer:
    """Runs in `folder`, from which relative paths start."""

    def __init__(self, folder, version=SYSTEM):
        self.folder, self.version = Path(folder), version
        self.home = self.folder / f"prusa-{version.name}-home"
        self.home.mkdir(exist_ok=True)

    def run(self, *arguments):
        """What a run that must succeed printed."""
        command = [*without_network(), self.version.program, "--datadir", self.home / "data",
                   *map(str, arguments)]
        result = subprocess.run(command, cwd=self.folder, timeout=600, errors="replace",
                                env={"PATH": os.environ["PATH"], "HOME": str(self.home), "LC_ALL": "C.UTF-8"},
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert result.returncode == 0, f"prusa-slicer {arguments}: exit {result.returncode}: {result.stdout}"
        return result.stdout

    def config(self, presets=MK3, name="config.ini", **changes):
        """The path of a whole config, written by the slicer itself as File > Export Config does."""
        flat = self.home / "flat.ini"
        settings = flatten(presets, self.version) | changes
        flat.write_text("".join(f"{key} = {value}\n" for key, value in settings.items()))
        self.run("--load", flat, "--save", self.folder / name)
        return self.folder / name

    def slice(self, model, *configs, options=()):
        """Slices a file where it lies on the bed. A project needs no config."""
        gcode = (self.folder / model).with_suffix(".gcode")
        gcode.unlink(missing_ok=True)
        loads = [word for config in configs for word in ("--load", config)]
        log = self.run("--export-gcode", "--dont-arrange", *loads, *options, "--output", gcode, model)
        assert gcode.exists(), log
        return Sliced(gcode, log)

    def save_again(self, model, name):
        """The path of a 3MF that the slicer wrote from `model`. Unlike the window's, it has no config."""
        self.run("--export-3mf", "--dont-arrange", "--output", self.folder / name, model)
        return self.folder / name
