#!/bin/sh
# Redraws every picture in this folder from the samples and the first map. `make pictures` runs it.
set -eu
pathcrawl=${1:?give the full path of the program, built with its window}
folder=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
started=
most=490KB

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

# keep NAME PICTURE... lays pictures side by side, as a JPEG no larger than $most.
keep() {
	name=$1
	shift
	convert "$@" -background white -splice 12x0 +append -chop 12x0 -strip -quality 90 -define jpeg:extent="$most" "$folder/$name.jpg"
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

# open [FILE] starts the program with no settings, and waits until its window is drawn.
open() {
	home=$(mktemp -d "$scratch/home-XXXXXX")
	# The players' phones are served to this computer alone.
	mkdir "$home/pathcrawl"
	echo '{"phones": {"network": "127.0.0.1"}}' >"$home/pathcrawl/window.json"
	HOME=$home XDG_CONFIG_HOME=$home XDG_CACHE_HOME=$home DBUS_SESSION_BUS_ADDRESS=disabled: FYNE_THEME=light FYNE_SCALE=1 "$pathcrawl" "$@" &
	program=$!
	started="$program $started"
	await "the window" xdotool search --onlyvisible --pid "$program"
	window=$(xdotool search --onlyvisible --pid "$program")
	xdotool mousemove 0 0 windowactivate --sync "$window"
	await "the map to be drawn" still
}

press() { xdotool key --delay 500 "$@" sleep 0.5; }
click() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 click 1 sleep 0.6; }
enter() { xdotool type --delay 30 "$1" && press Return; }
run() { press ctrl+k && enter "$1"; }

# drag X Y X Y... draws through points of the window.
drag() {
	xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 mousedown 1
	while [ $# -gt 2 ]; do
		for fifth in 1 2 3 4 5; do
			xdotool mousemove --window "$window" $(($1 + ($3 - $1) * fifth / 5)) $(($2 + ($4 - $2) * fifth / 5)) sleep 0.04
		done
		shift 2
	done
	xdotool sleep 0.2 mouseup 1 sleep 1
}

# arrive presses Space more often than a journey of four days pauses. Once it is over, a press does nothing.
arrive() {
	for _ in $(seq 16); do press space; done
}

# snap NAME keeps the window, once it is still.
snap() {
	await "the window to settle" still
	keep "$1" window.png -resize 1100x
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

for theme in watercolour engraving woodcut; do
	draw greywater "$theme" --view gm --no-lengths --crop 30,40,90,100 --width 800 --theme "$theme" --force
done
keep themes watercolour.png engraving.png woodcut.png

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

# The players' page, from its tests in Chromium.
(cd "$folder/../.." && go test -tags ci ./app/internal/phones/browsertest -count 1 -run EveryPanel/skarnmark -shots "$scratch" >/dev/null)
keep phone-page phone-skarnmark-map.png phone-skarnmark-key.png phone-skarnmark-route.png phone-skarnmark-Gear.png -resize 390x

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
open greywater.pathcrawl
xdotool key ctrl+g type --delay 30 "south until river; downstream to Saltmouth"
xdotool key Return
await "the route to be drawn" still
keep window window.png

open greywater.pathcrawl
keep key window.png

open greywater.pathcrawl
run "Players' phones"
await "the code" still
keep phones window.png
press Escape

open skarnmark.pathcrawl
xdotool key F10
await "the record" still
keep record window.png

# The start screen, whose regions differ from run to run.
open
sleep 5
snap new-regions

# The steps of first-map.md. A new campaign has dice of its own, so the log differs from run to run.
most=120KB
open
press ctrl+n
enter "The Vale"
await "the blank map" still
drag 129 103 448 103 764 103 736 199 792 283 717 368 745 462 652 528 559 594 392 575 280 659 129 659 129 377 129 114
press t
drag 392 396 485 368 578 406 596 481 503 528 401 490 392 401
click 102 43
drag 178 199 299 161 448 142 466 199 336 246 206 293 178 204
press r
drag 373 227 438 283 540 312 634 340 754 359
snap first-ground

run "2 Major sites"
click 252 415 && enter Oakford
click 689 265 && enter Saltmouth
run "3 Roads"
drag 252 415 345 349 448 321 559 255 689 265
run "4 Local sites"
click 503 453 && enter Elmstead
run "6 Spotted sites"
click 596 222 && enter "Crow Tower"
run "Propose trails"
await "the proposed paths" still
run "8 Hex grid"
press y
click 252 415
click 503 453
snap first-route

arrive
press ctrl+g
enter "north until road; to Saltmouth"
arrive
press F4
snap first-tracing
press ctrl+e
await "the export dialog" still
press Return Return
await "the exported tracing" sh -c 'find . -name the-vale-player.png | grep -q .'
