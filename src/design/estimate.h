/* What a plate takes to print, worked out from its meshes without slicing them. */
#pragma once

#include "design/plate.h"

typedef struct {
    double hours; /* on a Prusa MK3S */
    double grams; /* of PLA, at the plate's infill and with the slicer's own supports */
    double pva_grams;
    double tower_grams; /* of both filaments, if the slicer builds a wipe tower */
} Estimate;

/* Adds the time and the filament of a built plate. */
void estimate_add_plate(Estimate *estimate, const Plate *plate);
