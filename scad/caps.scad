// ---- The caps that close a cube's entrance and exit ----
// A cap is a head and a plug, and prints head down. The plug is a little smaller than its hole but for upright ribs,
// which taper from loose to tight. The exit's cap has a window, with a seat behind it for the ball.

// A hole, as a cap sees it. `wall` runs anticlockwise about the ball's way, and ribs press on its odd points. `depth`
// is from the face that the head rests on, and `grip` is the last part of it, where the walls are straight. The head
// reaches `lip` beyond the hole, and the outer `rim` of that has the cube under it.
function ms_socket(wall, half_width, depth, grip, lip, rim) =
    [["wall", wall], ["half_width", half_width], ["depth", depth], ["grip", grip], ["lip", lip], ["rim", rim]];

// Ribs stand a quarter of the way from each end of a side, clear of the windows in its middle.
function ms_ribbed_wall(corners) =
    [for (side = ms_indexes(corners), i = [0 : 3])
        corners[side] + (corners[(side + 1) % len(corners)] - corners[side]) * i / 4];

// The entrance's plug fills its shaft, so that an upturned ball lies level with the doorways. The exit's is short, so
// that the ball shows. A head keeps within its own cell, and above the underside.
function ms_block_socket(puzzle, heading, is_entrance) =
    let (template = ms_block_template(puzzle, lattice = ms_get(puzzle, "style") == "lattice"),
         half = ms_get(template, "room"), skin = ms_get(template, "skin"), mark = ms_get(template, "mark"),
         radius = ms_get(puzzle, "radius"), wall = ms_get(puzzle, "wall"),
         lip = min(floor(ms_block_margin(template) * 7 / 8), wall),
         socket = function(corners, depth, grip) ms_socket(ms_ribbed_wall(corners), half, depth, grip, lip, lip),
         shaft = half * [[-1, -1], [1, -1], [1, 1], [-1, 1]])
    is_entrance ? let (grip = ms_get(puzzle, "pitch") - 2 * radius)
        socket(shaft, ms_get(template, "crown") + grip, grip)
  : heading == ms_up() ? socket(shaft, mark + wall, mark + wall)
  : heading == ms_down() ? let (depth = 2 * skin + min(radius - floor(ms_get(puzzle, "ball") / 2), skin))
        socket(shaft, depth, depth - ms_rise(ms_block_bevel(template)))
  : let (apex = ms_get(template, "levels")[ms_apex_level()] - radius,
         shoulder = apex - ms_rise(half),
         grip = min(skin + ms_block_margin(template), wall))
    socket([[-half, -radius], [half, -radius], [half, shoulder], [0, apex], [-half, shoulder]], mark + grip, grip);

// Each of the eight ribs meets a corner of the tube.
function ms_tunnel_socket(puzzle, heading, is_entrance) =
    let (radius = ms_get(puzzle, "radius"), wall = ms_get(puzzle, "wall"),
         length = ms_port_length(puzzle, heading, radius + wall) - radius,
         socket = function(half, depth, grip, lip)
             ms_socket([for (i = [-1 : 14]) half * [cos(22.5 * i), sin(22.5 * i)]], half, depth, grip, lip, wall),
         plinth = ms_has_plinth(concat([["part", "maze"]], puzzle)) ? ms_plinth_thickness() : 0)
    is_entrance ? socket(radius, length, ms_neck(puzzle) - radius, wall + ms_bell_flare(puzzle))
  : heading != ms_down() ? let (depth = min(length, 2 * wall + floor(radius / 8))) socket(radius, depth, depth, wall)
  : plinth > 0 ? socket(radius + ms_exit_bevel(puzzle), plinth, plinth, wall)
  : socket(radius, wall, wall - ms_exit_bevel(puzzle), wall);

function ms_gap_between_ribs(socket) = min(350, floor(ms_get(socket, "half_width") / 5));
function ms_head_half_width(socket) = ms_get(socket, "half_width") + ms_get(socket, "lip");

// Rings up the outside and down the inside. `window` and `seat` are radii, and 0 in a closed cap.
function ms_cap(socket, head, window, seat) =
    let (wall = ms_get(socket, "wall"), half = ms_get(socket, "half_width"), lip = ms_get(socket, "lip"),
         gap = ms_gap_between_ribs(socket),
         ring = function(distance, z) [for (i = ms_indexes(wall))
             let (reach = norm(wall[i]), p = wall[i] * distance(i, reach) / reach) [round(p.x), round(p.y), z]],
         round_ring = function(radius, z) ring(function(i, reach) radius, z),
         head_ring = function(beyond, z) ring(function(i, reach) reach * (half + beyond) / half, z),
         plug_ring = function(rib, z) ring(function(i, reach) reach + (ms_is_odd(i) ? max(rib, -gap) : -gap), z),
         tight = min(100, floor(lip / 4)),
         loose = -150,
         chamfer = floor(min(ms_get(socket, "rim"), head) / 2),
         tip = head + ms_get(socket, "depth"))
    ms_loft([round_ring(window, 0), head_ring(lip, 0), head_ring(lip, head - chamfer), head_ring(lip - chamfer, head),
             plug_ring(tight, head), plug_ring(tight, tip - ms_get(socket, "grip")), plug_ring(loose, tip),
             round_ring(seat, tip), round_ring(window, head), round_ring(window, 0)]);

function ms_port_socket(puzzle, heading, is_entrance) =
    ms_is_block(ms_get(puzzle, "style")) ? ms_block_socket(puzzle, heading, is_entrance)
                                         : ms_tunnel_socket(puzzle, heading, is_entrance);

// Both, side by side.
function ms_caps(puzzle) =
    let (entrance = ms_port_socket(puzzle, ms_up(), true),
         exit = ms_port_socket(puzzle, ms_exit_heading(puzzle), false),
         ball = ms_get(puzzle, "ball"), radius = ms_get(puzzle, "radius"),
         thinnest_plug = 700,
         widest_bore = max(radius - ms_gap_between_ribs(exit) - thinnest_plug, floor(radius / 2)),
         window = min(floor(ms_widest_gap(ball) / 2), widest_bore),
         seat = min(floor(ball * 9 / 20), widest_bore),
         beside = ms_head_half_width(entrance) + 3000 + ms_head_half_width(exit))
    concat(ms_cap(entrance, head = 3000, window = 0, seat = 0),
           ms_moved([beside, 0, 0], ms_cap(exit, head = 1400, window = window, seat = seat)));

function ms_comes_with_caps(puzzle) = ms_get(puzzle, "part") == "all" && ms_get(puzzle, "style") != "skeleton";

// The mesh of the caps that come with a cube, which fills this box.
function ms_caps_in_front(puzzle, box) =
    !ms_comes_with_caps(puzzle) ? ms_no_mesh() :
    let (caps = ms_centred_mesh(ms_mesh(ms_caps(puzzle))),
         y = ms_box_low(box).y - ms_part_gap() - ms_box_high(ms_mesh_bounds(caps)).y)
    ms_moved_mesh([ms_box_middle(box).x, y, ms_box_low(box).z], caps);
