/* What the files that write and read 3MF share. */
#pragma once

#include "container/zip_write.h"
#include "slicers/slicer.h"

#define MODEL_PART "3D/3dmodel.model"
#define THUMBNAIL_PART "Metadata/thumbnail.png"
#define RECIPE_METADATA "mazesmith:recipe"
/* Says that each maze holds its own recipe, so that the model's is not to be taken for that of an object with
 * none. */
#define OBJECT_RECIPES_METADATA "mazesmith:recipes_in_objects"

/* Adds the parts that make a ZIP file a 3MF package (package.c). `more_types` is NULL, or extensions and
 * content types in turn and then NULL. */
void threemf_begin_package(ZipWriter *package, const char *const *more_types, bool has_thumbnail);

/* ---- Rows of the model part (rows.c) ---- */

enum {
    MATERIALS_ID = 1
};

/* A table that speeds the writing of numbers. The caller frees it. */
typedef struct Spellings Spellings;
Spellings *spell_groups(void);

typedef struct {
    const Mesh *mesh;
    const char *overhang_paint; /* an attribute for the triangles that overhang, or NULL */
    int lowered_by;
    const Spellings *spellings;
} MeshRows;

PieceMaker make_vertex_rows, make_triangle_rows;
