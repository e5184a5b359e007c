/* A plate: the designs that are printed together, and how. It is all that the writer of a file sees. */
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

/* Release it with plate_free(). */
typedef struct {
    Recipe recipe; /* finished; it makes all of the designs again, where each one's own makes that alone */
    LIST(Design) designs;
    PrintSettings print;
    const Project *project; /* the user's own printer and settings, or NULL; not the plate's to free */
    Layout layout;
    Progress progress;
} Plate;

/* A part, and the design that it belongs to. */
typedef struct {
    const Design *design;
    const Part *part;
} PlateObject;

typedef LIST(PlateObject) PlateObjects;

/* All the parts of all the designs, in order. The caller frees `at`. */
PlateObjects plate_objects(const Plate *plate);

/* The design that gives the plate its name. A plate is never empty. */
const Design *plate_first_design(const Plate *plate);

/* The stem of its default file, and its title. The caller frees it. */
char *plate_name(const Plate *plate);

/* The designs from `first` up to `end`, as a plate of their own. They are borrowed, so do not free it. */
Plate plate_share(const Plate *all, int first, int end);

/* Whether any part's overhangs are of that sort. */
bool plate_has_overhangs(const Plate *plate, Overhangs overhangs);

/* Whether any part has a mesh of soluble support. */
bool plate_has_support_body(const Plate *plate);

/* That of its tallest part. */
int plate_height(const Plate *plate);

/* The size in millimetres of a lone part, or of the box around several as they lie. */
Vector plate_size_mm(const Plate *plate);

/* All the parts as they lie, centred on the Z axis. A lone part's own mesh is returned; several are joined in
 * `scratch`, an empty mesh that the caller frees. */
const Mesh *plate_mesh(const Plate *plate, Mesh *scratch);

void plate_free(Plate *plate);
