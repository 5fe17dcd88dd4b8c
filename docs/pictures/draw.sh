#!/bin/sh
# Redraws every picture in this folder from the samples. `make pictures` runs it.
set -eu
pathcrawl=${1:?give the full path of the program, built with its window}
folder=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
started=

# The latest process is ended first, so that the window never outlives its screen.
finish() {
	for process in $started; do
		{ kill "$process" && wait "$process"; } 2>/dev/null || true
	done
	rm -rf "$scratch"
}
trap finish EXIT
trap 'exit 1' INT TERM
cd "$scratch"

# draw SAMPLE PICTURE [the flags of export]
draw() {
	sample=$1 picture=$2
	shift 2
	"$pathcrawl" export "$sample.pathcrawl" -o "$picture.png" "$@" >/dev/null
}

# keep NAME PICTURE... lays pictures side by side, as a JPEG of under 500 KB.
keep() {
	name=$1
	shift
	convert "$@" -background white -splice 12x0 +append -chop 12x0 -strip -quality 90 -define jpeg:extent=490KB "$folder/$name.jpg"
	echo "Drew $name.jpg"
}

# await WHAT COMMAND... tries a command each second, for a minute.
await() {
	what=$1
	shift
	for _ in $(seq 60); do
		if "$@" >/dev/null 2>&1; then return; fi
		sleep 1
	done
	echo "Waited in vain for $what." >&2
	exit 1
}

# still is true when the window has not changed for two seconds, and leaves it in window.png.
still() {
	import -window "$window" before.png && sleep 2 && import -window "$window" window.png &&
		compare -metric AE before.png window.png null:
}

# open SAMPLE starts the program, and waits until its map is drawn.
open() {
	HOME=$scratch/$1 XDG_CONFIG_HOME=$scratch/$1 XDG_CACHE_HOME=$scratch/$1 FYNE_THEME=light FYNE_SCALE=1 "$pathcrawl" "$1.pathcrawl" &
	program=$!
	started="$program $started"
	await "the window" xdotool search --onlyvisible --pid "$program"
	window=$(xdotool search --onlyvisible --pid "$program")
	xdotool mousemove 0 0 windowactivate --sync "$window"
	await "the map to be drawn" still
}

for sample in greywater ombrava skarnmark; do
	"$pathcrawl" new "$sample.pathcrawl" --sample "$sample" >/dev/null
done

draw skarnmark gm --view gm --width 1800
draw skarnmark players --width 1800
keep map-and-tracing gm.png players.png -resize 1200x

draw ombrava island --view gm --width 1800
keep island island.png

# The same ground in each style. The tracing is of the players' view.
close="--crop 46,34,98,80 --width 800"
# shellcheck disable=SC2086 # each word is a flag or its value
{
	draw skarnmark watercolour $close --style watercolour --view gm
	draw skarnmark tracing $close --style tracing
	draw skarnmark ink $close --style ink --view gm
}
keep styles watercolour.png tracing.png ink.png

# The coast's town and dungeon. The party has been some way into the dungeon.
cp greywater.pathcrawl below.pathcrawl
draw below town --view gm --map Saltmouth --width 1800
keep town town.png
"$pathcrawl" travel below.pathcrawl --enter "Drowned Abbey" >/dev/null
"$pathcrawl" travel below.pathcrawl "to room 3; to room 5" --seed 1 >/dev/null
draw below gm --view gm --width 1800
draw below players --width 1800
keep dungeon gm.png players.png -resize 1200x

# The island's picture stands in for a bought map.
"$pathcrawl" import island.png -o bought.pathcrawl --distance 180 >/dev/null
"$pathcrawl" travel bought.pathcrawl "straight to @62,28; straight to @104,34; straight to @122,58" --from @48,30 --seed 1 >/dev/null
"$pathcrawl" maps bought.pathcrawl --mask 70,30.5,78.5,35.5 >/dev/null
for around in @48,30 @108,34 @122,58; do
	"$pathcrawl" reveal bought.pathcrawl --around "$around" --radius 12 >/dev/null
done
draw bought gm --view gm --crop 30,12,140,82 --width 1200
draw bought players --crop 30,12,140,82 --width 1200
keep bought-map gm.png players.png

# The window, on a screen of its own, with a party that has come to the inn and is weighing a shortcut.
"$pathcrawl" travel greywater.pathcrawl "to Wayside Inn" --from Oakford --seed 1 >/dev/null
Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset >display &
started=$!
await "the virtual screen" test -s display
DISPLAY=:$(cat display)
export DISPLAY
openbox >/dev/null 2>&1 &
started="$! $started"
await "the window manager" xdotool get_desktop
open greywater
xdotool key ctrl+g type --delay 30 "south until river; downstream to Saltmouth"
xdotool key Return
await "the route to be drawn" still
keep window window.png

open skarnmark
xdotool key F10
await "the record" still
keep record window.png
