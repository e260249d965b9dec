fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() { [[ $2 == "$3" ]] || fail "$1 is \"$2\", not \"$3\""; }

# wait_for WHAT COMMAND...: tries the command until it succeeds, for two minutes at most.
wait_for() {
    local what=$1 deadline=$((SECONDS + ${JW_WAIT:-120}))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "waited in vain for $what"
        sleep 0.2
    done
}

# active_is PATTERN: whether the title of the window that has the keyboard matches.
active_is() { [[ $(xdotool getactivewindow getwindowname) == $1 ]]; }
