/* Reads the page's question, has it answered, and writes the answer. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "engine/forms/form.h"
#include "web/web.h"

static const struct {
    const char *name;
    bool (*answer)(Exchange *exchange, Error *error);
} QUESTIONS[] = {{"table", answer_table},     {"form", answer_form},   {"scene", answer_scene},
                 {"picture", answer_picture}, {"files", answer_files}, {"check", answer_check},
                 {"open", answer_open}};

json_t *exchange_attach(Exchange *exchange, const void *bytes, size_t size) {
    json_t *reference = json_pack("{s[II]}", "$bytes", (json_int_t)exchange->bytes.size, (json_int_t)size);
    if (size)
        buffer_add(&exchange->bytes, bytes, size);
    return reference;
}

const char *exchange_text(const Exchange *exchange, const char *key) {
    const char *text = json_string_value(json_object_get(exchange->question, key));
    return text ? text : "";
}

static void write_line(json_t *value, FILE *stream) {
    Buffer line = {0};
    json_write(value, &line);
    fprintf(stream, "%s\n", buffer_text(&line));
    buffer_free(&line);
}

/* It never cancels: the page does that by ending the worker. */
static bool show_progress(void *context, const char *stage, int percent) {
    (void)context;
    write_line(json_pack("{ss si}", "stage", stage, "percent", percent), stderr);
    return true;
}

static bool read_file(json_t *listed, InputFile *file, Error *error) {
    const size_t size = (size_t)json_integer_value(json_object_get(listed, "size"));
    file->name = json_string_value(json_object_get(listed, "name"));
    assert(file->name);
    if (fread(buffer_reserve(&file->bytes, size), 1, size, stdin) != size)
        return fail(error, "%s could not be read to its end", file->name);
    buffer_commit(&file->bytes, size);
    return true;
}

static bool read_question(Exchange *exchange, Error *error) {
    Buffer line = {0};
    for (int next = getchar(); next != '\n' && next != EOF; next = getchar())
        buffer_add(&line, &(char){(char)next}, 1);
    exchange->question = json_parse(buffer_text(&line), error);
    buffer_free(&line);
    if (!exchange->question)
        return false;

    json_t *files = json_object_get(exchange->question, "files");
    exchange->file_count = (int)json_array_size(files);
    assert(exchange->file_count <= MAX_FILES);
    for (int i = 0; i < exchange->file_count; i++) {
        if (!read_file(json_array_get(files, (size_t)i), &exchange->files[i], error))
            return false;
    }
    return true;
}

static bool answer(Exchange *exchange, Error *error) {
    const char *name = exchange_text(exchange, "ask");
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        if (!strcmp(name, QUESTIONS[i].name))
            return QUESTIONS[i].answer(exchange, error);
    }
    return refuse(error, "there is no question '%.60s'", name);
}

int main(void) {
    Exchange exchange = {.answer = json_object(), .progress = {show_progress, NULL}};
    Error error = {0};
    if (!read_question(&exchange, &error) || !answer(&exchange, &error)) {
        const Shape *shape = shape_named(exchange_text(&exchange, "shape"));
        json_object_set_new(exchange.answer, "refusal", form_complaint(shape, &error));
    }
    write_line(exchange.answer, stdout);
    fwrite(buffer_text(&exchange.bytes), 1, exchange.bytes.size, stdout);

    for (int i = 0; i < exchange.file_count; i++)
        buffer_free(&exchange.files[i].bytes);
    buffer_free(&exchange.bytes);
    json_decref(exchange.question);
    return STATUS_DONE;
}
