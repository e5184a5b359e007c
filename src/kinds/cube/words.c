/* A cube in words. */
#include "base/number.h"
#include "kinds/cube/cube.h"

static const char *move_name(const Design *design, int before, int heading) {
    static const char *const names[CUBIC_HEADINGS] = {
        [EAST] = "right",       [WEST] = "left", [NORTH] = "away",
        [SOUTH] = "toward you", [UP] = "up",     [DOWN] = "down"};
    (void)design, (void)before;
    return names[heading];
}

static void add_last_steps(const Design *design, Description *description) {
    Notes *notes = &description->notes;
    const Part *cube = design_part(design, PART_MAZE);
    if (cube && cube->overhangs == OVERHANGS_SOLUBLE)
        notes_add(notes, "To clean", "dissolve the PVA in lukewarm water, flush the cube, and dry it fully");
    if (cube && !description->is_ornament)
        notes_add(notes, "Ball", "drop it into the tall entrance on top");
    if (design_part(design, PART_CAP))
        notes_add(notes, "Caps",
                  "press the one with a window into the exit, and the other into the entrance");
}

void cube_describe(const Design *design, Description *description) {
    static const char *const faces[CUBIC_HEADINGS] = {
        [EAST] = "right side", [WEST] = "left side", [NORTH] = "far side",
        [SOUTH] = "near side", [UP] = "top",         [DOWN] = "underside"};
    const int way_out = cube_exit_of(design);
    buffer_printf(&description->holding,
                  "Hold the tall entrance on top, at the near left corner. The exit is in the %s.",
                  faces[way_out]);
    describe_moves(design, move_name, &description->moves);
    buffer_printf(&description->moves, ", then out (%s)", move_name(design, way_out, way_out));
    describe_purchase(description, 1, "ball", "%s mm", MM(design->recipe.ball));
    description->is_ornament = cube_is_ornament(&design->recipe);
    add_last_steps(design, description);
}
