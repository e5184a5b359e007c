// ---- The gift box: a tube with a maze of grooves round it, and a lid whose nubs run in them ----
// The program's kinds/box/plan.h and mesh.c have sketches. Each part is one polyhedron, so nothing is left to CSG.

function ms_box_kind() =
    ms_kind(plan = function(recipe)
                ms_steps(ms_box_plan(recipe), [function(plan) concat([["grid", ms_box_grid(plan)]], plan)]),
            shopping = function(puzzle) "nothing",
            rough_box = function(puzzle) ms_standing_box(ms_box_rough_size(puzzle)));

// -- The plan --

// A nub reaches into its groove by the depth less the clearance, and a sideways push takes the clearance again.
function ms_box_least_pitch(clearance) = 100 * ceil(floor((2 * clearance + 500) * 100 / 30) / 100);

// So many that the lid's wall is at most 0.18 mm thicker at a corner, and takes as many lines all the way round.
function ms_box_flats(grip_radius) = 4 * ceil(PI * sqrt(grip_radius / (2 * 180)) / 4);

// The places of a cell's four points, in thousandths of a cell from its middle.
function ms_box_offset(place) = [-405, -95, 95, 405][place];
function ms_box_is_inner(place) = place == 1 || place == 2;

function ms_box_plan(recipe) =
    let (room = ms_get(recipe, "inside"),
         gap = ms_get(recipe, "clearance") == 0 ? 400 : ms_get(recipe, "clearance"),
         thickness = ms_get(recipe, "wall"),
         pitch = ms_get(recipe, "pitch"),
         least_pitch = ms_box_least_pitch(gap),
         step = pitch == 0 ? max(5000, least_pitch) : pitch,
         bore = ceil(room.x / 2),
         tube_radius = bore + thickness + floor(step * 30 / 100),
         around = floor(2 * PI * tube_radius / step),
         nubs = around < 40 ? 2 : 4,
         columns = floor(around / nubs),
         widest_face = 360 * (ms_box_offset(3) - ms_box_offset(2)) / 1000 / (nubs * columns),
         lid_radius = ceil((tube_radius + gap) / cos(widest_face / 2)),
         land = step - 2 * floor(step * ms_box_offset(3) / 1000),
         lead_in = floor(step / 5),
         margins = gap + land + lead_in,
         least_floor = 1600,
         least_grip = 8000,
         rows = max(3, floor((least_floor + room.y - least_grip - margins) / step)),
         height = max(least_floor + room.y, least_grip + margins + rows * step))
    concat(ms_demand_within("pitch", step, least_pitch, 15000),
           ms_demand(columns >= 4,
                     str("inside = ", room / 1000, " is too narrow for a maze of ", step / 1000, " mm cells; use ",
                         ms_advised(2 * (8 * step / (2 * PI) - tube_radius + bore)), " or more across")),
           [["clearance", gap], ["pitch", step], ["nubs", nubs], ["columns", columns], ["rows", rows],
            ["flats", ms_box_flats(lid_radius + thickness)],
            ["bore", bore], ["groove_radius", bore + thickness], ["tube_radius", tube_radius],
            ["lid_radius", lid_radius], ["grip_radius", lid_radius + thickness],
            ["land", land], ["lead_in", lead_in], ["floor", height - room.y], ["lid_floor", least_floor],
            ["grip", height - margins - rows * step], ["height", height],
            ["underside_words", ms_get(recipe, "label_on") == "tube" ? ms_get(recipe, "label") : ""]],
           recipe);

// Rows close into rings. The anchor, where the closed lid rests, has only its way to the east.
function ms_box_grid(plan) =
    let (columns = ms_get(plan, "columns"),
         rows = ms_get(plan, "rows"),
         post = function(x, y) y == 0 || y == rows ? ms_no_post() : y * columns + x % columns,
         cells = [for (y = ms_upto(rows), x = ms_upto(columns)) ms_cell(x, y, 0, on_border = y == rows - 1)],
         edges = [for (c = ms_indexes(cells))
             let (x = cells[c].x, y = cells[c].y, east = y * columns + (x + 1) % columns)
             each [if (east != 0) ms_edge(c, east, ms_east(), [post(x + 1, y), post(x + 1, y + 1)]),
                   if (y + 1 < rows && c != 0) ms_edge(c, c + columns, ms_north(), [post(x, y + 1), post(x + 1, y + 1)])]])
    ms_grid(cells, edges, anchor = 0, is_pulled_north = true);

function ms_box_row_z(plan, row) =
    let (pitch = ms_get(plan, "pitch"), land = ms_get(plan, "land"))
    ms_get(plan, "grip") + ms_get(plan, "clearance") + land + (pitch - land) / 2 + row * pitch;
function ms_box_closed_z(plan) = ms_get(plan, "height") + ms_get(plan, "clearance") + ms_get(plan, "lid_floor");

// -- Rings of points. Each part is a profile turned round the axis, with a ring for each of its corners. --

function ms_box_around(plan) = 4 * ms_get(plan, "nubs") * ms_get(plan, "columns");
function ms_box_angles(plan) =
    let (count = ms_box_around(plan))
    [for (i = ms_upto(count)) 360 * (floor(i / 4) + ms_box_offset(i % 4) / 1000) / (count / 4)];
function ms_box_point(angle, radius, z) = concat(ms_rounded(ms_polar(radius, angle)), z);
function ms_box_plain_ring(plan, radius, z) = [for (angle = ms_box_angles(plan)) ms_box_point(angle, radius, z)];

function ms_box_ring_z(plan, middle, level) =
    middle + sign(ms_box_offset(level)) * floor(ms_get(plan, "pitch") * abs(ms_box_offset(level)) / 1000);

// Flats, with a rib over each nub's place. A rib is two lines wide.
function ms_box_grip_ring(plan, z) =
    let (flats = ms_get(plan, "flats"), radius = ms_get(plan, "grip_radius"),
         rib = [[radius, -450], [radius + 900, -450], [radius + 900, 450], [radius, 450]],
         corner = [radius, radius * tan(180 / flats)])
    [for (flat = ms_upto(flats), p = flat % (flats / ms_get(plan, "nubs")) == 0 ? concat(rib, [corner]) : [corner])
        concat(ms_rounded(ms_polar(p.x, 360 * flat / flats) + ms_polar(p.y, 360 * flat / flats + 90)), z)];

// Its widest face is as far from the axis as was asked.
function ms_box_bore_ring(plan, z) =
    let (angles = ms_box_angles(plan))
    ms_box_plain_ring(plan, ms_get(plan, "bore") / cos((angles[1] - angles[0]) / 2) + 1, z);

function ms_box_tube_ring(puzzle, row, level) =
    let (grid = ms_get(puzzle, "grid"), open = ms_get(puzzle, "open"), columns = ms_get(puzzle, "columns"),
         goal = ms_last(ms_get(puzzle, "solution")),
         deep = ms_get(puzzle, "groove_radius"), surface = ms_get(puzzle, "tube_radius"),
         ridge = ms_get(puzzle, "clearance") + 200,
         angles = ms_box_angles(puzzle),
         z = ms_box_ring_z(puzzle, ms_box_row_z(puzzle, row), level),
         ways = [for (c = [row * columns : (row + 1) * columns - 1])
             concat(ms_open_headings(grid, open, c), c == goal ? [ms_north()] : [])])
    [for (i = ms_indexes(angles))
        let (column = floor(i / 4) % columns, place = i % 4, cell = row * columns + column,
             in_groove = ms_box_is_inner(place) && ms_box_is_inner(level) ? ways[column] != []
                       : ms_box_is_inner(level) ? ms_has(ways[column], place == 3 ? ms_east() : ms_west())
                       : ms_box_is_inner(place) && ms_has(ways[column], level == 3 ? ms_north() : ms_south()))
        !in_groove ? ms_box_point(angles[i], surface, z)
        // The click: the floor is raised between the first two cells.
      : cell == 0 && place == 3
            ? concat(ms_between(ms_box_point(angles[i - 1], deep, z), ms_box_point(angles[i], surface, z),
                                ridge, surface - deep), z)
      : ms_box_point(angles[i], cell == 1 && place == 0 ? deep + ridge : deep, z)];

// The land above the top row, and the chamfer. The way out crosses both, and widens into a funnel.
function ms_box_mouth_rings(puzzle) =
    let (columns = ms_get(puzzle, "columns"), exit = ms_last(ms_get(puzzle, "solution")) % columns,
         deep = ms_get(puzzle, "groove_radius"), surface = ms_get(puzzle, "tube_radius"),
         top = ms_get(puzzle, "height"), lead_in = ms_get(puzzle, "lead_in"), angles = ms_box_angles(puzzle))
    [[for (i = ms_indexes(angles))
         ms_box_point(angles[i], floor(i / 4) % columns == exit && ms_box_is_inner(i % 4) ? deep : surface, top - lead_in)],
     [for (i = ms_indexes(angles)) ms_box_point(angles[i], floor(i / 4) % columns == exit ? deep : surface - lead_in, top)]];

// -- Meshes. A ring runs anticlockwise, and the profile from the middle of the underside outward and up. --

// The faces between two level rings of any lengths, whose points have the numbers in a and b. It takes the edges
// of both in the order of their middles' angles. Each is known by the point that it ends at.
function ms_box_zip(ring_a, a, ring_b, b) =
    let (turns = [for (ring = [ring_a, ring_b]) [for (i = ms_indexes(ring))
             let (p = ring[i] + ring[(i + len(ring) - 1) % len(ring)]) atan2(p.y, p.x)]],
         steps = ms_sorted([for (side = [0, 1], i = ms_indexes(turns[side])) [turns[side][i], side, i]]),
         last = [for (side = [0, 1]) ms_index_of_most(turns[side])])
    [for (k = 0, at = last; k < len(steps);
          at = steps[k][1] == 0 ? [steps[k][2], at[1]] : [at[0], steps[k][2]], k = k + 1)
        [a[at[0]], b[at[1]], (steps[k][1] == 0 ? a : b)[steps[k][2]]]];

// The top of the grip, whose points are numbered from a, as far in as a ring numbered from b. A rib's four points
// begin each nub's share of the grip, and have faces of their own.
function ms_box_grip_top(plan, grip, a, ring, b) =
    let (share = len(grip) / ms_get(plan, "nubs"),
         roots = [for (i = ms_indexes(grip)) if (i % share != 1 && i % share != 2) i])
    [each ms_box_zip([for (i = roots) grip[i]], [for (i = roots) a + i], ring, [for (i = ms_indexes(ring)) b + i]),
     for (rib = [a : share : a + len(grip) - 1]) each [[rib, rib + 2, rib + 1], [rib, rib + 3, rib + 2]]];

// Between rings of one length. The diagonals make a valley in a cell's closed corner, and a hip in an open one.
function ms_box_band(count, a, b, level) =
    [for (i = ms_upto(count))
        let (next = (i + 1) % count)
        each i % 4 == level ? [[a + i, b + next, a + next], [a + i, b + i, b + next]]
                            : [[a + i, b + i, a + next], [a + next, b + i, b + next]]];

// `levels` has an entry for each band: which diagonal it takes, or undef for the top of the grip.
function ms_box_mesh(plan, rings, levels) =
    let (starts = ms_loop_starts(rings), last = len(rings) - 1,
         middles = [[0, 0, rings[0][0].z], [0, 0, rings[last][0].z]],
         middle = starts[last] + len(rings[last]))
    [[for (ring = rings) each ring, each middles],
     [for (i = ms_indexes(rings[0])) [middle, i, (i + 1) % len(rings[0])],
      for (r = ms_upto(last))
          each is_undef(levels[r]) ? ms_box_grip_top(plan, rings[r], starts[r], rings[r + 1], starts[r + 1])
                                   : ms_box_band(len(rings[r]), starts[r], starts[r + 1], levels[r]),
      for (i = ms_indexes(rings[last])) [middle + 1, starts[last] + (i + 1) % len(rings[last]), starts[last] + i]]];

function ms_box_tube(puzzle) =
    let (grip = ms_get(puzzle, "grip"), rows = ms_get(puzzle, "rows"))
    ms_box_mesh(puzzle,
                [ms_box_grip_ring(puzzle, 0), ms_box_grip_ring(puzzle, grip),
                 ms_box_plain_ring(puzzle, ms_get(puzzle, "tube_radius"), grip),
                 for (row = ms_upto(rows), level = [0 : 3]) ms_box_tube_ring(puzzle, row, level),
                 each ms_box_mouth_rings(puzzle),
                 ms_box_bore_ring(puzzle, ms_get(puzzle, "height")), ms_box_bore_ring(puzzle, ms_get(puzzle, "floor"))],
                [0, undef, for (band = ms_upto(4 * rows + 2)) (band + 3) % 4, 0, 0]);

// The inside is met from the mouth down, so its diagonals are mirrored.
function ms_box_lid(plan) =
    let (closed = ms_box_closed_z(plan), radius = ms_get(plan, "lid_radius"), gap = ms_get(plan, "clearance"),
         top = closed - ms_get(plan, "grip") - gap, columns = ms_get(plan, "columns"), angles = ms_box_angles(plan))
    ms_box_mesh(plan,
                [ms_box_grip_ring(plan, 0), ms_box_grip_ring(plan, top), ms_box_plain_ring(plan, radius, top),
                 for (level = [3, 2, 1, 0]) [for (i = ms_indexes(angles))
                     let (is_tip = floor(i / 4) % columns == 0 && ms_box_is_inner(i % 4) && ms_box_is_inner(level))
                     ms_box_point(angles[i], is_tip ? ms_get(plan, "groove_radius") + gap : radius,
                                  ms_box_ring_z(plan, closed - ms_box_row_z(plan, 0), level))],
                 ms_box_plain_ring(plan, radius, ms_get(plan, "lid_floor"))],
                [0, undef, 3, 0, 1, 2, 3]);

// -- Parts --

// With both parts, each stands this far from the middle.
function ms_box_spread(puzzle) = ms_get(puzzle, "part") == "all" ? ms_get(puzzle, "grip_radius") + ms_part_gap() : 0;

function ms_box_rough_size(puzzle) =
    let (across = 2 * ms_get(puzzle, "grip_radius"))
    [across + 2 * ms_box_spread(puzzle), across, ms_get(puzzle, "height")];

module ms_box_polyhedron(puzzle) {
    aside = [ms_box_spread(puzzle), 0, 0];
    tube = ms_has_maze_part(puzzle) ? ms_box_tube(puzzle) : ms_no_mesh();
    lid = ms_get(puzzle, "part") == "maze" ? ms_no_mesh() : ms_box_lid(puzzle);
    ms_polyhedron(ms_both_meshes(ms_moved_mesh(-aside, tube), ms_moved_mesh(aside, lid)));
}

// What is cut from the face that a part stands on, at `x`.
module ms_box_letters(puzzle, x) {
    room = ms_get(puzzle, "grip_radius") - 1500;
    holds = function(box) !ms_any([for (corner = ms_corners(box)) norm(corner) > room]);
    translate([x / 1000, 0]) ms_raise(-10, 600) intersection() {
        ms_polygon(ms_circle(room));
        ms_underside_letters(puzzle, [2 * room, 2 * room], holds);
    }
}

// The lid prints on its top, so its label is cut like one in an underside.
module ms_box_part(puzzle) {
    lid_words = ms_get(puzzle, "label_on") == "lid" && ms_get(puzzle, "part") != "maze" ? ms_get(puzzle, "label") : "";
    if (!ms_is_engraved(puzzle) && lid_words == "") ms_box_polyhedron(puzzle);
    else difference() {
        ms_box_polyhedron(puzzle);
        if (ms_is_engraved(puzzle)) ms_box_letters(puzzle, -ms_box_spread(puzzle));
        if (lid_words != "")
            ms_box_letters(concat([["underside_words", lid_words], ["show_seed", false]], puzzle), ms_box_spread(puzzle));
    }
}

// Where a nub passes the cells of the solution, on the tube's surface. Each nub has its own repeat of the maze.
function ms_box_way_of_nub(puzzle, nub) =
    [for (c = ms_get(puzzle, "solution"))
        let (cell = ms_cells(ms_get(puzzle, "grid"))[c],
             angle = 360 * (nub + cell.x / ms_get(puzzle, "columns")) / ms_get(puzzle, "nubs"))
        ms_box_point(angle, ms_get(puzzle, "tube_radius"), ms_box_row_z(puzzle, cell.y))
        - [ms_box_spread(puzzle), 0, 0]];

module ms_box_show(puzzle, solution) {
    ms_tint("SkyBlue") ms_box_part(puzzle);
    if ($preview && ms_has_maze_part(puzzle))
        for (nub = ms_upto(ms_get(puzzle, "nubs")))
            ms_beads(ms_box_way_of_nub(puzzle, nub), ms_get(puzzle, "pitch") / 2, solution);
    if (ms_get(puzzle, "part") != "all") echo("A box has two parts: part = \"all\" shows both");
    size = ms_box_rough_size(puzzle) / 1000;
    echo(str("The closed box is ", size.y, " mm across its flats and ", ms_box_closed_z(puzzle) / 1000, " mm high"));
}
