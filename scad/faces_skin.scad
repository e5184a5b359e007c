// ---- The skin of a face of the six-face cube, and its bevels ----
// A polyhedron's face can have no holes, so the skin is laid in tiles: one on each closed wall, one on each post between
// four cells, and a row of them along each border. Each is a loop of points that runs anticlockwise.

function ms_turn_of(a, b, c) = cross(ms_flat(b - a), ms_flat(c - a));

// Cuts off a corner that turns left and covers no other point, until a triangle is left.
function ms_ears(loop, i = 0) =
    len(loop) == 3 ? [loop] :
    assert(i < len(loop), "a tile does not cross itself")
    let (count = len(loop), a = loop[(i + count - 1) % count], b = loop[i], c = loop[(i + 1) % count],
         is_ear = ms_turn_of(a, b, c) > 0 && !ms_any([for (k = [2 : count - 2]) let (p = loop[(i + k) % count])
             min(ms_turn_of(a, b, p), ms_turn_of(b, c, p), ms_turn_of(c, a, p)) >= 0]))
    is_ear ? concat([[a, b, c]], ms_ears([for (p = loop) if (p != b) p])) : ms_ears(loop, i + 1);

function ms_tile(points) = ms_ears(ms_unique(points));
function ms_tops(columns) = [for (column = columns) column[ms_skin_level()]];

// -- Posts --

// The corner of the cell that lies toward `border` from a post, which has two points over a bar.
function ms_post_corner(plan, sides, face, post, border) =
    let (size = ms_get(plan, "cells"), at = post + ms_border_step(border))
    ms_steps_out(at) < size ? let (own = sides[ms_face_cell(size, face, at)])
                              ms_tops([own[(border + 2) % 4][0], ms_last(own[(border + 1) % 4])])
  : abs(post.x) == abs(post.y) ? [concat(ms_half_skin(plan) * post / (size - 1), ms_level_height(plan, ms_skin_level()))]
  : [];

// A post that lies toward `border` from the goal, with an arrowhead sunk into its nearer half.
function ms_marked_post(plan, goal, border, corners) =
    let (half = ms_get(plan, "step") - ms_get(plan, "reaches")[ms_skin_level()],
         back = ms_get(plan, "step") - floor(half / 10),
         length = floor(half * 7 / 10),
         outer = [for (i = [2, 3, 1]) corners[(border + i) % 4][0]],
         rim = [for (at = [[back - length, 0], [back, -length], [back, length]])
             ms_cell_middle(plan, goal) + ms_toward(border, at.x, at.y, outer[0].z)],
         bottom = [for (at = rim) at - [0, 0, 600]])
    [each ms_loft([outer, rim, bottom]), bottom, if (corners[border] != []) [outer[1], corners[border][0], outer[2]]];

function ms_post_triangles(puzzle, sides, face, post) =
    let (goal = ms_cells(ms_get(puzzle, "grid"))[ms_last(ms_get(puzzle, "solution"))],
         corners = [for (border = [0 : 3]) ms_post_corner(puzzle, sides, face, post, border)],
         from_goal = [for (border = [0 : 3]) if (face == goal.z && post == ms_flat(goal) + ms_border_step(border)) border])
    from_goal != [] ? ms_marked_post(puzzle, goal, from_goal[0], corners) : ms_tile([for (corner = corners) each corner]);

// -- Borders --

// A lane is where a crossing runs, or would. Its edges lead from the cell to the bevel, and begin with the cell's
// corner on that hand.
function ms_lane(plan, cell, border, is_open, sides) =
    let (walls = ms_crossing_walls(plan, cell, border, sides[ms_face_lean(cell.z, border)]),
         edges = [for (wall = walls) ms_tops(concat(wall, [ms_bevel_column(plan, ms_last(wall), border)]))])
    [edges[0], edges[1], ms_tops([sides[(border + 3) % 4][0], ms_last(sides[border])]), is_open];
function ms_lane_right(lane) = lane[0];
function ms_lane_left(lane) = lane[1];
function ms_lane_corners(lane) = lane[2];
function ms_lane_is_open(lane) = lane[3];

// This face's half of the bevel between two points of the skin's edge.
function ms_bevel(plan, border, from, to) =
    let (down = ms_toward(border, 1, 0, -1) * ms_get(plan, "bevel") / 2) ms_quad(from, from + down, to + down, to);

function ms_lane_triangles(plan, face, border, lane) =
    let (right = ms_lane_right(lane), left = ms_lane_left(lane))
    ms_lane_is_open(lane) && !ms_has_rail(face, border) ? [] :
    concat(ms_tile(ms_lane_is_open(lane) ? concat(ms_last_two(right), ms_reversed(ms_last_two(left)))
                                         : concat(right, ms_reversed(left))),
           ms_bevel(plan, border, ms_last(right), ms_last(left)));

// With this face's third of the triangle at the corner that ends the border.
function ms_border_triangles(plan, opens, sides, face, border) =
    let (size = ms_get(plan, "cells"), half = ms_half_skin(plan), top = ms_level_height(plan, ms_skin_level()),
         middle = half + ms_get(plan, "bevel") / 2, centre = half + ms_get(plan, "bevel") / 3,
         lanes = [for (place = [2 - size : 2 : size - 2])
             let (cell = ms_toward(border, size - 1, place, face), c = ms_face_cell(size, face, cell))
             ms_lane(plan, cell, border, opens[c][ms_face_lean(face, border)], sides[c])],
         outward = [[ms_toward(border, half, -half, top)],
                    for (lane = lanes) concat([ms_lane_corners(lane)[1]], ms_lane_left(lane))],
         inward = [for (lane = lanes) ms_reversed(concat([ms_lane_corners(lane)[0]], ms_lane_right(lane))),
                   [ms_toward(border, half, half, top)]])
    [for (lane = lanes) each ms_lane_triangles(plan, face, border, lane),
     for (i = ms_indexes(outward))
         each concat(ms_tile(concat(outward[i], inward[i])), ms_bevel(plan, border, ms_last(outward[i]), inward[i][0])),
     each ms_quad(ms_toward(border, half, half, top), ms_toward(border, middle, half, middle),
                  ms_toward(border, centre, centre, centre), ms_toward(border, half, middle, middle))];

// -- All of it --

function ms_skin_triangles(puzzle, opens, sides, face) =
    let (size = ms_get(puzzle, "cells"), span = [1 - size : size - 1])
    [for (y = span, x = span)
         if ((x + y) % 2 == 0) each ms_post_triangles(puzzle, sides, face, [x, y])
         else let (cell = [x, y, face], c = ms_face_cell(size, face, cell))
             for (diagonal = [0, 1]) if (!opens[c][diagonal] && is_undef(ms_border_ahead(size, cell, diagonal)))
                 let (facing = ms_facing_side(puzzle, sides, cell, diagonal))
                 each ms_tile(ms_reversed(ms_tops(concat(facing, sides[c][diagonal])))),
     for (border = [0 : 3]) each ms_border_triangles(puzzle, opens, sides, face, border)];
