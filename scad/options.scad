// ---- Shapes and their options, written from the program's tables ----
// To renew it: build/src/reference/reference scad > scad/options.scad

// Carves the maze that the mazesmith program gives for the same options, and returns it for the other
// functions and modules. An option that is left out has its usual value, and a 0 or "auto" follows the others.
// Options of other shapes are ignored.
function maze(
    shape = "round",
    seed = 1,
    algorithm = undef,
    difficulty = undef,
    loops = undef,
    labyrinth = undef,
    ball = undef,
    clearance = undef,
    wall = undef,
    part = undef,
    diameter = undef,
    size = undef,
    cells = undef,
    base = undef,
    lid = undef,
    sheet = undef,
    screws = undef,
    screw = undef,
    bore = undef,
    snap_gap = undef,
    style = undef,
    pitch = undef,
    drain = undef,
    entry = undef,
    label = undef,
    tab = undef,
    show_seed = undef,
    inside = undef,
    from = undef,
    letters = undef,
    traced = undef,
    label_on = undef
) = ms_maze([
    ["shape", shape],
    ["seed", seed],
    ["algorithm", algorithm],
    ["difficulty", difficulty],
    ["loops", loops],
    ["labyrinth", labyrinth],
    ["ball", ball],
    ["clearance", clearance],
    ["wall", wall],
    ["part", part],
    ["diameter", diameter],
    ["size", size],
    ["cells", cells],
    ["base", base],
    ["lid", lid],
    ["sheet", sheet],
    ["screws", screws],
    ["screw", screw],
    ["bore", bore],
    ["snap_gap", snap_gap],
    ["style", style],
    ["pitch", pitch],
    ["drain", drain],
    ["entry", entry],
    ["label", label],
    ["tab", tab],
    ["show_seed", show_seed],
    ["inside", inside],
    ["from", from],
    ["letters", letters],
    ["traced", traced],
    ["label_on", label_on]]);

function ms_options(shape) =
  shape == "round" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "classic", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 3, range = [1, 50]),
    ms_option("clearance", "length", 0, range = [0.1, 20], follows = true),
    ms_option("wall", "length", 1, range = [0.4, 20]),
    ms_option("part", "choice", "all", choices = ["maze", "lid", "solution", "all"]),
    ms_option("diameter", "length", 90, range = [10, 10000]),
    ms_option("base", "length", 2, range = [0.6, 50]),
    ms_option("lid", "choice", "screw", choices = ["screw", "snap", "lips"]),
    ms_option("sheet", "length", 2, range = [0.2, 10], when = ["lid", ["screw", "snap"]]),
    ms_option("screws", "whole", 4, range = [0, 24], when = ["lid", ["screw"]]),
    ms_option("screw", "choice", "M2", choices = ["M2", "M2.5", "M3"], when = ["lid", ["screw"]]),
    ms_option("bore", "length", 0, range = [1, 3], follows = true, when = ["lid", ["screw"]]),
    ms_option("snap_gap", "length", 0.2, range = [0.05, 0.4], when = ["lid", ["snap"]]),
    ms_option("entry", "length", 0, range = [0.5, 50], follows = true, when = ["lid", ["lips"]]),
    ms_option("label", "text", ""),
    ms_option("tab", "flag", false, when = ["lid", ["screw", "lips"]]),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "rect" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 3, range = [1, 50]),
    ms_option("clearance", "length", 0, range = [0.1, 20], follows = true),
    ms_option("wall", "length", 1, range = [0.4, 20]),
    ms_option("part", "choice", "all", choices = ["maze", "lid", "solution", "all"]),
    ms_option("size", "length", [90, 90], range = [5, 10000], count = 2, replaced_by = "cells"),
    ms_option("cells", "whole", 0, range = [2, 125000], count = 2, follows = true),
    ms_option("base", "length", 2, range = [0.6, 50]),
    ms_option("lid", "choice", "screw", choices = ["screw", "snap", "lips"]),
    ms_option("sheet", "length", 2, range = [0.2, 10], when = ["lid", ["screw", "snap"]]),
    ms_option("screws", "whole", 4, range = [0, 24], when = ["lid", ["screw"]]),
    ms_option("screw", "choice", "M2", choices = ["M2", "M2.5", "M3"], when = ["lid", ["screw"]]),
    ms_option("bore", "length", 0, range = [1, 3], follows = true, when = ["lid", ["screw"]]),
    ms_option("snap_gap", "length", 0.2, range = [0.05, 0.4], when = ["lid", ["snap"]]),
    ms_option("entry", "length", 0, range = [0.5, 50], follows = true, when = ["lid", ["lips"]]),
    ms_option("label", "text", ""),
    ms_option("tab", "flag", false, when = ["lid", ["screw", "lips"]]),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "hex" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 3, range = [1, 50]),
    ms_option("clearance", "length", 0, range = [0.1, 20], follows = true),
    ms_option("wall", "length", 1, range = [0.4, 20]),
    ms_option("part", "choice", "all", choices = ["maze", "lid", "solution", "all"]),
    ms_option("diameter", "length", 90, range = [10, 10000]),
    ms_option("base", "length", 2, range = [0.6, 50]),
    ms_option("lid", "choice", "screw", choices = ["screw", "snap", "lips"]),
    ms_option("sheet", "length", 2, range = [0.2, 10], when = ["lid", ["screw", "snap"]]),
    ms_option("screws", "whole", 4, range = [0, 24], when = ["lid", ["screw"]]),
    ms_option("screw", "choice", "M2", choices = ["M2", "M2.5", "M3"], when = ["lid", ["screw"]]),
    ms_option("bore", "length", 0, range = [1, 3], follows = true, when = ["lid", ["screw"]]),
    ms_option("snap_gap", "length", 0.2, range = [0.05, 0.4], when = ["lid", ["snap"]]),
    ms_option("entry", "length", 0, range = [0.5, 50], follows = true, when = ["lid", ["lips"]]),
    ms_option("label", "text", ""),
    ms_option("tab", "flag", false, when = ["lid", ["screw", "lips"]]),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "outline" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 4.5, range = [1, 50]),
    ms_option("clearance", "length", 0, range = [0.1, 20], follows = true),
    ms_option("wall", "length", 1, range = [0.4, 20]),
    ms_option("part", "choice", "all", choices = ["maze", "lid", "solution", "all"]),
    ms_option("from", "text", "heart", replaced_by = "letters"),
    ms_option("letters", "text", ""),
    ms_option("traced", "text", ""),
    ms_option("size", "length", 0, range = [10, 10000], follows = true),
    ms_option("base", "length", 2, range = [0.6, 50]),
    ms_option("lid", "choice", "lips", choices = ["screw", "snap", "lips"]),
    ms_option("sheet", "length", 2, range = [0.2, 10], when = ["lid", ["screw", "snap"]]),
    ms_option("screws", "whole", 4, range = [0, 24], when = ["lid", ["screw"]]),
    ms_option("screw", "choice", "M2", choices = ["M2", "M2.5", "M3"], when = ["lid", ["screw"]]),
    ms_option("bore", "length", 0, range = [1, 3], follows = true, when = ["lid", ["screw"]]),
    ms_option("snap_gap", "length", 0.2, range = [0.05, 0.4], when = ["lid", ["snap"]]),
    ms_option("entry", "length", 0, range = [0.5, 50], follows = true, when = ["lid", ["lips"]]),
    ms_option("label", "text", ""),
    ms_option("tab", "flag", false, when = ["lid", ["screw", "lips"]]),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "faces" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 6, range = [4.5, 16]),
    ms_option("clearance", "length", 0, range = [0.45, 4], follows = true),
    ms_option("wall", "length", 1.2, range = [1, 5]),
    ms_option("part", "choice", "all", choices = ["maze", "all"]),
    ms_option("cells", "whole", 4, range = [3, 10]),
    ms_option("entry", "length", 0, range = [3.8, 16], follows = true),
    ms_option("label", "text", ""),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "cube" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("ball", "length", 6, range = [1, 50]),
    ms_option("clearance", "length", 0, range = [0.1, 20], follows = true),
    ms_option("wall", "length", 1, range = [0.4, 20]),
    ms_option("part", "choice", "all", choices = ["maze", "solution", "cap", "all"]),
    ms_option("cells", "whole", [5, 5, 5], range = [1, 64000], count = 3),
    ms_option("style", "choice", undef, choices = ["lattice", "solid", "tunnel", "skeleton"]),
    ms_option("pitch", "length", 0, range = [2, 200], follows = true),
    ms_option("drain", "length", 0, range = [0.5, 40], follows = true, when = ["style", ["tunnel"]]),
    ms_option("label", "text", ""),
    ms_option("show_seed", "flag", false),
  ] :
  shape == "box" ? [
    ms_option("seed", "whole", undef, range = [1, 2147483646]),
    ms_option("algorithm", "choice", "auto", choices = ["prim", "backtracker", "kruskal", "wilson", "decoy"], follows = true, when = ["labyrinth", [false]]),
    ms_option("difficulty", "choice", "any", choices = ["any", "easy", "medium", "hard", "extreme"], when = ["labyrinth", [false]]),
    ms_option("loops", "whole", 0, range = [0, 100], when = ["labyrinth", [false]]),
    ms_option("labyrinth", "flag", false),
    ms_option("inside", "length", [30, 50], range = [10, 500], count = 2),
    ms_option("clearance", "length", 0, range = [0.1, 1.5], follows = true),
    ms_option("wall", "length", 1.2, range = [0.8, 10]),
    ms_option("pitch", "length", 0, range = [4.5, 15], follows = true),
    ms_option("part", "choice", "all", choices = ["maze", "lid", "all"]),
    ms_option("label", "text", ""),
    ms_option("label_on", "choice", "lid", choices = ["lid", "tube"]),
    ms_option("show_seed", "flag", false),
  ] : undef;

function ms_shapes() = ["round", "rect", "hex", "outline", "faces", "cube", "box"];

function ms_shape_kind(shape) =
    shape == "round" ? ms_tray_kind() :
    shape == "rect" ? ms_tray_kind() :
    shape == "hex" ? ms_tray_kind() :
    shape == "outline" ? ms_outline_kind() :
    shape == "faces" ? ms_faces_kind() :
    shape == "cube" ? ms_cube_kind() :
    shape == "box" ? ms_box_kind() :
    undef;

module ms_kind_part(puzzle) {
    shape = ms_get(puzzle, "shape");
    if (shape == "round") ms_tray_part(puzzle);
    if (shape == "rect") ms_tray_part(puzzle);
    if (shape == "hex") ms_tray_part(puzzle);
    if (shape == "outline") ms_outline_part(puzzle);
    if (shape == "faces") ms_faces_part(puzzle);
    if (shape == "cube") ms_cube_part(puzzle);
    if (shape == "box") ms_box_part(puzzle);
}

module ms_kind_show(puzzle, solution) {
    shape = ms_get(puzzle, "shape");
    if (shape == "round") ms_tray_show(puzzle, solution);
    if (shape == "rect") ms_tray_show(puzzle, solution);
    if (shape == "hex") ms_tray_show(puzzle, solution);
    if (shape == "outline") ms_outline_show(puzzle, solution);
    if (shape == "faces") ms_faces_show(puzzle, solution);
    if (shape == "cube") ms_cube_show(puzzle, solution);
    if (shape == "box") ms_box_show(puzzle, solution);
}

include <outline.scad>
include <faces.scad>
include <cube.scad>
include <box.scad>
