// ---- The ball, for the kinds that have one ----

// A channel is as wide and as deep as the ball and its clearance, which is at most twice the ball.
function ms_ball_recipe(recipe) =
    let (ball = ms_get(recipe, "ball"),
         asked = ms_get(recipe, "clearance"),
         clearance = asked == 0 ? max(1000, floor(ball / 8)) : asked)
    concat(ms_demand_within("clearance", clearance, 100, 2 * ball),
           [["clearance", clearance], ["channel", ball + clearance]], recipe);

function ms_ball_to_buy(puzzle) = str(ms_with_article(ms_get(puzzle, "ball") / 1000), " mm ball");

// The record with "entry": the hole in lips that the ball is pressed through. `asked` is 0 for the usual one.
function ms_ball_entry(ball, asked, least_percent) =
    let (entry = asked == 0 ? ball - min(200, floor(ball / 15)) : asked)
    concat(ms_demand_within("entry", entry, floor(ball * least_percent / 100), ball - 1), [["entry", entry]]);
