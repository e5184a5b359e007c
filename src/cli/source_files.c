#include "cli/source_files.h"

#include <string.h>

#include "base/text.h"
#include "cli/inputs.h"
#include "desktop/openscad.h"
#include "os/desktop.h"

char *source_files_partner(const char *path) {
    static const char *const endings[] = {".scad", ".json"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (text_loosely_ends_with(path, endings[i]))
            return format_string("%.*s%s", (int)(strlen(path) - strlen(endings[i])), path, endings[1 - i]);
    }
    return NULL;
}

bool source_files_read(const char *path, const Arguments *arguments, SourceFiles *files, Error *error) {
    *files = (SourceFiles){.beside_path = source_files_partner(path)};
    files->source = (RecipeSource){.file = &files->file,
                                   .preset = arguments_value(arguments, "preset"),
                                   .maze = arguments_value(arguments, "maze"),
                                   .warnings = &files->warnings,
                                   .run_openscad = openscad_run,
                                   .output = arguments->outputs.count ? arguments->outputs.at[0] : "./"};
    if (!input_read_settings(path, &files->file, error))
        return false;
    if (!files->beside_path || !os_exists(files->beside_path))
        return true;
    Error unreadable;
    if (input_read(files->beside_path, &files->beside, &unreadable))
        files->source.beside = &files->beside;
    else
        warn(&files->warnings, "the file beside it was not used: %s", unreadable.message);
    return true;
}

void source_files_free(SourceFiles *files) {
    buffer_free(&files->file.bytes);
    buffer_free(&files->beside.bytes);
    free(files->beside_path);
}
