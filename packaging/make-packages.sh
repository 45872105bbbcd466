#!/usr/bin/env bash
# make-packages.sh SYSTEM...: packs build/release for `linux`, and cross-builds for `windows`, `linux-arm64` and
# `macos-arm64`. Each but linux-arm64, which is built to be checked, gets a wheel; macOS gets nothing else. Windows
# gets the dashboard if BIOTOPE_WINDOWS_QT names a Qt for it.
set -euo pipefail
[[ -z ${BIOTOPE_WINDOWS_QT:-} ]] || BIOTOPE_WINDOWS_QT=$(realpath -e "$BIOTOPE_WINDOWS_QT")
cd "$(dirname "$0")/.."
mkdir -p build/packages

pack() {
  rm -rf "$1/packages"
  cpack --config "$1/CPackConfig.cmake"
  find "$1/packages" -maxdepth 1 -type f -exec cp {} build/packages \;
}

cross_build() {
  packaging/cross/fetch-sources.sh "$PWD/build/sources"
  cmake --preset "cross-$1${2:-}" --log-level=WARNING
  cmake --build "build/cross-$1"
}

for system; do
  case $system in
    linux)
      pack build/release
      packaging/make-wheel.sh build/release build/packages
      ;;
    windows)
      cross_build windows "${BIOTOPE_WINDOWS_QT:+-qt}"
      pack build/cross-windows
      packaging/make-wheel.sh build/cross-windows build/packages win_amd64
      ;;
    linux-arm64) cross_build linux-arm64 ;;
    macos-arm64)
      if command -v zig >/dev/null; then
        cross_build macos-arm64
        packaging/make-wheel.sh build/cross-macos-arm64 build/packages macosx_12_0_arm64
      else
        echo "Not built for macOS, as zig is not on the PATH." >&2
      fi
      ;;
    *) echo "There is no system \"$system\"." >&2 && exit 2 ;;
  esac
done
ls -sh build/packages
