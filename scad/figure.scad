// ---- The figure of an outline tray, and the points of a raster that lie well inside it ----

// A piece has its loops, of which the first is its edge. Each piece but the first has a tie, which is two points,
// to the earlier piece of that number. A piece with no loops is only a tie, across a weak neck.
function ms_piece(loops, tied_to = 0, tie = [[0, 0], [0, 0]]) = [loops, tied_to, tie];
function ms_piece_loops(piece) = piece[0];
function ms_piece_tied_to(piece) = piece[1];
function ms_piece_tie(piece) = piece[2];

// The longer side of a figure, in its own units.
function ms_figure_side() = 4000;

// A square that stands on a corner, with half a disc on each of its upper sides.
function ms_heart() =
    let (lobe = [for (i = ms_upto(48)) [2828, 2485] + ms_rounded(ms_polar(1172, 180 * i / 48 - 45))])
    [[2000, 0], each lobe, [2000, 3314], for (p = ms_reversed(lobe)) [ms_figure_side() - p.x, p.y]];

function ms_star() =
    [[2000, 601], [3236, 0], [3046, 1361], [4000, 2351], [2647, 2591], [2000, 3804], [1353, 2591], [0, 2351],
     [954, 1361], [764, 0]];

// -- A traced outline --
// After "v1." it is a list of numbers, each as two digits of base 64: two for a hash of the letters or of the
// picture's name; the pieces; and two for a hash of the text before them. A piece is 4095 and its tie, and then
// each of its loops as 4094 and the points.

function ms_codes(text) = [for (letter = text) ord(letter)];

// As two numbers below 4096.
function ms_hash(codes, i = 0, hash = 0) =
    i == len(codes) ? [floor(hash / 4096), hash % 4096] : ms_hash(codes, i + 1, (hash * 131 + codes[i]) % 16777213);

// Empty if the text is damaged.
function ms_traced_numbers(text) =
    let (codes = ms_codes(text),
         digits = search(codes, ms_codes("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")),
         numbers = [for (i = [3 : 2 : len(codes) - 2])
             is_num(digits[i]) && is_num(digits[i + 1]) ? 64 * digits[i] + digits[i + 1] : -1],
         sum = [numbers[len(numbers) - 2], ms_last(numbers)])
    len(numbers) > 4 && sum == ms_hash(ms_first(codes, len(codes) - 4)) ? numbers : [];

function ms_points_among(numbers, from, to) = [for (i = [from : 2 : to - 2]) [numbers[i], numbers[i + 1]]];

// The places of a mark among some of the numbers, and then their end.
function ms_places_of(mark, numbers, from, to) = [for (i = [from : 1 : to - 1]) if (numbers[i] == mark) i, to];

function ms_traced_pieces(numbers) =
    let (starts = ms_places_of(4095, numbers, 2, len(numbers) - 2))
    [for (p = ms_upto(len(starts) - 1))
        let (start = starts[p], marks = ms_places_of(4094, numbers, start, starts[p + 1]))
        ms_piece([for (l = ms_upto(len(marks) - 1)) ms_points_among(numbers, marks[l] + 1, marks[l + 1])],
                 tied_to = numbers[start + 1], tie = ms_points_among(numbers, start + 2, start + 6))];

// In the figure's own units.
function ms_figure_pieces(recipe) =
    let (letters = ms_get(recipe, "letters"),
         from = ms_get(recipe, "from"),
         numbers = ms_get(recipe, "traced") == "" ? [] : ms_traced_numbers(ms_get(recipe, "traced")),
         is_traced = ms_first(numbers, 2) == ms_hash(ms_codes(letters != "" ? letters : from)))
    is_traced ? ms_traced_pieces(numbers) :
    letters == "" && (from == "heart" || from == "star") ? [ms_piece([from == "heart" ? ms_heart() : ms_star()])] :
    undef; // only the program can trace letters or a picture

// -- At its true size --

// Letters grow until their strokes hold two channels side by side, as far as a common bed allows.
function ms_usual_figure_size(recipe, pieces, pitch) =
    ms_get(recipe, "letters") == "" ? 100000 :
    let (figure = [["pieces", pieces]],
         perimeter = ms_sum([for (side = ms_sides(figure)) floor(norm(side[1] - side[0]))]),
         stroke_width = max(ms_figure_double_area(figure) / perimeter, 1))
    10000 * ceil(ms_clamp(floor(2.5 * pitch * ms_figure_side() / stroke_width), 100000, 190000) / 10000);

function ms_scaled(point, size) = [for (part = point) floor(part * size / ms_figure_side())];

// The pieces are centred on the origin.
function ms_figure_plan(recipe, pitch) =
    let (pieces = ms_figure_pieces(recipe))
    is_undef(pieces)
        ? ms_refusal(str("only the program can trace letters or a picture; run: mazesmith outline ",
                         ms_get(recipe, "letters") != "" ? "--letters TEXT" : "--from PICTURE", " -o FILE.scad")) :
    let (extent = ms_box_high(ms_bounds([for (piece = pieces, loop = ms_piece_loops(piece)) each loop])),
         size = ms_get(recipe, "size") > 0 ? ms_get(recipe, "size") : ms_usual_figure_size(recipe, pieces, pitch),
         outer = ms_scaled(extent, size),
         middle = [floor(outer.x / 2), floor(outer.y / 2)],
         placed = function(points) [for (point = points) ms_scaled(point, size) - middle])
    [["size", size], ["width", outer.x], ["depth", outer.y],
     ["pieces", [for (piece = pieces)
         ms_piece([for (loop = ms_piece_loops(piece)) placed(loop)], ms_piece_tied_to(piece),
                  placed(ms_piece_tie(piece)))]]];

// Every side of every loop, as [from, to, the number of its piece].
function ms_sides(plan) =
    let (pieces = ms_get(plan, "pieces"))
    [for (p = ms_indexes(pieces), loop = ms_piece_loops(pieces[p]), i = ms_indexes(loop))
        [loop[i], loop[(i + 1) % len(loop)], p]];

function ms_figure_double_area(plan) = ms_sum([for (side = ms_sides(plan)) cross(side[0], side[1])]);

// -- Rasters --
// A raster is a list of rows, in which each point has the number of its piece, or ms_no_piece() if it lies outside
// or too near the edge. Its middle point lies at the origin. Lengths here are in its steps.

function ms_no_piece() = -1;

function ms_raster_middle(raster) = [len(raster[0]) - 1, len(raster) - 1] / 2;

function ms_is_clear(raster, x, y) =
    x >= 0 && y >= 0 && y < len(raster) && x < len(raster[0]) && raster[y][x] != ms_no_piece();

// In microns.
function ms_raster_place(raster, step, point) = [for (part = point - ms_raster_middle(raster)) floor(part * step)];

// The x at which the line from a to b passes a height, in a list that is empty if it does not.
function ms_crossings(a, b, y) = (a.y > y) == (b.y > y) ? [] : [a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y)];

// The points near a side form a capsule, which meets each row in one span: [row, first column, last column].
function ms_capsule_spans(a, b, radius) =
    let (along = b - a,
         length = sqrt(ms_squared(along)),
         aside = length == 0 ? [0, 0] : ms_turned_left(along) * (radius / length),
         left_a = a + aside, left_b = b + aside, right_a = a - aside, right_b = b - aside,
         square = radius * radius)
    [for (row = [ceil(min(a.y, b.y) - radius) : 1 : floor(max(a.y, b.y) + radius)])
        let (at_a = square - (row - a.y) * (row - a.y),
             at_b = square - (row - b.y) * (row - b.y),
             ends = concat(at_a > 0 ? [a.x - sqrt(at_a), a.x + sqrt(at_a)] : [],
                           at_b > 0 ? [b.x - sqrt(at_b), b.x + sqrt(at_b)] : [],
                           ms_crossings(left_a, left_b, row), ms_crossings(right_a, right_b, row)))
        if (ends != []) [row, ceil(min(ends)), floor(max(ends))]];

// `crossings` are [row, column, piece]. In the order of pieces and columns, each two have a piece between them.
function ms_raster_row(columns, crossings, spans) =
    let (sorted = ms_sorted_by([for (c = crossings) c[2] * 2 * len(columns) + c[1]], crossings),
         inside = [for (i = [0 : 2 : len(sorted) - 2], x = [sorted[i][1] : 1 : sorted[i + 1][1] - 1]) [x, sorted[i][2]]],
         in_piece = search(columns, inside),
         near_edge = search(columns, [for (span = spans) each [span[1] : 1 : span[2]]]))
    [for (x = columns) in_piece[x] == [] || near_edge[x] != [] ? ms_no_piece() : inside[in_piece[x]][1]];

// `step` and `clearance` are in microns.
function ms_raster(plan, step, clearance) =
    let (middle = [for (key = ["width", "depth"]) floor(ms_get(plan, key) / step / 2)],
         sides = [for (side = ms_sides(plan)) [side[0] / step + middle, side[1] / step + middle, side[2]]],
         crossings = [for (side = sides)
             let (a = side[0], b = side[1])
             for (row = [ceil(min(a.y, b.y)) : 1 : floor(max(a.y, b.y))], x = ms_crossings(a, b, row))
                 [row, ceil(x), side[2]]],
         spans = [for (side = sides) each ms_capsule_spans(side[0], side[1], clearance / step)],
         columns = [each [0 : 2 * middle.x]])
    [for (row = [0 : 2 * middle.y])
        ms_raster_row(columns, [for (i = search(row, crossings, 0)) crossings[i]],
                      [for (i = search(row, spans, 0)) spans[i]])];
