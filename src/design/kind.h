/* What a kind of puzzle must be able to do. Each has a folder or a file in kinds/, and each of its shapes a
 * row in kinds/shapes.c. Lengths are microns, in the kind's own coordinates. */
#pragma once

#include "design/description.h"
#include "design/trial.h"
#include "drawing/page.h"
#include "maze/tilts.h"

/* How deep letters are cut, and how much plastic must be left above them. */
enum {
    USUAL_LETTER_DEPTH = 600,
    LEAST_LETTER_DEPTH = 400,
    LEAST_OVER_LETTERS = 600
};

/* Where letters may be cut. In the kind's own coordinates, seen from above. */
typedef struct {
    Outline region; /* that letters may take */
    Point2 middle;  /* of the text */
    int depth;
    bool is_one_line; /* the seed follows the words, and does not stand below them */
} LabelRoom;

/* The words that go with a drawing. Release them with buffer_free(). */
typedef struct {
    const char *noun;        /* starts the title: "Maze", "Maze cube" */
    const char *template_of; /* such as "lid", if the drawing is for cutting along; else NULL */
    Buffer instructions;
    bool lists_moves; /* the solution is hard to read from the drawing alone */
} Caption;

/* A drawing's size on the page. */
typedef struct {
    int width, height;
    double scale;
    int columns; /* the kind's own, if it sets the drawing out in panels */
} Figure;

/* The strip of a page that a figure is centred in, hanging from its top. */
typedef struct {
    Page *page;
    int left, top, width;
} Frame;

/* Showing a built design on paper. */
typedef struct {
    Caption (*caption)(const Design *design);
    /* Shrinks the drawing into the room. Where `may_widen`, it keeps its true scale by taking more width. */
    Figure (*fit)(const Design *design, int room_width, int room_height, bool may_widen);
    void (*draw)(const Design *design, Figure figure, Frame frame, bool with_solution);
} Artist;

typedef struct {
    Point2 centre;
    int diameter;
} Circle;

/* What a laser or a router cuts from a sheet: the circles in order, and then the outline. Release it with
 * free() on the circles and outline_free(). */
typedef struct {
    LIST(Circle) circles;
    Outline outline;
} Cuts;

struct Kind {
    /* Settles the options that are the kind's own. May be NULL. */
    bool (*finish)(Recipe *recipe, Warnings *warnings, Error *error);
    /* Forgets what a stored recipe still holds, though a later edit of the file has overruled it. May be
     * NULL. */
    void (*reconcile)(Recipe *recipe);
    /* Sets the plan and the grid, and offers every part. Or says what would work. */
    bool (*lay_out)(Design *design, Error *error);
    /* Fills in what it has to say of a carved design. May be NULL. */
    void (*describe)(const Design *design, Description *description);

    /* ---- If it has a maze ---- */

    const char *usual_algorithm;     /* for a seed with no difficulty */
    bool keeps_usual_algorithm;      /* with no seed too, where other kinds get a medium maze */
    bool needs_a_choice;             /* one that is too small for any real choice deserves a warning */
    const char *const *size_options; /* those that can make its maze larger, and then NULL */
    int many_cells;                  /* beyond which the work is long enough to show its progress */
    int most_cells;                  /* in all the toys of one run */
    Point3 (*cell_centre)(const Design *design, int cell);
    Tilting tilting;
    const char *obstacles; /* the option that counts things which take cells away, or NULL */
    const char *runner;    /* what moves through it, if that is not a ball */

    /* ---- If it is a toy ---- */

    /* Carved or not: fills in where letters may be cut into the underside of PART_MAZE, or says why none can
     * be. A lid that bears the label has the same room. */
    bool (*label_room)(const Design *design, LabelRoom *room, Error *error);

    /* ---- Each of these may be NULL ---- */

    /* Gives the recipe of a fit test what it takes to try a finished toy's fit. False if there is none to
     * try. */
    bool (*fit_test)(const Recipe *toy, Recipe *test);
    /* The choice that gives a toy which needs no supports, where others need PVA. */
    const Remedy *without_supports;
    const Artist *artist;
    /* How far a carved maze falls short of being worth printing: 0 if it is. It guides the choice of a seed.
     */
    int (*shortfall)(const Design *design);
    /* False if the part that was asked for is not cut from a sheet. */
    bool (*cuts)(const Design *design, Cuts *cuts);
    /* Adds what `check` must show of the toy. For a carved design of any of its parts. */
    void (*trials)(const Design *design, Trials *trials);
    /* Adds the turns of the way from start to goal, where that does not run straight from cell to cell. */
    void (*route)(const Design *design, Route *route);
    /* Adds a carved design as lines of text. `coloured` allows ANSI colours. */
    bool (*write_text)(const Design *design, bool coloured, Buffer *out, Error *error);
};
