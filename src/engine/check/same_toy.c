#include "engine/check/same_toy.h"

int same_toy_body(const StoredMazes *mazes, const IntList *maze_of_body, int own, PartChoice part) {
    const Recipe *recipe = &mazes->at[maze_of_body->at[own]].recipe;
    const int own_part = recipe->part == PART_ALL ? PART_MAZE : recipe->part;
    if (own_part == (int)part)
        return own;
    for (int body = 0; body < maze_of_body->count; body++) {
        if (maze_of_body->at[body] == NO_MAZE)
            continue;
        const Recipe *other = &mazes->at[maze_of_body->at[body]].recipe;
        if (other->part == (int)part && recipes_are_of_one_toy(other, recipe))
            return body;
    }
    return NOT_IN_FILE;
}

Recipe same_toy_recipe(const StoredMazes *mazes, int maze) {
    const Recipe *own = &mazes->at[maze].recipe;
    Recipe recipe = *own;
    for (int i = 0; i < mazes->count; i++) {
        const Recipe *other = &mazes->at[i].recipe;
        if (other->part != own->part && recipes_are_of_one_toy(other, own))
            recipe.part = PART_ALL;
    }
    return recipe;
}
