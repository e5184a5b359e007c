/* The six-face cube unfolded into a cross, with each face as it is seen from outside:
 *
 *              top
 *        left  front  right  back
 *              bottom
 */
#include "kinds/faces/faces.h"

enum {
    COLUMNS = 4,
    ROWS = 3,
    SIDES_PER_TEXT = 13 /* the names at the edges have an em of this share of a face */
};

/* Columns and rows, from the lower left. */
static const Point2 PLACES[FACE_COUNT] = {
    [FACE_LEFT] = {0, 1}, [FACE_FRONT] = {1, 1}, [FACE_RIGHT] = {2, 1},
    [FACE_BACK] = {3, 1}, [FACE_TOP] = {1, 2},   [FACE_BOTTOM] = {1, 0}};

static Caption caption(const Design *design) {
    (void)design;
    Caption words = {.noun = "Six-face cube", .lists_moves = true};
    buffer_add_text(&words.instructions,
                    "The cube is unfolded, and edges with the same letter are one. Go from the "
                    "round hole to the place between the arrowheads.");
    return words;
}

/* Each face ends with its lips, so that the slots of two faces meet. */
static int face_side(const FacesPlan *plan) {
    return 2 * plan->height[LIP];
}

static int margin(const FacesPlan *plan) {
    return 2 * face_side(plan) / SIDES_PER_TEXT;
}

static Figure fit(const Design *design, int room_width, int room_height, bool may_widen) {
    const FacesPlan *plan = design->plan;
    const int width = COLUMNS * face_side(plan) + 2 * margin(plan);
    const int height = ROWS * face_side(plan) + 2 * margin(plan);
    const double fitting = MIN((double)room_width / width, (double)room_height / height);
    const double scale = may_widen ? 1 : MIN(1, fitting);
    return (Figure){.width = (int)(width * scale), .height = (int)(height * scale), .scale = scale};
}

/* The pen whose origin is the middle of a face. That of `whole` is the middle of the drawing. */
static Pen pen_for(const Pen *whole, const FacesPlan *plan, int face) {
    const Point2 middle = {(2 * PLACES[face].x + 1 - COLUMNS) * face_side(plan) / 2,
                           (2 * PLACES[face].y + 1 - ROWS) * face_side(plan) / 2};
    return (Pen){whole->page, pen_place(whole, middle), whole->scale};
}

static Point2 cell_place(const FacesPlan *plan, Cell cell) {
    return (Point2){cell.x * plan->step, cell.y * plan->step};
}

static void draw_face(const Pen *pen, const Design *design, int face) {
    static const Colour grey = {150, 150, 150, 255};
    const int half = face_side(design->plan) / 2;
    Outline skin = faces_skin(design, face);
    for (Point2 *at = skin.points.at; at < skin.points.at + skin.points.count; at++)
        *at = (Point2){CLAMP(at->x, -half, half), CLAMP(at->y, -half, half)};
    pen_fill(pen, &skin, grey);
    outline_free(&skin);

    Outline square = {0};
    outline_add_box(&square, (Point2){-half, -half}, (Point2){half, half});
    pen_outline(pen, &square, half / 200, INK);
    outline_free(&square);
}

/* Gives a letter to each edge that the unfolding has cut, and writes it beside both of its faces. */
static void draw_edge_letters(const Pen *whole, const FacesPlan *plan) {
    const int em = (int)(whole->scale * face_side(plan) / SIDES_PER_TEXT);
    const int to_letter = (face_side(plan) + margin(plan)) / 2;
    char letters[FACE_COUNT][FACE_COUNT] = {0};
    char next = 'A';
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int border = 0; border < BORDERS; border++) {
            const int other = face_beyond(face, border);
            const Point2 out = border_step(border);
            if (PLACES[other].x == PLACES[face].x + out.x && PLACES[other].y == PLACES[face].y + out.y)
                continue;
            if (face < other)
                letters[other][face] = letters[face][other] = next++;
            const char text[] = {letters[face][other], '\0'};
            const Pen pen = pen_for(whole, plan, face);
            const Point2 middle = pen_place(&pen, (Point2){out.x * to_letter, out.y * to_letter});
            page_text(whole->page, (Point2){middle.x - text_width(text, em) / 2, middle.y - em / 3}, em,
                      text);
        }
    }
}

/* Draws the part of a passage that lies nearer to this cell than to its neighbour. */
static void draw_half_step(const Pen *whole, const Design *design, int cell, int neighbour) {
    const FacesPlan *plan = design->plan;
    const Cell at = design->grid.cells.at[cell];
    const bool is_crossing = at.z != design->grid.cells.at[neighbour].z;
    const int length = is_crossing ? face_side(plan) / 2 - faces_outer_row(plan) : plan->step / 2;
    const int diagonal = faces_diagonal_to(&design->grid, cell, neighbour);
    const Point2 way = diagonal_step(diagonal);
    const Point2 from = cell_place(plan, at);
    /* At the edge the slot stops short of the channel's middle line. */
    const int straight = MIN(length, plan->step + plan->reach[WALL_FOOT] - plan->reach[SKIN] / 2);
    const int border = faces_border_ahead(plan->size, at, diagonal);
    const Point2 out = is_crossing ? border_step(border) : (Point2){0, 0};
    const Point2 knee = {from.x + way.x * straight, from.y + way.y * straight};
    const Point2 line[] = {
        from, knee, {knee.x + out.x * (length - straight), knee.y + out.y * (length - straight)}};
    const Pen pen = pen_for(whole, plan, at.z);
    pen_line(&pen, line, COUNT_OF(line), plan->reach[SKIN] / 2, PATH_INK);
}

static void draw_dot(const Pen *whole, const Design *design, int cell, Tint tint) {
    const FacesPlan *plan = design->plan;
    const Pen pen = pen_for(whole, plan, FACE_TOP);
    Outline dot = {0};
    outline_add_circle(&dot, cell_place(plan, design->grid.cells.at[cell]), plan->reach[SKIN] * 0.65);
    pen_fill(&pen, &dot, tint_colour(tint));
    outline_free(&dot);
}

static void draw(const Design *design, Figure figure, Frame frame, bool with_solution) {
    const Pen whole = {
        frame.page, {frame.left + frame.width / 2, frame.top - figure.height / 2}, figure.scale};
    for (int face = 0; face < FACE_COUNT; face++) {
        const Pen pen = pen_for(&whole, design->plan, face);
        draw_face(&pen, design, face);
    }
    draw_edge_letters(&whole, design->plan);
    const IntList *path = &design->maze.solution;
    for (int i = 1; with_solution && i < path->count; i++) {
        draw_half_step(&whole, design, path->at[i - 1], path->at[i]);
        draw_half_step(&whole, design, path->at[i], path->at[i - 1]);
    }
    draw_dot(&whole, design, design->maze.start, TINT_START);
    draw_dot(&whole, design, design->maze.goal, TINT_GOAL);
}

const Artist FACES_ARTIST = {caption, fit, draw};
