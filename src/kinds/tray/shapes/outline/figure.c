#include "kinds/tray/shapes/outline/figure.h"

#include <assert.h>

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/text.h"
#include "kinds/tray/options.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"
#include "recipe/traced.h"

/* ---- Built-in figures, in the units of a traced one. Recipes name them, so they must never change. ---- */

/* A square that stands on a corner, with half a disc on each of its upper sides. */
static void add_heart(Outline *outline) {
    enum {
        MIDDLE = TRACED_SIDE / 2,
        RADIUS = 1172,
        LOBE_X = TRACED_SIDE - RADIUS,
        LOBE_Y = 2485,
        NOTCH_Y = 3314,
        LOBE_STEPS = 48
    };
    Polyline *points = &outline->points;
    PUSH(*points, (Point2){MIDDLE, 0});
    for (int i = 0; i < LOBE_STEPS; i++) {
        const double angle = PI * i / LOBE_STEPS - PI / 4;
        PUSH(*points, (Point2){LOBE_X + steady_round(RADIUS * cos(angle)),
                               LOBE_Y + steady_round(RADIUS * sin(angle))});
    }
    PUSH(*points, (Point2){MIDDLE, NOTCH_Y});
    for (int i = LOBE_STEPS; i > 0; i--)
        PUSH(*points, (Point2){TRACED_SIDE - points->at[i].x, points->at[i].y});
    PUSH(outline->ends, points->count);
}

/* Its arms are stouter than a pentagram's, so that the maze reaches into them. */
static void add_star(Outline *outline) {
    static const Point2 corners[] = {{2000, 601},  {3236, 0},    {3046, 1361}, {4000, 2351}, {2647, 2591},
                                     {2000, 3804}, {1353, 2591}, {0, 2351},    {954, 1361},  {764, 0}};
    outline_add_loop(outline, corners, COUNT_OF(corners));
}

static bool read_built_in(const Recipe *recipe, Pieces *pieces, Error *error) {
    Piece piece = {0};
    if (text_loosely_equals(recipe->from, "heart"))
        add_heart(&piece.loops);
    else if (text_loosely_equals(recipe->from, "star"))
        add_star(&piece.loops);
    else
        return refuse_option(error, recipe, "from", NULL,
                             "'%.200s' is neither heart nor star, and no picture of that name has been given",
                             recipe->from);
    PUSH(*pieces, piece);
    return true;
}

static bool read_pieces(const Recipe *recipe, Pieces *pieces, Error *error) {
    if (!*recipe->traced)
        return read_built_in(recipe, pieces, error);
    if (traced_read(recipe->traced, pieces, error))
        return true;
    error_blame(error, recipe, *recipe->letters ? "letters" : "from");
    return false;
}

/* ---- Options ---- */

static bool settle_source(Recipe *recipe, Error *error) {
    if (!*recipe->letters)
        recipe_forget(recipe, "letters");
    else if (!recipe_exclude(recipe, "from", "letters", "a tray has one shape, so give a picture or letters",
                             error))
        return false;
    if (*recipe->letters || !recipe_is_traced(recipe))
        *recipe->picture_path = '\0';
    if (*recipe->letters)
        return recipe_trace_letters(recipe, error);
    if (!recipe_is_traced(recipe))
        recipe_forget(recipe, "traced");
    return true;
}

/* The mean width of the strokes: twice the area over the perimeter. */
static double stroke_width(const Pieces *pieces) {
    double double_area = 0;
    double perimeter = 0;
    for (int i = 0; i < pieces->count; i++) {
        double_area += (double)outline_double_area(&pieces->at[i].loops);
        const Tiles sides = outline_sides(&pieces->at[i].loops);
        for (int j = 0; j < sides.count; j++)
            perimeter += floor(distance_between(sides.at[j].from, sides.at[j].to));
        free(sides.at);
    }
    return fmax(double_area / perimeter, 1);
}

/* Letters grow until their strokes hold two channels side by side, as far as a common bed allows. */
static int usual_size(const Recipe *recipe, const Pieces *pieces) {
    enum {
        USUAL_SIZE = 100000,
        MOST_FOR_LETTERS = 190000,
        STEP = 10000
    };
    const double cells_per_stroke = 2.5;
    if (!*recipe->letters)
        return USUAL_SIZE;
    const int pitch = recipe->ball + recipe->clearance + recipe->wall;
    const double wanted = floor(cells_per_stroke * pitch * TRACED_SIDE / stroke_width(pieces));
    return round_up_to((int)CLAMP(wanted, USUAL_SIZE, MOST_FOR_LETTERS), STEP);
}

bool figure_finish(Recipe *recipe, Error *error) {
    Pieces pieces = {0};
    const bool done = settle_source(recipe, error) && read_pieces(recipe, &pieces, error);
    if (done && !recipe_is_given(recipe, "size"))
        recipe_derive_number(recipe, "size", usual_size(recipe, &pieces));
    if (done && !*recipe->traced)
        text_make_lower(recipe->from);
    pieces_free(&pieces);
    return done;
}

/* ---- At its true size ---- */

static Point2 scaled(Point2 point, int size) {
    return (Point2){(int)((int64_t)point.x * size / TRACED_SIDE),
                    (int)((int64_t)point.y * size / TRACED_SIDE)};
}

static void place(Point2 *point, const TrayFigure *figure, int size) {
    const Point2 from_corner = scaled(*point, size);
    *point = (Point2){from_corner.x - figure->width / 2, from_corner.y - figure->depth / 2};
}

TrayFigure figure_of(const Recipe *recipe) {
    TrayFigure figure = {0};
    Error unused;
    const bool is_valid = read_pieces(recipe, &figure.pieces, &unused);
    assert(is_valid);
    (void)is_valid;

    const int size = tray_options(recipe)->longer_side;
    const Point2 extent = scaled(pieces_extent(&figure.pieces), size);
    figure.width = extent.x;
    figure.depth = extent.y;
    for (int i = 0; i < figure.pieces.count; i++) {
        Piece *piece = &figure.pieces.at[i];
        place(&piece->tie.from, &figure, size);
        place(&piece->tie.to, &figure, size);
        for (int j = 0; j < piece->loops.points.count; j++)
            place(&piece->loops.points.at[j], &figure, size);
    }
    return figure;
}
