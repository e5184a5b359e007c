/* What one slicer says in the comments of its G-code. Each slicer's folder fills in a GcodeDialect. */
#pragma once

#include "gcode/toolpaths.h"

/* What the comments have said so far. */
typedef struct {
    Toolpaths *toolpaths;
    BeadRole role;        /* of the moves that follow */
    bool in_support_body; /* they belong to a mesh of ours that is support, whatever their role */
    bool is_inner;        /* they are labelled as something other than an outer wall */
    int layer;            /* their layer's number, if the slicer states no heights; else 0 */
    double height, width; /* of their beads, or 0 if that is never stated */
} Remarks;

/* A comment that starts with `start`, after its semicolon and any spaces. */
typedef struct {
    const char *start; /* NULL ends a table */
    void (*read)(const char *rest, Remarks *remarks);
} GcodeTag;

/* Where the user finds each setting that can ruin a maze, to follow "see". */
typedef struct {
    const char *supports, *closed_holes, *expansion, *vase, *thin_walls, *floor;
} SettingNames;

struct GcodeDialect {
    const char *title;
    const char *signature; /* how the comment starts in which it names itself */
    const GcodeTag *tags;
    const SettingNames *settings;
    bool hides_offsets; /* it shifts each nozzle's moves, and does not say by how much */
};

typedef LIST(const GcodeDialect *) GcodeDialects;

/* ---- Readers for the tables (tags.c) ---- */

/* "Support material", "SKIRT", "Prime tower" and so on. The slicers' words for these differ little. */
void tag_role(const char *rest, Remarks *remarks);

void tag_height(const char *rest, Remarks *remarks);
void tag_width(const char *rest, Remarks *remarks);
void tag_ending(const char *rest, Remarks *remarks);

/* The G-code's flavour: "marlin2", "Marlin", "klipper" and so on. */
void tag_flavour(const char *rest, Remarks *remarks);

/* "1" or "0". */
void tag_volumetric(const char *rest, Remarks *remarks);

/* Lists with a value for each tool: "1.75,1.75", "0,1" and "0x0,20x0". */
void tag_diameters(const char *rest, Remarks *remarks);
void tag_soluble(const char *rest, Remarks *remarks);
void tag_offsets(const char *rest, Remarks *remarks);

/* "1d 2h 3m 4s", or bare seconds. */
void tag_duration(const char *rest, Remarks *remarks);

/* Lists, which are added up. */
void tag_filament_mm(const char *rest, Remarks *remarks);
void tag_grams(const char *rest, Remarks *remarks);
double gcode_list_sum(const char *list);
