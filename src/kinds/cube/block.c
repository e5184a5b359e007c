/* The lattice and the solid cube, which print without supports.
 *
 * A cell is a square room under a sloping roof. A way sideways is a doorway under a gable, and a way up is a
 * shaft as wide as the room. In the lattice a closed side has one window, an arch with a slot above it and a
 * tooth in it, and a closed roof ends in a cross. Every ceiling rises 21 in 20 from something below it.
 *
 * A room is meshed as eight mirrored half sides. A half side is a stack of rows of six points. Faces between
 * points that coincide vanish, so the one template serves every kind of cell. docs/meshing.md has pictures.
 */
#include <stdint.h>
#include <stdlib.h>

#include "kinds/cube/caps.h"
#include "kinds/cube/room.h"

/* The points of a row. The first five lie along the side. */
enum {
    MIDDLE,
    TOOTH,  /* the edge of the tooth on a window's sill */
    WINDOW, /* the edge of a closed side's window */
    JAMB,   /* the edge of the doorway */
    END,    /* the end of the side */
    CORNER, /* on the room's diagonal; it differs from END only where the roof is a cross */
    ROW_POINTS
};

/* Points of a half side are `out` from the cell's axis toward its heading, `along` it, and `z` above its
 * floor. */
typedef struct {
    Mesher *mesher;
    const Room *room;
    Point3 origin;
    int heading;
    int mirror;             /* 1 or -1: the sign of `along` on its axis */
    int ways, ports, outer; /* sets of headings; `outer` has those with no cell beyond */
    Tint port_tint;
    bool has_whole_floor; /* with no cross in it */
    int reach, width;     /* out and along, to the next cell or the surface */
} HalfSide;

typedef struct {
    Point3 at[ROW_POINTS];
} Row;

static bool has(int headings, int heading) {
    return headings & WAY(heading);
}

static Point3 place(const HalfSide *side, int out, int along, int z) {
    out *= heading_sign(side->heading);
    along *= side->mirror;
    const Point3 origin = side->origin;
    if (heading_axis(side->heading) == 0)
        return (Point3){origin.x + out, origin.y + along, origin.z + z};
    return (Point3){origin.x + along, origin.y + out, origin.z + z};
}

/* Rows at the floor above, and those below the floor, match the tooth's foot. */
static int tooth_width(const Room *room, int z) {
    if (z <= 0 || z >= room->pitch)
        return room->tooth;
    if (z >= room->tooth_height)
        return 0;
    return (int)((int64_t)room->tooth * (room->tooth_height - z) / room->tooth_height);
}

static Row row(const HalfSide *side, int out, int window, int jamb, int end, int z) {
    const Point3 at_end = place(side, out, end, z);
    const int tooth = MIN(tooth_width(side->room, z), window);
    return (Row){{place(side, out, 0, z), place(side, out, tooth, z), place(side, out, window, z),
                  place(side, out, jamb, z), at_end, at_end}};
}

/* A row at a floor or a ceiling has the points of both a window and a doorway, so that it fits whichever the
 * cell on its other side has. */
static Row boundary_row(const HalfSide *side, int z) {
    return row(side, side->reach, side->room->arch, side->room->half_width, side->width, z);
}

/* A row around the opening in the floor (DOWN) or the roof (UP), which is a shaft or a cross. */
static Row hatch_row(const HalfSide *side, int heading, int z) {
    const Room *room = side->room;
    if (has(side->ways, heading))
        return row(side, room->half_width, room->arch, room->half_width, room->half_width, z);
    if (heading == DOWN && side->has_whole_floor)
        return row(side, 0, 0, 0, 0, z);
    const int arm = room->cross_width;
    Row cross = row(side, room->cross_length, arm, arm, arm, z);
    cross.at[CORNER] = place(side, arm, arm, z);
    return cross;
}

/* The strips from point `first` on. They face the room if `to` is above `from`. */
static void join_rows(const HalfSide *side, Row from, Row to, int first) {
    for (int i = first; i < CORNER; i++)
        mesher_quad(side->mesher, from.at[i], to.at[i], to.at[i + 1], from.at[i + 1]);
}

/* How far a ceiling that meets at the apex has spread at this level. */
static int slope_width(const Room *room, int level) {
    return (room->levels[APEX] - room->levels[level]) * SLOPE_RUN / SLOPE_RISE;
}

/* The half width of the side's doorway or window, at a level up to the apex. */
static int opening_width(const HalfSide *side, int level) {
    const Room *room = side->room;
    const int slope = slope_width(room, level);
    if (has(side->ways, side->heading))
        return MIN(slope, room->half_width);
    const int arch = MIN(slope - room->arch_inset, room->arch);
    return MAX(arch, MIN(slope, room->slot));
}

static Row inner_row(const HalfSide *side, int level) {
    const Room *room = side->room;
    const int z = room->levels[level];
    if (level == FLOOR)
        return row(side, room->half_width, room->arch, room->half_width, room->half_width, z);
    if (level == TOP)
        return hatch_row(side, UP, z);
    int out = room->half_width;
    int along = room->half_width;
    if (!has(side->ways, UP)) {
        out = MIN(out, room->cross_length + slope_width(room, level));
        along = MIN(along, room->cross_width + slope_width(room, level));
    }
    const int opening = opening_width(side, level);
    Row inner = row(side, out, opening, opening, along, z);
    inner.at[CORNER] = place(side, along, along, z);
    return inner;
}

/* A row on the cell's boundary or on the cube's surface, or that far `proud` of it. */
static Row outer_row(const HalfSide *side, int level, int proud) {
    const int z = side->room->levels[level];
    if (level == FLOOR || level == TOP)
        return boundary_row(side, z);
    const int opening = opening_width(side, level);
    return row(side, side->reach + proud, opening, opening, side->width, z);
}

/* An exit in a side stands proud as a porch, which grows out from its sill. */
static int porch_depth(const HalfSide *side, int level) {
    if (!has(side->ports, side->heading))
        return 0;
    return MIN(side->room->mark, side->room->levels[level] * SLOPE_RUN / SLOPE_RISE);
}

/* The point at which the wall begins, between this level and the next. */
static int wall_start(const HalfSide *side, int level) {
    if (level == APEX)
        return MIDDLE;
    if (has(side->ways, side->heading))
        return JAMB;
    return side->room->slot ? WINDOW : MIDDLE;
}

/* The rows are those below and above. */
static void add_tooth(const HalfSide *side, const Row in[2], const Row out[2]) {
    Mesher *mesher = side->mesher;
    mesher_quad(mesher, in[0].at[MIDDLE], in[1].at[MIDDLE], in[1].at[TOOTH], in[0].at[TOOTH]);
    mesher_quad(mesher, in[0].at[TOOTH], in[1].at[TOOTH], out[1].at[TOOTH], out[0].at[TOOTH]);
    if (has(side->outer, side->heading))
        mesher_quad(mesher, out[1].at[MIDDLE], out[0].at[MIDDLE], out[0].at[TOOTH], out[1].at[TOOTH]);
}

static void add_band(const HalfSide *side, int level) {
    Mesher *mesher = side->mesher;
    const int edge = wall_start(side, level);
    const Row in[] = {inner_row(side, level), inner_row(side, level + 1)};
    const Row out[] = {outer_row(side, level, porch_depth(side, level)),
                       outer_row(side, level + 1, porch_depth(side, level + 1))};
    join_rows(side, in[0], in[1], edge);
    if (has(side->ports, side->heading))
        mesher->tint = side->port_tint;
    /* An opening has a side and a sill, through the thickness of the wall. */
    if (edge != MIDDLE)
        mesher_quad(mesher, in[0].at[edge], out[0].at[edge], out[1].at[edge], in[1].at[edge]);
    const int sill_start = edge == WINDOW ? TOOTH : MIDDLE;
    for (int i = sill_start; level == FLOOR && i < edge; i++)
        mesher_quad(mesher, in[0].at[i], out[0].at[i], out[0].at[i + 1], in[0].at[i + 1]);
    if (edge == WINDOW && side->room->levels[level] < side->room->tooth_height)
        add_tooth(side, in, out);
    if (has(side->outer, side->heading)) {
        join_rows(side, out[1], out[0], edge);
        /* The side of a porch. Without one it has no area. */
        mesher_quad(mesher, out[0].at[CORNER], outer_row(side, level, 0).at[CORNER],
                    outer_row(side, level + 1, 0).at[CORNER], out[1].at[CORNER]);
    }
    mesher->tint = TINT_BODY;
}

/* The entrance wears a crown, low in the middle of each side and high at the corners. An exit on top has a
 * flat frame. */
static int rim_height(const HalfSide *side, int point) {
    const Room *room = side->room;
    if (side->port_tint == TINT_GOAL)
        return room->mark;
    const int dip = room->mark / 2;
    if (point >= JAMB)
        return room->crown;
    const int along[] = {[MIDDLE] = 0, [TOOTH] = room->tooth, [WINDOW] = room->arch};
    return dip + (int)((int64_t)(room->crown - dip) * along[point] / room->half_width);
}

/* A rim leans in a little, so that it never touches the rim of the next cell. */
static int rim_inset(const Room *room) {
    return (room->pitch / 2 - room->half_width) / 8 + 1;
}

static void add_top(const HalfSide *side) {
    const Room *room = side->room;
    const Row hatch = hatch_row(side, UP, room->pitch);
    const Row boundary = boundary_row(side, room->pitch);
    if (!has(side->ports, UP)) {
        join_rows(side, hatch, boundary, MIDDLE);
        return;
    }
    const int inset = rim_inset(room);
    Row inner = hatch;
    Row outer =
        row(side, side->reach - inset, room->arch, room->half_width, side->width - inset, room->pitch);
    for (int i = 0; i < ROW_POINTS; i++) {
        inner.at[i].z += rim_height(side, i);
        outer.at[i].z += rim_height(side, i);
    }
    side->mesher->tint = side->port_tint;
    join_rows(side, hatch, inner, MIDDLE);
    join_rows(side, inner, outer, MIDDLE);
    join_rows(side, outer, boundary, MIDDLE);
    side->mesher->tint = TINT_BODY;
}

/* Nothing can stand proud of the underside, so an exit there has a bevelled frame. It leaves a quarter of the
 * wall, and two thirds of the base for a cap to grip. */
static int underside_bevel(const Room *room) {
    const int half_wall = room->pitch / 2 - room->half_width;
    return slope_round_down(MIN(half_wall * 3 / 4, 2 * room->skin / 3));
}

static void add_underside(const HalfSide *side) {
    const Room *room = side->room;
    const int base = 2 * room->skin;
    if (has(side->outer, side->heading))
        join_rows(side, boundary_row(side, 0), boundary_row(side, -base), MIDDLE);
    Row mouth = hatch_row(side, DOWN, -base);
    Row throat = mouth;
    if (has(side->ports, DOWN)) {
        const int bevel = underside_bevel(room);
        const int wide = room->half_width + bevel;
        mouth = row(side, wide, room->arch, room->half_width, wide, -base);
        throat = hatch_row(side, DOWN, slope_rise(bevel) - base);
        side->mesher->tint = side->port_tint;
    }
    join_rows(side, boundary_row(side, -base), mouth, MIDDLE);
    join_rows(side, mouth, throat, MIDDLE);
    join_rows(side, throat, hatch_row(side, DOWN, 0), MIDDLE);
    side->mesher->tint = TINT_BODY;
}

/* From a cell's axis to the next cell, or to the cube's surface. */
static int extent(const HalfSide *side, int heading) {
    return side->room->pitch / 2 + (has(side->outer, heading) ? side->room->skin : 0);
}

static void add_half_side(HalfSide *side) {
    const bool mirrored = side->mirror < 0;
    const int other_axis = 1 - heading_axis(side->heading);
    side->reach = extent(side, side->heading);
    side->width = extent(side, heading_along(other_axis, mirrored));
    /* Faces are written for (out, along, z) as a right-handed frame. */
    const bool left_handed = side->heading == WEST || side->heading == NORTH;
    side->mesher->flipped = left_handed != mirrored;

    join_rows(side, hatch_row(side, DOWN, 0), inner_row(side, FLOOR), MIDDLE);
    for (int level = FLOOR; level < TOP; level++)
        add_band(side, level);
    if (has(side->outer, UP))
        add_top(side);
    if (has(side->outer, DOWN))
        add_underside(side);
}

/* -1, 0 or 1: the way along an axis in which a point on the cube's top makes room for the rim of a cell. The
 * next cell's jamb moves too, or the top there would fold over. */
static int way_from_rim(const Passages *passages, const Room *room, int cell, Point3 point, int axis) {
    const Cell at = passages->grid->cells.at[cell];
    const int own[] = {point.x - at.x * room->pitch, point.y - at.y * room->pitch};
    const int place = own[axis];
    const int aside = own[1 - axis];
    const int outer = passages_outward(passages, cell);
    const int heading = heading_along(axis, place < 0);
    const bool is_at_boundary = abs(abs(place) - room->pitch / 2) <= rim_inset(room);
    const bool is_near =
        abs(aside) <= room->pitch - room->half_width || has(outer, heading_along(1 - axis, aside < 0));
    return is_at_boundary && is_near && !has(outer, heading) ? heading_sign(heading) : 0;
}

/* Where the two rims meet, neither gives way. */
static int way_from_rims(const Passages *passages, const Room *room, Point3 point, int axis) {
    int way = way_from_rim(passages, room, passages->start, point, axis);
    if (passages->exit_heading == UP)
        way += way_from_rim(passages, room, passages->goal, point, axis);
    return CLAMP(way, -1, 1);
}

/* A port's rim has only its own half of a wall between two cells, which may be one line thick. This moves the
 * cell's boundary outward on the cube's top, and the rim's outside with it. */
static void widen_rims(const Passages *passages, const Room *room, Mesh *mesh) {
    enum {
        LEAST_RIM = 950 /* two lines */
    };
    const int half_wall = room->pitch / 2 - room->half_width;
    const int push = CLAMP(LEAST_RIM + rim_inset(room) - half_wall, 0, half_wall * 3 / 4);
    const int top = passages->plan->cells.z * room->pitch - room->floor_drop;
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Point3 point = mesh->vertices.at[i];
        if (point.z < top)
            continue;
        mesh->vertices.at[i].x += push * way_from_rims(passages, room, point, 0);
        mesh->vertices.at[i].y += push * way_from_rims(passages, room, point, 1);
    }
}

void block_mesh(const Passages *passages, bool lattice, Mesh *mesh) {
    const Room room = room_of(passages->plan, lattice);
    const Grid *grid = passages->grid;
    Mesher mesher = {.mesh = mesh};
    for (int cell = 0; cell < grid->cells.count; cell++) {
        const Cell at = grid->cells.at[cell];
        HalfSide side = {
            .mesher = &mesher,
            .room = &room,
            .origin = {at.x * room.pitch, at.y * room.pitch, at.z * room.pitch - room.floor_drop},
            .ports = passages_ports(passages, cell),
            .outer = passages_outward(passages, cell),
            .has_whole_floor = at.z == 0 && passages->has_whole_underside,
            .port_tint = cell == passages->start ? TINT_START : TINT_GOAL};
        side.ways = passages->ways[cell] | side.ports;
        for (side.heading = EAST; side.heading <= SOUTH; side.heading++)
            for (side.mirror = -1; side.mirror <= 1; side.mirror += 2)
                add_half_side(&side);
    }
    mesher_finish(&mesher);
    widen_rims(passages, &room, mesh);
}

/* Ribs stand a quarter of the way from each end of a side, clear of the windows in its middle. */
static void set_wall(Socket *socket, const Point2 *corners, int count) {
    enum {
        POINTS_PER_SIDE = 4
    };
    for (int side = 0; side < count; side++) {
        const Point2 from = corners[side];
        const Point2 to = corners[(side + 1) % count];
        for (int i = 0; i < POINTS_PER_SIDE; i++)
            socket->wall[socket->points++] = (Point2){from.x + (to.x - from.x) * i / POINTS_PER_SIDE,
                                                      from.y + (to.y - from.y) * i / POINTS_PER_SIDE};
    }
}

Socket block_socket(const CubePlan *plan, bool lattice, int heading, bool is_entrance) {
    const Room room = room_of(plan, lattice);
    const int half = room.half_width;
    const int half_wall = room.pitch / 2 - half;
    /* A head keeps within its own cell, and above the underside. */
    Socket socket = {.half_width = half, .lip = MIN(half_wall * 7 / 8, plan->wall)};
    socket.rim = socket.lip;
    const Point2 shaft[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    if (heading == UP) {
        /* The entrance's plug fills the shaft, so that an upturned ball lies level with the doorways. The
         * exit's is short, so that the ball shows. */
        socket.grip = is_entrance ? room.pitch - 2 * plan->radius : room.mark + plan->wall;
        socket.depth = socket.grip + (is_entrance ? room.crown : 0);
        set_wall(&socket, shaft, COUNT_OF(shaft));
    } else if (heading == DOWN) {
        socket.depth = 2 * room.skin + MIN(plan->radius - plan->ball / 2, room.skin);
        socket.grip = socket.depth - slope_rise(underside_bevel(&room));
        set_wall(&socket, shaft, COUNT_OF(shaft));
    } else {
        const int sill = -room.floor_drop;
        const int apex = sill + room.levels[APEX];
        const int shoulder = apex - slope_rise(half);
        const Point2 doorway[] = {
            {-half, sill}, {half, sill}, {half, shoulder}, {0, apex}, {-half, shoulder}};
        socket.grip = MIN(room.skin + half_wall, plan->wall);
        socket.depth = room.mark + socket.grip;
        set_wall(&socket, doorway, COUNT_OF(doorway));
    }
    return socket;
}
