/* What a G-code file prints, as beads of plastic. In this folder lengths are millimetres. */
#pragma once

#include "base/memory.h"
#include "base/number.h"
#include "geometry/vector.h"

typedef struct GcodeDialect GcodeDialect;

typedef enum {
    BEAD_MODEL, /* also whatever the G-code does not label */
    BEAD_SUPPORT,
    BEAD_TOWER,
    BEAD_PRIMING,
    BEAD_SKIRT, /* and brim. They are peeled off, so none is kept */
} BeadRole;

enum {
    MAX_TOOLS = 64
};

/* A short, level piece of an extruded line. In section it is flat above and below, and round at the sides. */
typedef struct {
    float x0, y0, x1, y1;
    float top, height; /* of its layer */
    float width;       /* until widths_settle(): the E that is fed for each millimetre */
    int line;          /* of the file */
    unsigned role : 3; /* a BeadRole */
    unsigned tool : 6;
    unsigned is_outer_wall : 1;   /* or it may be, in G-code without labels */
    unsigned repeats_layer : 1;   /* the layer before its own was printed at the same height */
    unsigned stated_microns : 14; /* the width that the slicer meant, or 0 */
} Bead;

typedef LIST(Bead) Beads;

static inline double bead_length(const Bead *bead) {
    return vector_length((Vector){bead->x1 - bead->x0, bead->y1 - bead->y0, 0});
}

static inline double circle_area(double diameter) {
    return PI * diameter * diameter / 4;
}

/* The area of a bead's section. */
static inline double bead_area(double width, double height) {
    return width > height ? (width - height) * height + circle_area(height) : circle_area(width);
}

/* Far more filament than a line takes, fed at one place. */
typedef struct {
    Vector at;
    double volume; /* until widths_settle(): the E that is fed */
    int tool, line;
} Blob;

typedef LIST(Blob) Blobs;

typedef struct {
    double diameter; /* of its filament; 0 while that is unknown */
    bool is_soluble;
    bool has_offset;
    Vector offset; /* from the G-code's coordinates to its nozzle */
    bool is_used;
    bool prints_model;
    bool has_skirt;
    Vector skirt_low, skirt_high;
} Tool;

/* What the user knows of an extruder. It overrules the G-code. All zeros states nothing. */
typedef struct {
    double diameter;
    bool has_solubility, is_soluble;
    bool has_offset;
    Vector offset;
} StatedTool;

/* The slicer's own estimates. One that it does not give is 0. */
typedef struct {
    double seconds, filament_mm, filament_mm3, grams;
} Estimates;

/* Firmwares, grouped by what G90 and G91 do to the extruder (feeder.c). */
typedef enum {
    FIRMWARE_KLIPPER,  /* and Marlin 1 and Repetier: E is relative while G91 or M83 is in force */
    FIRMWARE_MARLIN_2, /* and Prusa's 32-bit printers and Smoothieware: they cancel M82 and M83 */
    FIRMWARE_REPRAP,   /* and Prusa's 8-bit printers: they leave E alone */
    FIRMWARE_COUNT
} Firmware;

/* For sets of roles or of firmwares. */
#define ONLY(member) (1U << (member))

/* A command, to be quoted to the user. */
typedef struct {
    int line; /* 0 if there is none */
    char text[64];
} Quote;

/* A command that harms the lines after it. */
typedef struct {
    Quote command;
    double filament; /* that goes astray, in units of E */
    Vector at;       /* the nozzle, when that began */
} Mishap;

/* What a command can leave a printer in, and no line should be printed in. */
typedef enum {
    STATE_HALTED,
    STATE_COLD,         /* the nozzle's heater is off */
    STATE_RETRACTED,    /* by G10 */
    STATE_RECALIBRATED, /* in the middle of the print */
    STATE_ODD_FLOW,     /* M221 is far from 100% */
    STATE_UNLOCKED,     /* the motors were off, and the axes are not homed again */
    STATE_COUNT
} BadState;

typedef struct {
    Mishap misread[FIRMWARE_COUNT]; /* that firmware would feed otherwise than the slicer meant */
    Mishap unrestored;              /* the line that begins with the most filament retracted */
    Mishap printed_in[STATE_COUNT];
    Quote left_on;        /* the first to change a mode that the model was begun with */
    Quote first_e_mode;   /* that has set how E counts as the model begins */
    int unreadable_moves; /* that were passed over */
    int damaged_line;     /* the first with bytes that are no text, or 0 */
} Mishaps;

typedef enum {
    ENDING_MISSING, /* the file is cut short, if its slicer is known */
    ENDING_UNKNOWN, /* it has no comments to tell by */
    ENDING_PARTIAL, /* all its moves are there, but not all of the settings that follow them */
    ENDING_SEEN,
} Ending;

/* Release it with toolpaths_free(). */
typedef struct {
    const GcodeDialect *dialect; /* NULL if the file names no slicer that we know */
    Beads beads;
    Blobs blobs;
    Tool tools[MAX_TOOLS];
    Estimates estimates;
    Mishaps mishaps;
    Ending ending;
    unsigned firmwares;      /* the set of those that it may be meant for */
    int first_model_line;    /* 0 until the model is begun */
    bool has_relative_e;     /* as the model begins */
    bool is_volumetric;      /* the beads' E counts cubic millimetres */
    bool feeds_by_a_axis;    /* in place of E */
    double guessed_diameter; /* of the filament, if nothing states it; else 0 */
    double lowest_fill; /* the share of the space between its lowest lines that they fill; 0 if they stand
                           apart */
    double usual_width; /* of the model's beads */
} Toolpaths;

/* Releases its lists. All else can still be read. */
static inline void toolpaths_free(Toolpaths *toolpaths) {
    free(toolpaths->beads.at);
    free(toolpaths->blobs.at);
    toolpaths->beads = (Beads){0};
    toolpaths->blobs = (Blobs){0};
}
