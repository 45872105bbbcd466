# shellcheck shell=bash
# The tarball on this machine, which has an OpenGL driver. The trial clean-debian has it where there is none.
. "$(dirname "$0")/common.sh"
needs deb-trial tarball-trial

tar --extract --file "$packages"/Biotope-*Linux*.tar.gz --strip-components=1
expect_a_living_window tarball env QSG_INFO=1 bin/biotope-dashboard
grep -q 'qt.rhi.general: Created OpenGL context' tarball.log || fail "it does not draw with OpenGL: $(cat tarball.log)"
pass "it draws with the system's OpenGL"
