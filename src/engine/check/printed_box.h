/* Finds the tubes and the lids of gift boxes among toolpaths, and runs each lid on a tube. They may lie on
 * different plates, so all are gathered first. */
#pragma once

#include "base/progress.h"
#include "engine/check/printed_toy.h"
#include "gcode/dialect.h"
#include "gcode/locate_barrel.h"

typedef struct {
    const WantedToy *wanted;
    const Trial *trial;
    BarrelPattern patterns[2]; /* of its tube and its lid, by their Facing */
} SoughtBox;

/* A tube or a lid on the bed. */
typedef struct {
    const SoughtBox *box; /* that it fits best, though a lid may fit others too */
    Sighting sighting;
    Barrel barrel;
    Flaws flaws;
} BoxPart;

/* Release it with box_search_free(), before the toys' intents. */
typedef struct {
    LIST(SoughtBox) sought;
    LIST(BoxPart) found;
} BoxSearch;

BoxSearch box_search_of(const WantedToys *wanted);
void box_search_free(BoxSearch *search);

/* Keeps the object if it is a part of one of the boxes, and says whether it is. */
bool box_search_offer(BoxSearch *search, const PrintedPlate *plate, const Island *island);

/* Tries each part that was found, and adds the results. One whose other part is not there is tried on that
 * as it was designed, which leaves a doubt, and makes the result false. */
bool box_search_try(const BoxSearch *search, const SettingNames *settings, Progress progress,
                    PrintedToys *boxes, Flaws *doubts);
