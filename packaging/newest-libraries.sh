#!/usr/bin/env bash
# newest-libraries.sh [CTEST ARGUMENT...]: builds in build/newest with conda-forge's newest clang, Qt and other
# libraries, and runs the tests. Of what Linux can do, this is the nearest to a build with Homebrew. It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
prefix=$PWD/build/newest/prefix

# conda-forge has no stb, so that comes from Debian, as the tools do.
packaging/debian-packages.sh build test
[[ -d $prefix ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge \
  clangxx pkg-config qt6-main qt6-charts libgl-devel gtest gmock benchmark rapidcheck libboost-headers cli11 fast_float \
  fmt giflib libhwy nlohmann_json libsqlite yaml-cpp zlib libutf8proc xxhash zstd luajit muparser libuv

cmake --preset newest --log-level=WARNING
cmake --build build/newest
# The Python test makes a wheel, which carries Debian's libraries and their licences.
ctest --test-dir build/newest --parallel "$(nproc)" --output-on-failure --no-tests=error --exclude-regex '^python$' "$@"
