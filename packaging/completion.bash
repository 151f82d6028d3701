# shellcheck shell=bash
# Bash completion for scree. Commands, options, scenes and elements come from the program itself.

# The first column of a table that the program prints, without its heading.
_scree_listed() { "$@" 2>/dev/null | sed -n '2,$s/^\([^ ][^ ]*\) .*/\1/p'; }

_scree() {
  local scree=${1/#\~\//$HOME/} word=$2 previous=$3
  local commands command='' each words='' files=yes
  commands=$("$scree" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$each"$'\n'* ]]; then command=$each; fi
  done
  # Bash splits --option=value into three words.
  if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi

  local options value
  options=$("$scree" "${command:-play}" --help 2>/dev/null | sed -n 's/^  \(-[^ ]* \{0,1\}[^ ]*\).*/\1/p')
  value=$(awk -v option="$previous" 'index("," $1 ",", "," option ",") { print $2 }' <<<"$options")

  if [[ -n $value ]]; then
    [[ $value == *FILE* ]] || files=no
    case $previous in
      --language) words='en de es pt_BR zh_CN' ;;
      --pack) words='classic standard' ;;
      --picture) words="nearest $(_scree_listed "$scree" elements)" ;;
      --liquids | --solids | --simd | --time-of-day) words=${value//|/ } ;;
      --view)
        words=$("$scree" "$command" --help | sed -n '/^  --view /{s/.*: //; s/,//g; s/ or / /; p;}')
        ;;
    esac
  elif [[ $word == -* ]]; then
    files=no
    words=$(cut -d ' ' -f 1 <<<"$options" | tr , ' ')
    if ((COMP_CWORD == 1)); then words+=' --version'; fi
  else
    case $command in
      '') words="$commands $(_scree_listed "$scree" scenes)" ;;
      play | run) words=$(_scree_listed "$scree" scenes) ;;
      bench) files=no words=$(_scree_listed "$scree" scenes) ;;
      elements) files=no words=$(_scree_listed "$scree" elements) ;;
      scenes) files=no ;;
    esac
  fi

  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if [[ $files == yes ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
  fi
}

complete -F _scree scree
