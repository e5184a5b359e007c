// ---- Flat geometry, in microns. Only ms_polygon() and ms_raise() turn it into millimetres. ----

function ms_polar(radius, angle) = radius * [cos(angle), sin(angle)];
function ms_flat(point) = [point.x, point.y];
function ms_rounded(point) = [round(point.x), round(point.y)];
function ms_radians(degrees) = degrees * PI / 180;
function ms_squared(way) = way.x * way.x + way.y * way.y;
function ms_turned_left(direction) = [-direction.y, direction.x];

// How many chords stay within the tolerance of an arc. The time of a boolean operation grows with their number. A
// chord over a radians falls short of its arc by radius * a * a / 8.
function ms_arc_steps(radius, angle, tolerance = 70) =
    max(1, ceil(ms_radians(abs(angle)) * sqrt(radius / (8 * tolerance))));

// Unless told, it has a multiple of four sides, so that it reaches its full radius along both axes.
function ms_circle(radius, sides = undef) =
    let (count = is_undef(sides) ? max(16, 4 * ceil(ms_arc_steps(radius, 360) / 4)) : sides)
    [for (i = ms_upto(count)) ms_polar(radius, 360 * i / count)];

// The outline of a ribbon along a path, with mitred corners and square ends.
function ms_stroke(path, width) =
    assert(len(path) >= 2, "a path has two ends")
    let (last = len(path) - 1,
         directions = [for (i = ms_upto(last)) let (step = path[i + 1] - path[i]) step / norm(step)],
         middles = [for (i = [0 : last])
               i == 0 ? path[i] - directions[0] * width / 2
             : i == last ? path[i] + ms_last(directions) * width / 2
             : path[i]],
         to_left = [for (i = [0 : last])
             let (before = directions[max(i - 1, 0)], after = directions[min(i, last - 1)])
             ms_turned_left((before + after) * width / 2 / (1 + before * after))])
    concat(middles - to_left, ms_reversed(middles + to_left));

module ms_polygon(points) polygon(points / 1000);

// A polygon of several loops, which may be holes in each other.
module ms_region(loops) {
    starts = ms_loop_starts(loops);
    polygon([for (loop = loops) each loop / 1000],
            [for (l = ms_indexes(loops)) [for (i = ms_indexes(loops[l])) starts[l] + i]]);
}

// Extrudes its children between two heights.
module ms_raise(from, to) {
    assert(to > from, "an extrusion has a height");
    translate([0, 0, from / 1000]) linear_extrude((to - from) / 1000, convexity = 20) children();
}

// The point `part` of `whole` steps from a to b.
function ms_between(a, b, part, whole) = [for (i = [0, 1]) a[i] + round((b[i] - a[i]) * part / whole)];
