#include "geometry/bvh.h"

#include <assert.h>
#include <stdint.h>

enum {
    LEAF_SIZE = 4,
    DEEPEST = 60
};

/* A node's first child follows it. */
struct BvhNode {
    Box box;
    int first, count;
    int second_child; /* 0 for a leaf */
};

static Point3 corner_of(const Mesh *mesh, int triangle, int corner) {
    return mesh->vertices.at[mesh->triangles.at[triangle].v[corner]];
}

static int along(Point3 p, int axis) {
    const int parts[] = {p.x, p.y, p.z};
    return parts[axis];
}

static int longest_axis(Box box) {
    const Vector size = vector_between(point_vector(box.low), point_vector(box.high));
    if (size.x >= MAX(size.y, size.z))
        return 0;
    return size.y >= size.z ? 1 : 2;
}

/* A triangle while the tree is built. */
typedef struct {
    Point3 centre;
    int triangle;
} Item;

static Box box_of_triangle(const Mesh *mesh, int triangle) {
    Box box = {corner_of(mesh, triangle, 0), corner_of(mesh, triangle, 0)};
    box_include(&box, corner_of(mesh, triangle, 1));
    box_include(&box, corner_of(mesh, triangle, 2));
    return box;
}

static Box joined(Box a, Box b) {
    box_include(&a, b.low);
    box_include(&a, b.high);
    return a;
}

/* Moves to the front those whose centres lie below the middle of their longest spread, and counts them. */
static int split(Item *items, int count) {
    Box spread = {items[0].centre, items[0].centre};
    for (int i = 1; i < count; i++)
        box_include(&spread, items[i].centre);
    const int axis = longest_axis(spread);
    const int64_t twice_middle = (int64_t)along(spread.low, axis) + along(spread.high, axis);
    int below = 0;
    for (int i = 0; i < count; i++) {
        /* Every item is swapped, since a branch here would be mispredicted half of the time. */
        const Item item = items[i];
        const bool is_below = 2 * (int64_t)along(item.centre, axis) < twice_middle;
        items[i] = items[below];
        items[below] = item;
        below += is_below;
    }
    return below > 0 ? below : count / 2; /* all the centres may coincide */
}

/* Returns the new node's box. */
static Box build(Bvh *bvh, Item *items, int first, int count, int depth) {
    const int place = bvh->nodes.count;
    PUSH(bvh->nodes, (BvhNode){.first = first, .count = count});
    Box box;
    if (count <= LEAF_SIZE || depth == DEEPEST) {
        box = box_of_triangle(bvh->mesh, items[first].triangle);
        for (int i = first + 1; i < first + count; i++)
            box = joined(box, box_of_triangle(bvh->mesh, items[i].triangle));
    } else {
        const int below = split(items + first, count);
        box = build(bvh, items, first, below, depth + 1);
        bvh->nodes.at[place].second_child = bvh->nodes.count;
        box = joined(box, build(bvh, items, first + below, count - below, depth + 1));
    }
    bvh->nodes.at[place].box = box;
    return box;
}

Bvh bvh_of(const Mesh *mesh) {
    const int count = mesh->triangles.count;
    assert(count > 0);
    Bvh bvh = {mesh, mesh_units_per_mm(mesh), NEW(int, count), {0}};
    Item *items = NEW(Item, count);
    for (int i = 0; i < count; i++) {
        const Box box = box_of_triangle(mesh, i);
        items[i] = (Item){
            {box.low.x / 2 + box.high.x / 2, box.low.y / 2 + box.high.y / 2, box.low.z / 2 + box.high.z / 2},
            i};
    }
    build(&bvh, items, 0, count, 0);
    for (int i = 0; i < count; i++)
        bvh.order[i] = items[i].triangle;
    free(items);
    return bvh;
}

void bvh_free(Bvh *bvh) {
    free(bvh->order);
    free(bvh->nodes.at);
}

typedef struct {
    Vector from, nearest;
    double distance2; /* a 2 at the end of a name means squared */
} Search;

static void consider(Search *search, Vector point) {
    const Vector way = vector_between(search->from, point);
    if (vector_dot(way, way) < search->distance2) {
        search->distance2 = vector_dot(way, way);
        search->nearest = point;
    }
}

/* Projects the point onto the triangle's plane. If it lands inside, that is the nearest point. Otherwise the
 * nearest point is on one of the edges that it lands outside of. */
static void consider_triangle(Search *search, const Mesh *mesh, int triangle) {
    const Vector normal = mesh_normal(mesh, &mesh->triangles.at[triangle]);
    const double size2 = vector_dot(normal, normal);
    const double height =
        vector_dot(normal, vector_between(point_vector(corner_of(mesh, triangle, 0)), search->from));
    if (size2 == 0 || height * height >= search->distance2 * size2)
        return;
    bool above_face = true;
    for (int corner = 0; corner < 3; corner++) {
        const Vector a = point_vector(corner_of(mesh, triangle, corner));
        const Vector edge = vector_between(a, point_vector(corner_of(mesh, triangle, (corner + 1) % 3)));
        const Vector to_point = vector_between(a, search->from);
        if (vector_dot(vector_cross(edge, to_point), normal) < 0) {
            above_face = false;
            const double share = vector_dot(to_point, edge) / vector_dot(edge, edge);
            consider(search, vector_add(a, vector_scale(edge, CLAMP(share, 0, 1))));
        }
    }
    if (above_face)
        consider(search, vector_add(search->from, vector_scale(normal, -height / size2)));
}

static double distance2_to(Box box, Vector p) {
    const Vector gap = {p.x - CLAMP(p.x, box.low.x, box.high.x), p.y - CLAMP(p.y, box.low.y, box.high.y),
                        p.z - CLAMP(p.z, box.low.z, box.high.z)};
    return vector_dot(gap, gap);
}

static void visit(const Bvh *bvh, int place, Search *search) {
    const BvhNode *node = &bvh->nodes.at[place];
    if (!node->second_child) {
        for (int i = node->first; i < node->first + node->count; i++)
            consider_triangle(search, bvh->mesh, bvh->order[i]);
        return;
    }
    const int children[] = {place + 1, node->second_child};
    const double away[] = {distance2_to(bvh->nodes.at[children[0]].box, search->from),
                           distance2_to(bvh->nodes.at[children[1]].box, search->from)};
    /* The nearer child goes first, since what it finds may rule out the other. */
    const int nearer = away[1] < away[0] ? 1 : 0;
    const int farther = 1 - nearer;
    if (away[nearer] < search->distance2)
        visit(bvh, children[nearer], search);
    if (away[farther] < search->distance2)
        visit(bvh, children[farther], search);
}

bool bvh_nearest(const Bvh *bvh, Vector from, double reach, Vector *nearest) {
    Search search = {from, from, reach * reach};
    visit(bvh, 0, &search);
    *nearest = search.nearest;
    return search.distance2 < reach * reach;
}

/* ---- Crossing a triangle ---- */

static bool segment_pierces(Vector from, Vector to, const Vector triangle[3], Vector *hit) {
    const Vector normal =
        vector_cross(vector_between(triangle[0], triangle[1]), vector_between(triangle[0], triangle[2]));
    const double from_height = vector_dot(normal, vector_between(triangle[0], from));
    const double to_height = vector_dot(normal, vector_between(triangle[0], to));
    if (from_height * to_height > 0 || from_height == to_height)
        return false;
    *hit = vector_add(from, vector_scale(vector_between(from, to), from_height / (from_height - to_height)));
    for (int i = 0; i < 3; i++) {
        const Vector edge = vector_between(triangle[i], triangle[(i + 1) % 3]);
        if (vector_dot(vector_cross(edge, vector_between(triangle[i], *hit)), normal) < 0)
            return false;
    }
    return true;
}

/* Where two triangles cross, an edge of one goes through the other. */
static bool triangles_cross(const Vector a[3], const Vector b[3], Vector *hit) {
    for (int i = 0; i < 3; i++) {
        if (segment_pierces(a[i], a[(i + 1) % 3], b, hit) || segment_pierces(b[i], b[(i + 1) % 3], a, hit))
            return true;
    }
    return false;
}

static bool box_misses(Box box, Vector low, Vector high) {
    if (low.x > box.high.x || low.y > box.high.y || low.z > box.high.z)
        return true;
    return high.x < box.low.x || high.y < box.low.y || high.z < box.low.z;
}

static bool crosses_node(const Bvh *bvh, int place, const Vector corners[3], Vector low, Vector high,
                         Vector *hit) {
    const BvhNode *node = &bvh->nodes.at[place];
    if (box_misses(node->box, low, high))
        return false;
    if (node->second_child)
        return crosses_node(bvh, place + 1, corners, low, high, hit) ||
               crosses_node(bvh, node->second_child, corners, low, high, hit);
    for (int i = node->first; i < node->first + node->count; i++) {
        if (box_misses(box_of_triangle(bvh->mesh, bvh->order[i]), low, high))
            continue;
        Vector own[3];
        for (int corner = 0; corner < 3; corner++)
            own[corner] = point_vector(corner_of(bvh->mesh, bvh->order[i], corner));
        if (triangles_cross(own, corners, hit))
            return true;
    }
    return false;
}

bool bvh_crosses(const Bvh *bvh, const Vector corners[3], Vector *hit) {
    Vector low = corners[0];
    Vector high = corners[0];
    for (int i = 1; i < 3; i++) {
        low = (Vector){MIN(low.x, corners[i].x), MIN(low.y, corners[i].y), MIN(low.z, corners[i].z)};
        high = (Vector){MAX(high.x, corners[i].x), MAX(high.y, corners[i].y), MAX(high.z, corners[i].z)};
    }
    return crosses_node(bvh, 0, corners, low, high, hit);
}
