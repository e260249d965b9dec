# Sourced by each test. CTest sets JW_SOURCE, JW_BUILD and JW_NAME, and with-wine the rest.
set -euo pipefail
source "$JW_SOURCE/tests/packaging/checks.sh"
unset WINEPATH "${!WINEQT_@}" # The packages have to do without.

folder='C:\Мои игры 游戏\проба'
scratch="$WINEPREFIX/drive_c/Мои игры 游戏/проба"
user=$WINEPREFIX/drive_c/users/$(id -un)
rm -rf "$scratch" "$user"/AppData/*/jumpwright
wine reg delete 'HKCU\Software\jumpwright' /f >/dev/null 2>&1 || true
mkdir "$scratch"
cd "$scratch"
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait' EXIT

on_linux() { "$JW_BUILD/bin/jumpwright" "$@"; }
on_windows() { wine "$folder\\$JW_NAME\\bin\\jumpwright.com" "$@"; }
unpack() { unzip -q "$JW_BUILD/$JW_NAME.zip"; }
# With JW_PICTURES, that folder gets a screenshot.
picture() { [[ -z ${JW_PICTURES:-} ]] || { sleep 3 && import -window root "$JW_PICTURES/$1.png"; }; }
