// ---- The lattice on the six faces of a cube. The program's maze/lattices/faces.h has a sketch. ----
// Faces are the front, right, back, left, top and bottom. A cell's z is its face. Borders run anticlockwise from the
// right, and diagonal i lies between borders i and i + 1.

function ms_top_face() = 4;
function ms_bottom_face() = 5;
function ms_start_diagonal() = 3;

function ms_border_step(border) = [[1, 0], [0, 1], [-1, 0], [0, -1]][border % 4];
function ms_diagonal_step(diagonal) = [[1, 1], [-1, 1], [-1, -1], [1, -1]][diagonal];

// Its rows point to the right, upward and outward.
function ms_face_axes(face) =
    [[[1, 0, 0], [0, 0, 1], [0, -1, 0]], [[0, 1, 0], [0, 0, 1], [1, 0, 0]], [[-1, 0, 0], [0, 0, 1], [0, 1, 0]],
     [[0, -1, 0], [0, 0, 1], [-1, 0, 0]], [[1, 0, 0], [0, 1, 0], [0, 0, 1]], [[1, 0, 0], [0, -1, 0], [0, 0, -1]]][face];

// The face that lies across a border, and the diagonal along which passages leave by that border.
function ms_face_beyond(face, border) =
    [[1, 4, 3, 5], [2, 4, 0, 5], [3, 4, 1, 5], [0, 4, 2, 5], [1, 2, 3, 0], [1, 0, 3, 2]][face][border];
function ms_face_lean(face, border) = face < ms_top_face() ? [3, 0, 2, 2][border] : border;

// The heading of an edge that leaves along a diagonal.
function ms_face_heading(face, diagonal) =
    [[1, 3, 0, 2], [2, 1, 3, 0], [0, 2, 1, 3], [3, 0, 2, 1], [3, 1, 2, 0], [2, 1, 3, 0]][face][diagonal];

// Of a cell, or of a post, among those of its face.
function ms_place_on_face(size, at) = floor(((at.y + size - 1) * (2 * size - 1) + at.x + size - 1) / 2);
function ms_cells_per_face(size) = 2 * size * (size - 1);
function ms_face_cell(size, face, at) = face * ms_cells_per_face(size) + ms_place_on_face(size, at);
function ms_steps_out(at) = max(abs(at.x), abs(at.y));

// The border that a step from the cell would cross, or undef.
function ms_border_ahead(size, cell, diagonal) =
    let (next = ms_flat(cell) + ms_diagonal_step(diagonal))
    next.x == size ? 0 : next.y == size ? 1 : next.x == -size ? 2 : next.y == -size ? 3 : undef;

// The way from cell c along a diagonal, or undef.
function ms_way_along(grid, c, diagonal) =
    let (heading = ms_face_heading(ms_cells(grid)[c].z, diagonal))
    [for (way = ms_ways(grid)[c]) if (ms_way_heading(way) == heading) way][0];

function ms_face_post(size, face, at) =
    ms_steps_out(at) == size - 1 ? ms_no_post() : face * (ms_cells_per_face(size) + 1) + ms_place_on_face(size, at);

// A list of one edge, or of none. None crosses from the front to the bottom, where the label lies.
function ms_edges_along(size, c, cell, diagonal) =
    let (face = cell.z, heading = ms_face_heading(face, diagonal), border = ms_border_ahead(size, cell, diagonal),
         next = ms_flat(cell) + ms_diagonal_step(diagonal))
    is_undef(border)
        ? [ms_edge(c, ms_face_cell(size, face, next), heading,
                   [ms_face_post(size, face, [next.x, cell.y]), ms_face_post(size, face, [cell.x, next.y])])]
        : let (beyond = ms_face_beyond(face, border),
               image = concat(ms_flat(cell) + ms_border_step(border), size - 1) * ms_face_axes(face),
               is_for_label = min(face, beyond) == 0 && max(face, beyond) == ms_bottom_face())
          [if (diagonal == ms_face_lean(face, border) && !is_for_label)
               ms_edge(c, ms_face_cell(size, beyond, ms_face_axes(beyond) * image), heading, [ms_no_post(), ms_no_post()])];

// A tour is an order in which a way can pass all faces, from the near half of the top to the far half. For each, this
// flags the edges that the way may use: those within a face, or from one face of the tour to the next.
function ms_face_tours(cells, edges) =
    [for (tour = [[0, 1, 5, 2, 3], [0, 1, 5, 3, 2], [0, 1, 2, 5, 3], [0, 3, 5, 2, 1], [0, 3, 5, 1, 2], [0, 3, 2, 5, 1],
                  [1, 0, 3, 5, 2]])
        let (stage = [for (cell = cells) cell.z != ms_top_face() ? ms_index_of(tour, cell.z) + 1 : cell.y < 0 ? 0 : 6])
        [for (edge = edges) abs(stage[ms_edge_a(edge)] - stage[ms_edge_b(edge)]) <= 1]];

// The two upper passages of a cell on an upright face, which need a bar if both are open.
function ms_bar_pairs(grid) =
    [for (c = ms_indexes(ms_cells(grid)))
        let (right = ms_way_along(grid, c, 0), left = ms_way_along(grid, c, 1))
        if (ms_cells(grid)[c].z < ms_top_face() && !is_undef(right) && !is_undef(left))
            [ms_way_edge(right), ms_way_edge(left)]];

// The anchor is the start, and has one passage.
function ms_faces_grid(size) =
    let (span = [1 - size : size - 1],
         cells = [for (face = [0 : 5], y = span, x = span) if ((x + y) % 2 != 0)
             ms_cell(x, y, face, on_border = face == ms_top_face() && y > 0 && ms_steps_out([x, y]) < size - 1)],
         start = [size - 3, 2 - size],
         anchor = ms_face_cell(size, ms_top_face(), start),
         after_start = ms_face_cell(size, ms_top_face(), start + ms_diagonal_step(ms_start_diagonal())),
         edges = [for (c = ms_indexes(cells), diagonal = [0 : 3], edge = ms_edges_along(size, c, cells[c], diagonal))
             if (ms_edge_b(edge) > c && (c == after_start || (c != anchor && ms_edge_b(edge) != anchor))) edge],
         grid = ms_grid(cells, edges, anchor, is_cubic = true))
    ms_with_wishes(grid, ms_face_tours(cells, edges), ms_bar_pairs(grid));
