#!/usr/bin/env bash
# look.sh NAME COMMAND...: opens a preset with that dashboard, and presses Space until its world is seen to move.
set -euo pipefail
name=$1
setsid "${@:2}" species/reef >"$name.log" 2>&1 &
dashboard=$!
trap 'kill -KILL -- -$dashboard 2>/dev/null' EXIT
timeout 120 xdotool search --sync --onlyvisible --name Biotope >/dev/null

# The middle of the window is the world. Four pictures that all differ are more than a page that loads.
middle() { import -window root -crop 160x160+560+340 -format '%#' info:; }
xdotool mousemove 700 20
for _ in {1..30}; do
  xdotool key space
  if (($(for _ in 1 2 3 4; do sleep 1 && middle && echo; done | sort -u | wc -l) == 4)); then
    import -window root "$name.png"
    ! grep -E 'qrc:|QQml|not installed' "$name.log"
    exit
  fi
done
exit 1
