# Opens an example, edits, saves, plays and exports, by keyboard and mouse. installed_editor.sh runs it.
set -euo pipefail
source checks.sh
((EUID != 0)) || fail "this is meant to run without root"
example=$(ls "$PWD"/root/usr/share/jumpwright/examples/*.jwl | head -1)
cd "$HOME"

count() { xmllint --xpath "count(//$1)" "$2"; }
has() { (($(count "$1" mine.jwl) == $2)); }
save_with() { xdotool key ctrl+s && has "$@"; }

jumpwright "$example" &
editor=$!
trap 'kill "$editor" 2>/dev/null || true' EXIT
wait_for "the window" active_is "*Jumpwright"
window=$(xdotool getactivewindow)
eval "$(xdotool getwindowgeometry --shell "$window")"

xdotool key c mousemove --window "$window" $((WIDTH / 2)) $((HEIGHT / 4)) click 1
wait_for "the modified mark" active_is '*\**Jumpwright'
xdotool key ctrl+s
wait_for "the example to ask for a name of its own" active_is "Save As"
xdotool type "$HOME/mine.jwl"
xdotool key Return
wait_for "the new crate in the file" has crate $(($(count crate "$example") + 1))
wait_for "the saved level's window" active_is "mine*Jumpwright"

# A run that is kept from a playtest shows that the game took the keys. Keys that come before its first frame are
# lost, so this is tried until they are in.
play_and_keep() {
    xdotool key F5 sleep 1 keydown Left sleep 0.5 keyup Left key F10
    wait_for "the question about the run" active_is "Keep*"
    xdotool key Return
    wait_for "the game" active_is "mine*Jumpwright"
    xdotool key Escape
    wait_for "the run in the file" save_with run $((++runs))
    [[ $(xmllint --xpath 'string((//run)[last()]/@input)' mine.jwl) == *left* ]]
}
runs=$(count run "$example")
play_and_keep || play_and_keep || play_and_keep || fail "the game did not take the keys"

export_now() { [[ -s mine.json ]] || { active_is Export && xdotool key alt+e && false; }; }
xdotool key ctrl+shift+e
wait_for "the export" export_now
expect "the export" "$(jumpwright convert mine.jwl again.json 2>/dev/null && cmp mine.json again.json && echo same)" same
jumpwright convert mine.jwl game --to love 2>/dev/null
[[ -s game/main.lua ]] || fail "the LÖVE export has no main.lua"
jumpwright convert mine.jwl site --to web 2>/dev/null
[[ -s site/index.html ]] || fail "the published game has no index.html"
jumpwright render mine.jwl mine.png
jumpwright check mine.jwl

wait_for "the editor" active_is "mine*Jumpwright"
xdotool key ctrl+q
wait_for "the editor to end" bash -c "! kill -0 $editor"
wait "$editor"
[[ -s .config/jumpwright/jumpwright.conf ]] || fail "the settings are not in the XDG folder"
