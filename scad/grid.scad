// ---- Grids: every shape as one kind of graph, numbered as in C ----
// A cell is [x, y, z, on the border]. An edge is [a, b, heading, corner, corner], where a corner of -1 is
// part of the rim or a boss. Headings come in opposite pairs: 0 and 1, 2 and 3, 4 and 5.

function ms_cells(grid) = grid[0];
function ms_edges(grid) = grid[1];
function ms_ways(grid) = grid[2]; // for each cell, its [edge, neighbour, heading] lists by rising edge
function ms_anchor(grid) = grid[3];
function ms_anchor_is_goal(grid) = grid[4];
function ms_is_cubic(grid) = grid[5];

function ms_opposite(heading) = heading + 1 - 2 * (heading % 2);
function ms_way_to(grid, cell, neighbour) = [for (way = ms_ways(grid)[cell]) if (way[1] == neighbour) way][0];

// Leaves out the cells that are taken, and numbers the rest anew.
function ms_finish_grid(all_cells, all_edges, taken, anchor, anchor_is_goal, is_cubic = false) =
    let (kept = [for (c = ms_indexes(all_cells)) if (!taken[c]) c],
         number = [for (c = 0, n = 0; c < len(all_cells); n = n + (taken[c] ? 0 : 1), c = c + 1) n],
         fixed = [for (e = all_edges) if (taken[e[0]] || taken[e[1]]) each [e[3], e[4]]],
         edges = [for (e = all_edges) if (!taken[e[0]] && !taken[e[1]])
             [number[e[0]], number[e[1]], e[2], for (i = [3, 4]) ms_has(fixed, e[i]) ? -1 : e[i]]],
         ways = [for (c = ms_indexes(kept)) ms_sorted([
             for (e = search(c, edges, 0, 0)) [e, edges[e][1], edges[e][2]],
             for (e = search(c, edges, 0, 1)) [e, edges[e][0], ms_opposite(edges[e][2])]])])
    [[for (c = kept) all_cells[c]], edges, ways, number[anchor], anchor_is_goal, is_cubic];

// A polar cell is [place, ring, cells in the ring], and the hub is ring -1. Angles here are in turns.
function ms_polar_meets_boss(plan, cell) =
    let (screws = ms_get(plan, "screws"), boss = ms_get(plan, "boss"), inner = ms_inner_radius(plan, cell.y))
    screws == 0 || cell.y < 0 ? false :
    let (radius = ms_get(plan, "screw_at")[0].x,
         reach = 0.5 / cell.z + boss / sqrt(radius * radius - boss * boss) / (2 * PI),
         middle = (cell.x + 0.5) / cell.z - 0.5 / ms_last(ms_get(plan, "ring_counts")))
    inner + ms_get(plan, "channel") > radius - boss && inner < radius + boss &&
    ms_any([for (i = ms_upto(screws)) let (apart = abs(middle - i / screws)) min(apart, 1 - apart) < reach]);

function ms_inner_radius(plan, ring) = ms_get(plan, "hub") + ms_get(plan, "wall") + ring * ms_get(plan, "pitch");

function ms_polar_grid(plan) =
    let (counts = ms_get(plan, "ring_counts"),
         last = len(counts) - 1,
         cells = [[0, -1, 1, false],
                  for (ring = [0 : last], place = ms_upto(counts[ring])) [place, ring, counts[ring], ring == last]],
         edges = [for (c = [1 : len(cells) - 1])
             let (place = cells[c].x, ring = cells[c].y, count = cells[c].z,
                  first = c - place,
                  next = (place + 1) % count,
                  inside = ring == 0 ? 0 : first - counts[ring - 1] + floor(place * counts[ring - 1] / count),
                  far_corner = ring == last ? -1 : first + count + next * counts[ring + 1] / count)
             each [[inside, c, 2, c, first + next], [c, first + next, 0, first + next, far_corner]]])
    ms_finish_grid(cells, edges, [for (cell = cells) ms_polar_meets_boss(plan, cell)], 0, true);

function ms_hex_ring(q, r) = max(abs(q), abs(r), abs(q + r));
function ms_hex_index(n, q, r) = (r + n) * (2 * n + 1) + q + n;
function ms_hex_corner(n, q, r, top) =
    max(ms_hex_ring(q, r), ms_hex_ring(q, r + 1), top == 1 ? ms_hex_ring(q - 1, r + 1) : ms_hex_ring(q + 1, r)) <= n
        ? 2 * ms_hex_index(n, q, r) + top : -1;

function ms_hex_grid(plan) =
    let (n = ms_get(plan, "rings"),
         reach = ms_get(plan, "boss") + round(ms_get(plan, "pitch") / sqrt(3)),
         cells = [for (r = [-n : n], q = [-n : n]) [q, r, 0, ms_hex_ring(q, r) == n]],
         edges = [for (cell = cells, side = [0 : 2])
             let (q = cell.x, r = cell.y, to = [q, r] + [[1, 0], [0, 1], [-1, 1]][side],
                  corners = [ms_hex_corner(n, q + 1, r - 1, 1), ms_hex_corner(n, q, r, 0),
                             ms_hex_corner(n, q, r, 1), ms_hex_corner(n, q - 1, r, 0)])
             if (max(ms_hex_ring(q, r), ms_hex_ring(to.x, to.y)) <= n)
                 [ms_hex_index(n, q, r), ms_hex_index(n, to.x, to.y), 2 * side, corners[side], corners[side + 1]]],
         taken = [for (cell = cells) ms_hex_ring(cell.x, cell.y) > n ||
             ms_any([for (at = ms_get(plan, "screw_at")) let (d = ms_centre(plan, cell) - at) d * d < reach * reach])])
    ms_finish_grid(cells, edges, taken, ms_hex_index(n, 0, 0), true);

function ms_square_corner(size, x, y) = x > 0 && y > 0 && x < size.x && y < size.y ? y * size.x + x : -1;

function ms_rect_grid(plan) =
    let (size = ms_get(plan, "cells"),
         reach = ms_get(plan, "pitch") / 2 + ms_get(plan, "boss"),
         cells = [for (y = ms_upto(size.y), x = ms_upto(size.x))
             [x, y, 0, x == 0 || y == 0 || x == size.x - 1 || y == size.y - 1]],
         edges = [for (c = ms_indexes(cells))
             let (x = cells[c].x, y = cells[c].y, shared = ms_square_corner(size, x + 1, y + 1))
             each [if (x + 1 < size.x) [c, c + 1, 0, ms_square_corner(size, x + 1, y), shared],
                   if (y + 1 < size.y) [c, c + size.x, 2, ms_square_corner(size, x, y + 1), shared]]],
         taken = [for (cell = cells) ms_any([for (at = ms_get(plan, "screw_at"))
             let (d = ms_centre(plan, cell) - at) max(abs(d.x), abs(d.y)) < reach])])
    ms_finish_grid(cells, edges, taken, 0, false);

function ms_cubic_grid(size) =
    let (strides = [1, size.x, size.x * size.y],
         cells = [for (z = ms_upto(size.z), y = ms_upto(size.y), x = ms_upto(size.x))
             [x, y, z, min(x, y, z) == 0 || x == size.x - 1 || y == size.y - 1 || z == size.z - 1]],
         edges = [for (c = ms_indexes(cells), axis = [0 : 2])
             if (cells[c][axis] + 1 < size[axis]) [c, c + strides[axis], 2 * axis, -1, -1]])
    ms_finish_grid(cells, edges, [for (cell = cells) false], (size.z - 1) * strides.z, false, true);

function ms_grid(plan) =
    let (shape = ms_get(plan, "shape"),
         grid = shape == "cube" ? ms_cubic_grid(ms_get(plan, "cells"))
              : shape == "round" ? ms_polar_grid(plan)
              : shape == "hex" ? ms_hex_grid(plan) : ms_rect_grid(plan))
    assert(shape == "cube" || (len([for (cell = ms_cells(grid)) if (cell[3]) 1]) >= 2 &&
               ms_anchor(grid) < len(ms_cells(grid)) && min(ms_distances(grid, undef, ms_anchor(grid))) == 0),
           shape == "cube" ? "" : ms_no_room(plan))
    grid;
