#include "design/design.h"

#include <assert.h>

#include "base/limits.h"
#include "design/kind.h"
#include "geometry/footprint.h"
#include "geometry/ground.h"
#include "geometry/underside.h"
#include "recipe/options.h"

char *recipe_usual_name(const Recipe *recipe) {
    Buffer name = {0};
    buffer_printf(&name, "maze-%s", recipe->shape->name);
    if (shape_has(recipe->shape, HAS_MAZE))
        buffer_printf(&name, "-%d", recipe->seed);
    if (recipe->count > 1)
        buffer_printf(&name, "-to-%d", recipe->seed + (recipe->count - 1));
    const Option *part = option_find("part", recipe->shape->features);
    if (part && recipe->part != option_default(part).number)
        buffer_printf(&name, "-%s", recipe_text(recipe, part).text);
    return name.data;
}

static bool check_cells_in_all(const Design *design, int count, Error *error) {
    const int limit = shape_has(design->recipe.shape, HAS_FLOORS) ? MAX_CUBE_CELLS : MAX_FLAT_CELLS;
    const int cells = design->grid.cells.count;
    if (count > 1 && cells > limit / count)
        return refuse(error, "--count %d is past the limit of %d cells in all; use --count %d or less", count,
                      limit, MAX(limit / cells, 1));
    return true;
}

bool design_lay_out(Design *design, Error *error) {
    assert(design_kind(design) && !design->plan && !design->parts.count);
    Recipe *recipe = &design->recipe;
    const int count = recipe->count;
    recipe->count = MIN(count, 1);
    if (recipe->part == PART_ALL) {
        recipe->part = PART_MAZE;
        design->comes_whole = true;
    }
    if (count > 1 && recipe->part == PART_MAZE && !recipe->show_seed)
        recipe->show_seed = design->seed_may_give_way = true;
    if (!design->name)
        design->name = recipe_usual_name(recipe);
    return design_kind(design)->lay_out(design, error) && check_cells_in_all(design, count, error) &&
           design_check_engraving(design, error);
}

void design_build(Design *design) {
    if (design->parts.count)
        design_kind(design)->build(design);
    if (design->engraving.ends.count)
        underside_engrave(&design->parts.at[0].mesh, &design->engraving, design->engraving_depth);
    for (int i = 0; i < design->parts.count; i++) {
        Part *part = &design->parts.at[i];
        assert(part->mesh.triangles.count);
        part->origin = mesh_centring(&part->mesh);
        mesh_move(&part->mesh, part->origin);
        mesh_move(&part->support, part->origin);
        part->size_mm = mesh_size_mm(&part->mesh);
        footprint_add_mesh(&part->footprint, &part->mesh, (Point2){0, 0});
        footprint_add_mesh(&part->footprint, &part->support, (Point2){0, 0});
        footprint_make_convex(&part->footprint);
    }
}

Polyline part_footprint_on_bed(const Part *part) {
    Polyline placed = {0};
    for (int i = 0; i < part->footprint.count; i++) {
        const Point2 turned = point_turned(part->footprint.at[i], part->turn);
        PUSH(placed, (Point2){part->at.x + turned.x, part->at.y + turned.y});
    }
    return placed;
}

Route design_route(const Design *design) {
    const Kind *kind = design_kind(design);
    Route route = {0};
    if (kind->route) {
        kind->route(design, &route);
        return route;
    }
    for (int i = 0; i < design->maze.solution.count; i++)
        PUSH(route, kind->cell_centre(design, design->maze.solution.at[i]));
    return route;
}

Part *design_add_part(Design *design, const char *ending, int shells, Overhangs overhangs) {
    PUSH(design->parts, (Part){.name = format_string("%s%s", design->name, ending),
                               .overhangs = overhangs,
                               .shells = shells});
    return &design->parts.at[design->parts.count - 1];
}

void design_free(Design *design) {
    for (int i = 0; i < design->parts.count; i++) {
        Part *part = &design->parts.at[i];
        free(part->name);
        mesh_free(&part->mesh);
        mesh_free(&part->support);
        free(part->footprint.at);
    }
    free(design->parts.at);
    outline_free(&design->engraving);
    grid_free(&design->grid);
    maze_free(&design->maze);
    free(design->plan);
    free(design->name);
    *design = (Design){0};
}
