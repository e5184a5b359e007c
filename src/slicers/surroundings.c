#include "slicers/surroundings.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "geometry/footprint.h"

enum {
    LEAST_SKIRT_GAP = 1000,
    GAP_STEP = 100,
    EDGE_MARGIN = 300, /* that stays free at the bed's edge */
};

/* ---- The wipe tower ---- */

Polyline tower_footprint(const Tower *tower) {
    Polyline corners = {0};
    footprint_add_box(&corners, (Point2){-tower->brim, -tower->brim},
                      (Point2){tower->width + tower->brim, tower->depth + tower->brim});
    const double angle = tower->degrees * PI / 180;
    for (int i = 0; i < corners.count; i++) {
        const Point2 p = corners.at[i];
        corners.at[i] = (Point2){tower->corner.x + (int)lround(p.x * cos(angle) - p.y * sin(angle)),
                                 tower->corner.y + (int)lround(p.x * sin(angle) + p.y * cos(angle))};
    }
    return corners;
}

void tower_move(Tower *tower, Point2 corner) {
    tower->corner = corner;
    tower->degrees = 0;
    tower->is_moved = true;
}

static void set_tower_place(Project *project, const Tower *tower, Point2 corner, Warnings *warnings) {
    if (!project_is_written(project)) {
        warn(warnings,
             "the prime tower would touch the maze or leave the bed; in %s, drag its front left corner to "
             "X %s, Y %s",
             project->slicer->title, MM(round_down_to(corner.x, GAP_STEP)),
             MM(round_down_to(corner.y, GAP_STEP)));
        return;
    }
    project_set(project, tower->x_key, MM(corner.x + tower->key_offset.x));
    project_set(project, tower->y_key, MM(corner.y + tower->key_offset.y));
    if (tower->turn_key)
        project_set(project, tower->turn_key, "0");
}

/* ---- Brims and skirts ---- */

/* The widest of those that the skirt goes round. */
static int width_inside_skirt(const Surroundings *surroundings) {
    int widest = 0;
    for (int i = 0; i < COUNT_OF(surroundings->fringes); i++) {
        if (surroundings->fringes[i].inside_skirt)
            widest = MAX(widest, surroundings->fringes[i].width);
    }
    return widest;
}

int surroundings_width(const Surroundings *surroundings) {
    const Skirt *skirt = &surroundings->skirt;
    int widest = width_inside_skirt(surroundings);
    if (skirt->loops)
        widest += LEAST_SKIRT_GAP + skirt->loops * skirt->line_width;
    for (int i = 0; i < COUNT_OF(surroundings->fringes); i++)
        widest = MAX(widest, surroundings->fringes[i].width);
    return widest + EDGE_MARGIN;
}

static void correct_for_room(Project *project, const Plate *plate, const char *name, Correction correction,
                             Warnings *warnings) {
    char *reason = plate->number
                       ? format_string("plate %d has too little room for the %s", plate->number, name)
                       : format_string("the bed has too little room for the %s", name);
    correction.reason = reason;
    project_correct(project, correction, warnings);
    free(reason);
}

static void fit_fringes(Project *project, const Surroundings *surroundings, const Plate *plate,
                        Warnings *warnings) {
    const int room = MAX(plate->layout.room_round_each - EDGE_MARGIN, 0);
    for (int i = 0; i < COUNT_OF(surroundings->fringes); i++) {
        const Fringe *fringe = &surroundings->fringes[i];
        if (fringe->width > room)
            correct_for_room(project, plate, fringe->name,
                             (Correction){fringe->key, fringe->off, .deed = "leave it out"}, warnings);
    }
}

static void fit_skirt(Project *project, const Surroundings *surroundings, const Plate *plate,
                      Warnings *warnings) {
    const Layout *layout = &plate->layout;
    const Skirt *skirt = &surroundings->skirt;
    if (!skirt->loops)
        return;
    const int room =
        MIN(layout->room_round_all - width_inside_skirt(surroundings), layout->room_with_tower) - EDGE_MARGIN;
    const double loop_length = fmax(layout->perimeter, MICRONS_PER_MM);
    const int loops = MAX(skirt->loops, (int)ceil(skirt->least_length / loop_length));
    const int64_t widest_gap = room - (int64_t)loops * skirt->line_width;
    if (skirt->gap <= widest_gap)
        return;
    if (widest_gap < LEAST_SKIRT_GAP) {
        correct_for_room(project, plate, "skirt",
                         (Correction){skirt->key, skirt->off, .deed = "leave it out"}, warnings);
        return;
    }
    const int gap = round_down_to((int)widest_gap, GAP_STEP);
    char *deed = format_string("bring it to %s mm from the print", MM(gap));
    correct_for_room(project, plate, "skirt", (Correction){skirt->gap_key, MM(gap), .deed = deed}, warnings);
    free(deed);
}

void surroundings_fit(Project *project, const Plate *plate, Warnings *warnings) {
    const ProjectKind *kind = project->slicer->project;
    const Layout *layout = &plate->layout;
    const Surroundings as_saved = kind->surroundings(project, plate);
    if (layout->moves_tower)
        set_tower_place(project, &as_saved.tower, layout->tower_corner, warnings);
    fit_fringes(project, &as_saved, plate, warnings);

    /* A fringe that has gone leaves room for the skirt, and in Cura the skirt takes its place. */
    const Surroundings remaining = kind->surroundings(project, plate);
    fit_skirt(project, &remaining, plate, warnings);
}
