/* The Cura/ folder of a saved Cura project. The printer and each extruder is a stack: a list of containers of
 * settings, from the user's own changes down to the maker's definition. The first that has a setting wins. */
#pragma once

#include "base/memory.h"
#include "slicers/cura/config.h"
#include "slicers/settings.h"

#define CURA_FOLDER "Cura/"

typedef struct {
    char *name;
    Buffer text;        /* of a part that is copied as it is */
    json_t *config;     /* of a .cfg part */
    json_t *definition; /* of a .def.json part */
} CuraPart;

/* All zeros is an empty one. It owns everything that these functions return. */
typedef struct {
    LIST(CuraPart) parts;
} CuraWorkspace;

/* Whether a ZIP entry of this name belongs in the workspace. What plugins have added does not. Nor does a
 * Universal Cura Project's user-settings.json, with which Cura would pass over the stacks. */
bool cura_workspace_wants(const char *name);

/* Takes over `contents`, even on failure. */
bool cura_workspace_add(CuraWorkspace *workspace, const char *name, Buffer *contents, Error *error);
void cura_workspace_free(CuraWorkspace *workspace);

/* The printer's stack, or an extruder's, counted from 0. NULL if there is none. */
json_t *cura_printer_stack(const CuraWorkspace *workspace);
json_t *cura_extruder_stack(const CuraWorkspace *workspace, int position);

/* The config that holds the user's changes to a stack, or NULL. */
json_t *cura_user_changes(const CuraWorkspace *workspace, const json_t *stack);

/* A setting's text, which is a formula if it starts with '='. NULL if the stack lacks it. */
const char *cura_setting(const CuraWorkspace *workspace, const json_t *stack, const char *key);

/* The value of such a text. It is empty for NULL, and for a formula that is more than a constant. */
SettingValue cura_plain_value(const char *text);

/* Whether each extruder has its own value of a setting. */
bool cura_is_per_extruder(const CuraWorkspace *workspace, const char *key);

/* Whether the printer's definition lets one nozzle's offset narrow the reach of the others. */
bool cura_offsets_nozzles(const CuraWorkspace *workspace);

/* Whether an extruder holds PVA or BVOH. */
bool cura_holds_soluble(const CuraWorkspace *workspace, const json_t *extruder);
