# shellcheck shell=bash
# Mouse, keys and eyes for a dashboard under Wine.

# eventually WHAT COMMAND...
eventually() {
  for _ in {1..240}; do
    "${@:2}" >/dev/null 2>&1 && return
    sleep 0.5
  done
  import -window root failure.png
  fail "gave up waiting until $1; look at $PWD/failure.png"
}
not() { ! "$@"; }

window_ids() { tr -d , | tr ' ' '\n' | grep '^0x'; }

# Not `xdotool search`, which fails if any window closes meanwhile.
window_named() {
  local window
  for window in $(xprop -root _NET_CLIENT_LIST | window_ids); do
    [[ $(xdotool getwindowname "$window" 2>/dev/null) =~ $1 ]] && echo "$((window))" && return
  done
  return 1
}
dashboard() { window_named '(^| )Biotope$'; }
press() { xdotool windowactivate --sync "$(dashboard)" key --delay 150 "$@"; }
click() { xdotool mousemove --window "$(dashboard)" "$1" "$2" click 1 && sleep 2; }
photograph() {
  sleep 2
  import -window "$(dashboard)" "$1.png"
  (($(identify -format %k "$1.png") > 100)) || fail "the window is blank in $1.png"
}
expect_title() { eventually "the window is called $1" window_named "^$1 .* Biotope$"; }

# in_file_dialog KEY TITLE FILE. The name is pasted, as this keyboard has no Cyrillic letters.
in_file_dialog() {
  winepath --windows "$3" | tr -d '\n' | xclip -selection clipboard
  press "$1"
  eventually "the dialog $2 opens" window_named "^$2"
  sleep 1
  xdotool windowactivate --sync "$(window_named "^$2")" key --delay 100 Home shift+End ctrl+v Return
  eventually "the dialog $2 closes" not window_named "^$2"
}
open_file() { in_file_dialog ctrl+o Open "$1"; }
save_run() { in_file_dialog ctrl+s Save "$1" && eventually "$1 is saved" test -e "$1"; }

# The ids that Windows knows a program's processes by.
processes_of() { wine wmic process get name,processid | tr -cd '[:print:]\n' | awk -v name="$1.exe" '$1 == name {print $2}'; }
is_running() { [[ -n $(processes_of "$1") ]]; }
has_ended() { is_running services && ! is_running "$1"; } # the first always runs, so the list can be read

# Notes the id and class of every window that the desktop comes to have, in windows.log.
watch_windows() {
  xprop -root -spy _NET_CLIENT_LIST | while read -r line; do
    for window in $(window_ids <<<"$line"); do echo "$window $(xprop -id "$window" WM_CLASS)"; done
  done >>windows.log 2>/dev/null &
}
