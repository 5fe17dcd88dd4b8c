package phonepanel

import (
	"fmt"
	"net/netip"
	"slices"
)

// thisComputer is the host that no other computer can reach.
const thisComputer = "127.0.0.1"

// usualPort is steady, so that bookmarks and firewall rules last.
const usualPort = 8420

// chooseHost picks where to listen: where the GM chose, or else on the first local network. It never picks a public address itself.
// The warning is empty unless the GM should know of something.
func chooseHost(chosen string, networks []string) (host, warning string) {
	if chosen == thisComputer || slices.Contains(networks, chosen) {
		return chosen, ""
	}
	local := slices.IndexFunc(networks, isLocal)
	switch {
	case local < 0:
		return thisComputer, "This computer is on no local network, so no phone can reach it. Join the table's Wi-Fi, and then choose Play > " + phonesAction + " again."
	case chosen != "":
		return networks[local], fmt.Sprintf("This computer no longer has the address %s, so %s is used.", chosen, networks[local])
	default:
		return networks[local], ""
	}
}

func isLocal(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsPrivate()
}

func networkLabel(host string) string {
	switch {
	case host == thisComputer:
		return "This computer only"
	case isLocal(host):
		return host
	default:
		return host + " (a VPN, or public)"
	}
}
