// ---- The marks in a tray's floor, as solids to cut away: an arrowhead at the start, and a dimple at the goal ----

function ms_mark_depth(plan) = min(600, floor(ms_get(plan, "base") / 3));

// Any pit that a printer can make would catch the ball. But a ball never touches the floor within its radius of a
// wall, so the arrowhead lies there, and points in from the rim.
module ms_start_arrowhead(puzzle, top) {
    cell = ms_cells(ms_get(puzzle, "grid"))[ms_get(puzzle, "solution")[0]];
    radius = ms_get(puzzle, "ball") / 2;
    to_rim = ms_get(puzzle, "channel") / 2;
    half_base = min(0.3 * ms_get(puzzle, "channel"), radius);
    has_round_rooms = ms_get(puzzle, "shape") == "outline";
    to_base = (has_round_rooms ? sqrt(to_rim * to_rim - half_base * half_base) : to_rim) - half_base / 8;
    ms_raise(ms_get(puzzle, "base") - ms_mark_depth(puzzle), top)
        translate(ms_of_shape(puzzle, "centre")(puzzle, cell) / 1000)
            rotate(ms_of_shape(puzzle, "toward_rim")(puzzle, cell))
                ms_polygon([[to_rim - radius, 0], [to_base, -half_base], [to_base, half_base]]);
}

function ms_dimple_slope() = 25;
function ms_dimple_bottom_radius(plan) = ms_get(plan, "ball") / 2 * tan(ms_dimple_slope() / 2);

function ms_dimple_depth(plan) =
    let (to_hold_ball = ms_get(plan, "ball") / 2 * (1 - cos(ms_dimple_slope())),
         to_fit_channel = (0.4 * ms_get(plan, "channel") - ms_dimple_bottom_radius(plan)) * tan(ms_dimple_slope()))
    floor(min(max(ms_mark_depth(plan), to_hold_ball), to_fit_channel, ms_get(plan, "base") / 2));

function ms_deepest_mark(plan) = max(ms_mark_depth(plan), ms_dimple_depth(plan));

// A cone, cut off where the ball touches its side and its bottom at once. So the ball has no run-up, and stays until
// the tray is tilted as steeply as the cone. It goes on a little way into the channel.
module ms_goal_dimple(puzzle) {
    slope = ms_dimple_slope();
    overlap = 10;
    base = ms_get(puzzle, "base");
    bottom_radius = ms_dimple_bottom_radius(puzzle);
    depth = ms_dimple_depth(puzzle);
    at = ms_last(ms_centres(puzzle, ms_get(puzzle, "solution")));
    translate([at.x, at.y, base - depth] / 1000)
        cylinder(h = (depth + overlap) / 1000, r1 = bottom_radius / 1000,
                 r2 = (bottom_radius + (depth + overlap) / tan(slope)) / 1000, $fn = 24);
}
