// ---- The decoy carver's route: a shortest way, stretched by detours. See src/maze/algorithms/decoy/route.c ----
// `luck` has a random number for each edge, and `ways` some of each cell's ways, by rising luck.

function ms_ways_by_luck(grid, luck) =
    [for (ways = ms_ways(grid)) ms_sorted_by([for (way = ways) luck[ms_way_edge(way)]], ways)];

// -- A forest hangs each cell on one of the nearest roots. It has an entry for each cell, undef if none is in reach. --

// `root` is a place in the list of roots, and `stem` the way toward it.
function ms_twig(depth, root, stem) = [depth, root, stem];
function ms_twig_depth(twig) = twig[0];
function ms_twig_root(twig) = twig[1];
function ms_twig_stem(twig) = twig[2];

// A breadth-first search, in waves. `twigs` belong to the cells of `wave`, and `before` is the wave before that.
function ms_forest_waves(ways, wave, twigs, before = [], all_cells = [], all_twigs = []) =
    wave == [] ? [for (at = search([for (cell = ms_indexes(ways)) cell], all_cells)) all_twigs[at]] :
    let (near = ms_unique([for (cell = wave, way = ways[cell]) ms_way_cell(way)]),
         next = ms_without(near, concat(before, wave)),
         grown = [for (cell = next)
             let (places = search([for (way = ways[cell]) ms_way_cell(way)], wave),
                  first = [for (i = [0 : len(places) - 1]) if (places[i] != []) i][0],
                  below = twigs[places[first]])
             ms_twig(ms_twig_depth(below) + 1, ms_twig_root(below), ways[cell][first])])
    ms_forest_waves(ways, next, grown, wave, concat(all_cells, wave), concat(all_twigs, twigs));

function ms_forest(ways, roots) = ms_forest_waves(ways, roots, [for (i = ms_indexes(roots)) ms_twig(0, i, undef)]);

// The cells from the last of `path` to its root.
function ms_descent(forest, path) =
    let (stem = ms_twig_stem(forest[ms_last(path)]))
    is_undef(stem) ? path : ms_descent(forest, concat(path, ms_way_cell(stem)));

// -- The far end --

// The cells where it may lie: in the farthest quarter of the border, and if possible cutting nothing off. A cell may
// cut off a neighbour whose only step toward the anchor leads through it.
function ms_far_ends(grid, tour) =
    let (cells = ms_cells(grid),
         distance = ms_distances(grid, tour, ms_anchor(grid)),
         neighbours = [for (c = ms_indexes(cells)) ms_open_neighbours(grid, undef, c)],
         ways_back = [for (c = ms_indexes(cells)) ms_count([for (n = neighbours[c]) distance[n] < distance[c]])],
         merit = [for (c = ms_indexes(cells))
             !ms_on_border(cells[c]) || c == ms_anchor(grid) ? 0
           : ms_any([for (n = neighbours[c]) distance[n] > distance[c] && ways_back[n] == 1]) ? distance[c]
           : distance[c] + len(cells)],
         least = max(merit) - floor(distance[ms_index_of_most(merit)] / 4))
    assert(max(merit) > 0, "the maze reaches the border")
    [for (c = ms_indexes(cells)) if (merit[c] > 0 && merit[c] >= least) c];

// -- Stretching --

// A detour leaves the route at its place `first`, crosses from cell `out` to cell `back`, and returns at `last`.
function ms_detour(luck, gain, depth, out, back, first, last) = [luck, gain, depth, out, back, first, last];
function ms_detour_gain(detour) = detour[1];
function ms_detour_depth(detour) = detour[2];
function ms_detour_out(detour) = detour[3];
function ms_detour_back(detour) = detour[4];
function ms_detour_first(detour) = detour[5];
function ms_detour_last(detour) = detour[6];

// Those that gain any cells.
function ms_detours(grid, luck, forest) =
    let (edges = ms_edges(grid),
         roots = [for (twig = forest) ms_twig_root(twig)],
         depths = [for (twig = forest) ms_twig_depth(twig)])
    [for (e = ms_indexes(edges))
        let (a = ms_edge_a(edges[e]), b = ms_edge_b(edges[e]))
        if (roots[a] != roots[b] && !is_undef(roots[a]) && !is_undef(roots[b]))
            let (gain = depths[a] + depths[b] + 1 - abs(roots[a] - roots[b]), out = roots[a] < roots[b] ? a : b)
            if (gain > 0)
                ms_detour(luck[e], gain, max(depths[a], depths[b]), out, a + b - out, roots[out], roots[a + b - out])];

function ms_is_wanted(aims, detour, length) =
    length + ms_detour_gain(detour) <= ms_most_route_cells(aims)
    && (length < ms_route_cells(aims) || ms_detour_depth(detour) > ms_route_reach(aims));

// Takes in turn each detour that is still wanted, and shares no place on the route with one taken before.
function ms_choose_detours(aims, detours, length, taken = [], i = 0) =
    i == len(detours) ? taken :
    let (detour = detours[i],
         fits = ms_is_wanted(aims, detour, length) && !ms_any([for (other = taken)
             ms_detour_first(other) <= ms_detour_last(detour) && ms_detour_first(detour) <= ms_detour_last(other)]))
    fits ? ms_choose_detours(aims, detours, length + ms_detour_gain(detour), concat(taken, [detour]), i + 1)
         : ms_choose_detours(aims, detours, length, taken, i + 1);

function ms_with_detours(route, forest, detours) =
    let (firsts = [for (detour = detours) ms_detour_first(detour)],
         replaced = [for (detour = detours) each [ms_detour_first(detour) : ms_detour_last(detour)]])
    [for (place = ms_indexes(route))
        if (!ms_has(replaced, place)) route[place]
        else if (ms_has(firsts, place))
            let (detour = detours[ms_index_of(firsts, place)])
            each concat(ms_reversed(ms_descent(forest, [ms_detour_out(detour)])),
                        ms_descent(forest, [ms_detour_back(detour)]))];

// One round, among the wanted detours that gain at least half as much as the best. With none, the route stays.
function ms_stretched(grid, aims, luck, ways, route) =
    let (forest = ms_forest(ways, route),
         wanted = [for (detour = ms_detours(grid, luck, forest)) if (ms_is_wanted(aims, detour, len(route))) detour],
         most_gain = max([0, for (detour = wanted) ms_detour_gain(detour)]),
         best = ms_sorted([for (detour = wanted) if (2 * ms_detour_gain(detour) >= most_gain) detour]))
    ms_with_detours(route, forest, ms_choose_detours(aims, best, len(route)));

function ms_stretch(grid, aims, luck, ways, route) =
    let (longer = ms_stretched(grid, aims, luck, ways, route))
    longer == route ? route : ms_stretch(grid, aims, luck, ways, longer);

// -- The whole route, which runs from the anchor --

function ms_from_start(grid, route) = ms_anchor_is_goal(grid) ? ms_reversed(route) : route;
function ms_edges_at(grid, cell) = [for (way = ms_ways(grid)[cell]) ms_way_edge(way)];

// The edges at both ends of a solution, and those that lead straight on where it turns.
function ms_avoided_edges(grid, solution) =
    concat(ms_edges_at(grid, solution[0]), ms_edges_at(grid, ms_last(solution)),
           [for (edges = ms_overshoots(grid, solution)) each edges]);

// Goes on toward any cell that no stub could reach.
function ms_stretch_within_reach(grid, aims, luck, ways, route) =
    let (avoided = ms_avoided_edges(grid, ms_from_start(grid, route)),
         clear = [for (own = ways) [for (way = own) if (!ms_has(avoided, ms_way_edge(way))) way]],
         longer = ms_stretched(grid, aims, luck, clear, route))
    longer == route ? route : ms_stretch_within_reach(grid, aims, luck, ways, longer);

// Random obstacles make the route wind. `tour` flags the edges that it may use, or is undef for all.
function ms_decoy_route(grid, aims, luck, ways, tour, end) =
    let (allowed = is_undef(tour) ? ways : [for (own = ways) [for (way = own) if (tour[ms_way_edge(way)]) way]],
         edges_left_per_100_cells = 135,
         edges_left = floor(len(ways) * edges_left_per_100_cells / 100),
         clear = [for (own = allowed) [for (way = own) if (luck[ms_way_edge(way)] % len(luck) < edges_left) way]],
         winding = ms_forest(clear, [ms_anchor(grid)]),
         forest = is_undef(winding[end]) ? ms_forest(allowed, [ms_anchor(grid)]) : winding,
         route = ms_stretch(grid, aims, luck, clear, ms_reversed(ms_descent(forest, [end]))))
    ms_is_gentle(aims) ? ms_stretch_within_reach(grid, ms_with_reach(aims, ms_stub_depth()), luck, ways, route) : route;
