/* Reads what a slicer exports: G-code that is plain, binary, gzipped or in a ZIP archive (.gcode.3mf and
 * .ufp). The form is told by the contents. */
#pragma once

#include "base/input.h"
#include "base/progress.h"
#include "gcode/dialect.h"
#include "gcode/sliced_form.h"

/* Is given each plate in turn, and may change its toolpaths, but not keep their lists. `plate` counts from 1,
 * and is 0 in a file that does not number its plates. */
typedef bool PlateTaker(void *context, Toolpaths *toolpaths, int plate, Error *error);

typedef struct {
    const InputStream *input;
    const GcodeDialects *dialects;
    const StatedTool *tools; /* MAX_TOOLS of them */
    int plate;               /* the only one to read, or 0 for all */
    Progress progress;
    PlateTaker *take;
    void *context;
} SliceReading;

/* Only a ZIP archive is held in memory, still packed. Errors name the file. */
bool sliced_file_read(const SliceReading *reading, Error *error);
