// ---- The six-face cube's triangles. The program's kinds/faces/columns.h and mesh.c explain each piece. ----
// Each face is meshed in its own axes. A column has a point at each level, and a wall runs from one column to the next
// with the air on its left.

function ms_floor_level() = 0;
function ms_wall_foot_level() = 1;
function ms_lip_level() = 3;
function ms_bar_top_level() = 4;
function ms_skin_level() = 5;
function ms_levels() = [0 : ms_skin_level()];

function ms_level_height(plan, level) = ms_get(plan, "heights")[level];
function ms_half_skin(plan) = ms_level_height(plan, ms_skin_level()) - ms_get(plan, "bevel");
function ms_outer_row(plan) = (ms_get(plan, "cells") - 1) * ms_get(plan, "step");
function ms_cell_middle(plan, cell) = ms_get(plan, "step") * [cell.x, cell.y, 0];

// A point of a face, given by how far it lies toward a border, and to the left of that direction.
function ms_toward(border, outward, leftward, height) =
    let (out = ms_border_step(border)) concat(outward * out + leftward * ms_turned_left(out), height);
function ms_leftward_of(border, point) = ms_flat(point) * ms_turned_left(ms_border_step(border));

function ms_bands(from, to, low = ms_floor_level(), high = ms_skin_level()) =
    [for (level = [low : high - 1]) each ms_quad(from[level], from[level + 1], to[level + 1], to[level])];
function ms_walls(columns) = [for (i = ms_upto(len(columns) - 1)) each ms_bands(columns[i], columns[i + 1])];

// -- Columns --

function ms_corner_column(plan, cell, border) =
    let (middle = ms_cell_middle(plan, cell), reaches = ms_get(plan, "reaches"), heights = ms_get(plan, "heights"))
    [for (level = ms_levels()) middle + ms_toward(border, reaches[level], 0, heights[level])];

function ms_bar_column(plan, cell, diagonal, is_open) =
    let (way = ms_diagonal_step(diagonal), half_bar = 600, corner = ms_corner_column(plan, cell, way.y > 0 ? 1 : 3))
    [for (level = ms_levels())
        level == ms_skin_level() && way.y < 0 ? corner[level]
                                              : corner[level] + half_bar * [way.x, is_open ? way.y : -way.y, 0]];

// The entry is a round hole over the start. Its edge takes this many chords along half a side of the cell.
function ms_entry_steps() = 6;

function ms_entry_offset(plan, diagonal, border, steps, radius) =
    let (toward_slot = 45 - asin(ms_get(plan, "reaches")[ms_lip_level()] / sqrt(2) / radius),
         at_corner = border == ms_start_diagonal() ? toward_slot : border == 0 ? -toward_slot : 0,
         angle = at_corner + ((border == diagonal ? 45 : -45) - at_corner) * steps / ms_entry_steps(),
         at = ms_rounded(ms_polar(radius, angle)))
    ms_toward(border, at.x, at.y, 0);

function ms_entry_column(plan, cell, diagonal, border, steps) =
    let (lip = ms_level_height(plan, ms_lip_level()), top = ms_level_height(plan, ms_skin_level()),
         throat_top = lip + 450,
         radius = ms_get(plan, "entry") / 2,
         hole = ms_entry_offset(plan, diagonal, border, steps, radius),
         rim = ms_entry_offset(plan, diagonal, border, steps, radius + top - throat_top),
         toward_side = max([for (side = [0 : 3]) if (side != ms_start_diagonal()) ms_flat(hole) * ms_diagonal_step(side)]),
         into_flare = round((toward_side - ms_get(plan, "reaches")[ms_lip_level()]) / sqrt(2)))
    [each ms_first(ms_corner_column(plan, cell, border), ms_lip_level()),
     for (at = [hole + [0, 0, lip - into_flare], hole + [0, 0, throat_top], rim + [0, 0, top]])
         ms_cell_middle(plan, cell) + at];

// On an upright face the wall between a cell's two upper passages would begin in mid-air, so a bar carries it.
// `opens` has a flag for each diagonal.
function ms_needs_bar(cell, opens) = cell.z < ms_top_face() && opens[0] && opens[1];

// The columns along one side of a cell's diamond, anticlockwise.
function ms_cell_side(plan, cell, opens, is_start, diagonal) =
    let (first = diagonal, last = (diagonal + 1) % 4, steps = opens[diagonal] ? 0 : ms_entry_steps())
    is_start ? [for (i = [0 : steps]) ms_entry_column(plan, cell, diagonal, first, i),
                for (i = [steps : -1 : 0]) ms_entry_column(plan, cell, diagonal, last, i)]
             : [for (border = [first, last])
                    ms_is_odd(border) && ms_needs_bar(cell, opens) ? ms_bar_column(plan, cell, diagonal, opens[diagonal])
                                                                   : ms_corner_column(plan, cell, border)];

function ms_bevel_column(plan, column, border) =
    let (leftward = ms_leftward_of(border, column[ms_lip_level()]), top = ms_level_height(plan, ms_skin_level()),
         middle = top - ms_get(plan, "bevel") / 2)
    [each ms_first(column, ms_bar_top_level()),
     ms_toward(border, middle, leftward, middle), ms_toward(border, ms_half_skin(plan), leftward, top)];

// The right and the left wall of a crossing, each as its columns from the cell's `side` to the cube's edge. The last
// but one is where the brace of an upright edge begins.
function ms_crossing_walls(plan, cell, border, side) =
    let (lean = ms_face_lean(cell.z, border) == border ? 1 : -1,
         reaches = ms_get(plan, "reaches"),
         farthest = ms_get(plan, "step") + reaches[ms_wall_foot_level()],
         to_end = [for (level = ms_levels()) ms_level_height(plan, min(level, ms_lip_level())) - ms_outer_row(plan)],
         to_knee = [for (level = ms_levels()) min(to_end[level], farthest - reaches[level])],
         column = function(outward, along) [for (level = ms_levels())
             ms_cell_middle(plan, cell)
             + ms_toward(border, outward[level], lean * along[level], ms_level_height(plan, level))],
         is_upright = max(cell.z, ms_face_beyond(cell.z, border)) < ms_top_face(),
         brace = is_upright ? ms_level_height(plan, ms_skin_level()) - ms_level_height(plan, ms_lip_level()) : 0,
         to_brace = to_end - [for (level = ms_levels()) level == ms_lip_level() || level == ms_bar_top_level() ? brace : 0],
         inner = [for (outward = [to_brace, to_end]) column(outward, outward - reaches)],
         outer = [for (outward = [to_knee, to_brace, to_end]) column(outward, to_knee + reaches)])
    [concat([side[0]], lean > 0 ? inner : outer), concat([ms_last(side)], lean > 0 ? outer : inner)];

// -- Cells. `opens` and `sides` have an entry for each cell of the grid, and in that one for each diagonal. --

function ms_has_rail(face, border) = face != ms_top_face() && ms_face_beyond(face, border) != ms_top_face();

// `right` and `left` each have the brace's column and the last. Without a brace, its faces shrink to nothing.
function ms_rail_triangles(right, left) =
    let (lip = ms_lip_level(), top = ms_bar_top_level())
    concat(ms_bands(right[0], right[1], high = lip), ms_bands(left[1], left[0], high = lip),
           ms_quad(right[0][lip], left[0][lip], left[1][lip], right[1][lip]),
           ms_bands(right[0], left[0], lip, top),
           ms_quad(right[0][top], right[1][top], left[1][top], left[0][top]),
           ms_bands(right[0], right[1], low = top), ms_bands(right[1], left[1], low = top),
           ms_bands(left[1], left[0], low = top));

function ms_crossing_triangles(plan, cell, border, side) =
    let (walls = ms_crossing_walls(plan, cell, border, side), right = ms_last(walls[0]), left = ms_last(walls[1]))
    concat(ms_walls(ms_but_last(walls[0])), ms_walls(ms_reversed(ms_but_last(walls[1]))),
           ms_quad(side[0][0], right[0], left[0], ms_last(side)[0]),
           ms_has_rail(cell.z, border) ? ms_rail_triangles(ms_last_two(walls[0]), ms_last_two(walls[1]))
                                       : concat(ms_bands(right, ms_bevel_column(plan, right, border)),
                                                ms_bands(ms_bevel_column(plan, left, border), left)));

function ms_bar_triangles(plan, cell, sides, middle) =
    let (lip = ms_lip_level(), top = ms_bar_top_level(),
         ring = [sides[0][1], sides[1][0], sides[2][1], ms_corner_column(plan, cell, 3), sides[3][0]],
         meets_wall = [true, false, true, true, false])
    [for (i = ms_indexes(ring)) let (from = ring[i], to = ring[(i + 1) % len(ring)]) each [
        [[middle.x, middle.y, from[lip].z], to[lip], from[lip]],
        [[middle.x, middle.y, from[top].z], from[top], to[top]],
        each meets_wall[i] ? concat([[middle, from[0], to[0]]],
                                    ms_bands(from, to, high = lip), ms_bands(from, to, low = top))
                           : ms_bands(to, from, lip, top)]];

function ms_facing_side(plan, sides, cell, diagonal) =
    sides[ms_face_cell(ms_get(plan, "cells"), cell.z, ms_flat(cell) + ms_diagonal_step(diagonal))][(diagonal + 2) % 4];

// The cell at a passage's other end adds the rest of it.
function ms_cell_triangles(puzzle, opens, sides, c, cell) =
    let (dimple = c == ms_last(ms_get(puzzle, "solution")) ? floor(ms_get(puzzle, "reaches")[0] / 3) : 0,
         middle = ms_cell_middle(puzzle, cell) + [0, 0, ms_level_height(puzzle, ms_floor_level()) - dimple])
    [for (diagonal = [0 : 3])
         let (side = sides[c][diagonal], border = ms_border_ahead(ms_get(puzzle, "cells"), cell, diagonal))
         each [[middle, side[0][0], ms_last(side)[0]],
               each !opens[c][diagonal] ? ms_walls(side)
                  : !is_undef(border) ? ms_crossing_triangles(puzzle, cell, border, side)
                  : let (facing = ms_facing_side(puzzle, sides, cell, diagonal))
                    concat(ms_bands(side[0], ms_last(facing)), [[side[0][0], ms_last(facing)[0], facing[0][0]]])],
     if (ms_needs_bar(cell, opens[c])) each ms_bar_triangles(puzzle, cell, sides[c], middle)];

function ms_faces_triangles(puzzle) =
    let (grid = ms_get(puzzle, "grid"), open = ms_get(puzzle, "open"), cells = ms_cells(grid),
         opens = [for (c = ms_indexes(cells)) [for (diagonal = [0 : 3])
             let (way = ms_way_along(grid, c, diagonal)) !is_undef(way) && open[ms_way_edge(way)]]],
         sides = [for (c = ms_indexes(cells)) [for (diagonal = [0 : 3])
             ms_cell_side(puzzle, cells[c], opens[c], c == ms_anchor(grid), diagonal)]])
    [for (face = [0 : 5])
        let (axes = ms_face_axes(face),
             below_skin = [for (c = ms_indexes(cells))
                 if (cells[c].z == face) each ms_cell_triangles(puzzle, opens, sides, c, cells[c])])
        for (triangle = concat(below_skin, ms_skin_triangles(puzzle, opens, sides, face))) triangle * axes];
