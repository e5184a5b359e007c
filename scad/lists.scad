// ---- Lists and records ----

function ms_upto(count) = [0 : 1 : count - 1];
function ms_indexes(list) = ms_upto(len(list));
function ms_last(list) = list[len(list) - 1];
function ms_first(list, count) = [for (i = ms_upto(count)) list[i]];
function ms_reversed(list) = [for (i = [len(list) - 1 : -1 : 0]) list[i]];
function ms_has(list, number) = search(number, list) != [];
function ms_sum(list) = list == [] ? 0 : list * [for (item = list) 1];
function ms_any(list) = [for (item = list) if (item) 1] != [];
function ms_unique(numbers) = [for (i = ms_indexes(numbers)) if (search(numbers[i], numbers)[0] == i) numbers[i]];
function ms_clamp(value, low, high) = min(max(value, low), high);

// A record is a list of [key, value] pairs, in which the first of a key counts.
function ms_get(record, key) = record[search([key], record)[0]][1];

// True at each of the listed places, among `count`.
function ms_marks(places, count) = [for (i = ms_upto(count)) ms_has(places, i)];

// Sorts lists by their first item, and keeps the order of equal ones.
function ms_sorted(rows) = len(rows) < 2 ? rows :
    let (pivot = rows[floor(len(rows) / 2)][0])
    concat(ms_sorted([for (row = rows) if (row[0] < pivot) row]),
           [for (row = rows) if (row[0] == pivot) row],
           ms_sorted([for (row = rows) if (row[0] > pivot) row]));

// The lowest and the highest corner of the box around some points.
function ms_bounds(points) =
    let (columns = [for (axis = ms_indexes(points[0])) [for (p = points) p[axis]]])
    [[for (column = columns) min(column)], [for (column = columns) max(column)]];
