/* Our plugin for PrusaSlicer 3: a manifest, and a menu command for each kind that is stocked. */
#pragma once

#include "desktop/prusa/gallery.h"

/* Call it once the slots are filled. It removes the commands of kinds that have none. */
bool lua_plugin_write(const Gallery *gallery, Ledger *ledger, Error *error);
