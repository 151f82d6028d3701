# Embeds the game's fonts, so that the program looks the same wherever it is copied to.

# Appends to `source` the definition of a constant that holds the first of these files on the system.
function(scree_embed_font constant)
  find_file(SCREE_${constant} NAMES ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts /System/Library/Fonts/Supplemental
    PATH_SUFFIXES opentype/inter inter rsms-inter-fonts truetype/dejavu dejavu TTF)
  set(bytes "")
  if(SCREE_${constant})
    file(READ "${SCREE_${constant}}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  else()
    message(WARNING "The font Inter was not found, so the game will use a much plainer one.")
  endif()
  set(source "${source}constexpr char ${constant}Bytes[] = \"${bytes}\";
const std::string_view ${constant}{${constant}Bytes, sizeof ${constant}Bytes - 1};\n" PARENT_SCOPE)
endfunction()

set(source "#include \"desktop/ui/fonts.h\"\nnamespace scree::desktop {\n")
scree_embed_font(kRegularFontFile Inter-Regular.otf Inter-Regular.ttf DejaVuSans.ttf Arial.ttf)
scree_embed_font(kStrongFontFile Inter-SemiBold.otf Inter-SemiBold.ttf DejaVuSans-Bold.ttf
  "Arial Bold.ttf")
file(CONFIGURE OUTPUT fonts.cpp CONTENT "@source@}\n" @ONLY)
