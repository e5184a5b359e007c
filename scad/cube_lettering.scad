// ---- A cube's letters. Tubes have no underside to speak of, so they then stand on a plinth. ----

function ms_has_plinth(puzzle) = ms_is_engraved(puzzle) && !ms_is_block(ms_get(puzzle, "style"));
function ms_plinth_thickness() = 1600;

// The bounds of the cube as it prints, from those of its mesh.
function ms_printed_bounds(puzzle, box) =
    !ms_has_plinth(puzzle) ? box :
    let (ledge = 500) [ms_box_low(box) - [ledge, ledge, ms_plinth_thickness()], ms_box_high(box) + [ledge, ledge, 0]];

// Where the exit is, if it is in the underside; else undef.
function ms_exit_below(puzzle) =
    ms_exit_heading(puzzle) == ms_down() ? ms_cube_centre(puzzle, ms_last(ms_get(puzzle, "solution"))) : undef;

// The box that letters may take. They keep to the deeper side of an exit's row.
function ms_cube_label_room(puzzle) =
    let (pitch = ms_get(puzzle, "pitch"), cells = ms_get(puzzle, "cells"), exit = ms_exit_below(puzzle), margin = 1200,
         rim = (ms_has_plinth(puzzle) ? ms_get(puzzle, "radius") : pitch / 2) - margin,
         low = [-rim, -rim],
         high = [(cells.x - 1) * pitch + rim, (cells.y - 1) * pitch + rim],
         clear = (pitch + margin) / 2)
    is_undef(exit) ? [low, high]
  : exit.y - low.y > high.y - exit.y ? [low, [high.x, exit.y - clear]]
  : [[low.x, exit.y + clear], high];

// In the coordinates of the mesh, whose bounds are given. It reaches a little into the tubes' soles.
module ms_plinth(puzzle, box) {
    whole = ms_printed_bounds(puzzle, box);
    exit = ms_exit_below(puzzle);
    radius = ms_get(puzzle, "radius");
    opening = ms_get(puzzle, "style") == "tunnel" ? radius + ms_exit_bevel(puzzle) : radius * 3 / 4;
    ms_raise(ms_box_low(whole).z, ms_box_low(box).z + 10) difference() {
        translate(ms_flat(ms_box_low(whole)) / 1000) square(ms_flat(ms_box_size(whole)) / 1000);
        if (!is_undef(exit)) translate(ms_flat(exit) / 1000) ms_polygon(ms_circle(opening));
    }
}

module ms_cube_engraving(puzzle, bottom) {
    style = ms_get(puzzle, "style");
    solid = ms_has_plinth(puzzle) ? ms_plinth_thickness() : ms_get(puzzle, "wall") * (style == "lattice" ? 2 : 1);
    ms_require(solid >= ms_least_engraved(), "the wall is too thin to have letters cut into it; use wall = 1 or more");
    ms_raise(bottom - 10, bottom + ms_engraving_depth(solid, 600))
        ms_letters_in_box(puzzle, ms_cube_label_room(puzzle));
}

// A cube's mesh with any letters, centred and standing on z = 0, and any caps in front of it.
module ms_lettered_cube(puzzle, mesh) {
    box = ms_mesh_bounds(mesh);
    whole = ms_printed_bounds(puzzle, box);
    with_caps = ms_both_meshes(mesh, ms_caps_in_front(puzzle, whole));
    if (!ms_is_engraved(puzzle)) ms_polyhedron(ms_moved_mesh(ms_centring(whole), with_caps));
    else translate(ms_centring(whole) / 1000) difference() {
        union() {
            ms_polyhedron(with_caps);
            if (ms_has_plinth(puzzle)) ms_plinth(puzzle, box);
        }
        ms_cube_engraving(puzzle, ms_box_low(whole).z);
    }
}
