# shellcheck shell=bash disable=SC2034
# ISA-L's deflater, inflater and CRC-32. For Linux on x86-64 it picks its instructions when the program runs.
# The web page takes its plain C.
PACKAGE=libisal VERSION=2.30.0 LICENCE=LICENSE NEEDS=(zlib)

is_wanted() {
    [ "$PLATFORM" = linux-x86_64 ] || [ "$SYSTEM" = wasi ]
}

build() {
    local file folders=(-I"$SOURCE/include/" -I"$SOURCE/igzip/" -I"$SOURCE/crc/")
    local c_files=("$SOURCE"/igzip/{igzip{,_base,_icf_base,_icf_body,_inflate},hufftables_c,huff_codes,adler32_base,flatten_ll,encode_df}.c)
    mkdir "$PREFIX/include/isa-l"
    cp "$SOURCE"/include/{crc,igzip_lib,types}.h "$PREFIX/include/isa-l"
    if [ "$CPU" = x86_64 ]; then
        c_files+=("$SOURCE/crc/crc_base.c")
        for file in "$SOURCE"/crc/crc{16_,32_,_multibinary}*.asm \
            "$SOURCE"/igzip/igzip_{body,finish,icf_,multibinary,update_histogram_,deflate_hash,gen_,set_,inflate_multibinary,decode_block_stateless_}*.asm \
            "$SOURCE"/igzip/{rfc1951_lookup,adler32_,encode_df_,proc_heap}*.asm; do
            nasm -f elf64 "${folders[@]}" -o "${file##*/}.o" "$file"
        done
    else
        # Three aliases, which the program never reaches, have the wrong types, and WebAssembly refuses that.
        # In plain C, zlib's CRC-32 is the faster.
        c_files+=("$SOURCE/igzip/proc_heap_base.c" aliases.c)
        sed -E '/^\w+ (set_long_icf_fg|gen_icf_map_lh1|isal_adler32)\(/,/^}/d' \
            "$SOURCE/igzip/igzip_base_aliases.c" >aliases.c
        cat >>aliases.c <<'END'
#include <zlib.h>
void set_long_icf_fg(void *in, uint64_t done, uint64_t size, void *matches) { abort(); }
uint64_t gen_icf_map_lh1(void *stream, void *matches, uint32_t size) { abort(); }
uint32_t isal_adler32(uint32_t sum, const uint8_t *bytes, uint64_t size) { abort(); }
uint32_t crc32_gzip_refl(uint32_t crc, const uint8_t *bytes, uint64_t size) { return crc32_z(crc, bytes, size); }
END
    fi
    for file in "${c_files[@]}"; do
        compile "$file" "${folders[@]}"
    done
    install_library isal libisal
}
