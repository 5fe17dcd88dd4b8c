//go:build !windows && !darwin

package filedialog

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/google/go-cmp/cmp"
)

// privateBus starts a bus that knows no services, so that nothing on it can start a real portal.
func privateBus(t *testing.T) (address string) {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("it needs dbus-daemon")
	}
	folder, err := os.MkdirTemp("", "bus") // a socket's path has to be short
	must(t, err)
	config := filepath.Join(folder, "bus.conf")
	must(t, os.WriteFile(config, []byte(`<busconfig><listen>unix:dir=`+folder+`</listen><policy context="default">
		<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`), 0o600))
	daemon := exec.Command("dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	out, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() {
		_ = daemon.Process.Kill()
		_ = daemon.Wait()
		_ = os.RemoveAll(folder)
	})
	address, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(address)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const mockRequest = portalPath + "/request/1_1/t"

// A mockPortal writes down each call, and acts before the call returns.
type mockPortal struct {
	bus   *dbus.Conn
	act   func(*mockPortal)
	calls chan map[string]string
}

func startPortal(t *testing.T, act func(*mockPortal)) (portal, *mockPortal) {
	address := privateBus(t)
	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	must(t, err)
	m := &mockPortal{bus: bus, act: act, calls: make(chan map[string]string, 1)}
	must(t, bus.Export(m, portalPath, chooserInterface))
	_, err = bus.RequestName(portalName, dbus.NameFlagDoNotQueue)
	must(t, err)
	return portal{address}, m
}

func (m *mockPortal) OpenFile(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return m.called("OpenFile", parent, title, options), nil
}

func (m *mockPortal) SaveFile(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return m.called("SaveFile", parent, title, options), nil
}

func (m *mockPortal) called(method, parent, title string, options map[string]dbus.Variant) dbus.ObjectPath {
	call := map[string]string{"method": method, "parent": parent, "title": title}
	for name, value := range options {
		call[name] = strings.TrimPrefix(value.String(), "@aav ")
		if folder, ok := value.Value().([]byte); ok {
			call[name] = string(folder)
		}
	}
	m.calls <- call
	m.act(m)
	return mockRequest
}

func (m *mockPortal) respond(request dbus.ObjectPath, status uint32, uris ...string) {
	results := map[string]dbus.Variant{}
	if uris != nil {
		results["uris"] = dbus.MakeVariant(uris)
	}
	_ = m.bus.Emit(request, requestInterface+".Response", status, results)
}

func TestThePortalIsAskedAsItsSpecificationSays(t *testing.T) {
	for _, c := range []struct {
		request Request
		want    map[string]string
	}{
		{Request{Purpose: Open, Title: "T", Verb: "Import", Start: "/maps", Extensions: []string{".png", ".md"}, X11Window: 0x2a00007}, map[string]string{
			"method": "OpenFile", "parent": "x11:2a00007", "accept_label": `"Import"`, "filters": `[[".png, .md", [[0, "*.[pP][nN][gG]"], [0, "*.[mM][dD]"]]], ["All files", [[0, "*"]]]]`}},
		{Request{Purpose: Save, Title: "T", Verb: "Export", Start: "/maps", Name: "vale.md", Extensions: []string{".md"}}, map[string]string{
			"method": "SaveFile", "parent": "", "accept_label": `"Export"`, "filters": `[[".md", [[0, "*.[mM][dD]"]]]]`, "current_name": `"vale.md"`}},
		{Request{Purpose: Folder, Title: "T", Verb: "Write", Start: "/maps"}, map[string]string{
			"method": "OpenFile", "parent": "", "accept_label": `"Write"`, "directory": "true"}},
	} {
		p, mock := startPortal(t, func(m *mockPortal) { m.respond(mockRequest, 1) })
		_, err := p.ask(t.Context(), c.request)
		must(t, err)
		c.want["title"], c.want["current_folder"] = "T", "/maps\x00"
		if diff := cmp.Diff(c.want, <-mock.calls); diff != "" {
			t.Error(diff)
		}
	}
}

// The mock cannot see this, since its library rebuilds what it receives.
func TestFiltersAreSentInThePortalsOwnType(t *testing.T) {
	if got := portalOptions(Request{Extensions: []string{".png"}})["filters"].Signature().String(); got != "a(sa(us))" {
		t.Errorf("got %s", got)
	}
}

func TestEachAnswerOfThePortalIsUnderstood(t *testing.T) {
	for name, c := range map[string]struct {
		act           func(*mockPortal)
		path, problem string
	}{
		"a file": {act: func(m *mockPortal) { m.respond(mockRequest, 0, "file:///maps/D+D%20%231%20%C3%A9%2520.png") }, path: "/maps/D+D #1 é%20.png"},
		"after another's answer": {act: func(m *mockPortal) {
			m.respond(portalPath+"/request/1_2/t", 0, "file:///theirs")
			m.respond(mockRequest, 0, "file:///ours")
		}, path: "/ours"},
		"cancelled":           {act: func(m *mockPortal) { m.respond(mockRequest, 1, "file:///maps/a.png") }},
		"closed by its frame": {act: func(m *mockPortal) { m.respond(mockRequest, 2) }},
		"no file":             {act: func(m *mockPortal) { m.respond(mockRequest, 0) }, problem: "named no file"},
		"not a file":          {act: func(m *mockPortal) { m.respond(mockRequest, 0, "trash:///a.png") }, problem: "not a file on this computer"},
		"the portal ends":     {act: func(m *mockPortal) { _, _ = m.bus.ReleaseName(portalName) }, problem: "gone away"},
	} {
		t.Run(name, func(t *testing.T) {
			p, _ := startPortal(t, c.act)
			path, err := p.ask(t.Context(), Request{Extensions: []string{".png"}})
			if path != c.path || (err == nil) != (c.problem == "") || err != nil && !strings.Contains(err.Error(), c.problem) {
				t.Errorf("got %q and %v, want %q and %q", path, err, c.path, c.problem)
			}
		})
	}
}

func TestABusWithNoPortalIsAnError(t *testing.T) {
	if _, err := (portal{privateBus(t)}).ask(t.Context(), Request{}); err == nil || !strings.Contains(err.Error(), "no file dialog") {
		t.Errorf("got %v", err)
	}
}

func TestEndingTheContextStopsTheWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p, _ := startPortal(t, func(*mockPortal) { cancel() })
	if path, err := p.ask(ctx, Request{}); path != "" || err == nil {
		t.Errorf("got %q and %v", path, err)
	}
}

func TestOnlyABusThatIsRunningIsUsed(t *testing.T) {
	for address, want := range map[string]string{"unix:path=/a/bus": "unix:path=/a/bus", "disabled:": "", "autolaunch:": "", "": ""} {
		t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)
		if got := sessionBus(); got != want {
			t.Errorf("%q gives %q, want %q", address, got, want)
		}
	}
}
