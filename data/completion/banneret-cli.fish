# Fish completion for banneret-cli. The program lists the candidates; if it lists none, a file name
# is completed.

function __banneret_cli_list_candidates
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set -l prefix (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~/' "$HOME/" -- $words[1])
    command --query $program; or return
    $program --complete $words[2..-1] "$prefix" 2>/dev/null | string match --entire --regex .
end

complete --command banneret-cli --no-files --condition '__banneret_cli_list_candidates >/dev/null' \
    --arguments '(__banneret_cli_list_candidates)'
