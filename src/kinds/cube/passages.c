#include "kinds/cube/passages.h"

int cube_exit_heading(const CubePlan *plan, Cell goal) {
    const Extent size = plan->cells;
    if (goal.z == size.z - 1)
        return UP;
    if (goal.y == 0)
        return SOUTH;
    if (goal.x == size.x - 1)
        return EAST;
    if (goal.x == 0)
        return WEST;
    if (goal.y == size.y - 1)
        return NORTH;
    return DOWN;
}

static void add_link(Passages *passages, int edge_number) {
    const Edge *edge = &passages->grid->edges.at[edge_number];
    passages->ways[edge->a] |= WAY(edge->heading);
    passages->ways[edge->b] |= WAY(edge->heading ^ 1);
    passages->lowest_floor = MIN(passages->lowest_floor, passages->grid->cells.at[edge->a].z);
}

Passages cube_passages(const CubePlan *plan, const Grid *grid, const Maze *maze, bool solution_only) {
    Passages passages = {plan,         grid,       NEW(unsigned char, grid->cells.count),
                         maze->start,  maze->goal, cube_exit_heading(plan, grid->cells.at[maze->goal]),
                         plan->cells.z};
    for (int i = 1; solution_only && i < maze->solution.count; i++)
        add_link(&passages, grid_edge_between(grid, maze->solution.at[i - 1], maze->solution.at[i]));
    for (int edge = 0; !solution_only && edge < grid->edges.count; edge++)
        if (maze->open[edge])
            add_link(&passages, edge);
    return passages;
}

int passages_ports(const Passages *passages, int cell) {
    if (cell == passages->start)
        return WAY(UP);
    return cell == passages->goal ? WAY(passages->exit_heading) : 0;
}

int passages_outward(const Passages *passages, int cell) {
    int headings = ALL_WAYS;
    FOR_EDGES_OF (passages->grid, cell, edge)
        headings &= ~WAY(grid_heading(passages->grid, edge, cell));
    return headings;
}

Point3 passages_centre(const Passages *passages, int cell) {
    const Cell at = passages->grid->cells.at[cell];
    const int pitch = passages->plan->pitch;
    return (Point3){at.x * pitch, at.y * pitch, at.z * pitch};
}
