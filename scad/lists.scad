// ---- Lists and records ----
// Constants are functions throughout the library. In a written file the library stands below the call of
// maze(), and a variable assigned there would still be undefined.

function ms_upto(count) = [0 : 1 : count - 1];
function ms_indexes(list) = [0 : 1 : len(list) - 1];
function ms_last(list) = list[len(list) - 1];
function ms_first(list, count) = [for (i = ms_upto(count)) list[i]];
function ms_but_last(list) = ms_first(list, len(list) - 1);
function ms_last_two(list) = [list[len(list) - 2], ms_last(list)];
function ms_reversed(list) = [for (i = [len(list) - 1 : -1 : 0]) list[i]];
function ms_has(list, number) = search(number, list) != [];
function ms_index_of(list, number) = search(number, list)[0]; // undef if it is not there
function ms_index_of_most(numbers) = ms_index_of(numbers, max(numbers));
function ms_index_of_least(numbers) = ms_index_of(numbers, min(numbers));
function ms_sum(list) = list == [] ? 0 : list * [for (item = list) 1];
function ms_count(flags) = len([for (flag = flags) if (flag) 1]);
function ms_any(flags) = [for (flag = flags) if (flag) 1] != [];
function ms_clamp(value, low, high) = min(max(value, low), high);
function ms_is_odd(number) = number % 2 == 1;

// The first of each number or point, in their order.
function ms_unique(items) =
    let (first = search(items, items)) [for (i = ms_indexes(items)) if (first[i] == i) items[i]];

// The numbers that are not among those `taken`, in their order.
function ms_without(numbers, taken) =
    let (found = search(numbers, taken)) [for (i = ms_indexes(numbers)) if (found[i] == []) numbers[i]];

// A recipe, a plan and a puzzle are lists of [key, value] pairs, in which the first of a key counts. Records that
// are read in inner loops are plain lists instead, each with a constructor and an accessor for every field.
function ms_get(pairs, key) =
    let (at = search([key], pairs)[0])
    at != [] ? pairs[at][1]
             : assert(false, ms_is_refused(pairs) ? ms_get(pairs, "refusal")
                                                  : str("there is no ", key, " here; pass what maze() returned"));

// A list of `count` flags, true at the listed places.
function ms_marks(places, count) = [for (at = search([each ms_upto(count)], places)) at != []];

// Sorts lists by their first item, and keeps the order of equal ones.
function ms_sorted(rows) =
    len(rows) < 2 ? rows :
    let (pivot = rows[floor(len(rows) / 2)][0])
    concat(ms_sorted([for (row = rows) if (row[0] < pivot) row]),
           [for (row = rows) if (row[0] == pivot) row],
           ms_sorted([for (row = rows) if (row[0] > pivot) row]));

// Sorts items by their keys, and keeps the order of equal ones.
function ms_sorted_by(keys, items) =
    assert(len(keys) == len(items))
    [for (pair = ms_sorted([for (i = ms_indexes(keys)) [keys[i], items[i]]])) pair[1]];

// The box around some points.
function ms_bounds(points) =
    let (columns = [for (axis = ms_indexes(points[0])) [for (p = points) p[axis]]])
    [[for (column = columns) min(column)], [for (column = columns) max(column)]];
function ms_box_low(box) = box[0];
function ms_box_high(box) = box[1];
function ms_box_middle(box) = (ms_box_low(box) + ms_box_high(box)) / 2;
function ms_box_size(box) = ms_box_high(box) - ms_box_low(box);
function ms_corners(box) = [for (a = box, b = box) [a.x, b.y]];

function ms_joined(texts, separator = "", i = 0, so_far = "") =
    i == len(texts) ? so_far : ms_joined(texts, separator, i + 1, str(so_far, i == 0 ? "" : separator, texts[i]));

function ms_slice_of(text, from, to) = ms_joined([for (i = [from : 1 : to - 1]) text[i]]);

// The index of each loop's first item, if all stood in one list.
function ms_loop_starts(loops) = [for (i = 0, n = 0; i < len(loops); n = n + len(loops[i]), i = i + 1) n];

// A number after "a" or "an", as it is said: an 8, an 11.5, a 110.
function ms_with_article(number) =
    str(str(number)[0] == "8" || floor(number) == 11 || floor(number) == 18 ? "an " : "a ", number);
