#include "design/design.h"

#include <string.h>

#include "geometry/ground.h"

Polyline part_footprint_on_bed(const Part *part) {
    Polyline placed = {0};
    for (int i = 0; i < part->footprint.count; i++) {
        const Point2 turned = point_turned(part->footprint.at[i], part->turn);
        PUSH(placed, (Point2){part->at.x + turned.x, part->at.y + turned.y});
    }
    return placed;
}

void design_add_part(Design *design, Part part) {
    const bool is_maze = strcmp(part.role, PART_MAZE) == 0;
    const bool is_selected = recipe_part_is(&design->recipe, part.role) ||
                             (recipe_part_is(&design->recipe, PART_ALL) && !part.is_extra);
    if (is_selected) {
        part.name = is_maze ? copy_string(design->name) : format_string("%s-%s", design->name, part.role);
        PUSH(design->parts, part);
    } else if (!part.is_extra) {
        PUSH(design->left_out, part.role);
    }
}

const Part *design_part(const Design *design, const char *role) {
    for (int i = 0; i < design->parts.count; i++) {
        if (strcmp(design->parts.at[i].role, role) == 0)
            return &design->parts.at[i];
    }
    return NULL;
}

void design_free(Design *design) {
    for (int i = 0; i < design->parts.count; i++) {
        Part *part = &design->parts.at[i];
        free(part->name);
        outline_free(&part->engraving.letters);
        mesh_free(&part->mesh);
        mesh_free(&part->support);
        free(part->footprint.at);
    }
    free(design->parts.at);
    free(design->left_out.at);
    grid_free(&design->grid);
    maze_free(&design->maze);
    if (design->free_plan)
        design->free_plan(design->plan);
    free(design->plan);
    free(design->name);
    *design = (Design){0};
}
