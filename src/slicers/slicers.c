/* The table of slicers. */
#include <assert.h>

#include "recipe/choices.h"
#include "slicers/slicer.h"

extern const Slicer PRUSA_SLICER, CURA_SLICER, ORCA_SLICER, BAMBU_SLICER;

const Slicer *const SLICERS[] = {&PRUSA_SLICER, &CURA_SLICER, &ORCA_SLICER, &BAMBU_SLICER};
const int SLICER_COUNT = COUNT_OF(SLICERS);

const Slicer *slicer_chosen(int choice) {
    assert(choice >= NO_SLICER && choice <= SLICER_COUNT);
    return choice == NO_SLICER ? NULL : SLICERS[choice - 1];
}

int slicer_choice(const Slicer *slicer) {
    for (int i = 0; i < SLICER_COUNT; i++) {
        if (SLICERS[i] == slicer)
            return i + 1;
    }
    return NO_SLICER;
}

const char *slicer_name(int index) {
    if (index == NO_SLICER)
        return "none";
    return index <= SLICER_COUNT ? slicer_chosen(index)->name : NULL;
}

char *file_object_name_with_recipe(const FileObject *object) {
    return format_string("%s %s", object->part->name, object->recipe);
}
