// ---- A tray's plan: the dimensions that follow from its options ----
// Every count and screw position is found by the same steps as in the program, so that both round alike.

function ms_least_rings() = 2;

function ms_too_small(diameter, least) =
    ms_refusal(str("diameter = ", diameter / 1000, " is too small for this ball; use ", ms_advised(least),
                   " or more, or a smaller ball"));

function ms_no_room(plan) =
    let (screws = ms_get(plan, "screws"))
    str("screws = ", screws, " leaves no room for a maze in a tray of this size; use ",
        screws > 2 ? "fewer screws, " : "", ms_get(plan, "screw") != "M2" ? "smaller screws, " : "",
        "a larger tray or lid = \"", ms_get(plan, "shape") == "outline" ? "lips" : "snap", "\"");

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
function ms_round_plan(recipe) =
    let (diameter = ms_get(recipe, "diameter"),
         wall = ms_get(recipe, "wall"),
         channel = ms_get(recipe, "channel"),
         pitch = channel + wall,
         least_hub = ms_least_hub(pitch, channel),
         inside_rim = floor(diameter / 2) - wall,
         rings = floor((inside_rim - least_hub) / pitch),
         hub = inside_rim - rings * pitch,
         screw_radius = floor(diameter / 2) - ms_get(recipe, "inset"),
         screws = ms_get(recipe, "screws"))
    rings < ms_least_rings() ? ms_too_small(diameter, 2 * (wall + least_hub + ms_least_rings() * pitch)) :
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
function ms_hex_plan(recipe) =
    let (diameter = ms_get(recipe, "diameter"),
         wall = ms_get(recipe, "wall"),
         channel = ms_get(recipe, "channel"),
         pitch = 2 * ceil((channel * sqrt(3) + wall) / 2),
         row_step = round(pitch * sqrt(3) / 2),
         flat = round(floor(diameter / 2) * sqrt(3) / 2),
         margin = wall + ceil(channel / 2),
         rings = floor((flat - margin) / row_step),
         lost_in_rounding = 3,
         least_diameter = (ms_least_rings() * row_step + margin) * 4 / sqrt(3) + lost_in_rounding)
    rings < ms_least_rings() ? ms_too_small(diameter, least_diameter) :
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

function ms_rect_plan(recipe) =
    let (wall = ms_get(recipe, "wall"),
         pitch = ms_get(recipe, "channel") + wall,
         cells = ms_get(recipe, "cells"),
         outer = cells == 0 ? ms_get(recipe, "size") : cells * pitch + [wall, wall],
         counts = [for (side = outer) floor((side - wall) / pitch)])
    min(counts) < 2 ? ms_refusal(str("size = ", outer / 1000, " is too small for this ball; use ",
                                     ms_advised(2 * pitch + wall), " or more each way")) :
    [["width", outer.x], ["depth", outer.y], ["pitch", pitch], ["cells", counts],
     ["screw_at", ms_rect_screws(ms_get(recipe, "screws"), outer, ms_get(recipe, "inset"))]];

// -- Every tray --

// A screw's thread and usual pilot hole are diameters. Its boss is the radius of solid plastic around it, and its
// inset the distance from the tray's edge.
function ms_screw_size(screw) =
    ms_get([["M2", [["thread", 2000], ["pilot", 1600], ["boss", 2000], ["inset", 3000]]],
            ["M2.5", [["thread", 2500], ["pilot", 2050], ["boss", 2300], ["inset", 3500]]],
            ["M3", [["thread", 3000], ["pilot", 2500], ["boss", 2700], ["inset", 4000]]]],
           screw);

// The recipe, with the values that depend on the lid.
function ms_lid_recipe(recipe) =
    let (lid = ms_get(recipe, "lid"),
         size = ms_screw_size(ms_get(recipe, "screw")),
         bore = ms_get(recipe, "bore") == 0 ? ms_get(size, "pilot") : ms_get(recipe, "bore"))
    concat(ms_demand(lid != "snap" || ms_get(recipe, "base") >= 1200,
                     "a snap-on ring hooks under the floor; use base = 1.2 or more"),
           ms_demand(lid != "snap" || !ms_get(recipe, "tab"), "a tab is in the way of lid = \"snap\"; use another lid"),
           ms_demand_within("bore", bore, 1000, ms_get(size, "thread")),
           ms_ball_entry(ms_get(recipe, "ball"), lid == "lips" ? ms_get(recipe, "entry") : 0, least_percent = 75),
           [["screws", lid == "screw" ? ms_get(recipe, "screws") : 0], ["bore", bore]],
           size, recipe);

// A pilot hole goes this much deeper than its screw.
function ms_tip_room() = 400;

// The record with "grip": how deep the screws go into the tray. They are the longest stock size that goes no deeper
// than twice its thread, and leaves a floor under its pilot hole.
function ms_screw_grip(recipe, height) =
    let (stock_lengths = [3000, 4000, 5000, 6000, 8000, 10000, 12000, 14000, 16000],
         least_grip = 1500,
         floor_left = 600,
         below_tip = ms_tip_room() + floor_left,
         sheet = ms_get(recipe, "sheet"),
         grips = [for (length = stock_lengths) if (length - sheet >= least_grip) length - sheet],
         fitting = [for (grip = grips) if (grip <= 2 * ms_get(recipe, "thread") && grip + below_tip <= height) grip])
    fitting != [] ? [["grip", max(fitting)]]
                  : ms_refusal(str("every screw would come through the base; use base = ",
                                   ms_advised(grips[0] + below_tip - ms_get(recipe, "channel")), " or more"));

// Whether no two bosses overlap, and two fit side by side.
function ms_screws_have_room(plan) =
    let (at = ms_get(plan, "screw_at"),
         across = 2 * ms_get(plan, "boss"),
         overlap = ms_any([for (i = ms_indexes(at), j = ms_upto(i)) ms_squared(at[i] - at[j]) < across * across]))
    !overlap && min(ms_get(plan, "width"), ms_get(plan, "depth")) >= 2 * across;

// The pairs that follow from the lid, once the shape is planned.
function ms_lid_plan(plan) =
    let (has_screws = ms_get(plan, "screws") > 0, height = ms_get(plan, "base") + ms_get(plan, "channel"))
    concat(ms_demand(!has_screws || ms_screws_have_room(plan), ms_no_room(plan)),
           ms_has_lips(plan) ? ms_lips_plan(plan) : [["height", height]],
           has_screws ? ms_screw_grip(plan, height) : [["grip", 0]],
           [if (ms_get(plan, "tab")) ["underside_words", ""]]);

// The recipe, and what follows from it.
function ms_tray_plan(recipe) =
    ms_steps(ms_ball_recipe(recipe), [function(recipe) ms_lid_recipe(recipe),
                                      function(recipe) concat(ms_of_shape(recipe, "plan")(recipe), recipe),
                                      function(plan) concat(ms_lid_plan(plan), plan),
                                      function(plan) concat(ms_tray_grid(plan), plan)]);
