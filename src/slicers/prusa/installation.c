/* Where PrusaSlicer is installed. */
#include "slicers/prusa/prusa.h"

static const Place PLACES[] = {
    {"$XDG_CONFIG_HOME/PrusaSlicer", {"prusa-slicer", "PrusaSlicer", "prusaslicer"}},
    {"$HOME/.var/app/com.prusa3d.PrusaSlicer/config/PrusaSlicer",
     {"$XDG_DATA_HOME/flatpak/exports/bin/com.prusa3d.PrusaSlicer",
      "/var/lib/flatpak/exports/bin/com.prusa3d.PrusaSlicer"},
     .icon = "com.prusa3d.PrusaSlicer"},
    {"$HOME/snap/prusa-slicer/current/.config/PrusaSlicer", {"/snap/bin/prusa-slicer"}},
    {"$HOME/Library/Application Support/PrusaSlicer",
     {"/Applications/PrusaSlicer.app/Contents/MacOS/PrusaSlicer",
      "/Applications/Original Prusa Drivers/PrusaSlicer.app/Contents/MacOS/PrusaSlicer"}},
    {"$APPDATA/PrusaSlicer",
     {"$ProgramFiles/Prusa3D/PrusaSlicer/prusa-slicer.exe",
      "$LOCALAPPDATA/Programs/Prusa3D/PrusaSlicer/prusa-slicer.exe", "prusa-slicer.exe"}},
    {0},
};

const Installation PRUSA_INSTALLATION = {
    .variable = "MAZESMITH_PRUSA",
    .places = PLACES,
    .hand_over_flag = "--single-instance",
    .hand_over_warning = "PrusaSlicer puts this file in the middle of its plate; if other models are there, "
                         "press A to arrange them",
};
