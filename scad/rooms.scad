// ---- A tray's floor: a room for each cell and a doorway for each passage ----
// The floor is a 2D union that is extruded once, which keeps the render quick.

// The angle `place` cells round a ring of `size`. The first cell of the outer ring is centred on the X axis.
function ms_ray(plan, place, size) = 360 * place / size - 180 / ms_last(ms_get(plan, "ring_counts"));

// The angle at a share of a round tray's cell: 0 at its clockwise side, and 1 at the other.
function ms_cell_ray(plan, cell, share) = ms_ray(plan, ms_ring_place(cell) + share, ms_ring_size(cell));

function ms_middle_radius(plan, cell) =
    ms_is_hub(cell) ? 0 : ms_inner_radius(plan, ms_ring(cell)) + ms_get(plan, "channel") / 2;

function ms_rect_centre(plan, cell) =
    let (pitch = ms_get(plan, "pitch"))
    [for (axis = [0, 1])
        let (inside_rim = ms_get(plan, "cells")[axis] * pitch - ms_get(plan, "wall"))
        cell[axis] * pitch - floor(inside_rim / 2) + ms_get(plan, "channel") / 2];

function ms_round_centre(plan, cell) = ms_polar(ms_middle_radius(plan, cell), ms_cell_ray(plan, cell, 0.5));

function ms_hex_centre(plan, cell) =
    [(2 * cell.x + cell.y) * ms_get(plan, "pitch") / 2, cell.y * ms_get(plan, "row_step")];

// Of the cells with those numbers.
function ms_centres(plan, numbers) =
    let (centre = ms_of_shape(plan, "centre"), cells = ms_cells(ms_get(plan, "grid")))
    [for (c = numbers) centre(plan, cells[c])];

// A doorway of a channel's width along a direction, between two distances from a point.
function ms_doorway(plan, from, direction, near, far) =
    let (aside = ms_turned_left(direction) * ms_get(plan, "channel") / 2)
    [from + near * direction - aside, from + far * direction - aside,
     from + far * direction + aside, from + near * direction + aside];

// One curved side of a room. `headings` are the room's open ways. At a wall it stops half the wall's thickness short
// of the cell's side, and otherwise exactly where the next room's arc begins.
function ms_room_arc(plan, cell, radius, headings) =
    let (steps = ms_arc_steps(radius, 360 / ms_ring_size(cell)),
         half_wall = asin(ms_get(plan, "wall") / 2 / radius),
         from = ms_cell_ray(plan, cell, 0) + (ms_has(headings, ms_clockwise()) ? 0 : half_wall),
         to = ms_cell_ray(plan, cell, 1) - (ms_has(headings, ms_anticlockwise()) ? 0 : half_wall),
         too_close = 360 / ms_ring_size(cell) / steps / 20,
         between = [for (i = [1 : 1 : steps - 1])
             let (angle = ms_cell_ray(plan, cell, i / steps))
             if (angle > from + too_close && angle < to - too_close) angle])
    [for (angle = concat(from, between, to)) ms_rounded(ms_polar(radius, angle))];

// The doorway through the wall inside a cell, from spoke to spoke, so that no stub of wall is left. It overlaps both
// rooms by more than their chords cut off.
function ms_wide_doorway(plan, cell) =
    let (wall_outside = ms_inner_radius(plan, ms_ring(cell)), overlap = 100)
    concat(ms_room_arc(plan, cell, wall_outside + overlap, headings = []),
           ms_reversed(ms_room_arc(plan, cell, wall_outside - ms_get(plan, "wall") - overlap, headings = [])));

// The classic maze's doorway is a channel wide, in the middle of its cell.
function ms_narrow_doorway(plan, cell) =
    let (channel = ms_get(plan, "channel"),
         wall_outside = ms_inner_radius(plan, ms_ring(cell)),
         wall_inside = wall_outside - ms_get(plan, "wall"),
         at_jambs = sqrt(wall_inside * wall_inside - channel * channel / 4),
         inner_overlap = 100,
         outer_overlap = 20)
    ms_doorway(plan, [0, 0], ms_polar(1, ms_cell_ray(plan, cell, 0.5)),
               at_jambs - inner_overlap, wall_outside + outer_overlap);

function ms_round_tiles(plan, cell, headings) =
    ms_is_hub(cell) ? [ms_circle(ms_get(plan, "hub"))] :
    let (inner = ms_inner_radius(plan, ms_ring(cell)), outer = inner + ms_get(plan, "channel"))
    [concat(ms_room_arc(plan, cell, outer, headings), ms_reversed(ms_room_arc(plan, cell, inner, headings))),
     if (ms_has(headings, ms_inward()))
         ms_get(plan, "algorithm") == "classic" ? ms_narrow_doorway(plan, cell) : ms_wide_doorway(plan, cell)];

// How many rows a hexagon's cell lies from the middle, toward each side of the tray.
function ms_rows_toward_sides(cell) = [cell.x, cell.x + cell.y, cell.y, -cell.x, -cell.x - cell.y, -cell.y];

function ms_hex_toward_rim(plan, cell) = 60 * ms_index_of(ms_rows_toward_sides(cell), ms_get(plan, "rings")) - 30;

// Corner k of a room points at 60 k - 30 degrees, as side k of the tray faces. Where the cell lies along that side,
// the corner is cut off. Where it lies along the next side too, one point stands for both corners.
function ms_hex_room(plan, cell, middle) =
    let (channel = ms_get(plan, "channel"),
         at_rim = [for (rows = ms_rows_toward_sides(cell)) rows == ms_get(plan, "rings")])
    [for (k = [0 : 5])
        if (!at_rim[k]) middle + ms_polar(channel, 60 * k - 30)
        else if (at_rim[(k + 1) % 6]) middle + ms_polar(channel / sqrt(3), 60 * k)];

// Those in a cell's even headings, whose axes lie that many degrees apart. Its neighbours draw the others.
function ms_straight_doorways(plan, middle, headings, between_axes) =
    [for (heading = headings) if (!ms_is_odd(heading))
        ms_doorway(plan, middle, ms_polar(1, ms_axis_of(heading) * between_axes), 0, ms_get(plan, "pitch"))];

function ms_hex_tiles(plan, cell, headings) =
    let (middle = ms_hex_centre(plan, cell))
    [ms_hex_room(plan, cell, middle), each ms_straight_doorways(plan, middle, headings, 60)];

function ms_rect_tiles(plan, cell, headings) =
    let (middle = ms_rect_centre(plan, cell), half = ms_get(plan, "channel") / 2)
    [ms_doorway(plan, middle, [1, 0], -half, half), each ms_straight_doorways(plan, middle, headings, 90)];

// Growing by two microns and shrinking back clears the slivers that rounding leaves between the tiles.
module ms_floor(puzzle) {
    sliver = 0.002;
    grid = ms_get(puzzle, "grid");
    open = ms_get(puzzle, "open");
    tiles_of = ms_of_shape(puzzle, "tiles");
    if (ms_has_lips(puzzle)) ms_lip_floor(puzzle);
    else offset(delta = -sliver) offset(delta = sliver)
        for (c = ms_used(puzzle), tile = tiles_of(puzzle, ms_cells(grid)[c], ms_open_headings(grid, open, c)))
            ms_polygon(tile);
}
