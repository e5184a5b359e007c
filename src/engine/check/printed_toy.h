/* A toy that was found among toolpaths, and how its trial ended. */
#pragma once

#include "engine/check/intent.h"
#include "gcode/flaws.h"
#include "gcode/locate.h"
#include "verify/verdict.h"

/* A toy to look for. It is made from its recipe and not from a file's mesh, so a wall that the mesh had
 * already lost before slicing is reported too. */
typedef struct {
    int toy; /* the caller's number for it */
    const StoredToy *stored;
    Intent *intent; /* which has a trial */
    int ball;       /* the diameter to roll, in microns */
    int copies;     /* of its maze that should be there; 0 if that is not known */
} WantedToy;

typedef LIST(WantedToy) WantedToys;

/* What one plate of a sliced file prints. */
typedef struct {
    const Toolpaths *toolpaths;
    Plastic plastic;
    Islands islands;
} PrintedPlate;

/* One copy on the bed. Release `likely_cause` with free(). */
typedef struct {
    int toy;
    const char *name;
    const Recipe *recipe; /* finished */
    Mover mover;
    int ball;         /* the diameter that was rolled, in microns */
    bool is_captive;  /* its ball should stay in with no lid */
    const char *part; /* that the sighting is of, and that the verdict's place lies in */
    Sighting sighting;
    Verdict verdict;    /* its place is on the bed */
    char *likely_cause; /* a clause that names no flag; NULL if it passes */
    int pva_extruder;   /* counted from 1: one whose supports stop the ball, and may be soluble; or 0 */
} PrintedToy;

typedef LIST(PrintedToy) PrintedToys;

/* With no sighting and no verdict yet. */
PrintedToy printed_toy_of(const WantedToy *wanted, const Trial *trial);

/* The flaws of one object on the plate: blobs, and layers that are starved or missing. */
Flaws printed_flaws(const PrintedPlate *plate, const Island *island);

/* If one of an object's flaws is certain, that becomes the toy's verdict, and the result is true. */
bool printed_toy_is_spoilt(PrintedToy *toy, const Flaws *flaws);

/* For a toy that passes: adds what is doubtful about one of its parts, and names it so. */
void add_doubts_of_part(const char *name, const Sighting *sighting, const Flaws *flaws, Flaws *doubts);

/* "70%" or "70% x 100% x 100%". The caller frees it. */
char *scale_in_words(const Placement *placement);

/* Whether it has its true outline, and lacks only height. */
bool is_only_too_low(const Sighting *sighting);
