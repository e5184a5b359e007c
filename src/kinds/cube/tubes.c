/* Cubes of round nodes and tubes: the tunnel, the skeleton, and the PVA that fits them.
 *
 * Each cell is a ball (node.h), and each passage a tube of the same radius from one ball to the next. In
 * section:
 *
 *            \     /   the entrance's bell
 *            |     |
 *           /       '-----------.
 *     drain                      \=====   a tie: a solid strut to a neighbour with no passage
 *           \       .-------.    /
 *            '-----'        |   |
 *                          [     ]   the exit's frame
 *
 * A Builder makes that surface at one radius. A skeleton is one such surface. A tunnel is two, the inner one
 * facing inward, joined at the drains and at the ends of the two ports, which a Lathe turns ring by ring. The
 * PVA is made of the same two surfaces facing the other way: a box without the outer one (the cradle), and
 * the inner one (the core). So it touches the cube exactly, with no CSG. */
#include <assert.h>

#include "base/number.h"
#include "base/platform.h"
#include "geometry/support.h"
#include "kinds/cube/caps.h"
#include "kinds/cube/node.h"

typedef struct {
    const Passages *passages;
    Mesher mesher;
    NodeShape shape;
    Node *nodes; /* one for each cell */
} Builder;

static int count_ways(int ways) {
    int count = 0;
    for (int heading = EAST; heading <= DOWN; heading++)
        count += (ways & WAY(heading)) != 0;
    return count;
}

/* Adds closed faces to the drains until there are two, taking the highest headings first. */
static int add_drains(int drains, int closed) {
    enum {
        WANTED = 2
    };
    for (int heading = DOWN; heading >= EAST && count_ways(drains) < WANTED; heading--)
        drains |= closed & WAY(heading);
    return drains;
}

/* Drains go first in the cube's surface, which leaves inner faces for ties. Then they face each other if they
 * can, so that water runs through. None faces the bed. */
static int choose_drains(const Node *node, int outward) {
    int closed = ALL_WAYS & ~node->ways;
    if (node->on_bed)
        closed &= ~WAY(DOWN);
    const int drains = add_drains(0, closed & outward);
    for (int axis = 2; axis >= 0; axis--) {
        const int pair = WAY(heading_along(axis, false)) | WAY(heading_along(axis, true));
        if ((closed & pair) == pair && !(drains & ~pair))
            return pair;
    }
    return add_drains(drains, closed);
}

/* Neighbours with no passage between them are tied together, unless either has a drain there. */
static void add_ties(const Grid *grid, Node *nodes) {
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge edge = grid->edges.at[i];
        Node *a = &nodes[edge.a];
        Node *b = &nodes[edge.b];
        const int forward = WAY(edge.heading);
        const int back = WAY(heading_opposite(edge.heading));
        if (!((a->ways | a->drains) & forward) && !(b->drains & back)) {
            a->ties |= forward;
            b->ties |= back;
        }
    }
}

/* What a builder makes. */
enum {
    TIES = 1,
    DRAINS = 2,
    UPWARD_PORTS = 4 /* nothing above the middle of the top floor needs support, so the PVA leaves them out */
};

/* Release it with builder_finish(). */
static Builder builder_for(const Passages *passages, Mesh *mesh, int features) {
    const Grid *grid = passages->grid;
    Node *nodes = NEW(Node, grid->cells.count);
    for (int cell = 0; cell < grid->cells.count; cell++) {
        Node *node = &nodes[cell];
        node->centre = passages_centre(passages, cell);
        node->ways = passages->ways[cell] | passages_ports(passages, cell);
        node->on_bed = grid->cells.at[cell].z == passages->lowest_floor;
        node->drains = choose_drains(node, passages_outward(passages, cell));
    }
    if (features & TIES)
        add_ties(grid, nodes);
    for (int cell = 0; cell < grid->cells.count; cell++) {
        Node *node = &nodes[cell];
        if (features & DRAINS)
            node->corner_holes = !node->drains;
        else
            node->drains = 0;
        if (!(features & UPWARD_PORTS))
            node->ways &= ~(passages_ports(passages, cell) & WAY(UP));
    }
    return (Builder){passages, {.mesh = mesh}, node_shape(passages->plan), nodes};
}

static void builder_finish(Builder *builder) {
    mesher_finish(&builder->mesher);
    free(builder->nodes);
}

/* A node, and the tubes and ties that start at it. */
static void add_cell(Builder *builder, const Surface *surface, int cell) {
    const Grid *grid = builder->passages->grid;
    const Node *node = &builder->nodes[cell];
    node_add_surface(surface, node, &builder->mesher);
    builder->mesher.flipped = surface->inside;
    FOR_EDGES_OF (grid, cell, edge) {
        const Edge link = grid->edges.at[edge];
        if (link.a != cell)
            continue;
        const Node *next = &builder->nodes[link.b];
        if (node->ways & WAY(link.heading)) {
            const TubeRing from = node_tube_start(surface, node, link.heading);
            const TubeRing to = node_tube_start(surface, next, heading_opposite(link.heading));
            mesher_band(&builder->mesher, from.at, to.at, TUBE_SIDES);
        } else if (!surface->inside && node->ties & WAY(link.heading)) {
            node_add_tie(surface, node, next, link.heading, &builder->mesher);
        }
    }
}

/* If a picture left out the inside of such a cell, the background would show through its drains. */
static bool is_on_edge_of_cube(const Passages *passages, int cell) {
    return count_ways(passages_outward(passages, cell)) >= 2;
}

/* `inside` is NULL for solid rods. */
static void add_run_of_cells(Builder *builder, const Surface *outside, const Surface *inside, int first,
                             int end) {
    for (int cell = first; cell < end; cell++) {
        if (!builder->passages->ways[cell])
            continue;
        add_cell(builder, outside, cell);
        if (inside) {
            builder->mesher.is_enclosed = !is_on_edge_of_cube(builder->passages, cell);
            add_cell(builder, inside, cell);
            builder->mesher.is_enclosed = false;
            node_add_drains(inside, outside, &builder->nodes[cell], &builder->mesher);
        }
    }
}

static void add_cells(Builder *builder, const Surface *surface) {
    add_run_of_cells(builder, surface, NULL, 0, builder->passages->grid->cells.count);
}

/* Meshes a port (the entrance or the exit) as a series of rings about its axis, each joined to the last:
 * outward along its outside, across its end, and back along its inside. */
typedef struct {
    Builder *builder;
    Node node;
    int heading;
    TubeRing last;
} Lathe;

static Lathe begin_port(Builder *builder, const Surface *surface, int cell, int heading, Tint tint) {
    Lathe lathe = {.builder = builder, .node = builder->nodes[cell], .heading = heading};
    lathe.last = node_tube_start(surface, &lathe.node, heading);
    builder->mesher.flipped = heading_is_negative(heading);
    builder->mesher.tint = tint;
    return lathe;
}

static Lathe begin_entrance(Builder *builder, const Surface *surface) {
    return begin_port(builder, surface, builder->passages->start, UP, TINT_START);
}

static Lathe begin_exit(Builder *builder, const Surface *surface) {
    const Passages *passages = builder->passages;
    return begin_port(builder, surface, passages->goal, passages->exit_heading, TINT_GOAL);
}

static void turn_to(Lathe *lathe, TubeRing ring) {
    mesher_band(&lathe->builder->mesher, lathe->last.at, ring.at, TUBE_SIDES);
    lathe->last = ring;
}

static void turn_round(Lathe *lathe, const Surface *surface, int distance, int radius) {
    turn_to(lathe, node_tube_ring(surface, &lathe->node, lathe->heading, distance, radius, false));
}

static void turn_square(Lathe *lathe, const Surface *surface, int distance, int radius) {
    turn_to(lathe, node_tube_ring(surface, &lathe->node, lathe->heading, distance, radius, true));
}

/* From a node's centre to the end of its port, for tubes of that outer radius. */
static int port_length(const CubePlan *plan, int heading, int radius) {
    if (heading == DOWN)
        return radius; /* flush with the bed */
    const int proud = radius * 2 / 3;
    return plan->pitch / 2 + proud;
}

/* The outside of the exit: a tube that turns into a square frame, or ends flush on the bed. */
static Lathe turn_exit(Builder *builder, const Surface *outside) {
    const int radius = outside->radius;
    Lathe lathe = begin_exit(builder, outside);
    const int end = port_length(builder->passages->plan, lathe.heading, radius);
    if (lathe.heading == DOWN) {
        turn_round(&lathe, outside, end, radius);
        return lathe;
    }
    /* The square's corners stand 0.41 radii beyond the circle. Reaching them over 0.45 radii keeps the
     * overhang under 45 degrees. */
    const int neck = builder->passages->plan->pitch / 2;
    const int taper = radius * 9 / 20;
    turn_round(&lathe, outside, neck, radius);
    turn_square(&lathe, outside, neck + taper, radius);
    turn_square(&lathe, outside, end, radius);
    return lathe;
}

/* The entrance's bell takes at most four fifths of the air between two tubes, so it clears an exit next to
 * it. */
static int bell_flare(const CubePlan *plan) {
    const int outer_radius = plan->radius + plan->wall;
    const int air = plan->pitch - 2 * outer_radius;
    return MIN(air * 4 / 5, outer_radius / 3);
}

static void add_bell(Builder *builder, const Surface *outside, const Surface *inside) {
    const int pitch = builder->passages->plan->pitch;
    const int flare = bell_flare(builder->passages->plan);
    const int mouth = port_length(builder->passages->plan, UP, outside->radius);
    Lathe lathe = begin_entrance(builder, outside);
    turn_round(&lathe, outside, pitch / 2, outside->radius);
    turn_round(&lathe, outside, mouth, outside->radius + flare);
    turn_round(&lathe, inside, mouth, inside->radius + flare);
    turn_round(&lathe, inside, pitch / 2, inside->radius);
    turn_to(&lathe, node_tube_start(inside, &lathe.node, UP));
}

/* An exit on the bed has no frame, and is marked by a bevel that takes two fifths of the wall. */
static int exit_bevel(const CubePlan *plan, int heading) {
    return heading == DOWN ? plan->wall * 2 / 5 : 0;
}

static void add_hollow_exit(Builder *builder, const Surface *outside, const Surface *inside) {
    Lathe lathe = turn_exit(builder, outside);
    const int end = port_length(builder->passages->plan, lathe.heading, outside->radius);
    const int bevel = exit_bevel(builder->passages->plan, lathe.heading);
    turn_round(&lathe, inside, end, inside->radius + bevel);
    turn_round(&lathe, inside, end - bevel, inside->radius);
    turn_to(&lathe, node_tube_start(inside, &lathe.node, lathe.heading));
}

/* A tunnel's lower and upper cells are meshed side by side, and then welded. */
enum {
    HALVES = 2
};

typedef struct {
    const Builder *whole;
    Mesh meshes[HALVES];
} Halves;

static void mesh_half(void *context, int half, bool on_caller) {
    (void)on_caller;
    enum {
        USUAL_TRIANGLES_PER_CELL = 380
    };
    Halves *halves = context;
    const Passages *passages = halves->whole->passages;
    const int cells = passages->grid->cells.count;
    const int first = cells * half / HALVES;
    const int end = cells * (half + 1) / HALVES;
    Mesh mesh = {0}; /* not built in place, where the two would share a cache line */
    Builder builder = *halves->whole;
    builder.mesher = (Mesher){.mesh = &mesh};
    mesher_expect(&builder.mesher, USUAL_TRIANGLES_PER_CELL * (end - first));
    const Surface inside = {&builder.shape, passages->plan->radius, true};
    const Surface outside = {&builder.shape, passages->plan->radius + passages->plan->wall, false};
    add_run_of_cells(&builder, &outside, &inside, first, end);
    if (passages->start >= first && passages->start < end)
        add_bell(&builder, &outside, &inside);
    if (passages->goal >= first && passages->goal < end)
        add_hollow_exit(&builder, &outside, &inside);
    mesher_finish(&builder.mesher);
    halves->meshes[half] = mesh;
}

void tunnel_mesh(const Passages *passages, Mesh *mesh) {
    const CubePlan *plan = passages->plan;
    assert(plan->pitch > 2 * (plan->radius + plan->wall));
    Builder whole = builder_for(passages, NULL, TIES | DRAINS | UPWARD_PORTS);
    Halves halves = {.whole = &whole};
    os_in_parallel(HALVES, mesh_half, &halves);
    free(whole.nodes);
    *mesh = halves.meshes[0];
    mesh_weld_on(mesh, &halves.meshes[1]);
    mesh_free(&halves.meshes[1]);
}

Socket tunnel_socket(const CubePlan *plan, int heading, bool is_entrance, int plinth) {
    enum {
        RIBS = 8 /* each meets a corner of the tube */
    };
    const int length = port_length(plan, heading, plan->radius + plan->wall);
    Socket socket = {.points = 2 * RIBS, .half_width = plan->radius, .lip = plan->wall, .rim = plan->wall};
    if (is_entrance) {
        socket.depth = length - plan->radius;
        socket.grip = plan->pitch / 2 - plan->radius;
        socket.lip += bell_flare(plan);
    } else if (heading != DOWN) {
        socket.depth = socket.grip = MIN(length - plan->radius, 2 * plan->wall + plan->radius / 8);
    } else if (plinth) {
        socket.depth = socket.grip = plinth;
        socket.half_width += exit_bevel(plan, heading);
    } else {
        socket.depth = plan->wall;
        socket.grip = plan->wall - exit_bevel(plan, heading);
    }
    for (int i = 0; i < socket.points; i++) {
        const double angle = (i - 1) * PI / RIBS;
        socket.wall[i] = (Point2){steady_round(socket.half_width * cos(angle)),
                                  steady_round(socket.half_width * sin(angle))};
    }
    return socket;
}

void rods_mesh(const Passages *passages, int radius, Mesh *mesh) {
    assert(passages->plan->pitch > 2 * radius);
    Builder builder = builder_for(passages, mesh, UPWARD_PORTS);
    const Surface surface = {&builder.shape, radius, false};
    add_cells(&builder, &surface);

    /* The entrance is a spire. */
    Lathe lathe = begin_entrance(&builder, &surface);
    turn_round(&lathe, &surface, passages->plan->pitch / 2, radius);
    turn_round(&lathe, &surface, passages->plan->pitch / 2 + radius, 0);

    /* The exit is a square with a pyramid for a dent, steep enough to print when it faces the bed. It counts
     * as an inside, so that it is not flattened into the sole. */
    const Surface dent = {&builder.shape, radius, true};
    const int dent_radius = radius / 2;
    const int dent_depth = radius * 3 / 5;
    const int end = port_length(passages->plan, passages->exit_heading, radius);
    lathe = turn_exit(&builder, &surface);
    turn_square(&lathe, &dent, end, dent_radius);
    turn_round(&lathe, &dent, end - dent_depth, 0);
    builder_finish(&builder);
}

/* A box with the tubes' outside taken out of it. */
static void add_cradle(const Passages *passages, int radius, bool hollow, Mesh *pva) {
    Mesh envelope = {0};
    Builder builder = builder_for(passages, &envelope, hollow ? TIES : 0);
    const Surface outside = {&builder.shape, radius, false};
    add_cells(&builder, &outside);
    if (passages->exit_heading != UP) {
        Lathe lathe = turn_exit(&builder, &outside);
        turn_round(&lathe, &outside, port_length(passages->plan, lathe.heading, radius), 0);
    }
    builder_finish(&builder);
    const int top_floor_z = (passages->plan->cells.z - 1) * passages->plan->pitch;
    support_cradle(&envelope, top_floor_z, pva);
    mesh_free(&envelope);
}

/* The tunnel's inside, turned to face the other way. */
static void add_core(const Passages *passages, int outer_radius, Mesh *pva) {
    enum {
        CLEAR_OF_CRADLE = 50 /* microns by which the core ends short of an exit in a side */
    };
    Mesh core = {0};
    Builder builder = builder_for(passages, &core, 0);
    const Surface inside = {&builder.shape, passages->plan->radius, true};
    add_cells(&builder, &inside);
    if (passages->exit_heading != UP) {
        Lathe lathe = begin_exit(&builder, &inside);
        builder.mesher.flipped = !builder.mesher.flipped;
        int end = port_length(passages->plan, lathe.heading, outer_radius);
        if (lathe.heading != DOWN)
            end -= CLEAR_OF_CRADLE;
        turn_round(&lathe, &inside, end, inside.radius);
        turn_round(&lathe, &inside, end, 0);
    }
    builder_finish(&builder);
    support_add_reversed(&core, pva);
    mesh_free(&core);
}

void tubes_pva_mesh(const Passages *passages, int radius, bool hollow, Mesh *mesh) {
    add_cradle(passages, radius, hollow, mesh);
    if (hollow)
        add_core(passages, radius, mesh);
}
