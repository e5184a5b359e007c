/* Where an outline tray has room for words: a box in its underside, and a place on its rim for the tab. */
#include <string.h>

#include "kinds/tray/shapes/outline/outline.h"

/* ---- The underside ---- */

/* Enough of a text to estimate how large it can be set. */
typedef struct {
    int letters, words;
    int extra_lines;
} TextSize;

static TextSize text_size(const char *words, bool with_seed) {
    enum {
        LETTERS_OF_SEED = 5
    };
    TextSize size = {.words = 1, .extra_lines = with_seed && *words};
    for (const char *at = words; *at; at++) {
        const bool continues_letter = (*at & 0xc0) == 0x80;
        size.letters += !continues_letter;
        size.words += *at == ' ' || *at == '\n' || strncmp(at, "\\n", 2) == 0;
    }
    size.letters = MAX(size.letters, with_seed ? LETTERS_OF_SEED : 1);
    return size;
}

/* About the font's size that fills a box. Lines run along its width, unless it is much longer the other way.
 * Of two boxes that allow the same size, the larger is a little better. */
static double worth_of_box(TextSize text, int width, int height) {
    const double letter_width = 0.62;
    const double line_height = 1.1;
    const double weight_of_room = 0.001;
    const int most_lines = 4;
    const bool is_upright = 4 * height > 5 * width;
    const int along = is_upright ? height : width;
    const int across = is_upright ? width : height;
    double em = 0;
    for (int lines = 1; lines <= MIN(text.words, most_lines); lines++)
        em = fmax(em, fmin(along * lines / (letter_width * text.letters),
                           across / (line_height * (lines + text.extra_lines))));
    return em + weight_of_room * (width + height);
}

static bool is_free(const TrayPlan *plan, const Raster *raster, Point2 point) {
    const Point2 at = raster_place(raster, point);
    const double reach = plan->screw->boss + raster->step;
    for (int i = 0; i < plan->screw_count; i++) {
        if (abs(at.x - plan->screws[i].x) < reach && abs(at.y - plan->screws[i].y) < reach)
            return false;
    }
    return raster_piece(raster, point.x, point.y) != NO_PIECE;
}

/* It tries each free point as the box's upper right corner, with every width. `heights` has, for each column,
 * how many free points stand on each other up to the present row. */
Box outline_label_box(const TrayPlan *plan, const char *words, bool with_seed) {
    enum {
        MARGIN = 2000,
        LEAST_STEP = 1000,
        MOST_STEPS = 150
    };
    const TextSize text = text_size(words, with_seed);
    const int step = MAX(LEAST_STEP, MAX(plan->width, plan->depth) / MOST_STEPS);
    const Raster raster = raster_of(&plan->outline->figure, step, MAX(MARGIN, step));
    int *heights = NEW(int, raster.columns);
    Segment best = {{0, 0}, {0, 0}};
    double most = 0;
    for (int row = 0; row < raster.rows; row++) {
        for (int right = 0; right < raster.columns; right++) {
            heights[right] = is_free(plan, &raster, (Point2){right, row}) ? heights[right] + 1 : 0;
            int height = heights[right];
            for (int left = right; left >= 0 && heights[left] > 0; left--) {
                height = MIN(height, heights[left]);
                const double worth = worth_of_box(text, right - left, height - 1);
                if (worth > most) {
                    most = worth;
                    best = (Segment){{left, row - (height - 1)}, {right, row}};
                }
            }
        }
    }
    const Point2 low = raster_place(&raster, best.from);
    const Point2 high = raster_place(&raster, best.to);
    free(heights);
    free(raster.pieces);
    return (Box){{low.x, low.y, 0}, {high.x, high.y, 0}};
}

/* ---- The tab ---- */

/* How many rows lie behind the hindmost cell of a column. */
static int rows_behind(const Net *net, int column) {
    int row = net->rows - 1;
    while (row >= 0 && !net_site(net, column, row).has_cell)
        row--;
    return net->rows - 1 - row;
}

/* The tab reaches down to the rim, so it goes where cells come near the back, since the rim is stout there. A
 * place near the middle is preferred, so that the toy hangs straight. Lengths are in quarters of a cell. */
int outline_tab_place(const TrayPlan *plan) {
    const int cost_of_leaving_middle = 2;
    const Net *net = &plan->outline->net;
    const double step = (double)plan->pitch / STEPS_PER_CELL;
    const int most_aside = (int)(plan->width / step / 2);
    const double reach = (double)plan->tab_half_width / plan->pitch;
    int best = 0;
    int least = INT32_MAX;
    for (int aside = -most_aside; aside <= most_aside; aside++) {
        const double middle = (double)(aside + most_aside - net->offset.x) / STEPS_PER_CELL;
        int drop = 0;
        for (int column = (int)lround(middle - reach); column <= lround(middle + reach); column++)
            drop = MAX(drop, STEPS_PER_CELL * rows_behind(net, column));
        if (drop + cost_of_leaving_middle * abs(aside) < least) {
            least = drop + cost_of_leaving_middle * abs(aside);
            best = aside;
        }
    }
    return (int)floor(best * step);
}
