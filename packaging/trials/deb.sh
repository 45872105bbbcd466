# shellcheck shell=bash
# The .deb's form, and its contents unpacked on this machine.
. "$(dirname "$0")/common.sh"
needs deb-trial
deb=$(echo "$packages"/biotope_*.deb)

lintian --allow-root --fail-on error "$deb"
dpkg-deb --extract "$deb" root
desktop-file-validate root/usr/share/applications/*.desktop
appstreamcli validate --no-net root/usr/share/metainfo/*.xml
pass "lintian, the desktop entry and the AppStream data"

installed() { root/usr/bin/biotope "$@"; }
expect_the_same_runs installed
expect_a_living_window deb root/usr/bin/biotope-dashboard

. root/usr/share/bash-completion/completions/biotope
completions() {
  COMP_WORDS=(root/usr/bin/biotope "$@") COMP_CWORD=$# COMPREPLY=()
  _biotope biotope "${!#}" || true
  echo "${COMPREPLY[*]}"
}
[[ $(completions ch) == check-plugin && $(completions run species/r) == species/reef ]] || fail "completion of words"
[[ $(completions run selection --sa) == "--save --save-every" ]] || fail "completion of options"
for command in $(completions ''); do
  zgrep -qF "biotope ${command//-/\\-}" root/usr/share/man/man1/biotope.1.gz || fail "the man page lacks $command"
done
pass "completion, and the man page"
