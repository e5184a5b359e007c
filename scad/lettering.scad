// ---- A label and the seed, cut into the underside ----

// A kind that puts the label elsewhere gives other words for the underside in its plan.
function ms_lettering_recipe(recipe) =
    len(ms_get(recipe, "label")) > 200 ? ms_refusal("the label is too long; use at most 200 characters")
                                       : [["underside_words", ms_get(recipe, "label")]];

function ms_is_engraved(puzzle) =
    ms_has_maze_part(puzzle) && (ms_get(puzzle, "show_seed") || ms_get(puzzle, "underside_words") != "");

// As on dice, a point tells 6 from 9.
function ms_seed_text(puzzle) =
    let (digits = ms_whole_text(ms_get(puzzle, "seed")),
         reads_upside_down = !ms_any([for (digit = digits) !ms_has([0, 6, 8, 9], ms_digit(digit))]))
    !ms_get(puzzle, "show_seed") ? "" : reads_upside_down ? str(digits, ".") : digits;

// The letters in 2D, mirrored, about the origin. `size` is that of their room, and `has_room` says whether a box that
// is seen from above lies in it. Lines run along X, unless the room is much longer the other way.
// With `is_one_line`, the seed follows the words, and does not stand below them.
module ms_underside_letters(puzzle, size, has_room, is_one_line = false) {
    lengthwise = size.y > size.x * 5 / 4;
    turned_over = function(box) ms_bounds([for (p = box) lengthwise ? [p.y, p.x] : [-p.x, p.y]]);
    words = ms_get(puzzle, "underside_words");
    seed = ms_seed_text(puzzle);
    is_joined = is_one_line && words != "" && seed != "";
    lines = ms_inscription(is_joined ? str(words, " #", seed) : words, is_joined ? "" : seed, 14500,
                           function(box) has_room(turned_over(box)));
    mirror(lengthwise ? [1, -1] : [1, 0]) ms_draw_inscription(lines);
}

// The same in the middle of a box, and cut off at its edges.
module ms_letters_in_box(puzzle, room, is_one_line = false) {
    size = ms_box_size(room);
    holds = function(box) !ms_any([for (corner = box, axis = [0, 1]) abs(corner[axis]) > size[axis] / 2]);
    translate(ms_box_middle(room) / 1000) intersection() {
        square(size / 1000, center = true);
        ms_underside_letters(puzzle, size, holds, is_one_line);
    }
}

// Letters are cut 0.4 to 0.6 mm deep, and leave at least 0.6 mm of the solid that is above them.
function ms_least_engraved() = 1000;
function ms_engraving_depth(solid, usual_left) = ms_clamp(solid - usual_left, 400, 600);
