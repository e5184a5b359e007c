/* PrusaSlicer's settings as text: an exported config, or the same lines behind semicolons in a project. */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    char *key, *value; /* the value keeps the slicer's own escapes */
} PrusaSetting;

/* All zeros is an empty one. Release it with prusa_config_free(), even after a failure. */
typedef LIST(PrusaSetting) PrusaConfig;

/* Reads the bytes of a file, and spoils them. It takes only a whole config: the slicer would
 * fill the gaps in any other with factory defaults, and put those in place of the user's presets. */
bool prusa_config_parse(Buffer *file, PrusaConfig *config, Error *error);

/* NULL for a key that is not there. */
const char *prusa_config_get(const PrusaConfig *config, const char *key);
void prusa_config_set(PrusaConfig *config, const char *key, const char *value);

/* Adds the text of Metadata/Slic3r_PE.config, without the private settings. */
void prusa_config_write(const PrusaConfig *config, Buffer *out);

void prusa_config_free(PrusaConfig *config);
