# shellcheck shell=bash
# The command line of the Windows installer and zip, under Wine.
. "$(dirname "$0")/wine-common.sh"
unset DISPLAY
start_windows
install_biotope
expect_the_same_runs installed

mkdir "Мой мир"
printf 'plugin: species\r\nparams: {species: {Рыба: {density: 0.3, life: B3/S23}}}\r\n' >"Мой мир/риф 1.yaml"
installed run 'Мой мир\риф 1.yaml' --seed 1 --steps 20 --save 'Мой мир\итог.biotope' --metrics 'Мой мир\итог.csv' >/dev/null
grep -q '^step,Рыба.population' "Мой мир/итог.csv" || fail "the metrics in a Cyrillic folder"
[[ $(digest reference "Мой мир/итог.biotope" --steps 40) == "$(digest reference "Мой мир/риф 1.yaml" --seed 1 --steps 40)" ]] ||
  fail "a run saved on Windows goes on differently on Linux"
pass "paths with spaces and Cyrillic; a run saved there goes on under Linux"

printf 'base: selection/classic\nseed: 1\nreplicates: 5\nsteps: 200\nvary: {params.poison: [0, 72]}\n' >experiment.yaml
for program in installed reference; do
  $program sweep experiment.yaml --out "Мой мир/$program.sqlite" --jobs 2 >/dev/null
  $program export "Мой мир/$program.sqlite" --csv $program.csv >/dev/null
done
(($(grep -c ,ok, installed.csv) == 10)) && cmp installed.csv reference.csv || fail "the sweep's table differs"
for round in {1..30}; do # workers that start at the same moment must not hold each other's files
  installed sweep experiment.yaml --out "round$round.sqlite" --jobs 4 >/dev/null
  reference export "round$round.sqlite" --csv - | cmp - reference.csv || fail "a run failed in a sweep on four workers"
done
pass "a sweep gives the same table"

# A stranger's plugins: the scaffold, built against the installed SDK, and one that crashes.
build_a_plugin
cp embers.dll "$dropped"
installed check-plugin embers --steps 5 >check.log || fail "check-plugin: $(cat check.log)"
digest installed embers --steps 10 >/dev/null
pass "a dropped DLL runs, and passes check-plugin"

for fault in faulty crash-on-load; do
  build_a_faulty_plugin $fault
  cp $fault.dll "$dropped"
done
[[ $(installed plugins 2>&1) == *crash-on-load.dll*crashed* ]] || fail "a crash on loading is not listed"
status=0
installed run faulty --set params.fault=crash --set params.at=12 2>crash.log || status=$?
((status == 1)) && grep -q 'plugin "faulty" crashed .* at step 12' crash.log || fail "a crash in a run: $(cat crash.log)"
digest installed mammals --steps 10 >/dev/null
pass "crashing plugins are survived and named"

unzip -q "$(newest_package zip)" -d "Мой мир"
unzipped() { wine "Мой мир"/Biotope-*/bin/biotope.exe "$@"; }
[[ $(digest unzipped species/reef --seed 1) == "$(digest reference species/reef --seed 1)" ]] || fail "the zip's digest"
pass "the zip runs from a Cyrillic folder"

with_temporary_folder() { wine cmd /c set 'TMP=C:\Иван&&' "$(winepath --windows "$installation/bin/biotope.exe")" "$@"; }
digest with_temporary_folder mammals --steps 5 >/dev/null || fail "a missing folder for temporary files"
mkdir "$WINEPREFIX/drive_c/Иван"
touch before
digest with_temporary_folder mammals --steps 5 >/dev/null || fail "a Cyrillic folder for temporary files"
[[ $WINEPREFIX/drive_c/Иван -nt before ]] || fail "TMP has no effect"
pass "temporary files may be in a Cyrillic folder"

expect_a_clean_uninstall
