// ---- Carving. Each carver draws the same numbers as the program's, and its result is the opened edges. ----
// Every loop is a function that calls itself last, which OpenSCAD runs to any depth. `joined` lists the cells that
// are part of the maze so far, and `opened` the edges.

// A stack is empty, or a pair of its top item and the stack below.
function ms_pushed(stack, item) = [item, stack];
function ms_top(stack) = stack[0];
function ms_popped(stack) = stack[1];

function ms_backtracker(ways, state, stack, joined, opened = []) =
    stack == [] ? ms_drawn(opened, state) :
    let (choices = [for (way = ways[ms_top(stack)]) if (!ms_has(joined, ms_way_cell(way))) way])
    choices == [] ? ms_backtracker(ways, state, ms_popped(stack), joined, opened) :
    let (drawn = ms_next(state), way = ms_pick(choices, drawn), cell = ms_way_cell(way))
    ms_backtracker(ways, drawn, ms_pushed(stack, cell), concat(joined, cell), concat(opened, ms_way_edge(way)));

// The frontier is the cells next to the maze: those that were `waiting`, and the neighbours of the newest cell. One
// is drawn, the last takes its place in the list, and one of its edges to the maze is drawn.
function ms_prim(ways, state, joined, waiting = [], opened = []) =
    let (frontier = concat(waiting, [for (way = ways[ms_last(joined)])
             let (cell = ms_way_cell(way)) if (!ms_has(joined, cell) && !ms_has(waiting, cell)) cell]))
    frontier == [] ? ms_drawn(opened, state) :
    let (for_cell = ms_next(state),
         for_edge = ms_next(for_cell),
         place = for_cell % len(frontier),
         cell = frontier[place],
         to_maze = [for (way = ways[cell]) if (ms_has(joined, ms_way_cell(way))) ms_way_edge(way)],
         rest = [for (i = ms_upto(len(frontier) - 1)) i == place ? ms_last(frontier) : frontier[i]])
    ms_prim(ways, for_edge, concat(joined, cell), rest, concat(opened, ms_pick(to_maze, for_edge)));

// Tries edges in `order`, and opens each that joins two separate parts. `part_of` names each cell's part.
function ms_join_parts(edges, order, part_of, opened = [], i = 0) =
    i == len(order) ? opened :
    let (edge = edges[order[i]], a = part_of[ms_edge_a(edge)], b = part_of[ms_edge_b(edge)])
    a == b ? ms_join_parts(edges, order, part_of, opened, i + 1)
           : ms_join_parts(edges, order, [for (part = part_of) part == a ? b : part], concat(opened, order[i]), i + 1);

// Completes the edges that are `begun`. It opens an `avoided` edge only if nothing else will join its two sides.
function ms_kruskal(grid, state, begun = [], avoided = []) =
    let (shuffled = ms_order(state, len(ms_edges(grid))),
         order = concat(begun, ms_without(ms_result(shuffled), avoided),
                        [for (e = ms_result(shuffled)) if (ms_has(avoided, e)) e]),
         each_alone = [for (c = ms_indexes(ms_cells(grid))) c])
    ms_drawn(ms_unique(concat(begun, ms_join_parts(ms_edges(grid), order, each_alone))), ms_state(shuffled));

// Draws a random walk from the last of `cells` to a joined cell, with its loops erased. Its result is its cells.
function ms_erased_walk(ways, state, joined, cells) =
    ms_has(joined, ms_last(cells)) ? ms_drawn(cells, state) :
    let (drawn = ms_next(state),
         next = ms_way_cell(ms_pick(ways[ms_last(cells)], drawn)),
         seen_at = ms_index_of(cells, next))
    ms_erased_walk(ways, drawn, joined, is_undef(seen_at) ? concat(cells, next) : ms_first(cells, seen_at + 1));

function ms_wilson(grid, state, joined, opened = [], cell = 0) =
    cell == len(ms_cells(grid)) ? ms_drawn(opened, state) :
    let (walk = ms_erased_walk(ms_ways(grid), state, joined, [cell]), path = ms_result(walk))
    ms_wilson(grid, ms_state(walk), concat(joined, path), concat(opened, ms_path_edges(grid, path)), cell + 1);

// Draws the open edges of a ring that no boss cuts: all the way round but for one barrier, and two opposite gaps in
// the wall inside it. The hub has one gap.
function ms_classic_ring(state, round_edges, inward_edges, is_first) =
    let (for_barrier = ms_next(state),
         for_gap = ms_next(for_barrier),
         barrier = ms_pick(round_edges, for_barrier),
         half_turn = len(inward_edges) / 2)
    ms_drawn([ms_pick(inward_edges, for_gap),
              if (!is_first) ms_pick(inward_edges, for_gap + half_turn),
              for (e = round_edges) if (e != barrier) e], for_gap);

// Open rings. Where bosses cut a ring they are its barriers, and Kruskal's step gives each stretch a gap. An edge
// belongs to the ring of the cell that it leads to.
function ms_classic(grid, state, ring = 0, opened = []) =
    let (cells = ms_cells(grid), edges = ms_edges(grid),
         own = [for (e = ms_indexes(edges)) if (ms_ring(cells[ms_edge_b(edges[e])]) == ring) e])
    own == [] ? ms_kruskal(grid, state, begun = opened) :
    let (round_edges = [for (e = own) if (ms_edge_heading(edges[e]) == ms_anticlockwise()) e],
         inward_edges = [for (e = own) if (ms_edge_heading(edges[e]) == ms_outward()) e],
         size = ms_ring_size(cells[ms_edge_b(edges[own[0]])]),
         is_whole = len(round_edges) == size && len(inward_edges) == size,
         carved = is_whole ? ms_classic_ring(state, round_edges, inward_edges, is_first = ring == 0)
                           : ms_drawn(round_edges, state))
    ms_classic(grid, ms_state(carved), ring + 1, concat(opened, ms_result(carved)));

function ms_carve_with(algorithm, grid, state) =
    let (ways = ms_ways(grid), anchor = ms_anchor(grid))
    algorithm == "prim" ? ms_prim(ways, state, [anchor])
  : algorithm == "backtracker" ? ms_backtracker(ways, state, ms_pushed([], anchor), [anchor])
  : algorithm == "kruskal" ? ms_kruskal(grid, state)
  : algorithm == "wilson" ? ms_wilson(grid, state, [anchor])
  : assert(algorithm == "classic") ms_classic(grid, state);

// The walls that can go, in their order, without leaving a post alone. `standing` has a post's number once for each
// wall that met it at first, and `gone` once for each of those that has been chosen.
function ms_spare_walls(edges, walls, standing, gone = [], spare = [], i = 0) =
    i == len(walls) ? spare :
    let (posts = [for (post = ms_edge_posts(edges[walls[i]])) if (post != ms_no_post()) post],
         is_needed = ms_any([for (post = posts) len(search(post, standing, 0)) - len(search(post, gone, 0)) == 1]))
    is_needed ? ms_spare_walls(edges, walls, standing, gone, spare, i + 1)
              : ms_spare_walls(edges, walls, standing, concat(gone, posts), concat(spare, walls[i]), i + 1);

// The opened edges, and a percentage of the spare walls.
function ms_with_loops(edges, opened, state, percent) =
    percent == 0 ? opened :
    let (walls = ms_without(ms_result(ms_order(state, len(edges))), opened),
         spare = ms_spare_walls(edges, walls, standing = [for (e = walls) each ms_edge_posts(edges[e])]))
    concat(opened, ms_first(spare, round(len(spare) * percent / 100)));

// A maze is its opened edges, and the far end of its solution if that was planned.
function ms_carving(opened, far_end = undef) = [opened, far_end];
function ms_opened(carving) = carving[0];
function ms_planned_end(carving) = carving[1];

function ms_picked_carving(difficulty, algorithm, grid, state) =
    let (carved = ms_carve_for(difficulty, algorithm, grid, state))
    ms_drawn(ms_carving(ms_result(carved)), ms_state(carved));

function ms_branching_maze(plan, grid, state) =
    let (algorithm = ms_get(plan, "algorithm"), difficulty = ms_get(plan, "difficulty"),
         drawn = algorithm == "decoy" ? ms_decoy(difficulty, grid, state)
                                      : ms_picked_carving(difficulty, algorithm, grid, state),
         tree = ms_result(drawn))
    ms_carving(ms_with_loops(ms_edges(grid), ms_opened(tree), ms_state(drawn), ms_get(plan, "loops")),
               ms_planned_end(tree));

// The pairs "open", with a flag for each edge, and "solution".
function ms_carve(plan, grid) =
    let (state = ms_from_seed(ms_get(plan, "seed")),
         carving = ms_get(plan, "labyrinth") ? ms_carving(ms_labyrinth(grid, state))
                                             : ms_branching_maze(plan, grid, state))
    is_undef(ms_opened(carving))
        ? ms_refusal("no single path fills these cells; use labyrinth = false") :
    let (open = ms_marks(ms_opened(carving), len(ms_edges(grid))))
    [["open", open], ["solution", ms_solution(grid, open, ms_planned_end(carving))]];
