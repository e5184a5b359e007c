#include "design/steps.h"

#include <assert.h>

#include "base/number.h"
#include "design/kind.h"
#include "design/label.h"
#include "geometry/footprint.h"
#include "geometry/underside.h"
#include "recipe/complaints.h"
#include "recipe/conflicts.h"

static char *usual_name(const Recipe *recipe) {
    if (shape_has(recipe->shape, HAS_MAZE))
        return format_string("maze-%s-%d", recipe->shape->name, recipe->seed);
    return format_string("maze-%s", recipe->shape->name);
}

static bool check_cells_in_all(const Design *design, Error *error) {
    const int count = design->recipe.count;
    const int limit = design_kind(design)->most_cells;
    const int cells = design->grid.cells.count;
    if (count <= 1 || cells <= limit / count)
        return true;
    const int most_toys = MAX(limit / cells, 1);
    if (!recipe_is_given(&design->recipe, "count"))
        return refuse(error, "the list is past the limit of %d cells in all; split it into lists of %d names",
                      limit, most_toys);
    return refuse_option(error, &design->recipe, "count", number_text(most_toys, 0).text,
                         "this is past the limit of %d cells in all", limit);
}

bool design_lay_out(Design *design, Error *error) {
    assert(design_kind(design) && !design->plan && !design->parts.count);
    Recipe *recipe = &design->recipe;
    if (recipe->count > 1 && !recipe->show_seed)
        recipe->show_seed = design->seed_may_give_way = true;
    if (!design->name)
        design->name = usual_name(recipe);
    if (!design_kind(design)->lay_out(design, error) || !check_cells_in_all(design, error))
        return false;
    recipe->count = MIN(recipe->count, 1);
    recipe->skip = recipe->every_seed = 0;
    return design_check_engraving(design, error);
}

void design_build(Design *design) {
    for (int i = 0; i < design->parts.count; i++) {
        Part *part = &design->parts.at[i];
        part->build(design, part);
        assert(part->mesh.triangles.count);
        if (part->engraving.letters.ends.count)
            underside_engrave(&part->mesh, &part->engraving.letters, part->engraving.depth);
        part->origin = mesh_centring(&part->mesh);
        mesh_move(&part->mesh, part->origin);
        mesh_move(&part->support, part->origin);
        part->size_mm = mesh_size_mm(&part->mesh);
        footprint_add_mesh(&part->footprint, &part->mesh, (Point2){0, 0});
        footprint_add_mesh(&part->footprint, &part->support, (Point2){0, 0});
        footprint_make_convex(&part->footprint);
    }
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
