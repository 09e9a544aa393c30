#compdef nibble
# Completes nibble's arguments in Zsh. The program itself knows them.

local -a typed lines offers
typed=("${(@Q)words[2,CURRENT-1]}")
if [[ $PREFIX == --*=* ]]; then
    typed+=("${PREFIX%%=*}")
    compset -P 1 '*='
fi
lines=("${(@f)$(${(Q)~words[1]} --complete "${typed[@]}" "${(Q)PREFIX}" 2>/dev/null)}")
offers=("${(@)${(@)lines[2,-1]//:/\\:}/$'\t'/:}")

local result=1
_describe nibble offers && result=0
case $lines[1] in
files) _files && result=0 ;;
folders) _files -/ && result=0 ;;
esac
return result
