/* Only outer walls are measured, since infill, gap fill and ironing vary their flow on purpose. Each bead's
 * fullness is its plastic over what its line should have. Where the G-code states no widths, "should" is what
 * the lowest layers have, and the limits are wider, since a slicer may vary its lines to fit a thin wall. */
#include "gcode/layers.h"

#include <assert.h>

#include "base/number.h"
#include "gcode/diameter.h"
#include "gcode/samples.h"

#define HEIGHT_STEP 0.01 /* heights are compared in these */

enum {
    MOST_SAMPLES = 200000,
    ODD_LAYERS = 2, /* on a raft the first is laid on air, and the second pressed into it */
    REFERENCE_LAYERS = 3,
};

typedef struct {
    double ruinously_low, low, high, ruinously_high;
} Limits;

static const Limits STATED_LIMITS = {0.65, 0.82, 1.22, 1.6};
static const Limits UNSTATED_LIMITS = {0.6, 0.75, 1.45, 1.9};

typedef struct {
    int level; /* its top, in height steps */
    double fullness, length;
    const Bead *bead;
} Wall;

typedef LIST(Wall) Walls;

/* Among a layer's walls by fullness: those at a tenth, a half and three quarters of their length. Too much
 * or too little filament moves them all, while a slicer that fits lines to thin walls leaves some alone. */
typedef struct {
    const Wall *low, *middle, *high;
    double plan_area; /* of all its walls */
    bool is_doubled;  /* the next was printed at the same height, and so each has half of what fills it */
} Layer;

typedef LIST(Layer) Layers;

static int compare_walls(const void *first, const void *second) {
    const Wall *a = first;
    const Wall *b = second;
    if (a->level != b->level)
        return a->level - b->level;
    return a->fullness != b->fullness ? compare_samples(&a->fullness, &b->fullness)
                                      : a->bead->line - b->bead->line;
}

/* With no stated width, the fullness is that against a line of 1 mm. The caller frees `at`. */
static Walls sorted_walls(const Plastic *plastic, const Island *island) {
    Walls walls = {0};
    for (int i = 0; i < island->beads.count; i += 1 + island->beads.count / MOST_SAMPLES) {
        const Bead *bead = &plastic->beads[island->beads.at[i]];
        if (!bead->is_outer_wall || bead->height <= 0)
            continue;
        const double stated_width = (double)bead->stated_microns / MICRONS_PER_MM;
        const double needed = stated_width > 0 ? bead_area(stated_width, bead->height) : bead->height;
        PUSH(walls, (Wall){(int)lround(bead->top / HEIGHT_STEP),
                           bead_area(bead->width, bead->height) / needed, bead_length(bead), bead});
    }
    if (walls.count > 0)
        qsort(walls.at, (size_t)walls.count, sizeof *walls.at, compare_walls);
    return walls;
}

static const Wall *wall_at_length(const Wall *wall, double length) {
    while (length > wall->length) {
        length -= wall->length;
        wall++;
    }
    return wall;
}

/* A level with only a little wall is no layer, but part of a slope: a scarf seam, or vase mode. The caller
 * frees `at`. */
static Layers layers_of(const Walls *walls) {
    const double least_length = 15;
    Layers layers = {0};
    for (int first = 0, end = 0; first < walls->count; first = end) {
        double length = 0;
        double repeated_length = 0;
        double plan_area = 0;
        for (; end < walls->count && walls->at[end].level == walls->at[first].level; end++) {
            const Wall *wall = &walls->at[end];
            length += wall->length;
            repeated_length += wall->bead->repeats_layer ? wall->length : 0;
            plan_area += wall->length * wall->bead->width;
        }
        const Wall *wall = &walls->at[first];
        if (length >= least_length)
            PUSH(layers,
                 (Layer){wall_at_length(wall, length / 10), wall_at_length(wall, length / 2),
                         wall_at_length(wall, length * 3 / 4), plan_area, repeated_length >= least_length});
    }
    return layers;
}

/* Cura 5 prints a thin wall as a single line of the wall's own width, which says nothing of the flow. */
static bool has_fitted_lines(const Beads *beads, const Layer *layer) {
    const double narrowest_passage = 1;
    const Bead *samples[] = {layer->low->bead, layer->middle->bead, layer->high->bead};
    int alone = 0;
    for (int i = 0; i < COUNT_OF(samples) && !samples[i]->stated_microns; i++)
        alone += strip_of_bead(beads, (int)(samples[i] - beads->at)) > samples[i]->width + narrowest_passage;
    return 2 * alone > COUNT_OF(samples);
}

/* The fullness that counts as 100%. A filament's own flow may shift that a little. And no slicer lays lines
 * that are narrower than they are high. */
static double reference_of(const Beads *beads, const Layers *layers) {
    assert(layers->count > ODD_LAYERS);
    Samples medians = {0};
    const Layer *floor_layer = &layers->at[ODD_LAYERS - 1]; /* which stands in, if the floor is that thin */
    for (int i = ODD_LAYERS; i < MIN(ODD_LAYERS + REFERENCE_LAYERS, layers->count); i++) {
        const Layer *layer = has_fitted_lines(beads, &layers->at[i]) ? floor_layer : &layers->at[i];
        PUSH(medians, layer->middle->fullness);
    }
    const double lowest_layers = samples_quantile(medians, 0.5);
    const Bead *bead = layers->at[ODD_LAYERS].middle->bead;
    const double narrowest_line = 0.2;
    if (bead->stated_microns)
        return CLAMP(lowest_layers, 0.85, 1.15);
    return MAX(lowest_layers, MAX(bead->height, narrowest_line));
}

static void add_wall(const Wall *wall, double share, bool is_certain, Flaws *flaws) {
    const Bead *bead = wall->bead;
    const Vector place = {bead->x0, bead->y0, bead->top};
    const bool may_follow_gap = share < 1 && !bead->stated_microns; /* its height is then the step to it */
    flaws_add(flaws, is_certain, &place, "the layer near line %d gets %d%% of the plastic that it needs%s",
              bead->line, (int)lround(100 * share), may_follow_gap ? ", or the one below it is missing" : "");
}

/* Returns whether it has added the first layer that is beyond those limits. */
static bool add_odd_layer(const Beads *beads, const Layers *layers, bool is_certain, Flaws *flaws) {
    if (layers->count <= ODD_LAYERS)
        return false;
    const double reference = reference_of(beads, layers);
    for (int i = 1; i < layers->count; i++) {
        const Layer *layer = &layers->at[i];
        const Limits *limits = layer->middle->bead->stated_microns ? &STATED_LIMITS : &UNSTATED_LIMITS;
        const bool is_starved =
            layer->high->fullness / reference < (is_certain ? limits->ruinously_low : limits->low);
        const bool is_flooded =
            layer->low->fullness / reference > (is_certain ? limits->ruinously_high : limits->high);
        if ((is_starved && !layer->is_doubled) ||
            (is_flooded && i >= ODD_LAYERS && !has_fitted_lines(beads, layer))) {
            add_wall(layer->middle, layer->middle->fullness / reference, is_certain, flaws);
            return true;
        }
    }
    return false;
}

/* Whether it has far less wall than those round it. That tells only among upright walls, where they are all
 * alike: on a six-face cube, a sound layer may have a third less than its neighbours. */
static bool is_partial(const Layers *layers, int number) {
    const int reach = 2;
    const double least_share = 0.8;
    const double alike = 0.01;
    if (number < reach || number + reach >= layers->count)
        return false;
    const double usual = layers->at[number - 1].plan_area;
    for (int i = number - reach; i <= number + reach; i++) {
        if (i != number && fabs(layers->at[i].plan_area - usual) > alike * usual)
            return false;
    }
    return layers->at[number].plan_area < least_share * usual;
}

/* Cura's "Pause at height" doubles a layer, since it comes back from the pause one layer too high. */
static void add_uneven_layer(const Layers *layers, Flaws *flaws) {
    for (int i = ODD_LAYERS; i < layers->count; i++) {
        const Layer *layer = &layers->at[i];
        const Bead *bead = layer->low->bead;
        const Vector place = {bead->x0, bead->y0, bead->top};
        if (layer->is_doubled) {
            flaws_add(flaws, false, &place,
                      "two layers are printed at one height, which may leave a weak seam; if a pause does "
                      "that, set it by layer number and not by height");
            return;
        }
        if (is_partial(layers, i)) {
            flaws_add(flaws, false, &place, "part of the layer near line %d is starved or missing",
                      bead->line);
            return;
        }
    }
}

/* Returns whether it has added the lowest span of heights that no bead reaches into. */
static bool add_gap(const Plastic *plastic, const Island *island, Flaws *flaws) {
    const double least_gap = 0.045;
    if (island->beads.count == 0)
        return false;
    const int levels = (int)lround((island->top - island->bottom) / HEIGHT_STEP) + 1;
    int *highest = filled_ints((size_t)levels, -1); /* of the beads whose bottoms are at each level */
    for (int i = 0; i < island->beads.count; i++) {
        const Bead *bead = &plastic->beads[island->beads.at[i]];
        const long level = lround((bead->top - bead->height - island->bottom) / HEIGHT_STEP);
        int *known = &highest[CLAMP(level, 0, levels - 1)];
        if (*known < 0 || bead->top > plastic->beads[*known].top)
            *known = island->beads.at[i];
    }
    double reached = island->bottom;
    bool has_gap = false;
    for (int level = 0; level < levels && !has_gap; level++) {
        if (highest[level] < 0)
            continue;
        const Bead *bead = &plastic->beads[highest[level]];
        const double bottom = bead->top - bead->height;
        has_gap = bottom - reached > least_gap;
        if (has_gap)
            flaws_add(flaws, true, &(Vector){bead->x0, bead->y0, bottom},
                      "%s mm of its height are missing before line %d, so what follows is printed on air",
                      ROUNDED(bottom - reached, 2), bead->line);
        reached = MAX(reached, bead->top);
    }
    free(highest);
    return has_gap;
}

/* Whether there is plastic that a raft may be made of. Soluble filament is no longer among the beads. */
static bool may_have_raft(const Toolpaths *toolpaths, const Plastic *plastic, const Island *island) {
    for (int i = 0; i < MAX_TOOLS; i++) {
        if (toolpaths->tools[i].is_used && toolpaths->tools[i].is_soluble)
            return true;
    }
    for (int i = 0; i < plastic->count; i++) {
        if (plastic->beads[i].role == BEAD_SUPPORT && plastic->beads[i].top <= island->bottom + HEIGHT_STEP)
            return true;
    }
    return false;
}

/* It is only a doubt, since a slicer can be told to raise all of its Z. */
static void add_gap_to_bed(const Toolpaths *toolpaths, const Plastic *plastic, const Island *island,
                           Flaws *flaws) {
    const double usual_offset = 0.14;
    if (island->beads.count == 0 || island->bottom < usual_offset ||
        may_have_raft(toolpaths, plastic, island))
        return;
    const Bead *bead = &plastic->beads[island->beads.at[0]];
    flaws_add(flaws, false, &(Vector){bead->x0, bead->y0, island->bottom},
              "it begins above the bed: its first layer is missing, or Z has an offset");
}

void flaws_of_layers(const Toolpaths *toolpaths, const Plastic *plastic, const Island *island, Flaws *flaws) {
    add_gap_to_bed(toolpaths, plastic, island, flaws);
    const Walls walls = sorted_walls(plastic, island);
    const Layers layers = layers_of(&walls);
    const Beads *beads = &toolpaths->beads;
    assert(beads->at == plastic->beads);
    if (!add_odd_layer(beads, &layers, true, flaws) && !add_gap(plastic, island, flaws) &&
        !add_odd_layer(beads, &layers, false, flaws))
        add_uneven_layer(&layers, flaws);
    free(layers.at);
    free(walls.at);
}
