/* Takes out of traced contours what is no part of the shape: specks, hairlines, and a frame round it. */
#pragma once

#include "base/error.h"
#include "silhouette/contours.h"

/* At least one piece stays. It warns of all but dust. A drawing keeps smaller dots than a picture that may
 * have been scanned. */
void sift_contours(Contours *contours, bool is_drawing, Warnings *warnings);
