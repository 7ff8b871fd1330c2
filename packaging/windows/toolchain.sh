# shellcheck shell=bash
# What the Windows version is built with. Sourced by run and .ci/run, after .ci/packages.sh.

# The distribution's source packages, the last two of which need none of its changes.
windows_sources=(libsdl2 libsdl2-ttf libsdl2-image cairo freetype harfbuzz fribidi icu utf8proc minizip fmtlib)
windows_upstream_sources=(pixman qr-code-generator)
# These are only headers, and so serve any system.
windows_headers=(catch2 libcli11-dev nlohmann-json3-dev)

# Unpacks each source in a folder of its name. It keeps lists of its own, so that apt's stay as they are.
fetch_windows_sources() {
    local name address file sum
    # shellcheck disable=SC2016,SC1091 # apt fills these in, and each system has its own file.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
        "Codename: $(source /etc/os-release && echo "$VERSION_CODENAME")" | sort -u >sources.list
    mkdir -p lists/partial
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "${windows_sources[@]}"
    for name in "${windows_sources[@]}"; do
        dpkg-source --no-check --no-copy --extract "$name"_*.dsc "$name" >/dev/null
    done
    for name in "${windows_upstream_sources[@]}"; do
        read -r address file _ sum < <("${apt[@]}" source --print-uris "$name" | grep -F .orig.tar)
        /usr/lib/apt/apt-helper -qq -o "APT::Sandbox::User=$(id -un)" download-file "${address//\'/}" "$PWD/$file" "$sum"
        mkdir "$name"
        tar --extract --file "$file" --directory "$name" --strip-components 1
    done
}

# Builds the libraries, unless they are there, and prints the folder that they are installed in.
windows_libraries() (
    set -e
    local recipe prefix work
    recipe=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
    # A change to how they are built makes a new set.
    # shellcheck disable=SC2154 # .ci/packages.sh sets it.
    prefix=$toolchain_dir/windows-$(cat "$recipe"/{toolchain.sh,mingw.cmake,libraries/*} | cksum | cut -d ' ' -f 1)
    if [[ ! -f $prefix/installed ]]; then
        if ! command -v apt-get >/dev/null; then
            echo "The libraries for Windows are built from Debian's sources, which takes apt."
            exit 1
        fi
        echo "Building the libraries for Windows in $prefix"
        work=$(mktemp -d)
        trap 'rm -rf "$work"' EXIT
        cd "$work"
        fetch_windows_sources
        cmake -S "$recipe/libraries" -B build -G Ninja --log-level=WARNING -Wno-dev --toolchain "$recipe/mingw.cmake" \
            -DSOURCES="$work" -DCMAKE_INSTALL_PREFIX="$prefix" >/dev/null
        cmake --build build --parallel "$(nproc)"
        cmake --install build --strip >/dev/null
        dpkg --listfiles "${windows_headers[@]}" | sed -nE 's,^/usr/((include|lib|share/cmake)/.*),\1,p' |
            tar --create --no-recursion --directory /usr --files-from - | tar --extract --directory "$prefix"
        touch "$prefix/installed"
    fi >&2
    echo "$prefix"
)
