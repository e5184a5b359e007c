// ---- Random numbers: MINSTD, which doubles hold exactly. rands() differs between OpenSCAD versions. ----
// The state is also the number drawn, so a choice among n is ms_next(state) % n.

function ms_next(state) = state * 48271 % 2147483647;

function ms_times(a, b) = (a * floor(b / 65536) % 2147483647 * 65536 + a * (b % 65536)) % 2147483647;

function ms_scramble(state, shift) =
    let (x = (state + shift) % 2147483646 + 1, square = ms_times(x, x))
    ms_times(ms_times(square, square), x);

function ms_from_seed(seed) = ms_scramble(ms_scramble(seed, 1234567891), 987654323);

// [the numbers below `count` in random order, the next state]
function ms_order(state, count) =
    let (keyed = [for (i = 0, key = ms_next(state); i < count; i = i + 1, key = ms_next(key)) [key, i]])
    [[for (row = ms_sorted(keyed)) row[1]], count > 0 ? ms_last(keyed)[0] : state];
