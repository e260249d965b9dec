# The commands of the archive, and games that each system publishes for the other.
source "$JW_SOURCE/tests/windows/common.sh"
unpack
subsystem() { x86_64-w64-mingw32-objdump -p "$JW_NAME/bin/$1" | sed -n 's/^Subsystem.*(\(.*\))/\1/p'; }
expect "the editor's kind" "$(subsystem jumpwright.exe)" "Windows GUI"
expect "the commands' kind" "$(subsystem jumpwright.com)" "Windows CUI"

echo '<level><box id="ящик" width="-1"/></level>' >"уровень 一.jwl"
status=0
said=$(on_windows check "уровень 一.jwl") || status=$?
expect "check's status" $status 1
expect "check's words" "$said" "$(on_linux check "уровень 一.jwl" || true)"
expect "what a pattern finds" "$(on_windows check '*.jwl' || true)" "$said"

cp -r "$JW_SOURCE/resources/campaign" игра
expect "check of the campaign" "$(on_windows check 'игра\campaign.jwp')" ""
on_windows test "$folder\\игра\\campaign.jwp" >/dev/null
on_windows convert 'игра\campaign.jwp' 'копия\копия.jwp'
on_linux test копия/копия.jwp >/dev/null
on_windows convert 'игра\campaign.jwp' сайт --to web
on_linux convert игра/campaign.jwp site --to web
expect "the files of the web game" "$(ls сайт)" "$(ls site)"

# The project's own run, or else the first level's.
script=$(cat игра/*.jwp игра/*.jwl | sed -n 's/.*<run .* input="\([^"]*\)".*/\1/p' | sed -n 1p)
script=${script:0:20000}
state=$(on_linux simulate игра/campaign.jwp --input "$script")
on_windows convert 'игра\campaign.jwp' 'из Windows' --to desktop
mkdir -p data/jumpwright && ln -s "$PWD/$JW_NAME" data/jumpwright
XDG_DATA_HOME=$PWD/data on_linux convert игра/campaign.jwp 'из Linux' --to desktop --system windows
for game in из*/*.exe; do
    expect "the state of $game" "$(wine "$game" --simulate "$script")" "$state"
done
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw wine "$game" &
started+=($!)
wait_for "the game" active_is "$(basename "$game" .exe)"
picture windows-game-title
xdotool key Return sleep 1 keydown Right sleep 1 keyup Right
picture windows-game
is_heard() { (($(tr -d '\0' <heard.raw | wc -c) > 10000)); }
wait_for "the game's sound" is_heard
