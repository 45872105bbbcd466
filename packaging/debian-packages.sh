#!/usr/bin/env bash
# debian-packages.sh GROUP...: installs those of the groups' Debian packages that are missing.
set -euo pipefail

declare -A groups=(
  [build]="g++ cmake ninja-build ccache pkg-config $(awk '/^[a-z]/ {print $2}' "$(dirname "$0")/libraries.txt")
    qt6-base-dev qt6-charts-dev qt6-declarative-dev qt6-svg-dev qt6-qpa-plugins libgl1-mesa-dev libgl1-mesa-dri
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core fonts-inter $(sed 's/^/qml6-module-/' "$(dirname "$0")/linux/qml-modules.txt")"
  [mpi]="libopenmpi-dev openmpi-bin"
  [test]="libgtest-dev libgmock-dev libbenchmark-dev librapidcheck-dev xvfb xauth xdotool golly locales make
    clang libc++-dev libc++abi-dev"
  [wheel]="patchelf python3-build python3-setuptools python3-venv python3-wheel"
  [python]="python3-ipykernel python3-joblib python3-matplotlib python3-nbclient python3-pandas python3-pytest python3-scipy"
  [dev]="mold"
  [checks]="clang-format clang-tidy-22 libclang-rt-dev qt6-declarative-dev-tools lua-check python3-flake8
    g++-mingw-w64-x86-64-posix
    mypy python3-numpy"
  [linux-packages]="dpkg-dev file patchelf"
  [cross]="dpkg-dev make tcl g++-mingw-w64-x86-64-posix nsis g++-aarch64-linux-gnu llvm-14"
  [deb-trial]="appstream desktop-file-utils lintian xvfb xauth xdotool imagemagick"
  [tarball-trial]="libegl-mesa0"
  [other-trials]="debootstrap qemu-user unzip wine wine64"
  [wine-desktop]="fonts-wine openbox x11-utils xclip"
)

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian, so nothing is installed. The packages to find are listed in $0." >&2
  exit 0
fi

missing=()
for group; do
  for package in ${groups[$group]}; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
done
((${#missing[@]})) || exit 0

echo "Installing: ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}"
