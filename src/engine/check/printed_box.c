#include "engine/check/printed_box.h"

#include <assert.h>

#include "base/number.h"
#include "engine/check/likely_cause.h"
#include "gcode/barrel_fit.h"

/* ---- Finding the parts ---- */

static Mesh designed_mesh(const WantedToy *wanted, const Trial *trial, Facing facing) {
    return intent_plain_part(wanted->intent, facing == FACING_OUT ? trial->maze_part : trial->lid_part);
}

static BarrelPattern pattern_of_part(const WantedToy *wanted, const Trial *trial, Facing facing) {
    const double about_a_nub = 1.5; /* above and below its middle */
    const double mouth = 1.5;       /* which is chamfered */
    const LidCourse *course = &trial->lid;
    const double nub_z = (double)course->nub_depth / MICRONS_PER_MM;
    const double lowest_row_z = (double)course->way.at[0].z / MICRONS_PER_MM - nub_z;
    Mesh mesh = designed_mesh(wanted, trial, facing);
    const BarrelPattern pattern =
        facing == FACING_OUT ? barrel_pattern_of(&mesh, facing, lowest_row_z, mesh_size_mm(&mesh).z - mouth)
                             : barrel_pattern_of(&mesh, facing, nub_z - about_a_nub, nub_z + about_a_nub);
    mesh_free(&mesh);
    return pattern;
}

BoxSearch box_search_of(const WantedToys *wanted) {
    BoxSearch search = {0};
    for (const WantedToy *toy = wanted->at; toy < wanted->at + wanted->count; toy++) {
        const Trial *trial = intent_trial(toy->intent, MOVER_LID);
        if (trial)
            PUSH(search.sought, (SoughtBox){toy,
                                            trial,
                                            {[FACING_OUT] = pattern_of_part(toy, trial, FACING_OUT),
                                             [FACING_IN] = pattern_of_part(toy, trial, FACING_IN)}});
    }
    return search;
}

void box_search_free(BoxSearch *search) {
    for (int i = 0; i < search->sought.count; i++) {
        free(search->sought.at[i].patterns[FACING_OUT].probes.at);
        free(search->sought.at[i].patterns[FACING_IN].probes.at);
    }
    for (int i = 0; i < search->found.count; i++) {
        barrel_free(&search->found.at[i].barrel);
        flaws_free(&search->found.at[i].flaws);
    }
    free(search->sought.at);
    free(search->found.at);
}

/* Its `box` is NULL if the object is that part of none. */
static BoxPart identify(const BoxSearch *search, const PrintedPlate *plate, const Island *island,
                        Facing facing) {
    BarrelCandidate candidate = {&plate->plastic, plate->toolpaths->usual_width, .island = island};
    BoxPart best = {0};
    for (const SoughtBox *box = search->sought.at; box < search->sought.at + search->sought.count; box++) {
        const Sighting sighting = locate_barrel(&candidate, &box->patterns[facing]);
        if (sighting_is_better(&sighting, &best.sighting))
            best = (BoxPart){box, sighting, .barrel = candidate.barrel}; /* as it is now lined up */
    }
    if (!best.box)
        barrel_free(&candidate.barrel);
    return best;
}

bool box_search_offer(BoxSearch *search, const PrintedPlate *plate, const Island *island) {
    BoxPart part = identify(search, plate, island, FACING_OUT);
    if (!part.box)
        part = identify(search, plate, island, FACING_IN);
    if (!part.box)
        return false;
    part.flaws = printed_flaws(plate, island);
    PUSH(search->found, part);
    return true;
}

/* ---- Trying a pair ---- */

typedef struct {
    const SettingNames *settings;
    Progress progress;
    PrintedToys *boxes;
    Flaws *doubts;
    bool lacks_a_part;
} Results;

/* One of the parts may be NULL, for the designed one. */
typedef struct {
    const SoughtBox *box;
    const BoxPart *tube, *lid;
} Pair;

static char *likely_cause(const Pair *pair, const SettingNames *settings) {
    const bool is_lid_scaled = pair->lid && !pair->lid->sighting.has_true_size;
    const bool is_tube_scaled = pair->tube && !pair->tube->sighting.has_true_size;
    char *cause = NULL;
    if (pair->tube && (is_tube_scaled || !is_lid_scaled))
        cause = cause_in_size(is_lid_scaled ? "box" : "tube", &pair->tube->sighting, settings);
    if (!cause && pair->lid)
        cause = cause_in_size("lid", &pair->lid->sighting, settings);
    if (cause)
        return cause;
    if (pair->tube && !barrel_is_unmistakable(&pair->tube->sighting))
        return format_string("the G-code is of another model, much like this box; or supports fill its "
                             "grooves; see %s",
                             settings->supports);
    return format_string("the grooves or the nubs are not printed as designed; look for layers that are too "
                         "thick or a modifier, and see %s and %s",
                         settings->supports, settings->expansion);
}

/* The place comes in the tube's coordinates. With no tube, it is given at the lid's nub. */
static Vector place_on_bed(const Pair *pair, Vector place) {
    const LidCourse *course = &pair->box->trial->lid;
    if (!pair->tube) {
        const Vector nub = vector_scale((Vector){course->radius, 0, course->nub_depth}, 1.0 / MICRONS_PER_MM);
        return placement_to_copy(&pair->lid->sighting.placement, nub);
    }
    const Placement *placement = &pair->tube->sighting.placement;
    const double *scale = placement->scale;
    return placement_to_copy(placement, (Vector){place.x / scale[0], place.y / scale[1], place.z / scale[2]});
}

static void slide(const Pair *pair, const Results *results, PrintedToy *box) {
    Barrel designed = {0};
    if (!pair->tube || !pair->lid) {
        const Facing facing = pair->tube ? FACING_IN : FACING_OUT;
        Mesh mesh = designed_mesh(pair->box->wanted, pair->box->trial, facing);
        designed = barrel_of_mesh(&mesh, facing);
        mesh_free(&mesh);
    }
    const Barrel *tube = pair->tube ? &pair->tube->barrel : &designed;
    const Barrel *lid = pair->lid ? &pair->lid->barrel : &designed;
    const double height_scale = pair->tube ? pair->tube->sighting.placement.scale[2] : 1;
    box->verdict = slide_barrels(tube, lid, height_scale, &pair->box->trial->lid, results->progress);
    barrel_free(&designed);
    if (verdict_passes(&box->verdict))
        return;
    box->verdict.place = place_on_bed(pair, box->verdict.place);
    box->likely_cause = likely_cause(pair, results->settings);
}

static void add_doubts(const char *noun, const BoxPart *part, const char *box_name, Flaws *doubts) {
    char *name = format_string("the %s of %s", noun, box_name);
    if (part)
        add_doubts_of_part(name, &part->sighting, &part->flaws, doubts);
    else
        flaws_add(doubts, false, NULL, "%s was not found in this file, so it was tried as designed", name);
    free(name);
}

static void try_pair(const Pair *pair, Results *results) {
    assert(pair->tube || pair->lid);
    results->lacks_a_part = results->lacks_a_part || !pair->tube || !pair->lid;
    PrintedToy box = printed_toy_of(pair->box->wanted, pair->box->trial);
    const BoxPart *shown = pair->tube ? pair->tube : pair->lid;
    if (pair->lid && flaws_certain(&pair->lid->flaws))
        shown = pair->lid;
    box.sighting = shown->sighting;
    if (shown == pair->lid)
        box.part = pair->box->trial->lid_part;
    if (!printed_toy_is_spoilt(&box, &shown->flaws))
        slide(pair, results, &box);
    if (verdict_passes(&box.verdict)) {
        add_doubts("tube", pair->tube, box.name, results->doubts);
        add_doubts("lid", pair->lid, box.name, results->doubts);
    }
    PUSH(*results->boxes, box);
}

/* ---- Pairing ---- */

static bool have_same_lid(const SoughtBox *a, const SoughtBox *b) {
    const LidCourse *first = &a->trial->lid;
    const LidCourse *second = &b->trial->lid;
    return first->radius == second->radius && first->nub_depth == second->nub_depth &&
           first->play == second->play;
}

/* A tube with other grooves is a ruined print only if the true one is not there. Else it is another box. */
static bool is_stranger(const BoxSearch *search, const BoxPart *part) {
    if (part->barrel.facing == FACING_IN || barrel_is_unmistakable(&part->sighting))
        return false;
    for (const BoxPart *other = search->found.at; other < search->found.at + search->found.count; other++) {
        if (other->box == part->box && other->barrel.facing == FACING_OUT &&
            barrel_is_unmistakable(&other->sighting))
            return true;
    }
    return false;
}

/* Of the parts with that facing which fit the box, the one that has been tried least often. Or NULL. */
static const BoxPart *take_part(const BoxSearch *search, const SoughtBox *box, Facing facing, int *uses) {
    int best = -1;
    for (int i = 0; i < search->found.count; i++) {
        const BoxPart *part = &search->found.at[i];
        if (part->barrel.facing == facing && have_same_lid(part->box, box) && !is_stranger(search, part) &&
            (best < 0 || uses[i] < uses[best]))
            best = i;
    }
    if (best < 0)
        return NULL;
    uses[best]++;
    return &search->found.at[best];
}

bool box_search_try(const BoxSearch *search, const SettingNames *settings, Progress progress,
                    PrintedToys *boxes, Flaws *doubts) {
    Results results = {settings, progress, boxes, .doubts = doubts};
    const BoxPart *found = search->found.at;
    int *uses = NEW(int, search->found.count);
    for (int i = 0; i < search->found.count; i++) {
        if (found[i].barrel.facing == FACING_OUT && !is_stranger(search, &found[i]))
            try_pair(&(Pair){found[i].box, &found[i], take_part(search, found[i].box, FACING_IN, uses)},
                     &results);
    }
    /* In a file of lids alone, each box gets one. */
    for (const SoughtBox *box = search->sought.at; box < search->sought.at + search->sought.count; box++) {
        const bool lacks_tubes = !take_part(search, box, FACING_OUT, uses);
        const BoxPart *lid = lacks_tubes ? take_part(search, box, FACING_IN, uses) : NULL;
        if (lid)
            try_pair(&(Pair){box, NULL, lid}, &results);
    }
    for (int i = 0; i < search->found.count; i++) {
        if (found[i].barrel.facing == FACING_OUT || uses[i] > 0)
            continue;
        const BoxPart *tube = take_part(search, found[i].box, FACING_OUT, uses);
        try_pair(&(Pair){tube ? tube->box : found[i].box, tube, &found[i]}, &results);
    }
    free(uses);
    return !results.lacks_a_part;
}
