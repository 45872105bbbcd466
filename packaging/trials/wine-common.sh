# shellcheck shell=bash
# What the trials under Wine share: a new Windows with one user, which is stopped when the trial ends.
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
needs cross other-trials
unset BIOTOPE_HOME
export WINEPREFIX=$PWD/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=' LC_ALL=C.UTF-8
user=$WINEPREFIX/drive_c/users/$(id -un)
installation=$user/AppData/Local/Programs/Biotope
dropped=$user/AppData/Roaming/Biotope/plugins
reference_home=$PWD/home

installed() { wine "$installation/bin/biotope.exe" "$@"; }
reference() { BIOTOPE_HOME=$reference_home "$top/build/release/bin/biotope" "$@"; }

start_windows() {
  wineboot --init >wine.log 2>&1
  wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v Consolas /d 'DejaVu Sans Mono' >>wine.log 2>&1
  wineserver --wait
  # Wine links Documents and the like to the real ones.
  find "$user" -maxdepth 1 -type l -exec rm {} \; -exec mkdir {} \;
  wineserver --persistent
  trap 'wineserver --kill' EXIT
  wine cmd /c exit >>wine.log 2>&1 # the first program's output is held open by the services that it starts
}

# Starts the calling trial again on a display of its own, with a window manager, as Wine needs one to pass the keyboard on.
on_a_desktop() {
  needs deb-trial wine-desktop
  if [[ -z ${ON_A_DESKTOP:-} ]]; then
    ON_A_DESKTOP=1 exec xvfb-run --auto-servernum --server-args='-screen 0 2200x1400x24 -noreset' \
      --auth-file="$PWD/xauthority" bash "$0"
  fi
  # Wine would offer all of this machine's fonts, and so hide whether the package brings its own.
  mkdir fonts
  cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}{,-Bold}.ttf fonts
  echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/fonts</cachedir></fontconfig>" >fonts.conf
  export FONTCONFIG_FILE=$PWD/fonts.conf
  openbox --sm-disable >openbox.log 2>&1 &
}

# The newest, as there can be one with the dashboard and one without.
newest_package() { find "$packages" -name "Biotope-*Win*.$1" -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-; }

install_biotope() {
  wine "$(newest_package exe)" /S
  mkdir -p "$dropped"
}

# The scaffold of `new-plugin`, built against the installed SDK into embers.dll.
build_a_plugin() {
  installed new-plugin embers >/dev/null
  cmake -S embers -B embers/build --toolchain "$top/packaging/cross/windows.cmake" --log-level=WARNING \
    -DBiotope_DIR="$installation/share/cmake/Biotope"
  cmake --build embers/build >/dev/null
  cp "$(find embers/build -name embers.dll)" .
}

# build_a_faulty_plugin FAULT: FAULT.dll, from tests/faulty.
build_a_faulty_plugin() {
  echo "const char library_fault[] = \"$1\";" >fault.c
  x86_64-w64-mingw32-gcc-posix -shared -static -I"$installation/include" fault.c "$top"/tests/faulty/{*.c,harm.cpp} \
    -lstdc++ -o "$1.dll"
}

expect_a_clean_uninstall() {
  local key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Biotope'
  wine reg query "$key" >/dev/null || fail "the installer registered no uninstaller"
  wine "$installation/Uninstall.exe" /S
  for _ in {1..120}; do [[ -e $installation ]] && sleep 1; done
  [[ ! -e $installation ]] || fail "uninstalling left $(find "$installation")"
  sleep 3
  ! wine reg query "$key" >/dev/null 2>&1 || fail "uninstalling left its registry key"
  wine reg query 'HKCU\Software\Classes' /s >classes.txt
  ! grep -i biotope classes.txt || fail "uninstalling left its file types"
  [[ -z $(find "$user" -name 'Biotope*.lnk') ]] || fail "uninstalling left a link in the Start menu"
  pass "uninstalling leaves nothing"
}
