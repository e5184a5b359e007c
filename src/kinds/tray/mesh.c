#include "kinds/tray/mesh.h"

#include <assert.h>

#include "base/arithmetic.h"
#include "geometry/clip.h"
#include "kinds/tray/lettering.h"
#include "kinds/tray/lid.h"
#include "kinds/tray/marks.h"

Polyline tray_path(const TrayPlan *plan, const Grid *grid, const Maze *maze) {
    const int *cells = maze->solution.at;
    const int last = maze->solution.count - 1;
    Polyline path = {0};
    for (int i = 0; i <= last; i++) {
        const int before = i > 0 ? cells[i - 1] : NO_CELL;
        const int after = i < last ? cells[i + 1] : NO_CELL;
        if (plan->shape->add_turns)
            plan->shape->add_turns(plan, grid, before, cells[i], after, &path);
        else
            PUSH(path, plan->shape->centre(plan, grid->cells.at[cells[i]]));
    }
    return path;
}

/* The marks on paper. Those in the mesh are in marks.c. */
static Outline start_mark(const TrayPlan *plan, Point2 start, Point2 toward) {
    const double radius_per_channel = 0.42;
    Outline mark = {0};
    outline_add_polygon(&mark, start, radius_per_channel * plan->channel, 3,
                        atan2(toward.y - start.y, toward.x - start.x));
    return mark;
}

/* A ring: a circle, and a smaller one that runs the other way. */
static Outline goal_mark(const TrayPlan *plan, Point2 goal) {
    const double share_of_room = 0.8;
    const double groove_per_channel = 0.22;
    const double radius = share_of_room * (plan->goal_room / 2.0);
    Outline mark = {0};
    Outline island = {0};
    outline_add_circle(&mark, goal, radius);
    outline_add_circle(&island, goal, radius - groove_per_channel * plan->channel);
    for (int i = island.points.count - 1; i >= 0; i--)
        PUSH(mark.points, island.points.at[i]);
    PUSH(mark.ends, mark.points.count);
    outline_free(&island);
    return mark;
}

static Outline plain_floor(const TrayPlan *plan, const Grid *grid, const Maze *maze) {
    Tiles tiles = {0};
    for (int cell = 0; cell < grid->cells.count; cell++) {
        if (maze->used[cell])
            plan->shape->add_floor(plan, grid, maze->open, cell, &tiles);
    }
    return tiles_outline(&tiles, true);
}

TrayOutlines tray_outlines(const TrayPlan *plan, const Grid *grid, const Maze *maze, int bore) {
    Polyline path = tray_path(plan, grid, maze);
    assert(path.count >= 2);
    TrayOutlines outlines = {.edge = tray_edge(plan, 0),
                             .bores = tray_holes(plan, bore),
                             .start_mark = start_mark(plan, path.at[0], path.at[1]),
                             .goal_mark = goal_mark(plan, path.at[path.count - 1])};
    free(path.at);
    if (plan->lid->trace) {
        plan->lid->trace(plan, grid, maze, &outlines.flare_foot, &outlines.flare_top);
        outlines.floor = outline_without_repeats(&outlines.flare_foot);
    } else {
        outlines.floor = plain_floor(plan, grid, maze);
    }
    return outlines;
}

void tray_outlines_free(TrayOutlines *outlines) {
    outline_free(&outlines->edge);
    outline_free(&outlines->floor);
    outline_free(&outlines->bores);
    outline_free(&outlines->flare_foot);
    outline_free(&outlines->flare_top);
    outline_free(&outlines->start_mark);
    outline_free(&outlines->goal_mark);
}

void tray_mesh_outside(const TrayPlan *plan, const Outline *edge, Mesher *mesher) {
    Outline sole = tray_sole(plan, edge);
    relief_face(mesher, (const Outline *[]){&sole}, 1, 0, false);
    relief_chamfer(mesher, edge, plan->foot_chamfer, &sole, 0);
    relief_walls(mesher, edge, plan->foot_chamfer, plan->height - plan->top_chamfer);
    outline_free(&sole);
}

/* Meshes the chamfer round the top, and moves `edge` in to where the level top begins. */
static void mesh_top_chamfer(const TrayPlan *plan, Outline *edge, Mesher *mesher) {
    const Outline top = clip_offset(edge, -plan->top_chamfer);
    relief_chamfer(mesher, edge, plan->height - plan->top_chamfer, &top, plan->height);
    outline_free(edge);
    *edge = top;
}

/* Everything above the floor. */
static void mesh_plain_walls(const TrayPlan *plan, const TrayOutlines *flat, Mesher *mesher) {
    const Outline *const top[] = {&flat->edge, &flat->floor, &flat->bores};
    relief_face(mesher, top, COUNT_OF(top), plan->height, true);
    relief_step(mesher, &flat->bores, plan->height, plan->height - plan->bore_depth);
    relief_walls(mesher, &flat->floor, plan->height, plan->base);
}

void tray_mesh_flared_walls(const TrayPlan *plan, const TrayOutlines *flat, Mesher *mesher) {
    Outline slots = outline_without_repeats(&flat->flare_top);
    const Outline *const top[] = {&flat->edge, &slots};
    relief_face(mesher, top, COUNT_OF(top), plan->height, true);
    relief_walls(mesher, &slots, plan->height, plan->flare_top);
    relief_slopes(mesher, &flat->flare_top, plan->flare_top, &flat->flare_foot, plan->flare_foot);
    relief_walls(mesher, &flat->floor, plan->flare_foot, plan->base);
    outline_free(&slots);
}

void tray_mesh(const Recipe *recipe, const TrayPlan *plan, const Grid *grid, const Maze *maze, Mesh *mesh) {
    TrayOutlines flat = tray_outlines(plan, grid, maze, tray_options(recipe)->bore);
    Pit start = {0}; /* the entry marks the start of a tray with lips */
    Pit goal = goal_dimple(plan, grid->cells.at[maze->goal]);
    Mesher mesher = {.mesh = mesh};
    if (tray_options(recipe)->tab)
        tab_mesh_outside(recipe, plan, &flat.edge, &mesher);
    else
        tray_mesh_outside(plan, &flat.edge, &mesher);
    mesh_top_chamfer(plan, &flat.edge, &mesher);
    if (plan->lid->trace) {
        tray_mesh_flared_walls(plan, &flat, &mesher);
    } else {
        mesh_plain_walls(plan, &flat, &mesher);
        start = start_arrowhead(plan, grid->cells.at[maze->start]);
    }

    const Outline *const floor[] = {&flat.floor, &start.rim, &goal.rim};
    relief_face(&mesher, floor, COUNT_OF(floor), plan->base, true);
    mesher.tint = TINT_START;
    pit_mesh(&start, plan->base, &mesher);
    mesher.tint = TINT_GOAL;
    pit_mesh(&goal, plan->base, &mesher);
    mesher_finish(&mesher);
    pit_free(&start);
    pit_free(&goal);
    tray_outlines_free(&flat);
}

void tray_solution_mesh(const Recipe *recipe, const TrayPlan *plan, const Grid *grid, const Maze *maze,
                        Mesh *mesh) {
    enum {
        PERCENT_OF_CHANNEL = 45
    };
    Polyline path = tray_path(plan, grid, maze);
    Outline ribbon = {0};
    outline_add_stroke(&ribbon, &path, percent_of(plan->channel, PERCENT_OF_CHANNEL));
    Mesher mesher = {.mesh = mesh};
    relief_face(&mesher, (const Outline *[]){&ribbon}, 1, 0, false);
    relief_step(&mesher, &ribbon, 0, recipe->ball);
    mesher_finish(&mesher);
    outline_free(&ribbon);
    free(path.at);
}
