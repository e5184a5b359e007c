/* A design: a recipe, and everything that its kind makes of it. */
#pragma once

#include "geometry/outline.h"
#include "recipe/recipe.h"
#include "verify/soundness.h"

/* What holds up a part's overhangs while it prints. */
typedef enum {
    OVERHANGS_NONE,    /* it has none, or the user wants no supports */
    OVERHANGS_SOLUBLE, /* PVA */
    OVERHANGS_SLICER,  /* the slicer's own supports, which break away */
} Overhangs;

/* One object on the bed. */
typedef struct {
    /* Known once the design is laid out. */
    char *name; /* any text */
    Overhangs overhangs;
    int shells;              /* that its mesh must have; 0 for a mesh of the user's, which may have any */
    int thin_wall;           /* the thickness of its walls, if most of its lines are theirs; else 0 */
    bool is_of_pillars;      /* most of its layers are many small islands */
    bool needs_support_body; /* its slicer takes soluble supports only as a mesh */

    /* Known once it is built. Both meshes are centred on the Z axis, and stand on z = 0. */
    Mesh mesh, support;
    Vector size_mm; /* of the mesh */
    Point3 origin;  /* where the origin of the kind's own coordinates then lies */
    Soundness soundness;
    Polyline footprint; /* the convex hull of both meshes, seen from above */

    /* Known once it is placed. */
    Point2 at; /* its Z axis on the bed */
    int turn;  /* about that axis, as geometry/ground.h counts directions */
} Part;

/* Its footprint where it is placed. The caller frees `at`. */
Polyline part_footprint_on_bed(const Part *part);

/* Start with all zeros but the recipe, and take it through the steps below in order. Release it with
 * design_free(), even after a failure. */
typedef struct {
    Recipe recipe;
    char *name; /* such as "maze-round-7": the stem of the default file */
    void *plan; /* the kind's own dimensions, in one block of memory */
    Grid grid;  /* no cells if there is no maze */
    Maze maze;
    LIST(Part) parts;  /* the first is the one that the maze's cells lie in */
    Outline engraving; /* the letters to cut into the underside of the first part */
    int engraving_depth;
    bool seed_may_give_way; /* only --count has asked for its seed to be shown */
    bool comes_whole;       /* it is made with the rest of its toy, as --part all asks */
} Design;

/* Settles options that conflict, derives the defaults that follow others, and advises (finish.c). */
bool recipe_finish(Recipe *recipe, Warnings *warnings, Error *error);

/* Turns any random number into a seed that is short enough to type and gives a maze worth printing, and sets
 * it as a flag would. Call it once all the other options are set (carve.c). */
void recipe_pick_seed(Recipe *recipe, uint32_t entropy);

/* For a finished recipe: the name unless it has one, the plan, the grid and the list of parts. It refuses a
 * recipe that cannot be built. One that asks for several mazes or parts is narrowed to its first maze. */
bool design_lay_out(Design *design, Error *error);

/* Carves, solves and measures the maze, if there is one (carve.c). */
bool design_carve(Design *design, Progress progress, Error *error);

/* Whether that takes long enough for a person to want to see progress. */
bool design_carves_slowly(const Design *design);

/* Meshes the parts, cuts the engraving (label.h), and centres each. */
void design_build(Design *design);

void design_free(Design *design);

typedef LIST(Point3) Route;

/* The way from start to goal of a carved maze, in the kind's own coordinates. The caller frees `at`. */
Route design_route(const Design *design);

static inline const Kind *design_kind(const Design *design) {
    return design->recipe.shape->kind;
}

static inline bool design_has_maze(const Design *design) {
    return design->grid.cells.count > 0;
}

/* Whether it is the lid or the like of another design. */
static inline bool design_is_accessory(const Design *design) {
    return design->comes_whole && design->recipe.part != PART_MAZE;
}

/* Such as "maze-round-7", "maze-round-7-lid" or "maze-round-7-to-30". The caller frees it. */
char *recipe_usual_name(const Recipe *recipe);

/* For kinds: adds a part that bears the design's name and then `ending`. Valid until the next is added. */
Part *design_add_part(Design *design, const char *ending, int shells, Overhangs overhangs);
