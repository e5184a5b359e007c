// ---- Lips: walls that flare at 45 degrees near their top, and leave a slot that the ball cannot pass ----
// A channel and its slot are two strokes along the track, a wide and a narrow one. Both are traced at once, as pairs
// of points, [floor, opening], and lofted into one polyhedron. The program's lids/lips/trace.c has a sketch.

function ms_has_lips(plan) = ms_get(plan, "lid") == "lips";

// The width of the slot at a node with so many ways. Slots open up where they meet, and no circle in that opening
// may pass 85% of the ball.
function ms_slot(plan, ways) =
    let (shape = ms_get(plan, "shape"),
         percent = shape == "hex" ? [60, 60, 60, 52, 52, 42, 42][ways] : shape == "round" ? 59 : 60)
    floor(ms_get(plan, "ball") * percent / 100);
function ms_narrowest_slot(plan) = ms_slot(plan, 6);

// The flare stays as far from the middle of a rolling ball as the walls do.
function ms_lips_plan(recipe) =
    let (channel = ms_get(recipe, "channel"),
         base = ms_get(recipe, "base"),
         foot = round(ms_get(recipe, "ball") / 2 + (sqrt(2) - 1) * channel / 2),
         rise = floor((channel - ms_narrowest_slot(recipe)) / 2),
         extra_rise = 20,
         slot_depth = 450,
         height_step = 50)
    !ms_has_maze_part(recipe) ? ms_refusal("a tray with lips has no other parts; use part = \"maze\"") :
    [["flare_foot", base + foot],
     ["flare_top", base + foot + rise + extra_rise],
     ["height", base + height_step * ceil((foot + rise + slot_depth) / height_step)]];

// A spot is a node with the half widths of its channel and its slot, and the radius of the circle in the window over
// it. The start has a round window, and the goal a star; for the others the radius is 0.
function ms_spot(at, half_channel, half_slot, window, is_star) = [at, half_channel, half_slot, window, is_star];
function ms_spot_at(spot) = spot[0];
function ms_half_channel(spot) = spot[1];
function ms_half_slot(spot) = spot[2];
function ms_window(spot) = spot[3];
function ms_is_star(spot) = spot[4];

function ms_spots(puzzle, nodes, legs) =
    let (starts = [for (leg = legs) ms_leg_from(leg)], path = ms_get(puzzle, "solution"), goal_share = 0.7)
    [for (n = ms_indexes(nodes))
        let (window = n == path[0] ? ms_get(puzzle, "entry")
                    : n == ms_last(path) ? goal_share * ms_get(puzzle, "ball")
                    : 0,
             slot = window > 0 ? ms_narrowest_slot(puzzle) : ms_slot(puzzle, len(search(n, starts, 0))))
        ms_spot(nodes[n], ms_get(puzzle, "channel") / 2, slot / 2, window / 2, n == ms_last(path))];

// The point that is `ahead` along a leg of that heading and bend, and `left` of it.
function ms_beside(at, heading, bend, ahead, left) =
    bend == 0 ? at + ms_polar(ahead, heading) + ms_polar(left, heading + 90) :
    let (radius = norm(at) - bend * left) ms_polar(radius, ms_angle_of(at) + bend * asin(ahead / radius));

function ms_beside_in(at, turn, ahead, offset) =
    ms_beside(at, ms_turn_heading(turn), ms_leg_bend(ms_turn_in(turn)), ahead, offset);
function ms_beside_out(at, turn, ahead, offset) =
    ms_beside(at, ms_turn_heading(turn) + ms_turn_gap(turn), ms_leg_bend(ms_turn_out(turn)), ahead, -offset);

// Where the lines meet that run `offset` from both legs of a turn.
function ms_meeting_point(at, turn, offset) =
    let (ahead = offset / tan(ms_turn_gap(turn) / 2))
    ms_leg_bend(ms_turn_in(turn)) != 0 ? ms_beside_in(at, turn, ahead, offset) : ms_beside_out(at, turn, ahead, offset);

// On the inner side of a ring, a corner can lie past the place where the bend at the next node would begin. This is
// the angle that the bend loses, so that it begins at the corner. `side` is 1 if the corner comes first, else -1.
function ms_angle_lost(spots, bend, corner, side) =
    let (leg = side > 0 ? ms_turn_in(bend) : ms_turn_out(bend))
    !ms_is_bend(bend) || !ms_is_corner(corner) || ms_leg_bend(leg) != side ? 0 :
    let (spot = spots[ms_turn_node(bend)],
         half = ms_half_channel(spot),
         other = ms_spot_at(spots[ms_turn_node(corner)]),
         apart = ms_angle_between(side * ms_angle_of(ms_spot_at(spot)), side * ms_angle_of(other)),
         margin = 4,
         past_door = norm(ms_spot_at(spot)) * sin(min(apart, 90)) - half - margin)
    past_door >= half ? 0 : max(0, apart - asin(past_door / half));

function ms_bend_start(turn, lost) = ms_turn_heading(turn) + 90 + lost;
function ms_bend_end(turn, lost) = ms_turn_heading(turn) + ms_turn_gap(turn) - 90 - lost;

function ms_pair_around(spot, angle) =
    [for (radius = [ms_half_channel(spot), ms_half_slot(spot)]) ms_spot_at(spot) + ms_polar(radius, angle)];

// An end that has lost some of its angle is left to the corner.
function ms_bend_pairs(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)],
         lost = [ms_angle_lost(spots, turn, before, 1), ms_angle_lost(spots, turn, after, -1)],
         from = ms_bend_start(turn, lost[0]),
         sweep = ms_bend_end(turn, lost[1]) - from,
         steps = ms_arc_steps(ms_half_channel(spot), sweep))
    [for (i = [lost[0] > 0 ? 1 : 0 : 1 : lost[1] > 0 ? steps - 1 : steps])
        ms_pair_around(spot, from + sweep * i / steps)];

// Beside a window the lip is cut back to the window's edge.
function ms_corner_pair(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)],
         at = ms_spot_at(spot),
         lost_before = ms_angle_lost(spots, before, turn, -1),
         lost_after = ms_angle_lost(spots, after, turn, 1),
         half_gap = ms_turn_gap(turn) / 2,
         foot = lost_before > 0 ? ms_pair_around(spots[ms_turn_node(before)], ms_bend_end(before, lost_before))[0]
              : lost_after > 0 ? ms_pair_around(spots[ms_turn_node(after)], ms_bend_start(after, lost_after))[0]
              : ms_meeting_point(at, turn, ms_half_channel(spot)),
         tip = ms_window(spot) > ms_half_slot(spot) / sin(half_gap)
             ? at + ms_polar(ms_window(spot), ms_turn_heading(turn) + half_gap)
             : ms_meeting_point(at, turn, ms_half_slot(spot)))
    [foot, tip];

// The angle between a leg and the place where one edge of its slot meets the window. `inward` is 1 for the inner
// edge of an arc, -1 for the outer one, and 0 for a straight leg.
function ms_angle_in_slot(spot, inward) =
    let (window = ms_window(spot),
         slot = ms_half_slot(spot),
         curve = inward == 0 ? 0 : inward * (window * window - slot * slot) / (2 * norm(ms_spot_at(spot))))
    asin((slot + curve) / window);

// A star's points reach the channel's wall. This is how far its edge is from the node at `place`, which is 0 at a
// notch, and 1 more at each next one. They lie `spacing` degrees apart.
function ms_star_radius(spot, spacing, place) =
    let (notch = ms_window(spot), point = ms_half_channel(spot), from_notch = abs(place - round(place)) * spacing)
    notch * point * sin(spacing / 2) / (notch * sin(from_notch) + point * sin(spacing / 2 - from_notch));

// The opening follows the window's edge from one slot to the other, in short chords, since the entry must be true.
// The floor's points stay level with it along the channel.
function ms_window_pairs(spot, turn) =
    let (at = ms_spot_at(spot),
         half = ms_half_channel(spot),
         first = ms_angle_in_slot(spot, ms_leg_bend(ms_turn_in(turn))),
         sweep = ms_turn_gap(turn) - first - ms_angle_in_slot(spot, -ms_leg_bend(ms_turn_out(turn))),
         points = max(1, round(sweep / 60)),
         steps = 2 * points * ceil(3 * ms_arc_steps(half, sweep) / (2 * points)))
    [for (i = [0 : steps])
        let (radius = ms_is_star(spot) ? ms_star_radius(spot, sweep / points, i * points / steps) : ms_window(spot),
             from_in = first + sweep * i / steps,
             to_out = ms_turn_gap(turn) - from_in,
             angle = ms_turn_heading(turn) + from_in,
             foot = from_in < 90 ? ms_beside_in(at, turn, ms_window(spot) * cos(from_in), half)
                  : to_out < 90 ? ms_beside_out(at, turn, ms_window(spot) * cos(to_out), half)
                  : at + ms_polar(half, angle))
        [foot, at + ms_polar(radius, angle)]];

function ms_turn_pairs(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)])
    ms_is_corner(turn) ? [ms_corner_pair(spots, before, turn, after)]
  : ms_window(spot) > 0 ? ms_window_pairs(spot, turn)
  : ms_is_bend(turn) ? ms_bend_pairs(spots, before, turn, after)
  : [ms_pair_around(spot, ms_turn_heading(turn) + 90)];

// The pairs beside an arc that leaves a turn, between two points of the floor. The tip of a corner's lip lies beyond
// its foot, so an end at a corner gets one more pair close by. Without it the chord to the tip would be too long.
function ms_arc_pairs(spot, bend, from, to, from_corner, to_corner) =
    let (radii = [for (half = [ms_half_channel(spot), ms_half_slot(spot)]) norm(ms_spot_at(spot)) + bend * half],
         sweep = bend * ms_angle_between(bend * ms_angle_of(from), bend * ms_angle_of(to)),
         steps = ms_arc_steps(radii[0], sweep),
         close_by = 50 / (radii[0] * ms_radians(abs(sweep))),
         has_room = close_by < 0.25,
         shares = [if (from_corner && has_room) close_by,
                   for (i = [1 : 1 : steps - 1]) i / steps,
                   if (to_corner && has_room) 1 - close_by])
    [for (share = shares) [for (radius = radii) ms_polar(radius, ms_angle_of(from) + sweep * share)]];

// Whether the wall passes a node with no change at all.
function ms_is_plain(spots, turn) =
    let (spot = spots[ms_turn_node(turn)],
         slots = [for (leg = [ms_turn_in(turn), ms_turn_out(turn)]) ms_half_slot(spots[ms_leg_to(leg)])])
    !ms_is_corner(turn) && !ms_is_bend(turn) && ms_window(spot) == 0 && slots == [1, 1] * ms_half_slot(spot);

function ms_loop_pairs(spots, loop) =
    let (turns = [for (turn = loop) if (!ms_is_plain(spots, turn)) turn],
         count = len(turns),
         pairs = [for (i = ms_upto(count))
             ms_turn_pairs(spots, turns[(i + count - 1) % count], turns[i], turns[(i + 1) % count])])
    [for (i = ms_upto(count))
        let (next = (i + 1) % count,
             bend = ms_leg_bend(ms_turn_out(turns[i])),
             lost = ms_angle_lost(spots, turns[i], turns[next], -1) + ms_angle_lost(spots, turns[next], turns[i], 1),
             arc = bend == 0 || lost > 0 ? []
                 : ms_arc_pairs(spots[ms_turn_node(turns[i])], bend, ms_last(pairs[i])[0], pairs[next][0][0],
                                ms_is_corner(turns[i]), ms_is_corner(turns[next])))
        for (pair = concat(pairs[i], arc)) [ms_rounded(pair[0]), ms_rounded(pair[1])]];

function ms_lip_loops(puzzle) =
    let (nodes = ms_track_nodes(puzzle), legs = ms_track_legs(puzzle), spots = ms_spots(puzzle, nodes, legs))
    [for (loop = ms_wall_loops(nodes, legs)) ms_loop_pairs(spots, loop)];

function ms_runs_anticlockwise(loop) =
    ms_sum([for (i = ms_indexes(loop)) cross(loop[i][0], loop[(i + 1) % len(loop)][0])]) > 0;

// One polyhedron of the solids inside some anticlockwise loops, between two heights. Where a slot narrows the flare
// is twisted, so loops that have been reversed take the other diagonal, and keep the program's surface.
module ms_lip_solids(plan, loops, bottom, top, are_reversed = false) {
    heights = [bottom, ms_get(plan, "flare_foot"), ms_get(plan, "flare_top"), top];
    levels = len(heights);
    starts = ms_loop_starts(loops);
    points = [for (loop = loops, pair = loop, level = ms_upto(levels))
        concat(pair[level < 2 ? 0 : 1], heights[level])];
    faces = [for (l = ms_indexes(loops))
        let (columns = [for (i = ms_indexes(loops[l])) levels * (starts[l] + i)])
        each [columns,
              [for (column = ms_reversed(columns)) column + levels - 1],
              for (i = ms_indexes(columns), level = ms_upto(levels - 1))
                  let (a = columns[i] + level, b = columns[(i + 1) % len(columns)] + level)
                  each are_reversed ? [[a, a + 1, b + 1], [a, b + 1, b]] : [[a, a + 1, b], [b, a + 1, b + 1]]]];
    polyhedron(points / 1000, faces, convexity = 20);
}

// The channels and slots, as a solid to cut away.
module ms_lip_channels(puzzle, top) {
    base = ms_get(puzzle, "base");
    loops = ms_lip_loops(puzzle);
    islands = [for (loop = loops) if (!ms_runs_anticlockwise(loop)) ms_reversed(loop)];
    overlap = 100;
    difference() {
        ms_lip_solids(puzzle, [for (loop = loops) if (ms_runs_anticlockwise(loop)) loop], base, top);
        if (islands != []) ms_lip_solids(puzzle, islands, base - overlap, top + overlap, are_reversed = true);
    }
}

// The channels at the floor, in 2D.
module ms_lip_floor(puzzle) ms_region([for (loop = ms_lip_loops(puzzle)) [for (pair = loop) pair[0]]]);
