#include "recipe/names.h"

#include <assert.h>
#include <string.h>

#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static bool set_names(Recipe *recipe, char *const *names, int count, Source source, Error *error) {
    char *text = name_list_text(names, count);
    const int most_bytes = option_most_bytes(option_of(recipe->shape, "names"));
    const bool done =
        strlen(text) <= (size_t)most_bytes
            ? recipe_set(recipe, "names", text, source, error)
            : refuse(error, "the names have more than %d bytes in all; split the list", most_bytes);
    free(text);
    return done;
}

bool recipe_read_names(Recipe *recipe, const InputFile *file, Warnings *warnings, Error *error) {
    if (recipe_source(recipe, "names") == FROM_FLAG)
        return refuse(error, "--labels and --names each give the whole list; leave out one");
    NameList names = {0};
    const bool done = name_list_read(file, &names, warnings, error) &&
                      set_names(recipe, names.at, names.count, FROM_FLAG, error);
    name_list_free(&names);
    return done;
}

/* The list or the other option gives way, whichever is from the earlier source. */
static bool exclude_others(Recipe *recipe, int count, Error *error) {
    if (recipe->count == count)
        recipe_forget(recipe, "count");
    if (!*recipe->label)
        recipe_forget(recipe, "label");
    if (!recipe_exclude(recipe, "label", "names",
                        "each toy bears its name from the list, and has no room for a "
                        "second text; a line of the list may hold both",
                        error))
        return false;
    return !*recipe->names ||
           recipe_exclude(recipe, "count", "names", "the list of names says how many toys there are", error);
}

static bool settle(Recipe *recipe, const NameList *names, Error *error) {
    if (!names->count) {
        recipe_forget(recipe, "names");
        return true;
    }
    if (!exclude_others(recipe, names->count, error))
        return false;
    const Source source = recipe_source(recipe, "names");
    if (source == FROM_DEFAULT)
        return true;
    if (names->count == 1)
        return recipe_take_name(recipe, names->at[0], error) &&
               recipe_set(recipe, "count", "1", source, error);
    recipe_derive_number(recipe, "count", names->count);
    return set_names(recipe, names->at, names->count, source, error);
}

bool recipe_settle_names(Recipe *recipe, Warnings *warnings, Error *error) {
    if (!recipe_is_given(recipe, "names"))
        return true;
    NameList names = {0};
    const bool is_list = name_list_parse(recipe->names, &names, warnings, error);
    if (!is_list)
        error_blame(error, recipe, "names");
    const bool done = is_list && settle(recipe, &names, error);
    name_list_free(&names);
    return done;
}

NameList recipe_names(const Recipe *recipe) {
    NameList names = {0};
    Warnings none = {0};
    Error impossible;
    const bool is_list = name_list_parse(recipe->names, &names, &none, &impossible);
    assert(is_list && (!names.count || names.count == recipe->count));
    return names;
}

void recipe_keep_names(Recipe *recipe, int first, int count) {
    if (!*recipe->names)
        return;
    NameList names = recipe_names(recipe);
    assert(first + count <= names.count);
    char *text = name_list_text(names.at + first, count);
    recipe_derive(recipe, "names", text);
    free(text);
    name_list_free(&names);
}

bool recipe_take_name(Recipe *recipe, const char *name, Error *error) {
    const Source source = recipe_source(recipe, "names");
    recipe_forget(recipe, "names");
    return recipe_set(recipe, "label", name, source, error);
}

void error_blame_name(Error *error, const char *name) {
    if (!error->option || strcmp(error->option, "label") != 0)
        return;
    const Error cause = *error;
    error_set(error, cause.status, "for '%.100s', %s", name, cause.message);
    error_set_option(error, "names", "");
    error_add_remedy(error, "names", LEAVE_OUT);
}
