#include "desktop/prusa/lua_plugin.h"

#include <string.h>

#include "base/embedded.h"
#include "base/number.h"
#include "base/text.h"

/* The names of a kind's meshes as Lua strings. Names of kinds hold nothing that would need escaping. */
static void list_meshes(const Gallery *gallery, const MazeKind *kind, Buffer *out) {
    for (int i = 0; i < gallery->slots.count; i++) {
        const Slot *slot = &gallery->slots.at[i];
        if (slot->kind != kind || !slot_is_stocked(gallery, slot))
            continue;
        char *file = gallery_file_name(slot->name, GALLERY_STL);
        buffer_printf(out, "        \"%s\",\n", file);
        free(file);
    }
}

static bool write_command(Ledger *ledger, const char *name, const MazeKind *kind, const char *meshes,
                          Error *error) {
    const Recipe *recipe = &kind->recipe;
    char *text = format_string("local kind = {\n"
                               "    name = \"%s\",\n"
                               "    files = {\n%s    },\n"
                               "    layer_height = %s,\n"
                               "    infill = %d,\n"
                               "    skirt = %d,\n"
                               "}\n\n%s",
                               kind->name, meshes, MM(recipe->layer_height), recipe->infill, recipe->skirt,
                               embedded_text("plugins/prusaslicer/command.lua"));
    const bool done = ledger_write(ledger, name, text, strlen(text), error);
    free(text);
    return done;
}

static bool write_commands(const Gallery *gallery, Ledger *ledger, Error *error) {
    bool done = true;
    for (int i = 0; done && i < gallery->kinds.list.count; i++) {
        const MazeKind *kind = &gallery->kinds.list.at[i];
        char *name = format_string(LUA_PLUGIN_FOLDER "/%s.lua", kind->name);
        Buffer meshes = {0};
        list_meshes(gallery, kind, &meshes);
        if (meshes.size)
            done = write_command(ledger, name, kind, meshes.data, error);
        buffer_free(&meshes);
        free(name);
    }
    return done;
}

static bool remove_commands(const Gallery *gallery, Ledger *ledger, Error *error) {
    char *folder = path_join(gallery->folder, LUA_PLUGIN_FOLDER);
    Names files = os_list_folder(folder);
    bool done = true;
    for (int i = 0; done && i < files.count; i++) {
        char *name = format_string(LUA_PLUGIN_FOLDER "/%s", files.at[i]);
        if (text_loosely_ends_with(name, ".lua"))
            done = ledger_remove(ledger, name, error);
        free(name);
    }
    names_free(&files);
    free(folder);
    return done;
}

bool lua_plugin_write(const Gallery *gallery, Ledger *ledger, Error *error) {
    const char *manifest = embedded_text("plugins/prusaslicer/manifest.json");
    return ledger_write(ledger, LUA_PLUGIN_FOLDER "/manifest.json", manifest, strlen(manifest), error) &&
           remove_commands(gallery, ledger, error) && write_commands(gallery, ledger, error);
}
