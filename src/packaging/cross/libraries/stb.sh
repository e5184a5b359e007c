# shellcheck shell=bash disable=SC2034
# stb_truetype and stb_image, each of which is one header. The program compiles them.
PACKAGE=libstb VERSION=0.0~git20220908 LICENCE=LICENSE

build() {
    mkdir "$PREFIX/include/stb"
    cp "$SOURCE"/stb_{truetype,image}.h "$PREFIX/include/stb"
    printf '%s\n' "Name: stb" "Description: $PACKAGE" "Version: $VERSION" "Cflags: -I$PREFIX/include/stb" \
        >"$PREFIX/lib/stb.pc"
}
