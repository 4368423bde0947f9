# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing, and installs it on Debian and Ubuntu.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-l10n-tools libcgif-dev
    libgl-dev fonts-dejavu-core)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

install_packages() {
    local missing=() package as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "These packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One broken source should not stop packages that come from the others.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

name_requirements() {
    cat >&2 <<'END'
Puzzlescope needs a C++20 compiler, CMake 3.22, Ninja, and Qt 6.4 or later (Core, Gui, Widgets, Svg, Test).
Qt Linguist adds the translations, and cgif the GIF export.
  Fedora:  sudo dnf install gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-qtsvg-devel qt6-linguist
  Arch:    sudo pacman -S gcc cmake ninja qt6-base qt6-svg qt6-tools
  macOS:   brew install cmake ninja qt
END
}

# Configures and builds a preset, installing what that takes.
# Further arguments go to CMake.
# It writes only to standard error, so that the program's own output can be piped.
build_preset() {
    local preset=$1 log
    shift
    if has_apt; then
        install_packages "${build_packages[@]}"
    fi
    if [[ ! -f $root/build/$preset/build.ninja ]] || (($# > 0)); then
        if ! log=$(cd "$root" && cmake --preset "$preset" "$@" 2>&1); then
            echo "$log" >&2
            name_requirements
            return 1
        fi
    fi
    cmake --build "$root/build/$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2 </dev/null
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
