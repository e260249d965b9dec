# The packaged editor starts under a Wayland compositor and draws its window.
source "$JW_SOURCE/tests/packaging/common.sh"
unpack_editor

export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch/run WAYLAND_DISPLAY=wayland-test
unset DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME
mkdir -m 700 "$HOME" "$XDG_RUNTIME_DIR"
weston --backend=headless-backend.so --no-config --shell=kiosk-shell.so --use-pixman --socket=$WAYLAND_DISPLAY \
    --width=1280 --height=720 >"$scratch/weston.log" 2>&1 &
started=($!)
wait_for "weston" test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"

QT_QPA_PLATFORM=wayland WAYLAND_DEBUG=client "$scratch/root/usr/bin/jumpwright" 2>"$scratch/protocol.log" &
editor=$!
started=("$editor" "${started[@]}")
wait_for "the window's name" grep 'xdg_toplevel.*set_app_id("jumpwright")' "$scratch/protocol.log"
wait_for "its first picture" grep 'wl_surface.*attach(wl_buffer' "$scratch/protocol.log"
wait_for "the compositor to show it" grep 'wl_surface.*enter(wl_output' "$scratch/protocol.log"
kill -0 "$editor" || fail "the editor has ended"
