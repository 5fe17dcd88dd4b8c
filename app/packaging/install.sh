#!/bin/sh
# Installs Pathcrawl from the unpacked archive, for this user alone.
#   ./install.sh               installs, or replaces an older version
#   ./install.sh --uninstall   removes it, but no campaign, setting or unsaved work
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/pathcrawl
entry=$data/applications/pathcrawl.desktop
filetype=$data/mime/packages/pathcrawl.xml
scalable=$data/icons/hicolor/scalable/apps/pathcrawl.svg
bitmap=$data/icons/hicolor/256x256/apps/pathcrawl.png
manual=$data/doc/pathcrawl

has() { command -v "$1" >/dev/null 2>&1; }

put() { mkdir -p "$(dirname "$3")" && install -m "$1" "$here/$2" "$3"; }

refresh() {
	if has update-mime-database && [ -d "$data/mime/packages" ]; then update-mime-database "$data/mime"; fi
	if has update-desktop-database && [ -d "$data/applications" ]; then update-desktop-database "$data/applications"; fi
	touch -c "$data/icons/hicolor"
}

case $* in
"")
	if [ ! -f "$here/pathcrawl" ]; then
		echo "There is no program beside this script: run the install.sh of the unpacked archive." >&2
		exit 1
	fi
	put 755 pathcrawl "$program"
	put 644 desktop/pathcrawl.desktop "$entry"
	put 644 desktop/pathcrawl.xml "$filetype"
	put 644 desktop/icon.svg "$scalable"
	put 644 desktop/icon.png "$bitmap"
	# A desktop's PATH may lack ~/.local/bin, so the entry gets the whole path, quoted by its own rules.
	quoted=$(printf %s "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
	{
		grep -v '^Exec=' "$here/desktop/pathcrawl.desktop"
		printf 'Exec=env RESOURCE_NAME=Pathcrawl PATHCRAWL_FROM_DESKTOP=1 "%s" %%f\n' "$quoted"
	} >"$entry"
	rm -rf "$manual"
	put 755 install.sh "$manual/install.sh"
	cp -R "$here/README.md" "$here/docs" "$here/LICENSE" "$here/NOTICES.txt" "$manual"
	refresh
	echo "Pathcrawl is in your menu, and at $program"
	has pathcrawl || echo "To use its commands, add $(dirname "$program") to your PATH."
	echo "To remove it: \"$manual/install.sh\" --uninstall"
	;;
--uninstall)
	rm -rf "$program" "$entry" "$filetype" "$scalable" "$bitmap" "$manual"
	refresh
	echo "Pathcrawl is removed. Your campaigns are untouched, and so are the settings and unsaved work in ${XDG_CONFIG_HOME:-$HOME/.config}/pathcrawl"
	;;
*)
	echo "Usage: $0 [--uninstall]" >&2
	exit 2
	;;
esac
