#!/bin/sh
# Prints the folder that has the libraries compiled for the browser, after making it if need be.
#
# Their sources are Debian's source packages, which apt fetches from the system's own package
# sources under a private configuration. All is kept in the user's cache. A folder there gets its
# name only once it is complete, and one run at a time may write.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
needed='libsdl2 libsdl2-ttf libsdl2-image freetype cjson cmark zlib libpng1.6 lua5.4'

say() {
    printf 'run: %s\n' "$*" >&2
}

die() {
    [ ! -f "$work/log" ] || tail -n 30 "$work/log" >&2
    say "$@"
    exit 2
}

# The system's package sources, as sources of source packages. Its hooks are left out, since they
# would change the system's own caches.
configure_apt() {
    mkdir -p "$work/parts" "$work/lists/partial" "$work/cache"
    list='' parts=''
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    for file in "$list" "$parts"*.list; do
        [ ! -r "$file" ] || sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$file"
    done >"$work/sources.list"
    for file in "$parts"*.sources; do
        [ ! -r "$file" ] || sed 's/^Types:.*/Types: deb-src/I' "$file" >"$work/parts/${file##*/}"
    done
    cat >"$work/apt.conf" <<END
#clear APT::Update;
Dir::Etc::SourceList "$work/sources.list";
Dir::Etc::SourceParts "$work/parts";
Dir::State::Lists "$work/lists";
Dir::Cache "$work/cache";
END
    # One broken source fails the update, though the others may well have the packages.
    apt-get -c "$work/apt.conf" update >"$work/log" 2>&1 || true
}

# fetch PACKAGE: the newest version that can be had, since a mirror may list more than it holds.
fetch() {
    for version in $(apt-cache -c "$work/apt.conf" showsrc --only-source "$1" 2>>"$work/log" |
        sed -n 's/^Version: //p' | sort -urV); do
        rm -rf "$work/download"
        mkdir "$work/download"
        if (cd "$work/download" &&
            apt-get -c "$work/apt.conf" source --download-only --only-source "$1=$version" &&
            dpkg-source --no-check --extract ./*.dsc unpacked) >>"$work/log" 2>&1; then
            mv "$work/download/unpacked" "$cache/sources/$1"
            return
        fi
    done
    return 1
}

fetch_missing() {
    for package in $needed cgif; do
        [ ! -d "$cache/sources/$package" ] || continue
        if [ ! -f "$work/apt.conf" ]; then
            say "fetching the libraries' source packages"
            configure_apt
        fi
        fetch "$package" || [ "$package" = cgif ] ||
            die "could not fetch the source package $package; check the network and apt's sources"
    done
    [ -d "$cache/sources/cgif" ] ||
        say "cgif's source could not be fetched, so the site will not offer GIF; to try again, remove $cache"
}

compile() {
    say "compiling the libraries for the browser, once, into $cache"
    {
        cmake -S "$here/libraries" -B "$work/build" -DCMAKE_TOOLCHAIN_FILE="$here/toolchain.cmake" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$work/made" -DSOURCES="$cache/sources" &&
            cmake --build "$work/build" --parallel "$(getconf _NPROCESSORS_ONLN)"
    } >"$work/log" 2>&1 || die "could not compile the libraries"
    mv "$work/made" "$made"
}

case ${XDG_CACHE_HOME-} in
/*) cache=$XDG_CACHE_HOME ;;
*) cache=$HOME/.cache ;;
esac
# A new release of the system brings a new Emscripten, and with it new sources.
cache=$cache/tilescope-web/emscripten-$(emcc -dumpversion)
made=$cache/libraries-$(cat "$here/toolchain.cmake" "$here"/libraries/* | sha256sum | cut -c 1-12)
work=$cache/work

if [ ! -d "$made" ]; then
    mkdir -p "$cache/sources" 2>/dev/null || die "cannot write to $cache; set XDG_CACHE_HOME to a folder of your own"
    exec 8>"$cache/lock"
    flock 8
fi
if [ ! -d "$made" ]; then
    rm -rf "$work"
    mkdir "$work"
    fetch_missing
    compile
    rm -rf "$work"
fi
printf '%s\n' "$made"
