// ---- The decoy carver: it drafts mazes with planned wrong turns, and keeps the best. ----
// src/maze/algorithms/decoy/ explains the method and its numbers, which this repeats step for step.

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
    level == "easy" ? ms_aims(cells, level, 20, 4, 2, 4, 0)
  : level == "medium" ? ms_aims(cells, level, 25, 5, 4 + floor(cells / 144), 6, 22)
  : level == "hard" ? ms_aims(cells, level, 29, 8, 5 + floor(cells / 48), 6, 35)
  : assert(level == "extreme") ms_aims(cells, level, 31, cells, 3 + floor(cells / 13), 6, 100);

// The cell of the route on which a step hangs.
function ms_root_of(joined, step) =
    ms_step_depth(step) == 0 ? ms_step_cell(step) : ms_root_of(joined, ms_step_to(joined, ms_step_parent(step)));

function ms_lacks_push(grid, solution) =
    ms_is_pulled_north(grid) && !ms_any([for (i = [1 : 1 : len(solution) - 1])
        ms_way_heading(ms_way_to(grid, solution[i - 1], solution[i])) == ms_south()]);

// The lower, the better.
function ms_draft_penalty(grid, aims, solution, growth, opened) =
    let (goal = ms_last(solution),
         joined = ms_joined_steps(growth),
         roots = ms_unique([for (step = joined)
             if (ms_step_depth(step) == ms_real_choice_depth()) ms_root_of(joined, step)]),
         choices = ms_count([for (root = roots) root != goal]),
         extra = choices - ms_decoy_count(aims),
         flaws = ms_count([choices == 0, ms_has_child(joined, goal)])
               + (ms_is_gentle(aims) ? ms_count_flypasts(grid, ms_marks(opened, len(ms_edges(grid))), solution)
                                     : ms_count([ms_lacks_push(grid, solution)])),
         costly = ms_count([for (pair = ms_costly_pairs(grid)) ms_has(opened, pair[0]) && ms_has(opened, pair[1])]),
         tendency = ms_is_gentle(aims) ? 3 * max([for (step = joined) ms_step_depth(step)]) : -ms_lured(growth))
    100 * flaws + 40 * max(extra, 0) + 12 * max(-extra, 0) + 4 * costly + tendency;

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

// Draws a carving.
function ms_decoy(difficulty, grid, state) =
    let (level = difficulty == "any" ? "extreme" : difficulty,
         cells = len(ms_cells(grid)),
         aims = ms_aims_for(cells, level),
         far_ends = [for (tour = ms_tours_for(grid, aims)) ms_far_ends(grid, tour)],
         skipped = ms_draws(state, ms_get([["easy", 1], ["medium", 2], ["hard", 3], ["extreme", 4]], level)))
    ms_best_draft(grid, aims, far_ends, ms_last(skipped), count = ms_clamp(floor(3200 / cells), 1, 24));
