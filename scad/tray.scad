// ---- Trays. The floor is a 2D union that is extruded once, which keeps the render quick. ----

function ms_only_trays(puzzle) =
    assert(ms_get(puzzle, "shape") != "cube", "this is for trays; use shape round, rect or hex") puzzle;

function ms_polar(radius, angle) = radius * [cos(angle), sin(angle)];

// The angle `place` cells round a ring of `count`.
function ms_ray(plan, place, count) = 360 * place / count - 180 / ms_last(ms_get(plan, "ring_counts"));

function ms_middle_radius(plan, cell) = cell.y < 0 ? 0 : ms_inner_radius(plan, cell.y) + ms_get(plan, "channel") / 2;

function ms_centre(plan, cell) =
    let (shape = ms_get(plan, "shape"), pitch = ms_get(plan, "pitch"))
    shape == "round" ? ms_polar(ms_middle_radius(plan, cell), ms_ray(plan, cell.x + 0.5, cell.z))
  : shape == "hex" ? [(2 * cell.x + cell.y) * pitch / 2, cell.y * ms_get(plan, "row_step")]
  : [for (i = [0, 1]) cell[i] * pitch - floor((ms_get(plan, "cells")[i] * pitch - ms_get(plan, "wall")) / 2) +
                      ms_get(plan, "channel") / 2];

// How many chords stay within 0.07 mm of an arc. The time of a render grows with their number.
function ms_arc_steps(radius, angle) = max(1, ceil(abs(angle) * PI / 180 * sqrt(radius / 560)));

function ms_circle(radius, sides = undef) =
    let (count = is_undef(sides) ? max(16, 4 * ceil(ms_arc_steps(radius, 360) / 4)) : sides)
    [for (i = ms_upto(count)) ms_polar(radius, 360 * i / count)];

// The tray's edge, moved outward. Every offset gives as many points.
function ms_edge(plan, offset) =
    let (shape = ms_get(plan, "shape"), x = ms_get(plan, "width") / 2, y = ms_get(plan, "depth") / 2)
    shape == "round" ? ms_circle(x + offset, 4 * ceil(ms_arc_steps(x, 360) / 2))
  : shape == "hex" ? ms_circle(x + offset * 2 / sqrt(3), 6)
  : [for (corner = [[-1, -1], [1, -1], [1, 1], [-1, 1]]) [corner.x * (x + offset), corner.y * (y + offset)]];

// One curved side of a room. Past an open spoke it ends exactly where the next room's begins.
function ms_room_arc(plan, cell, radius, headings) =
    let (steps = ms_arc_steps(radius, 360 / cell.z),
         spoke = asin(ms_get(plan, "wall") / 2 / radius),
         from = ms_ray(plan, cell.x, cell.z) + (ms_has(headings, 1) ? 0 : spoke),
         to = ms_ray(plan, cell.x + 1, cell.z) - (ms_has(headings, 0) ? 0 : spoke),
         between = [for (i = [1 : 1 : steps - 1]) let (a = ms_ray(plan, cell.x + i / steps, cell.z))
             if (a > from + spoke && a < to - spoke) a])
    [for (angle = concat(from, between, to)) let (p = ms_polar(radius, angle)) [round(p.x), round(p.y)]];

// A doorway of a channel's width along a direction, between two distances from a point.
function ms_doorway(plan, from, direction, near, far) =
    let (aside = [-direction.y, direction.x] * ms_get(plan, "channel") / 2)
    [from + near * direction - aside, from + far * direction - aside,
     from + far * direction + aside, from + near * direction + aside];

function ms_round_room(plan, cell, headings) = cell.y < 0 ? [ms_circle(ms_get(plan, "hub"))] :
    let (channel = ms_get(plan, "channel"), inner = ms_inner_radius(plan, cell.y),
         inside = inner - ms_get(plan, "wall"))
    [concat(ms_room_arc(plan, cell, inner + channel, headings), ms_reversed(ms_room_arc(plan, cell, inner, headings))),
     if (ms_has(headings, 3)) ms_doorway(plan, [0, 0], ms_polar(1, ms_ray(plan, cell.x + 0.5, cell.z)),
                                         sqrt(inside * inside - channel * channel / 4) - 100, inner + 20)];

// A corner that points at the rim is cut off.
function ms_hex_room(plan, cell) =
    let (channel = ms_get(plan, "channel"),
         at_rim = [for (rows = [cell.x, cell.x + cell.y, cell.y, -cell.x, -cell.x - cell.y, -cell.y, cell.x])
             rows == ms_get(plan, "rings")])
    [for (k = [0 : 5]) if (!at_rim[k] || at_rim[k + 1])
        ms_centre(plan, cell) + (at_rim[k] ? ms_polar(channel / sqrt(3), 60 * k) : ms_polar(channel, 60 * k - 30))];

function ms_straight_room(plan, cell, headings) =
    let (is_hex = ms_get(plan, "shape") == "hex", half = ms_get(plan, "channel") / 2, middle = ms_centre(plan, cell))
    [is_hex ? ms_hex_room(plan, cell) : ms_doorway(plan, middle, [1, 0], -half, half),
     for (heading = headings) if (heading % 2 == 0)
         ms_doorway(plan, middle, ms_polar(1, heading * (is_hex ? 30 : 45)), 0, ms_get(plan, "pitch"))];

// Growing by two microns and shrinking back clears the slivers that rounding leaves between the pieces.
module ms_floor(puzzle) {
    grid = ms_get(puzzle, "grid");
    offset(delta = -0.002) offset(delta = 0.002) for (c = ms_used(puzzle)) {
        cell = ms_cells(grid)[c];
        headings = [for (way = ms_open_ways(grid, ms_get(puzzle, "open"), c)) way[2]];
        for (piece = ms_get(puzzle, "shape") == "round" ? ms_round_room(puzzle, cell, headings)
                                                        : ms_straight_room(puzzle, cell, headings))
            polygon(piece / 1000);
    }
}

// The angle at which a path crosses from a cell to its neighbour, or ends in it.
function ms_crossing(plan, grid, cell, neighbour) =
    let (heading = is_undef(neighbour) ? 3 : ms_way_to(grid, cell, neighbour)[2],
         at = ms_cells(grid)[heading == 2 ? neighbour : cell])
    ms_ray(plan, at.x + [1, 0, 0.5, 0.5][heading], at.z);

function ms_round_turns(plan, grid, before, cell, after) =
    let (cells = ms_cells(grid),
         radius = ms_middle_radius(plan, cells[cell]),
         from = ms_crossing(plan, grid, cell, before),
         sweep = ms_crossing(plan, grid, cell, after) - from,
         enters = is_undef(before) || cells[before].y != cells[cell].y,
         leaves = is_undef(after) || cells[after].y != cells[cell].y,
         steps = min(ms_arc_steps(radius, sweep),
             floor(abs(sweep) * PI / 180 * radius * 2.5 / ms_get(plan, "channel"))))
    [if (enters) ms_polar(radius, from),
     for (i = [1 : 1 : steps - 1]) ms_polar(radius, from + sweep * i / steps),
     if (radius > 0 && abs(sweep) > 1e-7 && (leaves || !enters)) ms_polar(radius, from + sweep)];

// The middle of the channels from start to goal.
function ms_tray_path(puzzle) =
    let (grid = ms_get(puzzle, "grid"), cells = ms_get(puzzle, "solution"))
    [for (i = ms_indexes(cells)) each ms_get(puzzle, "shape") == "round"
        ? ms_round_turns(puzzle, grid, i > 0 ? cells[i - 1] : undef, cells[i], cells[i + 1])
        : [ms_centre(puzzle, ms_cells(grid)[cells[i]])]];

// The outline of a ribbon along a path, with mitred corners and square ends.
function ms_stroke(path, width) =
    let (last = len(path) - 1,
         headings = [for (i = ms_upto(last)) (path[i + 1] - path[i]) / norm(path[i + 1] - path[i])],
         pairs = [for (i = [0 : last])
             let (before = headings[max(i - 1, 0)], after = headings[min(i, last - 1)],
                  mitre = (before + after) * width / 2 / (1 + before * after),
                  at = path[i] + before * width / 2 * (i == 0 ? -1 : i == last ? 1 : 0))
             [at + [mitre.y, -mitre.x], at - [mitre.y, -mitre.x]]])
    concat([for (pair = pairs) pair[0]], [for (pair = ms_reversed(pairs)) pair[1]]);

module ms_ribbon(puzzle) {
    outline = ms_stroke(ms_tray_path(puzzle), ms_get(puzzle, "channel") * 9 / 20);
    box = ms_bounds(outline);
    ms_raise(0, ms_get(puzzle, "ball")) translate(-(box[0] + box[1]) / 2000) polygon(outline / 1000);
}

module ms_start_mark(puzzle) {
    path = ms_tray_path(puzzle);
    translate(path[0] / 1000) rotate(atan2(path[1].y - path[0].y, path[1].x - path[0].x))
        polygon(ms_circle(0.42 * ms_get(puzzle, "channel"), 3) / 1000);
}

module ms_goal_mark(puzzle) {
    channel = ms_get(puzzle, "channel");
    radius = 0.8 * (ms_get(puzzle, "shape") == "round" ? min(ms_get(puzzle, "hub"), channel) : channel / 2);
    translate(ms_last(ms_tray_path(puzzle)) / 1000) difference() {
        polygon(ms_circle(radius) / 1000);
        polygon(ms_circle(radius - 0.22 * channel) / 1000);
    }
}

module ms_holes(plan, diameter)
    for (at = ms_get(plan, "screw_at")) translate(at / 1000) polygon(ms_circle(diameter / 2) / 1000);

// Extrudes between two heights in microns.
module ms_raise(from, to) translate([0, 0, from / 1000]) linear_extrude((to - from) / 1000, convexity = 20) children();

// The marks and pilot holes, up to just above the tray.
module ms_pits(puzzle) {
    base = ms_get(puzzle, "base");
    top = ms_get(puzzle, "height");
    ms_raise(base - min(600, floor(base / 3)), top + 20) {
        ms_start_mark(puzzle);
        ms_goal_mark(puzzle);
    }
    ms_raise(top - ms_get(puzzle, "grip") - 400, top + 20) ms_holes(puzzle, ms_get(puzzle, "bore"));
}

module ms_channels(puzzle) ms_raise(ms_get(puzzle, "base"), ms_get(puzzle, "height") + 10) ms_floor(puzzle);

module ms_tray(puzzle) {
    chamfer = ms_get(puzzle, "lid") == "snap" ? 1000 : 0; // for the bezel to hook under
    difference() {
        color("SkyBlue") if (chamfer > 0)
            hull() for (level = [[-chamfer, 0], [0, chamfer]])
                ms_raise(level[1], ms_get(puzzle, "height")) polygon(ms_edge(puzzle, level[0]) / 1000);
        else
            ms_raise(0, ms_get(puzzle, "height")) polygon(ms_edge(puzzle, 0) / 1000);
        color("SteelBlue") ms_pits(puzzle);
        color("SteelBlue") ms_channels(puzzle); // last and alone: each boolean with it takes about a second
    }
}

module ms_show_tray(puzzle, solution) {
    base = ms_get(puzzle, "base");
    size = maze_size(puzzle);
    echo(str("Size of the tray: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if (ms_get(puzzle, "part") == "maze") children();
    else color("SkyBlue") children();
    if ($preview && ms_get(puzzle, "part") == "maze") {
        top = base + ms_get(puzzle, "ball");
        color("orange") ms_raise(base, top) ms_start_mark(puzzle);
        color("red") ms_raise(base, top) ms_goal_mark(puzzle);
        if (solution) color("gold") ms_raise(base, top - 500)
            polygon(ms_stroke(ms_tray_path(puzzle), ms_get(puzzle, "channel") / 4) / 1000);
    }
}

function ms_tray_shopping(plan) =
    let (screws = ms_get(plan, "screws"), sheet = ms_get(plan, "sheet"), is_round = ms_get(plan, "shape") == "round")
    str(screws == 0 ? "" : str("; ", screws, " self-tapping screw", screws == 1 ? ", " : "s, ", ms_get(plan, "screw"),
                               " x ", (ms_get(plan, "grip") + sheet) / 1000),
        "; a ", ms_get(plan, "width") / 1000, is_round ? "" : str(" x ", round(ms_get(plan, "depth") / 100) / 10),
        " x ", sheet / 1000, " mm clear acrylic ", is_round ? "disc" : "sheet");
