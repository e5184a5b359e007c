/* A build tool: `embed_tool OUTPUT.c ROOT PATH...` writes the table that embedded.h declares. */
#include <stdbool.h>
#include <stdio.h>

static bool write_bytes(FILE *out, int number, const char *root, const char *path) {
    char full_path[4096];
    snprintf(full_path, sizeof full_path, "%s/%s", root, path);
    FILE *in = fopen(full_path, "rb");
    if (!in) {
        perror(full_path);
        return false;
    }
    fprintf(out, "static const unsigned char file%d[] = {", number);
    for (int byte = fgetc(in), count = 0; byte != EOF; byte = fgetc(in), count++)
        fprintf(out, "%s%d,", count % 24 ? "" : "\n", byte);
    fputs("0};\n", out);
    return fclose(in) == 0;
}

int main(int argc, char **argv) {
    enum {
        FIRST_PATH = 3
    };
    FILE *out = argc > FIRST_PATH ? fopen(argv[1], "w") : NULL;
    if (!out) {
        fputs("usage: embed_tool OUTPUT.c ROOT PATH...\n", stderr);
        return 2;
    }
    bool done = true;
    fputs("#include \"base/embedded.h\"\n", out);
    for (int i = FIRST_PATH; done && i < argc; i++)
        done = write_bytes(out, i, argv[2], argv[i]);
    fputs("const EmbeddedFile EMBEDDED_FILES[] = {\n", out);
    for (int i = FIRST_PATH; i < argc; i++)
        fprintf(out, "{\"%s\", (const char *)file%d, sizeof file%d - 1},\n", argv[i], i, i);
    fputs("{0}};\n", out);
    return fclose(out) == 0 && done ? 0 : 1;
}
