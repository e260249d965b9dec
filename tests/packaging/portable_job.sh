# Usage: portable_job.sh UNPACKED_ARCHIVE. portable.sh runs it, with that folder read-only and a disk of 3 MB in "small".
set -euo pipefail
source checks.sh
program=$1/bin/jumpwright
project=$1/share/jumpwright/template/game.jwp
started=()
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
# refused WORDS COMMAND...
refused() { ! "${@:2}" 2>said && grep -q "$1" said || fail "\"${*:2}\" did not fail with \"$1\": $(cat said)"; }

refused "cannot be written" "$program" convert "$project" "$1/game" --to desktop
"$program" convert "$project" small/site --to web
before=$(find small -type f -exec sha256sum {} + | sort)
refused "the disk is too full" "$program" convert "$project" small/site --to desktop
expect "the full disk" "$(find small -type f -exec sha256sum {} + | sort)" "$before"

"$program" "$project" &
started+=($!)
wait_for "the editor" active_is "*Jumpwright"

"$program" convert "$project" "игра.zip" --to desktop
unzip -q "игра.zip" -d "игра"
script="right*19 right+jump*29 right*1 idle*19 right+jump*29 right*9 idle*8 right*173"
expect "the game's state" "$("игра/New game" --simulate "$script")" "$("$program" simulate "$project" --input "$script")"
"игра/New game" &
started+=($!)
wait_for "the game" active_is "New game"
expect "what the game takes of the system's Qt" "$(grep -E 'libQt6|libSDL' "/proc/$!/maps" | grep -v игра)" ""

rm "игра/data/start.txt"
refused "start.txt" "игра/New game" --simulate idle
