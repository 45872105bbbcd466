# shellcheck shell=bash
# The tarball and then the .deb, in a minimal Debian that has no build tools. It needs root.
. "$(dirname "$0")/common.sh"
needs deb-trial other-trials
. /etc/os-release

# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $VERSION_CODENAME" | sort -u | head -n 1)
debootstrap --variant=minbase "$VERSION_CODENAME" root "$mirror" >debootstrap.log
system=$PWD/root
mkdir root/trial
cd root/trial
inside=(unshare --mount --pid --fork --kill-child --mount-proc "--root=$system" --wd=/trial
  env HOME=/root LANG=C.UTF-8 BIOTOPE_HOME=/trial/home XAUTHORITY=/trial/xauthority)

mkdir "any folder"
tar --extract --file "$packages"/Biotope-*Linux*.tar.gz --directory "any folder" --strip-components=1
unpacked() { "${inside[@]}" "/trial/any folder/bin/biotope" "$@"; }
expect_the_same_runs unpacked
expect_a_living_window tarball "${inside[@]}" "/trial/any folder/bin/biotope-dashboard"

cp "$packages"/biotope_*.deb biotope.deb
"${inside[@]}" apt-get update -qq
"${inside[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends ./biotope.deb >apt.log 2>&1
[[ ! -e $system/usr/bin/cc && ! -e $system/usr/bin/cmake ]] || fail "the .deb brought build tools"
installed() { "${inside[@]}" biotope "$@"; }
expect_the_same_runs installed
expect_a_living_window deb "${inside[@]}" biotope-dashboard
"${inside[@]}" dpkg --purge biotope >>apt.log
[[ -z $(find "$system/usr" -iname '*biotope*') ]] || fail "removing the .deb left files"
pass "the .deb is removed cleanly"
mv ./*.png ../..
