# shellcheck shell=bash
# Sourced after setup.sh: a compiler, CUDA and all our libraries for glibc 2.28, in .cache/manylinux.

toolchain=${root:?}/.cache/manylinux
compiler=$toolchain/bin/x86_64-conda-linux-gnu

# CUDA 12's runtime works with drivers from 525 on, and 13's needs 580.
conda_packages=(gxx_linux-64=12 sysroot_linux-64=2.28 cuda-nvcc-impl=12.4 cuda-nvtx-dev=12.4
  expat isa-l libegl-devel libjpeg-turbo libwebp-base xxhash zlib)
# C++ is linked statically, since the host's runtime may be too old for us and ours too old for the host's driver.
compiled_packages=(libdraco-dev libfmt-dev libmeshoptimizer-dev libpolyclipping-dev libpugixml-dev libspng-dev libyaml-cpp-dev)
header_packages=(libcli11-dev libglm-dev libosmium2-dev libprotozero-dev librandom123-dev libstb-dev libtinyexr-dev
  libtinygltf-dev libtinyobjloader-dev libutfcpp-dev nlohmann-json3-dev)

copy_headers() {
  dpkg-query --listfiles "$@" | sed -n 's#^/usr/\(include/.*\|share/cmake/.*\)#\1#p' |
    tar --create --no-recursion --directory /usr --files-from - | tar --extract --directory "$toolchain"
}

# Uses package lists of its own, so it needs no root and leaves the machine's alone.
fetch_sources() (
  mkdir -p "$toolchain/sources/lists/partial" && cd "$toolchain/sources" || exit 1
  # shellcheck disable=SC2016 # apt fills these in.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Release: bookworm' | sort -u >list
  apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD")
  "${apt[@]}" update && "${apt[@]}" source "$@" >/dev/null
)

# Makes it again whenever its recipe changes.
make_toolchain() {
  local recipe
  recipe=$(cat "$root/scripts/manylinux.sh" "$root/cmake/wheel_libraries/CMakeLists.txt" | sha256sum)
  grep --quiet --no-messages --fixed-strings "$recipe" "$toolchain/recipe" && return
  command -v micromamba >/dev/null || fail "the wheel's compiler comes from conda-forge; install micromamba to fetch it"
  say "Installing the wheel's compiler and libraries into $toolchain"
  rm -rf "$toolchain"
  micromamba create --quiet --yes --prefix "$toolchain" --override-channels --channel conda-forge "${conda_packages[@]}" ||
    fail "micromamba could not install them"
  copy_headers "${compiled_packages[@]}" "${header_packages[@]}"
  fetch_sources "${compiled_packages[@]}" || fail "could not fetch Debian's sources of: ${compiled_packages[*]}"
  CC=$compiler-gcc CXX=$compiler-g++ cmake -S "$root/cmake/wheel_libraries" -B "$toolchain/objects" -G Ninja --log-level=WARNING \
    -DCMAKE_{C,CXX}_FLAGS="-O2 -DNDEBUG -w" "-DSOURCES=$toolchain/sources" "-DCMAKE_INSTALL_PREFIX=$toolchain"
  cmake --build "$toolchain/objects" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target install
  echo "$recipe" >"$toolchain/recipe"
}
