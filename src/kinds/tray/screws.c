#include "kinds/tray/screws.h"

#include <assert.h>

#include "base/memory.h"
#include "kinds/tray/options.h"

static const ScrewSize SIZES[] = {
    {"M2", .thread = 2000, .bore = 1600, .lid_hole = 2400, .boss = 2000, .inset = 3000},
    {"M2.5", .thread = 2500, .bore = 2050, .lid_hole = 2900, .boss = 2300, .inset = 3500},
    {"M3", .thread = 3000, .bore = 2500, .lid_hole = 3400, .boss = 2700, .inset = 4000},
};

const ScrewSize *screw_size(int screw) {
    assert(screw >= 0 && screw < COUNT_OF(SIZES));
    return &SIZES[screw];
}

const char *screw_name(int index) {
    return index < COUNT_OF(SIZES) ? SIZES[index].name : NULL;
}
