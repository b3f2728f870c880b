# Prints a command line as the Tab key completes it. Zsh completes only on a terminal, so this makes one.
#
# Usage: zsh -f complete.zsh DIRECTORY_OF_COMPLETIONS LINE
zmodload zsh/zpty
zpty shell TERM=dumb zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D; bindkey -e; print RE''ADY"
zpty -r shell screen '*READY*'
zpty -w shell "$2"$'\t\C-e'" ']''END'"$'\C-a'"print -r -- 'BEGIN''[' "
zpty -r shell screen '*\]END*'
zpty -d shell
print -r -- "${${screen##*BEGIN\[ }%%\]END*}"
