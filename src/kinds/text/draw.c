/* The characters of a text maze. */
#include "kinds/text/text.h"
#include "kinds/text/tiles.h"

#define PATH_COLOUR "\033[1;33m"
#define PLAIN_COLOUR "\033[0m"

typedef enum {
    WALL,
    FLOOR,
    PATH,
    START,
    GOAL
} Place;

typedef struct {
    int width, height;
    unsigned char *places;
} Lattice;

/* The place of a cell, or of the wall between two. */
static unsigned char *place_between(const Lattice *lattice, const Grid *grid, int a, int b) {
    const int x = grid->cells.at[a].x + grid->cells.at[b].x + 1;
    const int y = grid->cells.at[a].y + grid->cells.at[b].y + 1;
    return &lattice->places[y * lattice->width + x];
}

static Lattice make_lattice(const Design *design) {
    const Recipe *recipe = &design->recipe;
    const Grid *grid = &design->grid;
    const Maze *maze = &design->maze;
    const int width = 2 * text_cells(recipe, ACROSS) + 1;
    const int height = 2 * text_cells(recipe, DOWNWARD) + 1;
    const Lattice lattice = {width, height, allocate((size_t)width, (size_t)height)};
    for (int cell = 0; cell < grid->cells.count; cell++)
        *place_between(&lattice, grid, cell, cell) = maze->used[cell] ? FLOOR : WALL;
    for (int i = 0; i < grid->edges.count; i++) {
        const Edge edge = grid->edges.at[i];
        *place_between(&lattice, grid, edge.a, edge.b) = maze->open[i] ? FLOOR : WALL;
    }

    const Place way = recipe->solution ? PATH : FLOOR;
    for (int i = 0; i < maze->solution.count; i++) {
        const int cell = maze->solution.at[i];
        const int before = maze->solution.at[MAX(i - 1, 0)];
        *place_between(&lattice, grid, before, cell) = way;
        *place_between(&lattice, grid, cell, cell) = way;
    }
    unsigned char *start = place_between(&lattice, grid, maze->start, maze->start);
    unsigned char *goal = place_between(&lattice, grid, maze->goal, maze->goal);
    start[-width] = way; /* the wall above */
    goal[width] = way;   /* the wall below */
    if (text_options(recipe)->style == STYLE_LINES) {
        *start = START;
        *goal = GOAL;
    }
    return lattice;
}

/* All around the lattice there is floor. */
static Place place_at(const Lattice *lattice, int x, int y) {
    if (x < 0 || y < 0 || x >= lattice->width || y >= lattice->height)
        return FLOOR;
    return lattice->places[y * lattice->width + x];
}

static const char *wall_line(const Lattice *lattice, int x, int y) {
    /* By the sum of the post's arms: 1 left, 2 right, 4 up and 8 down. */
    static const char *const posts[16] = {" ", "╴", "╶", "─", "╵", "┘", "└", "┴",
                                          "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    static const Point2 arms[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const bool in_cell_column = x % 2 == 1;
    const bool in_cell_row = y % 2 == 1;
    if (in_cell_column && in_cell_row)
        return "█";
    if (in_cell_column)
        return "─";
    if (in_cell_row)
        return "│";
    int sum = 0;
    for (int i = 0; i < COUNT_OF(arms); i++) {
        if (place_at(lattice, x + arms[i].x, y + arms[i].y) == WALL)
            sum += 1 << i;
    }
    return posts[sum];
}

static void add_repeated(Buffer *out, const char *glyph, int times) {
    for (int i = 0; i < times; i++)
        buffer_add_text(out, glyph);
}

/* A place may be two lines high. What runs across is drawn in its first. */
static void add_lines_place(const Lattice *lattice, Point2 at, int span, bool first_line, Buffer *out) {
    enum {
        EMOJI_WIDTH = 2
    };
    const Place place = place_at(lattice, at.x, at.y);
    if (place == WALL) {
        add_repeated(out, wall_line(lattice, at.x, at.y), span);
        return;
    }
    int drawn = 0;
    if (place == PATH) {
        const bool runs_on = first_line && place_at(lattice, at.x + 1, at.y) == PATH;
        const bool is_doorway_across = at.x % 2 == 0;
        if (runs_on)
            drawn = span;
        else if (first_line || !is_doorway_across)
            drawn = 1;
        add_repeated(out, "•", drawn);
    } else if ((place == START || place == GOAL) && first_line) {
        buffer_add_text(out, place == START ? "🐭" : "🧀");
        drawn = EMOJI_WIDTH;
    }
    add_repeated(out, " ", span - drawn);
}

static const char *tile_for(const Glyphs *tiles, Place place) {
    if (place == WALL)
        return tiles->wall;
    return place == PATH ? tiles->path : tiles->floor;
}

typedef struct {
    const Recipe *recipe;
    Lattice lattice;
    Glyphs tiles;
    bool coloured;
} Drawing;

static void add_line(const Drawing *drawing, int y, bool first_line, Buffer *out) {
    for (int x = 0; x < drawing->lattice.width; x++) {
        const Place place = place_at(&drawing->lattice, x, y);
        const int span = text_span(drawing->recipe, ACROSS, x);
        const bool in_colour = drawing->coloured && place == PATH;
        if (in_colour)
            buffer_add_text(out, PATH_COLOUR);
        if (text_options(drawing->recipe)->style == STYLE_LINES)
            add_lines_place(&drawing->lattice, (Point2){x, y}, span, first_line, out);
        else
            add_repeated(out, tile_for(&drawing->tiles, place), span);
        if (in_colour)
            buffer_add_text(out, PLAIN_COLOUR);
    }
    buffer_add_text(out, "\n");
}

static void draw_10print(const Recipe *recipe, Buffer *out) {
    const TextOptions *options = text_options(recipe);
    Random random = random_from_seed(recipe->seed);
    for (int y = 0; y < options->size.y; y++) {
        for (int x = 0; x < options->size.x; x++)
            buffer_add_text(out, random_below(&random, 2) ? "╱" : "╲");
        buffer_add_text(out, "\n");
    }
}

bool text_draw(const Design *design, bool coloured, Buffer *out, Error *error) {
    const Recipe *recipe = &design->recipe;
    const TextOptions *options = text_options(recipe);
    if (options->style == STYLE_10PRINT) {
        draw_10print(recipe, out);
        return true;
    }
    Drawing drawing = {.recipe = recipe, .coloured = coloured};
    if (!glyphs_of_equal_width(options->wall_tile, options->floor_tile, &drawing.tiles, error))
        return false;
    drawing.lattice = make_lattice(design);
    for (int y = 0; y < drawing.lattice.height; y++) {
        for (int line = 0; line < text_span(recipe, DOWNWARD, y); line++)
            add_line(&drawing, y, line == 0, out);
    }
    free(drawing.lattice.places);
    return true;
}
