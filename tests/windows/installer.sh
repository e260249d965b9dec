# The installer installs, and its uninstaller takes away that and nothing else.
source "$JW_SOURCE/tests/windows/common.sh"
installed=$user/AppData/Local/Programs/Jumpwright
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Jumpwright.lnk"
rm -rf "$installed"
cp "$JW_BUILD/$JW_NAME-setup.exe" setup.exe
grep -qa 'level="asInvoker"' setup.exe || fail "the installer asks for an administrator"
has_key() { wine reg query "$1" >/dev/null 2>&1; }
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Jumpwright'

wine setup.exe /S
unpack
diff -r --exclude=uninstall.exe "$JW_NAME" "$installed"
[[ -s $shortcut ]] || fail "there is no entry in the Start menu"
has_key "$entry" || fail "Windows is not told how to remove it"
echo '<level name="Mine"/>' | tee "$installed/share/mine.jwl" >"мой уровень.jwl"
wine setup.exe /S
[[ -s $installed/share/mine.jwl ]] || fail "installing again has removed the user's file"

# Wine looks for file types only among the machine's, where Windows also has the user's.
opens=$(wine reg query 'HKCU\Software\Classes\Jumpwright.Level\shell\open\command' | tr -d '\r' | sed -n 's/.*REG_SZ *//p')
[[ $opens == '"C:\users\'*'\Jumpwright\bin\jumpwright.exe" "%1"' ]] || fail "a level opens with $opens"
has_key 'HKCU\Software\Classes\.jwp' || fail "projects are no file type"
wine "$installed/bin/jumpwright.exe" "$folder\\мой уровень.jwl" &
started+=($!)
wait_for "the editor" active_is "мой уровень*Jumpwright"
! wine setup.exe /S || fail "it installs over a running editor"
xdotool key ctrl+q
wait $!

wine "$installed/uninstall.exe" /S
is_gone() { [[ ! -e $installed/uninstall.exe ]] && ! has_key "$entry"; }
wait_for "the uninstaller" is_gone
expect "what is left" "$(cd "$installed" && find . -type f)" ./share/mine.jwl
[[ ! -e $shortcut ]] || fail "the Start menu keeps its entry"
! has_key 'HKCU\Software\Classes\.jwl' || fail "the file type stays"
has_key 'HKCU\Software\jumpwright' || fail "the user's settings are gone"
