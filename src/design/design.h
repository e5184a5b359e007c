/* A design: one toy, with its recipe, its maze and all its parts. */
#pragma once

#include "geometry/outline.h"
#include "recipe/recipe.h"
#include "verify/soundness.h"

typedef struct Design Design;
typedef struct Part Part;

/* What holds up a part's overhangs while it prints. */
typedef enum {
    OVERHANGS_NONE,    /* it has none, or the user wants no supports */
    OVERHANGS_SOLUBLE, /* PVA */
    OVERHANGS_SLICER,  /* the slicer's own supports, which break away */
} Overhangs;

/* Letters to cut into the face that a part stands on. */
typedef struct {
    Outline letters; /* as seen from above, in the kind's own coordinates; empty if there are none */
    int depth;
    bool is_lengthwise; /* their lines run along Y */
} Engraving;

/* One object on the bed. */
struct Part {
    /* Its kind says these. */
    const char *role; /* as --part names it */
    /* Meshes it for a carved design, and its support body if it needs one. */
    void (*build)(const Design *design, Part *part);
    bool is_extra;      /* the toy does not need it, so it is made only if --part names it */
    bool fits_any_maze; /* it is the same whatever the seed */
    Overhangs overhangs;
    bool has_bridges;   /* its level ceilings are short, and print without supports */
    int shells;         /* that its mesh must have; 0 for a mesh of the user's, which may have any */
    int thin_wall;      /* the thickness of its walls, if most of its lines are theirs; else 0 */
    bool is_of_pillars; /* most of its layers are many small islands */
    bool is_ribbed;     /* its layers are thin walls with many thicker places */
    int bosses;         /* for screws, which stand among its walls */
    int walls_begin;    /* the height at which --colour-change takes effect, or 0 */

    /* Known once the design is laid out. */
    char *name;              /* any text */
    bool needs_support_body; /* its slicer takes soluble supports only as a mesh */

    /* Known once the maze is carved. */
    Engraving engraving;

    /* Known once it is built. Both meshes are centred on the Z axis, and stand on z = 0. */
    Mesh mesh, support;
    Vector size_mm; /* of the mesh */
    Point3 origin;  /* where the origin of the kind's own coordinates then lies */
    Soundness soundness;
    Polyline footprint; /* the convex hull of both meshes, seen from above */

    /* Known once it is placed. */
    Point2 at; /* its Z axis on the bed */
    int turn;  /* about that axis, as geometry/ground.h counts directions */
};

/* Its footprint where it is placed. The caller frees `at`. */
Polyline part_footprint_on_bed(const Part *part);

/* Start with all zeros but the recipe, and take it through the steps of steps.h. Release it with
 * design_free(), even after a failure. */
struct Design {
    Recipe recipe;
    char *name;                    /* such as "maze-round-7" */
    void *plan;                    /* the kind's own dimensions */
    void (*free_plan)(void *plan); /* releases what that holds; NULL if it is one block */
    Grid grid;                     /* no cells if there is no maze */
    Maze maze;
    LIST(Part) parts;            /* those that --part selects; the maze's cells lie in the first */
    LIST(const char *) left_out; /* the roles of those that the toy needs besides */
    bool has_label_on_lid;       /* it is cut into PART_LID, and not into PART_MAZE */
    bool places_own_label;       /* the kind shapes the label itself */
    bool seed_may_give_way;      /* only --count asked to show its seed, so it may go without */
};

void design_free(Design *design);

/* The part with that role, or NULL if it is not selected. */
const Part *design_part(const Design *design, const char *role);

typedef LIST(Point3) Route;

static inline const Kind *design_kind(const Design *design) {
    return design->recipe.shape->kind;
}

static inline bool design_has_maze(const Design *design) {
    return design->grid.cells.count > 0;
}

/* For kinds: offers a part, which is kept if --part selects it. PART_MAZE comes first. */
void design_add_part(Design *design, Part part);
