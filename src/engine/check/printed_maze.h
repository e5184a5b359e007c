/* Finds the toys in which a ball rolls among a plate's toolpaths, and rolls it. */
#pragma once

#include "base/progress.h"
#include "engine/check/printed_toy.h"

typedef struct {
    const WantedToy *wanted;
    const Trial *trial;
    Blueprint blueprint;
    Pattern pattern;
} SoughtMaze;

/* Release it with sought_mazes_free(), before the toys' intents. */
typedef LIST(SoughtMaze) SoughtMazes;

SoughtMazes sought_mazes_of(const WantedToys *wanted);
void sought_mazes_free(SoughtMazes *sought);

/* False if the object is none of them. Else it fills `maze`, and adds any doubts. */
bool try_printed_maze(const SoughtMazes *sought, const PrintedPlate *plate, const Island *island,
                      Progress progress, PrintedToy *maze, Flaws *doubts);

/* An object that has that toy's outline but less than its height, or NULL. */
const Island *find_stump(const SoughtMazes *sought, int toy, const PrintedPlate *plate);
