/* Whether an object on the bed is a given tube or lid, and how it is turned. It must stand as designed. */
#pragma once

#include "gcode/barrel.h"
#include "gcode/locate.h"

typedef struct {
    double angle, z, radius;
} BarrelProbe;

/* What to look for. Release it with free() on `probes.at`. */
typedef struct {
    Facing facing;
    double height;
    double radius;            /* of a circle with the area of its outline */
    LIST(BarrelProbe) probes; /* spread over its grooves or its nubs */
} BarrelPattern;

/* Those lie between the two heights. */
BarrelPattern barrel_pattern_of(const Mesh *mesh, Facing facing, double low, double high);

/* An object's face. It is unrolled when it is first needed, so start with all zeros but the island. Release
 * the barrel. */
typedef struct {
    const Plastic *plastic;
    double bead_width;
    const Island *island;
    Barrel barrel;
} BarrelCandidate;

/* The sighting's `walls` is how alike the two faces are, up to 1. An object of just the right size counts
 * even if they differ, since it may be a ruined print. The barrel is left lined up with the pattern. */
Sighting locate_barrel(BarrelCandidate *candidate, const BarrelPattern *pattern);

/* Whether the faces are so alike that it is no other maze. */
bool barrel_is_unmistakable(const Sighting *sighting);
