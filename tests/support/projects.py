"""Small projects as each slicer saves them, for --project."""
import configparser
import json
import zipfile

from pinned.inputs import cura_parts, prusa_config, write_zip

ORCA_PART = "Metadata/project_settings.config"
BAMBU = {"printer_settings_id": "Printer", "print_settings_id": "Standard", "nozzle_diameter": ["0.4"],
         "layer_height": "0.2", "printable_area": ["0x0", "256x0", "256x256", "0x256"],
         "printable_height": "250", "skirt_loops": "0", "skirt_distance": "2"}
ONLY_IN_ORCA = {"skirt_speed": "50"}


def corners(polygon):
    return [f"{x:g}x{y:g}" for x, y in polygon.exterior.coords[:-1]]


def write_orca(path, filaments=("PLA",), is_bambu=False, **changes):
    settings = {**BAMBU, **({} if is_bambu else ONLY_IN_ORCA), "filament_settings_id": list(filaments),
                "filament_type": list(filaments), "filament_colour": ["#000000"] * len(filaments), **changes}
    write_zip(path, {ORCA_PART: json.dumps(settings)})


def write_prusa(path, without=(), **changes):
    lines = prusa_config(**changes).splitlines(keepends=True)
    path.write_text("".join(line for line in lines if line.split(" = ")[0] not in without), "utf-8")


def write_cura(path, materials=("pla",), of_extruders=(), **changes):
    """`of_extruders` has the user's changes to each extruder."""
    parts = cura_parts(materials)
    owners = {"printer": changes, **{f"extruder{i}": own for i, own in enumerate(of_extruders)}}
    for owner, values in owners.items():
        parts[f"Cura/{owner}_user.inst.cfg"] += "".join(f"{key} = {value}\n" for key, value in values.items())
    write_zip(path, parts)


def settings_of(path):
    """Every setting of a project or a PrusaSlicer config, by (where it stands, its key)."""
    if not zipfile.is_zipfile(path):
        return _prusa_settings(path.read_text("utf-8"))
    found = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name == "Metadata/Slic3r_PE.config":
                found.update(_prusa_settings(archive.read(name).decode()))
            elif name == ORCA_PART:
                found.update({("", key): value for key, value in json.loads(archive.read(name)).items()})
            elif name.endswith("_user.inst.cfg"):
                parser = configparser.ConfigParser(interpolation=None, comment_prefixes=())
                parser.read_string(archive.read(name).decode())
                found.update({(name, key): value for key, value in parser["values"].items()})
    return found


def values_of(path, key):
    return {value for (_, name), value in settings_of(path).items() if name == key}


def _prusa_settings(text):
    pairs = (line.removeprefix("; ").split(" = ", 1) for line in text.splitlines() if " = " in line)
    return {("", key): value for key, value in pairs}


def edited(source, target, edit):
    """A copy of a project, with edit(name, text) in place of each part of Cura's; None leaves one out."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            contents = edit(name, old.read(name).decode()) if name.startswith("Cura/") else old.read(name)
            if contents is not None:
                new.writestr(name, contents)
    return target


def configs(path):
    result = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".cfg"):
                parser = configparser.ConfigParser(interpolation=None, comment_prefixes=())
                parser.read_string(archive.read(name).decode())
                result.update({(name, section, key): value for section in parser
                               for key, value in parser[section].items()})
    return result
