/* Goes through an SVG's elements as a browser would, and lists what is to be painted. */
#pragma once

#include "silhouette/svg/scene.h"

/* Fails for what is shown but cannot be used, such as live text, and warns of effects that it leaves out.
 * Release the scene with scene_free(), even then. */
bool svg_walk(xmlNode *root, Scene *scene, Warnings *warnings, Error *error);
