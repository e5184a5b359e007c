// A ball maze by Mazesmith 0.2.0, for OpenSCAD 2021.01 or later.
//
// 1. Change the values in Window > Customizer.
// 2. Copy the mazesmith command from the console.
// 3. Run it, for a 3MF that is ready to print.
//
// The Customizer saves values only in a preset. For one, run:
//   mazesmith remake FILE.scad --preset NAME
// If you add geometry of your own, run:
//   mazesmith pack FILE.scad [--preset NAME]

/* [Start here] */
// The kind of maze
shape = "rect"; // [round:Round tray, rect:Rectangular tray, hex:Hexagonal tray, cube:Cube, box:Gift box]
// A common ball, in place of the slider below
common_ball = 0; // [0:As on the slider, 3:3 mm bearing ball, 4.5:4.5 mm BB, 6:6 mm airsoft pellet, 8:8 mm bearing ball, 16:16 mm marble]
// The diameter of the ball (mm). Only for a round tray or a rectangular tray or a hexagonal tray or a cube
ball = 3; // [1:0.005:20]
// The outer diameter; for hex, across the corners (mm). Only for a round tray or a hexagonal tray
diameter = 90; // [10:0.1:400]
// The outer width and depth of a rect tray (mm). Only for a rectangular tray
size = [70, 50]; // [5:0.1:400]
// For a rectangular tray: Cells across and deep, in place of a size. For a cube: Cells along each edge. All 0 is automatic: see the console
cells = [0, 0, 0]; // [0:1:80]
// The diameter and the depth of the room for the gift (mm). Only for a gift box
inside = [30, 50]; // [10:0.1:250]
// Picks among 16 measured mazes. Not with labyrinth
difficulty = "any"; // [any:As it comes, easy:Easy, medium:Medium, hard:Hard, extreme:Extreme]

/* [More: Maze] */
// The number that picks the maze
seed = 21; // [1:1:999999]
// How the passages are carved. Not with labyrinth
algorithm = "auto"; // [auto:Automatic, prim:Many short dead ends, backtracker:Long winding passages, kruskal:An even mix, wilson:Any maze by pure chance, classic:Rings with narrow gaps]
// Opens this share of the inner walls that can still go (%). Not with labyrinth
loops = 0; // [0:1:100]
// One winding path with no choices
labyrinth = false;

/* [More: Ball and walls] */
// For a round tray or a rectangular tray or a hexagonal tray or a cube: How much wider than the ball a channel is. For a gift box: The gap between the tube and the lid (mm). 0 is automatic: see the console
clearance = 0; // [0:0.05:4]
// For a round tray or a rectangular tray or a hexagonal tray or a cube: The thickness of the walls. For a gift box: The thickness of the lid, and of the tube behind its grooves (mm)
wall = 1; // [0.4:0.05:5]
// For a round tray or a rectangular tray or a hexagonal tray or a cube: The part to make, or all that are printed. For a gift box: The tube with the maze, the lid, or both
part = "maze"; // [maze:The maze, lid:The lid, solution:The solution as a model, cap:Caps for the holes, all:Every printed part]

/* [More: Tray] */
// The thickness of the floor (mm)
base = 2; // [0.6:0.05:8]

/* [More: Lid] */
// A sheet held by screws or a bezel, or lips on the walls
lid = "snap"; // [screw:Clear sheet with screws, snap:Clear sheet with a snap-on ring, lips:No lid - lips hold the ball]
// The thickness of the clear sheet (mm). Only with lid: Clear sheet with screws, or Clear sheet with a snap-on ring
sheet = 2; // [0.2:0.05:6]
// How many screws hold the lid. Only with lid: Clear sheet with screws
screws = 4; // [0:1:24]
// The size of the self-tapping screws. Only with lid: Clear sheet with screws
screw = "M2"; // [M2, M2.5, M3]
// The diameter of the pilot holes (mm). 0 is automatic: see the console. Only with lid: Clear sheet with screws
bore = 0; // [0:0.05:3]
// The play between a snap bezel and the tray (mm). Only with lid: Clear sheet with a snap-on ring
snap_gap = 0.2; // [0.05:0.05:0.4]
// The hole in the lips that the ball is pressed through (mm). 0 is automatic: see the console. Only with lid: No lid - lips hold the ball
entry = 0; // [0:0.05:20]

/* [More: Cube] */
// A cage, a block, round tubes, or the passages as rods
style = "lattice"; // [lattice:Open cage, solid:Closed block, tunnel:Round tubes - needs PVA, skeleton:Rods - an ornament]
// For a cube: The distance from one cell to the next. For a gift box: The distance from one groove to the next (mm). 0 is automatic: see the console
pitch = 0; // [0:0.1:40]
// The diameter of a tunnel cube's drain holes (mm). 0 is automatic: see the console. Only with style: Round tubes - needs PVA
drain = 0; // [0:0.05:8]

/* [More: Lettering] */
// A name or a greeting, cut into the underside
label = "No%1";
// A tab for a key ring, with the label raised on it. Only with lid: Clear sheet with screws, or No lid - lips hold the ball
tab = false;
// Cuts the seed into the underside; mazes made together always have it
show_seed = false;

/* [More: Preview] */
// Shows the way through, in the preview only
solution = false;

// The Customizer shows nothing after a module.
module end_of_options() {}

// The print settings for the command in the console
$ms_printing = [["colour-change", "", ["round", "rect", "hex"]],
                ["infill", "40", ["round", "rect", "hex", "cube", "box"]],
                ["bed", "250x210", ["round", "rect", "hex", "cube", "box"]]];

puzzle = maze(
    shape = shape,
    seed = seed,
    algorithm = algorithm,
    difficulty = difficulty,
    loops = loops,
    labyrinth = labyrinth,
    ball = common_ball > 0 ? common_ball : ball,
    clearance = clearance,
    wall = wall,
    part = part,
    diameter = diameter,
    size = size,
    cells = cells,
    base = base,
    lid = lid,
    sheet = sheet,
    screws = screws,
    screw = screw,
    bore = bore,
    snap_gap = snap_gap,
    entry = entry,
    style = style,
    pitch = pitch,
    drain = drain,
    inside = inside,
    label = label,
    tab = tab,
    show_seed = show_seed);
maze_show(puzzle, solution);

// Brings the whole maze into view. Remove these two lines to keep your own zoom.
$vpt = ms_view_centre(puzzle);
$vpd = ms_view_distance(puzzle);

// Add your own geometry above this line, and leave the rest as it is.
// Mazesmith recipe: {"format": 1, "recipe": {"shape": "rect", "seed": 21, "difficulty": "any", "loops": 0, "labyrinth": false, "ball": 3, "wall": 1, "part": "maze", "size": "70x50", "base": 2, "lid": "snap", "sheet": 2, "screws": 4, "screw": "M2", "snap_gap": 0.2, "label": "No%1", "tab": false, "show_seed": false, "count": 1, "colour_change": true, "layer_height": 0.15, "infill": 40, "skirt": 2, "slicer": "none", "bed": "250x210"}}
// Mazesmith library: c45e843b

// The Mazesmith library: ball mazes for OpenSCAD 2021.01 or later. MIT licence.
//
//     puzzle = maze("round", seed = 7, ball = 3.175);
//     maze_part(puzzle);
//
// This file holds all that is meant for other designs. Names that start with ms_ are the library's own.
// Lengths are millimetres here, and whole microns inside.


// Carves the maze that the mazesmith program gives for the same options, and returns it for the modules
// below. A 0 or "auto" follows the other values. Options of other shapes are ignored.
function maze(shape = "round", seed = 1, algorithm = "auto", difficulty = "any", loops = 0,
              labyrinth = false, ball = undef, clearance = 0, wall = undef, part = undef, diameter = 90,
              size = [90, 90], cells = 0, base = 2, lid = "screw", sheet = 2, screws = 4, screw = "M2",
              bore = 0, snap_gap = 0.2, style = "lattice", pitch = 0, drain = 0, entry = 0,
              label = "", tab = false, show_seed = false, inside = [30, 50]) =
    let (is_cube = ms_choice("shape", shape, ["round", "rect", "hex", "cube", "box"]) == "cube",
         is_box = shape == "box",
         wall = is_undef(wall) ? (is_box ? 1.2 : 1) : wall,
         part = is_undef(part) ? (is_box ? "all" : "maze") : part,
         common = concat(
             ms_maze_recipe(shape, seed, algorithm, difficulty, loops, labyrinth),
             is_box ? [] : ms_ball_recipe(is_undef(ball) ? (is_cube ? 6 : 3) : ball, clearance, wall, part),
             ms_lettering_recipe(label, tab, show_seed)),
         plan = is_box ? ms_box_plan(common, inside, clearance, wall, part, pitch)
             : is_cube ? ms_cube_plan(common, cells, style, pitch, drain)
             : ms_tray_plan(concat(common, ms_lid_recipe(base, lid, sheet, screws, screw, bore, snap_gap),
                                   ms_entry_recipe(ms_get(common, "ball"), lid, entry)),
                            diameter, size, cells),
         grid = is_box ? ms_box_grid(plan) : is_cube ? ms_cubic_grid(ms_get(plan, "cells")) : ms_tray_grid(plan),
         open = ms_carve(plan, grid),
         asked = [["shape", shape], ["seed", seed], ["algorithm", algorithm], ["difficulty", difficulty],
                  ["loops", loops], ["labyrinth", labyrinth], ["ball", ball], ["clearance", clearance],
                  ["wall", wall], ["part", part], ["diameter", diameter], ["size", size], ["cells", cells],
                  ["base", base], ["lid", lid], ["sheet", sheet], ["screws", screws], ["screw", screw],
                  ["bore", bore], ["snap_gap", snap_gap], ["style", style], ["pitch", pitch], ["drain", drain],
                  ["entry", entry], ["inside", inside],
                  ["label", label], ["tab", tab], ["show_seed", show_seed]])
    concat([["asked", asked], ["grid", grid], ["open", open], ["solution", ms_solution(grid, open)]], plan);

// The part that the maze was asked for, centred on the Z axis and standing on z = 0.
module maze_part(puzzle) {
    part = ms_get(puzzle, "part");
    if (ms_is_box(puzzle)) ms_box(puzzle);
    else if (ms_get(puzzle, "shape") == "cube") ms_lettered_cube(puzzle, ms_mesh(ms_cube_triangles(puzzle)));
    else if (part == "maze") ms_tray(puzzle);
    else if (part == "solution") ms_ribbon(puzzle);
    else if (ms_get(puzzle, "lid") == "snap") ms_bezel(puzzle);
    else ms_lid_plate(puzzle);
}

// The same part, its size, what to buy and its command. A preview also shows the start in orange, the goal in
// red and, on request, the way between them. None of those enters a render.
module maze_show(puzzle, solution = false) {
    if (ms_is_box(puzzle)) ms_show_box(puzzle, solution);
    else if (ms_get(puzzle, "shape") == "cube") ms_show_cube(puzzle, solution);
    else ms_show_tray(puzzle, solution) maze_part(puzzle);
    echo(str("To buy: ", maze_shopping(puzzle)));
    ms_echo_automatic(puzzle);
    ms_echo_command(ms_get(puzzle, "asked"));
}

// Trays only, in 2D: where the ball can be, and the tray's edge.
module maze_channels(puzzle) ms_floor(ms_only_trays(puzzle));
module maze_outline(puzzle) ms_polygon(ms_outline(ms_only_trays(puzzle), 0));

// Trays only: the channels, marks and pilot holes as a solid, for cutting a maze into a design of your own.
// Its top is just above z = 0, and the floor is maze_depth() below.
module maze_cutter(puzzle)
    translate([0, 0, -ms_get(ms_only_trays(puzzle), "height") / 1000]) {
        ms_pits(puzzle);
        ms_channels(puzzle);
    }

// Trays only: the depth of the channels, the outer [width, depth, height], and each screw's [x, y].
function maze_depth(puzzle) = (ms_get(ms_only_trays(puzzle), "height") - ms_get(puzzle, "base")) / 1000;
function maze_size(puzzle) =
    [for (key = ["width", "depth", "height"]) ms_get(ms_only_trays(puzzle), key) / 1000];
function maze_screws(puzzle) = [for (at = ms_get(ms_only_trays(puzzle), "screw_at")) at / 1000];

// The passages as pairs of cell numbers, and the cells from start to goal, as in the program's JSON report.
function maze_links(puzzle) =
    let (edges = ms_edges(ms_get(puzzle, "grid")), open = ms_get(puzzle, "open"), used = ms_used(puzzle))
    [for (e = ms_indexes(edges)) if (open[e]) search([ms_edge_a(edges[e]), ms_edge_b(edges[e])], used)];
function maze_solution(puzzle) = search(ms_get(puzzle, "solution"), ms_used(puzzle));

// The mazesmith command that makes the same part, as text.
function maze_command(puzzle) = ms_command(ms_get(puzzle, "asked"));

// The ball, screws and sheet, as a line of text.
function maze_shopping(puzzle) =
    ms_is_box(puzzle) ? "nothing" :
    let (ball = str("a ", ms_get(puzzle, "ball") / 1000, " mm ball"))
    ms_get(puzzle, "shape") == "cube" ? ball : str(ball, ms_tray_shopping(puzzle));

// ---- Lists and records ----
// Constants are functions throughout the library. In a written file the library stands below the call of
// maze(), and a variable assigned there would still be undefined.

function ms_upto(count) = [0 : 1 : count - 1];
function ms_indexes(list) = [0 : 1 : len(list) - 1];
function ms_last(list) = list[len(list) - 1];
function ms_first(list, count) = [for (i = ms_upto(count)) list[i]];
function ms_reversed(list) = [for (i = [len(list) - 1 : -1 : 0]) list[i]];
function ms_has(list, number) = search(number, list) != [];
function ms_index_of(list, number) = search(number, list)[0]; // undef if it is not there
function ms_sum(list) = list == [] ? 0 : list * [for (item = list) 1];
function ms_count(flags) = len([for (flag = flags) if (flag) 1]);
function ms_any(flags) = [for (flag = flags) if (flag) 1] != [];
function ms_clamp(value, low, high) = min(max(value, low), high);
function ms_is_odd(number) = number % 2 == 1;

// The first of each number or point, in their order.
function ms_unique(items) =
    let (first = search(items, items)) [for (i = ms_indexes(items)) if (first[i] == i) items[i]];

// A recipe, a plan and a puzzle are lists of [key, value] pairs, in which the first of a key counts. Records that
// are read in inner loops are plain lists instead, each with a constructor and an accessor for every field.
function ms_get(pairs, key) =
    let (at = search([key], pairs)[0])
    assert(at != [], str("there is no ", key, " here; pass what maze() returned"))
    pairs[at][1];

// A list of `count` flags, true at the listed places.
function ms_marks(places, count) = [for (i = ms_upto(count)) ms_has(places, i)];

// Sorts lists by their first item, and keeps the order of equal ones.
function ms_sorted(rows) =
    len(rows) < 2 ? rows :
    let (pivot = rows[floor(len(rows) / 2)][0])
    concat(ms_sorted([for (row = rows) if (row[0] < pivot) row]),
           [for (row = rows) if (row[0] == pivot) row],
           ms_sorted([for (row = rows) if (row[0] > pivot) row]));

// Sorts items by their keys, and keeps the order of equal ones.
function ms_sorted_by(keys, items) =
    assert(len(keys) == len(items))
    [for (pair = ms_sorted([for (i = ms_indexes(keys)) [keys[i], items[i]]])) pair[1]];

// The box around some points.
function ms_bounds(points) =
    let (columns = [for (axis = ms_indexes(points[0])) [for (p = points) p[axis]]])
    [[for (column = columns) min(column)], [for (column = columns) max(column)]];
function ms_box_low(box) = box[0];
function ms_box_high(box) = box[1];
function ms_box_middle(box) = (ms_box_low(box) + ms_box_high(box)) / 2;
function ms_box_size(box) = ms_box_high(box) - ms_box_low(box);

// ---- Random numbers: MINSTD, which doubles hold exactly. rands() differs between OpenSCAD versions. ----
// The state is also the number drawn: after `drawn = ms_next(state)`, ms_pick(list, drawn) chooses an item.

function ms_modulus() = 2147483647;
function ms_largest_seed() = ms_modulus() - 1;

function ms_next(state) = state * 48271 % ms_modulus();
function ms_pick(list, drawn) = list[drawn % len(list)];

// What a step that draws numbers returns: its result, and the state for the next step.
function ms_drawn(result, state) = [result, state];
function ms_result(drawn) = drawn[0];
function ms_state(drawn) = drawn[1];

// a * b modulo the modulus. b is taken in two halves, since a double holds only 53 bits of a product.
function ms_times(a, b) =
    let (half = 65536, high_product = a * floor(b / half) % ms_modulus())
    (high_product * half + a * (b % half)) % ms_modulus();

// Adds a constant and takes the fifth power. Both steps are one-to-one, so different seeds stay different, while
// consecutive seeds become unrelated.
function ms_scramble(state, shift) =
    let (x = (state + shift) % ms_largest_seed() + 1, square = ms_times(x, x))
    ms_times(ms_times(square, square), x);

function ms_from_seed(seed) =
    assert(seed >= 1 && seed <= ms_largest_seed())
    ms_scramble(ms_scramble(seed, 1234567891), 987654323);

// Draws the numbers below `count` in random order, by sorting them on a random key.
function ms_order(state, count) =
    let (keys = [for (i = 0, key = ms_next(state); i < count; i = i + 1, key = ms_next(key)) key])
    ms_drawn(ms_sorted_by(keys, [for (i = ms_upto(count)) i]), count > 0 ? ms_last(keys) : state);

// ---- Options: the Customizer enforces neither ranges nor menus, so each is checked here ----

function ms_choice(name, value, choices) =
    assert(ms_any([for (choice = choices) choice == value]), str(name, " = ", value, " is not one of ", choices))
    value;

function ms_whole(name, value, low, high) =
    assert(is_num(value) && value == floor(value) && value >= low && value <= high,
           str(name, " = ", value, " will not do; use a whole number from ", low, " to ", high))
    value;

function ms_digit(character) = ord(character) - ord("0");
function ms_is_digits(value) = is_string(value) && !ms_any([for (c = value) ms_digit(c) < 0 || ms_digit(c) > 9]);
function ms_parse_digits(text) = ms_sum([for (i = ms_indexes(text)) ms_digit(text[i]) * pow(10, len(text) - 1 - i)]);

// A seed may be text, because the Customizer saves a number with only six digits.
function ms_seed(seed) = ms_whole("seed", ms_is_digits(seed) ? ms_parse_digits(seed) : seed, 1, ms_largest_seed());

// Millimetres to microns.
function ms_length(name, value, low, high) =
    assert(is_num(value) && round(value * 1000) >= round(low * 1000) && round(value * 1000) <= round(high * 1000),
           str(name, " = ", value, " will not do; use ", low, " to ", high, " mm"))
    round(value * 1000);

// One number stands for every dimension.
function ms_spread(name, value, count) =
    assert(is_num(value) || (is_list(value) && len(value) >= count),
           str(name, " = ", value, " will not do; use a number, or a list of ", count))
    [for (i = ms_upto(count)) is_num(value) ? value : value[i]];

// Whether the counts of cells are left to follow the other values.
function ms_is_auto(cells) = cells == 0 || cells == [0, 0] || cells == [0, 0, 0];

// A size to advise, in millimetres, rounded up to a tenth.
function ms_advised(microns) = ceil(microns / 100) / 10;

// The algorithm that "auto" stands for.
function ms_suited_algorithm(shape, difficulty) =
    difficulty == "easy" ? "prim"
  : difficulty == "medium" ? "kruskal"
  : difficulty == "any" && shape == "cube" ? "prim"
  : "backtracker";

function ms_maze_recipe(shape, seed, algorithm, difficulty, loops, labyrinth) =
    assert(labyrinth != true || (algorithm == "auto" && difficulty == "any" && loops == 0),
           "a labyrinth is one path; use algorithm = \"auto\", difficulty = \"any\" and loops = 0")
    let (algorithms = ["auto", "prim", "backtracker", "kruskal", "wilson", if (shape == "round") "classic"],
         is_auto = ms_choice("algorithm", algorithm, algorithms) == "auto")
    [["shape", shape],
     ["seed", ms_seed(seed)],
     ["algorithm", is_auto ? ms_suited_algorithm(shape, difficulty) : algorithm],
     ["difficulty", ms_choice("difficulty", difficulty, ["any", "easy", "medium", "hard", "extreme"])],
     ["loops", ms_whole("loops", loops, 0, 100)],
     ["labyrinth", ms_choice("labyrinth", labyrinth, [false, true])]];

// A channel is as wide and as deep as the ball and its clearance, which is at most twice the ball.
function ms_ball_recipe(ball, clearance, wall, part) =
    let (size = ms_length("ball", ball, 1, 50),
         usual_play = max(1000, floor(size / 8)),
         most_clearance = min(20, 2 * size / 1000),
         play = clearance == 0 ? usual_play : ms_length("clearance", clearance, 0.1, most_clearance))
    [["ball", size],
     ["channel", size + play],
     ["wall", ms_length("wall", wall, 0.4, 20)],
     ["part", ms_choice("part", part, ["maze", "lid", "solution", "cap"])]];

// A screw's thread and usual pilot hole are diameters. Its boss is the radius of solid plastic around it, and its
// inset the distance from the tray's edge.
function ms_screw_size(screw) =
    ms_get([["M2", [["thread", 2000], ["pilot", 1600], ["boss", 2000], ["inset", 3000]]],
            ["M2.5", [["thread", 2500], ["pilot", 2050], ["boss", 2300], ["inset", 3500]]],
            ["M3", [["thread", 3000], ["pilot", 2500], ["boss", 2700], ["inset", 4000]]]],
           ms_choice("screw", screw, ["M2", "M2.5", "M3"]));

function ms_lid_recipe(base, lid, sheet, screws, screw, bore, snap_gap) =
    let (size = ms_screw_size(screw),
         least_base = lid == "snap" ? 1.2 : 0.6,
         widest_bore = ms_get(size, "thread") / 1000)
    [["lid", ms_choice("lid", lid, ["screw", "snap", "lips"])],
     ["base", ms_length("base", base, least_base, 50)],
     ["sheet", ms_length("sheet", sheet, 0.2, 10)],
     ["screws", lid != "screw" ? 0 : ms_whole("screws", screws, 0, 24)],
     ["screw", screw],
     ["bore", bore == 0 ? ms_get(size, "pilot") : ms_length("bore", bore, 1, widest_bore)],
     ["snap_gap", ms_length("snap_gap", snap_gap, 0.05, 0.4)],
     each size];

// The hole in the lips that the ball is pressed through. Other lids have no use for it.
function ms_entry_recipe(ball, lid, entry) =
    let (usual = ball - min(200, floor(ball / 15)), least = floor(ball * 75 / 100), most = ball - 1)
    [["entry", entry == 0 || lid != "lips" ? usual : ms_length("entry", entry, least / 1000, most / 1000)]];

// ---- The mazesmith command that makes the same maze ----
// Each ms_..._flag() gives " --name value", or nothing where the value is the program's default.

// str() would round a number to six digits.
function ms_whole_text(number) = number < 10 ? str(number) : str(ms_whole_text(floor(number / 10)), number % 10);

// The digits after the point, without zeros at their end. `unit` is the microns that the first of them counts.
function ms_decimals_text(microns, unit = 100) =
    microns == 0 ? "" : str(floor(microns / unit), ms_decimals_text(microns % unit, unit / 10));

function ms_length_text(millimetres) =
    let (microns = round(millimetres * 1000), fraction = microns % 1000)
    str(ms_whole_text(floor(microns / 1000)), fraction == 0 ? "" : ".", ms_decimals_text(fraction));

function ms_joined(texts, separator = "", i = 0) =
    i == len(texts) ? "" : str(i == 0 ? "" : separator, texts[i], ms_joined(texts, separator, i + 1));

function ms_flag(name, text) = str(" --", ms_joined([for (c = name) c == "_" ? "-" : c]), " ", text);

function ms_plain_flag(asked, name, default) =
    let (value = ms_get(asked, name)) value == default ? "" : ms_flag(name, value);

function ms_switch_flag(asked, name) = ms_get(asked, name) ? str(" --", name) : "";

function ms_length_flag(asked, name, default) =
    let (value = ms_get(asked, name)) is_undef(value) || value == default ? "" : ms_flag(name, ms_length_text(value));

// Double quotes serve every shell, unless the text has a sign that one of them would act on.
function ms_quoted(text) =
    ms_any([for (c = text, sign = "\"$`\\!%") c == sign])
        ? str("'", ms_joined([for (c = text) c == "'" ? "'\\''" : c]), "'")
        : str("\"", text, "\"");

function ms_lettering_flags(asked) =
    [if (ms_get(asked, "label") != "") ms_flag("label", ms_quoted(ms_get(asked, "label"))),
     if (ms_get(asked, "shape") != "cube" && !ms_is_box(asked)) ms_switch_flag(asked, "tab"),
     if (ms_get(asked, "show_seed")) " --show-seed"];

function ms_cells_flag(counts) = ms_flag("cells", ms_joined([for (count = counts) ms_whole_text(count)], "x"));

function ms_rect_flags(asked) =
    !ms_is_auto(ms_get(asked, "cells")) ? ms_cells_flag(ms_spread("cells", ms_get(asked, "cells"), 2)) :
    let (size = ms_spread("size", ms_get(asked, "size"), 2))
    size == [90, 90] ? "" : ms_flag("size", ms_joined([for (side = size) ms_length_text(side)], "x"));

// The program refuses a flag that does not apply, such as --screws for a lid that has none.
function ms_tray_flags(asked) =
    let (lid = ms_get(asked, "lid"))
    [ms_get(asked, "shape") == "rect" ? ms_rect_flags(asked) : ms_length_flag(asked, "diameter", 90),
     ms_length_flag(asked, "base", 2),
     ms_plain_flag(asked, "lid", "screw"),
     lid == "lips" ? ms_length_flag(asked, "entry", 0) : ms_length_flag(asked, "sheet", 2),
     if (lid == "screw") each [ms_plain_flag(asked, "screws", 4), ms_plain_flag(asked, "screw", "M2"),
                               ms_length_flag(asked, "bore", 0)],
     if (lid == "snap") ms_length_flag(asked, "snap_gap", 0.2)];

function ms_box_flags(asked) =
    let (inside = ms_spread("inside", ms_get(asked, "inside"), 2))
    [if (inside != [30, 50]) ms_flag("inside", ms_joined([for (side = inside) ms_length_text(side)], "x")),
     ms_length_flag(asked, "pitch", 0)];

function ms_cube_flags(asked) =
    let (counts = ms_cube_counts(ms_get(asked, "cells")), style = ms_get(asked, "style"))
    [if (counts != [5, 5, 5]) ms_cells_flag(counts),
     ms_flag("style", style),
     ms_length_flag(asked, "pitch", 0),
     if (style == "tunnel") ms_length_flag(asked, "drain", 0)];

// A written file lists the print settings that it was made with, each as [name, value, shapes that take it].
function ms_setting_name(setting) = setting[0];
function ms_setting_value(setting) = setting[1];
function ms_setting_shapes(setting) = setting[2];

// PVA is dropped where the cube has since been changed to a style that needs none.
function ms_print_settings(asked) =
    [for (setting = is_undef($ms_printing) ? [] : $ms_printing)
        if (ms_any([for (shape = ms_setting_shapes(setting)) shape == ms_get(asked, "shape")]))
            if (ms_setting_name(setting) != "supports" || !ms_is_block(ms_get(asked, "style"))) setting];

function ms_print_setting(asked, name) =
    [for (setting = ms_print_settings(asked)) if (ms_setting_name(setting) == name) ms_setting_value(setting)][0];

// A 3MF with PVA is for one slicer, and the program makes none unless it is told which.
function ms_lacks_slicer(asked) =
    let (supports = ms_print_setting(asked, "supports"),
         has_ceilings = ms_get(asked, "shape") == "cube" && ms_get(asked, "style") == "tunnel"
                        && ms_get(asked, "part") == "maze")
    is_undef(ms_print_setting(asked, "slicer")) && ms_get(asked, "part") != "cap"
    && (is_undef(supports) ? has_ceilings : supports == "pva");

function ms_print_flags(asked) =
    [for (setting = ms_print_settings(asked))
        let (name = ms_setting_name(setting), value = ms_setting_value(setting))
        value == "" ? str(" --", name) : ms_flag(name, value),
     if (ms_lacks_slicer(asked)) ms_flag("slicer", "prusa")];

// `asked` holds the arguments of maze(), which has checked them.
function ms_command(asked) =
    let (shape = ms_get(asked, "shape"), is_cube = shape == "cube", is_box = shape == "box")
    ms_joined(["mazesmith ", shape,
               ms_flag("seed", ms_whole_text(ms_seed(ms_get(asked, "seed")))),
               ms_plain_flag(asked, "algorithm", "auto"),
               ms_plain_flag(asked, "difficulty", "any"),
               ms_plain_flag(asked, "loops", 0),
               ms_switch_flag(asked, "labyrinth"),
               if (!is_box) ms_length_flag(asked, "ball", is_cube ? 6 : 3),
               ms_length_flag(asked, "clearance", 0),
               ms_length_flag(asked, "wall", is_box ? 1.2 : 1),
               ms_plain_flag(asked, "part", is_box ? "all" : "maze"),
               each is_box ? ms_box_flags(asked) : is_cube ? ms_cube_flags(asked) : ms_tray_flags(asked),
               each ms_lettering_flags(asked),
               each ms_print_flags(asked)]);

module ms_echo_command(asked) {
    echo(str("For a 3MF that is ready to print, run: ", ms_command(asked)));
    if (ms_lacks_slicer(asked)) echo("This cube needs PVA. If your slicer is not PrusaSlicer, name it after --slicer.");
}

// ---- What the window shows besides the part: colours, the view, and the values that were left automatic ----

// A render has no colours, because MakerWorld would print each with a filament of its own.
module ms_tint(colour, opacity = 1) {
    if ($preview) color(colour, opacity) children();
    else children();
}

// About the outer [width, depth, height] in millimetres, without meshing anything.
function ms_rough_size(puzzle) =
    ms_is_box(puzzle) ? ms_box_rough_size(puzzle) :
    ms_get(puzzle, "shape") == "cube"
        ? (ms_get(puzzle, "cells") + [1, 1, 1]) * ms_get(puzzle, "pitch") / 1000
        : [for (key = ["width", "depth", "height"]) ms_get(puzzle, key) / 1000];

// On its command line OpenSCAD 2021.01 starts from this view, fits the model by itself, and warns if a file sets one.
function ms_has_window() = $vpd != 500 || $vpr != [0, 0, 0];

function ms_view_centre(puzzle) = !ms_has_window() ? undef : [0, 0, ms_rough_size(puzzle).z / 2];

// From here the box round the maze fits OpenSCAD's angle of view, however it is turned. That angle is the view's
// height, and the editor and the Customizer may leave it narrower than it is high.
function ms_view_distance(puzzle) =
    !ms_has_window() ? undef :
    let (half_angle = 22.5 / 2, for_narrow_view = 1.3)
    for_narrow_view * norm(ms_rough_size(puzzle)) / 2 / sin(half_angle);

// The lengths that a 0 leaves to follow the others, and that count for this maze.
function ms_following_lengths(puzzle) =
    ms_is_box(puzzle) ? ["clearance", "pitch"] :
    ms_get(puzzle, "shape") == "cube"
        ? ["pitch", if (ms_get(puzzle, "style") == "tunnel") "drain"]
        : [if (ms_get(puzzle, "screws") > 0) "bore", if (ms_get(puzzle, "lid") == "lips") "entry"];

// Each as "name = value".
function ms_automatic_values(puzzle) =
    let (asked = ms_get(puzzle, "asked"),
         has_cells = ms_get(puzzle, "shape") == "rect" || ms_get(puzzle, "shape") == "cube")
    [if (has_cells && ms_is_auto(ms_get(asked, "cells"))) str("cells = ", ms_get(puzzle, "cells")),
     if (ms_get(asked, "algorithm") == "auto" && !ms_get(asked, "labyrinth"))
         str("algorithm = ", ms_get(puzzle, "algorithm")),
     if (ms_get(asked, "clearance") == 0 && !ms_is_box(puzzle))
         str("clearance = ", (ms_get(puzzle, "channel") - ms_get(puzzle, "ball")) / 1000, " mm"),
     for (name = ms_following_lengths(puzzle))
         if (ms_get(asked, name) == 0) str(name, " = ", ms_get(puzzle, name) / 1000, " mm")];

module ms_echo_automatic(puzzle) {
    values = ms_automatic_values(puzzle);
    if (values != []) echo(str("Automatic: ", ms_joined(values, "; ")));
}

// ---- A tray's plan: the dimensions that follow from its options ----
// Every count and screw position is found by the same steps as in the program, so that both round alike.

function ms_least_rings() = 2;

function ms_too_small(diameter, least) =
    str("diameter = ", diameter / 1000, " is too small for this ball; use ", ms_advised(least),
        " or more, or a smaller ball");

function ms_no_room(plan) =
    let (screws = ms_get(plan, "screws"))
    str("screws = ", screws, " leaves no room for a maze in a tray of this size; use ",
        screws > 2 ? "fewer screws, " : "", ms_get(plan, "screw") != "M2" ? "smaller screws, " : "",
        "a larger tray or lid = \"snap\"");

// The point `part` of `whole` steps from a to b.
function ms_between(a, b, part, whole) = [for (i = [0, 1]) a[i] + round((b[i] - a[i]) * part / whole)];

// -- Round --

// A cell holds a door and a wall, with a tenth of a millimetre to spare.
function ms_least_cell_width(pitch) = pitch + 100;

// The number of cells in each ring, from the hub outward. A ring has twice those of the ring inside if they are
// still wide enough at the middle of that ring. The sine is its series, because hosts round sin() differently.
function ms_ring_counts(rings, hub, pitch, channel, counts = [4]) =
    len(counts) >= rings ? counts :
    let (inside = ms_last(counts),
         half_angle = PI / (2 * inside),
         sine = half_angle * (1 - half_angle * half_angle / 6),
         middle_inside = hub + len(counts) * pitch - channel / 2,
         doubles = 2 * sine * middle_inside >= ms_least_cell_width(pitch))
    ms_ring_counts(rings, hub, pitch, channel, concat(counts, doubles ? 2 * inside : inside));

// The hub's least radius gives the first ring four doors and the second eight cells, so that four bosses cannot
// fill it. An octagon's radius is 1.31 times its side.
function ms_least_hub(pitch, channel) =
    let (for_four_doors = floor(pitch * 3 / 4),
         octagon_radius = floor(ms_least_cell_width(pitch) * 131 / 100),
         for_eight_cells = octagon_radius - pitch + floor(channel / 2))
    max(for_four_doors, for_eight_cells);

// The hub takes up what the rings leave.
function ms_round_plan(recipe, diameter) =
    let (wall = ms_get(recipe, "wall"),
         channel = ms_get(recipe, "channel"),
         pitch = channel + wall,
         least_hub = ms_least_hub(pitch, channel),
         inside_rim = floor(diameter / 2) - wall,
         rings = floor((inside_rim - least_hub) / pitch),
         hub = inside_rim - rings * pitch,
         screw_radius = floor(diameter / 2) - ms_get(recipe, "inset"),
         screws = ms_get(recipe, "screws"))
    assert(rings >= ms_least_rings(), ms_too_small(diameter, 2 * (wall + least_hub + ms_least_rings() * pitch)))
    [["width", diameter], ["depth", diameter], ["pitch", pitch], ["hub", hub],
     ["ring_counts", ms_ring_counts(rings, hub, pitch, channel)],
     ["screw_at", [for (i = ms_upto(screws)) ms_rounded(ms_polar(screw_radius, 360 * i / screws))]]];

function ms_inner_radius(plan, ring) = ms_get(plan, "hub") + ms_get(plan, "wall") + ring * ms_get(plan, "pitch");

// -- Hexagonal --

// Evenly spaced round a hexagon whose sides are `flat` from its middle, from the corner on the X axis.
function ms_hex_screws(screws, flat) =
    let (y = flat, x = round(y / sqrt(3)),
         corners = [[2 * x, 0], [x, y], [-x, y], [-2 * x, 0], [-x, -y], [x, -y], [2 * x, 0]])
    [for (i = ms_upto(screws))
        let (side = floor(6 * i / screws))
        ms_between(corners[side], corners[side + 1], 6 * i % screws, screws)];

// A door is one side of a six-sided room, and is as wide as a channel. The pitch is even, so that it halves exactly.
function ms_hex_plan(recipe, diameter) =
    let (wall = ms_get(recipe, "wall"),
         channel = ms_get(recipe, "channel"),
         pitch = 2 * ceil((channel * sqrt(3) + wall) / 2),
         row_step = round(pitch * sqrt(3) / 2),
         flat = round(floor(diameter / 2) * sqrt(3) / 2),
         margin = wall + ceil(channel / 2),
         rings = floor((flat - margin) / row_step),
         lost_in_rounding = 3,
         least_diameter = (ms_least_rings() * row_step + margin) * 4 / sqrt(3) + lost_in_rounding)
    assert(rings >= ms_least_rings(), ms_too_small(diameter, least_diameter))
    [["width", diameter], ["depth", 2 * flat], ["pitch", pitch], ["row_step", row_step], ["rings", rings],
     ["screw_at", ms_hex_screws(ms_get(recipe, "screws"), flat - ms_get(recipe, "inset"))]];

// -- Rectangular --

// Corners come first, opposite ones before the others. The rest are dealt to the sides in turn, long sides first.
function ms_rect_screws(screws, outer, inset) =
    let (x = floor(outer.x / 2) - inset,
         y = floor(outer.y / 2) - inset,
         corners = [[-x, -y], [x, y], [x, -y], [-x, y]],
         along_x = [[[-x, -y], [x, -y]], [[x, y], [-x, y]]],
         along_y = [[[x, -y], [x, y]], [[-x, y], [-x, -y]]],
         sides = outer.x < outer.y ? concat(along_y, along_x) : concat(along_x, along_y))
    [for (i = ms_upto(screws))
        let (ends = sides[i % 4], gaps = floor((screws - 1 - i % 4) / 4) + 1)
        i < 4 ? corners[i] : ms_between(ends[0], ends[1], floor(i / 4), gaps)];

function ms_rect_plan(recipe, size, cells) =
    let (wall = ms_get(recipe, "wall"),
         pitch = ms_get(recipe, "channel") + wall,
         outer = ms_is_auto(cells)
             ? [for (side = ms_spread("size", size, 2)) ms_length("size", side, 5, 10000)]
             : [for (count = ms_spread("cells", cells, 2)) ms_whole("cells", count, 2, 125000) * pitch + wall],
         counts = [for (side = outer) floor((side - wall) / pitch)])
    assert(min(counts) >= 2,
           str("size = ", size, " is too small for this ball; use ", ms_advised(2 * pitch + wall), " or more each way"))
    [["width", outer.x], ["depth", outer.y], ["pitch", pitch], ["cells", counts],
     ["screw_at", ms_rect_screws(ms_get(recipe, "screws"), outer, ms_get(recipe, "inset"))]];

// -- Every tray --

// A pilot hole goes this much deeper than its screw.
function ms_tip_room() = 400;

// How deep the screws go into the tray. They are the longest stock size that goes no deeper than twice its thread,
// and leaves a floor under its pilot hole.
function ms_screw_grip(recipe, height) =
    let (stock_lengths = [3000, 4000, 5000, 6000, 8000, 10000, 12000, 14000, 16000],
         least_grip = 1500,
         floor_left = 600,
         below_tip = ms_tip_room() + floor_left,
         sheet = ms_get(recipe, "sheet"),
         grips = [for (length = stock_lengths) if (length - sheet >= least_grip) length - sheet],
         fitting = [for (grip = grips) if (grip <= 2 * ms_get(recipe, "thread") && grip + below_tip <= height) grip])
    assert(fitting != [], str("every screw would come through the base; use base = ",
                              ms_advised(grips[0] + below_tip - ms_get(recipe, "channel")), " or more"))
    max(fitting);

// Whether no two bosses overlap, and two fit side by side.
function ms_screws_have_room(plan) =
    let (at = ms_get(plan, "screw_at"),
         across = 2 * ms_get(plan, "boss"),
         overlap = ms_any([for (i = ms_indexes(at), j = ms_upto(i))
             let (apart = at[i] - at[j]) apart * apart < across * across]))
    !overlap && min(ms_get(plan, "width"), ms_get(plan, "depth")) >= 2 * across;

function ms_shape_plan(recipe, diameter, size, cells) =
    let (shape = ms_get(recipe, "shape"))
    shape == "rect" ? ms_rect_plan(recipe, size, cells)
  : shape == "hex" ? ms_hex_plan(recipe, ms_length("diameter", diameter, 10, 10000))
  : assert(shape == "round") ms_round_plan(recipe, ms_length("diameter", diameter, 10, 10000));

// The recipe, and what follows from it.
function ms_tray_plan(recipe, diameter, size, cells) =
    assert(ms_get(recipe, "part") != "cap", "caps are for the holes of a cube; a tray has part = \"lid\"")
    let (plan = concat(ms_shape_plan(recipe, diameter, size, cells), recipe),
         has_screws = ms_get(recipe, "screws") > 0,
         height = ms_get(recipe, "base") + ms_get(recipe, "channel"))
    assert(!has_screws || ms_screws_have_room(plan), ms_no_room(plan))
    concat(ms_has_lips(recipe) ? ms_lips_plan(recipe) : [["height", height]],
           [["grip", has_screws ? ms_screw_grip(recipe, height) : 0]], plan);

// ---- A cube's plan: the dimensions that follow from its options ----

// The lattice and the solid cube are blocks of square rooms. The tunnel and the skeleton are made of tubes.
function ms_is_block(style) = style == "lattice" || style == "solid";

// The widest opening that holds the ball in.
function ms_widest_gap(ball) = floor(ball * 7 / 10);

function ms_cube_counts(cells) =
    let (counts = ms_is_auto(cells)
             ? [5, 5, 5]
             : [for (count = ms_spread("cells", cells, 3)) ms_whole("cells", count, 1, 64000)],
         total = counts.x * counts.y * counts.z)
    assert(total >= 2 && total <= 64000, str("cells = ", cells, " will not do; use 2 to 64000 cells in all"))
    counts;

// The distance between cells, made even so that it halves exactly. A pointed ceiling over a round space makes a
// passage a quarter higher than it is wide.
function ms_cube_pitch(pitch, style, radius, wall) =
    let (pointed = ceil(5 * radius / 2) + wall,
         tube = 2 * radius + 2 * wall,
         air_gap = 400,
         least = ms_is_block(style) ? max(tube, pointed) : tube + air_gap,
         usual = max(tube + wall, pointed),
         wanted = pitch == 0 ? usual : ms_length("pitch", pitch, least / 1000, 200))
    2 * ceil(wanted / 2);

// A drain must hold the ball in, and leave some of its node standing.
function ms_drain_diameter(drain, style, ball, radius) =
    let (usual = 2000, largest = min(ms_widest_gap(ball), radius))
    drain == 0 || style != "tunnel" ? min(usual, largest) : ms_length("drain", drain, 0.5, largest / 1000);

// The recipe, and what follows from it. `radius` is that of a passage.
function ms_cube_plan(recipe, cells, style, pitch, drain) =
    let (ball = ms_get(recipe, "ball"),
         channel = ms_get(recipe, "channel"),
         radius = ceil(channel / 2),
         // A tunnel is made of flat faces, whose middles cut into its round space.
         tunnel_clearance = ceil(ball / 16))
    assert(style != "tunnel" || channel - ball >= tunnel_clearance,
           str("the ball would jam in a tunnel; use clearance = ", tunnel_clearance / 1000, " or more"))
    assert(ms_get(recipe, "part") != "lid", "a cube has no lid; use part = \"maze\", \"cap\" or \"solution\"")
    assert(ms_get(recipe, "part") != "cap" || style != "skeleton", "a skeleton has no holes to cap; use another style")
    concat([["cells", ms_cube_counts(cells)],
            ["style", ms_choice("style", style, ["lattice", "solid", "tunnel", "skeleton"])],
            ["radius", radius],
            ["pitch", ms_cube_pitch(pitch, style, radius, ms_get(recipe, "wall"))],
            ["drain", ms_drain_diameter(drain, style, ball, radius)]],
           recipe);

// ---- Grids: every shape as one kind of graph, with cells and edges numbered as in the program ----

// A heading is the direction of an edge. Opposite headings are neighbouring numbers, the even one first.
function ms_east() = 0;  // +x
function ms_west() = 1;
function ms_north() = 2; // +y
function ms_south() = 3;
function ms_up() = 4;    // +z
function ms_down() = 5;
// A round tray has these four. A hexagon's headings 0, 2 and 4 point at 0, 60 and 120 degrees.
function ms_anticlockwise() = 0;
function ms_clockwise() = 1;
function ms_outward() = 2;
function ms_inward() = 3;

function ms_opposite(heading) = ms_is_odd(heading) ? heading - 1 : heading + 1;
function ms_axis_of(heading) = floor(heading / 2);

// A cell's coordinates are read as cell.x, cell.y and cell.z. A hexagon's are axial: x along a row, y the row.
function ms_cell(x, y, z, on_border) = [x, y, z, on_border];
function ms_on_border(cell) = cell[3];

// A cell of a round tray is one place in a ring of `size` cells. The hub is ring -1.
function ms_polar_cell(place, ring, size, on_border) = [place, ring, size, on_border];
function ms_ring_place(cell) = cell[0];
function ms_ring(cell) = cell[1];
function ms_ring_size(cell) = cell[2];
function ms_is_hub(cell) = ms_ring(cell) < 0;

// An edge is a wall or a passage between cells a and b, with its heading from a to b. A post is a point where
// walls meet: `posts` has the numbers of those at this wall's two ends.
function ms_edge(a, b, heading, posts) = [a, b, heading, posts];
function ms_edge_a(edge) = edge[0];
function ms_edge_b(edge) = edge[1];
function ms_edge_heading(edge) = edge[2];
function ms_edge_posts(edge) = edge[3];

// In place of a post's number, where a wall ends in the rim or a screw's boss.
function ms_no_post() = -1;

// A way is an edge as seen from one of its cells: the edge's number, the cell beyond, and the heading there.
function ms_way(edge, cell, heading) = [edge, cell, heading];
function ms_way_edge(way) = way[0];
function ms_way_cell(way) = way[1];
function ms_way_heading(way) = way[2];

// `ways` has each cell's ways, by rising edge number. The anchor is the cell at one end of the solution.
function ms_grid(cells, edges, ways, anchor, anchor_is_goal, is_cubic) =
    [cells, edges, ways, anchor, anchor_is_goal, is_cubic];
function ms_cells(grid) = grid[0];
function ms_edges(grid) = grid[1];
function ms_ways(grid) = grid[2];
function ms_anchor(grid) = grid[3];
function ms_anchor_is_goal(grid) = grid[4];
function ms_is_cubic(grid) = grid[5];

function ms_way_to(grid, cell, neighbour) =
    let (ways = [for (way = ms_ways(grid)[cell]) if (ms_way_cell(way) == neighbour) way])
    assert(ways != [], "the two cells are neighbours")
    ways[0];

// The numbers of the edges that a path of cells runs along.
function ms_path_edges(grid, path) =
    [for (i = [1 : 1 : len(path) - 1]) ms_way_edge(ms_way_to(grid, path[i - 1], path[i]))];

function ms_ways_of_cells(count, edges) =
    let (starts = [for (edge = edges) ms_edge_a(edge)], ends = [for (edge = edges) ms_edge_b(edge)])
    [for (c = ms_upto(count)) ms_sorted([
        for (e = search(c, starts, 0)) ms_way(e, ends[e], ms_edge_heading(edges[e])),
        for (e = search(c, ends, 0)) ms_way(e, starts[e], ms_opposite(ms_edge_heading(edges[e])))])];

// Makes a grid of the cells that are not `taken`, numbered anew. A post beside a taken cell is part of a boss.
function ms_finish_grid(all_cells, all_edges, taken, anchor, anchor_is_goal, is_cubic = false) =
    assert(len(taken) == len(all_cells), "each cell is taken or not")
    let (cells = [for (c = ms_indexes(all_cells)) if (!taken[c]) all_cells[c]],
         new_number = [for (c = 0, n = 0; c < len(all_cells); n = n + (taken[c] ? 0 : 1), c = c + 1) n],
         is_lost = [for (edge = all_edges) taken[ms_edge_a(edge)] || taken[ms_edge_b(edge)]],
         lost_posts = [for (e = ms_indexes(all_edges)) if (is_lost[e]) each ms_edge_posts(all_edges[e])],
         edges = [for (e = ms_indexes(all_edges)) if (!is_lost[e])
             let (edge = all_edges[e])
             ms_edge(new_number[ms_edge_a(edge)], new_number[ms_edge_b(edge)], ms_edge_heading(edge),
                     [for (post = ms_edge_posts(edge)) ms_has(lost_posts, post) ? ms_no_post() : post])])
    ms_grid(cells, edges, ms_ways_of_cells(len(cells), edges), new_number[anchor], anchor_is_goal, is_cubic);

// ---- Lattices: the grid of each shape, less the cells that the screws' bosses take ----

// Angles here are in whole turns, from the first screw.
function ms_polar_meets_boss(plan, cell) =
    let (screws = ms_get(plan, "screws"))
    screws == 0 || ms_is_hub(cell) ? false :
    let (boss = ms_get(plan, "boss"),
         screw_radius = ms_get(plan, "screw_at")[0].x,
         inner = ms_inner_radius(plan, ms_ring(cell)),
         outer = inner + ms_get(plan, "channel"),
         meets_ring = outer > screw_radius - boss && inner < screw_radius + boss,
         half_cell = 0.5 / ms_ring_size(cell),
         half_boss = boss / sqrt(screw_radius * screw_radius - boss * boss) / (2 * PI),
         middle = (ms_ring_place(cell) + 0.5) / ms_ring_size(cell) - 0.5 / ms_last(ms_get(plan, "ring_counts")))
    meets_ring && ms_any([for (i = ms_upto(screws))
        let (apart = abs(middle - i / screws)) min(apart, 1 - apart) < half_cell + half_boss]);

// Each cell brings its edge to the ring inside, then that to the next cell of its own ring. A post has the number
// of the cell at whose inner, clockwise corner it stands.
function ms_polar_edges(counts, c, cell) =
    let (place = ms_ring_place(cell), ring = ms_ring(cell), size = ms_ring_size(cell),
         first = c - place,
         next_place = (place + 1) % size,
         next = first + next_place,
         inside = ring == 0 ? 0 : first - counts[ring - 1] + floor(place * counts[ring - 1] / size),
         outer_post = ms_on_border(cell) ? ms_no_post() : first + size + next_place * counts[ring + 1] / size)
    [ms_edge(inside, c, ms_outward(), [c, next]), ms_edge(c, next, ms_anticlockwise(), [next, outer_post])];

function ms_polar_grid(plan) =
    let (counts = ms_get(plan, "ring_counts"),
         cells = [ms_polar_cell(0, -1, 1, false),
                  for (ring = ms_indexes(counts), place = ms_upto(counts[ring]))
                      ms_polar_cell(place, ring, counts[ring], on_border = ring == len(counts) - 1)],
         edges = [for (c = [1 : len(cells) - 1]) each ms_polar_edges(counts, c, cells[c])],
         taken = [for (cell = cells) ms_polar_meets_boss(plan, cell)])
    ms_finish_grid(cells, edges, taken, anchor = 0, anchor_is_goal = true);

// A hexagon of `rings` rings is cut from a rhombus of cells, whose axial coordinates q and r run from -rings to rings.
function ms_hex_ring(q, r) = max(abs(q), abs(r), abs(q + r));
function ms_hex_index(rings, q, r) = (r + rings) * (2 * rings + 1) + q + rings;

// Each cell owns two posts: at its top corner, and at the corner clockwise from that.
function ms_hex_post(rings, q, r, is_top) =
    let (third_cell = is_top ? ms_hex_ring(q - 1, r + 1) : ms_hex_ring(q + 1, r),
         in_rim = max(ms_hex_ring(q, r), ms_hex_ring(q, r + 1), third_cell) > rings)
    in_rim ? ms_no_post() : 2 * ms_hex_index(rings, q, r) + (is_top ? 1 : 0);

// The edges from a cell at 0, 60 and 120 degrees.
function ms_hex_edges(rings, q, r) =
    let (neighbours = [[q + 1, r], [q, r + 1], [q - 1, r + 1]],
         posts = [ms_hex_post(rings, q + 1, r - 1, true), ms_hex_post(rings, q, r, false),
                  ms_hex_post(rings, q, r, true), ms_hex_post(rings, q - 1, r, false)])
    [for (side = [0 : 2])
        let (to = neighbours[side])
        if (max(ms_hex_ring(q, r), ms_hex_ring(to.x, to.y)) <= rings)
            ms_edge(ms_hex_index(rings, q, r), ms_hex_index(rings, to.x, to.y), 2 * side,
                    [posts[side], posts[side + 1]])];

function ms_hex_meets_boss(plan, cell) =
    let (to_corner = round(ms_get(plan, "pitch") / sqrt(3)), reach = ms_get(plan, "boss") + to_corner)
    ms_any([for (at = ms_get(plan, "screw_at"))
        let (apart = ms_centre(plan, cell) - at) apart * apart < reach * reach]);

function ms_hex_grid(plan) =
    let (rings = ms_get(plan, "rings"),
         cells = [for (r = [-rings : rings], q = [-rings : rings])
             ms_cell(q, r, 0, on_border = ms_hex_ring(q, r) == rings)],
         edges = [for (cell = cells) each ms_hex_edges(rings, cell.x, cell.y)],
         taken = [for (cell = cells) ms_hex_ring(cell.x, cell.y) > rings || ms_hex_meets_boss(plan, cell)])
    ms_finish_grid(cells, edges, taken, anchor = ms_hex_index(rings, 0, 0), anchor_is_goal = true);

// The post at the south-west corner of cell [x, y].
function ms_square_post(size, x, y) =
    x > 0 && y > 0 && x < size.x && y < size.y ? y * size.x + x : ms_no_post();

function ms_square_edges(size, c, cell) =
    let (x = cell.x, y = cell.y, north_east = ms_square_post(size, x + 1, y + 1))
    [if (x + 1 < size.x) ms_edge(c, c + 1, ms_east(), [ms_square_post(size, x + 1, y), north_east]),
     if (y + 1 < size.y) ms_edge(c, c + size.x, ms_north(), [ms_square_post(size, x, y + 1), north_east])];

function ms_square_meets_boss(plan, cell) =
    let (reach = ms_get(plan, "pitch") / 2 + ms_get(plan, "boss"))
    ms_any([for (at = ms_get(plan, "screw_at"))
        let (apart = ms_centre(plan, cell) - at) max(abs(apart.x), abs(apart.y)) < reach]);

function ms_rect_grid(plan) =
    let (size = ms_get(plan, "cells"),
         cells = [for (y = ms_upto(size.y), x = ms_upto(size.x))
             ms_cell(x, y, 0, on_border = min(x, y) == 0 || x == size.x - 1 || y == size.y - 1)],
         edges = [for (c = ms_indexes(cells)) each ms_square_edges(size, c, cells[c])],
         taken = [for (cell = cells) ms_square_meets_boss(plan, cell)])
    ms_finish_grid(cells, edges, taken, anchor = 0, anchor_is_goal = false);

// The anchor is the first cell of the top floor. A cube's walls have no posts.
function ms_cubic_grid(size) =
    let (strides = [1, size.x, size.x * size.y],
         cells = [for (z = ms_upto(size.z), y = ms_upto(size.y), x = ms_upto(size.x))
             ms_cell(x, y, z, on_border = min(x, y, z) == 0 || x == size.x - 1 || y == size.y - 1 || z == size.z - 1)],
         edges = [for (c = ms_indexes(cells), axis = [0 : 2])
             if (cells[c][axis] + 1 < size[axis]) ms_edge(c, c + strides[axis], 2 * axis, [])])
    ms_finish_grid(cells, edges, taken = [for (cell = cells) false], anchor = (size.z - 1) * strides.z,
                   anchor_is_goal = false, is_cubic = true);

// Whether the bosses have left the anchor, two cells on the border, and a way to every cell.
function ms_is_playable(grid) =
    ms_count([for (cell = ms_cells(grid)) ms_on_border(cell)]) >= 2
    && ms_anchor(grid) < len(ms_cells(grid))
    && min(ms_distances(grid, undef, ms_anchor(grid))) == 0;

function ms_tray_grid(plan) =
    let (shape = ms_get(plan, "shape"),
         grid = shape == "round" ? ms_polar_grid(plan)
              : shape == "hex" ? ms_hex_grid(plan)
              : assert(shape == "rect") ms_rect_grid(plan))
    assert(ms_is_playable(grid), ms_no_room(plan))
    grid;

// ---- Carving. Each carver draws the same numbers as the program's, and its result is the opened edges. ----
// Every loop is a function that calls itself last, which OpenSCAD runs to any depth. `joined` lists the cells that
// are part of the maze so far, and `opened` the edges.

// A stack is empty, or a pair of its top item and the stack below.
function ms_pushed(stack, item) = [item, stack];
function ms_top(stack) = stack[0];
function ms_popped(stack) = stack[1];

function ms_backtracker(ways, state, stack, joined, opened = []) =
    stack == [] ? ms_drawn(opened, state) :
    let (choices = [for (way = ways[ms_top(stack)]) if (!ms_has(joined, ms_way_cell(way))) way])
    choices == [] ? ms_backtracker(ways, state, ms_popped(stack), joined, opened) :
    let (drawn = ms_next(state), way = ms_pick(choices, drawn), cell = ms_way_cell(way))
    ms_backtracker(ways, drawn, ms_pushed(stack, cell), concat(joined, cell), concat(opened, ms_way_edge(way)));

// The frontier is the cells next to the maze: those that were `waiting`, and the neighbours of the newest cell. One
// is drawn, the last takes its place in the list, and one of its edges to the maze is drawn.
function ms_prim(ways, state, joined, waiting = [], opened = []) =
    let (frontier = concat(waiting, [for (way = ways[ms_last(joined)])
             let (cell = ms_way_cell(way)) if (!ms_has(joined, cell) && !ms_has(waiting, cell)) cell]))
    frontier == [] ? ms_drawn(opened, state) :
    let (for_cell = ms_next(state),
         for_edge = ms_next(for_cell),
         place = for_cell % len(frontier),
         cell = frontier[place],
         to_maze = [for (way = ways[cell]) if (ms_has(joined, ms_way_cell(way))) ms_way_edge(way)],
         rest = [for (i = ms_upto(len(frontier) - 1)) i == place ? ms_last(frontier) : frontier[i]])
    ms_prim(ways, for_edge, concat(joined, cell), rest, concat(opened, ms_pick(to_maze, for_edge)));

// Tries edges in `order`, and opens each that joins two separate parts. `part_of` names each cell's part.
function ms_join_parts(edges, order, part_of, opened = [], i = 0) =
    i == len(order) ? opened :
    let (edge = edges[order[i]], a = part_of[ms_edge_a(edge)], b = part_of[ms_edge_b(edge)])
    a == b ? ms_join_parts(edges, order, part_of, opened, i + 1)
           : ms_join_parts(edges, order, [for (part = part_of) part == a ? b : part], concat(opened, order[i]), i + 1);

// Completes the edges that are `begun`. It opens an `avoided` edge only if nothing else will join its two sides.
function ms_kruskal(grid, state, begun = [], avoided = []) =
    let (shuffled = ms_order(state, len(ms_edges(grid))),
         order = concat(begun,
                        [for (e = ms_result(shuffled)) if (!ms_has(avoided, e)) e],
                        [for (e = ms_result(shuffled)) if (ms_has(avoided, e)) e]),
         each_alone = [for (c = ms_indexes(ms_cells(grid))) c])
    ms_drawn(ms_unique(concat(begun, ms_join_parts(ms_edges(grid), order, each_alone))), ms_state(shuffled));

// Draws a random walk from the last of `cells` to a joined cell, with its loops erased. Its result is its cells.
function ms_erased_walk(ways, state, joined, cells) =
    ms_has(joined, ms_last(cells)) ? ms_drawn(cells, state) :
    let (drawn = ms_next(state),
         next = ms_way_cell(ms_pick(ways[ms_last(cells)], drawn)),
         seen_at = ms_index_of(cells, next))
    ms_erased_walk(ways, drawn, joined, is_undef(seen_at) ? concat(cells, next) : ms_first(cells, seen_at + 1));

function ms_wilson(grid, state, joined, opened = [], cell = 0) =
    cell == len(ms_cells(grid)) ? ms_drawn(opened, state) :
    let (walk = ms_erased_walk(ms_ways(grid), state, joined, [cell]), path = ms_result(walk))
    ms_wilson(grid, ms_state(walk), concat(joined, path), concat(opened, ms_path_edges(grid, path)), cell + 1);

// Draws the open edges of a ring that no boss cuts: all the way round but for one barrier, and two opposite gaps in
// the wall inside it. The hub has one gap.
function ms_classic_ring(state, round_edges, inward_edges, is_first) =
    let (for_barrier = ms_next(state),
         for_gap = ms_next(for_barrier),
         barrier = ms_pick(round_edges, for_barrier),
         half_turn = len(inward_edges) / 2)
    ms_drawn([ms_pick(inward_edges, for_gap),
              if (!is_first) ms_pick(inward_edges, for_gap + half_turn),
              for (e = round_edges) if (e != barrier) e], for_gap);

// Open rings. Where bosses cut a ring they are its barriers, and Kruskal's step gives each stretch a gap. An edge
// belongs to the ring of the cell that it leads to.
function ms_classic(grid, state, ring = 0, opened = []) =
    let (cells = ms_cells(grid), edges = ms_edges(grid),
         own = [for (e = ms_indexes(edges)) if (ms_ring(cells[ms_edge_b(edges[e])]) == ring) e])
    own == [] ? ms_kruskal(grid, state, begun = opened) :
    let (round_edges = [for (e = own) if (ms_edge_heading(edges[e]) == ms_anticlockwise()) e],
         inward_edges = [for (e = own) if (ms_edge_heading(edges[e]) == ms_outward()) e],
         size = ms_ring_size(cells[ms_edge_b(edges[own[0]])]),
         is_whole = len(round_edges) == size && len(inward_edges) == size,
         carved = is_whole ? ms_classic_ring(state, round_edges, inward_edges, is_first = ring == 0)
                           : ms_drawn(round_edges, state))
    ms_classic(grid, ms_state(carved), ring + 1, concat(opened, ms_result(carved)));

function ms_carve_with(algorithm, grid, state) =
    let (ways = ms_ways(grid), anchor = ms_anchor(grid))
    algorithm == "prim" ? ms_prim(ways, state, [anchor])
  : algorithm == "backtracker" ? ms_backtracker(ways, state, ms_pushed([], anchor), [anchor])
  : algorithm == "kruskal" ? ms_kruskal(grid, state)
  : algorithm == "wilson" ? ms_wilson(grid, state, [anchor])
  : assert(algorithm == "classic") ms_classic(grid, state);

// The walls that can go, in their order, without leaving a post alone. `standing` has a post's number once for each
// wall that met it at first, and `gone` once for each of those that has been chosen.
function ms_spare_walls(edges, walls, standing, gone = [], spare = [], i = 0) =
    i == len(walls) ? spare :
    let (posts = [for (post = ms_edge_posts(edges[walls[i]])) if (post != ms_no_post()) post],
         is_needed = ms_any([for (post = posts) len(search(post, standing, 0)) - len(search(post, gone, 0)) == 1]))
    is_needed ? ms_spare_walls(edges, walls, standing, gone, spare, i + 1)
              : ms_spare_walls(edges, walls, standing, concat(gone, posts), concat(spare, walls[i]), i + 1);

// The opened edges, and a percentage of the spare walls.
function ms_with_loops(edges, opened, state, percent) =
    percent == 0 ? opened :
    let (walls = [for (e = ms_result(ms_order(state, len(edges)))) if (!ms_has(opened, e)) e],
         spare = ms_spare_walls(edges, walls, standing = [for (e = walls) each ms_edge_posts(edges[e])]))
    concat(opened, ms_first(spare, round(len(spare) * percent / 100)));

function ms_branching_maze(plan, grid, state) =
    let (carved = ms_carve_for(ms_get(plan, "difficulty"), ms_get(plan, "algorithm"), grid, state))
    ms_with_loops(ms_edges(grid), ms_result(carved), ms_state(carved), ms_get(plan, "loops"));

// For each edge, whether it is open.
function ms_carve(plan, grid) =
    let (state = ms_from_seed(ms_get(plan, "seed")),
         opened = ms_get(plan, "labyrinth") ? ms_labyrinth(grid, state) : ms_branching_maze(plan, grid, state))
    ms_marks(opened, len(ms_edges(grid)));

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

// How far from the goal the branch that holds a cell joins the path.
function ms_meet_path(grid, open, to_goal, path, cell) =
    ms_has(path, cell) ? to_goal[cell]
                       : ms_meet_path(grid, open, to_goal, path, ms_step_closer(grid, open, to_goal, cell));

// The expected steps of a random walk along a path to the goal, in a maze with no loops. To cross a link with n cells
// behind it takes 2 n - 1 steps, so each cell adds two for each link between its branch and the goal.
function ms_count_shake_steps(grid, open, path) =
    let (to_goal = ms_distances(grid, open, ms_last(path)), links = len(path) - 1)
    2 * ms_sum([for (cell = ms_indexes(to_goal)) ms_meet_path(grid, open, to_goal, path, cell)]) - links;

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
    let (flypasts = [for (rank = [0 : 2]) ms_flypasts(ranked[rank])])
    ranked[ms_index_of(flypasts, min(flypasts))];

// Walls off the passages that a ball would overshoot into, and joins their branches on elsewhere. That can
// move the far end, so a change is kept only if it adds no flypast and stays easier to shake than medium.
function ms_ease(grid, best, state, medium_steps, rounds = 40) =
    let (opened = ms_result(ms_carved(best)))
    ms_flypasts(best) == 0 || rounds == 0 ? ms_drawn(opened, state) :
    let (avoided = [for (edges = ms_overshoots(grid, ms_candidate_path(best))) each edges],
         kept = [for (e = opened) if (!ms_has(avoided, e)) e],
         carved = ms_kruskal(grid, state, kept, avoided),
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

// ---- A labyrinth: one path through every cell ----
// The path's free end steps into new cells while it can. Otherwise it bites back: it links to a neighbour on the
// path, and the cell after that neighbour becomes the end.

function ms_most_bites() = 2000000;

// The path after a bite at a random neighbour of its end.
function ms_bite(ways, path, drawn) =
    let (last = len(path) - 1, at = ms_index_of(path, ms_way_cell(ms_pick(ways[path[last]], drawn))))
    is_undef(at) || at == last - 1 ? path
        : [for (i = [0 : at]) path[i], for (i = [last : -1 : at + 1]) path[i]];

function ms_free_neighbours(ways, path, cell) =
    [for (way = ways[cell]) let (neighbour = ms_way_cell(way)) if (!ms_has(path, neighbour)) neighbour];

// The cell with the fewest free neighbours. Taking it first strands few cells.
function ms_most_enclosed(ways, path, cells) =
    let (room = [for (cell = cells) len(ms_free_neighbours(ways, path, cell))]) cells[ms_index_of(room, min(room))];

// Draws a path of up to `longest` cells. `idle` counts the bites since it last grew. Where cells form a chessboard,
// bites keep the end on one colour, so after many of them it backs out of its last cell, which is then `shunned`
// until the path grows or as many bites have failed again.
function ms_grow(ways, longest, most_bites, state, path, shunned = undef, bites = 0, idle = 0) =
    len(path) >= longest || (bites >= most_bites && is_undef(shunned)) ? ms_drawn(path, state) :
    let (free = [for (cell = ms_free_neighbours(ways, path, ms_last(path))) if (cell != shunned) cell])
    free != [] ? ms_grow(ways, longest, most_bites, state, concat(path, ms_most_enclosed(ways, path, free)),
                         undef, bites, 0) :
    let (idle_per_cell = 8, is_stuck = (idle + 1) % (idle_per_cell * len(ways)) == 0, drawn = ms_next(state))
    !is_stuck
        ? ms_grow(ways, longest, most_bites, drawn, ms_bite(ways, path, drawn), shunned, bites + 1, idle + 1)
  : is_undef(shunned)
        ? ms_grow(ways, longest, most_bites, state, ms_first(path, len(path) - 1), ms_last(path), bites + 1, idle + 1)
  : ms_grow(ways, longest, most_bites, state, path, undef, bites + 1, idle + 1);

// A freshly grown path is nearly a spiral. This makes it irregular with `stirs` bites, and then takes up to
// `patience` more to bring its end to the border.
function ms_stir(grid, stirs, patience, state, path) =
    stirs <= 0 && (ms_on_border(ms_cells(grid)[ms_last(path)]) || stirs <= -patience) ? path :
    let (drawn = ms_next(state))
    ms_stir(grid, stirs - 1, patience, drawn, ms_bite(ms_ways(grid), path, drawn));

// Where the cells form a chessboard, a path takes the two colours in turn, which bounds its length.
function ms_longest_possible(grid) =
    let (distance = ms_distances(grid, undef, ms_anchor(grid)),
         odd = ms_count([for (steps = distance) ms_is_odd(steps)]),
         even = len(distance) - odd,
         is_chessboard = !ms_any([for (edge = ms_edges(grid)) distance[ms_edge_a(edge)] == distance[ms_edge_b(edge)]]))
    is_chessboard ? min(2 * even, 2 * odd + 1) : len(distance);

// The opened edges. The path is cut back to its last cell on the border. A tray fills in the cells that it misses,
// up to a tenth of them, but a cube cannot.
function ms_labyrinth(grid, state) =
    let (cells = ms_cells(grid),
         count = len(cells),
         patience_per_cell = 100,
         stirs_per_cell = 20 + floor(count / 64),
         patience = min(patience_per_cell * count, ms_most_bites()),
         stirs = min(stirs_per_cell * count, ms_most_bites()),
         grown = ms_grow(ms_ways(grid), ms_longest_possible(grid), 3 * patience, state, [ms_anchor(grid)]),
         path = ms_stir(grid, stirs, patience, ms_state(grown), ms_result(grown)),
         length = max([0, for (i = ms_indexes(path)) if (ms_on_border(cells[path[i]])) i + 1]),
         most_filled = ms_is_cubic(grid) ? 0 : floor(count / 10))
    assert(length >= count - most_filled,
           "no single path fills these cells and reaches the edge; use labyrinth = false")
    ms_path_edges(grid, ms_first(path, length));

// ---- The way through ----
// `open` has a flag for each edge of the grid. Where it is undef, every edge is open.

function ms_open_ways(grid, open, cell) =
    [for (way = ms_ways(grid)[cell]) if (is_undef(open) || open[ms_way_edge(way)]) way];
function ms_open_headings(grid, open, cell) = [for (way = ms_open_ways(grid, open, cell)) ms_way_heading(way)];
function ms_open_neighbours(grid, open, cell) =
    [for (way = ms_ways(grid)[cell]) if (is_undef(open) || open[ms_way_edge(way)]) ms_way_cell(way)];

// A breadth-first search. Wave n lists the cells that are n steps from the first wave's.
function ms_waves(grid, open, wave, before = [], waves = []) =
    wave == [] ? waves :
    let (known = concat(before, wave),
         next = [for (cell = wave, neighbour = ms_open_neighbours(grid, open, cell))
             if (!ms_has(known, neighbour)) neighbour])
    ms_waves(grid, open, ms_unique(next), wave, concat(waves, [wave]));

// The steps from one cell to each, or -1 where there is no way.
function ms_distances(grid, open, from) =
    let (waves = ms_waves(grid, open, [from]),
         reached = [for (wave = waves) each wave],
         steps = [for (n = ms_indexes(waves), cell = waves[n]) n])
    [for (cell = ms_indexes(ms_cells(grid))) let (at = ms_index_of(reached, cell)) is_undef(at) ? -1 : steps[at]];

// The first neighbour that has a smaller distance.
function ms_step_closer(grid, open, distance, cell) =
    [for (neighbour = ms_open_neighbours(grid, open, cell)) if (distance[neighbour] < distance[cell]) neighbour][0];

// Continues a path to the cell at distance 0.
function ms_descend(grid, open, distance, path) =
    distance[ms_last(path)] == 0 ? path :
    ms_descend(grid, open, distance, concat(path, ms_step_closer(grid, open, distance, ms_last(path))));

// The border cell that is farthest from the anchor. In a cube, any dead end ranks above the other cells.
function ms_far_end(grid, open, distance) =
    let (cells = ms_cells(grid),
         scores = [for (c = ms_indexes(cells))
             !ms_on_border(cells[c]) || distance[c] < 1 ? 0
           : ms_is_cubic(grid) && len(ms_open_ways(grid, open, c)) == 1 ? distance[c] + len(cells)
           : distance[c]])
    assert(max(scores) > 0, "the maze reaches the border")
    ms_index_of(scores, max(scores));

// The cells from start to goal.
function ms_solution(grid, open) =
    let (distance = ms_distances(grid, open, ms_anchor(grid)),
         to_anchor = ms_descend(grid, open, distance, [ms_far_end(grid, open, distance)]))
    ms_anchor_is_goal(grid) ? to_anchor : ms_reversed(to_anchor);

// The cells that the ball can reach: all but those that a labyrinth fills in.
function ms_used(puzzle) =
    let (grid = ms_get(puzzle, "grid"), open = ms_get(puzzle, "open"))
    [for (c = ms_indexes(ms_cells(grid))) if (ms_open_ways(grid, open, c) != []) c];

// ---- Flat geometry, in microns. Only ms_polygon() and ms_raise() turn it into millimetres. ----

function ms_polar(radius, angle) = radius * [cos(angle), sin(angle)];
function ms_rounded(point) = [round(point.x), round(point.y)];
function ms_radians(degrees) = degrees * PI / 180;
function ms_turned_left(direction) = [-direction.y, direction.x];

// How many chords stay within 0.07 mm of an arc. The time of a render grows with their number. A chord over
// a radians falls short of its arc by radius * a * a / 8.
function ms_arc_steps(radius, angle) =
    let (tolerance = 70) max(1, ceil(ms_radians(abs(angle)) * sqrt(radius / (8 * tolerance))));

// Unless told, it has a multiple of four sides, so that it reaches its full radius along both axes.
function ms_circle(radius, sides = undef) =
    let (count = is_undef(sides) ? max(16, 4 * ceil(ms_arc_steps(radius, 360) / 4)) : sides)
    [for (i = ms_upto(count)) ms_polar(radius, 360 * i / count)];

// The outline of a ribbon along a path, with mitred corners and square ends.
function ms_stroke(path, width) =
    assert(len(path) >= 2, "a path has two ends")
    let (last = len(path) - 1,
         directions = [for (i = ms_upto(last)) let (step = path[i + 1] - path[i]) step / norm(step)],
         middles = [for (i = [0 : last])
               i == 0 ? path[i] - directions[0] * width / 2
             : i == last ? path[i] + ms_last(directions) * width / 2
             : path[i]],
         to_left = [for (i = [0 : last])
             let (before = directions[max(i - 1, 0)], after = directions[min(i, last - 1)])
             ms_turned_left((before + after) * width / 2 / (1 + before * after))])
    concat(middles - to_left, ms_reversed(middles + to_left));

module ms_polygon(points) polygon(points / 1000);

// Extrudes its children between two heights.
module ms_raise(from, to) {
    assert(to > from, "an extrusion has a height");
    translate([0, 0, from / 1000]) linear_extrude((to - from) / 1000, convexity = 20) children();
}

// ---- Meshes: lists of triangles, and the polyhedron that they make ----
// A triangle is three points in whole microns, anticlockwise as seen from outside.

// Two triangles. One with two equal corners is dropped, so a face may shrink to a line or a point.
function ms_quad(a, b, c, d) =
    a == c ? [] : [if (a != b && b != c) [a, b, c], if (c != d && d != a) [a, c, d]];

function ms_flipped(flip, triangles) = flip ? [for (t = triangles) [t[0], t[2], t[1]]] : triangles;
function ms_moved(by, triangles) = [for (t = triangles) [t[0] + by, t[1] + by, t[2] + by]];

// The bands between closed rings, which face outward if the rings run anticlockwise and rise.
function ms_loft(rings) =
    let (count = len(rings[0]))
    assert(!ms_any([for (ring = rings) len(ring) != count]), "the rings of a loft have equal numbers of points")
    [for (r = ms_upto(len(rings) - 1), i = ms_upto(count))
        let (next = (i + 1) % count)
        each ms_quad(rings[r][i], rings[r][next], rings[r + 1][next], rings[r + 1][i])];

// The bands between open rows of points. Strip i lies between points i and i + 1 of each row.
function ms_strips(rows, strips) =
    [for (r = ms_upto(len(rows) - 1), i = strips)
        each ms_quad(rows[r][i], rows[r + 1][i], rows[r + 1][i + 1], rows[r][i + 1])];

// A mesh is a list of distinct points, and faces that hold their indexes, clockwise as polyhedron() wants them.
function ms_mesh_points(mesh) = mesh[0];
function ms_mesh_faces(mesh) = mesh[1];

// The distinct points in each of `groups` * `groups` buckets, given each point's bucket. search() reads a whole list
// for every value, so the points are first parted into groups of buckets.
function ms_buckets(points, bucket_of, groups) =
    let (group_of = [for (bucket = bucket_of) floor(bucket / groups)])
    [for (group = ms_upto(groups))
        let (members = search(group, group_of, 0), their_buckets = [for (i = members) bucket_of[i]])
        for (bucket = [group * groups : (group + 1) * groups - 1])
            ms_unique([for (m = search(bucket, their_buckets, 0)) points[members[m]]])];

// Joins the equal corners of triangles, by way of a hash table. Development versions of OpenSCAD export a lone
// polyhedron's points as they are given, and a slicer would then find loose triangles.
function ms_mesh(triangles) =
    let (corners = [for (triangle = triangles) each triangle],
         corners_per_bucket = 32,
         groups = ceil(sqrt(len(corners) / corners_per_bucket)),
         bucket_count = groups * groups,
         hashes = corners * [sqrt(20011), sqrt(30011), sqrt(50021)],
         bucket_of = [for (hash = hashes) floor(abs(hash)) % bucket_count],
         buckets = ms_buckets(corners, bucket_of, groups),
         bucket_start = [for (b = 0, n = 0; b < bucket_count; n = n + len(buckets[b]), b = b + 1) n],
         index = [for (i = ms_indexes(corners))
             bucket_start[bucket_of[i]] + search([corners[i]], buckets[bucket_of[i]])[0]],
         faces = [for (i = [0 : 3 : len(index) - 1]) [index[i], index[i + 2], index[i + 1]]])
    [[for (bucket = buckets) each bucket], faces];

function ms_mesh_bounds(mesh) = ms_bounds(ms_mesh_points(mesh));

// The move that centres a box on the Z axis and stands it on z = 0.
function ms_centring(box) =
    let (middle = ms_box_middle(box)) -[middle.x, middle.y, ms_box_low(box).z];

// A mesh in millimetres, centred and standing on z = 0.
module ms_polyhedron(mesh) {
    by = ms_centring(ms_mesh_bounds(mesh));
    polyhedron([for (p = ms_mesh_points(mesh)) (p + by) / 1000], ms_mesh_faces(mesh), convexity = 20);
}

// ---- A tray's floor: a room for each cell and a doorway for each passage ----
// The floor is a 2D union that is extruded once, which keeps the render quick.

// The angle `place` cells round a ring of `size`. The first cell of the outer ring is centred on the X axis.
function ms_ray(plan, place, size) = 360 * place / size - 180 / ms_last(ms_get(plan, "ring_counts"));

// The angle at a share of a round tray's cell: 0 at its clockwise side, and 1 at the other.
function ms_cell_ray(plan, cell, share) = ms_ray(plan, ms_ring_place(cell) + share, ms_ring_size(cell));

function ms_middle_radius(plan, cell) =
    ms_is_hub(cell) ? 0 : ms_inner_radius(plan, ms_ring(cell)) + ms_get(plan, "channel") / 2;

function ms_rect_centre(plan, cell) =
    let (pitch = ms_get(plan, "pitch"))
    [for (axis = [0, 1])
        let (inside_rim = ms_get(plan, "cells")[axis] * pitch - ms_get(plan, "wall"))
        cell[axis] * pitch - floor(inside_rim / 2) + ms_get(plan, "channel") / 2];

function ms_centre(plan, cell) =
    let (shape = ms_get(plan, "shape"))
    shape == "round" ? ms_polar(ms_middle_radius(plan, cell), ms_cell_ray(plan, cell, 0.5))
  : shape == "hex" ? [(2 * cell.x + cell.y) * ms_get(plan, "pitch") / 2, cell.y * ms_get(plan, "row_step")]
  : assert(shape == "rect") ms_rect_centre(plan, cell);

// A doorway of a channel's width along a direction, between two distances from a point.
function ms_doorway(plan, from, direction, near, far) =
    let (aside = ms_turned_left(direction) * ms_get(plan, "channel") / 2)
    [from + near * direction - aside, from + far * direction - aside,
     from + far * direction + aside, from + near * direction + aside];

// One curved side of a room. `headings` are the room's open ways. At a wall it stops half the wall's thickness short
// of the cell's side, and otherwise exactly where the next room's arc begins.
function ms_room_arc(plan, cell, radius, headings) =
    let (steps = ms_arc_steps(radius, 360 / ms_ring_size(cell)),
         half_wall = asin(ms_get(plan, "wall") / 2 / radius),
         from = ms_cell_ray(plan, cell, 0) + (ms_has(headings, ms_clockwise()) ? 0 : half_wall),
         to = ms_cell_ray(plan, cell, 1) - (ms_has(headings, ms_anticlockwise()) ? 0 : half_wall),
         between = [for (i = [1 : 1 : steps - 1])
             let (angle = ms_cell_ray(plan, cell, i / steps))
             if (angle > from + half_wall && angle < to - half_wall) angle])
    [for (angle = concat(from, between, to)) ms_rounded(ms_polar(radius, angle))];

// The doorway through the wall inside a cell, from spoke to spoke, so that no stub of wall is left. It overlaps both
// rooms by more than their chords cut off.
function ms_wide_doorway(plan, cell) =
    let (wall_outside = ms_inner_radius(plan, ms_ring(cell)), overlap = 100)
    concat(ms_room_arc(plan, cell, wall_outside + overlap, headings = []),
           ms_reversed(ms_room_arc(plan, cell, wall_outside - ms_get(plan, "wall") - overlap, headings = [])));

// The classic maze's doorway is a channel wide, in the middle of its cell.
function ms_narrow_doorway(plan, cell) =
    let (channel = ms_get(plan, "channel"),
         wall_outside = ms_inner_radius(plan, ms_ring(cell)),
         wall_inside = wall_outside - ms_get(plan, "wall"),
         at_jambs = sqrt(wall_inside * wall_inside - channel * channel / 4),
         inner_overlap = 100,
         outer_overlap = 20)
    ms_doorway(plan, [0, 0], ms_polar(1, ms_cell_ray(plan, cell, 0.5)),
               at_jambs - inner_overlap, wall_outside + outer_overlap);

function ms_round_pieces(plan, cell, headings) =
    ms_is_hub(cell) ? [ms_circle(ms_get(plan, "hub"))] :
    let (inner = ms_inner_radius(plan, ms_ring(cell)), outer = inner + ms_get(plan, "channel"))
    [concat(ms_room_arc(plan, cell, outer, headings), ms_reversed(ms_room_arc(plan, cell, inner, headings))),
     if (ms_has(headings, ms_inward()))
         ms_get(plan, "algorithm") == "classic" ? ms_narrow_doorway(plan, cell) : ms_wide_doorway(plan, cell)];

// How many rows a hexagon's cell lies from the middle, toward each side of the tray.
function ms_rows_toward_sides(cell) = [cell.x, cell.x + cell.y, cell.y, -cell.x, -cell.x - cell.y, -cell.y];

// Corner k of a room points at 60 k - 30 degrees, as side k of the tray faces. Where the cell lies along that side,
// the corner is cut off. Where it lies along the next side too, one point stands for both corners.
function ms_hex_room(plan, cell) =
    let (channel = ms_get(plan, "channel"),
         at_rim = [for (rows = ms_rows_toward_sides(cell)) rows == ms_get(plan, "rings")],
         middle = ms_centre(plan, cell))
    [for (k = [0 : 5])
        if (!at_rim[k]) middle + ms_polar(channel, 60 * k - 30)
        else if (at_rim[(k + 1) % 6]) middle + ms_polar(channel / sqrt(3), 60 * k)];

// A room of a rectangle or a hexagon, and the doorways in its even headings. Its neighbours draw the others.
function ms_straight_pieces(plan, cell, headings) =
    let (is_hex = ms_get(plan, "shape") == "hex",
         half = ms_get(plan, "channel") / 2,
         middle = ms_centre(plan, cell),
         between_axes = is_hex ? 60 : 90)
    [is_hex ? ms_hex_room(plan, cell) : ms_doorway(plan, middle, [1, 0], -half, half),
     for (heading = headings) if (!ms_is_odd(heading))
         ms_doorway(plan, middle, ms_polar(1, ms_axis_of(heading) * between_axes), 0, ms_get(plan, "pitch"))];

// The outlines that make up the floor of cell number c.
function ms_floor_pieces(puzzle, c) =
    let (cell = ms_cells(ms_get(puzzle, "grid"))[c],
         headings = ms_open_headings(ms_get(puzzle, "grid"), ms_get(puzzle, "open"), c))
    ms_get(puzzle, "shape") == "round" ? ms_round_pieces(puzzle, cell, headings)
                                       : ms_straight_pieces(puzzle, cell, headings);

// Growing by two microns and shrinking back clears the slivers that rounding leaves between the pieces.
module ms_floor(puzzle) {
    sliver = 0.002;
    if (ms_has_lips(puzzle)) ms_lip_floor(puzzle);
    else offset(delta = -sliver) offset(delta = sliver)
        for (c = ms_used(puzzle), piece = ms_floor_pieces(puzzle, c)) ms_polygon(piece);
}

// ---- The way through a tray as a line: the solution's ribbon, and the preview's signs at its ends ----

// The angle at which a path crosses between a round tray's cell and its neighbour. A door between rings is in the
// middle of its outer cell. With no neighbour, the path ends in the cell's middle.
function ms_crossing(plan, grid, c, neighbour) =
    let (cell = ms_cells(grid)[c],
         heading = is_undef(neighbour) ? undef : ms_way_heading(ms_way_to(grid, c, neighbour)))
    heading == ms_anticlockwise() ? ms_cell_ray(plan, cell, 1)
  : heading == ms_clockwise() ? ms_cell_ray(plan, cell, 0)
  : heading == ms_outward() ? ms_cell_ray(plan, ms_cells(grid)[neighbour], 0.5)
  : ms_cell_ray(plan, cell, 0.5);

// The path's points in cell c of a round tray. `before` and `after` are its neighbours on the path, or undef.
function ms_round_turns(plan, grid, before, c, after) =
    let (cells = ms_cells(grid),
         radius = ms_middle_radius(plan, cells[c]),
         from = ms_crossing(plan, grid, c, before),
         sweep = ms_crossing(plan, grid, c, after) - from,
         enters_ring = is_undef(before) || ms_ring(cells[before]) != ms_ring(cells[c]),
         leaves_ring = is_undef(after) || ms_ring(cells[after]) != ms_ring(cells[c]),
         goes_round = radius > 0 && abs(sweep) > 1e-7,
         // No chord is much shorter than the ribbon is wide.
         steps_in_a_channel = 2.5,
         most_steps = floor(ms_radians(abs(sweep)) * radius * steps_in_a_channel / ms_get(plan, "channel")),
         steps = min(ms_arc_steps(radius, sweep), most_steps))
    [if (enters_ring) ms_polar(radius, from),
     for (i = [1 : 1 : steps - 1]) ms_polar(radius, from + sweep * i / steps),
     if (goes_round && (leaves_ring || !enters_ring)) ms_polar(radius, from + sweep)];

// The middle of the channels from start to goal.
function ms_tray_path(puzzle) =
    let (grid = ms_get(puzzle, "grid"), path = ms_get(puzzle, "solution"))
    ms_get(puzzle, "shape") == "round"
        ? [for (i = ms_indexes(path))
            each ms_round_turns(puzzle, grid, i > 0 ? path[i - 1] : undef, path[i], path[i + 1])]
        : [for (c = path) ms_centre(puzzle, ms_cells(grid)[c])];

// The solution as a part of its own, narrow enough to drop into the channels.
module ms_ribbon(puzzle) {
    width = ms_get(puzzle, "channel") * 9 / 20;
    outline = ms_stroke(ms_tray_path(puzzle), width);
    ms_raise(0, ms_get(puzzle, "ball")) translate(-ms_box_middle(ms_bounds(outline)) / 1000) ms_polygon(outline);
}

// A triangle that points along the path.
module ms_start_mark(puzzle) {
    path = ms_tray_path(puzzle);
    onward = path[1] - path[0];
    radius = 0.42 * ms_get(puzzle, "channel");
    translate(path[0] / 1000) rotate(atan2(onward.y, onward.x)) ms_polygon(ms_circle(radius, sides = 3));
}

// A ring.
module ms_goal_mark(puzzle) {
    channel = ms_get(puzzle, "channel");
    room = ms_get(puzzle, "shape") == "round" ? min(ms_get(puzzle, "hub"), channel) : channel / 2;
    radius = 0.8 * room;
    line_width = 0.22 * channel;
    translate(ms_last(ms_tray_path(puzzle)) / 1000) difference() {
        ms_polygon(ms_circle(radius));
        ms_polygon(ms_circle(radius - line_width));
    }
}

// ---- The marks in a tray's floor, as solids to cut away: an arrowhead at the start, and a dimple at the goal ----

function ms_mark_depth(plan) = min(600, floor(ms_get(plan, "base") / 3));

// For the start: the angle in which a wall lies half a channel from its centre.
function ms_toward_rim(plan, cell) =
    let (shape = ms_get(plan, "shape"))
    shape == "round" ? ms_cell_ray(plan, cell, 0.5)
  : shape == "hex" ? 60 * ms_index_of(ms_rows_toward_sides(cell), ms_get(plan, "rings")) - 30
  : assert(shape == "rect") -90;

// Any pit that a printer can make would catch the ball. But a ball never touches the floor within its radius of a
// wall, so the arrowhead lies there, and points in from the rim.
module ms_start_arrowhead(puzzle, top) {
    cell = ms_cells(ms_get(puzzle, "grid"))[ms_get(puzzle, "solution")[0]];
    radius = ms_get(puzzle, "ball") / 2;
    to_rim = ms_get(puzzle, "channel") / 2;
    half_base = min(0.3 * ms_get(puzzle, "channel"), radius);
    to_base = to_rim - half_base / 8;
    ms_raise(ms_get(puzzle, "base") - ms_mark_depth(puzzle), top)
        translate(ms_centre(puzzle, cell) / 1000) rotate(ms_toward_rim(puzzle, cell))
            ms_polygon([[to_rim - radius, 0], [to_base, -half_base], [to_base, half_base]]);
}

function ms_dimple_slope() = 25;
function ms_dimple_bottom_radius(plan) = ms_get(plan, "ball") / 2 * tan(ms_dimple_slope() / 2);

function ms_dimple_depth(plan) =
    let (to_hold_ball = ms_get(plan, "ball") / 2 * (1 - cos(ms_dimple_slope())),
         to_fit_channel = (0.4 * ms_get(plan, "channel") - ms_dimple_bottom_radius(plan)) * tan(ms_dimple_slope()))
    floor(min(max(ms_mark_depth(plan), to_hold_ball), to_fit_channel, ms_get(plan, "base") / 2));

function ms_deepest_mark(plan) = max(ms_mark_depth(plan), ms_dimple_depth(plan));

// A cone, cut off where the ball touches its side and its bottom at once. So the ball has no run-up, and stays until
// the tray is tilted as steeply as the cone. It goes on a little way into the channel.
module ms_goal_dimple(puzzle) {
    slope = ms_dimple_slope();
    overlap = 10;
    base = ms_get(puzzle, "base");
    bottom_radius = ms_dimple_bottom_radius(puzzle);
    depth = ms_dimple_depth(puzzle);
    at = ms_centre(puzzle, ms_cells(ms_get(puzzle, "grid"))[ms_last(ms_get(puzzle, "solution"))]);
    translate([at.x, at.y, base - depth] / 1000)
        cylinder(h = (depth + overlap) / 1000, r1 = bottom_radius / 1000,
                 r2 = (bottom_radius + (depth + overlap) / tan(slope)) / 1000, $fn = 24);
}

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
    [for (cell = cells) ms_centre(puzzle, cell),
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
    ms_cycles(successors, [for (k = left) if (!ms_has(cycle, k)) k], concat(cycles, [cycle]));

// A list of turns for the maze, and one for each island of wall in it.
function ms_wall_loops(nodes, legs) =
    let (starts = [for (leg = legs) ms_leg_from(leg)],
         headings = [for (leg = legs) ms_leg_heading(nodes, leg)],
         outs = [for (k = ms_indexes(legs))
             let (choices = search(starts[k], starts, 0),
                  gaps = [for (choice = choices) ms_angle_between(headings[k], headings[choice])])
             choices[ms_index_of(gaps, min(gaps))]],
         successors = [for (out = outs) ms_opposite(out)])
    [for (cycle = ms_cycles(successors, [for (k = ms_indexes(legs)) k]))
        [for (k = cycle)
            ms_turn(legs[k], legs[outs[k]], headings[k], ms_angle_between(headings[k], headings[outs[k]]))]];

// ---- Lips: walls that flare at 45 degrees near their top, and leave a slot that the ball cannot pass ----
// A channel and its slot are two strokes along the track, a wide and a narrow one. Both are traced at once, as pairs
// of points, [floor, opening], and lofted into one polyhedron. The program's lids/lips/trace.c has a sketch.

function ms_has_lips(plan) = ms_get(plan, "lid") == "lips";

// The width of the slot at a node with so many ways. Slots open up where they meet, and no circle in that opening
// may pass 85% of the ball.
function ms_slot(plan, ways) =
    let (shape = ms_get(plan, "shape"),
         percent = shape == "rect" ? 60 : shape == "round" ? 59 : [60, 60, 60, 52, 52, 42, 42][ways])
    floor(ms_get(plan, "ball") * percent / 100);
function ms_narrowest_slot(plan) = ms_slot(plan, 6);

// The flare stays as far from the middle of a rolling ball as the walls do.
function ms_lips_plan(recipe) =
    let (channel = ms_get(recipe, "channel"),
         base = ms_get(recipe, "base"),
         foot = round(ms_get(recipe, "ball") / 2 + (sqrt(2) - 1) * channel / 2),
         rise = floor((channel - ms_narrowest_slot(recipe)) / 2),
         extra_rise = 20,
         slot_depth = 450,
         height_step = 50)
    assert(ms_get(recipe, "part") == "maze", "a tray with lips has no other parts; use part = \"maze\"")
    [["flare_foot", base + foot],
     ["flare_top", base + foot + rise + extra_rise],
     ["height", base + height_step * ceil((foot + rise + slot_depth) / height_step)]];

// A spot is a node with the half widths of its channel and its slot, and the radius of the round window over it.
// The start and the goal have a window; for the others it is 0.
function ms_spot(at, half_channel, half_slot, window) = [at, half_channel, half_slot, window];
function ms_spot_at(spot) = spot[0];
function ms_half_channel(spot) = spot[1];
function ms_half_slot(spot) = spot[2];
function ms_window(spot) = spot[3];

function ms_spots(puzzle, nodes, legs) =
    let (starts = [for (leg = legs) ms_leg_from(leg)], path = ms_get(puzzle, "solution"), goal_share = 0.8)
    [for (n = ms_indexes(nodes))
        let (window = n == path[0] ? ms_get(puzzle, "entry")
                    : n == ms_last(path) ? goal_share * ms_get(puzzle, "ball")
                    : 0,
             slot = window > 0 ? ms_narrowest_slot(puzzle) : ms_slot(puzzle, len(search(n, starts, 0))))
        ms_spot(nodes[n], ms_get(puzzle, "channel") / 2, slot / 2, window / 2)];

// The point that is `ahead` along a leg of that heading and bend, and `left` of it.
function ms_beside(at, heading, bend, ahead, left) =
    bend == 0 ? at + ms_polar(ahead, heading) + ms_polar(left, heading + 90) :
    let (radius = norm(at) - bend * left) ms_polar(radius, ms_angle_of(at) + bend * asin(ahead / radius));

function ms_beside_in(at, turn, ahead, offset) =
    ms_beside(at, ms_turn_heading(turn), ms_leg_bend(ms_turn_in(turn)), ahead, offset);
function ms_beside_out(at, turn, ahead, offset) =
    ms_beside(at, ms_turn_heading(turn) + ms_turn_gap(turn), ms_leg_bend(ms_turn_out(turn)), ahead, -offset);

// Where the lines meet that run `offset` from both legs of a turn.
function ms_meeting_point(at, turn, offset) =
    let (ahead = offset / tan(ms_turn_gap(turn) / 2))
    ms_leg_bend(ms_turn_in(turn)) != 0 ? ms_beside_in(at, turn, ahead, offset) : ms_beside_out(at, turn, ahead, offset);

// On the inner side of a ring, a corner can lie past the place where the bend at the next node would begin. This is
// the angle that the bend loses, so that it begins at the corner. `side` is 1 if the corner comes first, else -1.
function ms_angle_lost(spots, bend, corner, side) =
    let (leg = side > 0 ? ms_turn_in(bend) : ms_turn_out(bend))
    !ms_is_bend(bend) || !ms_is_corner(corner) || ms_leg_bend(leg) != side ? 0 :
    let (spot = spots[ms_turn_node(bend)],
         half = ms_half_channel(spot),
         other = ms_spot_at(spots[ms_turn_node(corner)]),
         apart = ms_angle_between(side * ms_angle_of(ms_spot_at(spot)), side * ms_angle_of(other)),
         margin = 4,
         past_door = norm(ms_spot_at(spot)) * sin(min(apart, 90)) - half - margin)
    past_door >= half ? 0 : max(0, apart - asin(past_door / half));

function ms_bend_start(turn, lost) = ms_turn_heading(turn) + 90 + lost;
function ms_bend_end(turn, lost) = ms_turn_heading(turn) + ms_turn_gap(turn) - 90 - lost;

function ms_pair_around(spot, angle) =
    [for (radius = [ms_half_channel(spot), ms_half_slot(spot)]) ms_spot_at(spot) + ms_polar(radius, angle)];

// An end that has lost some of its angle is left to the corner.
function ms_bend_pairs(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)],
         lost = [ms_angle_lost(spots, turn, before, 1), ms_angle_lost(spots, turn, after, -1)],
         from = ms_bend_start(turn, lost[0]),
         sweep = ms_bend_end(turn, lost[1]) - from,
         steps = ms_arc_steps(ms_half_channel(spot), sweep))
    [for (i = [lost[0] > 0 ? 1 : 0 : 1 : lost[1] > 0 ? steps - 1 : steps])
        ms_pair_around(spot, from + sweep * i / steps)];

// Beside a window the lip is cut back to the window's edge.
function ms_corner_pair(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)],
         at = ms_spot_at(spot),
         lost_before = ms_angle_lost(spots, before, turn, -1),
         lost_after = ms_angle_lost(spots, after, turn, 1),
         half_gap = ms_turn_gap(turn) / 2,
         foot = lost_before > 0 ? ms_pair_around(spots[ms_turn_node(before)], ms_bend_end(before, lost_before))[0]
              : lost_after > 0 ? ms_pair_around(spots[ms_turn_node(after)], ms_bend_start(after, lost_after))[0]
              : ms_meeting_point(at, turn, ms_half_channel(spot)),
         tip = ms_window(spot) > ms_half_slot(spot) / sin(half_gap)
             ? at + ms_polar(ms_window(spot), ms_turn_heading(turn) + half_gap)
             : ms_meeting_point(at, turn, ms_half_slot(spot)))
    [foot, tip];

// The angle between a leg and the place where one edge of its slot meets the window. `inward` is 1 for the inner
// edge of an arc, -1 for the outer one, and 0 for a straight leg.
function ms_angle_in_slot(spot, inward) =
    let (window = ms_window(spot),
         slot = ms_half_slot(spot),
         curve = inward == 0 ? 0 : inward * (window * window - slot * slot) / (2 * norm(ms_spot_at(spot))))
    asin((slot + curve) / window);

// The opening follows the window's edge from one slot to the other, in short chords, since the entry must be true.
// The floor's points stay level with it along the channel.
function ms_window_pairs(spot, turn) =
    let (at = ms_spot_at(spot),
         half = ms_half_channel(spot),
         first = ms_angle_in_slot(spot, ms_leg_bend(ms_turn_in(turn))),
         sweep = ms_turn_gap(turn) - first - ms_angle_in_slot(spot, -ms_leg_bend(ms_turn_out(turn))),
         steps = 3 * ms_arc_steps(half, sweep))
    [for (i = [0 : steps])
        let (from_in = first + sweep * i / steps,
             to_out = ms_turn_gap(turn) - from_in,
             angle = ms_turn_heading(turn) + from_in,
             foot = from_in < 90 ? ms_beside_in(at, turn, ms_window(spot) * cos(from_in), half)
                  : to_out < 90 ? ms_beside_out(at, turn, ms_window(spot) * cos(to_out), half)
                  : at + ms_polar(half, angle))
        [foot, at + ms_polar(ms_window(spot), angle)]];

function ms_turn_pairs(spots, before, turn, after) =
    let (spot = spots[ms_turn_node(turn)])
    ms_is_corner(turn) ? [ms_corner_pair(spots, before, turn, after)]
  : ms_window(spot) > 0 ? ms_window_pairs(spot, turn)
  : ms_is_bend(turn) ? ms_bend_pairs(spots, before, turn, after)
  : [ms_pair_around(spot, ms_turn_heading(turn) + 90)];

// The pairs beside an arc that leaves a turn, between two points of the floor.
function ms_arc_pairs(spot, bend, from, to) =
    let (radii = [for (half = [ms_half_channel(spot), ms_half_slot(spot)]) norm(ms_spot_at(spot)) + bend * half],
         sweep = bend * ms_angle_between(bend * ms_angle_of(from), bend * ms_angle_of(to)),
         steps = ms_arc_steps(radii[0], sweep))
    [for (i = [1 : 1 : steps - 1]) [for (radius = radii) ms_polar(radius, ms_angle_of(from) + sweep * i / steps)]];

// Whether the wall passes a node with no change at all.
function ms_is_plain(spots, turn) =
    let (spot = spots[ms_turn_node(turn)],
         slots = [for (leg = [ms_turn_in(turn), ms_turn_out(turn)]) ms_half_slot(spots[ms_leg_to(leg)])])
    !ms_is_corner(turn) && !ms_is_bend(turn) && ms_window(spot) == 0 && slots == [1, 1] * ms_half_slot(spot);

function ms_loop_pairs(spots, loop) =
    let (turns = [for (turn = loop) if (!ms_is_plain(spots, turn)) turn],
         count = len(turns),
         pairs = [for (i = ms_upto(count))
             ms_turn_pairs(spots, turns[(i + count - 1) % count], turns[i], turns[(i + 1) % count])])
    [for (i = ms_upto(count))
        let (next = (i + 1) % count,
             bend = ms_leg_bend(ms_turn_out(turns[i])),
             lost = ms_angle_lost(spots, turns[i], turns[next], -1) + ms_angle_lost(spots, turns[next], turns[i], 1),
             arc = bend == 0 || lost > 0 ? []
                 : ms_arc_pairs(spots[ms_turn_node(turns[i])], bend, ms_last(pairs[i])[0], pairs[next][0][0]))
        for (pair = concat(pairs[i], arc)) [ms_rounded(pair[0]), ms_rounded(pair[1])]];

function ms_lip_loops(puzzle) =
    let (nodes = ms_track_nodes(puzzle), legs = ms_track_legs(puzzle), spots = ms_spots(puzzle, nodes, legs))
    [for (loop = ms_wall_loops(nodes, legs)) ms_loop_pairs(spots, loop)];

function ms_runs_anticlockwise(loop) =
    ms_sum([for (i = ms_indexes(loop)) cross(loop[i][0], loop[(i + 1) % len(loop)][0])]) > 0;

// The index of each loop's first pair, if all stood in one list.
function ms_loop_starts(loops) = [for (i = 0, n = 0; i < len(loops); n = n + len(loops[i]), i = i + 1) n];

// One polyhedron of the solids inside some anticlockwise loops, between two heights.
module ms_lip_solids(plan, loops, bottom, top) {
    heights = [bottom, ms_get(plan, "flare_foot"), ms_get(plan, "flare_top"), top];
    levels = len(heights);
    starts = ms_loop_starts(loops);
    points = [for (loop = loops, pair = loop, level = ms_upto(levels))
        concat(pair[level < 2 ? 0 : 1], heights[level])];
    faces = [for (l = ms_indexes(loops))
        let (columns = [for (i = ms_indexes(loops[l])) levels * (starts[l] + i)])
        each [columns,
              [for (column = ms_reversed(columns)) column + levels - 1],
              for (i = ms_indexes(columns), level = ms_upto(levels - 1))
                  let (a = columns[i] + level, b = columns[(i + 1) % len(columns)] + level)
                  each [[a, a + 1, b], [b, a + 1, b + 1]]]];
    polyhedron(points / 1000, faces, convexity = 20);
}

// The channels and slots, as a solid to cut away.
module ms_lip_channels(puzzle, top) {
    base = ms_get(puzzle, "base");
    loops = ms_lip_loops(puzzle);
    islands = [for (loop = loops) if (!ms_runs_anticlockwise(loop)) ms_reversed(loop)];
    overlap = 100;
    difference() {
        ms_lip_solids(puzzle, [for (loop = loops) if (ms_runs_anticlockwise(loop)) loop], base, top);
        if (islands != []) ms_lip_solids(puzzle, islands, base - overlap, top + overlap);
    }
}

// The channels at the floor, in 2D.
module ms_lip_floor(puzzle) {
    loops = ms_lip_loops(puzzle);
    starts = ms_loop_starts(loops);
    polygon([for (loop = loops, pair = loop) pair[0] / 1000],
            [for (l = ms_indexes(loops)) [for (i = ms_indexes(loops[l])) starts[l] + i]]);
}

// ---- Trays: a blank, less its channels, marks and pilot holes ----

function ms_only_trays(puzzle) =
    assert(ms_get(puzzle, "shape") != "cube" && !ms_is_box(puzzle), "this is for trays; use shape round, rect or hex")
    puzzle;

// The tray's edge, moved outward. Every offset gives as many points. A round edge has twice the usual chords.
function ms_outline(plan, offset) =
    let (shape = ms_get(plan, "shape"), x = ms_get(plan, "width") / 2, y = ms_get(plan, "depth") / 2)
    shape == "round" ? ms_circle(x + offset, sides = 4 * ceil(ms_arc_steps(x, 360) / 2))
  : shape == "hex" ? ms_circle(x + offset * 2 / sqrt(3), sides = 6)
  : assert(shape == "rect")
    [for (corner = [[-1, -1], [1, -1], [1, 1], [-1, 1]]) [corner.x * (x + offset), corner.y * (y + offset)]];

module ms_holes(plan, diameter)
    for (at = ms_get(plan, "screw_at")) translate(at / 1000) ms_polygon(ms_circle(diameter / 2));

// The marks and pilot holes, as a solid to cut away. It ends above the tray and above ms_channels(), so that
// no two tops coincide.
module ms_pits(puzzle) {
    height = ms_get(puzzle, "height");
    top = height + 20;
    hole_depth = ms_get(puzzle, "grip") + ms_tip_room();
    if (!ms_has_lips(puzzle)) ms_start_arrowhead(puzzle, top); // with lips, the entry marks the start
    ms_goal_dimple(puzzle);
    ms_raise(height - hole_depth, top) ms_holes(puzzle, ms_get(puzzle, "bore"));
}

// The channels, as a solid to cut away. It ends just above the tray.
module ms_channels(puzzle) {
    top = ms_get(puzzle, "height") + 10;
    if (ms_has_lips(puzzle)) ms_lip_channels(puzzle, top);
    else ms_raise(ms_get(puzzle, "base"), top) ms_floor(puzzle);
}

// The tray before anything is cut from it.
module ms_blank(plan) {
    height = ms_get(plan, "height");
    if (ms_get(plan, "lid") == "snap") hull() {
        ms_raise(0, height) ms_polygon(ms_outline(plan, -ms_snap_chamfer()));
        ms_raise(ms_snap_chamfer(), height) ms_polygon(ms_outline(plan, 0));
    } else {
        ms_raise(0, height) ms_polygon(ms_outline(plan, 0));
    }
}

// The channels are cut last and alone, because each boolean operation with them takes about a second.
module ms_tray(puzzle) difference() {
    ms_tint("SkyBlue") union() {
        ms_blank(puzzle);
        if (ms_has_tab(puzzle)) ms_tab(puzzle);
    }
    if (ms_is_engraved(puzzle)) ms_tint("SteelBlue") ms_tray_engraving(puzzle);
    ms_tint("SteelBlue") ms_pits(puzzle);
    ms_tint("SteelBlue") ms_channels(puzzle);
}

// The start, the goal and, on request, the way between them, for the preview.
module ms_tray_guides(puzzle, solution) {
    base = ms_get(puzzle, "base");
    top = base + ms_get(puzzle, "ball");
    below_marks = top - 500;
    line_width = ms_get(puzzle, "channel") / 4;
    color("orange") ms_raise(base, top) ms_start_mark(puzzle);
    color("red") ms_raise(base, top) ms_goal_mark(puzzle);
    if (solution) color("gold") ms_raise(base, below_marks) ms_polygon(ms_stroke(ms_tray_path(puzzle), line_width));
}

// With a change of filament among the print settings, the preview shows the floor and the walls in two colours.
// It paints faces that coincide in the later colour, so the floor is drawn first, and a trifle larger and higher.
module ms_in_its_colours(puzzle) {
    change = ms_get(puzzle, "base") + 50;
    all_over = 4 * max(maze_size(puzzle)) + 100;
    if ($preview && !is_undef(ms_print_setting(ms_get(puzzle, "asked"), "colour-change"))) {
        color("SkyBlue") translate([0, 0, 0.03]) scale([1.001, 1.001, 1]) intersection() {
            children();
            ms_raise(-10, change) square(all_over, center = true);
        }
        color("Gold") intersection() {
            children();
            ms_raise(change, ms_get(puzzle, "height") + 50) square(all_over, center = true);
        }
    } else {
        children();
    }
}

// Its child is the part to show.
module ms_show_tray(puzzle, solution) {
    size = maze_size(puzzle);
    echo(str("Size of the tray: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if (ms_get(puzzle, "part") == "maze") {
        ms_in_its_colours(puzzle) children();
        if ($preview) ms_tray_guides(puzzle, solution);
    } else {
        ms_tint("SkyBlue") children();
    }
}

function ms_screws_to_buy(plan) =
    let (screws = ms_get(plan, "screws"), length = ms_get(plan, "grip") + ms_get(plan, "sheet"))
    str(screws, screws == 1 ? " self-tapping screw, " : " self-tapping screws, ",
        ms_get(plan, "screw"), " x ", length / 1000);

function ms_sheet_to_buy(plan) =
    let (width = ms_get(plan, "width") / 1000,
         depth = round(ms_get(plan, "depth") / 100) / 10,
         thickness = ms_get(plan, "sheet") / 1000)
    ms_get(plan, "shape") == "round" ? str("a ", width, " x ", thickness, " mm clear acrylic disc")
                                     : str("a ", width, " x ", depth, " x ", thickness, " mm clear acrylic sheet");

// What a tray needs besides its ball, each item after a semicolon.
function ms_tray_shopping(plan) =
    ms_has_lips(plan) ? "" :
    str(ms_get(plan, "screws") > 0 ? str("; ", ms_screws_to_buy(plan)) : "", "; ", ms_sheet_to_buy(plan));

// ---- Lids: a plate for screws, and a bezel that snaps over a sheet ----

module ms_lid_plate(plan) {
    screw_play = 400;
    ms_raise(0, ms_get(plan, "sheet")) difference() {
        ms_polygon(ms_outline(plan, 0));
        ms_holes(plan, ms_get(plan, "thread") + screw_play);
    }
}

// The height and width of the chamfer under a tray's rim, which the bezel hooks into.
function ms_snap_chamfer() = 1000;

// A point of the bezel's cross-section: how far it is outside the tray's edge along a side and at a corner, and
// its height. Corners cannot flex, so the bead fades out toward them.
function ms_section(offset, z, at_corner = undef) = [offset, is_undef(at_corner) ? offset : at_corner, z];
function ms_section_offset(section) = section[0];
function ms_section_corner_offset(section) = section[1];
function ms_section_z(section) = section[2];

// One point of the section, carried all round the tray. The middle half of a straight side has the full bead.
function ms_bezel_ring(plan, section) =
    let (side = ms_outline(plan, ms_section_offset(section)),
         corner = ms_outline(plan, ms_section_corner_offset(section)),
         has_corners = ms_get(plan, "shape") != "round")
    [for (i = ms_indexes(side))
        let (along = side[(i + 1) % len(side)] - side[i],
             points = has_corners ? [corner[i], side[i] + along / 4, side[i] + along * 3 / 4] : [side[i]])
        for (p = points) concat(ms_rounded(p), ms_section_z(section))];

// The bezel stands as it prints: upside down, on its lip. In section, with the tray to the left:
//
//                 +--+  top
//                <   |  the bead
//                 |  |  hook
//                 |  |
//         +-------+  |  thickness
//         +----------+  0
//       -lip    gap  outside
module ms_bezel(plan) {
    thickness = 1200;
    lip = 1500;
    gap = ms_get(plan, "snap_gap");
    outside = gap + thickness;
    // The bead stretches a round bezel by about 0.7% on its way over the tray.
    least_side = min(ms_get(plan, "width"), ms_get(plan, "depth"));
    bead = 200 + ms_clamp(floor(least_side / 300), 250, 500);
    hook = thickness + ms_get(plan, "sheet") + ms_get(plan, "height") - ms_snap_chamfer();
    top = hook + 2 * bead;
    sections = [ms_section(-lip, 0),
                ms_section(outside, 0),
                ms_section(outside, top),
                ms_section(gap, top),
                ms_section(gap - bead, hook + bead, at_corner = gap),
                ms_section(gap, hook),
                ms_section(gap, thickness),
                ms_section(-lip, thickness)];
    rings = [for (section = sections) ms_bezel_ring(plan, section)];
    ms_polyhedron(ms_mesh(ms_loft(concat(rings, [rings[0]]))));
}

// ---- Cubes. Each is one polyhedron, since a union of its cells would take minutes to render. ----
// A port is an opening to the outside: the entrance, which is on top, or the exit.

// The unit vector of a heading.
function ms_step(heading) =
    let (sense = ms_is_odd(heading) ? -1 : 1) [for (axis = [0 : 2]) axis == ms_axis_of(heading) ? sense : 0];

function ms_cube_centre(puzzle, c) =
    let (cell = ms_cells(ms_get(puzzle, "grid"))[c]) ms_get(puzzle, "pitch") * [cell.x, cell.y, cell.z];

// The exit is on top if it can be, and in the underside only if it must.
function ms_exit_heading(puzzle) =
    let (size = ms_get(puzzle, "cells"),
         goal = ms_cells(ms_get(puzzle, "grid"))[ms_last(ms_get(puzzle, "solution"))])
    goal.z == size.z - 1 ? ms_up()
  : goal.y == 0 ? ms_south()
  : goal.x == size.x - 1 ? ms_east()
  : goal.x == 0 ? ms_west()
  : goal.y == size.y - 1 ? ms_north()
  : assert(goal.z == 0, "the goal is on the border") ms_down();

function ms_no_port() = -1;

// The heading of the port of cell c.
function ms_port(puzzle, c) =
    let (path = ms_get(puzzle, "solution"))
    c == path[0] ? ms_up()
  : c == ms_last(path) ? ms_exit_heading(puzzle)
  : ms_no_port();

// For each heading, whether cell c has a passage or a port there.
function ms_cube_ways(puzzle, open, c) =
    ms_marks(concat(ms_port(puzzle, c), ms_open_headings(ms_get(puzzle, "grid"), open, c)), 6);

// Rods as thick as the ball, along the solution alone.
function ms_solution_rods(puzzle) =
    let (grid = ms_get(puzzle, "grid"),
         open = ms_marks(ms_path_edges(grid, ms_get(puzzle, "solution")), len(ms_edges(grid))))
    ms_rods(puzzle, open, floor(ms_get(puzzle, "ball") / 2));

function ms_cube_triangles(puzzle) =
    let (style = ms_get(puzzle, "style"), radius = ms_get(puzzle, "radius"))
    ms_get(puzzle, "part") == "solution" ? ms_solution_rods(puzzle)
  : ms_get(puzzle, "part") == "cap" ? ms_caps(puzzle)
  : style == "skeleton" ? ms_rods(puzzle, ms_get(puzzle, "open"), radius)
  : style == "tunnel" ? ms_tunnel(puzzle, radius, radius + ms_get(puzzle, "wall"))
  : assert(ms_is_block(style)) ms_block(puzzle, lattice = style == "lattice");

// A ball outside each port and, on request, the way between them, for the preview.
module ms_cube_guides(puzzle, solution) {
    ball = ms_get(puzzle, "ball") / 1000;
    path = [for (c = ms_get(puzzle, "solution")) ms_cube_centre(puzzle, c) / 1000];
    to_outside = 0.8 * ms_get(puzzle, "pitch") / 1000;
    color("orange") translate(path[0] + to_outside * ms_step(ms_up())) sphere(d = ball, $fn = 24);
    color("red") translate(ms_last(path) + to_outside * ms_step(ms_exit_heading(puzzle))) sphere(d = ball, $fn = 24);
    if (solution) color("gold") for (i = [1 : len(path) - 1])
        hull() for (at = [path[i - 1], path[i]]) translate(at) sphere(d = ball / 2, $fn = 12);
}

module ms_show_cube(puzzle, solution) {
    mesh = ms_mesh(ms_cube_triangles(puzzle));
    box = ms_printed_bounds(puzzle, ms_mesh_bounds(mesh));
    size = ms_box_size(box) / 1000;
    opacity = solution ? 0.15 : 1;
    echo(str("Size: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if ($preview && ms_get(puzzle, "part") != "cap")
        translate(ms_centring(box) / 1000) ms_cube_guides(puzzle, solution);
    ms_tint("SkyBlue", opacity) ms_lettered_cube(puzzle, mesh);
}

// ---- The lattice and the solid cube, which print without supports ----
// A cell is a square room under a sloping roof. A way sideways is a doorway under a gable, and a way up is a shaft
// as wide as the room. In the lattice a closed side has one window, an arch with a slot above it and a tooth in it,
// and a closed roof ends in a cross.
//
// A room is meshed as eight mirrored half sides. A half side's points are [out, along, z]: from the room's axis
// toward its wall, along that wall, and above its floor. They stand in rows of six, at each level where an outline
// bends. Faces between points that fall together vanish, so one template serves every cell.

function ms_apex_level() = 7;
function ms_top_level() = 8;

// The points of a row: the middle of the side, the edges of its tooth, its window and its doorway, its end, and the
// room's diagonal, which is the end again except under a cross. Strip i lies between points i and i + 1.
function ms_middle_point() = 0;
function ms_tooth_point() = 1;
function ms_window_point() = 2;
function ms_jamb_point() = 3;
function ms_corner_point() = 5;
function ms_strips_from(point) = [point : ms_corner_point() - 1];

// Every ceiling rises 21 in 20. Half widths are multiples of 20 microns, so that slopes pass through whole microns.
function ms_rise(run) = run / 20 * 21;
function ms_run(rise) = floor(rise * 20 / 21);
function ms_run_below(length) = 20 * floor(length / 20);
function ms_run_above(length) = 20 * ceil(length / 20);

// The lattice's rooms are wider than the ball needs, which makes it lighter and easier to see into.
function ms_airy_room(pitch, wall, radius) =
    let (wanted = 2 * radius + max(wall, floor(radius / 2)), thinnest_wall = max(wall, floor(pitch * 13 / 100)))
    ms_run_below(min(wanted, pitch - thinnest_wall) / 2);

// The dimensions that all cells share. Widths are half widths, and the solid cube's windows have none. `slopes` is
// the gable's at each level, `skin` is what lies beyond the outer cells, and `mark` is how far a port stands proud.
// A ball rolls out of a cross or a slot of these widths at a tilt of 25 degrees.
function ms_block_template(plan, lattice) =
    let (pitch = ms_get(plan, "pitch"), wall = ms_get(plan, "wall"), radius = ms_get(plan, "radius"),
         ball = ms_get(plan, "ball"),
         room = max(ms_run_above(radius), lattice ? ms_airy_room(pitch, wall, radius) : 0),
         // A gable that clears a round space is a quarter higher than the room is wide.
         apex = min(pitch - wall, room * 5 / 2),
         window = function(percent) lattice ? ms_run_below(ball * percent / 200) : 0,
         slot = window(40),
         cross_width = window(29),
         cross_length = lattice ? room - slot : 0,
         arch = min(window(110), cross_length),
         arch_inset = lattice ? 20 * ceil((apex - floor(ball * 85 / 100)) / 21) : 0,
         tooth_height = lattice ? apex - 21 * ceil((apex - floor(ball * 40 / 100)) / 21) : apex,
         bends = [for (spread = [arch_inset + arch, arch_inset + slot, room, room - cross_width, room - cross_length])
                      apex - ms_rise(spread),
                  tooth_height],
         levels = [0, each ms_sorted_by(bends, bends), apex, pitch],
         mark = floor(radius / 3))
    [["pitch", pitch], ["room", room], ["levels", levels], ["slopes", [for (z = levels) ms_run(apex - z)]],
     ["slot", slot], ["arch", arch], ["arch_inset", arch_inset], ["tooth", window(30)], ["tooth_height", tooth_height],
     ["cross_width", cross_width], ["cross_length", cross_length],
     ["skin", lattice ? wall : floor(wall / 2)], ["mark", mark], ["crown", floor(mark * 9 / 4)],
     ["has_whole_underside", ms_is_engraved(plan)]];

// Rows at the floor above, and those below the floor, match the tooth's foot.
function ms_tooth_width(template, z) =
    let (foot = ms_get(template, "tooth"), height = ms_get(template, "tooth_height"))
    z <= 0 || z >= ms_get(template, "pitch") ? foot : floor(foot * max(height - z, 0) / height);

function ms_row(template, out, window, jamb, end, z) =
    [for (along = [0, min(ms_tooth_width(template, z), window), window, jamb, end, end]) [out, along, z]];

// A row under a roof that reaches only so far along each side, and then turns in to the diagonal.
function ms_notched_row(template, out, opening, end, z) =
    [each ms_first(ms_row(template, out, opening, opening, end, z), ms_corner_point()), [end, end, z]];

// A row at a floor or a ceiling has the points of both a window and a doorway, to fit whichever is beyond it.
function ms_level_row(template, out, end, z) =
    ms_row(template, out, ms_get(template, "arch"), ms_get(template, "room"), end, z);

// A row round the opening in a floor or a roof, which is a "shaft" or a "cross", or "none".
function ms_hatch_row(template, hatch, z) =
    let (room = ms_get(template, "room"), arm = ms_get(template, "cross_width"))
    hatch == "shaft" ? ms_level_row(template, room, room, z)
  : hatch == "cross" ? ms_notched_row(template, ms_get(template, "cross_length"), arm, arm, z)
  : ms_row(template, 0, 0, 0, 0, z);

// All the strips between rows. They face the room where the rows rise.
function ms_join_rows(rows) = ms_strips(rows, ms_strips_from(ms_middle_point()));

// What lies in one direction from a room: a way for the ball, the outside of the cube, a port.
function ms_beyond(is_way, is_outside, is_port) = [is_way, is_outside, is_port];
function ms_is_way(beyond) = beyond[0];
function ms_is_outside(beyond) = beyond[1];
function ms_is_port(beyond) = beyond[2];

// The wall between a level and the next, which begins at the point `edge`. `inner` and `outer` are the rows of its
// two faces. On the outside of the cube, `flush` has the outer rows without a porch; elsewhere it is undef.
function ms_wall_band(level, edge, inner, outer, flush) =
    let (in_low = inner[level], in_high = inner[level + 1], out_low = outer[level], out_high = outer[level + 1],
         corner = ms_corner_point(),
         tooth = ms_tooth_point(),
         has_tooth = edge == ms_window_point() && in_low[tooth].y > 0,
         solid = [if (has_tooth) ms_middle_point(), each ms_strips_from(edge)])
    [if (has_tooth) each ms_quad(in_low[tooth], in_high[tooth], out_high[tooth], out_low[tooth]),
     each ms_strips([in_low, in_high], solid),
     if (edge != ms_middle_point()) each ms_quad(in_low[edge], out_low[edge], out_high[edge], in_high[edge]),
     if (level == 0) each ms_strips([in_low, out_low], [(has_tooth ? tooth : ms_middle_point()) : 1 : edge - 1]),
     if (!is_undef(flush)) each concat(
         ms_strips([out_high, out_low], solid),
         ms_quad(out_low[corner], flush[level][corner], flush[level + 1][corner], out_high[corner]))];

// From the edge of the room to the boundary of its cell.
function ms_block_margin(template) = ms_get(template, "pitch") / 2 - ms_get(template, "room");

// The top of the cube, from the `shaft` row to the `boundary` row. The entrance wears a crown with four points, and
// an exit there has a low, flat frame.
function ms_block_top(template, shaft, boundary, is_port, is_entrance) =
    !is_port ? ms_join_rows([shaft, boundary]) :
    let (mark = ms_get(template, "mark"),
         dip = floor(mark / 2),
         peak = ms_get(template, "crown"),
         lifted = [for (p = shaft)
             [0, 0, is_entrance ? dip + floor((peak - dip) * p.y / ms_get(template, "room")) : mark]],
         inset = floor(ms_block_margin(template) / 8) + 1,
         drawn_in = [for (i = ms_indexes(shaft)) [inset, i > ms_jamb_point() ? inset : 0, 0]])
    ms_join_rows([shaft, shaft + lifted, boundary - drawn_in + lifted, boundary]);

// Nothing can stand proud of the underside, so an exit there has a bevelled frame. It leaves a quarter of the wall,
// and two thirds of the base for a cap to grip.
function ms_block_bevel(template) =
    ms_run_below(min(ms_block_margin(template) * 3 / 4, 2 * ms_get(template, "skin") / 3));

// The slab under the lowest floor.
function ms_block_underside(template, hatch, boundary, is_port, has_side) =
    let (z = -2 * ms_get(template, "skin"),
         bevel = is_port ? ms_block_bevel(template) : 0,
         mouth = ms_get(template, "room") + bevel)
    ms_join_rows([if (has_side) boundary,
                  [for (p = boundary) [p.x, p.y, z]],
                  if (is_port) ms_level_row(template, mouth, mouth, z),
                  ms_hatch_row(template, hatch, z + ms_rise(bevel)),
                  ms_hatch_row(template, hatch, 0)]);

// From a room's axis to the next cell, or to the surface of the cube.
function ms_block_reach(template, beyond) =
    ms_get(template, "pitch") / 2 + (ms_is_outside(beyond) ? ms_get(template, "skin") : 0);

// The half width of a side's doorway or window, where the gable has spread that far.
function ms_opening_width(template, is_way, slope) =
    is_way ? min(slope, ms_get(template, "room")) :
    max(min(slope - ms_get(template, "arch_inset"), ms_get(template, "arch")), min(slope, ms_get(template, "slot")));

// A row on the room's wall or roof, between its floor and the next.
function ms_inner_row(template, has_shaft_above, opening, slope, z) =
    let (room = ms_get(template, "room"))
    has_shaft_above ? ms_row(template, room, opening, opening, room, z) :
    ms_notched_row(template, min(room, ms_get(template, "cross_length") + slope), opening,
                   min(room, ms_get(template, "cross_width") + slope), z);

// The four records say what is beyond this half side's wall, beyond the wall at its corner, above it and below it.
function ms_half_side(template, ahead, beside, above, below, is_entrance) =
    let (levels = ms_get(template, "levels"), slopes = ms_get(template, "slopes"), top = ms_top_level(),
         bends = [1 : ms_apex_level()],
         out = ms_block_reach(template, ahead),
         along = ms_block_reach(template, beside),
         floor_hatch = ms_is_way(below) ? "shaft"
                     : ms_is_outside(below) && ms_get(template, "has_whole_underside") ? "none"
                     : "cross",
         openings = [for (slope = slopes) ms_opening_width(template, ms_is_way(ahead), slope)],
         inner = [ms_hatch_row(template, "shaft", 0),
                  for (i = bends) ms_inner_row(template, ms_is_way(above), openings[i], slopes[i], levels[i]),
                  ms_hatch_row(template, ms_is_way(above) ? "shaft" : "cross", levels[top])],
         // An exit in a side stands proud as a porch, which grows out of the wall from its sill.
         outer_rows = function(porch)
             [ms_level_row(template, out, along, 0),
              for (i = bends)
                  ms_row(template, out + min(porch, ms_run(levels[i])), openings[i], openings[i], along, levels[i]),
              ms_level_row(template, out, along, levels[top])],
         flush = outer_rows(0),
         outer = ms_is_port(ahead) ? outer_rows(ms_get(template, "mark")) : flush,
         edge = ms_is_way(ahead) ? ms_jamb_point()
              : ms_get(template, "slot") > 0 ? ms_window_point()
              : ms_middle_point())
    [each ms_join_rows([ms_hatch_row(template, floor_hatch, 0), inner[0]]),
     for (level = ms_upto(top))
         each ms_wall_band(level, level == ms_apex_level() ? ms_middle_point() : edge, inner, outer,
                           ms_is_outside(ahead) ? flush : undef),
     if (ms_is_outside(above)) each ms_block_top(template, inner[top], flush[top], ms_is_port(above), is_entrance),
     if (ms_is_outside(below))
         each ms_block_underside(template, floor_hatch, flush[0], ms_is_port(below), ms_is_outside(ahead))];

// For each heading, what is beyond cell c.
function ms_surroundings(puzzle, c) =
    let (ways = ms_cube_ways(puzzle, ms_get(puzzle, "open"), c),
         to_neighbours = ms_open_headings(ms_get(puzzle, "grid"), undef, c),
         port = ms_port(puzzle, c))
    [for (heading = [0 : 5]) ms_beyond(ways[heading], !ms_has(to_neighbours, heading), heading == port)];

function ms_block_cell(puzzle, template, c) =
    let (beyond = ms_surroundings(puzzle, c),
         is_entrance = c == ms_anchor(ms_get(puzzle, "grid")),
         floor_middle = ms_cube_centre(puzzle, c) - [0, 0, ms_get(puzzle, "radius")],
         sideways = [ms_east(), ms_west(), ms_north(), ms_south()])
    [for (out = sideways, along = sideways) if (ms_axis_of(along) != ms_axis_of(out))
        let (axes = [ms_step(out), ms_step(along), [0, 0, 1]],
             is_mirrored = cross(axes.x, axes.y).z < 0,
             half = ms_half_side(template, beyond[out], beyond[along], beyond[ms_up()], beyond[ms_down()], is_entrance))
        each ms_flipped(is_mirrored, ms_moved(floor_middle, [for (triangle = half) triangle * axes]))];

function ms_block(puzzle, lattice) =
    let (template = ms_block_template(puzzle, lattice))
    [for (c = ms_indexes(ms_cells(ms_get(puzzle, "grid")))) each ms_block_cell(puzzle, template, c)];

// ---- The surface of one round node: a ball joined to up to six tubes of its own radius ----
// Tubes have 24 sides, so the creases between them, at 45 degrees, fall on their corners. Each tube starts at a ring
// that follows those creases, and the ball shows only in the octants that touch no tube. A drain or a tie takes a patch
// out of a closed face. Angles are counted in steps of 15 degrees, six to a quarter turn.

function ms_quarter() = 6;
function ms_sine(steps) = sin(15 * steps);
function ms_cosine(steps) = sin(15 * (6 - steps)); // not cos(), so that mirrored points round alike

// `ways`, `drains` and `ties` have a flag for each heading. A node with no closed face to drain through has corner
// holes instead, where three tubes meet above its middle.
function ms_node(centre, ways, drains, ties, has_corner_holes, is_on_bed) =
    [centre, ways, drains, ties, has_corner_holes, is_on_bed];
function ms_node_centre(node) = node[0];
function ms_node_ways(node) = node[1];
function ms_node_drains(node) = node[2];
function ms_node_ties(node) = node[3];
function ms_has_corner_holes(node) = node[4];
function ms_is_on_bed(node) = node[5];

// The octagon that a drain or a tie makes in a closed face. Its radius is that at its corners, as a share of the
// surface's. Its patch is the steps that are taken out around it, enough to hold it.
function ms_two_steps_hold() = 0.34;
function ms_octagon(radius) = let (one_step_holds = 0.16)
    [radius, radius == 0 ? 0 : radius <= one_step_holds ? 1 : radius <= ms_two_steps_hold() ? 2 : 3];
function ms_octagon_radius(octagon) = octagon[0];
function ms_octagon_patch(octagon) = octagon[1];

// The inside and the outside of a tunnel are one surface at two radii. A tie is about three walls thick, and shows
// on the outside alone.
function ms_surface(puzzle, radius, is_inside) =
    let (passage = ms_get(puzzle, "radius"), wall = ms_get(puzzle, "wall"),
         drain = ms_get(puzzle, "drain") / (2 * cos(22.5) * passage),
         tie = is_inside ? 0 : min(1.6 * wall / (passage + wall), ms_two_steps_hold()))
    [radius, is_inside, ms_octagon(drain), ms_octagon(tie)];
function ms_surface_radius(surface) = surface[0];
function ms_is_inside(surface) = surface[1];
function ms_surface_drain(surface) = surface[2];
function ms_surface_tie(surface) = surface[3];

function ms_octagon_at(surface, node, heading) =
    ms_node_drains(node)[heading] ? ms_surface_drain(surface)
  : ms_node_ties(node)[heading] ? ms_surface_tie(surface)
  : ms_octagon(0);
function ms_patch_at(surface, node, heading) = ms_octagon_patch(ms_octagon_at(surface, node, heading));

// A frame is one octant of a node: the headings in which its points' x, y and z run. A heading has four of them
// round it, anticlockwise about the positive end of its axis.
function ms_frame(heading, quadrant) =
    let (axis = ms_axis_of(heading),
         first_side = (axis + 1) % 3 * 2,
         second_side = (axis + 2) % 3 * 2)
    [heading,
     quadrant == 1 || quadrant == 2 ? ms_opposite(first_side) : first_side,
     quadrant >= 2 ? ms_opposite(second_side) : second_side];

function ms_is_mirrored(frame) = ms_is_odd(frame.x + frame.y + frame.z);

// For the x, y and z of a frame, whether the node has a tube there.
function ms_frame_ways(node, frame) = let (ways = ms_node_ways(node)) [ways[frame.x], ways[frame.y], ways[frame.z]];

// Moves points of a frame, in microns, to their place in the cube. On the bed, the lowest fifth of an outside's
// radius is flattened into a sole.
function ms_place(surface, node, frame, points) =
    let (axes = [for (heading = frame) ms_step(heading)],
         centre = ms_node_centre(node),
         has_sole = ms_is_on_bed(node) && !ms_is_inside(surface),
         sole = -ms_surface_radius(surface))
    [for (p = points)
        let (at = [round(p.x), round(p.y), round(p.z)] * axes)
        centre + (has_sole && 5 * at.z < 4 * sole ? [at.x, at.y, sole] : at)];

// The same for points that are given in radii of the surface.
function ms_place_unit(surface, node, frame, points) =
    ms_place(surface, node, frame, points * ms_surface_radius(surface));

function ms_has_corner_hole(node, frame) =
    ms_has_corner_holes(node) && ms_frame_ways(node, frame) == [true, true, true] && !ms_has(frame, ms_down());

// Where the corner lines of the tube along a frame's x begin, at some steps from its y toward its z. Each begins at
// the ball, unless the crease with another tube, a patch or a corner hole puts it further out.
function ms_tube_starts(surface, node, frame, steps) =
    let (quarter = ms_quarter(),
         patch_y = ms_patch_at(surface, node, frame.y),
         patch_z = ms_patch_at(surface, node, frame.z),
         open = ms_frame_ways(node, frame),
         has_hole = ms_has_corner_hole(node, frame))
    ms_place_unit(surface, node, frame, [for (step = steps)
        let (from_z = quarter - step,
             past_y = open.y ? from_z : step < patch_y ? patch_y : 0,
             past_z = open.z ? step : from_z < patch_z ? patch_z : 0,
             past_hole = has_hole && step == quarter / 2 ? quarter : 0)
        [ms_sine(max(past_y, past_z, past_hole)), ms_cosine(step), ms_sine(step)]]);

// A ring runs from a frame's y to its z in the even quadrants, and back in the odd ones.
function ms_quadrant_steps(quadrant) = ms_is_odd(quadrant) ? [ms_quarter() : -1 : 1] : ms_upto(ms_quarter());

// The ring at which a tube leaves its node.
function ms_tube_start(surface, node, heading) =
    [for (quadrant = [0 : 3])
        each ms_tube_starts(surface, node, ms_frame(heading, quadrant), ms_quadrant_steps(quadrant))];

// A ring at a distance along a heading: a circle, or the square around it.
function ms_tube_ring(surface, node, heading, distance, radius, square = false) =
    [for (quadrant = [0 : 3])
        each ms_place(surface, node, ms_frame(heading, quadrant), [for (step = ms_quadrant_steps(quadrant))
            let (y = ms_cosine(step), z = ms_sine(step), scale = square ? radius / max(y, z) : radius)
            [distance, y * scale, z * scale]])];

// The point of the unit ball's octant that is i steps toward x and j toward y. A point on the octant's seam must
// round exactly as the tubes' points do.
function ms_ball_point(i, j) =
    let (k = ms_quarter() - i - j, p = [ms_sine(i), ms_sine(j), ms_sine(k)], on_seam = min(i, j, k) == 0)
    on_seam ? p : p / norm(p);

// The rows of triangles next to an octagon are left to its patch.
function ms_ball_octant(surface, node, frame) =
    let (quarter = ms_quarter(),
         most = [for (heading = frame) quarter - ms_patch_at(surface, node, heading)],
         rows = [for (i = [0 : quarter])
             ms_place_unit(surface, node, frame, [for (j = [0 : quarter - i]) ms_ball_point(i, j)])])
    [for (i = ms_upto(quarter), j = ms_upto(quarter - i)) if (i < most.x && j < most.y)
        let (k = quarter - i - j)
        each [if (k <= most.z) [rows[i][j], rows[i + 1][j], rows[i][j + 1]],
              if (k > 1 && k - 1 <= most.z) [rows[i + 1][j], rows[i + 1][j + 1], rows[i][j + 1]]]];

// The three corners of a quarter of the octagon along a frame's x. They lie on the ball, or on the tubes beside it.
function ms_octagon_corners(surface, node, frame) =
    let (radius = ms_octagon_radius(ms_octagon_at(surface, node, frame.x)), open = ms_frame_ways(node, frame))
    ms_place_unit(surface, node, frame, [for (step = [0, ms_quarter() / 2, ms_quarter()])
        let (y = radius * ms_cosine(step),
             z = radius * ms_sine(step),
             off_axis = min([radius, if (open.y) z, if (open.z) y]))
        [sqrt(1 - off_axis * off_axis), y, z]]);

// The ring at which a tie leaves its node.
function ms_tie_start(surface, node, heading) =
    [for (quadrant = [0 : 3])
        let (corners = ms_octagon_corners(surface, node, ms_frame(heading, quadrant)))
        each [corners[ms_is_odd(quadrant) ? 2 : 0], corners[1]]];

// The edge of a patch in one octant, from its y to its z, in radii.
function ms_patch_edge(patch, open) =
    !open.y && !open.z ? [for (step = [0 : patch]) ms_ball_point(ms_quarter() - patch, patch - step)] :
    let (far = ms_sine(patch))
    [if (open.y) for (step = [0 : patch - 1]) [ms_cosine(step), far, ms_sine(step)],
     [ms_cosine(patch), open.z ? far : 0, open.y ? far : 0],
     if (open.z) for (step = [patch - 1 : -1 : 0]) [ms_cosine(step), ms_sine(step), far]];

// A fan from the middle corner of an octagon's quarter to the edge of its patch.
function ms_patch(surface, node, frame) =
    let (edge = ms_patch_edge(ms_patch_at(surface, node, frame.x), ms_frame_ways(node, frame)),
         corners = ms_octagon_corners(surface, node, frame),
         fan = [corners[0], each ms_place_unit(surface, node, frame, edge), corners[2]])
    [for (i = [1 : len(fan) - 1]) [corners[1], fan[i - 1], fan[i]]];

// The ball's octants and the patches, facing outward. The frames along the X axis cover each octant once.
function ms_node_surface(surface, node) =
    [for (heading = [0 : 5]) if (!ms_node_ways(node)[heading]) for (quadrant = [0 : 3])
        let (frame = ms_frame(heading, quadrant),
             shows_ball = ms_axis_of(heading) == 0 && !ms_any(ms_frame_ways(node, frame)))
        each ms_flipped(ms_is_mirrored(frame), [
            if (shows_ball) each ms_ball_octant(surface, node, frame),
            if (ms_patch_at(surface, node, heading) > 0) each ms_patch(surface, node, frame)])];

// Three points on the rim of the drain or the corner hole in a frame.
function ms_hole_rim(surface, node, frame) =
    let (crease = ms_quarter() / 2)
    ms_node_drains(node)[frame.x] ? ms_octagon_corners(surface, node, frame)
                                  : ms_tube_starts(surface, node, frame, [crease + 1, crease, crease - 1]);

// The walls of a node's drains and corner holes, between its two surfaces.
function ms_drain_walls(inside, outside, node) =
    [for (heading = [0 : 5])
        let (is_drained = ms_node_drains(node)[heading])
        if (is_drained || ms_has_corner_holes(node)) for (quadrant = [0 : 3])
            let (frame = ms_frame(heading, quadrant))
            if (is_drained || ms_has_corner_hole(node, frame))
                let (rims = [ms_hole_rim(inside, node, frame), ms_hole_rim(outside, node, frame)])
                each ms_flipped(ms_is_mirrored(frame), ms_strips(rims, [0, 1]))];

// ---- The tunnel and the skeleton: round nodes, the tubes between them, and their ports ----

// The headings of a node's two drains. They go first in the cube's surface, which leaves inner faces for ties. Then
// they face each other if they can, so that water runs through. None faces the bed.
function ms_choose_drains(ways, to_neighbours, is_on_bed) =
    let (closed = [for (heading = [ms_down() : -1 : 0])
             if (!ways[heading] && !(is_on_bed && heading == ms_down())) heading],
         outward = [for (heading = closed) if (!ms_has(to_neighbours, heading)) heading],
         facing = [for (heading = outward == [] ? closed : outward) if (ms_has(closed, ms_opposite(heading)))
             each [heading, ms_opposite(heading)]],
         choices = closed == [] ? [] : ms_unique(concat(outward, facing, closed)))
    ms_first(choices, min(2, len(choices)));

// Neighbours with no passage between them are tied together, unless either has a drain there. `ways` and `drains`
// have the flags of every cell.
function ms_choose_ties(puzzle, ways, drains, c) =
    let (size = ms_get(puzzle, "cells"),
         strides = [1, size.x, size.x * size.y])
    [for (heading = ms_open_headings(ms_get(puzzle, "grid"), undef, c))
        let (neighbour = c + ms_step(heading) * strides)
        if (!ways[c][heading] && !drains[c][heading] && !drains[neighbour][ms_opposite(heading)]) heading];

// A node for each cell, or undef for a cell with no tube. Only hollow ones have drains and ties.
function ms_nodes(puzzle, open, hollow) =
    let (grid = ms_get(puzzle, "grid"),
         cells = ms_cells(grid),
         lowest_floor = min([for (e = ms_indexes(open)) if (open[e]) cells[ms_edge_a(ms_edges(grid)[e])].z]),
         ways = [for (c = ms_indexes(cells)) ms_cube_ways(puzzle, open, c)],
         drains = [for (c = ms_indexes(cells))
             ms_marks(hollow ? ms_choose_drains(ways[c], ms_open_headings(grid, undef, c), cells[c].z == 0) : [], 6)])
    [for (c = ms_indexes(cells))
        let (ties = ms_marks(hollow ? ms_choose_ties(puzzle, ways, drains, c) : [], 6))
        !ms_any(ways[c]) ? undef : ms_node(ms_cube_centre(puzzle, c), ways[c], drains[c], ties,
                                           hollow && !ms_any(drains[c]), cells[c].z == lowest_floor)];

function ms_tie(surface, nodes, edge) =
    let (heading = ms_edge_heading(edge), from = nodes[ms_edge_a(edge)])
    ms_is_inside(surface) || is_undef(from) || !ms_node_ties(from)[heading] ? [] :
    ms_loft([ms_tie_start(surface, from, heading),
             ms_tie_start(surface, nodes[ms_edge_b(edge)], ms_opposite(heading))]);

function ms_tube(surface, nodes, edge) =
    let (heading = ms_edge_heading(edge))
    ms_loft([ms_tube_start(surface, nodes[ms_edge_a(edge)], heading),
             ms_tube_start(surface, nodes[ms_edge_b(edge)], ms_opposite(heading))]);

// Every node, tube and tie of one surface. It is open at the ports and drains.
function ms_tube_surface(puzzle, surface, nodes, open) =
    let (edges = ms_edges(ms_get(puzzle, "grid")))
    ms_flipped(ms_is_inside(surface), [
        for (node = nodes) if (!is_undef(node)) each ms_node_surface(surface, node),
        for (e = ms_indexes(edges))
            each open[e] ? ms_tube(surface, nodes, edges[e]) : ms_tie(surface, nodes, edges[e])]);

// A port is a loft of rings, outward from its node and then back in. Its neck is at the boundary of the cell.
function ms_neck(puzzle) = ms_get(puzzle, "pitch") / 2;
function ms_port_loft(heading, rings) = ms_flipped(ms_is_odd(heading), ms_loft(rings));

// How far from its node a port ends. One in the underside ends on the bed.
function ms_port_length(puzzle, heading, radius) =
    let (beyond_neck = floor(radius * 2 / 3)) heading == ms_down() ? radius : ms_neck(puzzle) + beyond_neck;

// The outside of the exit: a tube that turns into a square frame, or ends flush on the bed.
function ms_exit_rings(puzzle, surface, node, heading) =
    let (radius = ms_surface_radius(surface),
         start = ms_tube_start(surface, node, heading),
         end = ms_port_length(puzzle, heading, radius))
    heading == ms_down() ? [start, ms_tube_ring(surface, node, heading, end, radius)] :
    let (neck = ms_neck(puzzle), round_to_square = floor(radius * 9 / 20))
    [start,
     ms_tube_ring(surface, node, heading, neck, radius),
     ms_tube_ring(surface, node, heading, neck + round_to_square, radius, square = true),
     ms_tube_ring(surface, node, heading, end, radius, square = true)];

// The tunnel's entrance is a bell, which stops short of an exit next to it.
function ms_bell_flare(puzzle) =
    let (outer = ms_get(puzzle, "radius") + ms_get(puzzle, "wall"), between_tubes = 2 * (ms_neck(puzzle) - outer))
    floor(min(between_tubes * 4 / 5, outer / 3));

function ms_tunnel_entrance(puzzle, inside, outside, node) =
    let (inner = ms_surface_radius(inside), outer = ms_surface_radius(outside), up = ms_up(),
         neck = ms_neck(puzzle),
         mouth = ms_port_length(puzzle, up, outer),
         flare = ms_bell_flare(puzzle))
    ms_port_loft(up, [ms_tube_start(outside, node, up),
                      ms_tube_ring(outside, node, up, neck, outer),
                      ms_tube_ring(outside, node, up, mouth, outer + flare),
                      ms_tube_ring(inside, node, up, mouth, inner + flare),
                      ms_tube_ring(inside, node, up, neck, inner),
                      ms_tube_start(inside, node, up)]);

// An exit on the bed has no frame, and is bevelled instead.
function ms_exit_bevel(puzzle) = ms_exit_heading(puzzle) == ms_down() ? floor(ms_get(puzzle, "wall") * 2 / 5) : 0;

function ms_tunnel_exit(puzzle, inside, outside, node) =
    let (inner = ms_surface_radius(inside), outer = ms_surface_radius(outside),
         heading = ms_exit_heading(puzzle),
         end = ms_port_length(puzzle, heading, outer),
         bevel = ms_exit_bevel(puzzle))
    ms_port_loft(heading, [each ms_exit_rings(puzzle, outside, node, heading),
                           ms_tube_ring(inside, node, heading, end, inner + bevel),
                           ms_tube_ring(inside, node, heading, end - bevel, inner),
                           ms_tube_start(inside, node, heading)]);

function ms_tunnel(puzzle, inner, outer) =
    assert(inner < outer, "a tunnel has a wall")
    let (open = ms_get(puzzle, "open"),
         path = ms_get(puzzle, "solution"),
         nodes = ms_nodes(puzzle, open, hollow = true),
         inside = ms_surface(puzzle, inner, is_inside = true),
         outside = ms_surface(puzzle, outer, is_inside = false))
    concat(ms_tube_surface(puzzle, outside, nodes, open),
           ms_tube_surface(puzzle, inside, nodes, open),
           [for (node = nodes) if (!is_undef(node)) each ms_drain_walls(inside, outside, node)],
           ms_tunnel_entrance(puzzle, inside, outside, nodes[path[0]]),
           ms_tunnel_exit(puzzle, inside, outside, nodes[ms_last(path)]));

// The entrance of a skeleton is a spire.
function ms_rod_entrance(puzzle, surface, node) =
    let (radius = ms_surface_radius(surface), neck = ms_neck(puzzle), up = ms_up())
    ms_port_loft(up, [ms_tube_start(surface, node, up),
                      ms_tube_ring(surface, node, up, neck, radius),
                      ms_tube_ring(surface, node, up, neck + radius, 0)]);

// Its exit is a square with a dent in it. The dent counts as an inside, so that it is not flattened on the bed.
function ms_rod_exit(puzzle, surface, node) =
    let (radius = ms_surface_radius(surface),
         heading = ms_exit_heading(puzzle),
         end = ms_port_length(puzzle, heading, radius),
         dent = ms_surface(puzzle, radius, is_inside = true),
         dent_radius = floor(radius / 2),
         dent_depth = floor(radius * 3 / 5))
    ms_port_loft(heading, [each ms_exit_rings(puzzle, surface, node, heading),
                           ms_tube_ring(dent, node, heading, end, dent_radius, square = true),
                           ms_tube_ring(dent, node, heading, end - dent_depth, 0)]);

// Solid rods along the edges that are `open`.
function ms_rods(puzzle, open, radius) =
    let (path = ms_get(puzzle, "solution"),
         nodes = ms_nodes(puzzle, open, hollow = false),
         surface = ms_surface(puzzle, radius, is_inside = false))
    concat(ms_tube_surface(puzzle, surface, nodes, open),
           ms_rod_entrance(puzzle, surface, nodes[path[0]]),
           ms_rod_exit(puzzle, surface, nodes[ms_last(path)]));

// ---- The gift box: a tube with a maze of grooves round it, and a lid whose nubs run in them ----
// The program's kinds/box/plan.h and mesh.c have sketches. Each part is one polyhedron, so nothing is left to CSG.

function ms_is_box(puzzle) = ms_get(puzzle, "shape") == "box";

// -- The plan --

// A nub reaches into its groove by the depth less the clearance, and a sideways push takes the clearance again.
function ms_box_least_pitch(clearance) = 100 * ceil(floor((2 * clearance + 500) * 100 / 30) / 100);

// The places of a cell's four points, in thousandths of a cell from its middle.
function ms_box_offset(place) = [-405, -95, 95, 405][place];
function ms_box_is_inner(place) = place == 1 || place == 2;

function ms_box_plan(recipe, inside, clearance, wall, part, pitch) =
    let (room = [for (side = ms_spread("inside", inside, 2)) ms_length("inside", side, 10, 500)],
         gap = clearance == 0 ? 400 : ms_length("clearance", clearance, 0.1, 1.5),
         thickness = ms_length("wall", wall, 0.8, 10),
         least_pitch = ms_box_least_pitch(gap),
         step = pitch == 0 ? max(5000, least_pitch) : ms_length("pitch", pitch, max(4500, least_pitch) / 1000, 15),
         bore = ceil(room.x / 2),
         tube_radius = bore + thickness + floor(step * 30 / 100),
         around = floor(2 * PI * tube_radius / step),
         nubs = around < 40 ? 2 : 4,
         columns = floor(around / nubs),
         widest_face = 360 * (ms_box_offset(3) - ms_box_offset(2)) / 1000 / (nubs * columns),
         lid_radius = ceil((tube_radius + gap) / cos(widest_face / 2)),
         land = step - 2 * floor(step * ms_box_offset(3) / 1000),
         lead_in = floor(step / 5),
         margins = gap + land + lead_in,
         least_floor = 1600,
         least_grip = 8000,
         rows = max(3, floor((least_floor + room.y - least_grip - margins) / step)),
         height = max(least_floor + room.y, least_grip + margins + rows * step))
    assert(columns >= 4, str("inside = ", inside, " is too narrow for a maze of ", step / 1000, " mm cells; use ",
                             ms_advised(2 * (8 * step / (2 * PI) - tube_radius + bore)), " or more across"))
    concat([["part", ms_choice("part", part, ["maze", "lid", "all"])],
            ["clearance", gap], ["pitch", step], ["nubs", nubs], ["columns", columns], ["rows", rows],
            ["flats", 12 * (1 + floor(tube_radius / 30000))],
            ["bore", bore], ["groove_radius", bore + thickness], ["tube_radius", tube_radius],
            ["lid_radius", lid_radius], ["grip_radius", lid_radius + thickness],
            ["land", land], ["lead_in", lead_in], ["floor", height - room.y], ["lid_floor", least_floor],
            ["grip", height - margins - rows * step], ["height", height]],
           recipe);

// Rows close into rings. The anchor, where the closed lid rests, has only its way to the east.
function ms_box_grid(plan) =
    let (columns = ms_get(plan, "columns"),
         rows = ms_get(plan, "rows"),
         post = function(x, y) y == 0 || y == rows ? ms_no_post() : y * columns + x % columns,
         cells = [for (y = ms_upto(rows), x = ms_upto(columns)) ms_cell(x, y, 0, on_border = y == rows - 1)],
         edges = [for (c = ms_indexes(cells))
             let (x = cells[c].x, y = cells[c].y, east = y * columns + (x + 1) % columns)
             each [if (east != 0) ms_edge(c, east, ms_east(), [post(x + 1, y), post(x + 1, y + 1)]),
                   if (y + 1 < rows && c != 0) ms_edge(c, c + columns, ms_north(), [post(x, y + 1), post(x + 1, y + 1)])]])
    ms_finish_grid(cells, edges, taken = [for (cell = cells) false], anchor = 0, anchor_is_goal = false);

function ms_box_row_z(plan, row) =
    let (pitch = ms_get(plan, "pitch"), land = ms_get(plan, "land"))
    ms_get(plan, "grip") + ms_get(plan, "clearance") + land + (pitch - land) / 2 + row * pitch;
function ms_box_closed_z(plan) = ms_get(plan, "height") + ms_get(plan, "clearance") + ms_get(plan, "lid_floor");

// -- Rings of points. Each part is a profile turned round the axis, with a ring for each of its corners. --

function ms_box_around(plan) = 4 * ms_get(plan, "nubs") * ms_get(plan, "columns");
function ms_box_angles(plan) =
    let (count = ms_box_around(plan))
    [for (i = ms_upto(count)) 360 * (floor(i / 4) + ms_box_offset(i % 4) / 1000) / (count / 4)];
function ms_box_point(angle, radius, z) = concat(ms_rounded(ms_polar(radius, angle)), z);
function ms_box_plain_ring(plan, radius, z) = [for (angle = ms_box_angles(plan)) ms_box_point(angle, radius, z)];

function ms_box_ring_z(plan, middle, level) =
    middle + sign(ms_box_offset(level)) * floor(ms_get(plan, "pitch") * abs(ms_box_offset(level)) / 1000);

// Flats, with a rib over each nub's place.
function ms_box_grip_ring(plan, z) =
    let (flats = ms_get(plan, "flats"), radius = ms_get(plan, "grip_radius"),
         rib = [[radius, -1200], [radius + 900, 0], [radius, 1200]],
         corner = [radius, radius * tan(180 / flats)])
    [for (flat = ms_upto(flats), p = flat % (flats / ms_get(plan, "nubs")) == 0 ? concat(rib, [corner]) : [corner])
        concat(ms_rounded(ms_polar(p.x, 360 * flat / flats) + ms_polar(p.y, 360 * flat / flats + 90)), z)];

// Its widest face is as far from the axis as was asked.
function ms_box_bore_ring(plan, z) =
    let (angles = ms_box_angles(plan))
    ms_box_plain_ring(plan, ms_get(plan, "bore") / cos((angles[1] - angles[0]) / 2) + 1, z);

function ms_box_tube_ring(puzzle, row, level) =
    let (grid = ms_get(puzzle, "grid"), open = ms_get(puzzle, "open"), columns = ms_get(puzzle, "columns"),
         goal = ms_last(ms_get(puzzle, "solution")),
         deep = ms_get(puzzle, "groove_radius"), surface = ms_get(puzzle, "tube_radius"),
         ridge = ms_get(puzzle, "clearance") + 200,
         angles = ms_box_angles(puzzle),
         z = ms_box_ring_z(puzzle, ms_box_row_z(puzzle, row), level),
         ways = [for (c = [row * columns : (row + 1) * columns - 1])
             concat(ms_open_headings(grid, open, c), c == goal ? [ms_north()] : [])])
    [for (i = ms_indexes(angles))
        let (column = floor(i / 4) % columns, place = i % 4, cell = row * columns + column,
             in_groove = ms_box_is_inner(place) && ms_box_is_inner(level) ? ways[column] != []
                       : ms_box_is_inner(level) ? ms_has(ways[column], place == 3 ? ms_east() : ms_west())
                       : ms_box_is_inner(place) && ms_has(ways[column], level == 3 ? ms_north() : ms_south()))
        !in_groove ? ms_box_point(angles[i], surface, z)
        // The click: the floor is raised between the first two cells.
      : cell == 0 && place == 3
            ? concat(ms_between(ms_box_point(angles[i - 1], deep, z), ms_box_point(angles[i], surface, z),
                                ridge, surface - deep), z)
      : ms_box_point(angles[i], cell == 1 && place == 0 ? deep + ridge : deep, z)];

// The land above the top row, and the chamfer. The way out crosses both, and widens into a funnel.
function ms_box_mouth_rings(puzzle) =
    let (columns = ms_get(puzzle, "columns"), exit = ms_last(ms_get(puzzle, "solution")) % columns,
         deep = ms_get(puzzle, "groove_radius"), surface = ms_get(puzzle, "tube_radius"),
         top = ms_get(puzzle, "height"), lead_in = ms_get(puzzle, "lead_in"), angles = ms_box_angles(puzzle))
    [[for (i = ms_indexes(angles))
         ms_box_point(angles[i], floor(i / 4) % columns == exit && ms_box_is_inner(i % 4) ? deep : surface, top - lead_in)],
     [for (i = ms_indexes(angles)) ms_box_point(angles[i], floor(i / 4) % columns == exit ? deep : surface - lead_in, top)]];

// -- Meshes. A ring runs anticlockwise, and the profile from the middle of the underside outward and up. --

// The faces between two level rings of any lengths, whose points are numbered from a and b. It takes the edges
// of both in the order of their middles' angles. Each is known by the point that it ends at.
function ms_box_zip(ring_a, a, ring_b, b) =
    let (turns = [for (ring = [ring_a, ring_b]) [for (i = ms_indexes(ring))
             let (p = ring[i] + ring[(i + len(ring) - 1) % len(ring)]) atan2(p.y, p.x)]],
         steps = ms_sorted([for (side = [0, 1], i = ms_indexes(turns[side])) [turns[side][i], side, i]]),
         last = [for (side = [0, 1]) ms_index_of(turns[side], max(turns[side]))])
    [for (k = 0, at = last; k < len(steps);
          at = steps[k][1] == 0 ? [steps[k][2], at[1]] : [at[0], steps[k][2]], k = k + 1)
        [a + at[0], b + at[1], (steps[k][1] == 0 ? a : b) + steps[k][2]]];

// Between rings of one length. The diagonals make a valley in a cell's closed corner, and a hip in an open one.
function ms_box_band(count, a, b, level) =
    [for (i = ms_upto(count))
        let (next = (i + 1) % count)
        each i % 4 == level ? [[a + i, b + next, a + next], [a + i, b + i, b + next]]
                            : [[a + i, b + i, a + next], [a + next, b + i, b + next]]];

// `levels` has an entry for each band: which diagonal it takes, or undef if it is level and must be zipped.
function ms_box_mesh(rings, levels) =
    let (starts = ms_loop_starts(rings), last = len(rings) - 1,
         middles = [[0, 0, rings[0][0].z], [0, 0, rings[last][0].z]],
         middle = starts[last] + len(rings[last]))
    [[for (ring = rings) each ring, each middles],
     [for (i = ms_indexes(rings[0])) [middle, i, (i + 1) % len(rings[0])],
      for (r = ms_upto(last))
          each is_undef(levels[r]) ? ms_box_zip(rings[r], starts[r], rings[r + 1], starts[r + 1])
                                   : ms_box_band(len(rings[r]), starts[r], starts[r + 1], levels[r]),
      for (i = ms_indexes(rings[last])) [middle + 1, starts[last] + (i + 1) % len(rings[last]), starts[last] + i]]];

function ms_box_tube(puzzle) =
    let (grip = ms_get(puzzle, "grip"), rows = ms_get(puzzle, "rows"))
    ms_box_mesh([ms_box_grip_ring(puzzle, 0), ms_box_grip_ring(puzzle, grip),
                 ms_box_plain_ring(puzzle, ms_get(puzzle, "tube_radius"), grip),
                 for (row = ms_upto(rows), level = [0 : 3]) ms_box_tube_ring(puzzle, row, level),
                 each ms_box_mouth_rings(puzzle),
                 ms_box_bore_ring(puzzle, ms_get(puzzle, "height")), ms_box_bore_ring(puzzle, ms_get(puzzle, "floor"))],
                [0, undef, for (band = ms_upto(4 * rows + 2)) (band + 3) % 4, 0, 0]);

// The inside is met from the mouth down, so its diagonals are mirrored.
function ms_box_lid(plan) =
    let (closed = ms_box_closed_z(plan), radius = ms_get(plan, "lid_radius"), gap = ms_get(plan, "clearance"),
         top = closed - ms_get(plan, "grip") - gap, columns = ms_get(plan, "columns"), angles = ms_box_angles(plan))
    ms_box_mesh([ms_box_grip_ring(plan, 0), ms_box_grip_ring(plan, top), ms_box_plain_ring(plan, radius, top),
                 for (level = [3, 2, 1, 0]) [for (i = ms_indexes(angles))
                     let (is_tip = floor(i / 4) % columns == 0 && ms_box_is_inner(i % 4) && ms_box_is_inner(level))
                     ms_box_point(angles[i], is_tip ? ms_get(plan, "groove_radius") + gap : radius,
                                  ms_box_ring_z(plan, closed - ms_box_row_z(plan, 0), level))],
                 ms_box_plain_ring(plan, radius, ms_get(plan, "lid_floor"))],
                [0, undef, 3, 0, 1, 2, 3]);

// -- Parts --

// With both parts, each stands this far from the middle.
function ms_box_spread(puzzle) = ms_get(puzzle, "part") == "all" ? ms_get(puzzle, "grip_radius") + 4000 : 0;

function ms_box_rough_size(puzzle) =
    let (across = 2 * ms_get(puzzle, "grip_radius"))
    [across + 2 * ms_box_spread(puzzle), across, ms_get(puzzle, "height")] / 1000;

// One polyhedron holds both parts, since OpenSCAD would take seconds to unite two.
module ms_box_polyhedron(puzzle) {
    part = ms_get(puzzle, "part");
    aside = [ms_box_spread(puzzle), 0, 0];
    tube = part == "lid" ? [[], []] : ms_box_tube(puzzle);
    lid = part == "maze" ? [[], []] : ms_box_lid(puzzle);
    first_of_lid = len(ms_mesh_points(tube)) * [1, 1, 1];
    polyhedron([for (p = ms_mesh_points(tube)) p - aside, for (p = ms_mesh_points(lid)) p + aside] / 1000,
               concat(ms_mesh_faces(tube), [for (face = ms_mesh_faces(lid)) face + first_of_lid]), convexity = 20);
}

module ms_box(puzzle) {
    room = ms_get(puzzle, "grip_radius") - 1500;
    holds = function(box) !ms_any([for (corner = ms_corners(box)) norm(corner) > room]);
    if (!ms_is_engraved(puzzle)) ms_box_polyhedron(puzzle);
    else difference() {
        ms_box_polyhedron(puzzle);
        translate([-ms_box_spread(puzzle) / 1000, 0]) ms_raise(-10, 600) intersection() {
            ms_polygon(ms_circle(room));
            ms_underside_letters(puzzle, [2 * room, 2 * room], holds);
        }
    }
}

// The cells of the solution in each repeat of the maze, as beads in the preview.
module ms_show_box(puzzle, solution) {
    cells = ms_cells(ms_get(puzzle, "grid"));
    path = ms_get(puzzle, "solution");
    nubs = ms_get(puzzle, "nubs");
    ms_box(puzzle);
    if ($preview && ms_get(puzzle, "part") != "lid")
        for (nub = ms_upto(nubs), i = solution ? ms_indexes(path) : [0, len(path) - 1])
            let (cell = cells[path[i]], angle = 360 * (nub + cell.x / ms_get(puzzle, "columns")) / nubs)
            color(i == 0 ? "orange" : i == len(path) - 1 ? "red" : "blue")
                translate((ms_box_point(angle, ms_get(puzzle, "tube_radius"), ms_box_row_z(puzzle, cell.y))
                           - [ms_box_spread(puzzle), 0, 0]) / 1000)
                    sphere(d = ms_get(puzzle, "pitch") / 2000, $fn = 12);
    if (ms_get(puzzle, "part") != "all") echo("A box has two parts: part = \"all\" shows both");
    size = ms_box_rough_size(puzzle);
    echo(str("The closed box is ", size.y, " mm across its flats and ", ms_box_closed_z(puzzle) / 1000, " mm high"));
}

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

// ---- Words and a number, set as large as their room allows. Lengths are microns. ----
// OpenSCAD 2021.01 cannot measure text, so widths are estimated, and lines may be a little smaller than the program's.

// The widths of letters in Liberation Sans Bold. Each row starts at a code point, and has a letter for each width:
// "a" is 0, "b" a twentieth of the font's size, "c" two twentieths, and so on.
function ms_width_rows() =
    [[32, "ghjllsofhhimghggllllllllllhhmmmmuoooonmqoglomroqnqonmontnnmhghmlhlmlmlhmmgglgsmmmmilhmlqllkigima"],
     [160, "ghllllglhphlmaplilhhhmlhhhhlrrrmoooooouonnnnggggooqqqqqmqoooonnmllllllslllllggggmmmmmmmlmmmmmlml"],
     [256, "olololololololooomnlnlnlnlnlqmqmqmqmomomggggggggggqllgollmgmgmimkmgomomomoomqmqmqmutoioioinlnlnl"],
     [352, "nlmhmkmhomomomomomomtqnlnmkmkmkg"],
     [896, "pppphjohrsjpqptrgoomonmoqgonronqonpmmnqnqqgnmjmgmmmlmjjmlgllmljmpmkojmomprgmmmrp"],
     [1024, "nnslongglwvsmomoooolonsnoomoroqonommrnpouuruoovolmminlokmmknpmmmmlklslmmrrprmlrmllmillgggtsmkmlm"]];

function ms_letter_width(letter) =
    let (code = ord(letter), for_all_others = 0.7,
         found = [for (row = ms_width_rows()) if (code >= row[0] && code < row[0] + len(row[1])) row[1][code - row[0]]])
    found == [] ? for_all_others : (ord(found[0]) - ord("a")) / 20;

function ms_letter_spacing() = 1.06;
function ms_text_width(text) = ms_letter_spacing() * ms_sum([for (letter = text) ms_letter_width(letter)]);

// Capitals of 4 mm are the least that a 0.4 mm nozzle prints well. An estimate can be too wide, so text that the
// program has accepted is allowed to come out smaller here.
function ms_least_em() = 5800;
function ms_least_estimated_em() = 4300;

function ms_slice_of(text, from, to) = ms_joined([for (i = [from : 1 : to - 1]) text[i]]);

// Shares the text evenly among that many lines, or fewer: a word goes to the line that its middle falls in.
function ms_broken(text, count) =
    let (length = len(text),
         starts = [for (i = ms_upto(length)) if (text[i] != " " && (i == 0 || text[i - 1] == " ")) i],
         ends = [for (i = ms_upto(length)) if (text[i] != " " && (i == length - 1 || text[i + 1] == " ")) i + 1],
         line_of = [for (w = ms_indexes(starts)) floor((starts[w] + ends[w]) * count / (2 * length))])
    [for (line = ms_upto(count))
        let (words = [for (w = ms_indexes(starts)) if (line_of[w] == line) ms_slice_of(text, starts[w], ends[w])])
        if (words != []) ms_joined(words, " ")];

// A line that is set: its text, the font's size, the height of its base line, and the box round it.
function ms_line(text, width, em, base) =
    [text, em, base, [[-width * em / 2, base - 0.2 * em], [width * em / 2, base + 0.8 * em]]];
function ms_line_text(line) = line[0];
function ms_line_em(line) = line[1];
function ms_line_base(line) = line[2];
function ms_line_box(line) = line[3];

// Stacks texts about the origin. With `ends_small`, the last is a number under words.
function ms_stacked(texts, widths, ends_small, em) =
    let (ems = [for (i = ms_indexes(texts)) ends_small && i == len(texts) - 1 ? min(em, max(em / 2, ms_least_em())) : em],
         drops = [for (i = ms_indexes(ems)) i == 0 ? 0.8 * ems[i] : 0.2 * ems[i - 1] + 0.95 * ems[i]],
         height = ms_sum(drops) + 0.2 * ms_last(ems))
    [for (i = ms_indexes(texts)) ms_line(texts[i], widths[i], ems[i], height / 2 - ms_sum(ms_first(drops, i + 1)))];

// The largest setting whose every box the function `holds` accepts, or undef.
function ms_largest_setting(texts, ends_small, most_em, holds) =
    let (widths = [for (text = texts) ms_text_width(text)])
    [for (em = [most_em : -100 : ms_least_estimated_em()])
        let (lines = ms_stacked(texts, widths, ends_small, em))
        if (!ms_any([for (line = lines) !holds(ms_line_box(line))])) lines][0];

// The lines of the words and then the number, either of which may be "". Another line must make the letters
// clearly larger.
function ms_inscription(words, number, most_em, holds) =
    let (most_lines = min(12, 1 + ms_count([for (letter = words) letter == " "])),
         settings = [for (count = [1 : most_lines])
             let (texts = ms_broken(words, count))
             ms_largest_setting(concat(texts, number == "" ? [] : [number]), texts != [] && number != "", most_em, holds)],
         fitting = [for (lines = settings) if (!is_undef(lines)) lines])
    assert(fitting != [], "the label or seed is too long to print legibly; use a shorter one, or a larger maze")
    let (largest = max([for (lines = fitting) ms_line_em(lines[0])]))
    [for (lines = fitting) if (ms_line_em(lines[0]) * 1.15 >= largest) lines][0];

// In 2D and in millimetres. The size of text() is 0.72 of the font's.
module ms_draw_inscription(lines)
    for (line = lines) translate([0, ms_line_base(line) / 1000])
        text(ms_line_text(line), size = 0.72 * ms_line_em(line) / 1000, font = "Liberation Sans:style=Bold",
             halign = "center", spacing = ms_letter_spacing(), $fn = 16);

// ---- A label and the seed: cut into the underside, or raised on a tray's tab ----

function ms_lettering_recipe(label, tab, show_seed) =
    assert(is_string(label), str("label = ", label, " will not do; use text in quotes"))
    assert(len(label) <= 200, "the label is longer than the limit of 200 characters")
    [["label", ms_any([for (letter = label) letter != " "]) ? label : ""],
     ["tab", ms_choice("tab", tab, [false, true])],
     ["show_seed", ms_choice("show_seed", show_seed, [false, true])]];

function ms_has_tab(puzzle) = ms_get(puzzle, "tab") && ms_get(puzzle, "shape") != "cube" && !ms_is_box(puzzle);
function ms_underside_words(puzzle) = ms_has_tab(puzzle) ? "" : ms_get(puzzle, "label");
function ms_is_engraved(puzzle) =
    (ms_get(puzzle, "part") == "maze" || ms_get(puzzle, "part") == "all")
    && (ms_get(puzzle, "show_seed") || ms_underside_words(puzzle) != "");

// As on dice, a point tells 6 from 9.
function ms_seed_text(puzzle) =
    let (digits = ms_whole_text(ms_get(puzzle, "seed")),
         reads_upside_down = !ms_any([for (digit = digits) !ms_has([0, 6, 8, 9], ms_digit(digit))]))
    !ms_get(puzzle, "show_seed") ? "" : reads_upside_down ? str(digits, ".") : digits;

function ms_corners(box) = [for (a = box, b = box) [a.x, b.y]];

// The letters in 2D, mirrored, about the origin. `size` is that of their room, and `has_room` says whether a box that
// is seen from above lies in it. Lines run along X, unless the room is much longer the other way.
module ms_underside_letters(puzzle, size, has_room) {
    lengthwise = size.y > size.x * 5 / 4;
    turned_over = function(box) ms_bounds([for (p = box) lengthwise ? [p.y, p.x] : [-p.x, p.y]]);
    lines = ms_inscription(ms_underside_words(puzzle), ms_seed_text(puzzle), 14500,
                           function(box) has_room(turned_over(box)));
    mirror(lengthwise ? [1, -1] : [1, 0]) ms_draw_inscription(lines);
}

// Letters are cut 0.4 to 0.6 mm deep, and leave at least 0.6 mm of the solid that is above them.
function ms_least_engraved() = 1000;
function ms_engraving_depth(solid, usual_left) = ms_clamp(solid - usual_left, 400, 600);

// ---- Trays ----

function ms_convex_holds(polygon, point) =
    !ms_any([for (i = ms_indexes(polygon)) cross(polygon[(i + 1) % len(polygon)] - polygon[i], point - polygon[i]) < 0]);

function ms_distance_to_box(point, box) =
    norm([for (axis = [0, 1]) point[axis] - ms_clamp(point[axis], ms_box_low(box)[axis], ms_box_high(box)[axis])]);

// A solid to cut away. The room is inside the rim, and clear of the screws.
module ms_tray_engraving(puzzle) {
    solid = ms_get(puzzle, "base") - ms_deepest_mark(puzzle);
    assert(solid >= ms_least_engraved(), "the base is too thin to have letters cut into it; use base = 2 or more");
    room = ms_outline(puzzle, -2000);
    screws = ms_get(puzzle, "screw_at");
    boss = ms_get(puzzle, "boss");
    holds = function(box) !ms_any([for (corner = ms_corners(box)) !ms_convex_holds(room, corner),
                                   for (screw = screws) ms_distance_to_box(screw, box) < boss]);
    ms_raise(-10, ms_engraving_depth(solid, 800)) intersection() {
        ms_polygon(room);
        ms_underside_letters(puzzle, ms_box_size(ms_bounds(room)), holds);
    }
}

// A dot is a tenth of the font's size, and slicers leave out an island that is much under two lines wide.
function ms_extra_weight(lines) = max(850 - ms_line_em(lines[0]) / 10, 0) / 2;

// The tab at the back of the rim: the words, and behind them an eye for a ring.
module ms_tab(puzzle) {
    assert(ms_get(puzzle, "lid") != "snap", "a tab is in the way of lid = \"snap\"; use another lid");
    margin = 2000;
    hole = 2500;
    eye = 5500;
    relief = 600;
    most_half_width = ms_get(puzzle, "width") / 2 - 1000;
    label = ms_get(puzzle, "label");
    holds = function(box) ms_box_high(box).x <= most_half_width - margin
                          && max(ms_box_high(box).y, -ms_box_low(box).y) <= 9000;
    lines = label == "" ? [] : ms_inscription(label, "", 10000, holds);
    ink = ms_box_size(ms_bounds([[0, 0], for (line = lines) each ms_line_box(line)]));
    back = ms_get(puzzle, "depth") / 2;
    half_width = ms_clamp(ink.x / 2 + margin, eye, most_half_width);
    shoulder = back + (label == "" ? eye - hole : ink.y + 2 * margin);
    centre = [0, shoulder + hole];
    outline = [[half_width, 0], [half_width, shoulder], for (angle = [30 : 10 : 150]) centre + ms_polar(eye, angle),
               [-half_width, shoulder], [-half_width, 0]];
    top = max(ms_get(puzzle, "base"), min(1600, ms_get(puzzle, "height") - relief));
    ms_raise(0, top) difference() {
        ms_polygon(outline);
        translate(centre / 1000) ms_polygon(ms_circle(hole));
    }
    if (label != "") ms_raise(0, top + relief) intersection() {
        ms_polygon(outline);
        translate([0, (back + shoulder) / 2000]) offset(delta = ms_extra_weight(lines) / 1000) ms_draw_inscription(lines);
    }
}

// ---- Cubes. Tubes have no underside to speak of, so they then stand on a plinth. ----

function ms_has_plinth(puzzle) = ms_is_engraved(puzzle) && !ms_is_block(ms_get(puzzle, "style"));
function ms_plinth_thickness() = 1600;

// The bounds of the cube as it prints, from those of its mesh.
function ms_printed_bounds(puzzle, box) =
    ms_has_plinth(puzzle) ? [ms_box_low(box) - [500, 500, ms_plinth_thickness()], ms_box_high(box) + [500, 500, 0]] : box;

// Where the exit is, if it is in the underside; else undef.
function ms_exit_below(puzzle) =
    ms_exit_heading(puzzle) == ms_down() ? ms_cube_centre(puzzle, ms_last(ms_get(puzzle, "solution"))) : undef;

// The box that letters may take. They keep to the deeper side of an exit's row.
function ms_cube_label_room(puzzle) =
    let (pitch = ms_get(puzzle, "pitch"), cells = ms_get(puzzle, "cells"), exit = ms_exit_below(puzzle), margin = 1200,
         rim = (ms_has_plinth(puzzle) ? ms_get(puzzle, "radius") : pitch / 2) - margin,
         low = [-rim, -rim],
         high = [(cells.x - 1) * pitch + rim, (cells.y - 1) * pitch + rim],
         clear = (pitch + margin) / 2)
    is_undef(exit) ? [low, high]
  : exit.y - low.y > high.y - exit.y ? [low, [high.x, exit.y - clear]]
  : [[low.x, exit.y + clear], high];

// In the coordinates of the mesh, whose bounds are given. It reaches a little into the tubes' soles.
module ms_plinth(puzzle, box) {
    whole = ms_printed_bounds(puzzle, box);
    exit = ms_exit_below(puzzle);
    radius = ms_get(puzzle, "radius");
    opening = ms_get(puzzle, "style") == "tunnel" ? radius + ms_exit_bevel(puzzle) : radius * 3 / 4;
    ms_raise(ms_box_low(whole).z, ms_box_low(box).z + 10) difference() {
        translate([ms_box_low(whole).x, ms_box_low(whole).y] / 1000) square([ms_box_size(whole).x, ms_box_size(whole).y] / 1000);
        if (!is_undef(exit)) translate([exit.x, exit.y] / 1000) ms_polygon(ms_circle(opening));
    }
}

module ms_cube_engraving(puzzle, bottom) {
    style = ms_get(puzzle, "style");
    solid = ms_has_plinth(puzzle) ? ms_plinth_thickness() : ms_get(puzzle, "wall") * (style == "lattice" ? 2 : 1);
    assert(solid >= ms_least_engraved(), "the wall is too thin to have letters cut into it; use wall = 1 or more");
    room = ms_cube_label_room(puzzle);
    size = ms_box_size(room);
    holds = function(box) !ms_any([for (corner = box, axis = [0, 1]) abs(corner[axis]) > size[axis] / 2]);
    ms_raise(bottom - 10, bottom + ms_engraving_depth(solid, 600)) translate(ms_box_middle(room) / 1000) intersection() {
        square(size / 1000, center = true);
        ms_underside_letters(puzzle, size, holds);
    }
}

// A cube's mesh with any letters, centred and standing on z = 0.
module ms_lettered_cube(puzzle, mesh) {
    box = ms_mesh_bounds(mesh);
    whole = ms_printed_bounds(puzzle, box);
    if (!ms_is_engraved(puzzle)) ms_polyhedron(mesh);
    else translate(ms_centring(whole) / 1000) difference() {
        union() {
            polyhedron(ms_mesh_points(mesh) / 1000, ms_mesh_faces(mesh), convexity = 20);
            if (ms_has_plinth(puzzle)) ms_plinth(puzzle, box);
        }
        ms_cube_engraving(puzzle, ms_box_low(whole).z);
    }
}
