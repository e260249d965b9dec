# The portable archive works from any folder with its own libraries, even a read-only one, and so does a game that it
# publishes. "./dev bare" tries both in a Debian that has no Qt at all.
source "$JW_SOURCE/tests/packaging/common.sh"
quietly python3 -B "$JW_SOURCE/packaging/portable/make_archive.py" "$JW_BUILD" "$scratch"
top="$scratch/мои программы 游戏"
mkdir "$top" "$scratch"/{home,small}
tar -xf "$scratch"/jumpwright-*-linux.tar.gz -C "$top" --strip-components=1
expect "the links in the archive" "$(find "$top" -type l)" ""
expect "the system's files in the player's list" "$(grep -c '": "/' "$top/share/jumpwright/players/linux.json")" 0
expect "what the editor takes of the system's Qt" "$(ldd "$top/bin/jumpwright" | grep -E 'Qt6|SDL' | grep -vF "$top")" ""

cp "$here"/{checks.sh,portable_job.sh} "$scratch"
cd "$scratch"
namespace=(unshare --mount)
((EUID == 0)) || namespace+=(--map-root-user)
"$JW_SOURCE/tests/support/with-display" "${namespace[@]}" bash -ec '
    mount --bind -o ro "$0" "$0"
    mount -t tmpfs -o size=3m none small
    for hidden in "$JW_BUILD" "$JW_SOURCE" /usr/lib/*/qt6/plugins; do mount -t tmpfs none "$hidden"; done
    exec env -i DISPLAY="$DISPLAY" HOME="$PWD/home" PATH=/usr/bin:/bin LANG=C.UTF-8 bash portable_job.sh "$0"
' "$top"
