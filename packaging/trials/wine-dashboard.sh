# shellcheck shell=bash
# The dashboard of the Windows installer under Wine, used with mouse and keys as a new user would.
. "$(dirname "$0")/wine-common.sh"
. "$(dirname "$0")/wine-hands.sh"
on_a_desktop
start_windows
install_biotope
build_a_plugin
build_a_faulty_plugin faulty
work="$user/Documents/Мой мир"
mkdir "$work"

start_from_the_menu() {
  wine start /unix "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Biotope.lnk" 2>>wine.log
  eventually "the dashboard opens" dashboard
  sleep 10
}

expect_no_worker_left() {
  eventually "the dashboard ends" has_ended biotope-dashboard
  eventually "its workers end" has_ended biotope-worker
}

# open_config NAME TEXT
open_config() {
  printf 'title: %s\nseed: 1\n%s\n' "$1" "$2" | sed 's/$/\r/' >"$work/$1.yaml"
  open_file "$work/$1.yaml"
  expect_title "$1"
}

# A compiled rule set's first preset, as its defaults may be an empty world. A script's presets are not in YAML.
config_of() {
  reference describe "$1" --json | python3 -c 'import json, sys
about = json.load(sys.stdin)
config = about["presets"][0]["config"]
print("plugin: " + about["id"] if config.startswith("{") else config)' | grep -vE '^(title|seed):'
}

# expect_steps_as_on BIOTOPE PLUGIN CONFIG: three steps in the window, saved, are those that this command line takes.
expect_steps_as_on() {
  local saved="$work/итог $2.biotope"
  open_config "$2" "$3"
  press Right Right Right
  save_run "$saved"
  "$1" run "$saved" --steps 4 --metrics "$2.csv" >/dev/null
  [[ $(sed -n 2p "$2.csv") == 3,* ]] || fail "$2 was not saved at step 3"
  [[ $(digest "$1" "$saved" --steps 4) == "$(digest "$1" "$work/$2.yaml" --steps 4)" ]] || fail "$2 has another digest"
}

watch_windows
wine start cmd 2>>wine.log
eventually "a console that should show is noticed" grep conhost windows.log
wine taskkill /f /pid "$(processes_of cmd)" >/dev/null
eventually "that console closes" not window_named .
: >windows.log

start_from_the_menu
photograph gallery
click 150 670
expect_title Reef
photograph earlier
sleep 6
press space
photograph reef
middle() { convert "$1" -crop 160x160+560+340 -format '%#' info:; }
[[ $(middle earlier.png) != "$(middle reef.png)" ]] || fail "the world stands still"
pass "it starts from the Start menu, and a click in the gallery plays a world"

click 50 24  # Gallery
click 1080 24  # Experiments
click 247 813  # Run
has_swept() { (($(installed export "$user"/AppData/Roaming/Biotope/experiments/*.db --csv - | grep -c ,ok,) == 60)); }
eventually "the sweep has its 60 runs" has_swept
photograph sweep
pass "a sweep"

rule_sets=$(presets | cut -d/ -f1 | uniq)
for plugin in $rule_sets; do expect_steps_as_on reference "$plugin" "$(config_of "$plugin")"; done
pass "$(wc -w <<<"$rule_sets") rule sets open, step, and save under a Cyrillic name with Linux's digests"
open_file "$work/итог mammals.biotope"
expect_title mammals
pass "a saved run opens again"

printf 'model { title = "Before" }\r\nstate("tree")\r\nfunction step() end\r\n' >"$work/моя модель.lua"
open_file "$work/моя модель.lua"
expect_title Before
press ctrl+Home shift+End
xdotool type --delay 60 'model { title = "After" }'
press ctrl+Return
expect_title After
grep -q $'"After" }\r$' "$work/моя модель.lua" || fail "the edited script was not saved as it was typed"
photograph script
pass "a script is edited, run and saved"

cp embers.dll faulty.dll "$dropped"
sleep 5
expect_steps_as_on installed embers 'plugin: embers'
pass "a DLL that is dropped in runs without a restart"

open_config crash $'plugin: faulty\nparams: {fault: crash, at: 3}'
is_running biotope-worker || fail "a run has no worker"
press space
eventually "the plugin crashes" has_ended biotope-worker
photograph crash
open_config afterwards 'plugin: mammals'
pass "a plugin crashes, and the window goes on"

is_running biotope-worker || fail "a run has no worker"
press alt+F4
expect_no_worker_left
wine reg add 'HKCU\Control Panel\Desktop' /f /v LogPixels /t REG_DWORD /d 144 >/dev/null
for key in .biotope Biotope.Run; do # Windows shows a user's file types among the machine's, and Wine does not
  wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
done
wineserver --kill && wineserver --wait && wineserver --persistent
wine start /unix "$work/итог species.biotope" 2>>wine.log
expect_title species
sleep 5
press space
sleep 8
photograph at-150-percent
(($(identify -format %w at-150-percent.png) * 2 == $(identify -format %w reef.png) * 3)) || fail "it ignores the scale"
pass "a double click opens a saved run, at a scale of 150%"

is_running biotope-worker || fail "a run has no worker"
wine taskkill /f /pid "$(processes_of biotope-dashboard)" >/dev/null
expect_no_worker_left
pass "no worker outlives a dashboard that is closed or killed"

grep -q biotope-dashboard windows.log || fail "the windows were not watched"
! grep -vwFf <(awk '/biotope-dashboard/ {print $1}' windows.log | sort -u) windows.log || fail "another window showed"
! grep conhost windows.log || fail "a console showed"
pass "no console window showed"

expect_a_clean_uninstall
[[ -e $dropped/embers.dll ]] || fail "uninstalling took the user's plugin"
echo "Look at $PWD/*.png"
