/* The rows of the table of shapes. Each names a kind, which is known nowhere else. */
#include "base/memory.h"
#include "recipe/shape.h"

typedef struct TrayShape TrayShape;

extern const Kind TRAY_KIND, FACES_KIND, CUBE_KIND, BOX_KIND, TEXT_KIND, FIT_TEST_KIND, IMPORTED_KIND;
extern const TrayShape ROUND_TRAY, RECT_TRAY, HEX_TRAY, OUTLINE_TRAY;
extern const Option *const ROUND_OPTIONS[], *const RECT_OPTIONS[], *const HEX_OPTIONS[];
extern const Option *const OUTLINE_OPTIONS[];
extern const Option *const FACES_OPTIONS[], *const CUBE_OPTIONS[], *const BOX_OPTIONS[];
extern const Option *const TEXT_OPTIONS[], *const FIT_TEST_OPTIONS[];
extern const Option *const PACK_OPTIONS[], *const CHECK_OPTIONS[];

enum {
    TOY = HAS_MAZE | IS_TOY | IS_GENERATED | IS_PRINTED,
    TRAY = TOY | HAS_TEMPLATE,
};

const Shape SHAPES[] = {
    {"round", "A round tray under a clear lid", TRAY, ROUND_OPTIONS, &TRAY_KIND, &ROUND_TRAY, "Round tray",
     "tray"},
    {"rect", "A rectangular tray", TRAY, RECT_OPTIONS, &TRAY_KIND, &RECT_TRAY, "Rectangular tray", "tray"},
    {"hex", "A six-sided tray of six-sided cells", TRAY, HEX_OPTIONS, &TRAY_KIND, &HEX_TRAY, "Hexagonal tray",
     "tray"},
    {"outline", "A tray in the shape of a heart, a star, a name or a picture", TRAY, OUTLINE_OPTIONS,
     &TRAY_KIND, &OUTLINE_TRAY, "Heart, name or picture", "outline", .first_format = 2},
    {"faces", "A cube with the maze on its six faces, in plain sight", TOY, FACES_OPTIONS, &FACES_KIND, NULL,
     "Six-face cube", "faces", .first_format = 2},
    {"cube", "A three-dimensional maze", TOY, CUBE_OPTIONS, &CUBE_KIND, NULL, "Cube", "cube"},
    {"box", "A gift box that opens only through its maze", TOY, BOX_OPTIONS, &BOX_KIND, NULL, "Gift box",
     "box"},
    {"text", "A maze in text, on standard output", HAS_MAZE, TEXT_OPTIONS, &TEXT_KIND},
    {"fit-test", "A small print that tries clearances, pilot holes and the snap fit",
     IS_GENERATED | IS_PRINTED, FIT_TEST_OPTIONS, &FIT_TEST_KIND},
    {"pack", NULL, IS_PRINTED, PACK_OPTIONS, &IMPORTED_KIND},
    {"check", NULL, 0, CHECK_OPTIONS},
};

const int SHAPE_COUNT = COUNT_OF(SHAPES);
