// ---- The way through a tray as a line: the solution's ribbon, and the preview's signs at its ends ----

// The angle at which a path crosses between a round tray's cell and its neighbour. A door between rings is in the
// middle of its outer cell. With no neighbour, the path ends in the cell's middle.
function ms_crossing(plan, grid, c, neighbour) =
    let (cell = ms_cells(grid)[c],
         heading = is_undef(neighbour) ? undef : ms_way_heading(ms_way_to(grid, c, neighbour)))
    heading == ms_anticlockwise() ? ms_cell_ray(plan, cell, 1)
  : heading == ms_clockwise() ? ms_cell_ray(plan, cell, 0)
  : heading == ms_outward() ? ms_cell_ray(plan, ms_cells(grid)[neighbour], 0.5)
  : ms_cell_ray(plan, cell, 0.5);

// The path's points in cell c of a round tray. `before` and `after` are its neighbours on the path, or undef.
function ms_round_turns(plan, grid, before, c, after) =
    let (cells = ms_cells(grid),
         radius = ms_middle_radius(plan, cells[c]),
         from = ms_crossing(plan, grid, c, before),
         sweep = ms_crossing(plan, grid, c, after) - from,
         enters_ring = is_undef(before) || ms_ring(cells[before]) != ms_ring(cells[c]),
         leaves_ring = is_undef(after) || ms_ring(cells[after]) != ms_ring(cells[c]),
         goes_round = radius > 0 && abs(sweep) > 1e-7,
         // No chord is much shorter than the ribbon is wide.
         steps_in_a_channel = 2.5,
         most_steps = floor(ms_radians(abs(sweep)) * radius * steps_in_a_channel / ms_get(plan, "channel")),
         steps = min(ms_arc_steps(radius, sweep, tolerance = 15), most_steps))
    [if (enters_ring) ms_polar(radius, from),
     for (i = [1 : 1 : steps - 1]) ms_polar(radius, from + sweep * i / steps),
     if (goes_round && (leaves_ring || !enters_ring)) ms_polar(radius, from + sweep)];

// The middle of the channels from start to goal.
function ms_tray_path(puzzle) =
    let (grid = ms_get(puzzle, "grid"), path = ms_get(puzzle, "solution"))
    ms_get(puzzle, "shape") == "round"
        ? [for (i = ms_indexes(path))
            each ms_round_turns(puzzle, grid, i > 0 ? path[i - 1] : undef, path[i], path[i + 1])]
        : ms_centres(puzzle, path);

// The solution as a part of its own, narrow enough to drop into the channels.
module ms_ribbon(puzzle) {
    width = ms_get(puzzle, "channel") * 9 / 20;
    outline = ms_stroke(ms_tray_path(puzzle), width);
    ms_raise(0, ms_get(puzzle, "ball")) translate(-ms_box_middle(ms_bounds(outline)) / 1000) ms_polygon(outline);
}

// A triangle that points along the path.
module ms_start_mark(puzzle) {
    path = ms_tray_path(puzzle);
    onward = path[1] - path[0];
    radius = 0.42 * ms_get(puzzle, "channel");
    translate(path[0] / 1000) rotate(atan2(onward.y, onward.x)) ms_polygon(ms_circle(radius, sides = 3));
}

// A ring.
module ms_goal_mark(puzzle) {
    channel = ms_get(puzzle, "channel");
    room = ms_get(puzzle, "shape") == "round" ? min(ms_get(puzzle, "hub"), channel) : channel / 2;
    radius = 0.8 * room;
    line_width = 0.22 * channel;
    translate(ms_last(ms_tray_path(puzzle)) / 1000) difference() {
        ms_polygon(ms_circle(radius));
        ms_polygon(ms_circle(radius - line_width));
    }
}
