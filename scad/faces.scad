// ---- The six-face cube. It is one polyhedron, and the program's kinds/faces/plan.h has a sketch. ----

function ms_faces_kind() =
    ms_kind(plan = function(recipe) ms_steps(ms_ball_recipe(recipe), [function(recipe) ms_faces_plan(recipe)]),
            shopping = function(puzzle) ms_ball_to_buy(puzzle),
            rough_box = function(puzzle) ms_standing_box(2 * ms_level_height(puzzle, ms_skin_level()) * [1, 1, 1]),
            algorithm = "decoy");

function ms_half_diagonal(side) = round(side / sqrt(2));

// `heights` and `reaches` have an entry for each level of a channel's walls, from the floor to the skin.
function ms_faces_plan(recipe) =
    let (ball = ms_get(recipe, "ball"),
         clearance = ms_get(recipe, "clearance"),
         size = ms_get(recipe, "cells"),
         wide = ms_half_diagonal(ball + clearance),
         narrow = ms_half_diagonal(floor(ball * 58 / 100)),
         flare = ms_half_diagonal(wide - narrow) + 1,
         land = max(1200, floor(ball / 5)),
         step = ms_half_diagonal(ball + clearance + ms_get(recipe, "wall")),
         wall_foot = size * step,
         lip = wall_foot - flare + ball + floor(clearance * 3 / 5))
    concat(ms_demand_within("clearance", clearance, floor(ball / 10), floor(ball / 4)),
           [["grid", ms_faces_grid(size)], ["step", step],
            ["heights", [wall_foot - flare, wall_foot, lip - flare, lip, lip + floor(land * 2 / 3), lip + land]],
            ["reaches", [narrow, wide, wide, narrow, narrow, narrow]],
            ["bevel", 6 * floor(floor(land * 7 / 12) / 6)]],
           ms_ball_entry(ball, ms_get(recipe, "entry"), least_percent = 85),
           recipe);

// The letters lie in one line, along the front edge of the underside.
module ms_faces_engraving(puzzle) {
    margin = 600;
    outer = ms_half_skin(puzzle) - margin;
    inner = ms_outer_row(puzzle) + ms_get(puzzle, "reaches")[ms_skin_level()] + margin;
    right = ms_get(puzzle, "cells") * ms_get(puzzle, "step") - margin;
    ms_raise(-10, 600) ms_letters_in_box(puzzle, [[-outer, -outer], [right, -inner]], is_one_line = true);
}

module ms_faces_part(puzzle) {
    mesh = ms_moved_mesh([0, 0, ms_level_height(puzzle, ms_skin_level())], ms_mesh(ms_faces_triangles(puzzle)));
    if (!ms_is_engraved(puzzle)) ms_polyhedron(mesh);
    else difference() {
        ms_polyhedron(mesh);
        ms_faces_engraving(puzzle);
    }
}

// The cells of the solution are beads in the slots.
module ms_faces_show(puzzle, solution) {
    half = ms_level_height(puzzle, ms_skin_level());
    places = [for (c = ms_get(puzzle, "solution"))
        let (cell = ms_cells(ms_get(puzzle, "grid"))[c])
        (ms_cell_middle(puzzle, cell) + [0, 0, half]) * ms_face_axes(cell.z) + [0, 0, half]];
    ms_tint("SkyBlue") ms_faces_part(puzzle);
    if ($preview) ms_beads(places, ms_get(puzzle, "ball") / 2, solution);
    echo(str("Size: ", half / 500, " x ", half / 500, " x ", half / 500, " mm"));
}

include <ball.scad>
include <faces_lattice.scad>
include <faces_mesh.scad>
include <faces_skin.scad>
