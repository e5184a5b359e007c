"""A build tool that writes the ZIP files which Cura imports. The same input gives the same bytes.

    bundle.py package OUTPUT.curapackage PLUGIN_FILE...
    bundle.py profile OUTPUT.curaprofile PROFILE.ini QUALITY_TYPE
"""
from __future__ import annotations

import configparser
import io
import json
import sys
import zipfile
from pathlib import Path

# Cura 4.13's version of its settings. Later releases upgrade a profile as they import it.
SETTING_VERSION = "19"


def package_entries(paths: list[Path]) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in paths}
    plugin = json.loads(files["plugin.json"])
    oldest_sdk = plugin["supported_sdk_versions"][0]
    description = {
        "package_id": plugin["name"],
        "package_type": "plugin",
        "package_version": plugin["version"],
        "display_name": plugin["name"],
        "description": plugin["description"],
        "sdk_version": int(oldest_sdk.split(".")[0]),
        "sdk_version_semver": oldest_sdk,
        "website": "",
        "author": {"author_id": plugin["name"], "display_name": plugin["author"], "email": "", "website": ""},
    }
    entries = {f"files/plugins/{plugin['name']}/{name}": data for name, data in files.items()}
    return {"package.json": json.dumps(description, indent=2).encode(), **entries}


def container(name: str, metadata: dict[str, str], values: dict[str, str]) -> bytes:
    parser = configparser.ConfigParser(interpolation=None)
    parser["general"] = {"version": "4", "name": name, "definition": "fdmprinter"}
    parser["metadata"] = {"type": "quality_changes", "setting_version": SETTING_VERSION, **metadata}
    parser["values"] = values
    text = io.StringIO()
    parser.write(text)
    return text.getvalue().encode()


def profile_entries(path: Path, quality_type: str) -> dict[str, bytes]:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string("[profile]\n" + path.read_text(encoding="utf-8"))
    profile = parser["profile"]
    whole_printer = {
        "layer_height": profile["layer_height"],
        "adhesion_type": "skirt" if int(profile["skirt"]) else "none",
        "support_enable": str(profile.get("supports") == "pva"),
    }
    if profile.get("supports") == "pva":
        whole_printer.update(support_extruder_nr=str(int(profile["pva_extruder"]) - 1),
                             support_type="everywhere")
    each_extruder = {"infill_sparse_density": profile["infill"], "skirt_line_count": profile["skirt"]}
    name, quality = f"Mazesmith {path.stem}", {"quality_type": quality_type}
    entries = {f"mazesmith_{path.stem}": container(name, quality, whole_printer)}
    for position in range(8):  # Cura drops those that the printer lacks.
        entries[f"mazesmith_{path.stem}_extruder_{position}"] = container(
            name, {**quality, "position": str(position)}, each_extruder)
    return entries


def write_zip(path: str, entries: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(entries):
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, entries[name])


def main(kind: str, output: str, *inputs: str) -> None:
    if kind == "package":
        write_zip(output, package_entries([Path(name) for name in inputs]))
    else:
        write_zip(output, profile_entries(Path(inputs[0]), inputs[1]))


if __name__ == "__main__":
    main(*sys.argv[1:])
