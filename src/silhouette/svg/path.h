/* Paths of lines and cubic curves, from SVG's path data and basic shapes. */
#pragma once

#include "silhouette/svg/document.h"
#include "silhouette/svg/matrix.h"

enum {
    MOST_PATH_STEPS = 2500000 /* in a whole file */
};

typedef enum {
    STEP_MOVE,
    STEP_LINE,
    STEP_CURVE,
    STEP_CLOSE
} StepKind;

typedef struct {
    StepKind kind;
    Spot to;
    Spot controls[2]; /* of a curve */
} Step;

/* A move comes first, and after each close. Release it with free() on `steps.at`. */
typedef struct {
    LIST(Step) steps;
    Bounds bounds;   /* of its points and controls */
    bool is_damaged; /* it stops where its data stopped making sense */
} Path;

/* The path of a <path> or a basic shape. Percentages are of `viewport`. It stops soon after MOST_PATH_STEPS.
 */
Path path_of_element(const xmlNode *element, Spot viewport);

Path path_of_rectangle(Bounds bounds);

/* Sets `spots` to the part that starts with the move at `*step`, within `tolerance`, and moves on to the
 * next. Returns whether that part is closed. */
bool path_flatten_next(const Path *path, int *step, double tolerance, Spots *spots);
