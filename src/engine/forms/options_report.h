/* The options as JSON, from which front ends make their forms. */
#pragma once

#include "base/json.h"

/* Returns a new reference. */
json_t *options_report(void);
