#include "cli/plugin_kinds.h"

#include "base/text.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/source_files.h"
#include "recipe/options.h"

/* The one operand after the slicer, or NULL with the reason. `what` names it. */
static const char *operand_of(const PluginRequest *request, const char *what, Error *error) {
    if (!request->plugin->add_kind) {
        error_set(error, STATUS_REFUSED, "the plugin for %s stocks no mazes; choose yours in its dialog",
                  request->plugin->slicer->title);
        return NULL;
    }
    if (!arguments_expect_operands(request->arguments, PLUGIN_OPERANDS + 1, what, error))
        return NULL;
    return request->arguments->operands.at[PLUGIN_OPERANDS];
}

static bool is_installed_anywhere(const PluginRequest *request, Error *error) {
    for (int i = 0; i < request->sites.count; i++) {
        if (plugin_is_installed(request->plugin, &request->sites.at[i]))
            return true;
    }
    return fail(error, "the plugin is not installed; run `mazesmith plugin install %s` first",
                request->plugin->slicer->name);
}

/* ---- Adding ---- */

static bool check_flag(const Flag *flag, Warnings *warnings, Error *error) {
    if (text_loosely_equals(flag->name, "seed") || text_loosely_equals(flag->name, "count"))
        return refuse(error, "--%s does not apply to a kind, of which each insert is one new maze",
                      flag->name);
    if (text_loosely_equals(flag->name, "part") && text_loosely_equals(flag->value, "maze"))
        warn(warnings, "--part maze has no effect, since a kind is a whole toy; delete a part in the slicer");
    else if (text_loosely_equals(flag->name, "part") && !text_loosely_equals(flag->value, "all"))
        return refuse(error, "--part %.60s is no toy to stock; leave it out", flag->value);
    const Option *option = option_of_any_shape(flag->name);
    const bool fills_recipe =
        text_loosely_equals(flag->name, "profile") || text_loosely_equals(flag->name, "preset");
    if (option && !option_is_stored(option) && !fills_recipe)
        return refuse(error, "--%s does not apply to plugin add", flag->name);
    return true;
}

static bool read_kind(const char *shape_or_file, const Arguments *arguments, Warnings *warnings,
                      Recipe *recipe, Error *error) {
    const Shape *shape = shape_named(shape_or_file);
    if (shape && shape_has(shape, IS_TOY))
        return input_recipe(arguments, shape, NULL, recipe, error);
    if (!os_exists(shape_or_file)) {
        Buffer toys = {0};
        shapes_list(shapes_with(IS_TOY), ", ", &toys);
        error_set(error, STATUS_REFUSED, "'%.400s' is not a file, nor one of %s", shape_or_file, toys.data);
        buffer_free(&toys);
        return false;
    }
    SourceFiles files;
    Recipe stored;
    bool done = source_files_read(shape_or_file, arguments, &files, error);
    files.source.warnings = warnings;
    done = done && recipe_file_read(&files.source, &stored, error) &&
           input_recipe(arguments, stored.shape, &stored, recipe, error);
    source_files_free(&files);
    return done;
}

static bool add_everywhere(const PluginRequest *request, const Recipe *recipe, Error *error) {
    for (int i = 0; i < request->sites.count; i++) {
        const Site *site = &request->sites.at[i];
        if (!plugin_is_installed(request->plugin, site))
            continue;
        char *name = request->plugin->add_kind(site, recipe, request->warnings, error);
        if (!name)
            return false;
        console_row("Added", "%s in %s", name, site->folder);
        free(name);
    }
    return true;
}

bool plugin_add(const PluginRequest *request, Error *error) {
    const char *shape_or_file = operand_of(request, "a SHAPE with its options, or a Mazesmith FILE", error);
    bool done = shape_or_file != NULL;
    Arguments of_maze = {0};
    for (int i = 0; done && i < request->arguments->flags.count; i++) {
        const Flag *flag = &request->arguments->flags.at[i];
        done = check_flag(flag, request->warnings, error);
        if (!text_loosely_equals(flag->name, "dir"))
            PUSH(of_maze.flags, *flag);
    }
    Recipe recipe;
    done = done && read_kind(shape_or_file, &of_maze, request->warnings, &recipe, error) &&
           is_installed_anywhere(request, error) && add_everywhere(request, &recipe, error);
    arguments_free(&of_maze);
    return done;
}

/* ---- Listing and removing ---- */

void plugin_print_kinds(const PluginRequest *request, const Site *site) {
    if (!request->plugin->list_kinds || !plugin_is_installed(request->plugin, site))
        return;
    Names kinds = request->plugin->list_kinds(site, request->warnings);
    for (int i = 0; i < kinds.count; i++)
        console_row(i ? "" : "Kinds", "%s", kinds.at[i]);
    names_free(&kinds);
}

static bool stocks(const Plugin *plugin, const Site *site, const char *name) {
    if (!plugin_is_installed(plugin, site))
        return false;
    Warnings told_later = {0};
    Names kinds = plugin->list_kinds(site, &told_later);
    bool found = false;
    for (int i = 0; i < kinds.count; i++)
        found = found || text_loosely_equals(name, kinds.at[i]);
    names_free(&kinds);
    return found;
}

bool plugin_remove(const PluginRequest *request, Error *error) {
    const Plugin *plugin = request->plugin;
    const char *name = operand_of(request, "the NAME of a kind, as `plugin status` lists it", error);
    if (!name || !is_installed_anywhere(request, error))
        return false;
    int removed = 0;
    for (const Site *site = request->sites.at; site < request->sites.at + request->sites.count; site++) {
        if (!stocks(plugin, site, name))
            continue;
        if (!plugin->remove_kind(site, name, request->warnings, error))
            return false;
        console_row("Removed", "%s from %s", name, site->folder);
        removed++;
    }
    if (!removed)
        return refuse(error, "no kind is named '%.200s'; `mazesmith plugin status %s` lists them", name,
                      plugin->slicer->name);
    return true;
}
