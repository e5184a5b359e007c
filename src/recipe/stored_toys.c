#include "recipe/stored_toys.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "recipe/migration.h"
#include "recipe/stored.h"

enum {
    MOST_RECIPES = 4000, /* the largest --count, with other parts and room to spare */
    MOST_LISTED = 30
};

/* ---- Grouping ---- */

static const char *part_of(const Recipe *recipe) {
    return recipe_part_is(recipe, PART_ALL) ? PART_MAZE : recipe_part(recipe);
}

static bool is_maze(const Recipe *recipe) {
    return strcmp(part_of(recipe), PART_MAZE) == 0;
}

/* A loose part fits its maze whatever its print settings, and whether or not the maze bears its seed. But two
 * mazes are copies only if they agree in those too. */
static bool belongs_to(const Recipe *recipe, const StoredToy *toy) {
    if (recipe->shape != toy->recipe.shape || recipe->seed != toy->recipe.seed)
        return false;
    const bool is_second_maze = toy->has_maze && is_maze(recipe);
    Recipe own = *recipe;
    Recipe other = toy->recipe;
    recipe_migrate(&own);
    recipe_migrate(&other);
    if (recipe_depends_on_format(&own) != recipe_depends_on_format(&other))
        return false;
    FOR_OPTIONS_OF (recipe->shape, option) {
        const bool shapes_every_part =
            option->role == ROLE_GEOMETRY && strcmp(option->name, "show-seed") != 0;
        const bool must_agree = is_second_maze ? option_is_stored(option) : shapes_every_part;
        if (must_agree && strcmp(option->name, "part") != 0 &&
            strcmp(recipe_text(&own, option).text, recipe_text(&other, option).text) != 0)
            return false;
    }
    return true;
}

static char *new_name(const StoredToys *found, const Recipe *recipe) {
    Buffer name = {0};
    buffer_add_text(&name, recipe->shape->name);
    if (shape_has(recipe->shape, HAS_MAZE))
        buffer_printf(&name, "-%d", recipe->seed);
    int namesakes = 0;
    for (int i = 0; i < found->toys.count; i++) {
        const Recipe *other = &found->toys.at[i].recipe;
        if (other->shape == recipe->shape && other->seed == recipe->seed)
            namesakes++;
    }
    if (namesakes > 0)
        buffer_printf(&name, "-%d", namesakes + 1);
    return name.data;
}

/* Returns the place of the toy that the recipe has joined or begun. */
static int add_to_toy(StoredToys *found, const Recipe *recipe) {
    int place = 0;
    while (place < found->toys.count && !belongs_to(recipe, &found->toys.at[place]))
        place++;
    if (place == found->toys.count) {
        const StoredToy first = {*recipe, new_name(found, recipe), is_maze(recipe)};
        PUSH(found->toys, first);
        return place;
    }
    StoredToy *toy = &found->toys.at[place];
    const bool is_other_part = !recipe_part_is(&toy->recipe, recipe_part(recipe));
    if (is_maze(recipe)) {
        toy->recipe = *recipe;
        toy->has_maze = true;
    }
    if (is_other_part)
        toy->recipe = recipe_for_part(&toy->recipe, PART_ALL);
    return place;
}

/* Copies of a body share their text, which is read once. `firsts` lists the first body with each text. */
static bool add_body(const char *const recipes[], int body, IntList *firsts, StoredToys *found,
                     Error *error) {
    for (int i = 0; i < firsts->count; i++) {
        if (strcmp(recipes[firsts->at[i]], recipes[body]) == 0) {
            found->bodies.at[body] = found->bodies.at[firsts->at[i]];
            return true;
        }
    }
    if (firsts->count == MOST_RECIPES)
        return fail(error, "holds more than the limit of %d recipes", MOST_RECIPES);
    PUSH(*firsts, body);
    Recipe recipe;
    if (!recipe_from_stored(recipes[body], &recipe, error))
        return false;
    found->bodies.at[body] = (StoredBody){add_to_toy(found, &recipe), part_of(&recipe)};
    return true;
}

bool stored_toys_find(const char *const recipes[], int count, StoredToys *found, Error *error) {
    *found = (StoredToys){0};
    IntList firsts = {0};
    bool done = true;
    for (int body = 0; body < count && done; body++) {
        PUSH(found->bodies, (StoredBody){NO_TOY, PART_MAZE});
        if (recipes[body])
            done = add_body(recipes, body, &firsts, found, error);
    }
    free(firsts.at);
    return done;
}

int stored_toys_body(const StoredToys *found, int toy, const char *part) {
    for (int body = 0; body < found->bodies.count; body++) {
        if (found->bodies.at[body].toy == toy && strcmp(found->bodies.at[body].part, part) == 0)
            return body;
    }
    return NOT_IN_FILE;
}

void stored_toys_free(StoredToys *found) {
    for (int i = 0; i < found->toys.count; i++)
        free(found->toys.at[i].name);
    free(found->toys.at);
    free(found->bodies.at);
    *found = (StoredToys){0};
}

/* ---- Choosing ---- */

/* The one toy with a maze and with that seed, or with any seed if it is NULL. */
static int only_maze(const StoredToys *found, const char *seed) {
    int only = NO_TOY;
    for (int i = 0; i < found->toys.count; i++) {
        const StoredToy *toy = &found->toys.at[i];
        if (!toy->has_maze || !shape_has(toy->recipe.shape, HAS_MAZE))
            continue;
        if (seed && strcmp(seed, number_text(toy->recipe.seed, 0).text) != 0)
            continue;
        if (only != NO_TOY)
            return NO_TOY;
        only = i;
    }
    return only;
}

static int only_with_label(const StoredToys *found, const char *label) {
    int only = NO_TOY;
    for (int i = 0; i < found->toys.count; i++) {
        if (!*label || !text_loosely_equals(found->toys.at[i].recipe.label, label))
            continue;
        if (only != NO_TOY)
            return NO_TOY;
        only = i;
    }
    return only;
}

static int find(const StoredToys *found, const char *name) {
    static const char object_prefix[] = "maze-"; /* as a slicer shows it */
    if (!name)
        return found->toys.count == 1 ? 0 : only_maze(found, NULL);
    if (text_loosely_starts_with(name, object_prefix))
        name += strlen(object_prefix);
    for (int i = 0; i < found->toys.count; i++) {
        if (text_loosely_equals(found->toys.at[i].name, name))
            return i;
    }
    const int by_seed = only_maze(found, name);
    return by_seed == NO_TOY ? only_with_label(found, name) : by_seed;
}

int stored_toys_choose(const StoredToys *found, const char *name, Error *error) {
    const int chosen = find(found, name);
    if (chosen != NO_TOY)
        return chosen;
    const int count = found->toys.count;
    Buffer names = {0};
    for (int i = 0; i < MIN(count, MOST_LISTED); i++) {
        const StoredToy *toy = &found->toys.at[i];
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", toy->name);
        if (*toy->recipe.label)
            buffer_printf(&names, " (%.40s)", toy->recipe.label);
    }
    if (count > MOST_LISTED)
        buffer_printf(&names, " and %d more", count - MOST_LISTED);
    if (count == 0)
        error_set(error, STATUS_REFUSED, "--maze needs a file with a Mazesmith recipe, and this has none");
    else if (name)
        error_set(error, STATUS_REFUSED, "--maze '%.60s' is not the name of one of its mazes: %s", name,
                  names.data);
    else
        error_set(error, STATUS_REFUSED, "it holds several mazes; name one with --maze: %s", names.data);
    buffer_free(&names);
    return NO_TOY;
}
