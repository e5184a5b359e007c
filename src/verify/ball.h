/* A ball in a copy of a maze, and how it moves: in short steps, after each of which it is pushed clear of
 * what it touches. So it glances off slanted walls and is funnelled into any opening that it fits. Gravity
 * plays no part, since the player can hold the maze any way. Points are the copy's, in millimetres. */
#pragma once

#include "verify/blueprint.h"
#include "verify/surface.h"

typedef struct {
    double radius;
    Surface surface; /* of the copy */
    const Blueprint *blueprint;
    Placement placement;
} Ball;

/* Where a point of the course, or the centre of one of its cells, lies in the copy. */
Vector ball_place(const Ball *ball, Point3 point);
Vector ball_cell_place(const Ball *ball, int cell);

/* Whether the ball is as good as at a point. The course was drawn for the designed ball at the designed size,
 * so another may not get right to its points. */
bool ball_is_near(const Ball *ball, Vector at, Vector point);

/* Pushes the ball clear of the surface and the covers. False if it is wedged. */
bool ball_settle(const Ball *ball, Vector *at);

/* One step in a unit direction. False if the ball makes next to no headway, which leaves it where it was. */
bool ball_step(const Ball *ball, Vector direction, Vector *at);

/* Steps in the direction of a point until the ball is level with it. False if it is stopped before it is
 * near. */
bool ball_advance(const Ball *ball, Vector aim, Vector *at);
