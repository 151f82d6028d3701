# shellcheck shell=bash
# Building for other platforms, with libraries that come from Debian's sources.
# It needs setup.sh, and changes nothing of the system's apt.

sources=${root:?}/build/sources
# As CMake and Debian name them.
every_fallback=(hwy:highway SDL2:libsdl2 fmt:fmtlib TBB:onetbb GTest:googletest imgui:imgui)

# unpack_sources PACKAGE... unpacks each as $sources/PACKAGE, unless it is there.
unpack_sources() {
  local package site release lists=$sources/apt
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$sources/sources.list" -o "Dir::Etc::SourceParts=$lists/partial"
    -o "Dir::State::Lists=$lists" -o "Dir::Cache=$lists" -o APT::Sandbox::User=root)
  need cross
  for package; do
    [[ ! -d $sources/$package ]] || continue
    if [[ ! -f $sources/listed ]]; then
      mkdir -p "$lists/partial"
      release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
      site=$(debian_site "$release")
      echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $site $release main" \
        >"$sources/sources.list"
      "${apt[@]}" update >&2
      touch "$sources/listed"
    fi
    say "Fetching the source of $package"
    # Debian's patches to Highway's build assume that it is installed.
    local unpack=(dpkg-source --no-check --no-copy)
    [[ $package != highway ]] || unpack+=(--skip-patches)
    (cd "$lists" && "${apt[@]}" source --download-only "$package" >/dev/null &&
      "${unpack[@]}" -x "$package"_*.dsc "$sources/$package" >/dev/null)
  done
}

# Sets `fallbacks` to the options with which CMake builds its pinned libraries as if it had fetched
# them. Debian 12 has the same versions.
use_fallbacks() {
  local pair
  fallbacks=(-Wno-dev --no-warn-unused-cli)
  for pair; do
    unpack_sources "${pair#*:}"
    fallbacks+=("-DCMAKE_DISABLE_FIND_PACKAGE_${pair%:*}=ON"
      "-DFETCHCONTENT_SOURCE_DIR_$(tr '[:lower:]' '[:upper:]' <<<"${pair%:*}")=$sources/${pair#*:}")
  done
}

# The codecs, for which CMake has no fallback, go to build/windows/prefix.
build_windows_codecs() {
  local prefix=$root/build/windows/prefix
  [[ ! -f $prefix/done ]] || return 0
  unpack_sources libpng1.6 libjpeg-turbo giflib bzip2
  mkdir -p "$prefix"/{lib,include}
  by_cmake() {
    cmake -S "$sources/$1" -B "$prefix/$1" -G Ninja --log-level=ERROR -Wno-dev -DCMAKE_BUILD_TYPE=Release \
      --toolchain "$root/cmake/toolchains/windows.cmake" --install-prefix "$prefix" "${@:2}"
    cmake --build "$prefix/$1" --target install
  }
  # by_hand PACKAGE LIBRARY HEADER SOURCE...
  by_hand() (
    mkdir -p "$prefix/$1" && cd "$prefix/$1" || exit
    local files=("${@:4}")
    x86_64-w64-mingw32-gcc -O2 -w -c "${files[@]/#/$sources/$1/}"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/$2" ./*.o
    cp "$sources/$1/$3" "$prefix/include"
  )
  by_cmake libpng1.6 -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
  by_cmake libjpeg-turbo -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
  by_hand giflib libgif.a gif_lib.h {{d,e}gif_lib,gifalloc,gif_{err,hash},openbsd-reallocarray,quantize}.c
  by_hand bzip2 libbz2.a bzlib.h {blocksort,huffman,crctable,randtable,{,de}compress,bzlib}.c
  touch "$prefix/done"
}

# build_windows TARGET...
build_windows() {
  need build windows
  build_windows_codecs >&2
  use_fallbacks "${every_fallback[@]}"
  configure windows "${fallbacks[@]}"
  build windows --target "$@"
}
