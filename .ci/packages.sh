# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs. Sourced by run and .ci/run.

# shellcheck disable=SC2034 # Only run uses it.
rules_packages=(g++ cmake ninja-build catch2)
play_packages=(
    g++ cmake ninja-build pkg-config gettext
    libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libx11-dev libdecor-0-plugin-1-cairo
    libfmt-dev libcli11-dev nlohmann-json3-dev
    libfontconfig-dev libfribidi-dev libharfbuzz-dev libcairo2-dev libicu-dev libutf8proc-dev libminizip-dev libqrcodegen-dev
    fonts-comfortaa fonts-inter fonts-dejavu-core fonts-wqy-microhei fonts-noto-color-emoji
)
test_packages=(
    "${play_packages[@]}" catch2 libspeechd2 zbar-tools poppler-utils libxml2-utils
    xvfb xdotool x11-apps x11-xkb-utils openbox wmctrl weston libgl1-mesa-dri
)
packaging_packages=("${play_packages[@]}" dpkg-dev file librsvg2-bin)
# shellcheck disable=SC2034 # Only run uses it.
web_packages=(cmake ninja-build gettext libfmt-dev nlohmann-json3-dev fonts-comfortaa fonts-inter librsvg2-bin)
# shellcheck disable=SC2034 # Only run uses it.
browser_packages=(chromium firefox-esr webkit2gtk-driver xvfb xauth poppler-utils zbar-tools)
windows_packages=(
    cmake ninja-build pkg-config gettext dpkg-dev patch xz-utils g++-mingw-w64-x86-64-posix libz-mingw-w64-dev
    libcli11-dev nlohmann-json3-dev catch2 fonts-comfortaa fonts-inter librsvg2-bin icoutils
)
# shellcheck disable=SC2034 # Only run uses it.
wine_packages=(wine wine64)
# llvm has the symbolizer, which puts names and lines into the sanitizers' reports.
# shellcheck disable=SC2034 # Only run uses it.
fuzz_packages=("${play_packages[@]}" clang libclang-rt-dev llvm)
# shellcheck disable=SC2034 # Only run uses it.
bench_packages=("${play_packages[@]}" libbenchmark-dev)
# shellcheck disable=SC2034 # Only run uses it.
footprint_packages=(xvfb libxtst-dev sgt-puzzles tali)
# shellcheck disable=SC2034 # Only .ci/run uses it.
ci_packages=(
    "${test_packages[@]}" "${packaging_packages[@]}" "${windows_packages[@]}" libbenchmark-dev libxtst-dev
    clang clang-format clang-tidy clang-tools libclang-rt-dev llvm shellcheck
    appstream desktop-file-utils lintian mandoc
)

# Where toolchains and libraries that apt does not have are kept, for every clone.
# shellcheck disable=SC2034 # The toolchains use it.
toolchain_dir=${PEGS_TOOLCHAIN_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pegs-and-ladders}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs those of the given packages that are missing. If none is, it is silent and uses no network.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Carrying on, in the hope that this system has its own: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with apt: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "Trying the package lists that this system already has."
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null; then
        echo "Could not install: ${missing[*]}"
        return 1
    fi
} >&2
