package cli_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pathcrawl/app/internal/cli"
)

// supplied are the files that the examples use and no page could show, by their places in the project.
var supplied = map[string]string{
	"isle.jpg":    "docs/pictures/island.jpg",
	"tollan.json": "app/internal/importer/azgaar/testdata/tollan.json",
}

func TestTheManualsExamplesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("the examples draw whole maps")
	}
	examples := 0
	for _, p := range manual(t) {
		files := map[string][]byte{}
		for name, source := range supplied {
			data, err := os.ReadFile(filepath.Join(project, source))
			if err != nil {
				t.Fatal(err)
			}
			files[name] = data
		}
		var calls []string
		for _, b := range p.blocks {
			if b.file != "" {
				files[b.file] = []byte(strings.Join(b.lines, "\n") + "\n")
			} else if b.language == "sh" {
				calls = append(calls, b.calls()...)
			}
		}
		if len(calls) > 0 {
			t.Run(p.name, func(t *testing.T) { runExamples(t, files, calls) })
		}
		examples += len(calls)
	}
	if examples == 0 {
		t.Fatal("found no examples")
	}
}

func runExamples(t *testing.T, files map[string][]byte, calls []string) {
	t.Chdir(t.TempDir())
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, call := range calls {
		var printed bytes.Buffer
		code := cli.Run(t.Context(), arguments(t, call), cli.Environment{
			Stdout: &printed, Stderr: &printed, Version: "1.2.3", Seed: func() uint64 { return 1 }, Window: openWithoutWindow,
		})
		if code != 0 {
			t.Fatalf("%s\nexits %d: %s", call, code, &printed)
		}
	}
}

// openWithoutWindow stands in for the window, and refuses a file or a sample that is not there.
func openWithoutWindow(file, sample, _ string) error {
	if sample != "" {
		if _, refusal, code := run("new", "opened.pathcrawl", "--sample", sample, "--force"); code != 0 {
			return errors.New(refusal)
		}
	}
	if file == "" {
		return nil
	}
	_, err := os.Stat(file)
	return err
}

var (
	listedCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)
	listedFlag    = regexp.MustCompile(`(?m)^ +(?:(-[a-z]), )?(--[a-z-]+)`)
	namedFlag     = regexp.MustCompile("[ `|\\[](--[a-z][a-z-]*|-[a-z]\\b)")
	namedCommands = regexp.MustCompile(`^pathcrawl (?:([a-z|]+) )?`)
	codeSpan      = regexp.MustCompile("`(?:--[a-z]|pathcrawl )[^`]*`")
)

// flagsByCommand is what the program's help lists. The program's own flags are under "".
func flagsByCommand(t *testing.T) map[string][]string {
	t.Helper()
	commands := []string{""}
	help, _, _ := run("--help")
	for _, found := range listedCommand.FindAllStringSubmatch(help, -1) {
		commands = append(commands, found[1])
	}
	flags := map[string][]string{}
	for _, command := range commands {
		help, _, _ := run(strings.Fields(command + " --help")...)
		_, listed, _ := strings.Cut(help, "\nFlags:\n")
		for _, found := range listedFlag.FindAllStringSubmatch(listed, -1) {
			flags[command] = append(flags[command], strings.Fields(found[1]+" "+found[2])...)
		}
	}
	if !slices.Contains(flags["export"], "--view") || len(flags) != len(commands) {
		t.Fatalf("the help was not understood: %v", flags)
	}
	return flags
}

func flagsIn(text string) []string {
	var flags []string
	for _, found := range namedFlag.FindAllStringSubmatch(text, -1) {
		flags = append(flags, found[1])
	}
	return flags
}

func TestTheManualNamesEveryCommandAndFlagAndNoOther(t *testing.T) {
	flags := flagsByCommand(t)
	all := slices.Concat(slices.Collect(maps.Values(flags))...)
	commandsNamed, flagsNamed := map[string]bool{}, map[string]bool{}
	for _, p := range manual(t) {
		var calls []string
		for _, b := range p.blocks {
			calls = append(calls, b.calls()...)
		}
		for _, span := range codeSpan.FindAllString(p.prose, -1) {
			if strings.HasPrefix(span, "`pathcrawl ") {
				calls = append(calls, strings.Trim(span, "`"))
			}
			for _, flag := range flagsIn(span) {
				flagsNamed[flag] = true
				if !slices.Contains(all, flag) {
					t.Errorf("%s names %s, which no command has", p.name, flag)
				}
			}
		}
		for _, call := range calls {
			call, _, _ = strings.Cut(call, " # ")
			for command := range strings.SplitSeq(namedCommands.FindStringSubmatch(call + " ")[1], "|") {
				commandsNamed[command] = true
				if flags[command] == nil {
					t.Errorf("%s names the command %q, and there is none", p.name, command)
				}
				for _, flag := range flagsIn(call) {
					flagsNamed[flag] = true
					if !slices.Contains(flags[command], flag) {
						t.Errorf("%s gives %s to %q, which has no such flag", p.name, flag, command)
					}
				}
			}
		}
	}
	for command, its := range flags {
		if !commandsNamed[command] {
			t.Errorf("the manual never names the command %q", command)
		}
		for _, flag := range its {
			if strings.HasPrefix(flag, "--") && !flagsNamed[flag] {
				t.Errorf("the manual never names %s, of %q", flag, command)
			}
		}
	}
}
