# shellcheck shell=bash
# Shared by the scripts here and .ci/run. It writes only to standard error and leaves standard input unread.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

has() { command -v "$1" >/dev/null; }

say() { echo "$*" >&2; }

die() {
  say "$*"
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs whichever of these Debian packages are missing. Failing that it names them, and the build may yet succeed.
need() {
  wanted+=("$@")
  has apt-get && has dpkg-query || return 0
  local package installed missing=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package; do [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0

  say "Installing ${missing[*]}"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  {
    as_root "${apt[@]}" update || true
    as_root "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || say "Could not install them. As root, run: apt-get install ${missing[*]}"
}
wanted=()

need_build_tools() {
  need g++ cmake ninja-build libcli11-dev libfmt-dev catch2 libpng-dev libcadical-dev
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  say "$output"
  return 1
}

# Takes effect in new build directories only.
prefer_fast_tools() {
  if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  if has ccache; then export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}; fi
}

# configure PRESET [CMAKE_ARGUMENTS...]
configure() {
  prefer_fast_tools
  quietly cmake -S "$root" --preset "$@" && return
  say "Could not configure the build. It needs a C++20 compiler, CMake 3.21, CLI11, fmt and Catch2,"
  die "and uses libpng and CaDiCaL if it finds them. The Debian packages are: ${wanted[*]}"
}

# build DIRECTORY [TARGETS...]
build() {
  local directory=$1
  shift
  cmake --build "$root/$directory" --parallel "$jobs" --target "${@:-all}" </dev/null >&2
}

# Brings a target of the release build up to date. Only the first, long build shows its progress.
build_program() {
  local target=$1 program=$2
  need_build_tools
  if [[ -x $root/build/$program ]]; then
    quietly build build "$target"
  else
    say "Building $program"
    configure release
    build build "$target"
  fi
}

# run_tests DIRECTORY [CTEST_ARGUMENTS...]
run_tests() {
  ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}
