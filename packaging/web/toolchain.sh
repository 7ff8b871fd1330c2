# shellcheck shell=bash
# What the browser version is built with. Sourced by run and .ci/run, after .ci/packages.sh.

oldest_emscripten=4.0.9
oldest_node=20.19

# Whether the first version number that a command prints is at least this one.
is_at_least() {
    local found
    found=$("${@:2}" 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1) || true
    [[ -n $found ]] && printf '%s\n' "$1" "$found" | sort --version-sort --check=quiet
}

# Installs a package of conda-forge's in a folder of its own, unless it is there.
from_conda_forge() {
    # shellcheck disable=SC2154 # .ci/packages.sh sets it.
    local prefix=$toolchain_dir/${1/=/-}
    [[ ! -f $prefix/installed ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "${1%=*} is missing or too old. Install micromamba, and this will fetch it: https://mamba.readthedocs.io"
        echo "Or bring your own. To build the browser version, put Emscripten $oldest_emscripten and Node.js $oldest_node,"
        echo "or later ones, on the PATH: https://emscripten.org/docs/getting_started/downloads.html"
        return 1
    fi
    echo "Installing $1 from conda-forge in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1"
    touch "$prefix/installed"
} >&2

# conda-forge's folder hides this system's python and clang, so call it in a subshell if more is to be done.
use_web_toolchain() {
    if ! is_at_least "$oldest_emscripten" emcc --version || ! is_at_least "$oldest_node" node --version; then
        from_conda_forge "emscripten=$oldest_emscripten"
        # The binaryen that comes with it is too old for it.
        from_conda_forge binaryen=121
        export PATH=$toolchain_dir/emscripten-$oldest_emscripten/bin:$PATH EM_BINARYEN_ROOT=$toolchain_dir/binaryen-121
    fi
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --ignore-scripts --no-audit --no-fund >&2
    fi
}
