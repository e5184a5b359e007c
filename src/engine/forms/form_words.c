/* Errors and warnings for someone who sees a form, where options go by their labels. */
#include "base/buffer.h"
#include "base/text.h"
#include "engine/forms/form.h"
#include "recipe/choices.h"
#include "recipe/options.h"
#include "slicers/slicer.h"

/* NULL unless the form has that field. */
static const Option *field_of(const Shape *shape, const char *name) {
    const Option *option = shape && name ? option_find(shape, name) : NULL;
    return option && option->label ? option : NULL;
}

/* As in "Ball 4.5 mm", "Lid “Clear sheet with screws”" or "without Key ring tab". */
static void add_remedy(const Option *field, const char *value, Buffer *out) {
    if (!*value && field->type == TYPE_FLAG)
        buffer_printf(out, "without %s", field->label);
    else if (!*value)
        buffer_printf(out, "%s left empty", field->label);
    else if (field->table == slicer_name && slicer_chosen(option_valid_value(field, value).number))
        buffer_add_text(out, slicer_chosen(option_valid_value(field, value).number)->title);
    else if (field->titles)
        buffer_printf(out, "%s “%s”", field->label, option_choice_title(field, value));
    else
        buffer_printf(out, "%s %s%s", field->label, value, option_decimals(field) ? " mm" : "");
}

static json_t *remedy_json(const Option *field, const char *value) {
    Buffer title = {0};
    add_remedy(field, value, &title);
    text_capitalise(title.data);
    json_t *remedy = json_pack("{ss so so}", "field", field->name, "value", json_text(value), "title",
                               json_text(title.data));
    buffer_free(&title);
    return remedy;
}

/* A number is repeated, since it may have come from a link or a file, and then no field shows it. */
static void add_subject(const Option *field, const char *value, Buffer *out) {
    const bool is_number = field->type == TYPE_LENGTH || field->type == TYPE_INTEGER || field->dimensions;
    if (is_number && *value)
        buffer_printf(out, "%s %s: ", field->label, value);
    else
        buffer_printf(out, "%s: ", field->label);
}

json_t *form_complaint(const Shape *shape, const Error *error) {
    const Option *at_fault = field_of(shape, error->option);
    Buffer message = {0};
    buffer_add(&message, error->message, (size_t)error->context_length);
    if (at_fault)
        add_subject(at_fault, error->value, &message);
    buffer_add_text(&message, error->message + error->context_length);
    /* A file's name must keep its spelling. */
    if (shape && !error->context_length)
        text_capitalise(message.data);
    json_t *reason = json_text(message.data);

    json_t *remedies = json_array();
    const char *own_value = NULL;
    for (const Remedy *remedy = error->remedies; remedy < error->remedies + error->remedy_count; remedy++) {
        const Option *field = field_of(shape, remedy->option);
        if (!field || !remedy->is_tried)
            continue;
        buffer_add_text(&message, json_array_size(remedies) ? ", or " : ". Try ");
        add_remedy(field, remedy->value, &message);
        json_array_append_new(remedies, remedy_json(field, remedy->value));
        if (field == at_fault && *remedy->value && !own_value)
            own_value = remedy->value;
    }
    json_t *complaint =
        json_pack("{so so ss? ss? so}", "message", json_text(message.data), "reason", reason, "field",
                  at_fault ? at_fault->name : NULL, "value", own_value, "remedies", remedies);
    buffer_free(&message);
    return complaint;
}

json_t *form_warnings(const Shape *shape, const Warnings *warnings) {
    json_t *list = json_array();
    for (int i = 0; i < warnings->count; i++) {
        json_t *warning = form_complaint(shape, &warnings->at[i]);
        /* Several of a slicer's settings in a row may have one sentence. */
        if (!json_equal(warning, json_array_get(list, json_array_size(list) - 1)))
            json_array_append(list, warning);
        json_decref(warning);
    }
    return list;
}

json_t *form_set_aside(const Shape *shape, const Option *option, bool is_replaced) {
    const Option *cause = option_of(shape, is_replaced ? option->replaced_by : option->when.option);
    Buffer message = {0};
    if (is_replaced)
        buffer_printf(&message, "This takes the place of “%s”. Empty it to have that back", option->label);
    else
        buffer_printf(&message, "“%s” does not go with this choice, so it is left out", option->label);
    json_t *item = json_pack("{ss so}", "field", cause->name, "message", json_text(message.data));
    buffer_free(&message);
    return item;
}

json_t *form_number(const Option *option, int value) {
    return option_decimals(option) ? json_mm(value) : json_integer(value);
}
