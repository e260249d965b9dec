# Sourced by each test. CTest sets JW_SOURCE, JW_BUILD and CXX.
set -euo pipefail

here=$JW_SOURCE/tests/packaging
packages=$JW_BUILD/tests/packaging/packages
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
source "$here/checks.sh"

# Unpacks the editor's package, so that its files lie under $scratch/root/usr.
unpack_editor() { dpkg-deb --extract "$packages"/jumpwright_*.deb "$scratch/root"; }

# Shows a command's output only if it fails.
quietly() { "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output"; fail "$*"; }; }
