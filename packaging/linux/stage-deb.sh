#!/usr/bin/env bash
# stage-deb.sh PREFIX VERSION MAINTAINER: adds to an installation what Debian's policy asks of a package.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cd "$1"

gzip -9n share/man/man1/biotope.1
for program in dashboard worker; do ln -s biotope.1.gz "share/man/man1/biotope-$program.1.gz"; done

cd share/doc/biotope
{
  cat "$here/copyright"
  sed -n '/^Permission/,$ {s/^$/./; s/^/ /; p}' LICENSE
} >copyright
rm LICENSE
printf 'biotope (%s) unstable; urgency=medium\n\n  * Biotope %s.\n\n -- %s  %s\n' "$2" "$2" "$3" "$(date -R)" |
  gzip -9n >changelog.gz
chmod -R go=rX .
