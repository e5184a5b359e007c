/* Paths and folders on Windows. */
#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "os/desktop.h"
#include "os/os.h"
#include "os/windows/wide.h"

/* HOME and the XDG variables are not among them: MSYS2 and Git Bash set those, and no slicer heeds them. */
static const char *const FOLDER_VARIABLES[] = {"APPDATA",           "LOCALAPPDATA", "ProgramFiles",
                                               "ProgramFiles(x86)", "TEMP",         "USERPROFILE"};

char *os_expand_path(const char *pattern) {
    if (*pattern == '/')
        return NULL; /* a place on another system */
    if (*pattern != '$')
        return copy_string(pattern);
    const size_t name_length = strcspn(pattern + 1, "/");
    const char *rest = pattern + 1 + name_length;
    char *folder = NULL;
    for (int i = 0; i < COUNT_OF(FOLDER_VARIABLES); i++)
        if (strlen(FOLDER_VARIABLES[i]) == name_length &&
            text_loosely_starts_with(pattern + 1, FOLDER_VARIABLES[i]))
            folder = os_variable(FOLDER_VARIABLES[i]);
    if (!folder || !*rest)
        return folder;
    char *path = path_join(folder, rest + 1);
    free(folder);
    return path;
}

/* With links followed, and in the letter case that the disk has. NULL if there is no such file. */
static wchar_t *final_path(const char *path) {
    HANDLE file = open_shared(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    const DWORD size = GetFinalPathNameByHandleW(file, NULL, 0, VOLUME_NAME_DOS);
    wchar_t *final = size ? NEW(wchar_t, size + 1) : NULL;
    if (final)
        GetFinalPathNameByHandleW(file, final, size + 1, VOLUME_NAME_DOS);
    CloseHandle(file);
    return final;
}

char *os_absolute_path(const char *path) {
    wchar_t *wide = final_path(path);
    if (!wide)
        wide = widen_path(path);
    char *absolute = narrow_path(wide);
    free(wide);
    return absolute;
}

static DWORD attributes_of(const char *path) {
    wchar_t *wide = widen_path(path);
    const DWORD attributes = GetFileAttributesW(wide);
    free(wide);
    return attributes;
}

bool os_exists(const char *path) {
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool os_is_folder(const char *path) {
    const DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

/* Not every reparse point is a link: OneDrive makes one of each file that it keeps. */
bool os_is_link(const char *path) {
    wchar_t *wide = widen_path(path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    const DWORD tag = entry.dwReserved0;
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(tag);
}

Names os_list_folder(const char *path) {
    char *pattern = path_join(path, "*");
    wchar_t *wide = widen_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    Names names = {0};
    if (search == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            PUSH(names, narrow(entry.cFileName));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    names_sort(&names);
    return names;
}

bool os_make_folder(const char *path, Error *error) {
    if (os_is_folder(path))
        return true;
    char *parent = path_folder(path);
    const bool has_parent = !strcmp(parent, path) || os_make_folder(parent, error);
    free(parent);
    if (!has_parent)
        return false;
    wchar_t *wide = widen_path(path);
    const DWORD cause = CreateDirectoryW(wide, NULL) ? 0 : GetLastError();
    free(wide);
    if (cause && !os_is_folder(path))
        return fail_because(cause, "make the folder", path, error);
    return true;
}

char *os_make_temporary_folder(Error *error) {
    wchar_t wide_parent[MAX_PATH + 2] = {0}; /* it will end in a backslash */
    GetTempPathW(COUNT_OF(wide_parent), wide_parent);
    char *parent = narrow(wide_parent);
    char *path = format_string("%smazesmith-%08x", parent, os_entropy());
    free(parent);
    if (os_make_folder(path, error))
        return path;
    free(path);
    return NULL;
}

bool os_remove(const char *path, Error *error) {
    wchar_t *wide = widen_path(path);
    const DWORD cause = DeleteFileW(wide) ? 0 : GetLastError();
    free(wide);
    if (cause && cause != ERROR_FILE_NOT_FOUND && cause != ERROR_PATH_NOT_FOUND)
        return fail_because(cause, "remove", path, error);
    return true;
}

void os_remove_if_empty(const char *folder) {
    if (os_is_link(folder))
        return; /* Windows would remove the link, whatever it leads to */
    wchar_t *wide = widen_path(folder);
    RemoveDirectoryW(wide);
    free(wide);
}

bool os_rename(const char *path, const char *new_path, Error *error) {
    wchar_t *from = widen_path(path);
    wchar_t *to = widen_path(new_path);
    const DWORD cause = MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING) ? 0 : GetLastError();
    free(to);
    free(from);
    if (cause)
        return fail_because(cause, "rename", path, error);
    return true;
}

bool os_make_runnable(const char *path, Error *error) {
    (void)path;
    (void)error;
    return true;
}

struct Lock {
    HANDLE mutex;
};

/* A mutex's name cannot hold a path, so it holds the path's checksum. */
Lock *os_lock_folder(const char *folder) {
    char *path = os_absolute_path(folder);
    char *name = format_string("mazesmith-%08lx", crc32(0, (const Bytef *)path, (uInt)strlen(path)));
    Lock *lock = NEW(Lock, 1);
    lock->mutex = CreateMutexA(NULL, FALSE, name);
    if (lock->mutex)
        WaitForSingleObject(lock->mutex, INFINITE);
    free(name);
    free(path);
    return lock;
}

void os_unlock(Lock *lock) {
    if (lock->mutex) {
        ReleaseMutex(lock->mutex);
        CloseHandle(lock->mutex);
    }
    free(lock);
}
