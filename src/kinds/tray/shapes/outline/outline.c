/* The plan of an outline tray:
 *
 * 1. A raster, four points to a cell, marks where the middle of a channel may run (raster.c).
 * 2. The lattice that gets the most cells from it is taken (net.c).
 * 3. Bridges along that lattice join its groups of cells (bridges.c), and screws take theirs (screws.c).
 * 4. The edge is the figure, with plastic round each bridge, and a tie to each piece that has no cell.
 *
 * The first three decide the maze, so they must never change. */
#include "kinds/tray/shapes/outline/outline.h"

#include <assert.h>

#include "base/arithmetic.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "geometry/clip.h"
#include "kinds/tray/lid.h"
#include "recipe/complaints.h"

enum {
    LEAST_CELLS = 6,
    TIE_RADIUS = 1500,
    HALF_OF_NARROWEST_GAP = 300 /* a nozzle would fill anything narrower */
};

static bool finish(Recipe *recipe, Error *error) {
    if (lid_chosen(tray_options(recipe)->lid)->chamfer) {
        error_about_option(error, recipe, "lid", "screw",
                           "a snap-on ring springs off the hollows of an outline, and cannot grip its holes");
        error_add_remedy(error, "lid", "lips");
        return false;
    }
    return figure_finish(recipe, error);
}

/* ---- The edge ---- */

static void add_capsule(Outline *outline, Segment line, int radius) {
    const double heading = atan2(line.to.y - line.from.y, line.to.x - line.from.x);
    const int steps = 2 * arc_steps(radius, PI / 2);
    for (int i = 0; i <= steps; i++)
        PUSH(outline->points, point_moved(line.to, heading - PI / 2 + PI * i / steps, radius, 0));
    for (int i = 0; i <= steps; i++)
        PUSH(outline->points, point_moved(line.from, heading + PI / 2 + PI * i / steps, radius, 0));
    PUSH(outline->ends, outline->points.count);
}

/* So that a tie does not make the tray larger than its size. */
static Point2 kept_inside(const TrayFigure *figure, Point2 point) {
    const Point2 most = {figure->width / 2 - TIE_RADIUS, figure->depth / 2 - TIE_RADIUS};
    return (Point2){CLAMP(point.x, -most.x, most.x), CLAMP(point.y, -most.y, most.y)};
}

/* Two pieces that both have cells are held by bridges, and need no tie. */
static void add_ties(const OutlinePlan *own, Outline *outline) {
    const Pieces *pieces = &own->figure.pieces;
    for (int i = 1; i < pieces->count; i++) {
        const Piece *piece = &pieces->at[i];
        const Segment tie = {kept_inside(&own->figure, piece->tie.from),
                             kept_inside(&own->figure, piece->tie.to)};
        if (!net_enters_piece(&own->net, i) || !net_enters_piece(&own->net, piece->tied_to))
            add_capsule(outline, tie, TIE_RADIUS);
    }
}

static Outline joined_edge(const TrayPlan *plan, const Bridges *bridges) {
    const OutlinePlan *own = plan->outline;
    Outline parts = {0};
    for (int i = 0; i < own->figure.pieces.count; i++)
        outline_add(&parts, &own->figure.pieces.at[i].loops);
    for (int i = 0; i < bridges->count; i++) {
        const Segment run = bridges->at[i];
        const Segment line = {outline_centre(plan, (Cell){run.from.x, run.from.y}),
                              outline_centre(plan, (Cell){run.to.x, run.to.y})};
        add_capsule(&parts, line, plan->channel / 2 + plan->wall);
    }
    add_ties(own, &parts);
    Outline grown = clip_offset(&parts, HALF_OF_NARROWEST_GAP);
    const Outline edge = clip_offset(&grown, -HALF_OF_NARROWEST_GAP);
    outline_free(&grown);
    outline_free(&parts);
    return edge;
}

/* The edge of a traced picture always is one piece of the full width. An outline that was written by hand may
 * have loops that cancel each other. */
static bool is_one_whole_piece(const TrayPlan *plan) {
    const int most_lost = 500;
    Pieces pieces = pieces_of(&plan->outline->edge);
    const bool is_one = pieces.count == 1;
    pieces_free(&pieces);
    return is_one && box_size(outline_bounds(&plan->outline->edge)).x > plan->width - most_lost;
}

static void add_edge(const TrayPlan *plan, int offset, Outline *outline) {
    assert(offset == 0);
    (void)offset;
    outline_add(outline, &plan->outline->edge);
}

/* ---- The plan ---- */

/* A channel and a wall lie between a clear point and the edge. The little more is for the line between two
 * such points, which a corner of the edge may come nearer to. */
static Raster channel_raster(const TrayPlan *plan) {
    const double step = (double)plan->pitch / STEPS_PER_CELL;
    const double reach = plan->channel / 2.0 + plan->wall;
    return raster_of(&plan->outline->figure, step, sqrt(reach * reach + step * step / 4));
}

/* Whether the cells that lie in the figure cover half of it. The wall beside a cell is part of its maze, and
 * counts as a sixth of a cell on each side that has no link. */
static bool is_mostly_maze(const TrayPlan *plan) {
    const OutlinePlan *own = plan->outline;
    int cells = 0;
    int64_t sixths = 0;
    for (int i = 0; i < own->net.columns * own->net.rows; i++) {
        if (own->net.sites[i].piece != NO_PIECE) {
            cells++;
            sixths += 6 + net_sides_at_rim(&own->net, i);
        }
    }
    int64_t double_area = 0;
    for (int i = 0; i < own->figure.pieces.count; i++)
        double_area += outline_double_area(&own->figure.pieces.at[i].loops);
    return cells >= LEAST_CELLS && 2 * sixths * plan->pitch * plan->pitch >= 3 * double_area;
}

/* Dots and accents are far smaller than the largest letter, which comes first, and may stay solid. */
static bool has_maze_in_every_letter(const OutlinePlan *own) {
    const int times_smaller = 5;
    const Pieces *pieces = &own->figure.pieces;
    for (int i = 0; i < pieces->count; i++) {
        const bool is_letter = times_smaller * outline_double_area(&pieces->at[i].loops) >=
                               outline_double_area(&pieces->at[0].loops);
        if (is_letter && !net_enters_piece(&own->net, i))
            return false;
    }
    return true;
}

static bool check_cell_count(const Recipe *recipe, const TrayPlan *plan, Error *error) {
    const double sites = ((double)plan->width / plan->pitch) * ((double)plan->depth / plan->pitch);
    if (sites <= MAX_FLAT_CELLS)
        return true;
    const int most = (int)(tray_options(recipe)->longer_side * sqrt(MAX_FLAT_CELLS / sites));
    return refuse_option(error, recipe, "size", MM(round_down_to(most, MICRONS_PER_MM)),
                         "with this ball it gives more than the limit of %d cells", MAX_FLAT_CELLS);
}

static bool refuse_as_thin(const Recipe *recipe, TrayPlan *plan, Error *error) {
    plan->is_cramped = true;
    return refuse_option(error, recipe, "size", NULL,
                         "at this size much of the shape is too thin for a ball of %s mm, which needs %s mm "
                         "with its walls",
                         MM(plan->ball), MM(plan->pitch + plan->wall));
}

static bool refuse_screws(const Recipe *recipe, TrayPlan *plan, Error *error) {
    plan->is_cramped = true;
    return refuse_option(error, recipe, "size", NULL, "at this size the shape has no room for %d screw%s",
                         plan->screw_count, plural(plan->screw_count));
}

static bool plan_outline(const Recipe *recipe, TrayPlan *plan, Error *error) {
    OutlinePlan *own = plan->outline = NEW(OutlinePlan, 1);
    own->figure = figure_of(recipe);
    plan->width = own->figure.width;
    plan->depth = own->figure.depth;
    if (!check_cell_count(recipe, plan, error))
        return false;

    const Raster raster = channel_raster(plan);
    own->net = net_of(&raster);
    own->origin = raster_place(&raster, own->net.offset);
    free(raster.pieces);
    const Bridges bridges = net_join(&own->net);
    const bool has_maze = is_mostly_maze(plan) && (!*recipe->letters || has_maze_in_every_letter(own));
    if (has_maze)
        own->edge = joined_edge(plan, &bridges);
    free(bridges.at);
    if (!has_maze)
        return refuse_as_thin(recipe, plan, error);
    if (!is_one_whole_piece(plan))
        return refuse_option(
            error, recipe, "from", NULL,
            "the stored outline does not hold together; give its picture or its letters again");
    return net_place_screws(&own->net, &own->figure, plan) || refuse_screws(recipe, plan, error);
}

static void free_plan(TrayPlan *plan) {
    pieces_free(&plan->outline->figure.pieces);
    free(plan->outline->net.sites);
    outline_free(&plan->outline->edge);
    free(plan->outline);
}

const TrayShape OUTLINE_TRAY = {
    .finish = finish,
    .plan = plan_outline,
    .free_plan = free_plan,
    .grid = outline_grid,
    .centre = outline_centre,
    .toward_rim = outline_toward_rim,
    .add_floor = outline_add_floor,
    .add_edge = add_edge,
    .label_box = outline_label_box,
    .tab_place = outline_tab_place,
    .slot_percents = {60, 60, 60, 60, 60, 60, 60}, /* a crossing opens to sqrt(2) slots */
    .has_round_rooms = true,
    .heading_angles = SQUARE_HEADING_ANGLES,
};
