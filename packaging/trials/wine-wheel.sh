# shellcheck shell=bash
# The Windows wheel under Wine, in conda-forge's Python. It needs micromamba.
. "$(dirname "$0")/wine-common.sh"
unset DISPLAY
micromamba create --quiet --yes --prefix "$PWD/python" --platform win-64 --channel conda-forge pandas
start_windows
WINEPATH=$(winepath --windows python/Library/bin)
# On Linux, micromamba puts the packages that suit any system where a Linux Python would look.
PYTHONPATH=$(winepath --windows python/lib/python3*/site-packages)
export WINEPATH PYTHONPATH
unzip -q "$packages"/biotope-*win_amd64.whl -d python/Lib/site-packages

cat >trial.py <<'EOF'
import biotope

for source in "mammals", "pasture":
    with biotope.Run(source, seed=1) as run:
        other = run.advance(20).fork().advance(30)
        assert len(other.history) == 51 and other.grid.any() and len(other.agents) > 0
        print(other.digest)
assert len(biotope.sweep("mammals", steps=10, replicates=3, vary={"params.sight": [1, 2]}).runs) == 6
EOF
# Under Wine, Python takes only pipes for its streams, and NumPy needs the C library that comes with it.
: | WINEDLLOVERRIDES+=';ucrtbase=n,b' wine python/python.exe trial.py 2>&1 | cat >python.log || fail "$(cat python.log)"
for source in mammals pasture; do digest reference $source --seed 1 --steps 50 | cut -d'"' -f4; done >expected
grep -oE '^[0-9a-f]{16}' python.log | cmp - expected || fail "Python's digests differ"
pass "runs, forks and a sweep from Python, with Linux's digests"
