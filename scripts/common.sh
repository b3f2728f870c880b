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

# Prints those of these Debian packages that are not installed.
missing() {
  has apt-get && has dpkg-query || return 0
  local package installed
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package; do [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || echo "$package"; done
}

# need PACKAGES... [--optional PACKAGES...]
# Installs whichever are missing. Failing that it names them, and the build may yet succeed. An optional one is tried
# only once, so that it cannot bring sudo back on every run.
need() {
  local package optional=false tried=$root/build/tried-packages wanted=() absent
  for package; do
    if [[ $package == --optional ]]; then
      optional=true
    elif ! $optional || ! grep -qsxF "$package" "$tried"; then
      wanted+=("$package")
    fi
  done
  mapfile -t absent < <(missing "${wanted[@]}")
  ((${#absent[@]} > 0)) || return 0

  say "Installing ${absent[*]}"
  # apt installs none if it cannot install all, so then each gets a try of its own.
  # shellcheck disable=SC2016 # The inner shell expands these.
  as_root env DEBIAN_FRONTEND=noninteractive sh -c '
    apt() { apt-get -qq -o DPkg::Lock::Timeout=120 --yes --no-install-recommends "$@"; }
    apt update
    apt install "$@" || for package; do apt install "$package"; done' sh "${absent[@]}" </dev/null >&2 || true
  mapfile -t absent < <(missing "${absent[@]}")
  ((${#absent[@]} > 0)) || return 0
  mkdir -p "$root/build" && printf '%s\n' "${absent[@]}" >>"$tried"
  say "Could not install them all. As root, run: apt-get install ${absent[*]}"
}

need_build_tools() {
  local tools=()
  has "${CXX:-c++}" || tools+=(g++)
  has cmake || tools+=(cmake)
  has make || has ninja || tools+=(ninja-build)
  need "${tools[@]}" libcli11-dev libfmt-dev libutf8proc-dev nlohmann-json3-dev catch2 \
    --optional ninja-build libpng-dev libjpeg-dev libwebp-dev libgif-dev libstb-dev libnetpbm-dev libcadical-dev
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
  local output
  # Asked apart, since an old CMake would fail on the presets before it reached the project's own check.
  output=$(cmake -P "$root/cmake/Toolchain.cmake" 2>&1 && cmake -S "$root" --preset "$@" 2>&1 </dev/null) && return
  die "$(grep -o -m 1 'puzzles needs .*' <<<"$output" || echo "$output"$'\n'"docs/install.md lists what the build needs.")"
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
  ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 900 "${@:2}"
}
