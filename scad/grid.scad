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

// ms_ways() has each cell's ways, by rising edge number. The anchor is the cell at one end of the solution.
function ms_grid(cells, edges, anchor, anchor_is_goal = false, is_cubic = false, is_pulled_north = false) =
    [cells, edges, ms_ways_of_cells(len(cells), edges), anchor, anchor_is_goal, is_cubic, is_pulled_north];
function ms_cells(grid) = grid[0];
function ms_edges(grid) = grid[1];
function ms_ways(grid) = grid[2];
function ms_anchor(grid) = grid[3];
function ms_anchor_is_goal(grid) = grid[4];
function ms_is_cubic(grid) = grid[5];
function ms_is_pulled_north(grid) = grid[6]; // a lid runs the maze, and a move south is a push

// Wishes that a carver which plans can meet. Above the easy level the solution follows one of the `tours`, each of
// which flags the edges that it may use. Few of the `costly_pairs` of edges should both be open.
function ms_with_wishes(grid, tours, costly_pairs) = concat(grid, [tours, costly_pairs]);
function ms_tours(grid) = is_undef(grid[7]) ? [] : grid[7];
function ms_costly_pairs(grid) = is_undef(grid[8]) ? [] : grid[8];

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
function ms_grid_without(all_cells, all_edges, taken, anchor, anchor_is_goal) =
    assert(len(taken) == len(all_cells), "each cell is taken or not")
    let (cells = [for (c = ms_indexes(all_cells)) if (!taken[c]) all_cells[c]],
         new_number = [for (c = 0, n = 0; c < len(all_cells); n = n + (taken[c] ? 0 : 1), c = c + 1) n],
         is_lost = [for (edge = all_edges) taken[ms_edge_a(edge)] || taken[ms_edge_b(edge)]],
         lost_posts = [for (e = ms_indexes(all_edges)) if (is_lost[e]) each ms_edge_posts(all_edges[e])],
         edges = [for (e = ms_indexes(all_edges)) if (!is_lost[e])
             let (edge = all_edges[e])
             ms_edge(new_number[ms_edge_a(edge)], new_number[ms_edge_b(edge)], ms_edge_heading(edge),
                     [for (post = ms_edge_posts(edge)) ms_has(lost_posts, post) ? ms_no_post() : post])])
    ms_grid(cells, edges, new_number[anchor], anchor_is_goal);
