#include "cli/welcome.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "os/desktop.h"
#include "version.h"

enum {
    MOST_WORDS = 4,
    LONGEST_ANSWER = 200
};

static const struct {
    const char *key, *offer;
    const char *words[MOST_WORDS];
} CHOICES[] = {
    {"1", "Make a round maze, as a 3MF file for your slicer", {"mazesmith", "round"}},
    {"2", "Make a cube maze", {"mazesmith", "faces"}},
    {"3", "Add mazes to PrusaSlicer", {"mazesmith", "plugin", "install", "prusa"}},
    {"4", "Add mazes to Cura", {"mazesmith", "plugin", "install", "cura"}},
    {"5", "List the commands", {"mazesmith", "--help"}},
};

static void introduce(void) {
    char *here = os_absolute_path(".");
    printf("Mazesmith " MAZESMITH_VERSION " makes random ball mazes for a 3D printer.\n\n"
           "Mazes are saved in %s\n"
           "The slicers will call this program, so unzip it to a folder where it can stay.\n"
           "For other shapes and sizes, double-click mazesmith.html, beside this program.\n"
           "Or type cmd in the address bar of that folder's window, press Enter, and try:\n"
           "mazesmith hex --ball 6 --diameter 120\n",
           here);
    free(here);
}

static void offer_choices(void) {
    puts("");
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        printf("  %s  %s\n", CHOICES[i].key, CHOICES[i].offer);
    printf("\nType a number and press Enter, or press Enter alone to close this window: ");
    fflush(NULL);
}

static void run_choice(const char *key, LineRunner *run) {
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        if (strcmp(key, CHOICES[i].key) != 0)
            continue;
        char *argv[MOST_WORDS + 1] = {0};
        int argc = 0;
        for (; argc < MOST_WORDS && CHOICES[i].words[argc]; argc++)
            argv[argc] = copy_string(CHOICES[i].words[argc]);
        run(argc, argv);
        while (argc)
            free(argv[--argc]);
        return;
    }
    printf("This window takes only the numbers 1 to %d.\n", COUNT_OF(CHOICES));
}

void welcome_run(LineRunner *run) {
    introduce();
    for (;;) {
        offer_choices();
        char answer[LONGEST_ANSWER];
        if (!fgets(answer, sizeof answer, stdin))
            return;
        const char *key = text_trim(answer);
        if (!*key)
            return;
        puts("");
        run_choice(key, run);
    }
}

void welcome_await_enter(void) {
    printf("\nPress Enter to close this window. ");
    fflush(NULL);
    getchar();
}
