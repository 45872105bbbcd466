# Completion for bash. Commands and options come from the program's own help, and rule sets from its plugins.
_biotope_words() {
  local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]}
  if ((COMP_CWORD == 1)); then
    "$program" --help | sed -n '/^Subcommands:/,$s/^  \([a-z][a-z-]*\).*/\1/p'
  elif [[ $1 == -* ]]; then
    "$program" "$command" --help | grep -oE -- '--[a-z][a-z-]*' | sort -u
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == run || $command == describe ]]; then
    "$program" plugins --json | awk -F'"' -v presets="$command" '
      $2 == "id" { id = $4; print id }
      NF == 3 && presets == "run" && id != "" && $3 !~ /:/ { print id "/" $2 }'
  fi
}

_biotope() {
  local word
  while IFS= read -r word; do
    [[ $word == "$2"* ]] && COMPREPLY+=("$word")
  done < <(_biotope_words "$2" 2>/dev/null)
}

complete -o default -F _biotope biotope
