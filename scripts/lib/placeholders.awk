# Reads a catalogue that `msgcat --no-wrap` printed, and names each translation whose {placeholders}
# differ from the English. Only a form of a plural may go without its {count}.
function gather(text, found) {
  split("", found)
  while (match(text, /\{[a-z_]+\}/)) {
    found[substr(text, RSTART, RLENGTH)] = 1
    text = substr(text, RSTART + RLENGTH)
  }
}

function complain(what, name) {
  printf "%s: %s %s in the translation of %s\n", catalogue, what, name, english
  failed = 1
}

function judge(name) {
  if (key !~ /^msgstr/) return
  gather(english, wanted)
  gather(value, given)
  for (name in wanted) if (!(name in given) && !(key ~ /0/ && name == "{count}")) complain("missing", name)
  for (name in given) if (!(name in wanted)) complain("unknown", name)
}

/^"/ { value = value $0 }
/^msg/ {
  judge()
  key = $1
  value = substr($0, length(key) + 2)
}
/^("|msg)/ && key ~ /^msgid/ { english = value }
END {
  judge()
  exit failed
}
