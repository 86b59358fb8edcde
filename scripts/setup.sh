# shellcheck shell=bash
# Sourced by the scripts: installs what is missing and keeps build/ fresh. It writes nothing to standard output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build
dev_venv=$root/.cache/venv-dev

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

# locked COMMAND...: runs COMMAND while no other script installs or builds, with its output on standard error.
locked() {
  mkdir -p "$build" || fail "cannot make $build; the checkout must be writable"
  (
    flock --nonblock 9 || { say "Waiting for another script that is using $build" && flock 9; }
    "$@" </dev/null >&2
  ) 9>"$build/.lock"
}

# packages_of GROUP...: the names under those headings of packages.txt.
packages_of() {
  awk -v wanted=" $* " '/^\[/ { on = index(wanted, " " substr($1, 2, length($1) - 2) " "); next }
                        on && /^[a-z0-9]/ { print $1 }' "$root/scripts/packages.txt"
}

# install_packages GROUP...
install_packages() {
  local wanted missing as_root=()
  mapfile -t wanted < <(packages_of "$@" | sort -u)
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    [[ -f $build/build.ninja ]] ||
      say "This system has no apt, so nothing is installed for you. It needs its equivalents of: ${wanted[*]}"
    return 0
  fi
  mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}") \
    <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))
  ((${#missing[@]} > 0)) || return 0
  if [[ -n ${EVERSTREET_NO_INSTALL:-} ]]; then
    [[ -f $build/build.ninja ]] || say "Not installing: ${missing[*]}"
    return 0
  fi

  local by_hand="as root, run: apt-get install ${missing[*]}
If you have these from elsewhere, set EVERSTREET_NO_INSTALL=1."
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "packages are missing and there is no sudo; $by_hand"
    as_root=(sudo)
  fi
  say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update || say "Could not refresh the package lists; trying with the old ones"
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || fail "could not install the packages; $by_hand"
}

# make_venv FOLDER REQUIREMENTS: a virtual environment, installed again whenever the requirements change.
make_venv() {
  cmp --silent "$2" "$1/requirements.txt" && return 0
  install_packages venv
  say "Installing the Python packages of ${2#"$root"/} into $1"
  python3 -m venv "$1" || fail "could not make a virtual environment in $1"
  "$1/bin/python" -m pip install --quiet --requirement "$2" || fail "could not install the packages of $2"
  cp "$2" "$1/requirements.txt"
}

# Exports EVERSTREET_VENV, the virtual environment with other projects' tools, and makes it unless the user names one.
use_outside_venv() {
  if [[ -z ${EVERSTREET_VENV:-} ]]; then
    EVERSTREET_VENV=$root/.cache/venv-outside
    locked make_venv "$EVERSTREET_VENV" "$root/tests/outside/requirements.txt"
  fi
  [[ -x $EVERSTREET_VENV/bin/python ]] || fail "EVERSTREET_VENV=$EVERSTREET_VENV is not a virtual environment"
  EVERSTREET_VENV=$(cd "$EVERSTREET_VENV" && pwd)
  export EVERSTREET_VENV
}

is_cached() { grep --quiet --no-messages --line-regexp --fixed-strings "$1" "$build/CMakeCache.txt"; }

# configure ON|OFF: sets build/ up, with or without the tests. Once on, they stay on; so does a preset chosen by hand.
configure() {
  command -v cmake >/dev/null || fail "cmake is missing; scripts/packages.txt lists what the build needs"
  if [[ ! -f $build/build.ninja || ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$build/CMakeCache.txt") -ef $root ]]; then
    say "Setting up $build; the first build takes several minutes"
    cmake -S "$root" --preset default --fresh --log-level=WARNING -DEVERSTREET_TESTS="$1" >/dev/null
  elif [[ $1 == ON ]] && ! is_cached EVERSTREET_TESTS:BOOL=ON; then
    cmake "$build" --log-level=WARNING -DEVERSTREET_TESTS=ON >/dev/null
  fi || fail "CMake could not set up the build; scripts/packages.txt lists what it needs"
}

# build_targets TARGET...: silent when they are fresh.
build_targets() {
  cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" |
    sed --unbuffered '/Re-checking globbed directories/d; /^ninja: no work to do/d' || fail "the build failed"
}

# Makes the viewer a target of a build that has been set up.
add_viewer() {
  install_packages viewer
  is_cached viewer_libraries_FOUND:INTERNAL=1 || cmake "$build" --log-level=WARNING >/dev/null
}

# The same for the Python module, which is built for a virtual environment that also has the linters.
add_python() {
  make_venv "$dev_venv" "$root/scripts/dev-requirements.txt"
  is_cached EVERSTREET_PYTHON:BOOL=ON ||
    cmake "$build" --log-level=WARNING -DEVERSTREET_PYTHON=ON "-DPython_EXECUTABLE=$dev_venv/bin/python" >/dev/null
}

prepare_viewer() {
  prepare_program
  add_viewer
  is_cached viewer_libraries_FOUND:INTERNAL=1 || fail "the viewer needs the packages under [viewer] in scripts/packages.txt"
  build_targets everstreet-view
}

prepare_program() {
  install_packages build
  configure OFF
  build_targets everstreet
}

prepare_module() {
  prepare_program
  add_python
  build_targets _engine
}

# run_with_program SCRIPT ARGUMENT...: becomes a Python script of this folder, whose first argument is the fresh program.
run_with_program() {
  locked prepare_program
  use_outside_venv
  exec "$EVERSTREET_VENV/bin/python" "$root/scripts/$1" "$build/everstreet" "${@:2}"
}
