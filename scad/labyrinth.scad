// ---- A labyrinth: one path through every cell ----
// The path's free end steps into new cells while it can. Otherwise it bites back: it links to a neighbour on the
// path, and the cell after that neighbour becomes the end.

function ms_most_bites() = 2000000;

// The path after a bite at a random neighbour of its end.
function ms_bite(ways, path, drawn) =
    let (last = len(path) - 1, at = ms_index_of(path, ms_way_cell(ms_pick(ways[path[last]], drawn))))
    is_undef(at) || at == last - 1 ? path
        : [for (i = [0 : at]) path[i], for (i = [last : -1 : at + 1]) path[i]];

function ms_free_neighbours(ways, path, cell) =
    [for (way = ways[cell]) let (neighbour = ms_way_cell(way)) if (!ms_has(path, neighbour)) neighbour];

// The cell with the fewest free neighbours. Taking it first strands few cells.
function ms_most_enclosed(ways, path, cells) =
    cells[ms_index_of_least([for (cell = cells) len(ms_free_neighbours(ways, path, cell))])];

// Draws a path of up to `longest` cells. `idle` counts the bites since it last grew. Where cells form a chessboard,
// bites keep the end on one colour, so after many of them it backs out of its last cell, which is then `shunned`
// until the path grows or as many bites have failed again.
function ms_grow(ways, longest, most_bites, state, path, shunned = undef, bites = 0, idle = 0) =
    len(path) >= longest || (bites >= most_bites && is_undef(shunned)) ? ms_drawn(path, state) :
    let (free = [for (cell = ms_free_neighbours(ways, path, ms_last(path))) if (cell != shunned) cell])
    free != [] ? ms_grow(ways, longest, most_bites, state, concat(path, ms_most_enclosed(ways, path, free)),
                         undef, bites, 0) :
    let (idle_per_cell = 8, is_stuck = (idle + 1) % (idle_per_cell * len(ways)) == 0, drawn = ms_next(state))
    !is_stuck
        ? ms_grow(ways, longest, most_bites, drawn, ms_bite(ways, path, drawn), shunned, bites + 1, idle + 1)
  : is_undef(shunned)
        ? ms_grow(ways, longest, most_bites, state, ms_but_last(path), ms_last(path), bites + 1, idle + 1)
  : ms_grow(ways, longest, most_bites, state, path, undef, bites + 1, idle + 1);

// A freshly grown path is nearly a spiral. This makes it irregular with `stirs` bites, and then takes up to
// `patience` more to bring its end to the border.
function ms_stir(grid, stirs, patience, state, path) =
    stirs <= 0 && (ms_on_border(ms_cells(grid)[ms_last(path)]) || stirs <= -patience) ? path :
    let (drawn = ms_next(state))
    ms_stir(grid, stirs - 1, patience, drawn, ms_bite(ms_ways(grid), path, drawn));

// Where the cells form a chessboard, a path takes the two colours in turn, which bounds its length.
function ms_longest_possible(grid) =
    let (distance = ms_distances(grid, undef, ms_anchor(grid)),
         odd = ms_count([for (steps = distance) ms_is_odd(steps)]),
         even = len(distance) - odd,
         is_chessboard = !ms_any([for (edge = ms_edges(grid)) distance[ms_edge_a(edge)] == distance[ms_edge_b(edge)]]))
    is_chessboard ? min(2 * even, 2 * odd + 1) : len(distance);

// The opened edges. The path is cut back to its last cell on the border. A tray fills in the cells that it misses,
// up to a tenth of them, but a cube cannot. It is undef if too many are missed.
function ms_labyrinth(grid, state) =
    let (cells = ms_cells(grid),
         count = len(cells),
         patience_per_cell = 100,
         stirs_per_cell = 20 + floor(count / 64),
         patience = min(patience_per_cell * count, ms_most_bites()),
         stirs = min(stirs_per_cell * count, ms_most_bites()),
         grown = ms_grow(ms_ways(grid), ms_longest_possible(grid), 3 * patience, state, [ms_anchor(grid)]),
         path = ms_stir(grid, stirs, patience, ms_state(grown), ms_result(grown)),
         length = max([0, for (i = ms_indexes(path)) if (ms_on_border(cells[path[i]])) i + 1]),
         most_filled = ms_is_cubic(grid) ? 0 : floor(count / 10))
    length < count - most_filled ? undef : ms_path_edges(grid, ms_first(path, length));
