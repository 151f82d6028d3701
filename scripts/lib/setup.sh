# shellcheck shell=bash
# What the scripts share: finding the checkout, installing what is missing, and building.
# Everything here talks on standard error, which leaves standard output to the program.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

# The Debian packages of a group. PACKAGE:COMMAND is left alone if COMMAND came from elsewhere:
# Debian's npm, for one, conflicts with other builds of Node.
packages_of() {
  local core='cmake:cmake ninja-build:ninja libhwy-dev libtomlplusplus-dev libxxhash-dev'
  core+=' libutfcpp-dev nlohmann-json3-dev gettext:msgfmt'
  case $1 in
    build) echo "$core" g++ pkg-config:pkg-config libtbb-dev libcli11-dev libfmt-dev \
      zlib1g-dev libbz2-dev libjpeg-dev libpng-dev libgif-dev libstb-dev libsdl2-dev libimgui-dev \
      fonts-inter fonts-droid-fallback ;;
    test) echo libgtest-dev libgmock-dev librapidcheck-dev xvfb xkb-data x11-xkb-utils xdotool \
      xclip x11-utils ;;
    web) echo "$core" emscripten:emcc nodejs:node npm:npm xz-utils:xz ca-certificates ;;
    browser) echo chromium:chromium bzip2:bzip2 ;;
    lint) echo clang-format clang-tidy-22 shellcheck:shellcheck black flake8 ;;
    package) echo dpkg-dev file:file ;;
    checks) echo git:git make:make man-db:man desktop-file-utils shared-mime-info \
      libglib2.0-bin:gio ;;
    cross) echo dpkg-dev debian-archive-keyring ;;
    windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev zip:zip ;;
    wine) echo wine wine64 unzip:unzip xvfb xauth xdotool imagemagick:import ;;
    arm) echo g++-aarch64-linux-gnu qemu-user ;;
    browsers) echo firefox-esr webkit2gtk-driver xvfb xauth ;;
    python) echo python3-{numpy,build,wheel,setuptools,venv} mypy ;;
    fuzz) echo clang-14 libclang-rt-14-dev ;;
    bootstrap) echo debootstrap debian-archive-keyring git:git ;;
    *) fail "there is no group of packages called $1" ;;
  esac
}

has_command() { command -v "$1" >/dev/null; }

is_installed() {
  if [[ $1 == *:* ]] && has_command "${1#*:}"; then return 0; fi
  has_command dpkg-query &&
    dpkg-query --show --showformat='${db:Status-Status}\n' "${1%:*}" 2>/dev/null | grep -x installed >/dev/null
}

install_with_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o Acquire::Retries=3
    -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    has_command sudo || fail "there is no sudo here. As root, run: apt-get install $*"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing with apt: $*"
  # One unreachable source fails the update, although the others may hold all that is needed.
  "${apt[@]}" update >&2 || say "Going on with the package lists that there are."
  "${apt[@]}" install -y --no-install-recommends "$@" >&2 || fail "apt could not install: $*"
}

# need GROUP... installs what the groups lack, or lists it where there is no apt.
need() {
  local group entries entry missing=()
  for group; do
    entries=$(packages_of "$group") || exit 1
    for entry in $entries; do
      is_installed "$entry" || [[ " ${missing[*]-} " == *" ${entry%:*} "* ]] || missing+=("${entry%:*}")
    done
  done
  if ((${#missing[@]} == 0)); then return 0; fi
  if has_command apt-get; then
    install_with_apt "${missing[@]}"
  else
    say "There is no apt here. Scree needs your system's equivalents of these Debian packages:"
    say "  ${missing[*]}"
    say "Going on: CMake fetches the libraries that it does not find."
  fi
}

# debian_site RELEASE prints where this system's apt gets that release from.
debian_site() {
  # shellcheck disable=SC2016 # These are apt's own variables.
  apt-get indextargets --format '$(SITE)' "Release: $1" | sed -n 1p
}

need_node_modules() {
  if [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then return 0; fi
  say "Installing with npm: what package-lock.json lists"
  (cd "$root" && npm ci --no-audit --no-fund >&2)
}

# configure PRESET [CMAKE_OPTION...] compiles each target as one unit, which takes a third as long.
configure() {
  has_command cmake || fail "CMake 3.25 or later is needed"
  cmake -S "$root" --preset "$1" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON \
    -DSCREE_WARNINGS_AS_ERRORS="${SCREE_WARNINGS_AS_ERRORS:-OFF}" "${@:2}" >&2
}

# build PRESET [BUILD_OPTION...]
build() { (cd "$root" && cmake --build --preset "$@" >&2); }

# run_tests PRESET [CTEST_OPTION...]
run_tests() {
  # The sanitizers of g++ 12 crash at random under the wide address randomisation of new kernels.
  local fixed_addresses=(env)
  if setarch -R true 2>/dev/null; then fixed_addresses=(setarch -R); fi
  (cd "$root" && "${fixed_addresses[@]}" ctest --parallel "$(cores)" --preset "$@")
}

version() { sed -n 's/^project(scree VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

# licences FILE... prints our licence, then those of what a package has compiled or bundled in.
licences() {
  local file
  cat "$root/LICENSE"
  for file; do
    [[ -f $file ]] || fail "the packages must carry the licence $file, which is missing"
    printf '\n\n==== %s ====\n\n' "$(basename "$(dirname "$file")")"
    cat "$file"
  done
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }
