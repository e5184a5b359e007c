/* What `check` says of a file that has been judged: as JSON for programs, and as rows of a summary for
 * people. The caller releases both. */
#pragma once

#include "design/description.h"
#include "engine/check/check.h"

json_t *inspection_report(const Inspection *inspection);
Notes inspection_summary(const Inspection *inspection);
