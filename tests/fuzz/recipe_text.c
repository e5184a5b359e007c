/* OpenSCAD designs, Customizer presets and stored recipes. */
#include "design/steps.h"
#include "formats/recipe_file.h"
#include "fuzz.h"
#include "recipe/stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InputFile file = {"design", buffer_of(data, size)};
    const RecipeSource source = {.file = &file, .preset = size % 4 ? NULL : "a"};
    Recipe recipe;
    Warnings warnings = {0};
    Error error;
    if (recipe_from_stored(file.bytes.data, &recipe, &error) || recipe_file_read(&source, &recipe, &error))
        recipe_finish(&recipe, &warnings, &error);
    buffer_free(&file.bytes);
    return 0;
}
