// ---- The lattice and the solid cube ----
// A cell is a square room under a pyramid roof, with gabled doorways; every ceiling rises 21 in 20. It is
// meshed as eight mirrored half sides. Points are [out, along, z], and a row has four: the middle, the edge
// of the bar, the edge of the doorway, and the corner.

function ms_rise(run) = run / 20 * 21;

function ms_block_template(plan, lattice) =
    let (pitch = ms_get(plan, "pitch"), wall = ms_get(plan, "wall"), radius = ms_get(plan, "radius"),
         widest_gap = floor(ms_get(plan, "ball") * 7 / 10),
         room = max(20 * ceil(radius / 20), lattice ? 20 * floor(min(2 * radius + wall, pitch - 2 * wall) / 40) : 0),
         window = lattice ? 20 * floor(widest_gap / 40) : 0,
         bar = lattice ? 20 * ceil(max(floor(room / 5), room - widest_gap, 400) / 20) : 0,
         apex = min(pitch - wall, room * 5 / 2),
         bar_top = apex - ms_rise(bar),
         eave = apex - ms_rise(room - window),
         levels = [0, apex - ms_rise(room), min(bar_top, eave), max(bar_top, eave), apex, pitch])
    [["pitch", pitch], ["room", room], ["window", window], ["bar", bar], ["levels", levels],
     ["slopes", [for (z = levels) floor(max(apex - z, 0) * 20 / 21)]],
     ["skin", lattice ? wall : floor(wall / 2)], ["mark", floor(radius / 3)], ["lattice", lattice]];

function ms_row(bar, out, jamb, corner, z) = [[out, 0, z], [out, min(bar, jamb), z], [out, jamb, z], [out, corner, z]];
function ms_shaft_row(bar, width, z) = ms_row(bar, width, width, width, z);

// The strips between rows, which face the room where the rows rise.
function ms_strips(rows, strips = [0, 1, 2]) =
    [for (r = ms_upto(len(rows) - 1), i = strips)
        each ms_quad(rows[r][i], rows[r + 1][i], rows[r + 1][i + 1], rows[r][i + 1])];

// The wall between two levels. `flush` is the outside without a porch; it is undef inside the cube.
function ms_wall_band(level, door, barred, inner, outer, flush) =
    let (i0 = inner[level], i1 = inner[level + 1], o0 = outer[level], o1 = outer[level + 1],
         closed = door ? [2] : barred ? [0, 2] : [0, 1, 2])
    concat(ms_strips([i0, i1], closed),
           door || barred ? ms_quad(i0[2], o0[2], o1[2], i1[2]) : [],
           barred ? ms_quad(i0[1], i1[1], o1[1], o0[1]) : [],
           level == 0 ? ms_strips([i0, o0], door ? [0, 1] : barred ? [1] : []) : [],
           is_undef(flush) ? [] : concat(ms_strips([o1, o0], closed),
               ms_quad(o0[3], flush[level][3], flush[level + 1][3], o1[3])));

// The entrance wears a crown; an exit on top has a low frame.
function ms_block_top(t, shaft, boundary, is_port, is_entrance) =
    let (mark = ms_get(t, "mark"),
         inset = floor((ms_get(t, "pitch") / 2 - ms_get(t, "room")) / 8) + 1,
         lifts = [for (i = [0 : 3]) [0, 0, !is_entrance ? mark : i < 2 ? floor(mark / 2) : floor(mark * 9 / 4)]],
         drawn_in = [for (i = [0 : 3]) [inset, i == 3 ? inset : 0, 0]])
    ms_strips(is_port ? [shaft, shaft + lifts, boundary - drawn_in + lifts, boundary] : [shaft, boundary]);

// An exit in the underside has a bevelled frame.
function ms_block_underside(t, width, boundary, is_port, is_outer) =
    let (bar = ms_get(t, "bar"), skin = ms_get(t, "skin"), z = -2 * skin,
         bevel = is_port ? 20 * floor(min((ms_get(t, "pitch") / 2 - ms_get(t, "room")) * 3 / 4, skin * 3 / 2) / 20) : 0)
    ms_strips([if (is_outer) boundary, [for (p = boundary) [p.x, p.y, z]],
               ms_row(bar, width + bevel, width, width + bevel, z),
               ms_shaft_row(bar, width, z + ms_rise(bevel)), ms_shaft_row(bar, width, 0)]);

// `ways` and `outer` tell, for this side's heading, the one along it, up and down: whether the ball goes
// there, and whether the cube ends there. `port` is the place in those lists of an entrance or exit, or -1.
function ms_half_side(t, ways, outer, port, is_entrance) =
    let (room = ms_get(t, "room"), bar = ms_get(t, "bar"), levels = ms_get(t, "levels"), slopes = ms_get(t, "slopes"),
         reach = [for (i = [0, 1]) ms_get(t, "pitch") / 2 + (outer[i] ? ms_get(t, "skin") : 0)],
         shafts = [for (i = [2, 3]) ways[i] ? room : ms_get(t, "window")],
         doors = [for (level = [0 : 5]) level == 5 ? room : min(slopes[level], room)],
         inner = [for (level = [0 : 5]) let (width = min(shafts[0] + slopes[level], room))
             ms_row(bar, width, min(doors[level], width), width, levels[level])],
         flush = [for (level = [0 : 5]) ms_row(bar, reach[0], doors[level], reach[1], levels[level])],
         porch = port == 0 ? min(ms_get(t, "mark"), floor(levels[1] / 2)) : 0,
         proud = [for (level = [0 : 5]) [for (p = flush[level]) p + [level % 5 == 0 ? 0 : porch, 0, 0]]])
    concat(ms_strips([ms_shaft_row(bar, shafts[1], 0), inner[0]]),
           [for (level = [0 : 4]) each ms_wall_band(
               level, level < 4 && ways[0], level < 4 && !ways[0] && ms_get(t, "lattice") && doors[level] > bar,
               inner, proud, outer[0] ? flush : undef)],
           outer[2] ? ms_block_top(t, inner[5], flush[5], port == 2, is_entrance) : [],
           outer[3] ? ms_block_underside(t, shafts[1], flush[0], port == 3, outer[0]) : []);

function ms_block(puzzle, lattice) =
    let (t = ms_block_template(puzzle, lattice), grid = ms_get(puzzle, "grid"))
    [for (c = ms_indexes(ms_cells(grid)))
        let (ways = ms_cube_ways(puzzle, ms_get(puzzle, "open"), c),
             neighbours = [for (way = ms_ways(grid)[c]) way[2]],
             port = ms_port(puzzle, c),
             origin = ms_cube_centre(puzzle, c) - [0, 0, ms_get(puzzle, "radius")])
        for (heading = [0 : 3], mirror = [0, 1])
            let (headings = [heading, (heading < 2 ? 2 : 0) + mirror, 4, 5],
                 axes = [ms_step(heading), ms_step(headings[1]), [0, 0, 1]],
                 half = ms_half_side(t, [for (h = headings) ways[h]], [for (h = headings) !ms_has(neighbours, h)],
                                     port == heading ? 0 : port >= 4 ? port - 2 : -1, c == ms_anchor(grid)))
            each ms_flipped(cross(axes[0], axes[1]).z < 0, ms_moved(origin, [for (triangle = half) triangle * axes]))];
