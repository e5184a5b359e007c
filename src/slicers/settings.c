#include "slicers/settings.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/text.h"

void settings_add(Settings *settings, const char *key, const char *format, ...) {
    int place = 0;
    while (place < settings->count && strcmp(settings->at[place].key, key) != 0)
        place++;
    assert(place < COUNT_OF(settings->at));
    settings->count = MAX(settings->count, place + 1);
    Setting *setting = &settings->at[place];
    setting->key = key;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(setting->value.text, sizeof setting->value.text, format, arguments);
    va_end(arguments);
}

SettingValue setting_value(const char *text, size_t length) {
    SettingValue value = {0};
    memcpy(value.text, text, MIN(length, sizeof value.text - 1));
    return value;
}

SettingValue setting_next_value(const char **list) {
    const char *start = text_skip_spaces(*list);
    const size_t length = strcspn(start, ",");
    *list = start[length] == ',' ? start + length + 1 : start + length;
    return setting_value(start, length);
}

static bool read_coordinate(const char *text, size_t length, int *microns) {
    enum {
        FARTHEST = 100000000 /* so that products of differences fit 64 bits */
    };
    SettingValue value = setting_value(text, length);
    return number_read_stored(text_trim(value.text), microns) && abs(*microns) <= FARTHEST;
}

bool setting_read_corners(const char *list, Polyline *polygon) {
    enum {
        MAX_CORNERS = 2000
    };
    while (*list) {
        const size_t length = strcspn(list, ",");
        const size_t x_length = strcspn(list, "xX,");
        Point2 corner = {0};
        if (x_length == length || polygon->count == MAX_CORNERS ||
            !read_coordinate(list, x_length, &corner.x) ||
            !read_coordinate(list + x_length + 1, length - x_length - 1, &corner.y))
            return false;
        PUSH(*polygon, corner);
        list += list[length] == ',' ? length + 1 : length;
    }
    return true;
}

bool setting_is_private(const char *key) {
    static const char *const starts[] = {"print_host", "printhost_", "octoprint_"};
    static const char *const words[] = {
        "access_code", "address",  "apikey", "credentials",   "hostname", "ip",       "key",
        "passwd",      "password", "secret", "serial_number", "token",    "username", "url"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (text_loosely_starts_with(key, starts[i]))
            return true;
    }
    char *framed_key = text_make_lower(format_string("_%s_", key));
    bool found = false;
    for (int i = 0; i < COUNT_OF(words); i++) {
        char *framed_word = format_string("_%s_", words[i]);
        if (strstr(framed_key, framed_word))
            found = true;
        free(framed_word);
    }
    free(framed_key);
    return found;
}
