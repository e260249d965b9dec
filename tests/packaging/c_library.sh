# Installs the C library, moves it, and plays through it from C and from the Python example.
source "$JW_SOURCE/tests/packaging/common.sh"

quietly cmake --install "$JW_BUILD" --component dev --prefix "$scratch/first"
prefix=$scratch/moved
mv "$scratch/first" "$prefix"
library=$(find "$prefix" -name libjumpwright.so)
export LD_LIBRARY_PATH=${library%/*} PKG_CONFIG_PATH=$prefix/share/pkgconfig

expect "the soname" "$(objdump -p "$library" | awk '$1 == "SONAME" { print $2 }')" libjumpwright.so.0
expect "what the library exports" "$(nm -D --defined-only --just-symbols "$library" | sort | xargs)" \
    "$(grep -oP '^\w.* \Kjw_\w+(?=\()' "$prefix/include/jumpwright/jumpwright.h" | sort | xargs)"

read -ra flags <<<"$(pkg-config --cflags --libs jumpwright)"
quietly cc -std=c99 -pedantic-errors -Wall -Wextra -Wstrict-prototypes -Werror "$here/c-consumer/replay.c" "${flags[@]}" \
    -o "$scratch/replay"
quietly cmake -G Ninja -S "$here/c-consumer" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build "$scratch/build"

example=$prefix/share/doc/jumpwright-dev/examples/replay.py
hash_of() { "$JW_BUILD/bin/jumpwright" simulate "$1" --input "$2" | sed -E 's/.*"hash": ?"([0-9a-f]+)".*/\1/'; }
run="(//run[not(@expect) or @expect='won'])[1]"
for level in "$JW_SOURCE"/tests/game/replay/frozen/*.jwl; do
    id=$(xmllint --xpath "string($run/@id)" "$level")
    input=$(xmllint --xpath "string($run/@input)" "$level")
    hash=$(hash_of "$level" "$input")
    expect "the replay of $level by pkg-config" "$("$scratch/replay" "$level" "$id")" "$hash won=1"
    expect "the replay of $level by CMake" "$("$scratch/build/replay" "$level" "$id")" "$hash won=1"
    expect "Python's hash of $level" "$("$example" "$level" "$input" | tail -1)" "$hash"
done

project=$JW_SOURCE/resources/campaign/campaign.jwp
all=$(xmllint --xpath "string($run/@input)" "$project")
"$example" "$project" "$all" >"$scratch/played"
expect "Python's hash of the project" "$(tail -1 "$scratch/played")" "$(hash_of "$project" "$all")"
grep -q '^door ' "$scratch/played" || fail "the project's run goes through no door"

printf '<level version="2">\n<box width="-1"/></level>' >"$scratch/bad.jwl"
! "$example" "$scratch/bad.jwl" right 2>"$scratch/said" || fail "a level with an error is played"
grep -q 'bad.jwl:2: .*width' "$scratch/said" || fail "the error is: $(cat "$scratch/said")"
