/* What the page builds its form from. */
#include "base/limits.h"
#include "engine/forms/options_report.h"
#include "recipe/options.h"
#include "version.h"
#include "web/web.h"

/* "defaults" is what an empty field stands for, and "starts" is what a new form has in place of that. */
static json_t *toy_json(const Shape *shape) {
    const Recipe recipe = recipe_defaults(shape);
    json_t *defaults = json_object();
    json_t *starts = json_object();
    FOR_OPTIONS_OF (shape, option) {
        if (!option->label)
            continue;
        if (!option->follows)
            json_object_set_new(defaults, option->name, json_text(recipe_text(&recipe, option).text));
        if (option->start)
            json_object_set_new(starts, option->name, json_string(option->start));
    }
    return json_pack("{ss ss so so}", "name", shape->name, "title", shape->title, "defaults", defaults,
                     "starts", starts);
}

static json_t *slicers_json(void) {
    json_t *titles = json_object();
    for (int i = 0; i < SLICER_COUNT; i++)
        json_object_set_new(titles, SLICERS[i]->name, json_string(SLICERS[i]->title));
    return titles;
}

bool answer_table(Exchange *exchange, Error *error) {
    (void)error;
    json_t *toys = json_array();
    for (const Shape *shape = SHAPES; shape < SHAPES + SHAPE_COUNT; shape++) {
        if (shape_has(shape, IS_TOY))
            json_array_append_new(toys, toy_json(shape));
    }
    json_object_update_new(exchange->answer, options_report());
    json_object_update_new(exchange->answer,
                           json_pack("{so so ss si}", "toys", toys, "slicers", slicers_json(), "version",
                                     MAZESMITH_VERSION, "most_input_mb", MAX_INPUT_MB));
    return true;
}
