// ---- A cube's plan: the dimensions that follow from its options ----

// The lattice and the solid cube are blocks of square rooms. The tunnel and the skeleton are made of tubes.
function ms_is_block(style) = style == "lattice" || style == "solid";

// The widest opening that holds the ball in.
function ms_widest_gap(ball) = floor(ball * 7 / 10);

// The record with "pitch": the distance between cells, made even so that it halves exactly. A pointed ceiling over a
// round space makes a passage a quarter higher than it is wide.
function ms_cube_pitch(pitch, style, radius, wall) =
    let (pointed = ceil(5 * radius / 2) + wall,
         tube = 2 * radius + 2 * wall,
         air_gap = 400,
         least = ms_is_block(style) ? max(tube, pointed) : tube + air_gap,
         usual = max(tube + wall, pointed),
         wanted = pitch == 0 ? usual : pitch)
    concat(ms_demand_within("pitch", wanted, least, 200000), [["pitch", 2 * ceil(wanted / 2)]]);

// A drain must hold the ball in, and leave some of its node standing.
function ms_drain_diameter(drain, style, ball, radius) =
    let (usual = 2000, largest = min(ms_widest_gap(ball), radius))
    drain == 0 || style != "tunnel" ? [["drain", min(usual, largest)]]
                                    : concat(ms_demand_within("drain", drain, 500, largest), [["drain", drain]]);

// The anchor is the first cell of the top floor. A cube's walls have no posts.
function ms_cubic_grid(size) =
    let (strides = [1, size.x, size.x * size.y],
         cells = [for (z = ms_upto(size.z), y = ms_upto(size.y), x = ms_upto(size.x))
             ms_cell(x, y, z, on_border = min(x, y, z) == 0 || x == size.x - 1 || y == size.y - 1 || z == size.z - 1)],
         edges = [for (c = ms_indexes(cells), axis = [0 : 2])
             if (cells[c][axis] + 1 < size[axis]) ms_edge(c, c + strides[axis], 2 * axis, [])])
    ms_grid(cells, edges, anchor = (size.z - 1) * strides.z, is_cubic = true);

// The recipe, and what follows from it. `radius` is that of a passage.
function ms_cube_plan(recipe) =
    let (ball = ms_get(recipe, "ball"),
         channel = ms_get(recipe, "channel"),
         style = ms_get(recipe, "style"),
         cells = ms_get(recipe, "cells"),
         total = cells.x * cells.y * cells.z,
         radius = ceil(channel / 2),
         // A tunnel is made of flat faces, whose middles cut into its round space.
         tunnel_clearance = ceil(ball / 16))
    total < 2 || total > 64000 ? ms_refusal(str("cells = ", cells, " will not do; use 2 to 64000 cells in all")) :
    concat(ms_demand(style != "tunnel" || channel - ball >= tunnel_clearance,
                     str("the ball would jam in a tunnel; use clearance = ", tunnel_clearance / 1000, " or more")),
           ms_demand(ms_get(recipe, "part") != "cap" || style != "skeleton",
                     "a skeleton has no holes to cap; use another style"),
           ms_cube_pitch(ms_get(recipe, "pitch"), style, radius, ms_get(recipe, "wall")),
           ms_drain_diameter(ms_get(recipe, "drain"), style, ball, radius),
           [["radius", radius], ["grid", ms_cubic_grid(cells)]],
           recipe);
