/* A plate: the parts that are printed together, and how. It is all that the writer of a file sees. */
#pragma once

#include "base/progress.h"
#include "design/design.h"

typedef struct Slicer Slicer;
typedef struct Project Project;

/* What all the parts on a plate have in common. Lengths are microns. */
typedef struct {
    int layer_height;
    int infill;           /* percent */
    int skirt;            /* loops */
    int pva_extruder;     /* counted from 1 */
    int colour_change;    /* the height above which the second colour prints, or 0 */
    Extent bed;           /* its height is 0 if that is not known */
    bool bed_is_known;    /* and not just the usual one */
    const Slicer *slicer; /* the one that the file is meant for, or NULL for any */
} PrintSettings;

/* How the parts of a plate have come to stand. A room is the distance to where the printer cannot print. */
typedef struct {
    int room_round_each; /* for a brim */
    int room_round_all;  /* for a skirt */
    int room_with_tower; /* the same, if the skirt goes round the wipe tower too */
    double perimeter;    /* of what the skirt goes round */
    bool moves_tower;
    Point2 tower_corner;
    Point2 move_by_hand; /* from the middle, where the slicer will put the parts, to where they have room */
} Layout;

/* A part, and the design that it belongs to. */
typedef struct {
    const Design *design;
    Part *part;
} PlateObject;

/* It borrows the designs and the project. Release it with plate_free(). */
typedef struct {
    Recipe recipe; /* finished; it makes this plate again */
    const Design *designs;
    int design_count;
    LIST(PlateObject) objects;
    PrintSettings print;
    const Project *project; /* the user's own printer and settings, or NULL */
    int number;             /* among the plates of its job, counted from 1; 0 if it is the only one */
    Layout layout;
    Progress progress;
} Plate;

/* A plate like `whole` with just `count` of its toys, from `first`: all their parts, or for a `role` that is
 * not NULL only those with that. */
Plate plate_share(const Plate *whole, int first, int count, const char *role);

void plate_free(Plate *plate);

/* The stem of its default file, and its title: "maze-round-7", "maze-round-7-lid" or "maze-round-7-to-30".
 * The caller frees it. */
char *plate_name(const Plate *plate);

/* Whether any part's overhangs are of that sort. */
bool plate_has_overhangs(const Plate *plate, Overhangs overhangs);

/* Whether any part has a mesh of soluble support. */
bool plate_has_support_body(const Plate *plate);

/* The height of its tallest part. */
int plate_height(const Plate *plate);

/* The size in millimetres of a lone part, or of the box around several as they lie. */
Vector plate_size_mm(const Plate *plate);

/* Where a part lies in the coordinates of the first part's mesh. All on one bed have the same turn. */
Point2 plate_place_by_first(const Plate *plate, const Part *part);

/* All the parts as they lie: those of one toy in the coordinates of its first, and those of several on the
 * bed. The caller frees `at`. */
PlacedMeshes plate_scene(const Plate *plate);

/* That scene as one mesh, which for several toys is centred on the Z axis. A lone part's own mesh is
 * returned; several are joined in `scratch`, an empty mesh that the caller frees. */
const Mesh *plate_mesh(const Plate *plate, Mesh *scratch);
