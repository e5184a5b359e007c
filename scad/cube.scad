// ---- Cubes. Each is one polyhedron, since a union of its cells would take minutes to render. ----
// A port is an opening to the outside: the entrance, which is on top, or the exit.

function ms_cube_kind() =
    ms_kind(plan = function(recipe) ms_steps(ms_ball_recipe(recipe), [function(recipe) ms_cube_plan(recipe)]),
            shopping = function(puzzle) ms_ball_to_buy(puzzle),
            rough_box = function(puzzle) ms_cube_rough_box(puzzle),
            defaults = [["part", "maze"], ["style", "lattice"]],
            algorithm = "prim",
            printing = function(puzzle, settings) ms_cube_printing(puzzle, settings));

function ms_cube_rough_box(puzzle) =
    let (pitch = ms_get(puzzle, "pitch"),
         box = ms_standing_box((ms_get(puzzle, "cells") + [1, 1, 1]) * pitch),
         for_caps = ms_comes_with_caps(puzzle) ? ms_part_gap() + pitch : 0)
    [ms_box_low(box) - [0, for_caps, 0], ms_box_high(box)];

// PVA is dropped where the cube has since been changed to a style that needs none.
function ms_cube_settings(puzzle, settings) =
    let (has_overhangs = !ms_is_block(ms_get(puzzle, "style")) || ms_get(puzzle, "part") == "solution")
    [for (setting = settings) if (setting[0] != "supports" || has_overhangs) setting];

// A 3MF with PVA is for one slicer, and the program makes none unless it is told which.
function ms_lacks_slicer(puzzle, settings) =
    let (supports = ms_setting(ms_cube_settings(puzzle, settings), "supports"),
         has_ceilings = ms_get(puzzle, "style") == "tunnel" && ms_has_maze_part(puzzle))
    is_undef(ms_setting(settings, "slicer")) && ms_get(puzzle, "part") != "cap"
    && (is_undef(supports) ? has_ceilings : supports == "pva");

function ms_cube_printing(puzzle, settings) =
    [each ms_cube_settings(puzzle, settings), if (ms_lacks_slicer(puzzle, settings)) ["slicer", "prusa"]];

// The unit vector of a heading.
function ms_step(heading) =
    let (sense = ms_is_odd(heading) ? -1 : 1) [for (axis = [0 : 2]) axis == ms_axis_of(heading) ? sense : 0];

function ms_cube_centre(puzzle, c) =
    let (cell = ms_cells(ms_get(puzzle, "grid"))[c]) ms_get(puzzle, "pitch") * [cell.x, cell.y, cell.z];

// The exit is on top if it can be, and in the underside only if it must.
function ms_exit_heading(puzzle) =
    let (size = ms_get(puzzle, "cells"),
         goal = ms_cells(ms_get(puzzle, "grid"))[ms_last(ms_get(puzzle, "solution"))])
    goal.z == size.z - 1 ? ms_up()
  : goal.y == 0 ? ms_south()
  : goal.x == size.x - 1 ? ms_east()
  : goal.x == 0 ? ms_west()
  : goal.y == size.y - 1 ? ms_north()
  : assert(goal.z == 0, "the goal is on the border") ms_down();

function ms_no_port() = -1;

// The heading of the port of cell c.
function ms_port(puzzle, c) =
    let (path = ms_get(puzzle, "solution"))
    c == path[0] ? ms_up()
  : c == ms_last(path) ? ms_exit_heading(puzzle)
  : ms_no_port();

// For each heading, whether cell c has a passage or a port there.
function ms_cube_ways(puzzle, open, c) =
    ms_marks(concat(ms_port(puzzle, c), ms_open_headings(ms_get(puzzle, "grid"), open, c)), 6);

// Rods as thick as the ball, along the solution alone.
function ms_solution_rods(puzzle) =
    let (grid = ms_get(puzzle, "grid"),
         open = ms_marks(ms_path_edges(grid, ms_get(puzzle, "solution")), len(ms_edges(grid))))
    ms_rods(puzzle, open, floor(ms_get(puzzle, "ball") / 2));

function ms_cube_triangles(puzzle) =
    let (style = ms_get(puzzle, "style"), radius = ms_get(puzzle, "radius"))
    ms_get(puzzle, "part") == "solution" ? ms_solution_rods(puzzle)
  : ms_get(puzzle, "part") == "cap" ? ms_caps(puzzle)
  : style == "skeleton" ? ms_rods(puzzle, ms_get(puzzle, "open"), radius)
  : style == "tunnel" ? ms_tunnel(puzzle, radius, radius + ms_get(puzzle, "wall"))
  : assert(ms_is_block(style)) ms_block(puzzle, lattice = style == "lattice");

// A ball outside each port and, on request, the way between them, for the preview.
module ms_cube_guides(puzzle, solution) {
    ball = ms_get(puzzle, "ball") / 1000;
    path = [for (c = ms_get(puzzle, "solution")) ms_cube_centre(puzzle, c) / 1000];
    to_outside = 0.8 * ms_get(puzzle, "pitch") / 1000;
    color("orange") translate(path[0] + to_outside * ms_step(ms_up())) sphere(d = ball, $fn = 24);
    color("red") translate(ms_last(path) + to_outside * ms_step(ms_exit_heading(puzzle))) sphere(d = ball, $fn = 24);
    if (solution) color("gold") for (i = [1 : len(path) - 1])
        hull() for (at = [path[i - 1], path[i]]) translate(at) sphere(d = ball / 2, $fn = 12);
}

module ms_cube_part(puzzle) ms_lettered_cube(puzzle, ms_mesh(ms_cube_triangles(puzzle)));

module ms_cube_show(puzzle, solution) {
    mesh = ms_mesh(ms_cube_triangles(puzzle));
    box = ms_printed_bounds(puzzle, ms_mesh_bounds(mesh));
    size = ms_box_size(box) / 1000;
    opacity = solution ? 0.15 : 1;
    echo(str("Size: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if (ms_lacks_slicer(puzzle, ms_file_settings()))
        echo("This cube needs PVA. If your slicer is not PrusaSlicer, name it after --slicer in the command below.");
    if ($preview && ms_get(puzzle, "part") != "cap")
        translate(ms_centring(box) / 1000) ms_cube_guides(puzzle, solution);
    ms_tint("SkyBlue", opacity) ms_lettered_cube(puzzle, mesh);
}

include <ball.scad>
include <cube_plan.scad>
include <block.scad>
include <node.scad>
include <tubes.scad>
include <caps.scad>
include <cube_lettering.scad>
