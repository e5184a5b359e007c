#include "design/description.h"

#include "base/text.h"

void notes_add(Notes *notes, const char *label, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    PUSH(*notes, (Note){label, text.data});
}

void notes_name_option(Notes *notes, const char *option) {
    notes->at[notes->count - 1].option = option;
}

void notes_free(Notes *notes) {
    for (int i = 0; i < notes->count; i++)
        free(notes->at[i].text);
    free(notes->at);
    *notes = (Notes){0};
}

static int heading_of_move(const Design *design, int move) {
    const int from = design->maze.solution.at[move];
    const int to = design->maze.solution.at[move + 1];
    return grid_heading(&design->grid, grid_edge_between(&design->grid, from, to), from);
}

/* Where a ring has twice the cells of the one inside it, two doors may lead outward from one cell. Cells are
 * numbered anticlockwise, so the higher number lies to the left. NULL for a move that has no such twin. */
static const char *side_of_door(const Design *design, int move) {
    const Grid *grid = &design->grid;
    const int from = design->maze.solution.at[move];
    const int to = design->maze.solution.at[move + 1];
    FOR_EDGES_OF (grid, from, edge) {
        const int other = grid_across(grid, edge, from);
        const bool is_way_back = move > 0 && other == design->maze.solution.at[move - 1];
        if (design->maze.open[edge] && other != to && !is_way_back &&
            grid_heading(grid, edge, from) == heading_of_move(design, move))
            return to > other ? "left" : "right";
    }
    return NULL;
}

void describe_moves(const Design *design, MoveNamer *name, Buffer *out) {
    const int moves = design->maze.solution.count - 1;
    int first = 0;
    while (first < moves) {
        const int heading = heading_of_move(design, first);
        const int before = heading_of_move(design, MAX(first - 1, 0));
        int end = first + 1;
        while (end < moves && heading_of_move(design, end) == heading && !side_of_door(design, end))
            end++;
        buffer_printf(out, "%s%s %d", first ? ", " : "", name(design, before, heading), end - first);
        if (side_of_door(design, first))
            buffer_printf(out, " (take the %s door)", side_of_door(design, first));
        first = end;
    }
}

void describe_purchase(Description *description, int each, const char *thing, const char *size, ...) {
    Buffer measures = {0};
    va_list arguments;
    va_start(arguments, size);
    buffer_vprintf(&measures, size, arguments);
    va_end(arguments);
    Buffer *out = &description->to_buy;
    const int count = each * description->toys;
    if (out->size)
        buffer_add_text(out, "; ");
    if (count == 1)
        buffer_printf(out, "%s %s %s", article_before(measures.data), measures.data, thing);
    else
        buffer_printf(out, "%d %ss, %s", count, thing, measures.data);
    buffer_free(&measures);
}

void description_free(Description *description) {
    buffer_free(&description->difficulty);
    buffer_free(&description->holding);
    buffer_free(&description->moves);
    buffer_free(&description->to_buy);
    notes_free(&description->notes);
    free(description->screws.at);
    *description = (Description){0};
}
