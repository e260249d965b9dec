# Unpacks the package outside the checkout and does the main job with it, as a user who is not root and who cannot
# see the source or the build: empty folders are mounted over both, in a mount namespace of the test's own.
source "$JW_SOURCE/tests/packaging/common.sh"
unpack_editor
cp "$here"/{checks.sh,main_job.sh} "$scratch"
mkdir "$scratch/home"
chmod 755 "$scratch"

if ((EUID == 0)); then
    chown nobody "$scratch/home"
    namespace=(unshare --mount)
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
else
    namespace=(unshare --mount --map-root-user)
    as_user=(unshare --map-user="$EUID" --map-group="$(id -g)")
fi
cd "$scratch"
"$JW_SOURCE/tests/support/with-display" "${namespace[@]}" bash -ec '
    mount -t tmpfs none "$JW_BUILD"
    mount -t tmpfs none "$JW_SOURCE"
    [[ ! -e $JW_SOURCE/resources && ! -e $JW_BUILD/bin ]]
    exec "$@" env -i DISPLAY="$DISPLAY" HOME="$PWD/home" PATH="$PWD/root/usr/bin:/usr/bin:/bin" LANG=C.UTF-8 bash main_job.sh
' hide "${as_user[@]}"
