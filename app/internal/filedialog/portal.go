//go:build !windows && !darwin

package filedialog

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/godbus/dbus/v5"
)

// The names of the XDG desktop portal on the session bus.
const (
	portalName       = "org.freedesktop.portal.Desktop"
	portalPath       = "/org/freedesktop/portal/desktop"
	chooserInterface = "org.freedesktop.portal.FileChooser"
	requestInterface = "org.freedesktop.portal.Request"
)

// A portal shows the dialogs of a Linux desktop. It is called directly, because github.com/rymdport/portal
// turns a + in a file's name into a space, panics if a dialog is closed by its frame, and can miss a quick answer.
type portal struct{ busAddress string }

// sessionBus is the address of the desktop's bus, or empty. It never starts one.
func sessionBus() string {
	if address, set := os.LookupEnv("DBUS_SESSION_BUS_ADDRESS"); set {
		if strings.HasPrefix(address, "unix:") {
			return address
		}
		return ""
	}
	socket := filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "bus")
	if info, err := os.Stat(socket); err != nil || !filepath.IsAbs(socket) || info.Mode().Type() != os.ModeSocket {
		return ""
	}
	return "unix:path=" + dbus.EscapeBusAddressValue(socket)
}

// ask has a connection of its own. When that closes, the portal takes its dialog away.
func (p portal) ask(ctx context.Context, r Request) (string, error) {
	bus, err := dbus.Connect(p.busAddress, dbus.WithContext(ctx))
	if err != nil {
		return "", fmt.Errorf("the session bus cannot be reached: %w", err)
	}
	defer bus.Close() //nolint:errcheck // the answer is in hand

	// The answer may come before the call returns, so the listening starts first.
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	if err := errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(requestInterface), dbus.WithMatchMember("Response")),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portalName)),
	); err != nil {
		return "", err
	}
	method, parent := ".OpenFile", ""
	if r.Purpose == Save {
		method = ".SaveFile"
	}
	if r.X11Window != 0 {
		parent = fmt.Sprintf("x11:%x", r.X11Window)
	}
	var request dbus.ObjectPath
	if err := bus.Object(portalName, portalPath).CallWithContext(ctx, chooserInterface+method, 0, parent, r.Title, portalOptions(r)).Store(&request); err != nil {
		return "", fmt.Errorf("the desktop has no file dialog: %w", err)
	}
	for signal := range signals {
		var name, oldOwner, newOwner string
		if signal.Path == request {
			return pathIn(signal)
		} else if dbus.Store(signal.Body, &name, &oldOwner, &newOwner) == nil && newOwner == "" {
			break
		}
	}
	return "", errors.New("the desktop's file dialog has gone away")
}

// A filter is a named list of files, in the portal's own form.
type filter struct {
	Name     string
	Patterns []pattern
}

// A pattern of Kind 0 is a glob.
type pattern struct {
	Kind uint32
	Glob string
}

func portalOptions(r Request) map[string]dbus.Variant {
	options := map[string]dbus.Variant{"accept_label": dbus.MakeVariant(r.Verb), "current_folder": dbus.MakeVariant([]byte(r.Start + "\x00"))}
	listed := filter{Name: strings.Join(r.Extensions, ", ")}
	for _, extension := range r.Extensions {
		listed.Patterns = append(listed.Patterns, pattern{Glob: "*" + inEitherCase(extension)})
	}
	switch r.Purpose {
	case Open:
		options["filters"] = dbus.MakeVariant([]filter{listed, {Name: "All files", Patterns: []pattern{{Glob: "*"}}}})
	case Save:
		options["filters"], options["current_name"] = dbus.MakeVariant([]filter{listed}), dbus.MakeVariant(r.Name)
	case Folder:
		options["directory"] = dbus.MakeVariant(true)
	}
	return options
}

// inEitherCase turns ".png" into ".[pP][nN][gG]".
func inEitherCase(extension string) string {
	var glob strings.Builder
	for _, letter := range strings.Split(extension, "") {
		if upper := strings.ToUpper(letter); upper != letter {
			letter = "[" + letter + upper + "]"
		}
		glob.WriteString(letter)
	}
	return glob.String()
}

// pathIn reads the portal's answer. Desktops differ in the status that they give to Esc, so all but success count as cancelling.
func pathIn(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil || status != 0 {
		return "", err
	}
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", errors.New("the desktop's file dialog named no file")
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" || !filepath.IsAbs(uri.Path) {
		return "", fmt.Errorf("%s is not a file on this computer", uris[0])
	}
	return uri.Path, nil
}
