package phones

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

const loopback = "127.0.0.1"

// splitListen reads "host:port", or either alone. A bare port is on loopback, ":port" is on every network, and a bare host takes any free port.
func splitListen(address string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(address)
	if err != nil {
		host, port = cmp.Or(strings.Trim(address, "[]"), address), "0"
		if strings.Trim(address, "0123456789") == "" {
			host, port = loopback, cmp.Or(address, "0")
		}
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || host != "" && !isHost(host) {
		return "", "", fmt.Errorf("%q is not an address to listen at: give a host and a port up to 65535, like 192.168.1.20:8420", address)
	}
	return host, port, nil
}

// isHost reports whether text could be an IP address or a host's name.
func isHost(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || text != "" && strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789.-_") == ""
}

func listen(host, port string) (net.Listener, error) {
	address := net.JoinHostPort(host, port)
	listener, err := net.Listen("tcp", address)
	// Windows has numbers of its own for these errors.
	const inUseOnWindows, notOursOnWindows = syscall.Errno(10048), syscall.Errno(10049)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows):
		return nil, fmt.Errorf("another program is listening at %s: stop it, or choose another port", address)
	case errors.Is(err, syscall.EADDRNOTAVAIL) || errors.Is(err, notOursOnWindows):
		return nil, fmt.Errorf("%s is not an address of this computer: try %s", host, strings.Join(append(LocalHosts(), loopback), " or "))
	default:
		return nil, fmt.Errorf("cannot listen at %s: %w", address, errors.Unwrap(err))
	}
}

// parseName reads another name of the server: a host, a host and a port, or the start of an address such as https://table.example.org.
// Its scheme is empty if none was written.
func parseName(name string) (*url.URL, error) {
	written := strings.ToLower(strings.TrimSpace(name))
	if ip, err := netip.ParseAddr(written); err == nil && ip.Is6() {
		written = "[" + written + "]"
	}
	if !strings.Contains(written, "://") {
		written = "//" + written
	}
	u, err := url.Parse(strings.TrimSuffix(written, "/"))
	if err != nil || !isHost(u.Hostname()) || !slices.Contains([]string{"", "http", "https"}, u.Scheme) || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, fmt.Errorf("%q is not a host's name: give one like table.example.org or https://table.example.org", name)
	}
	return u, nil
}

// origins says how a server is reached: where it listens, and by what other names.
type origins struct {
	// host is as the GM gave it, and at is what the system made of that.
	host  string
	at    netip.AddrPort
	names []*url.URL
	// own are this computer's addresses, if it listens on them all.
	own []string
}

// first is the origin to give to players at the table.
func (o origins) first() string {
	host := o.host
	if o.onEveryNetwork() {
		host = slices.Concat(o.own, []string{loopback})[0]
	}
	return o.plain(host)
}

func (o origins) plain(host string) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(int(o.at.Port())))
}

// named has an origin for each other name. A bare host is reached at the server's own port.
func (o origins) named() []string {
	var list []string
	for _, name := range o.names {
		if name.Scheme == "" && name.Port() == "" {
			list = append(list, o.plain(name.Hostname()))
		} else {
			list = append(list, cmp.Or(name.Scheme, "http")+"://"+name.Host)
		}
	}
	return list
}

// answersTo reports whether a request's Host is the server's, given the address that it arrived at.
// The port is not compared: a tunnel may forward any, and DNS rebinding needs a foreign name.
func (o origins) answersTo(header string, arrivedAt netip.Addr) bool {
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: header}).Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip == arrivedAt.Unmap().WithZone("")) {
		return true
	}
	return host != "" && (host == "localhost" || strings.EqualFold(host, o.host) || slices.Contains(o.own, host) ||
		slices.ContainsFunc(o.names, func(name *url.URL) bool { return strings.TrimSuffix(name.Hostname(), ".") == host }))
}

// open starts listening, unless the address or a name is malformed.
func open(address string, names []string) (net.Listener, origins, error) {
	var at origins
	for _, name := range names {
		parsed, err := parseName(name)
		if err != nil {
			return nil, at, err
		}
		at.names = append(at.names, parsed)
	}
	host, port, err := splitListen(address)
	if err != nil {
		return nil, at, err
	}
	listener, err := listen(host, port)
	if err != nil {
		return nil, at, err
	}
	at.host, at.at = host, listener.Addr().(*net.TCPAddr).AddrPort()
	if at.onEveryNetwork() {
		at.own = LocalHosts()
	}
	return listener, at, nil
}

func (o origins) onEveryNetwork() bool { return o.at.Addr().Unmap().IsUnspecified() }
