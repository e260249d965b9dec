# The schema, the man page and the completion agree with the program.
source "$JW_SOURCE/tests/packaging/common.sh"
unpack_editor
share=$scratch/root/usr/share
schema=$share/jumpwright/schemas/level.xsd

mapfile -t levels < <(find "$share/jumpwright" -name '*.jwl')
((${#levels[@]} > 20)) || fail "only ${#levels[@]} levels are installed"
quietly xmllint --noout --nonet --schema "$schema" "${levels[@]}"

conforms() { echo "<level version='2'>$1</level>" | xmllint --noout --nonet --schema "$schema" - 2>/dev/null; }
conforms "<box x='+.5' one-way='True'/><body><polygon points='0,0 1e1,0 1,1'><property name='a' value='b'/></polygon></body>" ||
    fail "the schema refuses a good level"
conforms "<tileset id='s'><tile index='1' acts='none' outline='0,0 8,0 8,8' frames='0*100 1*50'/></tileset>
    <tiles solid='true'/><material id='m' acts='hazard' tileset='s'><rule mask='4' tile='1' serves='nw'/></material>
    <terrain materials='m'><row cells='1*3 1sh 1l 1uv*2'/><pinned cells='2d'/></terrain>" ||
    fail "the schema refuses painted ground"
for bad in "<material acts='wet'/>" "<terrain><row cells='1x'/></terrain>" "<terrain><rule/></terrain>" \
    "<bax/>" "<box widht='1'/>" "<box x='1,5'/>" "<box x='NaN'/>" "<box friction='-1'/>" "<box type='dynamic'/>" \
    "<joint type='hinge'/>" "<goal><circle/></goal>" "<body><polygon points='0,0 1'/></body>"; do
    ! conforms "$bad" || fail "the schema takes $bad"
done

complete_words() {
    COMP_WORDS=(jumpwright "$@")
    COMP_CWORD=$#
    set +e
    _jumpwright
    echo "${COMPREPLY[*]}"
}
source "$share/bash-completion/completions/jumpwright"
cd "$scratch"
touch "my level.jwl"
expect "the completion of a format" "$(complete_words convert a b --to godot3)" godot3
expect "the completion of a file" "$(complete_words check my)" "my level.jwl"

page=$(LC_ALL=C MANWIDTH=200 man --local-file "$share/man/man1/jumpwright.1.gz")
mapfile -t usages < <("$scratch/root/usr/bin/jumpwright" --help | grep '^jumpwright [a-z]')
((${#usages[@]} >= 7)) || fail "the help has only ${#usages[@]} commands"
for usage in "${usages[@]}"; do
    read -r _ command _ <<<"$usage"
    grep -q "^ *$command " <<<"$page" || fail "the man page lacks $command"
    expect "the completion of $command" "$(complete_words "${command%?}")" "$command"
    for option in $(grep -oE -- '--[a-z-]+' <<<"$usage"); do
        grep -q -- "^ *$option" <<<"$page" || fail "the man page lacks $option"
        [[ " $(complete_words "$command" --) " == *" $option "* ]] || fail "the completion lacks $command $option"
    done
done
