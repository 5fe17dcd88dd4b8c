package phonepanel

import (
	"strings"
	"testing"
)

func TestTheLocalNetworkIsChosenAndNeverAPublicAddressUnasked(t *testing.T) {
	const public, vpn, home = "203.0.113.7", "100.101.1.2", "192.168.1.20"
	for _, c := range []struct {
		chosen        string
		networks      []string
		host, warning string
	}{
		{"", []string{public, vpn, home}, home, ""},
		{"", []string{public, vpn, "2001:db8::1"}, thisComputer, "no local network"},
		{"", nil, thisComputer, "no local network"},
		{vpn, []string{home, vpn}, vpn, ""},
		{thisComputer, []string{home}, thisComputer, ""},
		{vpn, []string{public, home}, home, "no longer has the address " + vpn},
		{"0.0.0.0", []string{public}, thisComputer, "no local network"},
	} {
		host, warning := chooseHost(c.chosen, c.networks)
		if host != c.host || !strings.Contains(warning, c.warning) || c.warning == "" && warning != "" {
			t.Errorf("with %q chosen among %v, it listens on %s and says %q", c.chosen, c.networks, host, warning)
		}
	}
}
