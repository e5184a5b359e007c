"""Reads a 3MF by the rules of OrcaSlicer's and Bambu Studio's loader, neither of which can be run here.

The rules were read in their bbs_3mf.cpp, 3mf.cpp, Plater.cpp and PrintConfig.cpp. Where the slicers would
drop or misread something in silence, this reader fails.
"""
import json
import re
import zipfile
from dataclasses import dataclass, field
from xml.etree import ElementTree

import numpy as np

from support.mesh import CORE

MODEL_SETTINGS = "Metadata/model_settings.config"
PROJECT_SETTINGS = "Metadata/project_settings.config"
RANGES = "Metadata/layer_config_ranges.xml"

COUNT, LENGTH, FLAG, PERCENT = r"\d+", r"\d+(\.\d+)?", "[01]", r"\d+%"
PART_KEYS = {
    "extruder": COUNT, "sparse_infill_density": PERCENT, "sparse_infill_pattern": "zig-zag|grid|gyroid",
    "wall_loops": COUNT, "top_shell_layers": COUNT, "bottom_shell_layers": COUNT,
    "top_surface_density": PERCENT, "bottom_surface_density": PERCENT, "fuzzy_skin": "none|external|all",
    "make_overhang_printable": FLAG}
RANGE_KEYS = {**PART_KEYS, "layer_height": LENGTH}
OBJECT_KEYS = {
    **RANGE_KEYS, "slicing_mode": "regular|even_odd|close_holes", "slice_closing_radius": LENGTH,
    "xy_hole_compensation": "-?" + LENGTH, "xy_contour_compensation": "-?" + LENGTH,
    "interlocking_beam": FLAG, "interface_shells": FLAG, "flush_into_objects": FLAG,
    "flush_into_infill": FLAG,
    "flush_into_support": FLAG, "enable_support": FLAG, "enforce_support_layers": COUNT,
    "support_type": r"(normal|tree)\((auto|manual)\)", "support_style": "default|grid|snug",
    "support_filament": COUNT, "support_interface_filament": COUNT, "support_top_z_distance": LENGTH,
    "support_bottom_z_distance": LENGTH, "support_object_xy_distance": LENGTH,
    "support_on_build_plate_only": FLAG, "bridge_no_support": FLAG, "support_threshold_angle": COUNT,
    "support_interface_top_layers": COUNT, "support_interface_spacing": LENGTH,
    "support_critical_regions_only": FLAG, "support_remove_small_overhang": FLAG}
SUBTYPES = ("normal_part", "negative_part", "modifier_part", "support_enforcer", "support_blocker")


@dataclass
class Part:
    name: str
    settings: dict
    triangles: np.ndarray  # on the bed
    painted: np.ndarray  # for supports, triangle by triangle
    is_printed: bool
    filament: int = 1


@dataclass
class Object:
    name: str
    settings: dict
    parts: list
    ranges: list = field(default_factory=list)  # (low, high, settings)


def _checked(settings, known):
    for key, value in settings.items():
        assert key in known, f"{key} would be dropped"
        assert re.fullmatch(known[key], value), f"{key} = {value} would fail the load"
    return settings


def _name_and_settings(element, known):
    settings = {entry.get("key"): entry.get("value") for entry in element.findall("metadata")}
    assert settings.get("name"), "with settings, the model's own name is ignored"
    return settings.pop("name"), _checked(settings, known)


def _placed(points, element):
    matrix = np.array(element.get("transform", "1 0 0 0 1 0 0 0 1 0 0 0").split(), float).reshape(4, 3)
    return points @ matrix[:3] + matrix[3]


def _meshes(resources, number):
    """(resource id, triangles, paint) for each mesh of an object."""
    resource = resources[number]
    for component in resource.iter(CORE + "component"):
        for inner, triangles, painted in _meshes(resources, component.get("objectid")):
            yield inner, _placed(triangles, component), painted
    rows = list(resource.iter(CORE + "triangle"))
    if rows:
        points = np.array([[row.get(axis) for axis in "xyz"]
                           for row in resource.iter(CORE + "vertex")], float)
        faces = np.array([[row.get(corner) for corner in ("v1", "v2", "v3")] for row in rows], int)
        yield number, points[faces], np.array([row.get("paint_supports") == "4" for row in rows])


def _object(resources, item, config, slots):
    entry, = config.findall(f"object[@id='{item.get('objectid')}']")
    result = Object(*_name_and_settings(entry, OBJECT_KEYS), [])
    for number, triangles, painted in _meshes(resources, item.get("objectid")):
        part, = entry.findall(f"part[@id='{number}']")
        assert part.get("subtype") in SUBTYPES, "a misspelt subtype prints as plastic"
        result.parts.append(Part(*_name_and_settings(part, PART_KEYS), _placed(triangles, item), painted,
                                 part.get("subtype") == "normal_part"))
    for part in result.parts:
        own = int(part.settings.get("extruder", 0)) if len(result.parts) > 1 else 0
        filament = own or int(result.settings.get("extruder", 1))
        part.filament = filament if 1 <= filament <= slots else 1
    return result


def _add_ranges(objects, archive):
    assert 'Extension="xml"' in archive.read("[Content_Types].xml").decode()
    for entry in ElementTree.fromstring(archive.read(RANGES)).findall("object"):
        assert 1 <= int(entry.get("id")) <= len(objects), "ranges count objects in build order, from 1"
        for span in entry.findall("range"):
            settings = _checked({option.get("opt_key"): option.text for option in span}, RANGE_KEYS)
            assert "layer_height" in settings and "extruder" in settings
            objects[int(entry.get("id")) - 1].ranges.append(
                (float(span.get("min_z")), float(span.get("max_z")), settings))


def project_settings(path):
    """The presets that OrcaSlicer takes from a file, or None. Bambu Studio takes none from ours."""
    with zipfile.ZipFile(path) as archive:
        if PROJECT_SETTINGS not in archive.namelist():
            return None
        settings = json.loads(archive.read(PROJECT_SETTINGS))
    for key in ("printer_settings_id", "print_settings_id", "filament_settings_id", "filament_colour"):
        assert key in settings, "a partial config replaces the user's presets with factory values"
    for value in settings.values():
        assert all(isinstance(each, str) for each in (value if isinstance(value, list) else [value]))
    return settings


def load(path, slots=4, geometry_only=False):
    """The objects of a file, with that many filament slots. `geometry_only` is Bambu Studio's choice."""
    with zipfile.ZipFile(path) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
        assert "PrusaSlicer" not in "".join(model.itertext()), "the file would go to another loader"
        assert model.find(CORE + "metadata[@name='Application']").text.startswith("Mazesmith")
        config = ElementTree.fromstring(archive.read(MODEL_SETTINGS))
        assert config.find("plate") is None
        resources = {resource.get("id"): resource for resource in model.iter(CORE + "object")}
        objects = [_object(resources, item, config, slots) for item in model.iter(CORE + "item")]
        if RANGES in archive.namelist():
            _add_ranges(objects, archive)
    if geometry_only:
        for holder in [*objects, *(part for each in objects for part in each.parts)]:
            holder.settings = {key: value for key, value in holder.settings.items() if key == "extruder"}
    return objects


def settings_at(item, z):
    """What holds for an object at a height: a range beats the object's own settings."""
    settings = dict(item.settings)
    for low, high, own in item.ranges:
        if low <= z < high:
            settings.update({key: value for key, value in own.items() if (key, value) != ("extruder", "0")})
    return settings
