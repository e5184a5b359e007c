/* Profiles, and the plans of those that are accepted. */
#include "recipe/profile.h"

#include "design/steps.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InputFile file = {"profile", buffer_of(data, size)};
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        if (!shape->kind)
            continue;
        Design design = {.recipe = recipe_defaults(shape)};
        Warnings warnings = {0};
        Error error;
        if (profile_apply(&file, FROM_PROFILE, &design.recipe, &error) &&
            recipe_finish(&design.recipe, &warnings, &error))
            design_lay_out(&design, &error);
        design_free(&design);
    }
    buffer_free(&file.bytes);
    return 0;
}
