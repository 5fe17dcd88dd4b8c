package browsertest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "keep screenshots in this `folder`")

// browser is the one Chromium that all the tests share. It is nil if noBrowser says why.
var (
	browser   context.Context
	noBrowser string
)

func TestMain(m *testing.M) {
	flag.Parse()
	stop, err := startBrowser()
	if err != nil {
		fmt.Fprintln(os.Stderr, "the browser did not start:", err)
		os.Exit(1)
	}
	code := m.Run()
	stop()
	os.Exit(code)
}

func startBrowser() (stop func(), err error) {
	if testing.Short() {
		noBrowser = "it needs a browser, which is too slow for -short"
		return func() {}, nil
	}
	path := findBrowser()
	if path == "" {
		noBrowser = `there is no Chromium or Google Chrome: "sh .ci/install test" installs one`
		return func() {}, nil
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		// No name resolves, so neither a page nor the browser itself can reach beyond this computer.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	browser = ctx
	return func() { stopBrowser(); stopAllocator() }, chromedp.Do(ctx)
}

// findBrowser looks where .ci/install does. Ubuntu may have a stub by one of these names, which fails when it is run.
func findBrowser() string {
	for _, name := range []string{"chromium", "google-chrome", "chromium-browser", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"} {
		if path, err := exec.LookPath(name); err == nil && exec.Command(path, "--version").Run() == nil {
			return path
		}
	}
	return ""
}

func needBrowser(t *testing.T) {
	t.Helper()
	if browser == nil {
		t.Skip(noBrowser)
	}
}
