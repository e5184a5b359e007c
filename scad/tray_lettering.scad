// ---- A tray's letters: cut into its underside, or raised on its tab ----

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
