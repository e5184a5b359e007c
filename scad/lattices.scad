// ---- Lattices: the grid of each shape of tray, less the cells that the screws' bosses take ----

// Angles here are in whole turns, from the first screw.
function ms_polar_meets_boss(plan, cell) =
    let (screws = ms_get(plan, "screws"))
    screws == 0 || ms_is_hub(cell) ? false :
    let (boss = ms_get(plan, "boss"),
         screw_radius = ms_get(plan, "screw_at")[0].x,
         inner = ms_inner_radius(plan, ms_ring(cell)),
         outer = inner + ms_get(plan, "channel"),
         meets_ring = outer > screw_radius - boss && inner < screw_radius + boss,
         half_cell = 0.5 / ms_ring_size(cell),
         half_boss = boss / sqrt(screw_radius * screw_radius - boss * boss) / (2 * PI),
         middle = (ms_ring_place(cell) + 0.5) / ms_ring_size(cell) - 0.5 / ms_last(ms_get(plan, "ring_counts")))
    meets_ring && ms_any([for (i = ms_upto(screws))
        let (apart = abs(middle - i / screws)) min(apart, 1 - apart) < half_cell + half_boss]);

// Each cell brings its edge to the ring inside, then that to the next cell of its own ring. A post has the number
// of the cell at whose inner, clockwise corner it stands.
function ms_polar_edges(counts, c, cell) =
    let (place = ms_ring_place(cell), ring = ms_ring(cell), size = ms_ring_size(cell),
         first = c - place,
         next_place = (place + 1) % size,
         next = first + next_place,
         inside = ring == 0 ? 0 : first - counts[ring - 1] + floor(place * counts[ring - 1] / size),
         outer_post = ms_on_border(cell) ? ms_no_post() : first + size + next_place * counts[ring + 1] / size)
    [ms_edge(inside, c, ms_outward(), [c, next]), ms_edge(c, next, ms_anticlockwise(), [next, outer_post])];

function ms_polar_grid(plan) =
    let (counts = ms_get(plan, "ring_counts"),
         cells = [ms_polar_cell(0, -1, 1, false),
                  for (ring = ms_indexes(counts), place = ms_upto(counts[ring]))
                      ms_polar_cell(place, ring, counts[ring], on_border = ring == len(counts) - 1)],
         edges = [for (c = [1 : len(cells) - 1]) each ms_polar_edges(counts, c, cells[c])],
         taken = [for (cell = cells) ms_polar_meets_boss(plan, cell)])
    ms_grid_without(cells, edges, taken, anchor = 0, anchor_is_goal = true);

// A hexagon of `rings` rings is cut from a rhombus of cells, whose axial coordinates q and r run from -rings to rings.
function ms_hex_ring(q, r) = max(abs(q), abs(r), abs(q + r));
function ms_hex_index(rings, q, r) = (r + rings) * (2 * rings + 1) + q + rings;

// Each cell owns two posts: at its top corner, and at the corner clockwise from that.
function ms_hex_post(rings, q, r, is_top) =
    let (third_cell = is_top ? ms_hex_ring(q - 1, r + 1) : ms_hex_ring(q + 1, r),
         in_rim = max(ms_hex_ring(q, r), ms_hex_ring(q, r + 1), third_cell) > rings)
    in_rim ? ms_no_post() : 2 * ms_hex_index(rings, q, r) + (is_top ? 1 : 0);

// The edges from a cell at 0, 60 and 120 degrees.
function ms_hex_edges(rings, q, r) =
    let (neighbours = [[q + 1, r], [q, r + 1], [q - 1, r + 1]],
         posts = [ms_hex_post(rings, q + 1, r - 1, true), ms_hex_post(rings, q, r, false),
                  ms_hex_post(rings, q, r, true), ms_hex_post(rings, q - 1, r, false)])
    [for (side = [0 : 2])
        let (to = neighbours[side])
        if (max(ms_hex_ring(q, r), ms_hex_ring(to.x, to.y)) <= rings)
            ms_edge(ms_hex_index(rings, q, r), ms_hex_index(rings, to.x, to.y), 2 * side,
                    [posts[side], posts[side + 1]])];

function ms_hex_meets_boss(plan, cell) =
    let (to_corner = round(ms_get(plan, "pitch") / sqrt(3)),
         reach = ms_get(plan, "boss") + to_corner,
         middle = ms_hex_centre(plan, cell))
    ms_any([for (at = ms_get(plan, "screw_at")) ms_squared(middle - at) < reach * reach]);

function ms_hex_grid(plan) =
    let (rings = ms_get(plan, "rings"),
         cells = [for (r = [-rings : rings], q = [-rings : rings])
             ms_cell(q, r, 0, on_border = ms_hex_ring(q, r) == rings)],
         edges = [for (cell = cells) each ms_hex_edges(rings, cell.x, cell.y)],
         taken = [for (cell = cells) ms_hex_ring(cell.x, cell.y) > rings || ms_hex_meets_boss(plan, cell)])
    ms_grid_without(cells, edges, taken, anchor = ms_hex_index(rings, 0, 0), anchor_is_goal = true);

// The post at the south-west corner of cell [x, y].
function ms_square_post(size, x, y) =
    x > 0 && y > 0 && x < size.x && y < size.y ? y * size.x + x : ms_no_post();

function ms_square_edges(size, c, cell) =
    let (x = cell.x, y = cell.y, north_east = ms_square_post(size, x + 1, y + 1))
    [if (x + 1 < size.x) ms_edge(c, c + 1, ms_east(), [ms_square_post(size, x + 1, y), north_east]),
     if (y + 1 < size.y) ms_edge(c, c + size.x, ms_north(), [ms_square_post(size, x, y + 1), north_east])];

function ms_square_meets_boss(plan, cell) =
    let (reach = ms_get(plan, "pitch") / 2 + ms_get(plan, "boss"), middle = ms_rect_centre(plan, cell))
    ms_any([for (at = ms_get(plan, "screw_at")) max(abs(middle.x - at.x), abs(middle.y - at.y)) < reach]);

function ms_rect_grid(plan) =
    let (size = ms_get(plan, "cells"),
         cells = [for (y = ms_upto(size.y), x = ms_upto(size.x))
             ms_cell(x, y, 0, on_border = min(x, y) == 0 || x == size.x - 1 || y == size.y - 1)],
         edges = [for (c = ms_indexes(cells)) each ms_square_edges(size, c, cells[c])],
         taken = [for (cell = cells) ms_square_meets_boss(plan, cell)])
    ms_grid_without(cells, edges, taken, anchor = 0, anchor_is_goal = false);

// Whether the bosses have left the anchor, two cells on the border, and a way to every cell.
function ms_is_playable(grid) =
    ms_count([for (cell = ms_cells(grid)) ms_on_border(cell)]) >= 2
    && ms_anchor(grid) < len(ms_cells(grid))
    && min(ms_distances(grid, undef, ms_anchor(grid))) == 0;

// The record with "grid", or a refusal.
function ms_tray_grid(plan) =
    let (grid = ms_of_shape(plan, "grid")(plan))
    ms_is_playable(grid) ? [["grid", grid]] : ms_refusal(ms_no_room(plan));
