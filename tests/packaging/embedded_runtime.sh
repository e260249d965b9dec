# Builds the frozen program with this tree inside its own build: by FetchContent from a git URL, then by
# add_subdirectory. Both use one build folder, so that the library is compiled once.
source "$JW_SOURCE/tests/packaging/common.sh"

mkdir "$scratch/origin"
cp -r "$JW_SOURCE"/{CMakeLists.txt,game,packaging} "$scratch/origin"
quietly git -C "$scratch/origin" init --initial-branch=main
quietly git -C "$scratch/origin" add .
quietly git -C "$scratch/origin" -c user.name=Test -c user.email=test@test.invalid -c commit.gpgsign=false commit -m Snapshot

for how in FetchContent add_subdirectory; do
    rm -f "$scratch/build/frozen"
    quietly cmake -G Ninja -S "$here/consumer" -B "$scratch/build" -DHOW=$how -DORIGIN="file://$scratch/origin" \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16
    quietly cmake --build "$scratch/build"
    "$scratch/build/frozen" "$here/consumer/frozen.jwl"
done
expect "the libraries" "$(find "$scratch/build" -name '*.a' -printf '%f\n' | sort | xargs)" \
    "libjw_base.a libjw_box2d.a libjw_level.a libjw_project.a libjw_runtime.a libjw_session.a libjw_sim.a libjw_xml.a"
quietly cmake --install "$scratch/build" --prefix "$scratch/prefix"
[[ ! -e $scratch/prefix ]] || fail "a game's own install takes our files with it"
