// ---- Trays: a blank, less its channels, marks and pilot holes ----

// In 2D: where the ball can be, and the tray's edge.
module maze_channels(puzzle) ms_floor(ms_only_trays(puzzle));
module maze_outline(puzzle) ms_edge_of(ms_only_trays(puzzle));

// The channels, marks and pilot holes as a solid, for cutting a maze into a design of your own. Its top is just
// above z = 0, and the floor is maze_depth() below.
module maze_cutter(puzzle)
    translate([0, 0, -ms_get(ms_only_trays(puzzle), "height") / 1000]) {
        ms_pits(puzzle);
        ms_channels(puzzle);
    }

// The depth of the channels, the outer [width, depth, height], and each screw's [x, y].
function maze_depth(puzzle) = (ms_get(ms_only_trays(puzzle), "height") - ms_get(puzzle, "base")) / 1000;
function maze_size(puzzle) = ms_tray_size(ms_only_trays(puzzle)) / 1000;
function maze_screws(puzzle) = [for (at = ms_get(ms_only_trays(puzzle), "screw_at")) at / 1000];

function ms_only_trays(puzzle) =
    assert(ms_is_among(ms_get(puzzle, "shape"), ["round", "rect", "hex", "outline"]),
           "this is for trays; use shape round, rect, hex or outline")
    puzzle;

// `shape_named` takes the name of a shape, and returns its ms_tray_shape() record.
function ms_tray_kind(shape_named = function(name) ms_convex_shape(name)) =
    concat(ms_kind(plan = function(recipe) ms_tray_plan(recipe),
                   shopping = function(puzzle) str(ms_ball_to_buy(puzzle), ms_tray_shopping(puzzle)),
                   rough_box = function(puzzle) ms_tray_rough_box(puzzle),
                   defaults = [["part", "maze"]]),
           [["tray_shape", shape_named]]);

function ms_tray_size(plan) = [for (key = ["width", "depth", "height"]) ms_get(plan, key)];

// The other lids are cut from a sheet, or are part of the tray.
function ms_comes_with_ring(plan) = ms_get(plan, "part") == "all" && ms_get(plan, "lid") == "snap";

// Round the tray and any tab.
function ms_tray_box(plan) =
    ms_standing_box(ms_tray_size(plan)) + [[0, 0, 0], [0, ms_get(plan, "tab") ? ms_longest_tab() : 0, 0]];

function ms_tray_rough_box(plan) =
    let (box = ms_tray_box(plan))
    ms_bounds([each box, if (ms_comes_with_ring(plan)) for (corner = box) corner + ms_snap_ring_place(plan)]);

// The edge of a convex tray, moved outward. Every offset gives as many points. A round edge has twice the usual chords.
function ms_convex_edge(plan, offset) =
    let (shape = ms_get(plan, "shape"), x = ms_get(plan, "width") / 2, y = ms_get(plan, "depth") / 2)
    shape == "round" ? ms_circle(x + offset, sides = 4 * ceil(ms_arc_steps(x, 360) / 2))
  : shape == "hex" ? ms_circle(x + offset * 2 / sqrt(3), sides = 6)
  : assert(shape == "rect")
    [for (corner = [[-1, -1], [1, -1], [1, 1], [-1, 1]]) [corner.x * (x + offset), corner.y * (y + offset)]];

// The edge of any tray, in 2D. Growing and shrinking back closes the gaps between patches that a nozzle would fill.
module ms_edge_of(plan) {
    if (ms_is_convex(plan)) ms_polygon(ms_convex_edge(plan, 0));
    else offset(delta = -0.3) offset(delta = 0.3) for (loops = ms_of_shape(plan, "patches")(plan)) ms_region(loops);
}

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

// The foot's chamfer is against elephant's foot, unless a ring hooks under it. The top's leaves most of a wall for a
// sheet to lie on, and may be larger where lips widen the rim.
function ms_foot_chamfer(plan) =
    ms_get(plan, "lid") == "snap" ? ms_snap_chamfer() : min(400, floor(ms_get(plan, "base") / 2));
function ms_foot_inset(plan) =
    ms_get(plan, "lid") == "snap" ? ms_snap_chamfer() : floor(ms_foot_chamfer(plan) * 95 / 100);
function ms_top_chamfer(plan) =
    let (wall = ms_get(plan, "wall"))
    floor(min(ms_has_lips(plan) ? min(800, wall / 2) : min(400, wall * 30 / 100),
              (ms_get(plan, "height") - ms_get(plan, "base")) / 4));

// An anticlockwise loop with each side moved inward. No side may be so short that it vanishes.
function ms_inset(loop, by) =
    let (count = len(loop),
         inward = [for (i = ms_upto(count))
             let (side = loop[(i + 1) % count] - loop[i]) ms_turned_left(side) / norm(side)])
    [for (i = ms_upto(count))
        let (a = inward[(i + count - 1) % count], b = inward[i]) loop[i] + by * (a + b) / (1 + a * b)];

// A prism over such a loop, with the chamfer of the foot, and one of that size at its top.
module ms_chamfered(plan, loop, height, top_chamfer) {
    rings = [[ms_foot_inset(plan), 0], [0, ms_foot_chamfer(plan)], [0, height - top_chamfer],
             if (top_chamfer > 0) [top_chamfer, height]];
    count = len(loop);
    last = count * (len(rings) - 1);
    polyhedron([for (ring = rings, p = ms_inset(loop, ring[0])) concat(ms_rounded(p), ring[1]) / 1000],
               [[each ms_upto(count)], [for (i = [count - 1 : -1 : 0]) last + i],
                for (low = [0 : count : last - count], i = ms_upto(count))
                    let (a = low + i, b = low + (i + 1) % count) each [[a, a + count, b], [b, a + count, b + count]]],
               convexity = 4);
}

// The same over a 2D child, whose points OpenSCAD does not tell. Each chamfer is one step that takes as much away,
// which prints alike. A stalk that is too thin for the foot's step keeps its whole width on the bed.
module ms_stepped(plan, height, top_chamfer) {
    foot = 3 / 4 * ms_foot_inset(plan) / 1000;
    above_foot = 2 / 3 * ms_foot_chamfer(plan);
    below_top = height - 2 / 3 * top_chamfer;
    ms_raise(0, above_foot + 10) {
        offset(delta = -foot, chamfer = true) children();
        offset(delta = -0.02) difference() {
            children();
            offset(delta = 2, chamfer = true) offset(delta = -foot, chamfer = true) children();
        }
    }
    ms_raise(above_foot, below_top) children();
    if (top_chamfer > 0)
        ms_raise(below_top - 10, height) offset(delta = -3 / 4 * top_chamfer / 1000, chamfer = true) children();
}

// The tray before anything is cut from it.
module ms_blank(plan) {
    height = ms_get(plan, "height");
    if (ms_is_convex(plan)) ms_chamfered(plan, ms_convex_edge(plan, 0), height, ms_top_chamfer(plan));
    else ms_stepped(plan, height, ms_top_chamfer(plan)) ms_edge_of(plan);
}

// The channels are cut last and alone, because each boolean operation with them takes about a second.
module ms_tray(puzzle) difference() {
    ms_tint("SkyBlue") union() {
        ms_blank(puzzle);
        if (ms_get(puzzle, "tab")) ms_tab(puzzle);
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

// It holds the tray between two heights, and little more, since OpenSCAD's View All takes it in.
module ms_slab(puzzle, from, to) {
    box = ms_tray_box(puzzle) / 1000;
    ms_raise(from, to) translate(ms_flat(ms_box_middle(box))) square(ms_flat(ms_box_size(box)) + [2, 2], center = true);
}

// With a change of filament among the print settings, the preview shows the floor and the walls in two colours.
// It paints faces that coincide in the later colour, so the floor is drawn first, and a trifle larger and higher.
module ms_in_its_colours(puzzle) {
    change = ms_get(puzzle, "base") + 50;
    if ($preview && !is_undef(ms_setting(ms_file_settings(), "colour-change"))) {
        color("SkyBlue") translate([0, 0, 0.03]) scale([1.001, 1.001, 1]) intersection() {
            children();
            ms_slab(puzzle, -10, change);
        }
        color("Gold") intersection() {
            children();
            ms_slab(puzzle, change, ms_get(puzzle, "height") + 50);
        }
    } else {
        children();
    }
}

// What was asked for, apart from the tray itself.
module ms_loose_part(puzzle) {
    part = ms_get(puzzle, "part");
    if (ms_comes_with_ring(puzzle)) translate(ms_snap_ring_place(puzzle) / 1000) ms_snap_ring(puzzle);
    else if (part == "solution") ms_ribbon(puzzle);
    else if (part == "lid" && ms_get(puzzle, "lid") == "snap") ms_snap_ring(puzzle);
    else if (part == "lid") ms_lid_plate(puzzle);
}

module ms_tray_part(puzzle) {
    if (ms_has_maze_part(puzzle)) ms_tray(puzzle);
    ms_loose_part(puzzle);
}

module ms_tray_show(puzzle, solution) {
    size = maze_size(puzzle);
    echo(str("Size of the tray: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if (ms_has_maze_part(puzzle)) {
        ms_in_its_colours(puzzle) ms_tray(puzzle);
        if ($preview) ms_tray_guides(puzzle, solution);
    }
    ms_tint("SkyBlue") ms_loose_part(puzzle);
}

function ms_screws_to_buy(plan) =
    let (screws = ms_get(plan, "screws"), length = ms_get(plan, "grip") + ms_get(plan, "sheet"))
    str(screws, screws == 1 ? " self-tapping screw, " : " self-tapping screws, ",
        ms_get(plan, "screw"), " x ", length / 1000);

function ms_sheet_to_buy(plan) =
    let (width = ms_get(plan, "width") / 1000,
         depth = round(ms_get(plan, "depth") / 100) / 10,
         thickness = ms_get(plan, "sheet") / 1000)
    ms_get(plan, "shape") == "round"
        ? str(ms_with_article(width), " x ", thickness, " mm clear acrylic disc")
        : str(ms_with_article(width), " x ", depth, " x ", thickness, " mm clear acrylic sheet");

// What a tray needs besides its ball, each item after a semicolon.
function ms_tray_shopping(plan) =
    ms_has_lips(plan) ? "" :
    str(ms_get(plan, "screws") > 0 ? str("; ", ms_screws_to_buy(plan)) : "", "; ", ms_sheet_to_buy(plan));

include <ball.scad>
include <tray_shapes.scad>
include <plan.scad>
include <lattices.scad>
include <rooms.scad>
include <path.scad>
include <marks.scad>
include <track.scad>
include <lips.scad>
include <lid.scad>
include <tray_lettering.scad>
