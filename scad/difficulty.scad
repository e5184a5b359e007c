// ---- Difficulty: sixteen mazes are carved and ranked by how long a shaken ball takes to reach the goal ----
// A flypast is a turn of the solution at which a passage also leads straight on, so that a rolling ball overshoots.

function ms_candidate_count() = 16;
function ms_rank_of(difficulty) = ms_get([["medium", 8], ["hard", 12], ["extreme", 15]], difficulty);

// For each turn of a path, the edges that lead straight on, open or not.
function ms_overshoots(grid, path) =
    [for (i = [1 : 1 : len(path) - 2])
        let (arriving = ms_way_heading(ms_way_to(grid, path[i - 1], path[i])),
             leaving = ms_way_heading(ms_way_to(grid, path[i], path[i + 1])))
        if (leaving != arriving)
            [for (way = ms_ways(grid)[path[i]]) if (ms_way_heading(way) == arriving) ms_way_edge(way)]];

function ms_count_flypasts(grid, open, path) =
    ms_count([for (edges = ms_overshoots(grid, path)) ms_any([for (e = edges) open[e]])]);

// The expected steps of a random walk along a path to the goal, in a maze with no loops. To cross a link with n cells
// behind it takes 2 n - 1 steps, so each cell adds two for each link between its branch and the goal. Twice those
// links are the path's, and the cell's distance to the goal, less its distance to the start.
function ms_count_shake_steps(grid, open, path) =
    let (to_goal = ms_distances(grid, open, ms_last(path)),
         to_start = ms_distances(grid, open, path[0]),
         links = len(path) - 1)
    links * len(to_goal) + ms_sum(to_goal - to_start) - links;

// A candidate is what a carver returned, with its solution and its measures.
function ms_candidate(grid, carved) =
    let (open = ms_marks(ms_result(carved), len(ms_edges(grid))), path = ms_solution(grid, open))
    [carved, path, ms_count_shake_steps(grid, open, path), ms_count_flypasts(grid, open, path)];
function ms_carved(candidate) = candidate[0];
function ms_candidate_path(candidate) = candidate[1];
function ms_shake_steps(candidate) = candidate[2];
function ms_flypasts(candidate) = candidate[3];

function ms_candidates(algorithm, grid, state, made = []) =
    len(made) == ms_candidate_count() ? made :
    let (carved = ms_carve_with(algorithm, grid, state))
    ms_candidates(algorithm, grid, ms_state(carved), concat(made, [ms_candidate(grid, carved)]));

// Of the three that are quickest to shake, the first with the fewest flypasts.
function ms_easiest(ranked) =
    ranked[ms_index_of_least([for (rank = [0 : 2]) ms_flypasts(ranked[rank])])];

// Walls off the passages that a ball would overshoot into, and joins their branches on elsewhere. That can
// move the far end, so a change is kept only if it adds no flypast and stays easier to shake than medium.
function ms_ease(grid, best, state, medium_steps, rounds = 40) =
    let (opened = ms_result(ms_carved(best)))
    ms_flypasts(best) == 0 || rounds == 0 ? ms_drawn(opened, state) :
    let (avoided = [for (edges = ms_overshoots(grid, ms_candidate_path(best))) each edges],
         carved = ms_kruskal(grid, state, ms_without(opened, avoided), avoided),
         changed = ms_candidate(grid, carved),
         is_better = ms_flypasts(changed) <= ms_flypasts(best) && ms_shake_steps(changed) < medium_steps)
    ms_ease(grid, is_better ? changed : best, ms_state(carved), medium_steps, rounds - 1);

// Easing would spoil the pattern of the classic maze.
function ms_carve_easy(algorithm, grid, ranked) =
    let (easiest = ms_easiest(ranked), medium = ranked[ms_rank_of("medium")])
    algorithm == "classic" ? ms_carved(easiest)
                           : ms_ease(grid, easiest, ms_state(ms_carved(easiest)), ms_shake_steps(medium));

// Draws the opened edges of a maze with no loops.
function ms_carve_for(difficulty, algorithm, grid, state) =
    difficulty == "any" ? ms_carve_with(algorithm, grid, state) :
    let (candidates = ms_candidates(algorithm, grid, state),
         ranked = ms_sorted_by([for (candidate = candidates) ms_shake_steps(candidate)], candidates))
    difficulty == "easy" ? ms_carve_easy(algorithm, grid, ranked) : ms_carved(ranked[ms_rank_of(difficulty)]);
