// ---- Outline trays: square cells inside any figure. The files of the other trays do the rest. ----

function ms_outline_kind() = ms_tray_kind(shape_named = function(name) ms_outline_shape());
module ms_outline_part(puzzle) ms_tray_part(puzzle);
module ms_outline_show(puzzle, solution) ms_tray_show(puzzle, solution);

function ms_outline_shape() =
    ms_tray_shape(plan = function(recipe) ms_outline_plan(recipe),
                  grid = function(plan) ms_outline_grid(plan),
                  centre = function(plan, cell) ms_outline_centre(plan, cell),
                  tiles = function(plan, cell, headings) ms_outline_tiles(plan, cell, headings),
                  toward_rim = function(plan, cell) ms_outline_toward_rim(plan, cell),
                  patches = function(plan) ms_outline_patches(plan),
                  label_box = function(puzzle) ms_outline_label_box(puzzle),
                  tab_place = function(plan, half_width) ms_outline_tab_place(plan, half_width),
                  tab_foot = function(plan, left, right) ms_outline_tab_foot(plan, left, right));

// -- The plan --

// Whether the cells that lie in the figure cover half of it. The wall beside a cell counts as a sixth of a cell on
// each side that has no link.
function ms_is_mostly_maze(plan, net, pitch) =
    let (sixths = [for (s = ms_cell_sites(net))
        if (ms_site_piece(ms_sites(net)[s]) != ms_no_piece()) 6 + ms_sides_at_rim(net, s)])
    len(sixths) >= 6 && 2 * ms_sum(sixths) * pitch * pitch >= 3 * ms_figure_double_area(plan);

// Dots and accents are far smaller than the largest letter, which comes first, and may stay solid.
function ms_has_maze_in_every_letter(figure, with_cells) =
    let (areas = [for (piece = ms_get(figure, "pieces")) ms_figure_double_area([["pieces", [piece]]])])
    !ms_any([for (p = ms_indexes(areas)) 5 * areas[p] >= areas[0] && !ms_has(with_cells, p)]);

// A channel and a wall lie between a clear point of the raster and the edge. The little more is for the line
// between two such points, which a corner of the edge may come nearer to.
function ms_outline_plan(recipe) =
    ms_get(recipe, "lid") == "snap"
        ? ms_refusal("a snap-on ring cannot grip an outline; use lid = \"screw\" or \"lips\"") :
    let (pitch = ms_get(recipe, "channel") + ms_get(recipe, "wall"),
         figure = ms_figure_plan(recipe, pitch))
    ms_is_refused(figure) ? figure :
    let (step = pitch / ms_steps_per_cell(),
         reach = ms_get(recipe, "channel") / 2 + ms_get(recipe, "wall"),
         raster = ms_raster(figure, step, sqrt(reach * reach + step * step / 4)),
         joined = ms_joined_net(ms_best_net(raster)),
         net = ms_get(joined, "net"),
         with_cells = ms_unique([for (site = ms_sites(net)) ms_site_piece(site)]),
         is_wide_enough = ms_is_mostly_maze(figure, net, pitch)
                          && (ms_get(recipe, "letters") == "" || ms_has_maze_in_every_letter(figure, with_cells)))
    !is_wide_enough
        ? ms_refusal(str("at size = ", ms_get(figure, "size") / 1000,
                         " much of the shape is too thin for this ball; use a larger size, or a smaller ball")) :
    concat(ms_screwed_net(concat(figure, recipe), net, step), figure,
           [["pitch", pitch], ["runs", ms_get(joined, "runs")],
            ["origin", ms_raster_place(raster, step, ms_net_offset(net))],
            ["pieces_with_cells", with_cells]]);

// -- The grid --

function ms_farthest_place(places, from) = ms_index_of_most([for (place = places) ms_squared(place - places[from])]);

// A post has the number of the site to its south-west.
function ms_net_post(net, x, y) = ms_has_free_post(net, x, y) ? y * ms_net_columns(net) + x : ms_no_post();

// The start is the left one of two cells that lie far apart. The goal is always on the border, so only the start
// and the rim's cells that are farthest from it count as that.
function ms_outline_grid(plan) =
    let (net = ms_get(plan, "net"),
         sites = ms_cell_sites(net),
         places = [for (s = sites) ms_site_place(net, s)],
         one = ms_farthest_place(places, 0),
         other = ms_farthest_place(places, one),
         start = places[other].x < places[one].x ? other : one,
         farness = [for (place = places) ms_squared(place - places[start])],
         least_percent_of_square = 72, // 85% of the distance
         far = least_percent_of_square * max(farness),
         cells = [for (c = ms_indexes(sites))
             ms_cell(places[c].x, places[c].y, 0,
                     on_border = c == start || (100 * farness[c] >= far && ms_sides_at_rim(net, sites[c]) > 0))],
         edges = [for (c = ms_indexes(sites))
             let (site = ms_sites(net)[sites[c]], x = places[c].x, y = places[c].y, north_east = ms_net_post(net, x, y))
             each [if (ms_links_east(site)) ms_edge(c, c + 1, ms_east(), [ms_net_post(net, x, y - 1), north_east]),
                   if (ms_links_north(site))
                       ms_edge(c, ms_index_of(sites, sites[c] + ms_net_columns(net)), ms_north(),
                               [ms_net_post(net, x - 1, y), north_east])]])
    ms_grid(cells, edges, anchor = start);

function ms_outline_centre(plan, cell) = ms_get(plan, "origin") + [cell.x, cell.y] * ms_get(plan, "pitch");

// The headings anticlockwise, a quarter of a turn apart.
function ms_around() = [ms_east(), ms_north(), ms_west(), ms_south()];

function ms_outline_toward_rim(plan, cell) =
    let (net = ms_get(plan, "net"))
    !ms_links_north(ms_site_at(net, cell.x, cell.y - 1)) ? 270
  : !ms_links_east(ms_site_at(net, cell.x - 1, cell.y)) ? 180
  : !ms_links_north(ms_site_at(net, cell.x, cell.y)) ? 90 : 0;

// A room is square, but where a closed corner points at the rim. There it keeps within half a channel of its centre.
function ms_outline_room(plan, cell, headings) =
    let (half = ms_get(plan, "channel") / 2, middle = ms_outline_centre(plan, cell), steps = ms_arc_steps(half, 90),
         corners = [[1, 1], [-1, 1], [-1, -1], [1, -1]])
    [for (k = [0 : 3])
        let (is_closed = !ms_has(headings, ms_around()[k]) && !ms_has(headings, ms_around()[(k + 1) % 4]),
             post = [cell.x, cell.y] + (corners[k] - [1, 1]) / 2)
        if (is_closed && !ms_has_free_post(ms_get(plan, "net"), post.x, post.y))
            for (i = [0 : steps]) middle + ms_polar(half, 90 * (k + i / steps))
        else middle + half * corners[k]];

function ms_outline_tiles(plan, cell, headings) =
    [ms_outline_room(plan, cell, headings),
     each ms_straight_doorways(plan, ms_outline_centre(plan, cell), headings, 90)];

// -- The edge --

// The loop round two equal circles. Each chord of a circle goes to the end that it faces.
function ms_capsule(ends, radius) =
    let (circle = ms_circle(radius))
    ms_unique([for (i = ms_indexes(circle))
        let (from = circle[i], to = circle[(i + 1) % len(circle)],
             end = (from + to) * (ends[1] - ends[0]) > 0 ? ends[1] : ends[0])
        each [end + from, end + to]]);

// Their loops. Two pieces that both have cells are held by bridges, and need no tie.
function ms_ties(plan) =
    let (radius = 1500,
         pieces = ms_get(plan, "pieces"),
         with_cells = ms_get(plan, "pieces_with_cells"),
         most = [ms_get(plan, "width"), ms_get(plan, "depth")] / 2 - [radius, radius])
    [for (p = [1 : 1 : len(pieces) - 1])
        if (!ms_has(with_cells, p) || !ms_has(with_cells, ms_piece_tied_to(pieces[p])))
            let (ends = [for (end = ms_piece_tie(pieces[p])) [for (i = [0, 1]) ms_clamp(end[i], -most[i], most[i])]])
            ms_capsule(ends, radius)];

// The pieces of the figure, their ties, and the runs of the bridges.
function ms_outline_patches(plan) =
    let (half_bridge = ms_get(plan, "channel") / 2 + ms_get(plan, "wall"))
    [for (piece = ms_get(plan, "pieces")) if (ms_piece_loops(piece) != []) ms_piece_loops(piece),
     for (tie = ms_ties(plan)) [tie],
     for (run = ms_get(plan, "runs")) [ms_capsule([for (end = run) ms_outline_centre(plan, end)], half_bridge)]];

// -- The underside --

// The first and last index of each run of flags that are true.
function ms_true_runs(flags) =
    let (firsts = [for (i = ms_indexes(flags)) if (flags[i] && (i == 0 || !flags[i - 1])) i],
         lasts = [for (i = ms_indexes(flags)) if (flags[i] && !flags[i + 1]) i])
    [for (i = ms_indexes(firsts)) [firsts[i], lasts[i]]];

function ms_common_runs(runs, others) =
    [for (a = runs, b = others) let (first = max(a[0], b[0]), last = min(a[1], b[1])) if (first <= last) [first, last]];

// About the font's size that fills a box. Of two boxes that allow the same size, the larger is a little better.
function ms_box_worth(size, letters, words, extra_lines) =
    let (letter_width = 0.62, line_height = 1.1, most_lines = 4,
         turned = 4 * size.y > 5 * size.x ? [size.y, size.x] : size,
         ems = [for (lines = [1 : min(words, most_lines)])
             min(turned.x * lines / (letter_width * letters), turned.y / (line_height * (lines + extra_lines)))])
    max(ems) + (size.x + size.y) / 1000;

// The box, inside the figure and clear of the screws, in which the words and the seed can be set largest. `free` has
// the runs of usable points in each row of a raster. Boxes grow from each row upward, while a run is common to all.
function ms_outline_label_box(puzzle) =
    let (text = ms_get(puzzle, "underside_words"),
         has_seed = ms_get(puzzle, "show_seed"),
         letters = max(len(text), has_seed ? 5 : 1),
         words = 1 + ms_count([for (i = ms_indexes(text))
             text[i] == " " || text[i] == "\n" || (text[i] == "\\" && text[i + 1] == "n")]),
         step = max(1000, floor(max(ms_get(puzzle, "width"), ms_get(puzzle, "depth")) / 150)),
         raster = ms_raster(puzzle, step, max(2000, step)),
         screws = [for (at = ms_get(puzzle, "screw_at")) at / step + ms_raster_middle(raster)],
         reach = ms_get(puzzle, "boss") / step + 1,
         free = [for (y = ms_indexes(raster))
             let (near = [for (at = screws) if (abs(at.y - y) < reach) at.x])
             ms_true_runs([for (x = ms_indexes(raster[y]))
                 raster[y][x] != ms_no_piece() && [for (other = near) if (abs(other - x) < reach) 1] == []])],
         boxes = [[[0, 0], [0, 0]], for (low = ms_indexes(free))
             for (high = low, runs = free[low]; runs != []; high = high + 1,
                  runs = high < len(free) ? ms_common_runs(runs, free[high]) : [])
                 for (run = runs) [[run[0], low], [run[1], high]]],
         worth = [for (box = boxes) ms_box_worth(ms_box_size(box), letters, words, has_seed && text != "" ? 1 : 0)])
    [for (corner = boxes[ms_index_of_most(worth)]) ms_raster_place(raster, step, corner)];

// -- The tab --

// -1 if the column has no cell.
function ms_hindmost_row(net, column) =
    let (rows = len(ms_sites(net)) / ms_net_columns(net))
    max([-1, for (row = ms_upto(rows)) if (ms_has_cell(ms_site_at(net, column, row))) row]);

// The x of its middle: where cells come near the back, since the rim is stout there, and near the middle.
function ms_outline_tab_place(plan, half_width) =
    let (net = ms_get(plan, "net"),
         steps = ms_steps_per_cell(),
         step = ms_get(plan, "pitch") / steps,
         most = floor(ms_get(plan, "width") / step / 2),
         reach = half_width / ms_get(plan, "pitch"),
         worth = [for (aside = [-most : most])
             let (middle = (aside + most - ms_net_offset(net).x) / steps,
                  rows = [for (column = [round(middle - reach) : round(middle + reach)]) ms_hindmost_row(net, column)])
             steps * min(rows) - 2 * abs(aside)])
    floor((ms_index_of_most(worth) - most) * step);

// The points of the tab's foot, from left to right: just inside the back of the figure, or on a bridge.
function ms_outline_tab_foot(plan, left, right) =
    let (overlap = 750,
         samples = ceil((right - left) / 250),
         sides = [for (side = ms_sides(plan)) if (side[0].x >= left && side[1].x <= right && side[0].x > side[1].x)
             [[side[0].y, side[0].x], [side[1].y, side[1].x]]],
         origin = ms_get(plan, "origin"),
         pitch = ms_get(plan, "pitch"))
    [for (i = [0 : samples])
        let (x = left + (right - left) * i / samples,
             row = ms_hindmost_row(ms_get(plan, "net"), round((x - origin.x) / pitch)),
             heights = [for (side = sides) each ms_crossings(side[0], side[1], x), if (row >= 0) origin.y + row * pitch])
        if (heights != []) [x, max(heights) - overlap]];

include <tray.scad>
include <figure.scad>
include <net.scad>
