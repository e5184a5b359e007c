# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs, and the way to install them. Sourced by the scripts.
# shellcheck disable=SC2034

BUILD_PACKAGES=(gcc g++ libc6-dev meson ninja-build pkg-config libxml2-dev zlib1g-dev libzip-dev lib3mf-dev
    libjansson-dev libpng-dev libhpdf-dev libutf8proc-dev libstb-dev libpolyclipping-dev fonts-liberation2)

# Faster deflating, on the architectures that it is packaged for.
case $(uname -m) in x86_64 | aarch64) BUILD_PACKAGES+=(libisal-dev) ;; esac

TEST_PACKAGES=(libcmocka-dev python3-pytest python3-pytest-xdist python3-numpy python3-scipy python3-pil
    python3-shapely python3-ezdxf poppler-utils librsvg2-bin locales zsh fish man-db git dpkg-dev xz-utils file)

HOST_PACKAGES=(prusa-slicer cura openscad xvfb xauth xdotool libgl1-mesa-dri dbus iproute2 imagemagick
    fonts-dejavu-core desktop-file-utils python3-gi lua5.4 chromium chromium-driver python3-selenium firefox-esr)

# For tests/release/run.
EMULATOR_PACKAGES=(wine64 qemu-user)

LINT_PACKAGES=(clang clang-format clang-tidy libclang-rt-dev flake8 mypy shellcheck lua-check mingw-w64-x86-64-dev)

install_packages() {
    local missing=() package as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. The packages are: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# install_node_tools [NPM OPTION]...: puts the packages of tests/node/package.json in build-node/.
install_node_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    mkdir -p build-node
    cp tests/node/package.json build-node/
    npm install --prefix build-node --no-audit --no-fund --no-package-lock --ignore-scripts --loglevel=error "$@"
}

# install_web_tools TOP: puts the packages of plugins/web/package-lock.json beside it, unless they are there.
install_web_tools() {
    local folder=$1/plugins/web
    command -v npm >/dev/null || install_packages nodejs npm
    cmp -s "$folder/package-lock.json" "$folder/node_modules/.installed-from" && return
    (cd "$folder" && npm ci --loglevel=error && cp package-lock.json node_modules/.installed-from)
}

# configure_build FOLDER [MESON OPTION]...
configure_build() {
    local folder=$1
    shift
    if [ -f "$folder/build.ninja" ]; then
        meson setup --reconfigure "$folder" "$@" >/dev/null
    else
        meson setup "$folder" "$@"
    fi
}
