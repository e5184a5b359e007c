/* Paints a scene into an image, within a fixed amount of work and memory. */
#pragma once

#include "silhouette/svg/scene.h"

typedef struct {
    Bounds area; /* of the scene; not empty */
    int side;    /* the pixels along its longer side */
    bool hides_lone_strokes;
} View;

/* From the scene's coordinates to pixels. */
Matrix view_matrix(View view);

typedef struct {
    Image image;   /* has no pixels if it would take too long or too much; else the caller frees them */
    double effort; /* the share of the work allowed that it took */
} Painting;

Painting paint_scene(const Scene *scene, View view);
