// ---- Meshes: lists of triangles, and the polyhedron that they make ----
// A triangle is three points in whole microns, anticlockwise as seen from outside.

// Two triangles. One with two equal corners is dropped, so a face may shrink to a line or a point.
function ms_quad(a, b, c, d) =
    a == c ? [] : [if (a != b && b != c) [a, b, c], if (c != d && d != a) [a, c, d]];

function ms_flipped(flip, triangles) = flip ? [for (t = triangles) [t[0], t[2], t[1]]] : triangles;
function ms_moved(by, triangles) = [for (t = triangles) [t[0] + by, t[1] + by, t[2] + by]];

// The bands between closed rings, which face outward if the rings run anticlockwise and rise.
function ms_loft(rings) =
    let (count = len(rings[0]))
    assert(!ms_any([for (ring = rings) len(ring) != count]), "the rings of a loft have equal numbers of points")
    [for (r = ms_upto(len(rings) - 1), i = ms_upto(count))
        let (next = (i + 1) % count)
        each ms_quad(rings[r][i], rings[r][next], rings[r + 1][next], rings[r + 1][i])];

// The bands between open rows of points. Strip i lies between points i and i + 1 of each row.
function ms_strips(rows, strips) =
    [for (r = ms_upto(len(rows) - 1), i = strips)
        each ms_quad(rows[r][i], rows[r + 1][i], rows[r + 1][i + 1], rows[r][i + 1])];

// A mesh is a list of distinct points, and faces that hold their indexes, clockwise as polyhedron() wants them.
function ms_mesh_points(mesh) = mesh[0];
function ms_mesh_faces(mesh) = mesh[1];

// The distinct points in each of `groups` * `groups` buckets, given each point's bucket. search() reads a whole list
// for every value, so the points are first parted into groups of buckets.
function ms_buckets(points, bucket_of, groups) =
    let (group_of = [for (bucket = bucket_of) floor(bucket / groups)])
    [for (group = ms_upto(groups))
        let (members = search(group, group_of, 0), their_buckets = [for (i = members) bucket_of[i]])
        for (bucket = [group * groups : (group + 1) * groups - 1])
            ms_unique([for (m = search(bucket, their_buckets, 0)) points[members[m]]])];

// Joins the equal corners of triangles, by way of a hash table. Development versions of OpenSCAD export a lone
// polyhedron's points as they are given, and a slicer would then find loose triangles.
function ms_mesh(triangles) =
    let (corners = [for (triangle = triangles) each triangle],
         corners_per_bucket = 32,
         groups = ceil(sqrt(len(corners) / corners_per_bucket)),
         bucket_count = groups * groups,
         hashes = corners * [sqrt(20011), sqrt(30011), sqrt(50021)],
         bucket_of = [for (hash = hashes) floor(abs(hash)) % bucket_count],
         buckets = ms_buckets(corners, bucket_of, groups),
         bucket_start = ms_loop_starts(buckets),
         index = [for (i = ms_indexes(corners))
             bucket_start[bucket_of[i]] + search([corners[i]], buckets[bucket_of[i]])[0]],
         faces = [for (i = [0 : 3 : len(index) - 1]) [index[i], index[i + 2], index[i + 1]]])
    [[for (bucket = buckets) each bucket], faces];

function ms_mesh_bounds(mesh) = ms_bounds(ms_mesh_points(mesh));

function ms_no_mesh() = [[], []];
function ms_moved_mesh(by, mesh) = [[for (p = ms_mesh_points(mesh)) p + by], ms_mesh_faces(mesh)];

// Two meshes that do not touch, as one. OpenSCAD would take seconds or minutes to unite them.
function ms_both_meshes(a, b) =
    let (first_of_b = len(ms_mesh_points(a)) * [1, 1, 1])
    [concat(ms_mesh_points(a), ms_mesh_points(b)),
     concat(ms_mesh_faces(a), [for (face = ms_mesh_faces(b)) face + first_of_b])];

// The move that centres a box on the Z axis and stands it on z = 0.
function ms_centring(box) =
    let (middle = ms_box_middle(box)) -[middle.x, middle.y, ms_box_low(box).z];

function ms_centred_mesh(mesh) = ms_moved_mesh(ms_centring(ms_mesh_bounds(mesh)), mesh);

// In millimetres.
module ms_polyhedron(mesh) polyhedron(ms_mesh_points(mesh) / 1000, ms_mesh_faces(mesh), convexity = 20);
