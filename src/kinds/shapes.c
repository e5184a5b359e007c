/* The rows of the table of shapes. Each names a kind, which is known nowhere else. */
#include "base/memory.h"
#include "recipe/shape.h"

typedef struct TrayShape TrayShape;

extern const Kind TRAY_KIND, CUBE_KIND, BOX_KIND, TEXT_KIND, FIT_TEST_KIND, IMPORTED_KIND;
extern const TrayShape ROUND_TRAY, RECT_TRAY, HEX_TRAY;

enum {
    TOY = HAS_MAZE | IS_TOY | IS_GENERATED | IS_PRINTED,
    TRAY = TOY | IS_TRAY,
};

const Shape SHAPES[] = {
    {"round", "A round tray under a clear lid", TRAY | HAS_DIAMETER | HAS_RINGS, &TRAY_KIND, &ROUND_TRAY,
     "Round tray", .scad = "tray"},
    {"rect", "A rectangular tray", TRAY | HAS_COLUMNS, &TRAY_KIND, &RECT_TRAY, "Rectangular tray",
     .scad = "tray"},
    {"hex", "A six-sided tray of six-sided cells", TRAY | HAS_DIAMETER, &TRAY_KIND, &HEX_TRAY,
     "Hexagonal tray", .scad = "tray"},
    {"cube", "A three-dimensional maze", TOY | HAS_FLOORS | HAS_OVERHANGS, &CUBE_KIND, .title = "Cube",
     .scad = "cube"},
    {"box", "A gift box that opens only through its maze", TOY | IS_CONTAINER, &BOX_KIND, .title = "Gift box",
     .scad = "box"},
    {"text", "A maze in text, on standard output", HAS_MAZE | HAS_CHARACTERS, &TEXT_KIND},
    {"fit-test", "A small print that tries clearances, pilot holes and the snap fit",
     IS_TRIAL | IS_GENERATED | IS_PRINTED, &FIT_TEST_KIND},
    {"pack", NULL, IS_PRINTED | IS_IMPORTED | HAS_OVERHANGS, &IMPORTED_KIND},
    {"check", NULL, IS_CHECK},
};

const int SHAPE_COUNT = COUNT_OF(SHAPES);
