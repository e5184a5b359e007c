// ---- The lattice and the solid cube, which print without supports ----
// A cell is a square room under a sloping roof. A way sideways is a doorway under a gable, and a way up is a shaft
// as wide as the room. In the lattice a closed side has one window, an arch with a slot above it and a tooth in it,
// and a closed roof ends in a cross.
//
// A room is meshed as eight mirrored half sides. A half side's points are [out, along, z]: from the room's axis
// toward its wall, along that wall, and above its floor. They stand in rows of six, at each level where an outline
// bends. Faces between points that fall together vanish, so one template serves every cell.

function ms_apex_level() = 7;
function ms_top_level() = 8;

// The points of a row: the middle of the side, the edges of its tooth, its window and its doorway, its end, and the
// room's diagonal, which is the end again except under a cross. Strip i lies between points i and i + 1.
function ms_middle_point() = 0;
function ms_tooth_point() = 1;
function ms_window_point() = 2;
function ms_jamb_point() = 3;
function ms_corner_point() = 5;
function ms_strips_from(point) = [point : ms_corner_point() - 1];

// Every ceiling rises 21 in 20. Half widths are multiples of 20 microns, so that slopes pass through whole microns.
function ms_rise(run) = run / 20 * 21;
function ms_run(rise) = floor(rise * 20 / 21);
function ms_run_below(length) = 20 * floor(length / 20);
function ms_run_above(length) = 20 * ceil(length / 20);

// The lattice's rooms are wider than the ball needs, which makes it lighter and easier to see into.
function ms_airy_room(pitch, wall, radius) =
    let (wanted = 2 * radius + max(wall, floor(radius / 2)), thinnest_wall = max(wall, floor(pitch * 13 / 100)))
    ms_run_below(min(wanted, pitch - thinnest_wall) / 2);

// The dimensions that all cells share. Widths are half widths, and the solid cube's windows have none. `slopes` is
// the gable's at each level, `skin` is what lies beyond the outer cells, and `mark` is how far a port stands proud.
// A ball rolls out of a cross or a slot of these widths at a tilt of 25 degrees.
function ms_block_template(plan, lattice) =
    let (pitch = ms_get(plan, "pitch"), wall = ms_get(plan, "wall"), radius = ms_get(plan, "radius"),
         ball = ms_get(plan, "ball"),
         room = max(ms_run_above(radius), lattice ? ms_airy_room(pitch, wall, radius) : 0),
         // A gable that clears a round space is a quarter higher than the room is wide.
         apex = min(pitch - wall, room * 5 / 2),
         window = function(percent) lattice ? ms_run_below(ball * percent / 200) : 0,
         slot = window(40),
         cross_width = window(29),
         cross_length = lattice ? room - slot : 0,
         arch = min(window(110), cross_length),
         arch_inset = lattice ? 20 * ceil((apex - floor(ball * 85 / 100)) / 21) : 0,
         tooth_height = lattice ? apex - 21 * ceil((apex - floor(ball * 40 / 100)) / 21) : apex,
         bends = [for (spread = [arch_inset + arch, arch_inset + slot, room, room - cross_width, room - cross_length])
                      apex - ms_rise(spread),
                  tooth_height],
         levels = [0, each ms_sorted_by(bends, bends), apex, pitch],
         mark = floor(radius / 3))
    [["pitch", pitch], ["room", room], ["levels", levels], ["slopes", [for (z = levels) ms_run(apex - z)]],
     ["slot", slot], ["arch", arch], ["arch_inset", arch_inset], ["tooth", window(30)], ["tooth_height", tooth_height],
     ["cross_width", cross_width], ["cross_length", cross_length],
     ["skin", lattice ? wall : floor(wall / 2)], ["mark", mark], ["crown", floor(mark * 9 / 4)],
     ["has_whole_underside", ms_is_engraved(plan)]];

// Rows at the floor above, and those below the floor, match the tooth's foot.
function ms_tooth_width(template, z) =
    let (foot = ms_get(template, "tooth"), height = ms_get(template, "tooth_height"))
    z <= 0 || z >= ms_get(template, "pitch") ? foot : floor(foot * max(height - z, 0) / height);

function ms_row(template, out, window, jamb, end, z) =
    [for (along = [0, min(ms_tooth_width(template, z), window), window, jamb, end, end]) [out, along, z]];

// A row under a roof that reaches only so far along each side, and then turns in to the diagonal.
function ms_notched_row(template, out, opening, end, z) =
    [each ms_first(ms_row(template, out, opening, opening, end, z), ms_corner_point()), [end, end, z]];

// A row at a floor or a ceiling has the points of both a window and a doorway, to fit whichever is beyond it.
function ms_level_row(template, out, end, z) =
    ms_row(template, out, ms_get(template, "arch"), ms_get(template, "room"), end, z);

// A row round the opening in a floor or a roof, which is a "shaft" or a "cross", or "none".
function ms_hatch_row(template, hatch, z) =
    let (room = ms_get(template, "room"), arm = ms_get(template, "cross_width"))
    hatch == "shaft" ? ms_level_row(template, room, room, z)
  : hatch == "cross" ? ms_notched_row(template, ms_get(template, "cross_length"), arm, arm, z)
  : ms_row(template, 0, 0, 0, 0, z);

// All the strips between rows. They face the room where the rows rise.
function ms_join_rows(rows) = ms_strips(rows, ms_strips_from(ms_middle_point()));

// What lies in one direction from a room: a way for the ball, the outside of the cube, a port.
function ms_beyond(is_way, is_outside, is_port) = [is_way, is_outside, is_port];
function ms_is_way(beyond) = beyond[0];
function ms_is_outside(beyond) = beyond[1];
function ms_is_port(beyond) = beyond[2];

// The wall between a level and the next, which begins at the point `edge`. `inner` and `outer` are the rows of its
// two faces. On the outside of the cube, `flush` has the outer rows without a porch; elsewhere it is undef.
function ms_wall_band(level, edge, inner, outer, flush) =
    let (in_low = inner[level], in_high = inner[level + 1], out_low = outer[level], out_high = outer[level + 1],
         corner = ms_corner_point(),
         tooth = ms_tooth_point(),
         has_tooth = edge == ms_window_point() && in_low[tooth].y > 0,
         solid = [if (has_tooth) ms_middle_point(), each ms_strips_from(edge)])
    [if (has_tooth) each ms_quad(in_low[tooth], in_high[tooth], out_high[tooth], out_low[tooth]),
     each ms_strips([in_low, in_high], solid),
     if (edge != ms_middle_point()) each ms_quad(in_low[edge], out_low[edge], out_high[edge], in_high[edge]),
     if (level == 0) each ms_strips([in_low, out_low], [(has_tooth ? tooth : ms_middle_point()) : 1 : edge - 1]),
     if (!is_undef(flush)) each concat(
         ms_strips([out_high, out_low], solid),
         ms_quad(out_low[corner], flush[level][corner], flush[level + 1][corner], out_high[corner]))];

// From the edge of the room to the boundary of its cell.
function ms_block_margin(template) = ms_get(template, "pitch") / 2 - ms_get(template, "room");

// A rim leans in a little, so that it never touches the rim of the next cell.
function ms_rim_inset(template) = floor(ms_block_margin(template) / 8) + 1;

// The top of the cube, from the `shaft` row to the `boundary` row. The entrance wears a crown with four points, and
// an exit there has a low, flat frame.
function ms_block_top(template, shaft, boundary, is_port, is_entrance) =
    !is_port ? ms_join_rows([shaft, boundary]) :
    let (mark = ms_get(template, "mark"),
         dip = floor(mark / 2),
         peak = ms_get(template, "crown"),
         lifted = [for (p = shaft)
             [0, 0, is_entrance ? dip + floor((peak - dip) * p.y / ms_get(template, "room")) : mark]],
         inset = ms_rim_inset(template),
         drawn_in = [for (i = ms_indexes(shaft)) [inset, i > ms_jamb_point() ? inset : 0, 0]])
    ms_join_rows([shaft, shaft + lifted, boundary - drawn_in + lifted, boundary]);

// Nothing can stand proud of the underside, so an exit there has a bevelled frame. It leaves a quarter of the wall,
// and two thirds of the base for a cap to grip.
function ms_block_bevel(template) =
    ms_run_below(min(ms_block_margin(template) * 3 / 4, 2 * ms_get(template, "skin") / 3));

// The slab under the lowest floor.
function ms_block_underside(template, hatch, boundary, is_port, has_side) =
    let (z = -2 * ms_get(template, "skin"),
         bevel = is_port ? ms_block_bevel(template) : 0,
         mouth = ms_get(template, "room") + bevel)
    ms_join_rows([if (has_side) boundary,
                  [for (p = boundary) [p.x, p.y, z]],
                  if (is_port) ms_level_row(template, mouth, mouth, z),
                  ms_hatch_row(template, hatch, z + ms_rise(bevel)),
                  ms_hatch_row(template, hatch, 0)]);

// From a room's axis to the next cell, or to the surface of the cube.
function ms_block_reach(template, beyond) =
    ms_get(template, "pitch") / 2 + (ms_is_outside(beyond) ? ms_get(template, "skin") : 0);

// The half width of a side's doorway or window, where the gable has spread that far.
function ms_opening_width(template, is_way, slope) =
    is_way ? min(slope, ms_get(template, "room")) :
    max(min(slope - ms_get(template, "arch_inset"), ms_get(template, "arch")), min(slope, ms_get(template, "slot")));

// A row on the room's wall or roof, between its floor and the next.
function ms_inner_row(template, has_shaft_above, opening, slope, z) =
    let (room = ms_get(template, "room"))
    has_shaft_above ? ms_row(template, room, opening, opening, room, z) :
    ms_notched_row(template, min(room, ms_get(template, "cross_length") + slope), opening,
                   min(room, ms_get(template, "cross_width") + slope), z);

// The four records say what is beyond this half side's wall, beyond the wall at its corner, above it and below it.
function ms_half_side(template, ahead, beside, above, below, is_entrance) =
    let (levels = ms_get(template, "levels"), slopes = ms_get(template, "slopes"), top = ms_top_level(),
         bends = [1 : ms_apex_level()],
         out = ms_block_reach(template, ahead),
         along = ms_block_reach(template, beside),
         floor_hatch = ms_is_way(below) ? "shaft"
                     : ms_is_outside(below) && ms_get(template, "has_whole_underside") ? "none"
                     : "cross",
         openings = [for (slope = slopes) ms_opening_width(template, ms_is_way(ahead), slope)],
         inner = [ms_hatch_row(template, "shaft", 0),
                  for (i = bends) ms_inner_row(template, ms_is_way(above), openings[i], slopes[i], levels[i]),
                  ms_hatch_row(template, ms_is_way(above) ? "shaft" : "cross", levels[top])],
         // An exit in a side stands proud as a porch, which grows out of the wall from its sill.
         outer_rows = function(porch)
             [ms_level_row(template, out, along, 0),
              for (i = bends)
                  ms_row(template, out + min(porch, ms_run(levels[i])), openings[i], openings[i], along, levels[i]),
              ms_level_row(template, out, along, levels[top])],
         flush = outer_rows(0),
         outer = ms_is_port(ahead) ? outer_rows(ms_get(template, "mark")) : flush,
         edge = ms_is_way(ahead) ? ms_jamb_point()
              : ms_get(template, "slot") > 0 ? ms_window_point()
              : ms_middle_point())
    [each ms_join_rows([ms_hatch_row(template, floor_hatch, 0), inner[0]]),
     for (level = ms_upto(top))
         each ms_wall_band(level, level == ms_apex_level() ? ms_middle_point() : edge, inner, outer,
                           ms_is_outside(ahead) ? flush : undef),
     if (ms_is_outside(above)) each ms_block_top(template, inner[top], flush[top], ms_is_port(above), is_entrance),
     if (ms_is_outside(below))
         each ms_block_underside(template, floor_hatch, flush[0], ms_is_port(below), ms_is_outside(ahead))];

// For each heading, what is beyond cell c.
function ms_surroundings(puzzle, c) =
    let (ways = ms_cube_ways(puzzle, ms_get(puzzle, "open"), c),
         to_neighbours = ms_open_headings(ms_get(puzzle, "grid"), undef, c),
         port = ms_port(puzzle, c))
    [for (heading = [0 : 5]) ms_beyond(ways[heading], !ms_has(to_neighbours, heading), heading == port)];

// The eight half sides of a room, each as the headings [out, along].
function ms_half_side_headings() =
    let (sideways = [ms_east(), ms_west(), ms_north(), ms_south()])
    [for (out = sideways, along = sideways) if (ms_axis_of(along) != ms_axis_of(out)) [out, along]];

// Most half sides of a cube are alike. Each has a case, which lists what ms_half_side() needs to know of it, and
// each case is meshed once.
function ms_block_cells(puzzle, template) =
    let (grid = ms_get(puzzle, "grid"),
         headings = ms_half_side_headings(),
         cases = [for (c = ms_indexes(ms_cells(grid))) let (beyond = ms_surroundings(puzzle, c)) for (h = headings)
             [beyond[h[0]], beyond[h[1]], beyond[ms_up()], beyond[ms_down()], c == ms_anchor(grid)]],
         first_alike = search(cases, cases),
         halves = [for (i = ms_indexes(cases))
             let (case = cases[i])
             first_alike[i] != i ? [] : ms_half_side(template, case[0], case[1], case[2], case[3], case[4])])
    [for (c = ms_indexes(ms_cells(grid)), h = ms_indexes(headings))
        let (floor_middle = ms_cube_centre(puzzle, c) - [0, 0, ms_get(puzzle, "radius")],
             axes = [ms_step(headings[h][0]), ms_step(headings[h][1]), [0, 0, 1]],
             is_mirrored = cross(axes.x, axes.y).z < 0,
             half = halves[first_alike[c * len(headings) + h]])
        each ms_flipped(is_mirrored, ms_moved(floor_middle, [for (triangle = half) triangle * axes]))];

// A function of a point on the cube's top and an axis: -1, 0 or 1, the way in which the point makes room for the rim
// of cell c. The next cell's jamb moves too, or the top there would fold over.
function ms_way_from_rim(puzzle, template, c) =
    let (pitch = ms_get(template, "pitch"), middle = ms_cube_centre(puzzle, c), beyond = ms_surroundings(puzzle, c),
         inset = ms_rim_inset(template), to_next_jamb = pitch - ms_get(template, "room"),
         is_outer = function(axis, place) ms_is_outside(beyond[2 * axis + (place < 0 ? 1 : 0)]))
    function(point, axis)
        let (place = (point - middle)[axis], is_at_boundary = abs(abs(place) - pitch / 2) <= inset)
        !is_at_boundary || is_outer(axis, place) ? 0 :
        let (aside = (point - middle)[1 - axis], is_near = abs(aside) <= to_next_jamb || is_outer(1 - axis, aside))
        is_near ? sign(place) : 0;

// A port's rim has only its own half of a wall between two cells, which may be one line thick. This moves the cell's
// boundary outward on the cube's top, and the rim's outside with it. Where the two rims meet, neither gives way.
function ms_with_wide_rims(puzzle, template, triangles) =
    let (path = ms_get(puzzle, "solution"), margin = ms_block_margin(template), least_rim = 950,
         push = ms_clamp(least_rim + ms_rim_inset(template) - margin, 0, floor(margin * 3 / 4)),
         top = ms_cube_centre(puzzle, path[0]).z - ms_get(puzzle, "radius") + ms_get(template, "pitch"),
         rims = [for (c = [path[0], ms_last(path)])
             if (ms_port(puzzle, c) == ms_up()) ms_way_from_rim(puzzle, template, c)],
         way = function(point, axis) sign(ms_sum([for (rim = rims) rim(point, axis)])))
    [for (t = triangles)
        max(t[0].z, t[1].z, t[2].z) < top ? t : [for (p = t) p.z < top ? p : p + push * [way(p, 0), way(p, 1), 0]]];

function ms_block(puzzle, lattice) =
    let (template = ms_block_template(puzzle, lattice))
    ms_with_wide_rims(puzzle, template, ms_block_cells(puzzle, template));
