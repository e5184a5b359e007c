// ---- The way through ----
// `open` has a flag for each edge of the grid. Where it is undef, every edge is open.

function ms_open_ways(grid, open, cell) =
    [for (way = ms_ways(grid)[cell]) if (is_undef(open) || open[ms_way_edge(way)]) way];
function ms_open_headings(grid, open, cell) = [for (way = ms_open_ways(grid, open, cell)) ms_way_heading(way)];
function ms_open_neighbours(grid, open, cell) =
    [for (way = ms_ways(grid)[cell]) if (is_undef(open) || open[ms_way_edge(way)]) ms_way_cell(way)];

// A breadth-first search. Wave n lists the cells that are n steps from the first wave's.
function ms_waves(grid, open, wave, before = [], waves = []) =
    wave == [] ? waves :
    let (near = ms_unique([for (cell = wave) each ms_open_neighbours(grid, open, cell)]))
    ms_waves(grid, open, ms_without(near, concat(before, wave)), wave, concat(waves, [wave]));

// The steps from one cell to each, or -1 where there is no way.
function ms_distances(grid, open, from) =
    let (waves = ms_waves(grid, open, [from]),
         reached = [for (wave = waves) each wave],
         steps = [for (n = ms_indexes(waves), cell = waves[n]) n])
    [for (at = search([each ms_indexes(ms_cells(grid))], reached)) at == [] ? -1 : steps[at]];

// The first neighbour that has a smaller distance.
function ms_step_closer(grid, open, distance, cell) =
    [for (neighbour = ms_open_neighbours(grid, open, cell)) if (distance[neighbour] < distance[cell]) neighbour][0];

// Continues a path to the cell at distance 0.
function ms_descend(grid, open, distance, path) =
    distance[ms_last(path)] == 0 ? path :
    ms_descend(grid, open, distance, concat(path, ms_step_closer(grid, open, distance, ms_last(path))));

// The border cell that is farthest from the anchor. In a cube, any dead end ranks above the other cells.
function ms_far_end(grid, open, distance) =
    let (cells = ms_cells(grid),
         scores = [for (c = ms_indexes(cells))
             !ms_on_border(cells[c]) || distance[c] < 1 ? 0
           : ms_is_cubic(grid) && len(ms_open_ways(grid, open, c)) == 1 ? distance[c] + len(cells)
           : distance[c]])
    assert(max(scores) > 0, "the maze reaches the border")
    ms_index_of_most(scores);

// The cells from start to goal. `far_end` is the end that is not the anchor, if the carver has planned one.
function ms_solution(grid, open, far_end = undef) =
    let (distance = ms_distances(grid, open, ms_anchor(grid)),
         to_anchor = ms_descend(grid, open, distance, [is_undef(far_end) ? ms_far_end(grid, open, distance) : far_end]))
    ms_anchor_is_goal(grid) ? to_anchor : ms_reversed(to_anchor);

// The cells that the ball can reach: all but those that a labyrinth fills in.
function ms_used(puzzle) =
    let (grid = ms_get(puzzle, "grid"), open = ms_get(puzzle, "open"))
    [for (c = ms_indexes(ms_cells(grid))) if (ms_open_ways(grid, open, c) != []) c];
