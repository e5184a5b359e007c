/* Maze cubes. Cell (x, y, z) is meshed around pitch * (x, y, z); the caller centres the result. */
#pragma once

#include "geometry/mesh.h"
#include "kinds/cube/plan.h"
#include "maze/maze.h"

/* A set of headings. */
#define WAY(heading) (1 << (heading))

#define ALL_WAYS (WAY(CUBIC_HEADINGS) - 1)

/* Headings are +x, -x, +y, -y, +z and -z, in that order. Axes are 0 for x, 1 for y and 2 for z. */
static inline int heading_axis(int heading) {
    return heading >> 1;
}

static inline bool heading_is_negative(int heading) {
    return heading & 1;
}

static inline int heading_sign(int heading) {
    return heading_is_negative(heading) ? -1 : 1;
}

static inline int heading_along(int axis, bool negative) {
    return 2 * axis + negative;
}

static inline Point3 heading_step(int heading) {
    int step[3] = {0};
    step[heading_axis(heading)] = heading_sign(heading);
    return (Point3){step[0], step[1], step[2]};
}

/* The passages that a mesh is made of. */
typedef struct {
    const CubePlan *plan;
    const Grid *grid;
    unsigned char *ways; /* for each cell, toward its neighbours; a cell with none is left out */
    int start, goal;     /* the entrance opens upward */
    int exit_heading;
    int lowest_floor;
    bool has_whole_underside; /* the lattice has no windows there, to make room for letters */
} Passages;

/* The whole maze, or only its solution. The caller frees `ways`. */
Passages cube_passages(const CubePlan *plan, const Grid *grid, const Maze *maze, bool solution_only);

/* The face that the exit is in: the top if it can be, and the underside only if it must. */
int cube_exit_heading(const CubePlan *plan, Cell goal);

/* The ways of a cell that lead out of the maze: the entrance or the exit. */
int passages_ports(const Passages *passages, int cell);

/* The headings in which a cell has no neighbour. */
int passages_outward(const Passages *passages, int cell);

Point3 passages_centre(const Passages *passages, int cell);

/* Lattice and solid (block.c). */
void block_mesh(const Passages *passages, bool lattice, Mesh *mesh);

/* Hollow tubes with drains, and solid rods (tubes.c). */
void tunnel_mesh(const Passages *passages, Mesh *mesh);
void rods_mesh(const Passages *passages, int radius, Mesh *mesh);

/* The PVA for tubes of that outer radius: a cradle up to the middle of the top floor and, if `hollow`,
 * a core in the passages. */
void tubes_pva_mesh(const Passages *passages, int radius, bool hollow, Mesh *mesh);
