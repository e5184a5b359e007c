#include "os/windows/wide.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* A path of the second form is passed to the disk as it is, and may be 32,767 characters long. */
#define NETWORK_PREFIX "\\\\"
#define LONG_PREFIX "\\\\?\\"
#define LONG_NETWORK_PREFIX "\\\\?\\UNC\\"

wchar_t *widen(const char *text) {
    const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW(wchar_t, size + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char *narrow(const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *utf8 = NEW(char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

wchar_t *widen_path(const char *path) {
    enum {
        LONGEST_PLAIN_FOLDER = MAX_PATH - 13 /* it must leave room for a short file name */
    };
    wchar_t *given = widen(path);
    const DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = NEW(wchar_t, size + 1);
    GetFullPathNameW(given, size, full, NULL);
    free(given);
    if (size <= LONGEST_PLAIN_FOLDER)
        return full;

    char *plain = narrow_path(full);
    char *prefixed = text_loosely_starts_with(plain, NETWORK_PREFIX)
                         ? format_string(LONG_NETWORK_PREFIX "%s", plain + strlen(NETWORK_PREFIX))
                         : format_string(LONG_PREFIX "%s", plain);
    wchar_t *wide = widen(prefixed);
    free(prefixed);
    free(plain);
    free(full);
    return wide;
}

char *narrow_path(const wchar_t *path) {
    char *given = narrow(path);
    char *plain = NULL;
    if (text_loosely_starts_with(given, LONG_NETWORK_PREFIX))
        plain = format_string(NETWORK_PREFIX "%s", given + strlen(LONG_NETWORK_PREFIX));
    else if (text_loosely_starts_with(given, LONG_PREFIX))
        plain = copy_string(given + strlen(LONG_PREFIX));
    else
        return given;
    free(given);
    return plain;
}

HANDLE open_shared(const char *path, DWORD access) {
    wchar_t *wide = widen_path(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const DWORD cause = GetLastError();
    free(wide);
    SetLastError(cause);
    return file;
}

bool fail_because(DWORD cause, const char *action, const char *path, Error *error) {
    const DWORD on_one_line = FORMAT_MESSAGE_MAX_WIDTH_MASK;
    wchar_t words[MESSAGE_SIZE];
    if (!FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | on_one_line, NULL, cause,
                        0, words, COUNT_OF(words), NULL))
        return fail(error, "cannot %s %s: Windows error %lu", action, path, cause);
    char *reason = narrow(words);
    error_set(error, STATUS_FAILED, "cannot %s %s: %s", action, path, text_trim(reason));
    free(reason);
    return false;
}
