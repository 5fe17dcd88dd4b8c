//go:build unix

package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"pathcrawl/app/internal/cli"
)

func TestServeOutlivesItsReaderAndEndsCleanlyOnASignal(t *testing.T) {
	const fileToServe = "PATHCRAWL_TEST_SERVES"
	if file := os.Getenv(fileToServe); file != "" {
		os.Exit(cli.Run(t.Context(), []string{"serve", file}, cli.Environment{Stdout: os.Stdout, Stderr: os.Stderr}))
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		e := evening{t: t, file: campaignAtOakford(t), stderr: &terminal{}}
		program := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		program.Env, program.Stderr = append(os.Environ(), fileToServe+"="+e.file), e.stderr
		pipe, err := program.StdoutPipe()
		if err != nil || program.Start() != nil {
			t.Fatal("it cannot be started:", err)
		}
		first, _ := bufio.NewReader(pipe).ReadString('\n')
		_ = pipe.Close()
		e.address = strings.TrimSpace(first)
		e.join("Ann", "")
		e.want(e.meet("Ann", "Meg"), "200")
		_ = program.Process.Signal(signal)
		if err := program.Wait(); err != nil || e.stderr.String() != "" || len(e.saved().Record.People) != 1 {
			t.Errorf("on %v it ended with %v: %s", signal, err, e.stderr)
		}
	}
}
