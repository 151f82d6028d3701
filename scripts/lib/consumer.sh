# shellcheck shell=bash
# What the checks of the native packages share. Source it after setup.sh, from the checkout.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# same_result PROGRAM fails unless it gives the hash that the checkout's program does.
same_result() {
  local program hashes=()
  for program in "$1" "$PWD/build/release/bin/scree"; do
    hashes+=("$(cd "$scratch" && "$program" run volcano --steps 100 -o volcano.scree --json |
      grep -o '"hash": *"[0-9a-f]*"')")
  done
  [[ ${hashes[0]} == "${hashes[1]}" ]] || fail "$1 gives another result: ${hashes[*]}"
}

# build_consumer WORD [CMAKE_OPTION...] builds and runs examples/pile.cpp in $scratch/game, with the
# block of CMake in docs/embedding.md that holds WORD.
build_consumer() {
  mkdir "$scratch/game"
  cp examples/pile.cpp "$scratch/game"
  {
    echo 'cmake_minimum_required(VERSION 3.25)'
    echo 'project(game LANGUAGES CXX)'
    echo 'add_executable(game pile.cpp)'
    awk -v word="$1" '
      /^```/ { if (inside && index(block, word)) printf "%s", block; block = ""; inside = /cmake/; next }
      { block = block $0 "\n" }' docs/embedding.md
  } >"$scratch/game/CMakeLists.txt"
  cmake -S "$scratch/game" -B "$scratch/game/build" "${@:2}"
  cmake --build "$scratch/game/build" --parallel "$(cores)"
  "$scratch/game/build/game" | grep '^120 grains at rest' || fail "the consumer lost its sand"
  if ldd "$scratch/game/build/game" | grep -E 'SDL|png|jpeg|gif|bz2|fmt'; then
    fail "the consumer links more than the engine needs"
  fi
}
