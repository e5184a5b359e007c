#include "engine/arrange.h"

#include <assert.h>
#include <string.h>

#include "slicers/placement.h"

/* Parts that wait for a plate, in runs that stay together. */
typedef struct {
    const Site *site;
    LIST(Part *) parts;
    int run_length;
} Queue;

static bool place(const Queue *queue, int first_run, int runs, Layout *layout) {
    return site_place(queue->site, queue->parts.at + first_run * queue->run_length, runs * queue->run_length,
                      layout);
}

/* The most runs that have room on one plate, or 0. It starts from a guess. */
static int runs_that_fit(const Queue *queue, int first_run, int guess) {
    int fitting = 0;
    int too_many = queue->parts.count / queue->run_length - first_run + 1;
    int runs = guess;
    while (fitting + 1 < too_many) {
        runs = CLAMP(runs, fitting + 1, too_many - 1);
        Layout unused;
        if (place(queue, first_run, runs, &unused))
            fitting = runs;
        else
            too_many = runs;
        runs = fitting == guess ? guess + 1 : (fitting + too_many) / 2;
    }
    return fitting;
}

static bool fill_plates(const Site *site, const Plate *all, int first, int count, int run_length,
                        Shares *shares, Error *error) {
    Queue queue = {.site = site, .run_length = run_length};
    for (int i = first; i < first + count; i++)
        PUSH(queue.parts, &all->designs.at[i].parts.at[0]);
    const int runs = count / run_length;
    bool all_fit = true;
    int on_plate = runs;
    for (int done = 0; done < runs; done += on_plate) {
        Layout layout = {0};
        on_plate = runs_that_fit(&queue, done, on_plate);
        if (on_plate) {
            place(&queue, done, on_plate, &layout);
        } else {
            on_plate = 1;
            all_fit &= run_length == 1 && site_place_alone(site, queue.parts.at[done], &layout, error);
        }
        PUSH(*shares, (Share){first + (done + on_plate) * run_length, layout});
    }
    free(queue.parts.at);
    return all_fit;
}

/* From maze, accessory, maze, accessory... to all the mazes and then all the accessories. */
static Design *mazes_first(const Plate *all) {
    const int toys = all->designs.count / 2;
    Design *sorted = NEW(Design, all->designs.count);
    for (int i = 0; i < all->designs.count; i++)
        sorted[i / 2 + (design_is_accessory(&all->designs.at[i]) ? toys : 0)] = all->designs.at[i];
    return sorted;
}

static bool arrange_whole_toys(const Site *site, Plate *all, Shares *shares, Error *error) {
    const int count = all->designs.count;
    Plate sorted = *all;
    sorted.designs.at = mazes_first(all);
    Shares apart = {0};
    fill_plates(site, &sorted, 0, count / 2, 1, &apart, error);
    fill_plates(site, &sorted, count / 2, count / 2, 1, &apart, error);

    bool all_fit = fill_plates(site, all, 0, count, 2, shares, error);
    if (!all_fit || apart.count < shares->count) {
        memcpy(all->designs.at, sorted.designs.at, (size_t)count * sizeof(Design));
        shares->count = 0;
        all_fit = fill_plates(site, all, 0, count / 2, 1, shares, error);
        all_fit &= fill_plates(site, all, count / 2, count / 2, 1, shares, error);
    }
    free(apart.at);
    free(sorted.designs.at);
    return all_fit;
}

bool arrange_on_plates(Plate *all, Shares *shares, Error *error) {
    Site site = site_of(all);
    const bool all_fit = design_is_accessory(&all->designs.at[all->designs.count - 1])
                             ? arrange_whole_toys(&site, all, shares, error)
                             : fill_plates(&site, all, 0, all->designs.count, 1, shares, error);
    site_free(&site);
    return all_fit;
}
