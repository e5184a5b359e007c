#include "kinds/tray/lid.h"

#include <assert.h>

#include "recipe/conflicts.h"

extern const Lid SCREW_LID;

static const Lid *const LIDS[] = {&SCREW_LID, &SNAP_LID, &LIPS_LID};

const Lid *lid_chosen(int choice) {
    assert(choice >= 0 && choice < COUNT_OF(LIDS));
    return LIDS[choice];
}

const char *lid_name(int index) {
    return index < COUNT_OF(LIDS) ? LIDS[index]->name : NULL;
}

bool forbid_screws(Recipe *recipe, const char *reason, Error *error) {
    if (tray_options(recipe)->screws > 0 && !recipe_forbid_flag(recipe, "screws", reason, error))
        return false;
    return recipe_forbid_flag(recipe, "screw", reason, error) &&
           recipe_forbid_flag(recipe, "bore", reason, error);
}

bool forbid_entry(Recipe *recipe, Error *error) {
    return recipe_forbid_flag(recipe, "entry", "only lips have an entry hole", error);
}
