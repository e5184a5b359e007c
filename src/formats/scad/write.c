/* An OpenSCAD program: its instructions, the Customizer's variables, the call, and then the library of scad/.
 */
#include "formats/formats.h"
#include "formats/scad/customizer.h"
#include "formats/scad/library.h"
#include "formats/scad/reading.h"
#include "recipe/stored.h"
#include "version.h"

/* A sentence to a line, since OpenSCAD's editor is often narrow and wraps lines by itself. */
static const char INSTRUCTIONS[] =
    "// A ball maze by Mazesmith " MAZESMITH_VERSION ", for OpenSCAD 2021.01 or later.\n"
    "//\n"
    "// 1. Change the values in Window > Customizer.\n"
    "// 2. Copy the console's line that starts with mazesmith.\n"
    "// 3. Run it, for a 3MF that is ready to print.\n"
    "//\n"
    "// The Customizer saves values only in a preset. For one, run:\n"
    "//   mazesmith remake FILE.scad --preset NAME\n"
    "// If you add geometry of your own, run:\n"
    "//   mazesmith pack FILE.scad [--preset NAME]\n";

/* The view is moved and zoomed, but not turned, so a user's own angle outlasts each preview. */
static void add_call(const Shape *toy, Buffer *out) {
    buffer_add_text(out, "puzzle = maze(");
    customizer_add_arguments(toy, out);
    buffer_add_text(out, ");\n"
                         "maze_show(puzzle, solution);\n\n"
                         "// Brings the whole maze into view. Remove these two lines to keep your own zoom.\n"
                         "$vpt = ms_view_centre(puzzle);\n"
                         "$vpd = ms_view_distance(puzzle);\n");
}

/* A row for each print setting that the command needs: its name and its value. */
static void add_print_flags(const Recipe *recipe, Buffer *out) {
    const char *separator = "";
    buffer_add_text(out,
                    "// The print settings for the command in the console\n" SCAD_PRINTING_VARIABLE " = [");
    FOR_OPTIONS_OF (recipe->shape, option) {
        if (option->role != ROLE_PRINTING || option_is_derived(option, recipe) ||
            recipe_has_default(recipe, option->name))
            continue;
        buffer_printf(out, "%s[\"%s\", \"%s\"]", separator, option->name,
                      option->type == TYPE_FLAG ? "" : recipe_text(recipe, option).text);
        separator = ", ";
    }
    buffer_add_text(out, "];\n\n");
}

/* In ASCII, whatever text the recipe holds. */
static void add_stored_recipe(const Recipe *recipe, Buffer *out) {
    char *stored = recipe_stored_text(recipe);
    json_t *document = json_loads(stored, 0, NULL);
    char *ascii = json_dumps(document, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    buffer_printf(out, SCAD_RECIPE_MARK " %s\n", ascii);
    free(ascii);
    json_decref(document);
    free(stored);
}

static bool write_scad(const Plate *plate, Buffer *out, Error *error) {
    (void)error;
    const Recipe *recipe = &plate->recipe;
    buffer_add_text(out, INSTRUCTIONS);
    customizer_add_variables(recipe, out);
    buffer_add_text(out, "\n// The Customizer shows nothing after a module.\nmodule end_of_options() {}\n\n");
    add_print_flags(recipe, out);
    add_call(recipe->shape, out);
    buffer_add_text(out, "\n// Add your own geometry above this line, and leave the rest as it is.\n");
    add_stored_recipe(recipe, out);
    library_add(recipe->shape->scad, out);
    return true;
}

const Format SCAD_FORMAT = {
    .extension = ".scad",
    .features = IS_TOY,
    .help = "an OpenSCAD program whose sliders carve the maze anew",
    .write = write_scad,
};
