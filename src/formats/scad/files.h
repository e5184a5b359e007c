/* A .scad file and the Customizer's preset file, which OpenSCAD keeps side by side. Either may be the one
 * that the user names. */
#pragma once

#include "formats/recipe_source.h"
#include "recipe/recipe.h"

/* As recipe_file_read(), for a file that is text. */
bool scad_files_read(const RecipeSource *source, Recipe *recipe, Error *error);

/* What goes with the mesh that OpenSCAD renders of any .scad file. Release it with render_plan_free(), even
 * after a failure. */
typedef struct {
    Recipe printing; /* set it to the defaults first; it gains the print settings of the file's maze */
    Recipe toy; /* of that maze, with the preset's values and no lettering; its shape is NULL if the file has
                   none */
    char *presets; /* as in an OpenscadRun */
} RenderPlan;

/* The source must have a `run_openscad`, for both. */
bool scad_files_plan_render(const RecipeSource *source, RenderPlan *plan, Error *error);
/* Adds a binary STL to `mesh`. */
bool scad_files_render(const RecipeSource *source, const RenderPlan *plan, Buffer *mesh, Error *error);
void render_plan_free(RenderPlan *plan);
