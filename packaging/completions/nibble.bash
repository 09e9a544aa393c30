# shellcheck shell=bash
# Completes nibble's arguments in Bash. The program itself knows them.

_nibble() {
    local word lines words=()
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("${word//\\/}") # Bash makes three words of --name=value
    done
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || words+=('')
    mapfile -t lines < <("${1/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null)
    COMPREPLY=()
    for word in "${lines[@]:1}"; do
        COMPREPLY+=("$(printf %q "${word%%$'\t'*}")") # Bash's own quoting would leave a name's $ alive
    done
    case ${lines[0]-} in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    esac
}

complete -F _nibble nibble
