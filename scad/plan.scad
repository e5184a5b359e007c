// ---- Plans: the dimensions that follow from the options. Counts are found step for step as in C. ----

// The cells of each ring, from the hub outward. A ring doubles them once each half holds a door and a wall.
function ms_ring_counts(rings, hub, pitch, channel, counts = [4]) = len(counts) >= rings ? counts :
    let (inside = ms_last(counts),
         half_angle = PI / (2 * inside),
         sine = half_angle * (1 - half_angle * half_angle / 6),
         doubles = 2 * sine * (hub + len(counts) * pitch - channel / 2) >= pitch + 100)
    ms_ring_counts(rings, hub, pitch, channel, concat(counts, doubles ? 2 * inside : inside));

function ms_too_small(diameter, least) =
    str("diameter = ", diameter / 1000, " is too small for this ball; use ", ms_advised(least),
        " or more, or a smaller ball");

function ms_round_plan(recipe, diameter) =
    let (wall = ms_get(recipe, "wall"),
         pitch = ms_get(recipe, "channel") + wall,
         least_hub = max(floor(pitch * 3 / 4), floor((pitch + 100) * 131 / 100) - pitch + floor((pitch - wall) / 2)),
         inside = floor(diameter / 2) - wall,
         rings = floor((inside - least_hub) / pitch),
         hub = inside - rings * pitch,
         radius = floor(diameter / 2) - ms_get(recipe, "inset"),
         screws = ms_get(recipe, "screws"))
    assert(rings >= 2, ms_too_small(diameter, 2 * (wall + least_hub + 2 * pitch)))
    [["width", diameter], ["depth", diameter], ["pitch", pitch], ["hub", hub],
     ["ring_counts", ms_ring_counts(rings, hub, pitch, pitch - wall)],
     ["screw_at", [for (i = ms_upto(screws))
         [round(radius * cos(360 * i / screws)), round(radius * sin(360 * i / screws))]]]];

function ms_between(a, b, part, whole) = [for (i = [0, 1]) a[i] + round((b[i] - a[i]) * part / whole)];

function ms_hex_plan(recipe, diameter) =
    let (channel = ms_get(recipe, "channel"),
         pitch = 2 * ceil((channel * sqrt(3) + ms_get(recipe, "wall")) / 2),
         row_step = round(pitch * sqrt(3) / 2),
         flat = round(floor(diameter / 2) * sqrt(3) / 2),
         margin = ms_get(recipe, "wall") + ceil(channel / 2),
         rings = floor((flat - margin) / row_step),
         y = flat - ms_get(recipe, "inset"),
         x = round(y / sqrt(3)),
         corners = [[2 * x, 0], [x, y], [-x, y], [-2 * x, 0], [-x, -y], [x, -y], [2 * x, 0]],
         screws = ms_get(recipe, "screws"))
    assert(rings >= 2, ms_too_small(diameter, (2 * row_step + margin) * 4 / sqrt(3) + 3))
    [["width", diameter], ["depth", 2 * flat], ["pitch", pitch], ["row_step", row_step], ["rings", rings],
     ["screw_at", [for (i = ms_upto(screws)) let (side = floor(6 * i / screws))
         ms_between(corners[side], corners[side + 1], 6 * i % screws, screws)]]];

function ms_is_auto(cells) = cells == 0 || cells == [0, 0] || cells == [0, 0, 0];

function ms_rect_plan(recipe, size, cells) =
    let (wall = ms_get(recipe, "wall"),
         pitch = ms_get(recipe, "channel") + wall,
         outer = ms_is_auto(cells)
             ? [for (side = ms_spread("size", size, 2)) ms_length("size", side, 5, 10000)]
             : [for (count = ms_spread("cells", cells, 2)) ms_whole("cells", count, 2, 125000) * pitch + wall],
         counts = [for (side = outer) floor((side - wall) / pitch)],
         x = floor(outer.x / 2) - ms_get(recipe, "inset"),
         y = floor(outer.y / 2) - ms_get(recipe, "inset"),
         corners = [[-x, -y], [x, y], [x, -y], [-x, y]],
         screws = ms_get(recipe, "screws"))
    assert(min(counts) >= 2, str("size = ", size, " is too small for this ball; use ",
                                 ms_advised(2 * pitch + wall), " or more each way"))
    [["width", outer.x], ["depth", outer.y], ["pitch", pitch], ["cells", counts],
     ["screw_at", [for (i = ms_upto(screws))
         let (side = [[0, 2], [1, 3], [2, 1], [3, 0]][(i + (outer.x < outer.y ? 2 : 0)) % 4],
              gaps = floor((screws - 1 - i % 4) / 4) + 1)
         i < 4 ? corners[i] : ms_between(corners[side[0]], corners[side[1]], floor(i / 4), gaps)]]];

// How deep the longest stock screw goes that leaves the underside whole.
function ms_screw_grip(recipe, height) =
    let (grips = [for (length = [3, 4, 5, 6, 8, 10, 12, 14, 16])
             let (grip = 1000 * length - ms_get(recipe, "sheet")) if (grip >= 1500) grip],
         fitting = [for (grip = grips) if (grip <= 2 * ms_get(recipe, "thread") && grip + 1000 <= height) grip])
    assert(fitting != [], str("every screw would come through the base; use base = ",
                              ms_advised(grips[0] + 1000 - ms_get(recipe, "channel")), " or more"))
    max(fitting);

function ms_no_room(plan) =
    str("screws = ", ms_get(plan, "screws"), " leaves no room for a maze in a tray of this size; ",
        "use fewer or smaller screws, a larger tray or lid = \"snap\"");

function ms_tray_plan(recipe, diameter, size, cells) =
    let (shape = ms_get(recipe, "shape"),
         plan = shape == "rect" ? ms_rect_plan(recipe, size, cells)
              : shape == "hex" ? ms_hex_plan(recipe, ms_length("diameter", diameter, 10, 10000))
              : ms_round_plan(recipe, ms_length("diameter", diameter, 10, 10000)),
         at = ms_get(plan, "screw_at"),
         boss = ms_get(recipe, "boss"),
         crowded = ms_any([for (i = ms_indexes(at), j = ms_upto(i))
             (at[i] - at[j]) * (at[i] - at[j]) < 4 * boss * boss]),
         height = ms_get(recipe, "base") + ms_get(recipe, "channel"))
    assert(at == [] || (!crowded && min(ms_get(plan, "width"), ms_get(plan, "depth")) >= 4 * boss), ms_no_room(recipe))
    concat([["height", height], ["grip", at == [] ? 0 : ms_screw_grip(recipe, height)]], plan, recipe);

function ms_cube_plan(recipe, cells, style, pitch, drain) =
    let (wall = ms_get(recipe, "wall"),
         radius = ceil(ms_get(recipe, "channel") / 2),
         counts = ms_is_auto(cells) ? [5, 5, 5]
                : [for (count = ms_spread("cells", cells, 3)) ms_whole("cells", count, 1, 64000)],
         total = counts.x * counts.y * counts.z,
         is_block = ms_choice("style", style, ["lattice", "solid", "tunnel", "skeleton"]) == "lattice"
             || style == "solid",
         pointed = ceil(5 * radius / 2) + wall,
         least = is_block ? max(2 * radius + 2 * wall, pointed) : 2 * radius + 2 * wall + 400,
         step = pitch == 0 ? max(2 * radius + 3 * wall, pointed) : ms_length("pitch", pitch, least / 1000, 200),
         widest = min(floor(ms_get(recipe, "ball") * 7 / 10), radius))
    assert(total >= 2 && total <= 64000, str("cells = ", cells, " will not do; use 2 to 64000 cells in all"))
    assert(style != "tunnel" || 16 * ms_get(recipe, "channel") >= 17 * ms_get(recipe, "ball"),
           str("the ball would jam in a tunnel; use clearance = ", ceil(ms_get(recipe, "ball") / 16) / 1000,
               " or more"))
    assert(ms_get(recipe, "part") != "lid", "a cube has no lid; use part = \"maze\" or \"solution\"")
    concat([["cells", counts], ["style", style], ["radius", radius], ["pitch", 2 * ceil(step / 2)],
            ["drain", drain == 0 || style != "tunnel" ? min(2000, widest)
                : ms_length("drain", drain, 0.5, widest / 1000)]],
           recipe);
