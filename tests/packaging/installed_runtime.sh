# Installs to a prefix, moves it, and builds the example game and the frozen program against it with find_package.
source "$JW_SOURCE/tests/packaging/common.sh"

quietly cmake --install "$JW_BUILD" --prefix "$scratch/first prefix"
prefix=$scratch/moved
mv "$scratch/first prefix" "$prefix"
! grep -rIl -e "$JW_SOURCE" -e "first prefix" "$prefix" || fail "an installed file names a folder of the build"
expect "the list of headers" "$(cd "$prefix/include" && find . -maxdepth 2 -mindepth 2 | sort | xargs)" \
    "./jumpwright/jumpwright.h ./jumpwright/level.h ./jumpwright/physics ./jumpwright/play.h ./jumpwright/project.h"

build() {
    quietly cmake -G Ninja -S "$1" -B "$2" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON "${@:3}"
    quietly cmake --build "$2"
}
build "$here/consumer" "$scratch/frozen" -DHOW=find_package -DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON
"$scratch/frozen/frozen" "$here/consumer/frozen.jwl"
expect "a project's game" "$("$scratch/frozen/whole_game" "$scratch")" "b.jwl won=1 dash=1"
build "$prefix/share/doc/jumpwright-dev/examples/example-game" "$scratch/game"
! ldd "$scratch/game/example-game" | grep Qt || fail "the game links Qt"
for when in before after never; do
    build "$here/system-box2d" "$scratch/$when" -DFIND_BOX2D=$when
done

replayed=0
for level in "$JW_SOURCE"/tests/game/replay/frozen/*.jwl; do
    run="(//run[not(@expect) or @expect='won'])[1]"
    id=$(xmllint --xpath "string($run/@id)" "$level")
    input=$(xmllint --xpath "string($run/@input)" "$level")
    hash=$("$prefix/bin/jumpwright" simulate "$level" --input "$input" | sed -E 's/.*"hash": ?"([0-9a-f]+)".*/\1/')
    expect "the game's replay of $level" "$(SDL_VIDEODRIVER=dummy "$scratch/game/example-game" "$level" "$id")" "$hash won"
    for when in before after never; do
        expect "the replay with Box2D found $when" "$("$scratch/$when/mixed" "$level" "$id")" "$hash"
    done
    replayed=$((replayed + 1))
done
expect "the number of replays" "$replayed" 6
