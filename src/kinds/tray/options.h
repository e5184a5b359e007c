/* The options that only trays have. Lengths are microns, and a choice is the index of its name. */
#pragma once

#include "recipe/options.h"

typedef struct {
    int diameter, longer_side, base, sheet;
    Extent size, cells;
    int lid, screw;
    int screws, bore, snap_gap, entry;
    int tab;
} TrayOptions;

_Static_assert(sizeof(TrayOptions) <= MAX_OWN_BYTES, "a recipe must have room for them");

static inline const TrayOptions *tray_options(const Recipe *recipe) {
    return (const TrayOptions *)recipe->own;
}

extern const ChoiceTitle LID_TITLES[];

/* The names in turn, and then NULL. */
const char *lid_name(int index);   /* lid.c */
const char *screw_name(int index); /* screws.c */
