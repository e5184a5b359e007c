// ---- Random numbers: MINSTD, which doubles hold exactly. rands() differs between OpenSCAD versions. ----
// The state is also the number drawn: after `drawn = ms_next(state)`, ms_pick(list, drawn) chooses an item.

function ms_modulus() = 2147483647;
function ms_largest_seed() = ms_modulus() - 1;

function ms_next(state) = state * 48271 % ms_modulus();
function ms_pick(list, drawn) = list[drawn % len(list)];

// What a step that draws numbers returns: its result, and the state for the next step.
function ms_drawn(result, state) = [result, state];
function ms_result(drawn) = drawn[0];
function ms_state(drawn) = drawn[1];

// a * b modulo the modulus. b is taken in two halves, since a double holds only 53 bits of a product.
function ms_times(a, b) =
    let (half = 65536, high_product = a * floor(b / half) % ms_modulus())
    (high_product * half + a * (b % half)) % ms_modulus();

// Adds a constant and takes the fifth power. Both steps are one-to-one, so different seeds stay different, while
// consecutive seeds become unrelated.
function ms_scramble(state, shift) =
    let (x = (state + shift) % ms_largest_seed() + 1, square = ms_times(x, x))
    ms_times(ms_times(square, square), x);

function ms_from_seed(seed) =
    assert(seed >= 1 && seed <= ms_largest_seed())
    ms_scramble(ms_scramble(seed, 1234567891), 987654323);

// The next `count` numbers. The last of them is the new state.
function ms_draws(state, count) =
    [for (i = 0, drawn = ms_next(state); i < count; i = i + 1, drawn = ms_next(drawn)) drawn];

// Draws the numbers below `count` in random order, by sorting them on a random key.
function ms_order(state, count) =
    let (keys = ms_draws(state, count))
    ms_drawn(ms_sorted_by(keys, [for (i = ms_upto(count)) i]), count > 0 ? ms_last(keys) : state);
