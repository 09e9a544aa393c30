# Completes nibble's arguments in fish. The program itself knows them.

function __nibble_offers
    set -l typed (commandline -opc)
    set -l partial (commandline -ct | string unescape)
    set -l option (string match -r -- '^--[^=]+=' "$partial")
    if test -n "$option"
        set -a typed (string trim -r -c = -- $option)
        set partial (string replace -- $option '' $partial)
    end
    set -l lines (nibble --complete $typed[2..] "$partial" 2>/dev/null)
    string join \n -- "$option"$lines[2..]
    switch "$lines[1]"
        case files
            __fish_complete_path "$partial"
        case folders
            __fish_complete_directories "$partial"
    end
end

complete -c nibble -f -a '(__nibble_offers)'
