/* The file in which OpenSCAD's Customizer saves its presets: design.json for design.scad. */
#pragma once

#include "base/input.h"
#include "base/json.h"

/* Start with all zeros. Release it with presets_free(), even after a failure. */
typedef struct {
    json_t *document;
    json_t *sets; /* by name; NULL or empty if there are none */
} Presets;

bool presets_read(const InputFile *file, Presets *presets, Error *error);
void presets_free(Presets *presets);

/* The name as the file spells it, of the preset that is wanted in any letter case, or of the only one if
 * `wanted` is NULL. Otherwise NULL, and the error lists the names. */
const char *presets_pick(const Presets *presets, const char *wanted, Error *error);

/* Adds the names in quotes, as many as a message holds. */
void presets_list(const Presets *presets, Buffer *out);

/* The values of the preset of that name, each as a string: a new reference. A null stands for no value, so it
 * is left out, or for no text. */
json_t *presets_values(const Presets *presets, const char *name);

/* The text of a file whose one preset, OPENSCAD_PRESET_NAME, has these values. The caller frees it. With no
 * values it is NULL. */
char *presets_file_of(json_t *values);
