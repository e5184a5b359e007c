/* A picture of the face that a toy's label is cut into, which the thumbnail cannot show. */
#pragma once

#include "base/buffer.h"
#include "design/design.h"

#define LABEL_PICTURE_PART "Metadata/lettering.png"

/* Adds a PNG of that face of a built part, turned so that the letters read rightly. */
void label_picture_write(const Part *part, Buffer *out);
