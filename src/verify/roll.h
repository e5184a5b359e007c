/* Does a ball run its course in a copy of a maze, as a mesh or as toolpaths now have it? */
#pragma once

#include "base/progress.h"
#include "verify/ball.h"
#include "verify/verdict.h"

/* If the work is cancelled, the verdict means nothing. */
Verdict roll_ball(const Ball *ball, Progress progress);

/* For a ball that has passed that, on a course with a `held_percent`: whether a ball of that share of its
 * diameter stays in too, but for the entry. */
Verdict roll_smaller_ball(const Ball *ball, Progress progress);
