# The real window draws a level, paints, plays, saves and publishes, with OpenGL and without it.
source "$JW_SOURCE/tests/windows/common.sh"
unpack
cp -r "$JW_NAME/share/jumpwright/template" "моя игра"
level="моя игра/meadow.jwl"
editor=$folder\\$JW_NAME\\bin\\jumpwright.exe
runs() { grep -c '<run ' "$level" || true; }
saved_with() { xdotool key ctrl+s && "$@"; }
differs() { ! cmp -s before.jwl "$level"; }
has_more_runs() { (($(runs) > $1)); }

start_editor() {
    wine "$editor" "$folder\\моя игра\\meadow.jwl" &
    started+=($!)
    wait_for "the editor" active_is "meadow*Jumpwright"
    window=$(xdotool getactivewindow)
    eval "$(xdotool getwindowgeometry --shell "$window")"
    sleep 2
}

# A run that is kept from a playtest shows that the game ran and took the keys.
play_and_keep() {
    local before
    before=$(runs)
    xdotool key F5 sleep 4 keydown Left sleep 0.3 keyup Left
    picture "$1"
    xdotool key F10
    wait_for "the question about the run" active_is "Keep*"
    xdotool key Return
    wait_for "the game" active_is "meadow*Jumpwright"
    xdotool key Escape
    wait_for "the run in the file" saved_with has_more_runs "$before"
    grep '<run ' "$level" | tail -n 1 | grep -q left || fail "the game did not take the keys"
}

quit_editor() {
    wait_for "the editor" active_is "meadow*Jumpwright"
    xdotool key ctrl+q
    wait "${started[-1]}"
}

start_editor
picture windows-editor
cp "$level" before.jwl
xdotool key q mousemove --window "$window" $((WIDTH * 4 / 10)) $((HEIGHT / 4)) sleep 0.5 mousedown 1 sleep 0.2 \
    mousemove_relative 120 0 sleep 0.2 mouseup 1
has_recovery() { [[ -n $(find "$user/AppData/Local/jumpwright/recovery" -name '*.recovery') ]]; }
wait_for "recovery data where Windows expects it" has_recovery
picture windows-painted
wait_for "the stroke in the file" saved_with differs
grep -q '<terrain' "$level" || fail "nothing was painted"
xdotool key Escape
play_and_keep windows-play

xdotool key ctrl+shift+b
wait_for "the Publish dialog" active_is Publish
publishes() { [[ -s "моя игра/game-web/index.html" ]] || { xdotool key Return sleep 1 && false; }; }
wait_for "the published game" publishes
picture windows-published
xdotool key Escape
quit_editor

# Qt takes every driver for unusable. Wine itself crashes without one.
echo '{"entries": [{"id": 1, "features": ["disable_desktopgl"]}]}' >drivers.json
export WINEQT_OPENGL_BUGLIST=$folder\\drivers.json
start_editor
play_and_keep windows-play-without-opengl
quit_editor
on_linux test "$level" >/dev/null || fail "the runs that were kept on Windows fail on Linux"
