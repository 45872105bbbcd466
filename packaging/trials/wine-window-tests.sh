# shellcheck shell=bash
# The window's tests of build/cross-windows, under Wine. GTEST_FILTER chooses among them.
. "$(dirname "$0")/wine-common.sh"
on_a_desktop
start_windows

# They are not installed, so they are told where Qt and the compiler's libraries are.
compiler=x86_64-w64-mingw32-g++-posix
WINEPATH=$(for file in libstdc++-6.dll libwinpthread-1.dll; do dirname "$($compiler -print-file-name=$file)"; done |
  cat - <(echo "$BIOTOPE_WINDOWS_QT/bin") | xargs -d '\n' winepath --windows | paste -sd';')
export WINEPATH QT_QPA_PLATFORM=windows:fontengine=freetype
cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf "$WINEPREFIX/drive_c/windows/Fonts"
wine "$top/build/cross-windows/tests/bin/dashboard_test.exe"
pass "the window's tests"
