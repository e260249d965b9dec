# A build that can download nothing finds Box2D's archive wherever the manual says, and says what to do otherwise.
source "$JW_SOURCE/tests/packaging/common.sh"

name=box2d-2.4.1.archive
export XDG_CACHE_HOME=$scratch/cache
configure() {
    rm -f "$scratch/build/packaging/box2d/$name"
    cmake -G Ninja -S "$JW_SOURCE" -B "$scratch/build" -DJW_EDITOR=OFF -DJW_TESTS=OFF -DFETCHCONTENT_FULLY_DISCONNECTED=ON \
        -DJW_BOX2D_ARCHIVE= -DCMAKE_PREFIX_PATH= "$@"
}
refused() { ! configure "${@:2}" >"$scratch/said" 2>&1 && grep -q -- "$1" "$scratch/said" || fail "it does not say $1"; }

quietly configure -DJW_BOX2D_ARCHIVE="$JW_BUILD/packaging/box2d/$name"
refused "JW_BOX2D_ARCHIVE is" -DJW_BOX2D_ARCHIVE="$JW_SOURCE/LICENSE"

quietly cmake --install "$JW_BUILD" --component dev --prefix "$scratch/prefix"
quietly configure -DCMAKE_PREFIX_PATH="$scratch/prefix"

mkdir -p "$XDG_CACHE_HOME/jumpwright/sources"
cp "$JW_BUILD/packaging/box2d/$name" "$XDG_CACHE_HOME/jumpwright/sources"
quietly configure

echo damage >>"$XDG_CACHE_HOME/jumpwright/sources/$name"
[[ -e /usr/share/jumpwright/sources/$name || -e /usr/local/share/jumpwright/sources/$name ]] || refused -DJW_BOX2D_ARCHIVE=PATH
