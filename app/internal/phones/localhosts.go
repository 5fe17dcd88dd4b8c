package phones

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// A link is one address of one of this computer's network interfaces.
type link struct {
	name string
	ip   netip.Addr
}

// LocalHosts lists this computer's addresses on its networks, the likeliest to be the table's first.
func LocalHosts() []string {
	var links []link
	interfaces, _ := net.Interfaces() // a system that will not list them has none to offer
	for _, face := range interfaces {
		if face.Flags&net.FlagUp == 0 || face.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				links = append(links, link{face.Name, prefix.Addr()})
			}
		}
	}
	return likeliestFirst(links)
}

func likeliestFirst(links []link) []string {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.unlikeliness(), b.unlikeliness()) })
	var hosts []string
	for _, l := range links {
		if l.ip.IsGlobalUnicast() {
			hosts = append(hosts, l.ip.String())
		}
	}
	return hosts
}

// unlikeliness puts a home network first, and those of containers, virtual machines and VPNs last.
func (l link) unlikeliness() int {
	virtual := []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "utun", "tap", "wg", "tailscale", "zt"}
	switch {
	case slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(l.name), prefix) }):
		return 4
	case l.ip.Is6():
		return 3
	case !l.ip.IsPrivate():
		return 2
	case l.ip.As4()[0] != 192:
		return 1
	default:
		return 0
	}
}
