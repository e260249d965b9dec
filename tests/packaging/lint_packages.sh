# The packages hold what they should, and pass Debian's and freedesktop.org's checks.
source "$JW_SOURCE/tests/packaging/common.sh"
unpack_editor
share=$scratch/root/usr/share

for file in icons/hicolor/scalable/apps/jumpwright.svg man/man1/jumpwright.1.gz bash-completion/completions/jumpwright \
    jumpwright/schemas/level.xsd; do
    [[ -s $share/$file ]] || fail "$file is not installed"
done
for entry in campaign examples prefabs starter.jwl tutorial; do
    diff -r "$JW_SOURCE/resources/$entry" "$share/jumpwright/$entry"
done
cmp "$JW_SOURCE/docs/installing.md" "$share/jumpwright/manual/installing.md"

depends=$(dpkg-deb --field "$packages"/jumpwright_*.deb Depends)
for package in libqt6widgets6 libtinyxml2 qt6-qpa-plugins; do
    [[ $depends == *$package* ]] || fail "the editor does not depend on $package"
done
[[ $depends != *box2d* ]] || fail "the editor depends on the system's Box2D"
depends=$(dpkg-deb --field "$packages"/jumpwright-dev_*.deb Depends | sed 's/ ([^)]*)//g')
expect "what the runtime library depends on" "$depends" "libtinyxml2-dev, libc6, libgcc-s1, libstdc++6, libtinyxml2-9"
grep -q "Erin Catto" "$share/doc/jumpwright/copyright" || fail "the copyright file leaves out Box2D"

expect "desktop-file-validate's output" "$(desktop-file-validate "$share/applications/jumpwright.desktop")" ""
quietly appstreamcli validate --no-net "$share"/metainfo/*.metainfo.xml
XDG_DATA_DIRS=$share quietly update-mime-database "$share/mime"
for extension in jwl jwp jwa; do
    type=$(sed -n "s/^[0-9]*:\(.*\):\*\.$extension\$/\1/p" "$share/mime/globs2")
    grep -qE "^MimeType=(.*;)?${type:-none};" "$share/applications/jumpwright.desktop" ||
        fail "the desktop entry does not open *.$extension"
done

lintian --allow-root --fail-on error "$packages"/*.deb
