"""Holds the sources and the core library to the layers of docs/architecture.md.

Usage: layers.py SOURCE_FOLDER CORE_LIBRARY
"""
import graphlib
import re
import subprocess
import sys
from pathlib import Path

# A folder may include those of the rows before its own, and those that ALSO names.
LAYERS = [
    {"base"},
    {"geometry", "container"},
    {"maze", "verify", "drawing"},
    {"silhouette"},
    {"recipe"},
    {"design"},
    {"gcode"},
    {"kinds", "slicers", "formats"},
    {"engine"},
    {"os"},
    {"lib3mf", "desktop", "web"},
    {"cli"},
    {"reference"},
]
ALSO = {"formats": {"slicers"}}

# The insides of a kind or a slicer are known to its own folder, and to its plugin.
PRIVATE = re.compile(r"kinds/|slicers/(?P<slicer>\w+)/")

# All that the core may take from the C library: memory, strings, numbers and assertions.
C_LIBRARY = re.compile(
    r"""
    (__)?(malloc|calloc|realloc|free|qsort|bsearch|abs|labs|llabs|v?snprintf|bcmp)(_chk)?
  | (__)?mem(chr|cmp|cpy|move|set)(_chk)?
  | (__)?str(chr|rchr|cmp|ncmp|cpy|cat|ncat|len|spn|cspn|pbrk|str)(_chk)?
  | (__isoc23_)?strtou?ll?
  | (a?(sin|cos|tan)|sincos|atan2|sqrt|cbrt|hypot|pow|exp|log|log2|log10|copysign)f?
  | (floor|ceil|trunc|l?l?round|l?l?rint|fabs|fmin|fmax|fmod|remainder)f?
  | __assert_fail | __popcount[sd]i2 | __stack_chk_fail | _GLOBAL_OFFSET_TABLE_ | __(a|ub)san_.*
  | _Z(nw|na|dl|da|T[VI]|St\d+__throw_|NSt|N10ClipperLib|NK10ClipperLib).*
  | __cxa_.* | __gxx_personality_v0 | _Unwind_Resume
""",
    re.VERBOSE,
)
PLATFORM = {"os_in_parallel", "os_out_of_memory"}
LIBRARIES = re.compile(r"HPDF_|json_|png_|utf8proc_|stbtt_|xml|zip_|isal_|crc32|(de|in)flate")
LIBRARY_FILE_CALLS = re.compile(
    r"File|Fd$|_file$|^json_(load|dump)fd?$|^zip_(open|fdopen)$|^zip_source_file|^png_init_io$|^xmlCatalog"
)


def may_include(folder, header):
    other = header.split("/")[0]
    private = PRIVATE.match(header)
    if private and folder.parts[0] != other:
        return folder.parts == ("desktop", private["slicer"])
    rank = {name: index for index, row in enumerate(LAYERS) for name in row}
    own = folder.parts[0]
    return other == own or other in ALSO.get(own, ()) or rank[other] < rank[own]


def may_call(symbol):
    if LIBRARIES.match(symbol):
        return not LIBRARY_FILE_CALLS.search(symbol)
    return symbol in PLATFORM or bool(C_LIBRARY.fullmatch(symbol))


def includes(source):
    for path in sorted(source.rglob("*")):
        if path.suffix in (".c", ".h", ".cpp") and path.relative_to(source).parts[0] != "packaging":
            for header in re.findall(r'^#include "(\w+/[^"]+)"', path.read_text(), re.MULTILINE):
                yield path.relative_to(source), header


def rings(found):
    """The pairs of a .c file and its header that include each other, directly or through others."""
    uses = {}
    for path, header in found:
        uses.setdefault(str(path.with_suffix("")), set()).add(header.removesuffix(".h"))
    try:
        graphlib.TopologicalSorter({own: others - {own} for own, others in uses.items()}).prepare()
    except graphlib.CycleError as ring:
        return [" and ".join(sorted(set(ring.args[1]))) + " include each other"]
    return []


def needed_symbols(library):
    listing = subprocess.run(
        ["nm", "--portability", library], check=True, capture_output=True, text=True
    ).stdout
    rows = [line.split()[:2] for line in listing.splitlines() if not line.endswith(":")]
    return {name for name, sort in rows if sort == "U"} - {name for name, sort in rows if sort != "U"}


def check_the_rules_themselves():
    for symbol in (
        "fopen",
        "getenv",
        "setlocale",
        "strtod",
        "exit",
        "mktime",
        "puts",
        "__ctype_b_loc",
        "os_read_file",
        "xmlReadFile",
        "json_load_file",
        "json_dumpf",
        "zip_open",
        "HPDF_SaveToFile",
        "png_init_io",
    ):
        assert not may_call(symbol), symbol
    for folder, header in (
        ("kinds/cube", "slicers/slicer.h"),
        ("kinds", "formats/formats.h"),
        ("engine", "os/os.h"),
        ("engine", "kinds/cube/cube.h"),
        ("cli", "slicers/cura/cura.h"),
        ("geometry", "maze/maze.h"),
    ):
        assert not may_include(Path(folder), header), header
    assert rings([(Path("a/b.c"), "a/c.h"), (Path("a/c.h"), "a/b.h")])


def main(source, library):
    check_the_rules_themselves()
    found, symbols = list(includes(Path(source))), needed_symbols(library)
    assert len(found) > 500 and PLATFORM <= symbols, "these are not the sources and the core library"
    faults = [f"{path} includes {header}" for path, header in found if not may_include(path.parent, header)]
    faults += [f"the core refers to {symbol}" for symbol in sorted(symbols) if not may_call(symbol)]
    sys.exit("\n".join(faults + rings(found)) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
