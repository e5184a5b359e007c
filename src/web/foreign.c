/* Words for a dropped file that holds nothing for the page. The readers' own are about our files, and for
 * the command line. */
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "container/zip_read.h"
#include "formats/scad/presets.h"
#include "formats/scad/read.h"
#include "formats/threemf/read.h"
#include "web/web.h"

#define WHAT_OPENS                                                                                           \
    "The page opens Mazesmith's own files, your slicer's projects and sliced files, and SVG or PNG pictures"
#define FOR_A_PRINTER "To use your printer's settings, save a project in your slicer, and open that"
#define FOR_AN_OUTLINE "For a maze in its outline, save it as a PNG or an SVG, under a name that ends so"

static bool is_photo(const InputFile *file) {
    static const char *const signatures[] = {"\xff\xd8\xff", "\x89PNG", "GIF8", "RIFF"};
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        if (text_starts_with(buffer_text(&file->bytes), signatures[i]))
            return true;
    }
    return false;
}

static bool is_3mf_without_maze(const InputFile *file) {
    StoredToys found = {0};
    Error damage;
    const bool has_none = threemf_find_toys(&file->bytes, &found, &damage) && found.toys.count == 0;
    stored_toys_free(&found);
    return has_none;
}

static bool has_presets(const InputFile *file) {
    Presets presets = {0};
    Error other_file;
    const bool has_any = presets_read(file, &presets, &other_file) && json_object_size(presets.sets) > 0;
    presets_free(&presets);
    return has_any;
}

static void explain_text(const InputFile *file, const char *text, Error *error) {
    const char *name = file->name;
    const bool is_json = text_loosely_ends_with(name, ".json");
    if (!*text_skip_spaces(text))
        error_set(error, STATUS_REFUSED, "%s is empty", name);
    else if (scad_may_be_ours(text) || has_presets(file) || (is_json && strstr(text, "parameterSets")))
        return;
    else if (text_loosely_ends_with(name, ".scad"))
        error_set(error, STATUS_REFUSED,
                  "%s is an OpenSCAD design that Mazesmith did not make. Open it in OpenSCAD", name);
    else if (is_json)
        error_set(error, STATUS_REFUSED,
                  "%s holds no maze, and a slicer's preset is only a part of its settings. " FOR_A_PRINTER,
                  name);
    else
        error_set(error, STATUS_REFUSED, "%s is text that holds no maze. " WHAT_OPENS, name);
}

void explain_foreign_file(const InputFile *file, Error *error) {
    const char *name = file->name;
    Buffer text = {0};
    Error not_text;
    if (has_zip_signature(&file->bytes)) {
        if (is_3mf_without_maze(file))
            error_set(error, STATUS_REFUSED,
                      "%s is a model with no Mazesmith maze and no printer's settings in it. " FOR_A_PRINTER,
                      name);
    } else if (is_photo(file)) {
        error_set(error, STATUS_REFUSED, "%s is a picture. " FOR_AN_OUTLINE, name);
    } else if (text_starts_with(buffer_text(&file->bytes), "%PDF")) {
        error_set(error, STATUS_REFUSED,
                  "%s is a PDF, which cannot be turned back into a design. Open the maze's 3MF or its link",
                  name);
    } else if (text_loosely_ends_with(name, ".stl")) {
        error_set(
            error, STATUS_REFUSED,
            "%s is a bare mesh, which cannot be turned back into a design. Open the maze's 3MF or its link",
            name);
    } else if (text_decode_copy(&file->bytes, &text, &not_text)) {
        explain_text(file, buffer_text(&text), error);
    } else {
        error_set(error, STATUS_REFUSED, "%s is no file that Mazesmith knows. " WHAT_OPENS, name);
    }
    buffer_free(&text);
}
