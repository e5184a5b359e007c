/* `mazesmith plugin`: installs the slicer plugins, removes them, reports on them, and runs PrusaSlicer. */
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/plugin_kinds.h"

static void print_how_to_use(const Plugin *plugin, const Site *site) {
    Buffer lines = {0};
    plugin->how_to_use(site, &lines);
    const char *label = "To use";
    char *cursor = lines.data;
    for (const char *line = text_next_line(&cursor); line; line = text_next_line(&cursor)) {
        console_row(label, "%s", line);
        label = "";
    }
    buffer_free(&lines);
}

static bool install_everywhere(const PluginRequest *request, const char *program, Error *error) {
    for (int i = 0; i < request->sites.count; i++) {
        const Site *site = &request->sites.at[i];
        if (!request->plugin->install(site, program, i == 0, request->warnings, error))
            return false;
        console_row("Installed", "in %s", site->folder);
    }
    console_row("Program", "%s", program);
    print_how_to_use(request->plugin, &request->sites.at[0]);
    return true;
}

static bool install(const PluginRequest *request, Error *error) {
    if (!request->sites.count)
        return fail(error,
                    "cannot find %s's folders; start it once and try again, or name the folder with --dir",
                    request->plugin->slicer->title);
    char *program = os_own_path();
    if (!program)
        return fail(error, "cannot tell where this program is, so the plugin could not call it");
    const bool done = install_everywhere(request, program, error);
    free(program);
    return done;
}

static bool uninstall(const PluginRequest *request, Error *error) {
    int found = 0;
    for (int i = 0; i < request->sites.count; i++) {
        const Site *site = &request->sites.at[i];
        const bool was_installed = plugin_is_installed(request->plugin, site);
        if (!request->plugin->uninstall(site, request->warnings, error))
            return false;
        if (!was_installed)
            continue;
        found++;
        if (plugin_is_installed(request->plugin, site))
            warn(request->warnings,
                 "the plugin is still in %s, since its files are not all listed as ours; delete them by hand",
                 site->folder);
        else
            console_row("Removed", "from %s", site->folder);
    }
    if (!found)
        console_row(request->plugin->slicer->title, "the plugin was not installed");
    return true;
}

/* False if the plugin calls a program that is gone. */
static bool print_status(const Plugin *plugin, const Site *site, Error *error) {
    char *recorded = plugin_recorded(plugin, site, "program");
    console_row(plugin->slicer->title, "%s in %s", recorded ? "installed" : "not installed", site->folder);
    if (!recorded)
        return true;
    char *program = os_find_program(recorded);
    const bool is_there = program != NULL;
    console_row("Program", "%s%s", recorded, is_there ? "" : " (missing)");
    if (!is_there)
        error_set(error, STATUS_FAILED,
                  "the plugin calls %.400s, which has moved; run `mazesmith plugin install %s` again",
                  recorded, plugin->slicer->name);
    free(program);
    free(recorded);
    return is_there;
}

static bool status(const PluginRequest *request, Error *error) {
    if (!request->sites.count)
        console_row(request->plugin->slicer->title, "not installed: the slicer's folders were not found");
    bool sound = true;
    for (int i = 0; i < request->sites.count; i++) {
        if (!print_status(request->plugin, &request->sites.at[i], error))
            sound = false;
        plugin_print_kinds(request, &request->sites.at[i]);
    }
    return sound;
}

/* Their names, as in "cura or prusa". */
typedef struct {
    char text[100];
} PluginNames;

static PluginNames plugin_names(bool only_runnable) {
    PluginNames names = {0};
    for (int i = 0; i < PLUGIN_COUNT; i++) {
        const size_t used = strlen(names.text);
        if (PLUGINS[i]->run || !only_runnable)
            snprintf(names.text + used, sizeof names.text - used, "%s%s", used ? " or " : "",
                     PLUGINS[i]->slicer->name);
    }
    return names;
}

static bool run(const PluginRequest *request, Error *error) {
    const Plugin *plugin = request->plugin;
    if (!plugin->run)
        return refuse(error, "only %s has `plugin run`; start %s as usual, and it loads the plugin",
                      plugin_names(true).text, plugin->slicer->title);
    if (!request->sites.count || !plugin_is_installed(plugin, &request->sites.at[0]))
        return fail(error, "the gallery is not installed; run `mazesmith plugin install %s` first",
                    plugin->slicer->name);
    Names files = {0}; /* absolute, since a running window has another working folder */
    const Words *operands = &request->arguments->operands;
    for (int i = PLUGIN_OPERANDS; i < operands->count; i++)
        PUSH(files, os_absolute_path(operands->at[i]));
    const bool done = plugin->run(&request->sites.at[0], &files, request->warnings, error);
    names_free(&files);
    return done;
}

typedef struct {
    const char *name;
    bool (*run)(const PluginRequest *request, Error *error);
    bool takes_operands, takes_options;
} Action;

static const Action ACTIONS[] = {{"install", install},
                                 {"uninstall", uninstall},
                                 {"status", status},
                                 {"run", run, .takes_operands = true},
                                 {"add", plugin_add, .takes_operands = true, .takes_options = true},
                                 {"remove", plugin_remove, .takes_operands = true}};

static const Action *find_action(const char *name) {
    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        if (text_loosely_equals(name, ACTIONS[i].name))
            return &ACTIONS[i];
    return NULL;
}

static bool check_flags(const Action *action, const Arguments *arguments, Error *error) {
    for (int i = 0; i < arguments->flags.count; i++) {
        const Flag *flag = &arguments->flags.at[i];
        const bool is_dir = text_loosely_equals(flag->name, "dir");
        if (!is_dir && !action->takes_options)
            return refuse(error, "--%s does not apply to plugin %s, whose only option is --dir", flag->name,
                          action->name);
        if (is_dir && !*flag->value)
            return refuse(error, "--dir needs a value: DIR");
    }
    if (arguments->outputs.count)
        return refuse(error, "-o does not apply to plugin; a folder goes after --dir");
    return true;
}

bool run_plugin(const Command *command, const Arguments *arguments, Error *error) {
    const Words *operands = &arguments->operands;
    if (operands->count < PLUGIN_OPERANDS)
        return refuse(error, "usage: mazesmith %s %s", command->name, command->usage);
    const Action *action = find_action(operands->at[0]);
    if (!action)
        return refuse(error, "plugin cannot '%.60s'; use install, uninstall, status, run, add or remove",
                      operands->at[0]);
    if (!check_flags(action, arguments, error))
        return false;
    const Plugin *plugin = plugin_named(operands->at[1]);
    if (!plugin)
        return refuse(error, "there is no plugin for '%.60s'; use %s", operands->at[1],
                      plugin_names(false).text);
    if (!action->takes_operands && operands->count > PLUGIN_OPERANDS)
        return refuse(error, "unexpected '%.200s'; a folder goes after --dir", operands->at[PLUGIN_OPERANDS]);

    Warnings warnings = {0};
    PluginRequest request = {plugin, plugin_sites(plugin, arguments_value(arguments, "dir")), arguments,
                             &warnings};
    const bool done = action->run(&request, error);
    console_warnings(&warnings);
    sites_free(&request.sites);
    return done;
}
