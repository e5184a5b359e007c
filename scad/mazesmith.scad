// The Mazesmith library: ball mazes for OpenSCAD 2021.01 or later. MIT licence.
//
//     puzzle = maze("round", seed = 7, ball = 3.175);
//     maze_part(puzzle);
//
// maze() and the names that start with maze_ are meant for other designs. Those that start with ms_ are the
// library's own. Lengths are millimetres in the first, and whole microns in the second.

// The part that the maze was asked for, centred on the Z axis and standing on z = 0. With part = "all", the
// other printed parts stand beside it. If a value is impossible, a preview shows why, and a render fails.
module maze_part(puzzle) {
    if (ms_is_refused(puzzle)) ms_show_refusal(ms_get(puzzle, "refusal"));
    else ms_kind_part(puzzle);
}

// The same part, its size, what to buy and its command. A preview also shows the start in orange, the goal in
// red and, on request, the way between them. None of those enters a render.
module maze_show(puzzle, solution = false) {
    if (ms_is_refused(puzzle)) {
        ms_show_refusal(ms_get(puzzle, "refusal"));
    } else {
        ms_kind_show(puzzle, solution);
        echo(str("To buy: ", maze_shopping(puzzle)));
        ms_echo_automatic(puzzle);
        ms_print_command(puzzle);
    }
}

// The passages as pairs of cell numbers, and the cells from start to goal, as in the program's JSON report.
function maze_links(puzzle) =
    let (edges = ms_edges(ms_get(puzzle, "grid")), open = ms_get(puzzle, "open"), used = ms_used(puzzle))
    [for (e = ms_indexes(edges)) if (open[e]) search([ms_edge_a(edges[e]), ms_edge_b(edges[e])], used)];
function maze_solution(puzzle) = search(ms_get(puzzle, "solution"), ms_used(puzzle));

// The mazesmith command that makes the same part, as text.
function maze_command(puzzle) = ms_command(puzzle);

// The ball, screws and sheet, as a line of text.
function maze_shopping(puzzle) = ms_get(ms_kind_of(puzzle), "shopping")(puzzle);

include <options.scad>
include <kind.scad>
include <lists.scad>
include <random.scad>
include <recipe.scad>
include <refusal.scad>
include <command.scad>
include <preview.scad>
include <grid.scad>
include <carve.scad>
include <difficulty.scad>
include <decoy.scad>
include <decoy_route.scad>
include <decoy_ways.scad>
include <labyrinth.scad>
include <solve.scad>
include <flat.scad>
include <mesh.scad>
include <inscription.scad>
include <lettering.scad>
