#compdef banneret-cli
# Zsh completion for banneret-cli. The program lists the candidates; if it lists none, a file name
# is completed.

local -a candidates
local program=${${(Q)words[1]}/#\~\//$HOME/}
candidates=(${(f)"$($program --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
compadd -a candidates && return
compset -P 1 '--*='
_files
