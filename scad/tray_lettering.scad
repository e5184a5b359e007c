// ---- A tray's letters: cut into its underside, or raised on its tab ----

function ms_convex_holds(polygon, point) =
    !ms_any([for (i = ms_indexes(polygon)) cross(polygon[(i + 1) % len(polygon)] - polygon[i], point - polygon[i]) < 0]);

function ms_distance_to_box(point, box) =
    norm([for (axis = [0, 1]) point[axis] - ms_clamp(point[axis], ms_box_low(box)[axis], ms_box_high(box)[axis])]);

// In 2D. The room is inside the rim, and clear of the screws.
module ms_convex_letters(puzzle) {
    room = ms_convex_edge(puzzle, -2000);
    screws = ms_get(puzzle, "screw_at");
    boss = ms_get(puzzle, "boss");
    holds = function(box) !ms_any([for (corner = ms_corners(box)) !ms_convex_holds(room, corner),
                                   for (screw = screws) ms_distance_to_box(screw, box) < boss]);
    intersection() {
        ms_polygon(room);
        ms_underside_letters(puzzle, ms_box_size(ms_bounds(room)), holds);
    }
}

// A solid to cut away.
module ms_tray_engraving(puzzle) {
    solid = ms_get(puzzle, "base") - ms_deepest_mark(puzzle);
    ms_require(solid >= ms_least_engraved(), "the base is too thin to have letters cut into it; use base = 2 or more");
    ms_raise(-10, ms_engraving_depth(solid, 800)) {
        if (ms_is_convex(puzzle)) ms_convex_letters(puzzle);
        else ms_letters_in_box(puzzle, ms_of_shape(puzzle, "label_box")(puzzle));
    }
}

// A dot is a tenth of the font's size, and slicers leave out an island that is much under two lines wide.
function ms_extra_weight(lines) = lines == [] ? 0 : max(850 - ms_line_em(lines[0]) / 10, 0) / 2;

// What ms_tab() comes to with its tallest words: those, two margins, the hole and the eye.
function ms_longest_tab() = 30000;

// The tab at the back of the rim: the words, and behind them an eye for a ring. It is thicker than the floor, to stand
// being bent in a pocket. The words stand in a panel at the floor's level, where a change of filament shows them.
module ms_tab(puzzle) {
    margin = 2000;
    hole = 2500;
    eye = 5500;
    relief = 600;
    panel_margin = 600;
    rail = 4000;
    most_half_width = ms_get(puzzle, "width") / 2 - 1000;
    label = ms_get(puzzle, "label");
    holds = function(box) ms_box_high(box).x <= most_half_width - margin
                          && max(ms_box_high(box).y, -ms_box_low(box).y) <= 9000;
    lines = label == "" ? [] : ms_inscription(label, "", 10000, holds);
    ink = ms_box_size(ms_bounds([[0, 0], for (line = lines) each ms_line_box(line)]));
    back = ms_get(puzzle, "depth") / 2;
    half_width = ms_clamp(ink.x / 2 + panel_margin + rail, eye, most_half_width);
    shoulder = back + (label == "" ? eye - hole : ink.y + 2 * margin);
    is_convex = ms_is_convex(puzzle);
    most_aside = most_half_width - half_width;
    x = is_convex ? 0 : ms_clamp(ms_of_shape(puzzle, "tab_place")(puzzle, half_width), -most_aside, most_aside);
    centre = [x, shoulder + hole];
    foot = is_convex ? [[-half_width, 0], [half_width, 0]]
                     : ms_of_shape(puzzle, "tab_foot")(puzzle, x - half_width, x + half_width);
    outline = [[x + half_width, shoulder], for (angle = [30 : 10 : 150]) centre + ms_polar(eye, angle),
               [x - half_width, shoulder], each foot];
    sunk = max(ms_get(puzzle, "base"), min(1600, ms_get(puzzle, "height") - relief));
    top = max(sunk, min(4000, ms_get(puzzle, "height") - ms_top_chamfer(puzzle)));
    panel_middle = [x, (back + shoulder) / 2] / 1000;
    panel = (ink + 2 * [panel_margin, panel_margin]) / 1000;
    difference() {
        if (is_convex) ms_chamfered(puzzle, outline, top, 0);
        else ms_stepped(puzzle, top, 0) ms_polygon(outline);
        ms_raise(-10, top + 10) translate(centre / 1000) ms_polygon(ms_circle(hole));
        if (label != "") ms_raise(sunk, top + 10) translate(panel_middle) square(panel, center = true);
    }
    if (label != "") ms_raise(sunk - 10, sunk + relief) intersection() {
        ms_polygon(outline);
        translate(panel_middle) offset(delta = ms_extra_weight(lines) / 1000) ms_draw_inscription(lines);
    }
}
