/* The rows of LABEL_OPTION (common_options.h). */
#include "recipe/common_options.h"

// clang-format off
const Option LABEL_OPTION[] = {
    {"label", TYPE_TEXT, COMMON(label), ROLE_GEOMETRY, "Lettering",
     "A name or a greeting; it is cut into the underside, or a box's lid", .preset = "", .replaced_by = "names",
     .label = "Name on it", .rank = 5},
    {"labels", TYPE_PATH, NO_FIELD, ROLE_RUN, "Lettering",
     "Makes a toy for each line of a file, with that line as its label", .preset = NULL},
    {"names", TYPE_TEXT, COMMON(names), ROLE_PRINTING, "Lettering",
     "A toy for each of these names, with line breaks or | between them", .preset = "", .is_list = true,
     .label = "List of names"},
    {0}};
// clang-format on
