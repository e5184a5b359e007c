// ---- The decoy carver's wrong ways. See src/maze/algorithms/decoy/wrong_ways.c ----
// `joined` has a step for each cell that is part of the maze so far. Those of the route have no edge and no parent.

function ms_maze_step(cell, parent, depth, edge, heading) = [cell, parent, depth, edge, heading];
function ms_step_cell(step) = step[0];
function ms_step_parent(step) = step[1];
function ms_step_depth(step) = step[2];
function ms_step_edge(step) = step[3];
function ms_step_heading(step) = step[4];

function ms_step_along(from, way) =
    ms_maze_step(ms_way_cell(way), ms_step_cell(from), ms_step_depth(from) + 1, ms_way_edge(way), ms_way_heading(way));
function ms_step_to(joined, cell) = joined[search(cell, joined)[0]];
function ms_is_free(joined, cell) = search(cell, joined) == [];
function ms_has_child(joined, cell) = search(cell, joined, 1, 1) != [];

function ms_real_choice_depth() = 4;
function ms_stub_depth() = ms_real_choice_depth() - 1;

// What a decoy finds its way by. `to_goal` has each cell's steps to the goal if there were no walls.
function ms_terrain(grid, luck, to_goal) = [ms_ways(grid), luck, to_goal];
function ms_terrain_ways(terrain) = terrain[0];
function ms_terrain_luck(terrain) = terrain[1];
function ms_terrain_to_goal(terrain) = terrain[2];

// The ways from a decoy's cell to free cells, the cheapest first: toward the goal, round a bend, or lucky.
function ms_ways_on(terrain, joined, step) =
    let (free = [for (way = ms_terrain_ways(terrain)[ms_step_cell(step)])
             if (ms_is_free(joined, ms_way_cell(way))) way])
    len(free) < 2 ? free :
    ms_sorted_by([for (way = free) 3 * ms_terrain_to_goal(terrain)[ms_way_cell(way)]
                                   + (ms_way_heading(way) == ms_step_heading(step) ? 3 : 0)
                                   + ms_terrain_luck(terrain)[ms_way_edge(way)] % 8], free);

// -- Planting --

// `joined` with the cheapest walk that goes on from step `from` by one of `ways` to that depth, or else undef.
function ms_plant(terrain, joined, depth, from, ways, i = 0) =
    i == len(ways) ? undef :
    let (step = ms_step_along(from, ways[i]),
         longer = concat(joined, [step]),
         planted = ms_step_depth(step) == depth ? longer
                 : ms_plant(terrain, longer, depth, step, ms_ways_on(terrain, longer, step)))
    is_undef(planted) ? ms_plant(terrain, joined, depth, from, ways, i + 1) : planted;

// Where a decoy could leave the route. It is tempting if it begins nearer to the goal than the right way.
function ms_fork(cell, way, is_tempting) = [cell, way, is_tempting];
function ms_fork_cell(fork) = fork[0];
function ms_fork_way(fork) = fork[1];
function ms_is_tempting(fork) = fork[2];

// The most tempting first, and then by luck.
function ms_forks(terrain, solution, barred) =
    let (to_goal = ms_terrain_to_goal(terrain))
    [for (pair = ms_sorted([for (i = [1 : 1 : len(solution) - 2], way = ms_terrain_ways(terrain)[solution[i]])
        if (!ms_has(solution, ms_way_cell(way)) && !ms_has(barred, ms_way_edge(way)))
            let (lead = sign(to_goal[solution[i + 1]] - to_goal[ms_way_cell(way)]))
            [ms_terrain_luck(terrain)[ms_way_edge(way)] - lead * ms_modulus(), ms_fork(solution[i], way, lead > 0)]]))
        pair[1]];

// `joined` with a decoy at each fork in turn that has room for one, until there are enough.
function ms_plant_decoys(terrain, aims, forks, joined, count = 0, i = 0) =
    i == len(forks) || count == ms_decoy_count(aims) ? joined :
    let (cell = ms_fork_cell(forks[i]), way = ms_fork_way(forks[i]),
         planted = ms_has_child(joined, cell) || !ms_is_free(joined, ms_way_cell(way)) ? undef
                 : ms_plant(terrain, joined, ms_decoy_depth(aims), ms_step_to(joined, cell), [way]))
    is_undef(planted) ? ms_plant_decoys(terrain, aims, forks, joined, count, i + 1)
                      : ms_plant_decoys(terrain, aims, forks, planted, count + 1, i + 1);

// -- Growing --

// The decoys take one step each in turn, forward or back, in rounds. None begins once `most` cells are joined.
function ms_grow_decoys(terrain, most, joined, tips, moved = [], i = 0) =
    tips == [] || (i == 0 && len(joined) >= most) ? joined :
    i == len(tips) ? ms_grow_decoys(terrain, most, joined, moved) :
    let (tip = tips[i],
         way = ms_ways_on(terrain, joined, tip)[0],
         forward = is_undef(way) ? [] : [ms_step_along(tip, way)],
         back = is_undef(way) && ms_step_depth(tip) > 1 ? [ms_step_to(joined, ms_step_parent(tip))] : [])
    ms_grow_decoys(terrain, most, concat(joined, forward), tips, concat(moved, forward, back), i + 1);

// -- The rest --

// Adds the free cells within `reach` steps of the steps `roots`, by `ways` that cross no `avoided` edge.
function ms_hang(ways, joined, roots, avoided, reach) =
    len(joined) == len(ways) || roots == [] || reach == 0 ? joined :
    let (near = ms_unique([for (root = roots, way = ways[ms_step_cell(root)])
             if (ms_is_free(joined, ms_way_cell(way)) && !ms_has(avoided, ms_way_edge(way))) ms_way_cell(way)]),
         hung = [for (cell = near)
             let (stem = [for (way = ways[cell])
                      if (!ms_is_free(roots, ms_way_cell(way)) && !ms_has(avoided, ms_way_edge(way))) way][0],
                  parent = ms_way_cell(stem))
             ms_maze_step(cell, parent, ms_step_depth(ms_step_to(roots, parent)) + 1, ms_way_edge(stem), undef)])
    ms_hang(ways, concat(joined, hung), hung, avoided, reach - 1);

// Joins the cells that are still free, in passes of which each takes those that the one before could not: stubs on
// the route, branches of the decoys, and branches of anything. Then it crosses `avoided` edges too, the goal's last.
function ms_hang_the_rest(ways, joined, avoided, at_goal) =
    let (any = len(ways),
         route = [for (step = joined) if (ms_step_depth(step) == 0) step],
         decoys = [for (step = joined) if (ms_step_depth(step) > 0) step],
         stubs = ms_hang(ways, joined, route, avoided, ms_stub_depth()),
         deeper = ms_hang(ways, stubs, decoys, [], any),
         pockets = ms_hang(ways, deeper, deeper, avoided, any),
         overshoots = ms_hang(ways, pockets, pockets, at_goal, any))
    ms_hang(ways, overshoots, overshoots, [], any);

// -- Bending the stubs --

function ms_is_stub_end(joined, step, most_depth) =
    ms_step_depth(step) > 0 && ms_step_depth(step) <= most_depth && !ms_has_child(joined, ms_step_cell(step));

// The stub that ends in step `end` takes over the ends of its neighbours, while it is too short to be a choice.
function ms_bend_stub(ways, joined, end) =
    !ms_is_stub_end(joined, end, ms_stub_depth() - 1) ? joined :
    let (way = [for (way = ways[ms_step_cell(end)])
             if (ms_is_stub_end(joined, ms_step_to(joined, ms_way_cell(way)), ms_step_depth(end))) way][0])
    is_undef(way) ? joined :
    let (moved = ms_step_along(end, way), cell = ms_way_cell(way))
    ms_bend_stub(ways, [for (step = joined) ms_step_cell(step) == cell ? moved : step], moved);

function ms_bend_stubs(ways, joined, cell = 0) =
    cell == len(ways) ? joined : ms_bend_stubs(ways, ms_bend_stub(ways, joined, ms_step_to(joined, cell)), cell + 1);

// -- All of it --

// `joined` has a step for every cell. `lured` counts the cells planted, or grown first, in tempting decoys.
function ms_growth(joined, lured) = [joined, lured];
function ms_joined_steps(growth) = growth[0];
function ms_lured(growth) = growth[1];

function ms_wrong_ways(grid, aims, luck, lucky_ways, solution) =
    let (goal = ms_last(solution),
         terrain = ms_terrain(grid, luck, ms_distances(grid, undef, goal)),
         avoided = ms_avoided_edges(grid, solution),
         route = [for (cell = solution) ms_maze_step(cell, -1, 0, undef, undef)],
         forks = ms_forks(terrain, solution, barred = ms_is_gentle(aims) ? avoided : []),
         planted = ms_plant_decoys(terrain, aims, forks, route),
         tips = [for (step = planted) if (ms_step_depth(step) == ms_decoy_depth(aims)) step],
         tempting_edges = [for (fork = forks) if (ms_is_tempting(fork)) ms_way_edge(ms_fork_way(fork))],
         tempting = ms_count([for (step = planted)
             ms_step_depth(step) == 1 && ms_has(tempting_edges, ms_step_edge(step))]),
         growing_first = ms_is_cunning(aims) ? tempting : 0, // they were planted first too
         most = len(route) + ms_decoy_cells(aims),
         first = ms_grow_decoys(terrain, most, planted, ms_first(tips, growing_first)),
         grown = ms_grow_decoys(terrain, most, first, [for (i = [growing_first : 1 : len(tips) - 1]) tips[i]]),
         whole = ms_hang_the_rest(lucky_ways, grown, avoided, ms_edges_at(grid, goal)))
    ms_growth(ms_bend_stubs(ms_ways(grid), whole), tempting * ms_decoy_depth(aims) + len(first) - len(planted));
