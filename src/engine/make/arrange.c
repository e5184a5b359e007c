#include "engine/make/arrange.h"

#include "slicers/placement.h"

/* The toys of a job as they wait for plates: whole, or only their parts of one role. */
typedef struct {
    const BedSpace *space;
    const Plate *whole;
    const char *role;
} Queue;

static bool has_room(const Queue *queue, int first, int toys) {
    Plate plate = plate_share(queue->whole, first, toys, queue->role);
    const bool placed = bed_space_place(queue->space, &plate);
    plate_free(&plate);
    return placed;
}

/* The most toys from `first` that have room on one plate, or 0. The search starts from a guess. */
static int toys_that_fit(const Queue *queue, int first, int guess) {
    int fitting = 0;
    int too_many = queue->whole->design_count - first + 1;
    int toys = guess;
    while (fitting + 1 < too_many) {
        toys = CLAMP(toys, fitting + 1, too_many - 1);
        if (has_room(queue, first, toys))
            fitting = toys;
        else
            too_many = toys;
        toys = fitting == guess ? guess + 1 : (fitting + too_many) / 2;
    }
    return fitting;
}

/* False if a toy has no room even alone. */
static bool fill_plates(const Queue *queue, Plates *plates, Error *error) {
    const int count = queue->whole->design_count;
    bool all_fit = true;
    int on_plate = count;
    for (int done = 0; done < count; done += on_plate) {
        const int fitting = toys_that_fit(queue, done, on_plate);
        on_plate = MAX(fitting, 1);
        Plate plate = plate_share(queue->whole, done, on_plate, queue->role);
        if (fitting)
            bed_space_place(queue->space, &plate);
        else if (plate.objects.count > 1 || !bed_space_squeeze_in(queue->space, &plate, error))
            all_fit = false;
        PUSH(*plates, plate);
    }
    return all_fit;
}

static bool fill_role_by_role(const BedSpace *space, const Plate *whole, Plates *plates, Error *error) {
    const Design *toy = whole->designs;
    bool all_fit = true;
    for (int i = 0; i < toy->parts.count; i++)
        all_fit &= fill_plates(&(Queue){space, whole, toy->parts.at[i].role}, plates, error);
    return all_fit;
}

/* A part holds its own place, so the filling that is kept must be the last to be tried. */
static bool fill_fewest_plates(const BedSpace *space, const Plate *whole, Plates *plates, Error *error) {
    const Queue whole_toys = {space, whole, NULL};
    const bool fit_together = fill_plates(&whole_toys, plates, error);
    const int plates_together = plates->count;
    const int roles = whole->designs->parts.count;
    /* Apart, each role takes at least one plate. */
    if (roles == 1 || (fit_together && plates_together <= roles))
        return fit_together;
    plates_free(plates);
    const bool fit_apart = fill_role_by_role(space, whole, plates, error);
    if (!fit_together || plates->count < plates_together)
        return fit_apart;
    plates_free(plates);
    return fill_plates(&whole_toys, plates, error);
}

bool arrange_on_plates(const Plate *whole, Plates *plates, Error *error) {
    BedSpace space = bed_space_of(whole);
    const bool all_fit = fill_fewest_plates(&space, whole, plates, error);
    bed_space_free(&space);
    return all_fit;
}

void plates_free(Plates *plates) {
    for (int i = 0; i < plates->count; i++)
        plate_free(&plates->at[i]);
    free(plates->at);
    *plates = (Plates){0};
}
