// ---- The net of an outline tray: the sites of a square lattice that hold a cell, and the links between them ----

// Points of the raster from one site to the next.
function ms_steps_per_cell() = 4;

// A site's links lead east and north. A cell on a bridge lies in no piece.
function ms_site(has_cell, east, north, piece) = [has_cell, east, north, piece];
function ms_has_cell(site) = site[0];
function ms_links_east(site) = site[1];
function ms_links_north(site) = site[2];
function ms_site_piece(site) = site[3];
function ms_empty_site() = ms_site(false, false, false, ms_no_piece());

// The sites are listed row by row, and the first lies at `offset` in the raster.
function ms_net(columns, offset, sites) = [columns, offset, sites];
function ms_net_columns(net) = net[0];
function ms_net_offset(net) = net[1];
function ms_sites(net) = net[2];
function ms_with_sites(net, sites) = ms_net(ms_net_columns(net), ms_net_offset(net), sites);

// A site's column and row.
function ms_site_place(net, s) = [s % ms_net_columns(net), floor(s / ms_net_columns(net))];

function ms_site_at(net, x, y) =
    let (s = y * ms_net_columns(net) + x)
    x < 0 || y < 0 || x >= ms_net_columns(net) || s >= len(ms_sites(net)) ? ms_empty_site() : ms_sites(net)[s];

function ms_cell_sites(net) = let (sites = ms_sites(net)) [for (s = ms_indexes(sites)) if (ms_has_cell(sites[s])) s];

// No link leaves the last column, so the site before the first of a row does no harm.
function ms_linked_sites(net, s) =
    let (sites = ms_sites(net), columns = ms_net_columns(net))
    [if (ms_links_east(sites[s])) s + 1, if (s > 0 && ms_links_east(sites[s - 1])) s - 1,
     if (ms_links_north(sites[s])) s + columns, if (s >= columns && ms_links_north(sites[s - columns])) s - columns];

function ms_sides_at_rim(net, s) = 4 - len(ms_linked_sites(net, s));

// Whether four links surround the post to the north-east of a site. If not, the post is part of the rim.
function ms_has_free_post(net, x, y) =
    let (site = ms_site_at(net, x, y))
    ms_links_east(site) && ms_links_north(site)
    && ms_links_north(ms_site_at(net, x + 1, y)) && ms_links_east(ms_site_at(net, x, y + 1));

// Only the cells of those sites, and the links between them.
function ms_net_keeping(net, kept_sites) =
    let (sites = ms_sites(net), kept = ms_marks(kept_sites, len(sites)))
    ms_with_sites(net, [for (s = ms_indexes(sites))
        !kept[s] ? ms_empty_site()
      : ms_site(ms_has_cell(sites[s]), ms_links_east(sites[s]) && kept[s + 1],
                ms_links_north(sites[s]) && kept[s + ms_net_columns(net)], ms_site_piece(sites[s]))]);

// -- Groups: lists of the sites that are linked to each other --

function ms_flood(net, wave, before = [], reached = []) =
    wave == [] ? reached :
    ms_flood(net, ms_without(ms_unique([for (s = wave) each ms_linked_sites(net, s)]), concat(before, wave)), wave,
             concat(reached, wave));

// In the order of their first sites.
function ms_groups_among(net, left, groups = []) =
    left == [] ? groups :
    let (group = ms_flood(net, [left[0]])) ms_groups_among(net, ms_without(left, group), concat(groups, [group]));

function ms_groups(net) = ms_groups_among(net, ms_cell_sites(net));

function ms_largest_group(groups) = ms_index_of_most([for (group = groups) len(group)]);

// The numbers of the largest group in each piece.
function ms_main_groups(net, groups) =
    let (pieces = [for (group = groups) ms_site_piece(ms_sites(net)[group[0]])])
    [for (piece = ms_unique(pieces))
        ms_index_of_most([for (g = ms_indexes(groups)) pieces[g] == piece ? len(groups[g]) : 0])];

// -- Reading a net from a raster --

function ms_is_clear_run(raster, x, y, east, north) =
    let (steps = ms_steps_per_cell())
    ms_is_clear(raster, x + steps * east, y + steps * north)
    && !ms_has([for (i = [1 : steps - 1]) raster[y + i * north][x + i * east]], ms_no_piece());

function ms_net_at(raster, offset) =
    let (steps = ms_steps_per_cell(), columns = floor(len(raster[0]) / steps) + 1)
    ms_net(columns, offset, [for (row = [0 : floor(len(raster) / steps)], column = ms_upto(columns))
        let (x = offset.x + steps * column, y = offset.y + steps * row)
        !ms_is_clear(raster, x, y) ? ms_empty_site()
      : ms_site(true, ms_is_clear_run(raster, x, y, 1, 0), ms_is_clear_run(raster, x, y, 0, 1), raster[y][x])]);

// A piece that has a maze at all is worth some cells more.
function ms_net_worth(net) =
    let (groups = ms_groups(net), per_piece = 4)
    ms_sum([for (g = ms_main_groups(net, groups)) len(groups[g]) + per_piece]);

function ms_best_net(raster) =
    let (nets = [for (y = ms_upto(ms_steps_per_cell()), x = ms_upto(ms_steps_per_cell())) ms_net_at(raster, [x, y])])
    nets[ms_index_of_most([for (net = nets) ms_net_worth(net)])];

// -- Bridges, by Prim's algorithm --

// A cell at the rim of a group that waits to be joined, and its cheapest bridge so far.
function ms_bridgehead(from, group, cost, to) = [from, group, cost, to];
function ms_head_from(head) = head[0];
function ms_head_group(head) = head[1];
function ms_head_cost(head) = head[2];
function ms_head_to(head) = head[3];

// A link costs 2, and a bend 3.
function ms_bridge_cost(way) = 2 * (abs(way.x) + abs(way.y)) + (way.x != 0 && way.y != 0 ? 3 : 0);

function ms_cheaper_head(head, targets) =
    let (from = ms_head_from(head), costs = [for (to = targets) ms_bridge_cost(to - from)], least = min(costs))
    least < ms_head_cost(head) ? ms_bridgehead(from, ms_head_group(head), least, targets[ms_index_of_least(costs)])
                               : head;

// The bridges that follow once a group has been joined. One that is not a main group is joined only across a
// short neck.
function ms_bridges_after(group, heads, mains, bridges = []) =
    let (most_cost_of_neck = 7,
         targets = [for (head = heads) if (ms_head_group(head) == group) ms_head_from(head)],
         waiting = [for (head = heads) if (ms_head_group(head) != group) ms_cheaper_head(head, targets)],
         wanted = [for (head = waiting)
             if (ms_has(mains, ms_head_group(head)) || ms_head_cost(head) <= most_cost_of_neck) head])
    wanted == [] ? bridges :
    let (next = wanted[ms_index_of_least([for (head = wanted) ms_head_cost(head)])])
    ms_bridges_after(ms_head_group(next), waiting, mains, concat(bridges, [next]));

// A bridge runs along a row first, and then along a column. Each run is the box of its two ends.
function ms_bridge_runs(bridge) =
    let (from = ms_head_from(bridge), to = ms_head_to(bridge), bend = [to.x, from.y])
    [for (ends = [[from, bend], [bend, to]]) if (ends[0] != ends[1]) ms_bounds(ends)];

function ms_net_with_runs(net, runs) =
    let (columns = ms_net_columns(net),
         sites = ms_sites(net),
         laid = [for (run = runs, y = [run[0].y : run[1].y], x = [run[0].x : run[1].x])
             [y * columns + x, x < run[1].x, y < run[1].y]])
    ms_with_sites(net, [for (s = ms_indexes(sites))
        let (here = [sites[s], for (i = search(s, laid, 0)) laid[i]])
        len(here) == 1 ? sites[s]
      : ms_site(true, ms_any([for (site = here) ms_links_east(site)]), ms_any([for (site = here) ms_links_north(site)]),
                ms_site_piece(sites[s]))]);

// The net as one group, and the runs of its bridges.
function ms_joined_net(net) =
    let (groups = ms_groups(net), least_cells_behind_neck = 3)
    groups == [] ? [["net", net], ["runs", []]] :
    let (mains = ms_main_groups(net, groups),
         group_of = [for (g = ms_indexes(groups), s = groups[g]) [s, g]],
         heads = [for (s = ms_cell_sites(net)) if (ms_sides_at_rim(net, s) > 0)
             let (g = group_of[search(s, group_of)[0]][1])
             if (ms_has(mains, g) || len(groups[g]) >= least_cells_behind_neck)
                 ms_bridgehead(ms_site_place(net, s), g, 1 / 0, undef)],
         first = ms_largest_group(groups),
         bridges = ms_bridges_after(first, heads, mains),
         joined = [each groups[first], for (bridge = bridges) each groups[ms_head_group(bridge)]],
         runs = [for (bridge = bridges) each ms_bridge_runs(bridge)])
    [["net", ms_net_with_runs(ms_net_keeping(net, joined), runs)], ["runs", runs]];

// -- Screws. Lengths are in steps of the raster. --

// Whether the screw is within reach of the level or upright line from `low` to `high`.
function ms_screw_meets(screw, reach, low, high) =
    ms_squared(screw - [ms_clamp(screw.x, low.x, high.x), ms_clamp(screw.y, low.y, high.y)]) < reach * reach;

function ms_net_round_screw(net, screw, reach) =
    let (sites = ms_sites(net), steps = ms_steps_per_cell())
    ms_with_sites(net, [for (s = ms_indexes(sites))
        let (site = sites[s], at = ms_net_offset(net) + steps * ms_site_place(net, s))
        !ms_has_cell(site) || ms_squared(at - screw) > pow(reach + steps, 2) ? site
      : ms_screw_meets(screw, reach, at, at) ? ms_empty_site()
      : ms_site(true, ms_links_east(site) && !ms_screw_meets(screw, reach, at, at + [steps, 0]),
                ms_links_north(site) && !ms_screw_meets(screw, reach, at, at + [0, steps]), ms_site_piece(site))]);

// Each screw goes to the place that is least crowded, unless its boss would cut off more than a tip. `crowding` has
// for each place the sum of the inverse squares of its distances to the screws, or infinity once it has been tried.
function ms_spread_screws(net, places, crowding, reach, count, screws = []) =
    let (tried = 1 / 0, most_cut_off = 3)
    len(screws) == count || min([tried, each crowding]) == tried ? [["net", net], ["screws", screws]] :
    let (next = ms_index_of_least(crowding),
         trial = ms_net_round_screw(net, places[next], reach),
         groups = ms_groups(trial),
         largest = groups == [] ? [] : groups[ms_largest_group(groups)],
         is_whole = largest != [] && len(ms_cell_sites(trial)) - len(largest) <= most_cut_off,
         onward = [for (i = ms_indexes(places))
             i == next || crowding[i] == tried ? tried
           : !is_whole ? crowding[i]
           : (screws == [] ? 0 : crowding[i]) + 1 / ms_squared(places[i] - places[next])])
    ms_spread_screws(is_whole ? ms_net_keeping(trial, largest) : net, places, onward, reach, count,
                     is_whole ? concat(screws, [places[next]]) : screws);

function ms_outermost_points(raster) =
    [for (y = ms_indexes(raster), x = ms_indexes(raster[y]))
        if (ms_is_clear(raster, x, y)
            && !(ms_is_clear(raster, x - 1, y) && ms_is_clear(raster, x + 1, y)
                 && ms_is_clear(raster, x, y - 1) && ms_is_clear(raster, x, y + 1))) [x, y]];

// The net without the cells that the screws take, and their places in microns. The first is far from the middle.
function ms_screwed_net(plan, net, step) =
    ms_get(plan, "screws") == 0 ? [["net", net], ["screw_at", []]] :
    let (raster = ms_raster(plan, step, ms_get(plan, "inset")),
         places = ms_outermost_points(raster),
         spread = ms_spread_screws(net, places, [for (at = places) -ms_squared(at - ms_raster_middle(raster))],
                                   (ms_get(plan, "boss") + ms_get(plan, "channel") / 2) / step, ms_get(plan, "screws")))
    len(ms_get(spread, "screws")) < ms_get(plan, "screws") ? ms_refusal(ms_no_room(plan)) :
    [["net", ms_get(spread, "net")],
     ["screw_at", [for (at = ms_get(spread, "screws")) ms_raster_place(raster, step, at)]]];
