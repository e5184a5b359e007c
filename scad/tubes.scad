// ---- The tunnel and the skeleton ----
// A node is a ball joined to 24-sided tubes of its own radius, so creases fall on the tubes' corners. The
// ball shows only in the octants that touch no tube. A drain takes a patch out of a closed face.
// A node is [centre, ways, drains, has corner holes, is on the bed]; ways and drains are flags by heading.
// A surface is [radius, faces the passage, a drain's radius over the passage's, steps that a patch takes].
// A frame is one octant as seen along a heading: the headings of the x, y and z of its points.

function ms_sine(step) = sin(15 * step);

function ms_surface(puzzle, radius, inside) =
    let (drain = ms_get(puzzle, "drain") / (2 * cos(22.5) * ms_get(puzzle, "radius")))
    [radius, inside, drain, drain <= 0.16 ? 1 : drain <= 0.34 ? 2 : 3];

// Two drains, facing each other where they can. None faces the bed.
function ms_drains(ways, on_bed) =
    let (closed = [for (h = [5 : -1 : 0]) if (!ways[h] && !(on_bed && h == 5)) h],
         facing = [for (h = closed) if (ms_has(closed, ms_opposite(h))) h],
         choices = facing == [] ? closed : facing)
    ms_first(choices, min(2, len(choices)));

// One for each cell; undef for a cell with no tube.
function ms_nodes(puzzle, open, drained) =
    let (grid = ms_get(puzzle, "grid"), cells = ms_cells(grid),
         lowest = min([for (e = ms_indexes(open)) if (open[e]) cells[ms_edges(grid)[e][0]].z]))
    [for (c = ms_indexes(cells))
        let (ways = ms_cube_ways(puzzle, open, c), drains = drained ? ms_drains(ways, cells[c].z == lowest) : [])
        ms_any(ways) ? [ms_cube_centre(puzzle, c), ways, ms_marks(drains, 6), drained && drains == [],
            cells[c].z == lowest]
                     : undef];

function ms_frame(heading, quadrant) =
    let (axis = floor(heading / 2))
    [heading, (axis + 1) % 3 * 2 + (quadrant == 1 || quadrant == 2 ? 1 : 0),
        (axis + 2) % 3 * 2 + (quadrant >= 2 ? 1 : 0)];

function ms_is_mirrored(frame) = (frame.x + frame.y + frame.z) % 2 == 1;

// Points of a frame, times `scale`. An outside is flattened into a sole where it meets the bed.
function ms_place(surface, node, frame, points, scale) =
    let (axes = [for (heading = frame) ms_step(heading)], sole = node[4] && !surface[1] ? -surface[0] : -1e9)
    [for (p = points) let (at = [round(p.x * scale), round(p.y * scale), round(p.z * scale)] * axes)
        node[0] + (5 * at.z < 4 * sole ? [at.x, at.y, sole] : at)];

function ms_has_corner_hole(node, frame) =
    node[3] && node[1][frame.x] && node[1][frame.y] && node[1][frame.z] && !ms_has(frame, 5);

// Where a tube's corner lines start: at the crease with another tube, past a hole, or at the ball.
function ms_tube_starts(surface, node, frame, steps) =
    let (patch = surface[3], ways = node[1], drains = node[2], hole = ms_has_corner_hole(node, frame))
    ms_place(surface, node, frame, [for (step = steps)
        [ms_sine(max(hole && step == 3 ? 6 : 0,
                     ways[frame.y] ? 6 - step : drains[frame.y] && step < patch ? patch : 0,
                     ways[frame.z] ? step : drains[frame.z] && 6 - step < patch ? patch : 0)),
         ms_sine(6 - step), ms_sine(step)]], surface[0]);

function ms_quadrant_steps(quadrant) = quadrant % 2 == 0 ? [0 : 5] : [6 : -1 : 1];

function ms_tube_start(surface, node, heading) =
    [for (q = [0 : 3]) each ms_tube_starts(surface, node, ms_frame(heading, q), ms_quadrant_steps(q))];

// A ring at a distance along a heading: a circle, or the square around it.
function ms_tube_ring(surface, node, heading, distance, radius, square = false) =
    [for (q = [0 : 3]) each ms_place(surface, node, ms_frame(heading, q), [for (step = ms_quadrant_steps(q))
        let (a = ms_sine(6 - step), b = ms_sine(step), scale = square ? radius / max(a, b) : radius)
        [distance, a * scale, b * scale]], 1)];

function ms_ball_point(i, j) =
    let (p = [ms_sine(i), ms_sine(j), ms_sine(6 - i - j)]) i == 0 || j == 0 || i + j == 6 ? p : p / norm(p);

function ms_ball_octant(surface, node, frame) =
    let (most = [for (heading = frame) node[2][heading] ? 6 - surface[3] : 6],
         rows = [for (i = [0 : 6]) ms_place(surface, node, frame, [for (j = [0 : 6 - i]) ms_ball_point(i, j)],
             surface[0])])
    [for (i = [0 : 5], j = [0 : 5 - i]) if (i < most.x && j < most.y) each [
        if (6 - i - j <= most.z) [rows[i][j], rows[i + 1][j], rows[i][j + 1]],
        if (i + j < 5 && 5 - i - j <= most.z) [rows[i + 1][j], rows[i + 1][j + 1], rows[i][j + 1]]]];

// The three corners of a drain's quarter.
function ms_drain_corners(surface, node, frame) =
    ms_place(surface, node, frame, [for (step = [0, 3, 6])
        let (a = surface[2] * ms_sine(6 - step), b = surface[2] * ms_sine(step),
             off_axis = min(surface[2], node[1][frame.y] ? b : 1, node[1][frame.z] ? a : 1))
        [sqrt(1 - off_axis * off_axis), a, b]], surface[0]);

function ms_drain_patch(surface, node, frame) =
    let (patch = surface[3], first = node[1][frame.y], second = node[1][frame.z], far = ms_sine(patch),
         edge = !first && !second ? [for (step = [0 : patch]) ms_ball_point(6 - patch, patch - step)] : [
             if (first) for (step = [0 : patch - 1]) [ms_sine(6 - step), far, ms_sine(step)],
             [ms_sine(6 - patch), second ? far : 0, first ? far : 0],
             if (second) for (step = [patch - 1 : -1 : 0]) [ms_sine(6 - step), ms_sine(step), far]],
         hole = ms_drain_corners(surface, node, frame),
         fan = [hole[0], each ms_place(surface, node, frame, edge, surface[0]), hole[2]])
    [for (i = [1 : len(fan) - 1]) [hole[1], fan[i - 1], fan[i]]];

// Every node and tube of one surface.
function ms_tube_surface(surface, nodes, edges, open) = ms_flipped(surface[1], [
    for (node = nodes) if (!is_undef(node)) for (heading = [0 : 5]) if (!node[1][heading]) for (q = [0 : 3])
        let (frame = ms_frame(heading, q))
        each ms_flipped(ms_is_mirrored(frame), concat(
            heading < 2 && !node[1][frame.y] && !node[1][frame.z] ? ms_ball_octant(surface, node, frame) : [],
            node[2][heading] ? ms_drain_patch(surface, node, frame) : [])),
    for (e = ms_indexes(edges)) if (open[e])
        each ms_loft([for (end = [0, 1]) ms_tube_start(surface, nodes[edges[e][end]], edges[e][2] + end)])]);

function ms_drain_walls(inside, outside, node) =
    [for (heading = [0 : 5]) if (node[2][heading] || node[3]) for (q = [0 : 3])
        let (frame = ms_frame(heading, q))
        if (node[2][heading] || ms_has_corner_hole(node, frame))
            let (rims = [for (surface = [inside, outside]) node[2][heading]
                     ? ms_drain_corners(surface, node, frame) : ms_tube_starts(surface, node, frame, [4, 3, 2])])
            each ms_flipped(ms_is_mirrored(frame), ms_strips(rims, [0, 1]))];

// How far from its node a port ends.
function ms_port_length(puzzle, heading, radius) =
    heading == 5 ? radius : ms_get(puzzle, "pitch") / 2 + floor(radius * 2 / 3);

// The outside of the exit: a tube that turns into a square frame, or ends flush on the bed.
function ms_exit_rings(puzzle, surface, node, heading) =
    let (radius = surface[0], neck = ms_get(puzzle, "pitch") / 2)
    [ms_tube_start(surface, node, heading),
     ms_tube_ring(surface, node, heading, heading == 5 ? radius : neck, radius),
     if (heading != 5) for (distance = [neck + floor(radius * 9 / 20), ms_port_length(puzzle, heading, radius)])
         ms_tube_ring(surface, node, heading, distance, radius, true)];

function ms_tunnel(puzzle, inner, outer) =
    let (open = ms_get(puzzle, "open"), nodes = ms_nodes(puzzle, open, true), path = ms_get(puzzle, "solution"),
         inside = ms_surface(puzzle, inner, true), outside = ms_surface(puzzle, outer, false),
         entrance = nodes[path[0]], exit = nodes[ms_last(path)], heading = ms_exit_heading(puzzle),
         neck = ms_get(puzzle, "pitch") / 2,
         flare = floor(min((neck - outer) * 8 / 5, outer / 3)),
         mouth = ms_port_length(puzzle, 4, outer),
         end = ms_port_length(puzzle, heading, outer),
         bevel = heading == 5 ? floor((outer - inner) * 2 / 5) : 0)
    concat([for (surface = [outside, inside])
        each ms_tube_surface(surface, nodes, ms_edges(ms_get(puzzle, "grid")), open)],
           [for (node = nodes) each ms_drain_walls(inside, outside, node)],
           ms_loft([ms_tube_start(outside, entrance, 4),
                    for (ring = [[neck, outer], [mouth, outer + flare], [mouth, inner + flare], [neck, inner]])
                        ms_tube_ring(inside, entrance, 4, ring[0], ring[1]),
                    ms_tube_start(inside, entrance, 4)]),
           ms_flipped(heading % 2 == 1, ms_loft(concat(ms_exit_rings(puzzle, outside, exit, heading), [
               ms_tube_ring(inside, exit, heading, end, inner + bevel),
               ms_tube_ring(inside, exit, heading, end - bevel, inner),
               ms_tube_start(inside, exit, heading)]))));

// The entrance is a spire, and the exit a square with a dent in it.
function ms_rods(puzzle, open, radius) =
    let (nodes = ms_nodes(puzzle, open, false), path = ms_get(puzzle, "solution"),
         surface = ms_surface(puzzle, radius, false), unflattened = ms_surface(puzzle, radius, true),
         entrance = nodes[path[0]], exit = nodes[ms_last(path)], heading = ms_exit_heading(puzzle),
         neck = ms_get(puzzle, "pitch") / 2,
         end = ms_port_length(puzzle, heading, radius))
    concat(ms_tube_surface(surface, nodes, ms_edges(ms_get(puzzle, "grid")), open),
           ms_loft([ms_tube_start(surface, entrance, 4), ms_tube_ring(surface, entrance, 4, neck, radius),
                    ms_tube_ring(surface, entrance, 4, neck + radius, 0)]),
           ms_flipped(heading % 2 == 1, ms_loft(concat(ms_exit_rings(puzzle, surface, exit, heading), [
               ms_tube_ring(unflattened, exit, heading, end, floor(radius / 2), true),
               ms_tube_ring(unflattened, exit, heading, end - floor(radius * 3 / 5), 0)]))));
