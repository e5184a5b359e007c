/* The tube's outside and the lid's inside are each a net of points round the axis, and only their radii tell
 * groove from wall. A cell has four by four of them:
 *
 *      o---o---o---o       # is on the groove's floor.
 *      | \ |   | / |       + is there too if the cell is open on that side.
 *      +---#---#---+       o is on the surface.
 *      |   |   |   |
 *      +---#---#---+       (The two middle points of the top and bottom rows are + as well.)
 *      | / |   | \ |
 *      o---o---o---o
 *
 * The diagonals make a valley in a closed corner, and a hip in an open one. */
#include "base/number.h"
#include "kinds/box/box.h"

enum {
    PER_CELL = 4,
    LAST = PER_CELL - 1,
};

/* From the middle of a cell, in thousandths of it. */
static const int OFFSETS[PER_CELL] = {-HALF_MOUTH, -HALF_FLOOR, HALF_FLOOR, HALF_MOUTH};

/* Rings of equal length, from the bottom. The first is plain, and the cells' rings follow it. */
typedef struct {
    int around;
    LIST(Point3) points;
} Net;

static bool is_inner(int place) {
    return place > 0 && place < LAST;
}

static double angle_at(const BoxPlan *plan, int index) {
    const int column = index / PER_CELL;
    return box_angle(plan, column + OFFSETS[index % PER_CELL] / 1000.0);
}

static int ring_z(const BoxPlan *plan, int middle_z, int level) {
    return middle_z + plan->pitch * OFFSETS[level] / 1000;
}

static Net net_of(const BoxPlan *plan) {
    return (Net){.around = plan->nubs * plan->columns * PER_CELL};
}

static void add_plain_ring(const BoxPlan *plan, Net *net, int radius, int z) {
    for (int i = 0; i < net->around; i++)
        PUSH(net->points, box_point(angle_at(plan, i), radius, z));
}

/* It faces away from the axis, unless the mesher is flipped. */
static void mesh_net(const Net *net, Mesher *mesher) {
    for (int ring = 0; (ring + 1) * net->around < net->points.count; ring++) {
        const Point3 *low = net->points.at + (size_t)ring * (size_t)net->around;
        const Point3 *high = low + net->around;
        const int level = (ring + LAST) % PER_CELL;
        for (int i = 0; i < net->around; i++) {
            const int next = (i + 1) % net->around;
            const bool diagonal_rises = i % PER_CELL == level;
            if (diagonal_rises)
                mesher_quad(mesher, low[i], low[next], high[next], high[i]);
            else
                mesher_quad(mesher, low[next], high[next], high[i], low[i]);
        }
    }
}

/* The ring that starts at that point. The caller frees it. */
static Outline ring_outline(const Net *net, int first) {
    Outline outline = {0};
    for (int i = first; i < first + net->around; i++)
        PUSH(outline.points, (Point2){net->points.at[i].x, net->points.at[i].y});
    PUSH(outline.ends, outline.points.count);
    return outline;
}

/* ---- What both parts have ---- */

static void add_turned(Outline *outline, double angle, double out, double left) {
    PUSH(outline->points, (Point2){steady_round(out * cos(angle) - left * sin(angle)),
                                   steady_round(out * sin(angle) + left * cos(angle))});
}

/* Flats, with a rib over each nub's place. A rib is two lines wide, so that the outer perimeter alone prints
 * it. The caller frees the outline. */
static Outline grip_outline(const BoxPlan *plan) {
    enum {
        RIB_HEIGHT = 900,
        RIB_HALF_WIDTH = 450
    };
    const double half_flat = plan->grip_radius * tan(PI / plan->flats);
    Outline outline = {0};
    for (int flat = 0; flat < plan->flats; flat++) {
        const double angle = 2 * PI * flat / plan->flats;
        if (flat % (plan->flats / plan->nubs) == 0) {
            add_turned(&outline, angle, plan->grip_radius, -RIB_HALF_WIDTH);
            add_turned(&outline, angle, plan->grip_radius + RIB_HEIGHT, -RIB_HALF_WIDTH);
            add_turned(&outline, angle, plan->grip_radius + RIB_HEIGHT, RIB_HALF_WIDTH);
            add_turned(&outline, angle, plan->grip_radius, RIB_HALF_WIDTH);
        }
        add_turned(&outline, angle, plan->grip_radius, half_flat);
    }
    PUSH(outline.ends, outline.points.count);
    return outline;
}

/* The underside, the floor inside `hollow`, and the grip, whose top reaches in to `neck`. */
static void mesh_base(const BoxPlan *plan, const Outline *hollow, int floor, const Outline *neck, int top,
                      Mesher *mesher) {
    Outline grip = grip_outline(plan);
    if (floor > 0) {
        relief_face(mesher, (const Outline *[]){&grip}, 1, 0, false);
        relief_face(mesher, &hollow, 1, floor, true);
    } else {
        relief_face(mesher, (const Outline *[]){&grip, hollow}, 2, 0, false);
    }
    relief_walls(mesher, &grip, 0, top);
    relief_face(mesher, (const Outline *[]){&grip, neck}, 2, top, true);
    outline_free(&grip);
}

/* ---- The tube ---- */

typedef struct {
    const BoxPlan *plan;
    const Grid *grid;
    const Maze *maze;
} Tube;

static int cell_at(const BoxPlan *plan, int index, int row) {
    return row * plan->columns + index / PER_CELL % plan->columns;
}

static bool is_in_groove(const Tube *tube, int cell, int place, int level) {
    if (is_inner(place) && is_inner(level))
        return tube->maze->used[cell];
    if (is_inner(level))
        return box_is_open(tube->grid, tube->maze, cell, place == LAST ? EAST : WEST);
    if (is_inner(place))
        return box_is_open(tube->grid, tube->maze, cell, level == LAST ? NORTH : SOUTH);
    return false;
}

/* The passage out of the start has a raised floor: the click. On the start's side it rises as steeply as a
 * wall, so that the closed lid has no more play that way than the other. */
static Point3 tube_point(const Tube *tube, int index, int row, int level) {
    const BoxPlan *plan = tube->plan;
    const int cell = cell_at(plan, index, row);
    const int place = index % PER_CELL;
    const int z = ring_z(plan, box_row_z(plan, row), level);
    const double angle = angle_at(plan, index);
    if (!is_in_groove(tube, cell, place, level))
        return box_point(angle, plan->tube_radius, z);

    const int ridge = plan->clearance + CLICK;
    if (cell == tube->maze->start && place == LAST) {
        const Point3 foot = box_point(angle_at(plan, index - 1), plan->groove_radius, z);
        const Point3 brink = box_point(angle, plan->tube_radius, z);
        const int depth = plan->tube_radius - plan->groove_radius;
        return (Point3){foot.x + (brink.x - foot.x) * ridge / depth,
                        foot.y + (brink.y - foot.y) * ridge / depth, z};
    }
    if (cell == tube->maze->start + 1 && place == 0)
        return box_point(angle, plan->groove_radius + ridge, z);
    return box_point(angle, plan->groove_radius, z);
}

/* The land above the top row, and the chamfer. The way out crosses both, and widens into a funnel. */
static void add_mouth(const Tube *tube, Net *net) {
    const BoxPlan *plan = tube->plan;
    for (int i = 0; i < net->around; i++) {
        const bool is_deep = cell_at(plan, i, plan->rows - 1) == tube->maze->goal && is_inner(i % PER_CELL);
        const int radius = is_deep ? plan->groove_radius : plan->tube_radius;
        PUSH(net->points, box_point(angle_at(plan, i), radius, plan->height - plan->lead_in));
    }
    for (int i = 0; i < net->around; i++) {
        const bool is_deep = cell_at(plan, i, plan->rows - 1) == tube->maze->goal;
        const int radius = is_deep ? plan->groove_radius : plan->tube_radius - plan->lead_in;
        PUSH(net->points, box_point(angle_at(plan, i), radius, plan->height));
    }
}

void box_tube_mesh(const BoxPlan *plan, const Grid *grid, const Maze *maze, Mesh *mesh) {
    const Tube tube = {plan, grid, maze};
    Net net = net_of(plan);
    add_plain_ring(plan, &net, plan->tube_radius, plan->grip);
    for (int ring = 0; ring < plan->rows * PER_CELL; ring++) {
        for (int i = 0; i < net.around; i++)
            PUSH(net.points, tube_point(&tube, i, ring / PER_CELL, ring % PER_CELL));
    }
    add_mouth(&tube, &net);

    Outline neck = ring_outline(&net, 0);
    Outline mouth = ring_outline(&net, net.points.count - net.around);
    Outline bore = {0};
    const int sides = circle_sides(plan->bore);
    outline_add_polygon(&bore, (Point2){0, 0}, plan->bore / cos(PI / sides) + 1, sides, PI / sides);

    Mesher mesher = {.mesh = mesh};
    mesh_base(plan, &bore, plan->floor, &neck, plan->grip, &mesher);
    mesh_net(&net, &mesher);
    relief_face(&mesher, (const Outline *[]){&mouth, &bore}, 2, plan->height, true);
    relief_walls(&mesher, &bore, plan->height, plan->floor);
    mesher_finish(&mesher);
    outline_free(&neck);
    outline_free(&mouth);
    outline_free(&bore);
    free(net.points.at);
}

/* ---- The lid ---- */

void box_lid_mesh(const BoxPlan *plan, Mesh *mesh) {
    const int nub_z = box_closed_z(plan) - box_row_z(plan, 0);
    const int height = box_closed_z(plan) - plan->grip - plan->clearance;
    Net net = net_of(plan);
    add_plain_ring(plan, &net, plan->lid_radius, plan->lid_floor);
    for (int level = 0; level < PER_CELL; level++) {
        for (int i = 0; i < net.around; i++) {
            const bool is_tip = cell_at(plan, i, 0) == 0 && is_inner(i % PER_CELL) && is_inner(level);
            const int radius = is_tip ? plan->groove_radius + plan->clearance : plan->lid_radius;
            PUSH(net.points, box_point(angle_at(plan, i), radius, ring_z(plan, nub_z, level)));
        }
    }
    add_plain_ring(plan, &net, plan->lid_radius, height);

    Outline bore = ring_outline(&net, 0);
    Mesher mesher = {.mesh = mesh};
    mesh_base(plan, &bore, plan->lid_floor, &bore, height, &mesher);
    mesher.flipped = true;
    mesh_net(&net, &mesher);
    mesher_finish(&mesher);
    outline_free(&bore);
    free(net.points.at);
}
