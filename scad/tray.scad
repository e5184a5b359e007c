// ---- Trays: a blank, less its channels, marks and pilot holes ----

// In 2D: where the ball can be, and the tray's edge.
module maze_channels(puzzle) ms_floor(ms_only_trays(puzzle));
module maze_outline(puzzle) ms_polygon(ms_outline(ms_only_trays(puzzle), 0));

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
    assert(ms_is_among(ms_get(puzzle, "shape"), ["round", "rect", "hex"]),
           "this is for trays; use shape round, rect or hex")
    puzzle;

function ms_tray_kind() =
    ms_kind(plan = function(recipe) ms_tray_plan(ms_lid_recipe(ms_ball_recipe(recipe))),
            shopping = function(puzzle) str(ms_ball_to_buy(puzzle), ms_tray_shopping(puzzle)),
            rough_box = function(puzzle) ms_tray_rough_box(puzzle),
            defaults = [["part", "maze"]]);

function ms_tray_size(plan) = [for (key = ["width", "depth", "height"]) ms_get(plan, key)];

// The other lids are cut from a sheet, or are part of the tray.
function ms_comes_with_ring(plan) = ms_get(plan, "part") == "all" && ms_get(plan, "lid") == "snap";

function ms_tray_rough_box(plan) =
    let (box = ms_standing_box(ms_tray_size(plan)))
    ms_bounds([each box, if (ms_comes_with_ring(plan)) for (corner = box) corner + ms_snap_ring_place(plan)]);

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

// With a change of filament among the print settings, the preview shows the floor and the walls in two colours.
// It paints faces that coincide in the later colour, so the floor is drawn first, and a trifle larger and higher.
module ms_in_its_colours(puzzle) {
    change = ms_get(puzzle, "base") + 50;
    all_over = 4 * max(maze_size(puzzle)) + 100;
    if ($preview && !is_undef(ms_setting(ms_file_settings(), "colour-change"))) {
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
include <plan.scad>
include <lattices.scad>
include <rooms.scad>
include <path.scad>
include <marks.scad>
include <track.scad>
include <lips.scad>
include <lid.scad>
include <tray_lettering.scad>
