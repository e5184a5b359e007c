/* What is known of an SVG's elements wherever they are used: their ids, styles and paths, and the colours of
 * its gradients. Each is worked out once. All work is counted, since links can use an element over and over.
 */
#pragma once

#include "silhouette/svg/css.h"
#include "silhouette/svg/scene.h"

typedef struct Element Element;

/* Do not move it. Release it with elements_close(). */
typedef struct {
    Sheet sheet;
    xmlHashTablePtr by_id;
    LIST(Element *) known;
    int path_steps;
    bool has_script;
    int64_t budget; /* of work that is left; once it is below 0, results are incomplete */
} Elements;

void elements_open(Elements *elements, xmlNode *root);
void elements_close(Elements *elements);

/* The element that "#id" or "url(#id)" names, or NULL. */
xmlNode *elements_linked(Elements *elements, const char *link);

/* The first element in another, or NULL. It counts the work of going through them all. */
xmlNode *elements_first_child(Elements *elements, xmlNode *parent);

/* Its style, with what it inherits from `parent`. */
Style elements_style(Elements *elements, xmlNode *element, const Style *parent);

/* The same where it stands in the file, and not where it is used. */
Style elements_style_in_place(Elements *elements, xmlNode *element);

/* The path of a shape, which the scene owns. */
const Path *elements_path(Elements *elements, xmlNode *shape, Spot viewport, Scene *scene);

typedef struct {
    Colour colour;  /* the mean of its stops, since all that matters is whether it stands out */
    bool fades_out; /* its last stop is clear */
} Gradient;

Gradient elements_gradient(Elements *elements, xmlNode *gradient);

/* A colour, or "currentColor". Black if it is neither. */
Colour style_colour(const Style *style, const char *value);
