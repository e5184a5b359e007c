#include "recipe/complaints.h"

#include "recipe/options.h"

void error_blame(Error *error, const Recipe *recipe, const char *name) {
    const Option *option = option_of(recipe->shape, name);
    const bool shows_value = option->type != TYPE_FLAG && option->type != TYPE_TEXT;
    error_set_option(error, option->name, shows_value ? recipe_text(recipe, option).text : "");
}

static void add_option(Error *error, const Recipe *recipe, const char *name, const char *remedy) {
    error_blame(error, recipe, name);
    if (remedy)
        error_add_remedy(error, error->option, remedy);
}

void error_about_option(Error *error, const Recipe *recipe, const char *name, const char *remedy,
                        const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_listed(error, STATUS_REFUSED, format, arguments);
    va_end(arguments);
    add_option(error, recipe, name, remedy);
}

void warn_about_option(Warnings *warnings, const Recipe *recipe, const char *name, const char *remedy,
                       const char *format, ...) {
    Warning warning;
    va_list arguments;
    va_start(arguments, format);
    error_set_listed(&warning, STATUS_DONE, format, arguments);
    va_end(arguments);
    add_option(&warning, recipe, name, remedy);
    warnings_add(warnings, &warning);
}
