#!/bin/sh
# Builds the Linux archive and the Windows zip into build/dist. "make dist" runs it from the top of the repository.
set -eu
from=app/packaging
out=build/dist
stage=build/stage
mingw=x86_64-w64-mingw32

detail() { sed -n "s/^$1 *= *\"\{0,1\}\([^\"]*\).*/\1/p" FyneApp.toml; }
version=$(detail Version)

# The C is only glue to OpenGL and the desktop, and compiles sooner unoptimised.
export CGO_CFLAGS=-O0

compile() { go build -trimpath -ldflags "-s -w ${2:-}" -o "$1" .; }

notice() { printf '\n\n======== %s\n\n' "$1" && cat "$2"; }

# notices prints every licence in the modules that are linked in, those of their fonts and C too.
notices() {
	echo "Pathcrawl contains the following work of others, under these licences."
	# These two ask for a credit, which no licence file gives.
	echo "Portions of this software are copyright The FreeType Project (www.freetype.org), used under the FreeType Licence."
	echo "Emoji art supplied by EmojiOne (http://emojione.com), under CC BY 4.0, in a font copyright 2016 Adobe Systems Incorporated."
	notice "The Alegreya fonts" render/internal/letter/fonts/OFL.txt
	# Debian moves Go's licence, but Go's own modules have the same one.
	notice "Go" "$(go list -m -f '{{.Dir}}' golang.org/x/text)/LICENSE"
	go list -deps -f '{{if and .Module (not .Module.Main)}}{{.Module.Path}}@{{.Module.Version}} {{.Module.Dir}}{{end}}' . >"$stage/modules"
	sort -u "$stage/modules" | while read -r module folder; do
		files=$(cd "$folder" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name ftl.txt \) \
			! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' | sort)
		if [ -z "$files" ]; then
			echo "$module has no licence file: find its terms before it is given out" >&2
			exit 1
		fi
		echo "$files" | while read -r file; do notice "$module: ${file#./}" "$folder/$file"; done
	done
}

papers() {
	cp -R README.md LICENSE docs "$1"
	find "$1/docs" -name '*.sh' -delete
	notices >"$1/NOTICES.txt"
}

linux() (
	export CGO_ENABLED=1
	name=pathcrawl-$version-linux-$(go env GOARCH)
	mkdir -p "$stage/$name/desktop"
	compile "$stage/$name/pathcrawl"
	cp $from/pathcrawl.desktop $from/pathcrawl.xml $from/icon.svg $from/icon.png "$stage/$name/desktop"
	cp $from/install.sh "$stage/$name"
	papers "$stage/$name"
	tar -czf "$out/$name.tar.gz" --owner=0 --group=0 --numeric-owner --sort=name -C $stage "$name"
)

windows() (
	export GOOS=windows GOARCH=amd64 CC=$mingw-gcc CGO_ENABLED=0
	name=pathcrawl-$version-windows-amd64
	mkdir -p "$stage/$name"
	compile "$stage/$name/pathcrawl.exe"
	CGO_ENABLED=1
	sed "s/@VERSION@/$version/; s/@NUMBERS@/$(echo "$version" | tr . ,),$(detail Build)/" $from/pathcrawl.rc >$stage/pathcrawl.rc
	$mingw-windres -I $from -O coff -o $stage/resources.o $stage/pathcrawl.rc
	compile "$stage/$name/pathcrawl-window.exe" "-H=windowsgui -linkmode=external -extldflags '-static $stage/resources.o'"
	papers "$stage/$name"
	cd $stage && zip -qrX "../dist/$name.zip" "$name"
)

rm -rf $out $stage
mkdir -p $out $stage
linux
windows
rm -rf $stage
cd $out && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .
ls -d "$PWD"/*
