// ---- The decoy carver: it drafts mazes with planned wrong turns, and keeps the best. ----
// src/maze/algorithms/decoy/ explains the method and its numbers, which this repeats step for step.

// What a level asks of a maze with that many cells. The route should take `route_percent` of them, and pass within
// `route_reach` steps of the others. Each of the `decoys` is planted `decoy_depth` cells deep, and they then grow
// until they take `decoy_percent` of the cells.
function ms_aims(cells, level, route_percent, route_reach, decoys, decoy_depth, decoy_percent) =
    [floor(cells * route_percent / 100), floor(cells / 2), route_reach, decoys,
     ms_clamp(floor(cells / 12), ms_real_choice_depth(), decoy_depth), floor(cells * decoy_percent / 100), level];
function ms_route_cells(aims) = aims[0];
function ms_most_route_cells(aims) = aims[1];
function ms_route_reach(aims) = aims[2];
function ms_decoy_count(aims) = aims[3];
function ms_decoy_depth(aims) = aims[4];
function ms_decoy_cells(aims) = aims[5];
function ms_is_gentle(aims) = aims[6] == "easy";
function ms_is_cunning(aims) = aims[6] == "extreme";
function ms_with_reach(aims, reach) = [for (i = ms_indexes(aims)) i == 2 ? reach : aims[i]];

function ms_aims_for(cells, level) =
    level == "easy" ? ms_aims(cells, level, route_percent = 20, route_reach = 4,
                              decoys = 2, decoy_depth = 4, decoy_percent = 0)
  : level == "medium" ? ms_aims(cells, level, route_percent = 25, route_reach = 5,
                                decoys = 4 + floor(cells / 144), decoy_depth = 6, decoy_percent = 22)
  : level == "hard" ? ms_aims(cells, level, route_percent = 29, route_reach = 8,
                              decoys = 5 + floor(cells / 48), decoy_depth = 6, decoy_percent = 35)
  : assert(level == "extreme") ms_aims(cells, level, route_percent = 31, route_reach = cells,
                                       decoys = 3 + floor(cells / 13), decoy_depth = 6, decoy_percent = 100);

// The cell of the route on which a step hangs.
function ms_root_of(joined, step) =
    ms_step_depth(step) == 0 ? ms_step_cell(step) : ms_root_of(joined, ms_step_to(joined, ms_step_parent(step)));

function ms_lacks_push(grid, solution) =
    ms_is_pulled_north(grid) && !ms_any([for (i = [1 : 1 : len(solution) - 1])
        ms_way_heading(ms_way_to(grid, solution[i - 1], solution[i])) == ms_south()]);

// The lower, the better.
function ms_draft_penalty(grid, aims, solution, growth, opened) =
    let (per_depth = 3, per_costly_pair = 4, per_missing_choice = 12, per_extra_choice = 40, per_flaw = 100,
         goal = ms_last(solution),
         joined = ms_joined_steps(growth),
         roots = ms_unique([for (step = joined)
             if (ms_step_depth(step) == ms_real_choice_depth()) ms_root_of(joined, step)]),
         choices = ms_count([for (root = roots) root != goal]),
         extra = choices - ms_decoy_count(aims),
         flaws = ms_count([choices == 0, ms_has_child(joined, goal)])
               + (ms_is_gentle(aims) ? ms_count_flypasts(grid, ms_marks(opened, len(ms_edges(grid))), solution)
                                     : ms_count([ms_lacks_push(grid, solution)])),
         costly = ms_count([for (pair = ms_costly_pairs(grid)) ms_has(opened, pair[0]) && ms_has(opened, pair[1])]),
         tendency = ms_is_gentle(aims) ? per_depth * max([for (step = joined) ms_step_depth(step)])
                                       : -ms_lured(growth))
    per_flaw * flaws + per_extra_choice * max(extra, 0) + per_missing_choice * max(-extra, 0)
    + per_costly_pair * costly + tendency;

function ms_draft(penalty, carving) = [penalty, carving];
function ms_penalty(draft) = draft[0];
function ms_draft_carving(draft) = draft[1];

// Those that a route can choose from. The tour undef allows every edge.
function ms_tours_for(grid, aims) = ms_is_gentle(aims) || ms_tours(grid) == [] ? [undef] : ms_tours(grid);

// `far_ends` has a list for each of those tours.
function ms_draw_draft(grid, aims, far_ends, state) =
    let (luck = ms_draws(state, len(ms_edges(grid))),
         for_end = ms_next(ms_last(luck)),
         tour = ms_pick(ms_tours_for(grid, aims), luck[0]),
         end = ms_pick(ms_pick(far_ends, luck[0]), for_end),
         ways = ms_ways_by_luck(grid, luck),
         solution = ms_from_start(grid, ms_decoy_route(grid, aims, luck, ways, tour, end)),
         growth = ms_wrong_ways(grid, aims, luck, ways, solution),
         opened = concat(ms_path_edges(grid, solution),
                         [for (step = ms_joined_steps(growth)) if (ms_step_depth(step) > 0) ms_step_edge(step)]))
    ms_drawn(ms_draft(ms_draft_penalty(grid, aims, solution, growth, opened), ms_carving(opened, end)), for_end);

// Draws the carving of the first best of `count` drafts.
function ms_best_draft(grid, aims, far_ends, state, count, best = undef) =
    count == 0 ? ms_drawn(ms_draft_carving(best), state) :
    let (drawn = ms_draw_draft(grid, aims, far_ends, state),
         draft = ms_result(drawn),
         is_better = is_undef(best) || ms_penalty(draft) < ms_penalty(best))
    ms_best_draft(grid, aims, far_ends, ms_state(drawn), count - 1, is_better ? draft : best);

// Draws a carving. Each level first skips some numbers, or one seed would give the same solution at several levels.
function ms_decoy(difficulty, grid, state) =
    let (level = difficulty == "any" ? "extreme" : difficulty,
         cells = len(ms_cells(grid)),
         aims = ms_aims_for(cells, level),
         far_ends = [for (tour = ms_tours_for(grid, aims)) ms_far_ends(grid, tour)],
         skipped = ms_draws(state, ms_get([["easy", 1], ["medium", 2], ["hard", 3], ["extreme", 4]], level)),
         cells_in_all_drafts = 3200,
         most_drafts = 24)
    ms_best_draft(grid, aims, far_ends, ms_last(skipped), ms_clamp(floor(cells_in_all_drafts / cells), 1, most_drafts));
