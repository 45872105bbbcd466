#!/usr/bin/env bash
# try-windows.sh QT_PREFIX: makes the Windows packages with the dashboard, and tries them and the window's tests under
# Wine. QT_PREFIX is a Qt for MinGW of the version of Debian's own; see docs/packages.md.
set -euo pipefail
if (($# != 1)) || [[ ! -e $1/bin/Qt6Charts.dll ]]; then
  echo "Give the folder of a Qt for MinGW that has Qt Charts, so that FOLDER/bin/Qt6Charts.dll exists." >&2
  exit 2
fi
BIOTOPE_WINDOWS_QT=$(realpath "$1")
export BIOTOPE_WINDOWS_QT
cd "$(dirname "$0")/.."

packaging/bootstrap.sh build
packaging/debian-packages.sh test wheel cross
packaging/make-packages.sh windows
cmake --build build/cross-windows --target window_tests
packaging/try-packages.sh wine wine-dashboard wine-window-tests
