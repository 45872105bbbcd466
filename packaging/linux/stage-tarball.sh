#!/usr/bin/env bash
# stage-tarball.sh PREFIX QT_FOLDER: makes an installation run from any folder, by copying into it Qt's plugins and QML
# modules, a font, every library but the C and C++ runtimes, and the licences of them all.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cd "$1"
qt=$2
copied=()

# carry FOLDER FROM FILE...: each file keeps its path below FROM.
carry() {
  local file
  for file in "${@:3}"; do
    install -D --mode=644 "$file" "$1/${file#"$2"/}"
    copied+=("$file")
  done
}

mapfile -t modules < <(sed 's/^/qml6-module-/' "$here/qml-modules.txt" | xargs dpkg --listfiles |
  grep "^$qt/qml/" | grep -vE '/(designer|Fusion|Imagine|Material|Universal)/|\.qmltypes$' |
  xargs -d '\n' -I{} find {} -maxdepth 0 -type f)
# Qt reaches the system's OpenGL driver through EGL. Its GLX plugin stays out, as it aborts where there is no driver.
carry lib/biotope/qt "$qt" "${modules[@]}" "$qt"/plugins/platforms/libq{xcb,offscreen}.so \
  "$qt"/plugins/xcbglintegrations/libqxcb-egl-integration.so \
  "$qt"/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so
carry lib/biotope/qt /usr/share/qt6 /usr/share/qt6/translations/qtbase_{fr,it,ru}.qm
printf '[Paths]\nPrefix = ../lib/biotope/qt\nPlugins = plugins\nQmlImports = qml\nTranslations = translations\n' >bin/qt.conf

fonts=/usr/share/fonts/opentype/inter
carry share/biotope/fonts $fonts $fonts/Inter-{Regular,Medium,SemiBold,Bold}.otf

find lib/biotope/qt -type f -name '*.so*' -exec patchelf --remove-rpath {} +
"$here/carry-libraries.sh" . "${copied[@]}"
