/* The design that a question is about. It gives a "shape" and the "values" of the form. */
#include "design/seeds.h"
#include "engine/forms/form.h"
#include "recipe/stored.h"
#include "slicers/project_steps.h"
#include "web/web.h"

/* The fields that the user's slicer settings decide. */
static const char *const SET_BY_PROJECT[] = {"bed", "slicer"};

static const Shape *shape_of(const Exchange *exchange, Error *error) {
    const char *name = exchange_text(exchange, "shape");
    const Shape *shape = shape_named(name);
    if (shape && shape_has(shape, IS_GENERATED))
        return shape;
    refuse_shape(name, error);
    return NULL;
}

static json_t *form_of(const Exchange *exchange, const Shape *shape, const InputFile *project) {
    json_t *values = json_copy(json_object_get(exchange->question, "values"));
    const int decided = project ? COUNT_OF(SET_BY_PROJECT) : 0;
    for (int i = 0; i < decided; i++)
        json_object_del(values, SET_BY_PROJECT[i]);
    json_t *form = form_report(shape, values);
    for (int i = 0; i < decided; i++)
        json_array_append_new(json_object_get(form, "hidden"), json_string(SET_BY_PROJECT[i]));

    /* Even where the form does not ask for the slicer, it picks the steps that are told. */
    json_t *slicer = json_object_get(values, "slicer");
    if (json_string_length(slicer))
        json_object_set(json_object_get(form, "values"), "slicer", slicer);
    json_decref(values);
    return form;
}

/* Only a whole project can set the skirt. */
static bool sets_skirt(const InputFile *file) {
    Project project = {0};
    Recipe recipe = recipe_defaults(&SHAPES[0]);
    Error told_later;
    const bool is_written =
        file && project_read(file, NULL, &project, &recipe, &told_later) && project_is_written(&project);
    project_free(&project);
    return is_written;
}

bool answer_form(Exchange *exchange, Error *error) {
    const Shape *shape = shape_of(exchange, error);
    if (!shape)
        return false;
    const InputFile *project = exchange->file_count ? &exchange->files[0] : NULL;
    json_t *form = form_of(exchange, shape, project);
    if (!sets_skirt(project))
        json_array_append_new(json_object_get(form, "hidden"), json_string("skirt"));
    json_object_set_new(exchange->answer, "form", form);
    return true;
}

static bool set_flags(Recipe *recipe, json_t *values, Error *error) {
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        if (!recipe_set(recipe, json_object_iter_key(at), text, FROM_FLAG, error))
            return false;
    }
    return true;
}

bool design_asked_for(const Exchange *exchange, const InputFile *project, Recipe *recipe, Error *error) {
    const Shape *shape = shape_of(exchange, error);
    if (!shape)
        return false;
    *recipe = recipe_defaults(shape);
    json_t *form = form_of(exchange, shape, project);
    const bool done = set_flags(recipe, json_object_get(form, "values"), error);
    json_decref(form);
    if (!done)
        return false;
    if (shape_has(shape, HAS_MAZE))
        recipe->solution = json_is_true(json_object_get(exchange->question, "solution"));
    const uint32_t entropy = (uint32_t)json_integer_value(json_object_get(exchange->question, "entropy"));
    return !recipe_lacks_seed(recipe) || recipe_pick_seed(recipe, entropy, error);
}
