// ---- Cubes. Each is one polyhedron, of triangles whose equal corners OpenSCAD joins. ----
// Triangles run anticlockwise from outside. Headings are +x, -x, +y, -y, up and down.

// A triangle with two corners alike is dropped, so a face may shrink to a line or a point.
function ms_quad(a, b, c, d) = a == c ? [] : [if (a != b && b != c) [a, b, c], if (c != d && d != a) [a, c, d]];

function ms_flipped(flip, triangles) = flip ? [for (t = triangles) [t[0], t[2], t[1]]] : triangles;
function ms_moved(by, triangles) = [for (t = triangles) [t[0] + by, t[1] + by, t[2] + by]];

// The bands between closed rings, which face outward if the rings run anticlockwise and rise.
function ms_loft(rings) =
    let (n = len(rings[0]))
    [for (r = ms_upto(len(rings) - 1), i = ms_upto(n))
        each ms_quad(rings[r][i], rings[r][(i + 1) % n], rings[r + 1][(i + 1) % n], rings[r + 1][i])];

// The move that centres a box on the Z axis and stands it on z = 0.
function ms_centring(box) = -[(box[0].x + box[1].x) / 2, (box[0].y + box[1].y) / 2, box[0].z];

module ms_polyhedron(triangles, bounds = undef) {
    points = [for (t = triangles) each t];
    by = ms_centring(is_undef(bounds) ? ms_bounds(points) : bounds);
    polyhedron([for (p = points) (p + by) / 1000], [for (i = ms_indexes(triangles)) [3 * i, 3 * i + 2, 3 * i + 1]],
               convexity = 20);
}

function ms_cube_centre(puzzle, c) = ms_get(puzzle, "pitch") * ms_first(ms_cells(ms_get(puzzle, "grid"))[c], 3);

// The top if it can be, and the underside only if it must.
function ms_exit_heading(puzzle) =
    let (size = ms_get(puzzle, "cells"), at = ms_cells(ms_get(puzzle, "grid"))[ms_last(ms_get(puzzle, "solution"))])
    at.z == size.z - 1 ? 4 : at.y == 0 ? 3 : at.x == size.x - 1 ? 0 : at.x == 0 ? 1 : at.y == size.y - 1 ? 2 : 5;

// The heading in which a cell opens to the outside, or -1.
function ms_port(puzzle, c) =
    let (path = ms_get(puzzle, "solution")) c == path[0] ? 4 : c == ms_last(path) ? ms_exit_heading(puzzle) : -1;

// For each heading, whether the cell has a way there.
function ms_cube_ways(puzzle, open, c) =
    ms_marks([ms_port(puzzle, c), for (way = ms_open_ways(ms_get(puzzle, "grid"), open, c)) way[2]], 6);

function ms_cube_triangles(puzzle) =
    let (style = ms_get(puzzle, "style"), grid = ms_get(puzzle, "grid"), path = ms_get(puzzle, "solution"),
         radius = ms_get(puzzle, "radius"))
    ms_get(puzzle, "part") == "solution"
        ? ms_rods(puzzle, ms_marks([for (i = [1 : len(path) - 1]) ms_way_to(grid, path[i - 1], path[i])[0]],
                                   len(ms_edges(grid))), floor(ms_get(puzzle, "ball") / 2))
  : style == "skeleton" ? ms_rods(puzzle, ms_get(puzzle, "open"), radius)
  : style == "tunnel" ? ms_tunnel(puzzle, radius, radius + ms_get(puzzle, "wall"))
  : ms_block(puzzle, style == "lattice");

function ms_step(heading) = [for (axis = [0 : 2]) axis == floor(heading / 2) ? 1 - 2 * (heading % 2) : 0];

module ms_show_cube(puzzle, solution) {
    triangles = ms_cube_triangles(puzzle);
    box = ms_bounds([for (t = triangles) each t]);
    size = (box[1] - box[0]) / 1000;
    echo(str("Size: ", size.x, " x ", size.y, " x ", size.z, " mm"));
    if ($preview) translate(ms_centring(box) / 1000) {
        ball = ms_get(puzzle, "ball") / 1000;
        path = [for (c = ms_get(puzzle, "solution")) ms_cube_centre(puzzle, c) / 1000];
        reach = 0.8 * ms_get(puzzle, "pitch") / 1000;
        color("orange") translate(path[0] + reach * ms_step(4)) sphere(d = ball, $fn = 24);
        color("red") translate(ms_last(path) + reach * ms_step(ms_exit_heading(puzzle))) sphere(d = ball, $fn = 24);
        if (solution) color("gold") for (i = [1 : len(path) - 1])
            hull() for (at = [path[i - 1], path[i]]) translate(at) sphere(d = ball / 2, $fn = 12);
    }
    color("SkyBlue", solution ? 0.15 : 1) ms_polyhedron(triangles, box);
}
