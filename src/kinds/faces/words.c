/* A six-face cube in words. */
#include "base/number.h"
#include "kinds/faces/faces.h"

static const char *face_name(int face) {
    static const char *const names[FACE_COUNT] = {"front",     "right side", "back",
                                                  "left side", "top",        "bottom"};
    return names[face];
}

/* As in "on the top: down-right 2; on the front: down-left 1". A move over an edge is the
 * last step of its run. */
static void add_moves(const Design *design, Buffer *out) {
    static const char *const names[DIAGONALS] = {"up-right", "up-left", "down-left", "down-right"};
    const Grid *grid = &design->grid;
    const int *path = design->maze.solution.at;
    const int moves = design->maze.solution.count - 1;
    buffer_add_text(out, "on the top: ");
    int first = 0;
    while (first < moves) {
        const int face = grid->cells.at[path[first]].z;
        const int diagonal = faces_diagonal_to(grid, path[first], path[first + 1]);
        int end = first + 1;
        while (end < moves && grid->cells.at[path[end]].z == face &&
               faces_diagonal_to(grid, path[end], path[end + 1]) == diagonal)
            end++;
        buffer_printf(out, "%s %d", names[diagonal], end - first);
        if (grid->cells.at[path[end]].z != face)
            buffer_printf(out, "; on the %s: ", face_name(grid->cells.at[path[end]].z));
        else if (end < moves)
            buffer_add_text(out, ", ");
        first = end;
    }
}

void faces_describe(const Design *design, Description *description) {
    buffer_add_text(
        &description->holding,
        "The start is the round hole, and the goal lies between the four arrowheads. Hold them on top, "
        "with the start nearer to you and its passage leading toward the near right. Look at each side "
        "upright, and at the top and the bottom as they come into view from the front.");
    add_moves(design, &description->moves);
    describe_purchase(description, 1, "ball", "%s mm", MM(design->recipe.ball));
    notes_add(&description->notes, "Ball", "press it in through the %s mm hole on top",
              MM(faces_options(&design->recipe)->entry));
}
