# read_embedded(FILE VARIABLE) reads a TOML file as the program is to hold it. A browser never shows
# the comments, so its build sets STRIP_COMMENTS. The lines keep their numbers.
function(read_embedded file variable)
  file(READ "${file}" text)
  if(STRIP_COMMENTS)
    string(REGEX REPLACE "(^|\n)# [^\n]*" "\\1" text "${text}")
  endif()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
