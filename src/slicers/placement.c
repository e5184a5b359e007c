#include "slicers/placement.h"

#include <assert.h>

#include "base/number.h"
#include "geometry/footprint.h"
#include "geometry/packing.h"

enum {
    PART_GAP = 3000,
    SKIRT_GAP = 6000, /* between the parts and their skirt, as PrusaSlicer has it unless told otherwise */
    SKIRT_LINE = 500,
    TOWER_GAP = 4000,    /* the least between the tower's brim and a part */
    TOWER_STRIP = 56000, /* for a tower whose place is not known, with its brim and its gap */
};

static const Point2 ORIGIN = {0, 0};

/* The room round footprints that are in their places. */
static int room_round(const Ground *ground, const Polyline *footprints, int count) {
    Ground for_them = ground_for(ground, footprints, count);
    const int room = ground_room(&for_them, ORIGIN);
    ground_free(&for_them);
    return room;
}

/* ---- The space ---- */

static Grounds plain_grounds(const Plate *plate) {
    Polyline bed = {0};
    footprint_add_box(&bed, ORIGIN, (Point2){plate->print.bed.x, plate->print.bed.y});
    Grounds grounds = {0};
    PUSH(grounds, (Ground){0});
    ground_keep_within(&grounds.at[0], &bed);
    free(bed.at);
    return grounds;
}

static bool may_use_two_filaments(const Plate *plate) {
    const Slicer *slicer = plate->print.slicer;
    return plate_second_extruder(plate) ||
           (plate->print.colour_change && slicer && slicer->colours_by_filament);
}

BedSpace bed_space_of(const Plate *whole) {
    const Project *project = whole->project;
    const Slicer *slicer = whole->print.slicer;
    BedSpace space = {.whole = whole,
                      .grounds = project ? project_grounds(project, whole) : plain_grounds(whole),
                      .border = SKIRT_GAP + whole->print.skirt * SKIRT_LINE,
                      .tower = {.is_unplaced = may_use_two_filaments(whole)},
                      .is_recentred = slicer && !slicer->project->add_parts};
    space.middle = project ? project_middle(project) : box_middle(space.grounds.at[0].bounds);
    if (project) {
        const Surroundings surroundings = project->slicer->project->surroundings(project, whole);
        space.tower = surroundings.tower;
        space.border = MAX(space.border, surroundings_width(&surroundings));
    }
    return space;
}

void bed_space_free(BedSpace *space) {
    for (int i = 0; i < space->grounds.count; i++)
        ground_free(&space->grounds.at[i]);
    free(space->grounds.at);
}

/* ---- Parts ---- */

/* One try at standing some parts on a space. */
typedef struct {
    const BedSpace *space;
    Plate *plate;
    int turn;       /* of every part, as one of the DIRECTIONS */
    int least_room; /* round the parts */
    bool may_leave_middle, may_move_tower;
} Attempt;

/* Of each part where it stands. The caller releases them with areas_free(). */
static Areas footprints_of(const Plate *plate) {
    Areas footprints = {0};
    for (int i = 0; i < plate->objects.count; i++)
        PUSH(footprints, part_footprint_on_bed(plate->objects.at[i].part));
    return footprints;
}

/* The convex hull of them all. The caller frees `at`. */
static Polyline hull_of(const Plate *plate) {
    Areas footprints = footprints_of(plate);
    Polyline hull = {0};
    for (int i = 0; i < footprints.count; i++)
        footprint_add_points(&hull, &footprints.at[i]);
    areas_free(&footprints);
    footprint_make_convex(&hull);
    return hull;
}

static void gather_at_origin(const Attempt *attempt) {
    for (int i = 0; i < attempt->plate->objects.count; i++) {
        attempt->plate->objects.at[i].part->at = ORIGIN;
        attempt->plate->objects.at[i].part->turn = attempt->turn;
    }
}

/* Rows run from the left, and follow each other toward the front. Small parts come last, so that they share
 * shallow rows. */
static void set_in_rows(const Attempt *attempt, int width) {
    gather_at_origin(attempt);
    Areas footprints = footprints_of(attempt->plate);
    int deepest = 0;
    for (int i = 0; i < footprints.count; i++)
        deepest = MAX(deepest, box_size(footprint_bounds(&footprints.at[i])).y);
    Point2 next = ORIGIN; /* the back left corner of the next part */
    int front = 0;        /* of all so far */
    for (int small = 0; small <= 1; small++) {
        for (int i = 0; i < footprints.count; i++) {
            const Box box = footprint_bounds(&footprints.at[i]);
            const Point2 size = box_size(box);
            if ((size.y < deepest / 4 * 3) != small)
                continue;
            if (next.x > 0 && next.x + size.x > width)
                next = (Point2){0, front - PART_GAP};
            attempt->plate->objects.at[i].part->at = (Point2){next.x - box.low.x, next.y - box.high.y};
            front = MIN(front, next.y - size.y);
            next.x += size.x + PART_GAP;
        }
    }
    areas_free(&footprints);
}

/* Gives every part a place that is large enough for any of them. */
static bool pack(const Attempt *attempt, const Ground *ground) {
    gather_at_origin(attempt);
    Polyline any_part = hull_of(attempt->plate);
    const Spacing spacing = {.border = attempt->space->border, .gap = PART_GAP};
    const Polyline places = packing_places(ground, &any_part, spacing, attempt->plate->objects.count);
    for (int i = 0; i < places.count; i++)
        attempt->plate->objects.at[i].part->at = places.at[i];
    free(places.at);
    free(any_part.at);
    return places.count == attempt->plate->objects.count;
}

/* Moves the parts together to the middle of the bed, or as near as they have room. Says whether they have. */
static bool centre(const Attempt *attempt, const Ground *ground) {
    Areas footprints = footprints_of(attempt->plate);
    Ground for_parts = ground_for(ground, footprints.at, footprints.count);
    areas_free(&footprints);

    Polyline hull = hull_of(attempt->plate);
    const Point2 own_middle = box_middle(footprint_bounds(&hull));
    free(hull.at);
    Point2 move = {attempt->space->middle.x - own_middle.x, attempt->space->middle.y - own_middle.y};
    if (attempt->may_leave_middle)
        move = ground_best_place(&for_parts, move, attempt->space->border);
    for (int i = 0; i < attempt->plate->objects.count; i++) {
        attempt->plate->objects.at[i].part->at.x += move.x;
        attempt->plate->objects.at[i].part->at.y += move.y;
    }
    const bool has_room = ground_room(&for_parts, move) >= attempt->least_room;
    ground_free(&for_parts);
    return has_room;
}

static bool stand_parts(const Attempt *attempt, const Ground *ground) {
    set_in_rows(attempt, box_size(ground->bounds).x - 2 * attempt->space->border);
    if (centre(attempt, ground))
        return true;
    if (attempt->plate->objects.count == 1 || !pack(attempt, ground))
        return false;
    return attempt->may_leave_middle || centre(attempt, ground);
}

/* ---- The wipe tower ---- */

static bool is_on_ground(const Tower *tower, const Ground *ground) {
    const Polyline footprint = tower_footprint(tower);
    const bool is_on = room_round(ground, &footprint, 1) >= 0;
    free(footprint.at);
    return is_on;
}

/* For parts that stand already: leaves the tower where it is, or else tries to their right, behind them, to
 * their left and in front. That comes last because a tower grows backward. */
static bool stand_tower_beside_parts(const Attempt *attempt, const Ground *ground, Tower *tower) {
    Polyline hull = hull_of(attempt->plate);
    Ground rest = ground_copy(ground);
    ground_exclude(&rest, &hull, TOWER_GAP);
    const Box box = footprint_bounds(&hull);
    const int gap = 2 * TOWER_GAP + tower->brim;
    const Point2 centred = {box_middle(box).x - tower->width / 2, box_middle(box).y - tower->depth / 2};
    const Point2 corners[] = {{box.high.x + gap, centred.y},
                              {centred.x, box.high.y + gap},
                              {box.low.x - gap - tower->width, centred.y},
                              {centred.x, box.low.y - gap - tower->depth}};
    bool stands = is_on_ground(tower, &rest);
    for (int i = 0; i < COUNT_OF(corners) && !stands && attempt->may_move_tower; i++) {
        tower_move(tower, corners[i]);
        stands = is_on_ground(tower, &rest);
    }
    ground_free(&rest);
    free(hull.at);
    return stands;
}

static bool stand_parts_beside_tower(const Attempt *attempt, const Ground *ground, const Tower *tower) {
    if (!is_on_ground(tower, ground))
        return false;
    const Polyline footprint = tower_footprint(tower);
    Ground rest = ground_copy(ground);
    ground_exclude(&rest, &footprint, TOWER_GAP);
    const bool stand = stand_parts(attempt, &rest);
    ground_free(&rest);
    free(footprint.at);
    return stand;
}

/* Moves the tower as far toward a side or a corner as it has room. `way` has -1, 0 or 1 for each axis. */
static void move_tower_aside(const Ground *ground, Point2 way, int room, Tower *tower) {
    tower_move(tower, ORIGIN);
    const Polyline footprint = tower_footprint(tower);
    Ground for_tower = ground_for(ground, &footprint, 1);
    const Point2 middle = box_middle(for_tower.bounds);
    const Point2 size = box_size(for_tower.bounds);
    const Point2 wanted = {middle.x + way.x * size.x / 2, middle.y + way.y * size.y / 2};
    tower_move(tower, ground_best_place(&for_tower, wanted, room));
    ground_free(&for_tower);
    free(footprint.at);
}

/* The parts keep the middle if they can, and the tower its place if it can. */
static bool stand_parts_and_tower(const Attempt *attempt, const Ground *ground, Tower *tower) {
    static const Point2 ways[] = {{1, 1}, {-1, 1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}};
    const Tower as_saved = *tower;
    if (!stand_parts(attempt, ground))
        return false;
    if (!tower->width || stand_tower_beside_parts(attempt, ground, tower))
        return true;
    *tower = as_saved;
    if (stand_parts_beside_tower(attempt, ground, tower))
        return true;
    for (int i = 0; i < COUNT_OF(ways) && attempt->may_move_tower; i++) {
        move_tower_aside(ground, ways[i], attempt->least_room, tower);
        if (stand_parts_beside_tower(attempt, ground, tower))
            return true;
    }
    return false;
}

/* ---- Layouts ---- */

static Layout measure(const Attempt *attempt, const Ground *ground, const Tower *tower) {
    Layout layout = {.moves_tower = tower->is_moved, .tower_corner = tower->corner};
    Areas footprints = footprints_of(attempt->plate);
    layout.room_round_each = room_round(ground, footprints.at, footprints.count);
    areas_free(&footprints);

    Polyline hull = hull_of(attempt->plate);
    const Point2 own_middle = box_middle(footprint_bounds(&hull));
    if (attempt->space->is_recentred && attempt->may_leave_middle)
        layout.move_by_hand =
            (Point2){own_middle.x - attempt->space->middle.x, own_middle.y - attempt->space->middle.y};
    layout.room_round_all = room_round(ground, &hull, 1);
    if (tower->width && tower->inside_skirt) {
        const Polyline footprint = tower_footprint(tower);
        footprint_add_points(&hull, &footprint);
        footprint_make_convex(&hull);
        free(footprint.at);
    }
    layout.room_with_tower = room_round(ground, &hull, 1);
    layout.perimeter = polygon_perimeter(&hull);
    free(hull.at);
    return layout;
}

/* Slicers start a tower at the back of the bed, so several parts leave that free for one without a place. */
static void keep_strip_for_tower(Ground *ground) {
    const Box bounds = ground->bounds;
    Polyline front = {0};
    footprint_add_box(&front, (Point2){bounds.low.x, bounds.low.y - TOWER_STRIP},
                      (Point2){bounds.high.x, bounds.high.y - TOWER_STRIP});
    ground_keep_within(ground, &front);
    free(front.at);
}

static bool try_each_ground(const Attempt *attempt) {
    const BedSpace *space = attempt->space;
    bool stand = false;
    for (int i = 0; i < space->grounds.count && !stand; i++) {
        Ground ground = ground_copy(&space->grounds.at[i]);
        if (space->tower.is_unplaced && space->whole->recipe.count > 1 && attempt->least_room > 0)
            keep_strip_for_tower(&ground);
        Tower tower = space->tower;
        stand = stand_parts_and_tower(attempt, &ground, &tower);
        if (stand)
            attempt->plate->layout = measure(attempt, &space->grounds.at[i], &tower);
        ground_free(&ground);
    }
    return stand;
}

/* Tries the parts as they are, then a quarter turned, and then if need be on a slant: from 45 degrees
 * outward, in steps of 15. */
static bool try_each_turn(Attempt attempt, bool may_slant) {
    static const int turns[] = {0, QUARTER_TURN, 3, 2, 4, 1, 5};
    const int square_turns = 2;
    for (int i = 0; i < (may_slant ? COUNT_OF(turns) : square_turns); i++) {
        attempt.turn = turns[i];
        if (try_each_ground(&attempt))
            return true;
    }
    return false;
}

/* With nothing for the user to move. */
static Attempt first_attempt(const BedSpace *space, Plate *plate) {
    return (Attempt){.space = space,
                     .plate = plate,
                     .least_room = space->border,
                     .may_leave_middle = !space->is_recentred,
                     .may_move_tower = !space->is_recentred};
}

bool bed_space_place(const BedSpace *space, Plate *plate) {
    assert(plate->objects.count > 0);
    return try_each_turn(first_attempt(space, plate), false);
}

static bool squeeze_in(const BedSpace *space, Plate *plate) {
    const bool may_slant = space->whole->print.bed_is_known;
    Attempt attempt = first_attempt(space, plate);
    attempt.least_room = 0;
    if (try_each_turn(attempt, may_slant))
        return true;
    if (!space->is_recentred)
        return false;
    attempt.may_move_tower = true;
    if (try_each_turn(attempt, may_slant))
        return true;
    attempt.may_leave_middle = true;
    return try_each_turn(attempt, may_slant);
}

/* What a part that has no room is too large for. The caller frees it. */
static char *what_it_does_not_fit(const BedSpace *space, Plate *plate) {
    const Project *project = space->whole->project;
    const Extent bed = space->whole->print.bed;
    Attempt bare = first_attempt(space, plate);
    bare.least_room = 0;
    if (!space->whole->print.bed_is_known && try_each_turn(bare, true))
        return format_string("fits the %s x %s mm bed only on a slant", MM(bed.x), MM(bed.y));
    if (!project)
        return format_string("does not fit the %s x %s mm bed", MM(bed.x), MM(bed.y));
    BedSpace eased = *space;
    eased.tower = (Tower){0};
    if (space->tower.width && squeeze_in(&eased, plate))
        return format_string("leaves no room for the %s mm wide wipe tower of %.400s", MM(space->tower.width),
                             project->name);

    Ground whole_bed = {0};
    ground_keep_within(&whole_bed, &project->bed);
    eased.grounds = (Grounds){.at = &whole_bed, .count = 1};
    const bool fits_whole_bed = squeeze_in(&eased, plate);
    ground_free(&whole_bed);
    if (fits_whole_bed)
        return format_string("reaches a part of the bed where the printer of %.400s cannot print",
                             project->name);
    return format_string("does not fit the %s x %s mm bed of %.400s%s", MM(bed.x), MM(bed.y), project->name,
                         project->bed.count == 4 ? "" : ", which is not a rectangle");
}

bool bed_space_squeeze_in(const BedSpace *space, Plate *plate, Error *error) {
    assert(plate->objects.count == 1);
    if (squeeze_in(space, plate))
        return true;
    Part *part = plate->objects.at[0].part;
    char *cause = what_it_does_not_fit(space, plate);
    error_set(error, STATUS_REFUSED, "at %s x %s mm this %s; make the toy smaller",
              MM(llround(part->size_mm.x * MICRONS_PER_MM)), MM(llround(part->size_mm.y * MICRONS_PER_MM)),
              cause);
    free(cause);
    part->at = space->middle;
    part->turn = 0;
    plate->layout = (Layout){.room_round_each = -1, .room_round_all = -1, .room_with_tower = -1};
    return false;
}
