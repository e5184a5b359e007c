// ---- A tray's track: the lines along the middle of its channels, and the turns of the walls beside them ----
// Node c is the centre of cell c. In a round tray, node (cells + c) is where the door of cell c meets the ring inside.

// A leg is a link of the track, in one direction. Its bend is 1 for an arc that runs anticlockwise round the
// middle of the tray, -1 for one that runs clockwise, and 0 for a straight line.
function ms_leg(from, to, bend) = [from, to, bend];
function ms_leg_from(leg) = leg[0];
function ms_leg_to(leg) = leg[1];
function ms_leg_bend(leg) = leg[2];

// Whether an edge of a round tray leads out into a ring with twice the cells. Such a door has a node of its own.
function ms_is_off_centre(cells, edge) =
    let (inner = cells[ms_edge_a(edge)], outer = cells[ms_edge_b(edge)])
    ms_edge_heading(edge) == ms_outward() && !ms_is_hub(inner) && ms_ring_size(inner) != ms_ring_size(outer);

// The bend from the middle of the inner cell to such a door.
function ms_bend_to_door(outer) = ms_is_odd(ms_ring_place(outer)) ? 1 : -1;

// The node of cell c that lies farthest in the direction of a bend.
function ms_farthest_node(cells, doors, c, bend) =
    let (nodes = [for (door = doors)
        if (ms_edge_a(door) == c && ms_bend_to_door(cells[ms_edge_b(door)]) == bend) len(cells) + ms_edge_b(door)])
    nodes == [] ? c : nodes[0];

function ms_round_links(cells, edges) =
    let (doors = [for (edge = edges) if (ms_is_off_centre(cells, edge)) edge])
    [for (edge = edges)
        let (a = ms_edge_a(edge), b = ms_edge_b(edge))
        each ms_edge_heading(edge) == ms_anticlockwise()
            ? [ms_leg(ms_farthest_node(cells, doors, a, 1), ms_farthest_node(cells, doors, b, -1), 1)]
          : ms_is_off_centre(cells, edge)
            ? [ms_leg(a, len(cells) + b, ms_bend_to_door(cells[b])), ms_leg(len(cells) + b, b, 0)]
          : [ms_leg(a, b, 0)]];

// Legs 2 n and 2 n + 1 are the two directions of one link.
function ms_track_legs(puzzle) =
    let (grid = ms_get(puzzle, "grid"),
         open = ms_get(puzzle, "open"),
         edges = [for (e = ms_indexes(open)) if (open[e]) ms_edges(grid)[e]],
         links = ms_get(puzzle, "shape") == "round"
             ? ms_round_links(ms_cells(grid), edges)
             : [for (edge = edges) ms_leg(ms_edge_a(edge), ms_edge_b(edge), 0)])
    [for (link = links) each [link, ms_leg(ms_leg_to(link), ms_leg_from(link), -ms_leg_bend(link))]];

function ms_track_nodes(puzzle) =
    let (cells = ms_cells(ms_get(puzzle, "grid")))
    [each ms_centres(puzzle, ms_indexes(cells)),
     if (ms_get(puzzle, "shape") == "round") for (cell = cells)
         ms_polar(ms_middle_radius(puzzle, cell) - ms_get(puzzle, "pitch"), ms_cell_ray(puzzle, cell, 0.5))];

function ms_angle_of(point) = atan2(point.y, point.x);

// From one angle anticlockwise to another: above 0, and a full turn at most.
function ms_angle_between(from, to) = let (angle = (to - from) % 360) angle > 0 ? angle : angle + 360;

function ms_leg_heading(nodes, leg) =
    let (here = nodes[ms_leg_from(leg)])
    ms_leg_bend(leg) == 0 ? ms_angle_of(nodes[ms_leg_to(leg)] - here) : ms_angle_of(here) + 90 * ms_leg_bend(leg);

// A turn of someone who walks with the wall on the right. Both legs point away from the node: the wall is left of
// `in`, which has that heading, and right of `out`, which lies `gap` degrees anticlockwise from it.
function ms_turn(in, out, heading, gap) = [in, out, heading, gap];
function ms_turn_in(turn) = turn[0];
function ms_turn_out(turn) = turn[1];
function ms_turn_heading(turn) = turn[2];
function ms_turn_gap(turn) = turn[3];
function ms_turn_node(turn) = ms_leg_from(ms_turn_in(turn));

// At a corner the wall juts out between two legs. At a bend it curves round the node.
function ms_is_corner(turn) = ms_turn_gap(turn) < 179.5;
function ms_is_bend(turn) = ms_turn_gap(turn) > 180.5;

// The cycles of a permutation, given as each number's successor.
function ms_cycles(successors, left, cycles = []) =
    left == [] ? cycles :
    let (cycle = [left[0], for (k = successors[left[0]]; k != left[0]; k = successors[k]) k])
    ms_cycles(successors, ms_without(left, cycle), concat(cycles, [cycle]));

// A list of turns for the maze, and one for each island of wall in it.
function ms_wall_loops(nodes, legs) =
    let (starts = [for (leg = legs) ms_leg_from(leg)],
         headings = [for (leg = legs) ms_leg_heading(nodes, leg)],
         outs = [for (k = ms_indexes(legs))
             let (choices = search(starts[k], starts, 0),
                  gaps = [for (choice = choices) ms_angle_between(headings[k], headings[choice])])
             choices[ms_index_of_least(gaps)]],
         successors = [for (out = outs) ms_opposite(out)])
    [for (cycle = ms_cycles(successors, [for (k = ms_indexes(legs)) k]))
        [for (k = cycle)
            ms_turn(legs[k], legs[outs[k]], headings[k], ms_angle_between(headings[k], headings[outs[k]]))]];
