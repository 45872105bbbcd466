#!/usr/bin/env bash
# carry-libraries.sh PREFIX [FILE...]: copies into an installation every library that it needs but the C and C++
# runtimes, with the licences of those and of the other files of Debian's that are named.
set -euo pipefail
cd "$1"

mapfile -t libraries < <(find bin lib -type f \( -name '*.so' -o -executable \) -exec ldd {} + 2>/dev/null |
  awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so/ { print $3 }' | sort -u)
install -D --mode=644 --target-directory=lib/biotope/runtime "${libraries[@]}"

# An RPATH, unlike a RUNPATH, also serves what a program loads later, unless that has a RUNPATH of its own.
patchelf --remove-rpath lib/biotope/runtime/* lib/biotope/plugins/*.so
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/../lib/biotope/runtime' bin/biotope*

# dpkg knows some files of /usr/lib as being in /lib.
licences=share/doc/biotope/licences
realpath "${libraries[@]}" "${@:2}" | sed 's|^/usr/|*/|' | xargs -d '\n' dpkg --search | cut -d: -f1 | sort -u |
  while read -r package; do install -D --mode=644 "/usr/share/doc/$package/copyright" "$licences/$package.txt"; done
cp -rL /usr/share/common-licenses "$licences"
