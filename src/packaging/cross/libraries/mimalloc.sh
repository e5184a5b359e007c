# shellcheck shell=bash disable=SC2034
# mimalloc, in place of musl's own malloc, with which a plate of many mazes takes half as long again.
PACKAGE=mimalloc VERSION=2.0.9 LICENCE=LICENSE

is_wanted() {
    [ "$SYSTEM" = linux ]
}

# set_default OPTION VALUE
set_default() {
    sed -i -E "s/\{ *[0-9]+,( *UNINIT, MI_OPTION\($1\))/{ $2,\1/" src/options.c
    grep -q "{ $2, *UNINIT, MI_OPTION($1)" src/options.c
}

# Page faults would take a quarter of a run, so the heap asks for huge pages from its start.
prepare() {
    set_default large_os_pages 1
    set_default eager_commit_delay 0
}

build() {
    compile "$SOURCE/src/static.c" -I"$SOURCE/include" -DMI_MALLOC_OVERRIDE -fno-builtin-malloc
    install_library mimalloc mimalloc
}
