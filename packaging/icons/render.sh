#!/usr/bin/env bash
# Makes the Windows and macOS icons from biotope.svg. Needs librsvg2-bin, imagemagick and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"
sizes=$(mktemp -d)
trap 'rm -r "$sizes"' EXIT
for size in 16 32 48 128 256 512; do rsvg-convert --width $size biotope.svg --output "$sizes/$size.png"; done
convert "$sizes"/{16,32,48,256}.png biotope.ico
png2icns biotope.icns "$sizes"/{16,32,128,256,512}.png >/dev/null
