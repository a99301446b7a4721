# shellcheck shell=bash
# Shared by the scripts: installing Debian packages and building. All chatter goes to standard error.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# Without the second setting, ccache keeps nothing that uses a precompiled header.
export CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros

program_packages=(g++ cmake ninja-build ccache libboost-dev libgmp-dev libmpfr-dev libmpfi-dev libeigen3-dev
  librapidcheck-dev libnlopt-dev libnlopt-cxx-dev libcli11-dev libfmt-dev nlohmann-json3-dev tao-pegtl-dev
  libxsimd-dev libkainjow-mustache-dev libjs-katex fonts-katex)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev python3 python3-mpmath make mold
  chromium-headless-shell libxml2-utils texlive-latex-base poppler-utils python3-numpy python3-pytest python3-nbclient
  python3-ipykernel python3-cram)

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [ -e "$root/build/build.ninja" ] || echo "Without apt, install your system's equivalents of: $*" >&2
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '<${db:Status-Status} ${Package}>' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed == *"<installed $package>"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    >&2 </dev/null
}

# Debian 12 lacks these tools. They go in a folder of their own, and on the end of PATH.
install_python_tools() {
  local tools=$root/build-tools
  if [ ! -x "$tools/bin/ruff" ] && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$tools" --channel conda-forge python=3.11 pip ruff scikit-build-core \
      auditwheel patchelf >&2
  elif [ ! -x "$tools/bin/ruff" ]; then
    install_packages python3-venv
    /usr/bin/python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet ruff scikit-build-core auditwheel patchelf >&2
  fi
  PATH=$PATH:$tools/bin
}

# build TARGET [CMAKE_OPTION]: configures when the option is not yet in force. The lock lets several runs start at once.
build() {
  mkdir -p "$root/build"
  (
    cd "$root" || exit
    flock 9
    if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
    if [ ! -e build/build.ninja ] || { [ -n "${2:-}" ] && ! grep -qx "$2" build/CMakeCache.txt; }; then
      cmake --preset default --log-level=WARNING ${2:+"-D$2"}
    fi
    cmake --build --preset default --parallel "$(nproc)" --target "$1" | sed -u '/^ninja: no work to do/d'
  ) >&2 </dev/null 9>"$root/build/.lock"
}

build_with_tests() {
  install_packages "${program_packages[@]}" "${test_packages[@]}"
  build "$1" SADDLECHECK_TESTS:BOOL=ON
}
