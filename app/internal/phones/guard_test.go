package phones

import (
	"context"
	"encoding/base32"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/netip"
	"path"
	"strings"
	"testing"

	"pathcrawl/app/internal/phones/page"
	"pathcrawl/app/internal/pocket"
)

func TestATokenIs128BitsOfWhichEachVaries(t *testing.T) {
	var ones, zeros [16]byte
	for range 100 {
		bits, err := base32.StdEncoding.WithPadding(base32.NoPadding).DecodeString(strings.ToUpper(string(NewToken())))
		if err != nil || len(bits) != 16 {
			t.Fatalf("a token has %d bytes: %v", len(bits), err)
		}
		for i, b := range bits {
			ones[i], zeros[i] = ones[i]|b, zeros[i]|^b
		}
	}
	wantEqual(t, fmt.Sprintf("%x%x", ones, zeros), strings.Repeat("f", 64))
}

func wantBare(t *testing.T, what string, r reply) {
	t.Helper()
	if r.Status != http.StatusNotFound || r.Body != "" || len(r.Header) != 1 || r.Header.Get("Content-Length") != "0" {
		t.Errorf("%s got %+v, want a bare 404", what, r)
	}
}

func TestNothingIsServedWithoutTheWholeToken(t *testing.T) {
	s := serve(t, Options{Token: "abcdef"})
	root := strings.TrimSuffix(s.Address(), "abcdef/")
	for _, start := range []string{"", "/", "abcde/", "abcdefg/", "ABCDEF/", "x/abcdef/", "x/../abcdef/", "/abcdef/", "?abcdef/"} {
		for _, rest := range []string{"", "index.html", "state", "events", "join", "favicon.ico", "tiles/m/e/1/0/0"} {
			for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodOptions} {
				wantBare(t, method+" "+start+rest, s.ask(method, root+start+rest, ""))
			}
		}
	}
	if got := wantClosed(t, s.dial("OPTIONS * HTTP/1.1\r\nHost: localhost\r\n\r\n")); !strings.HasPrefix(got, "HTTP/1.1 404") {
		t.Errorf("OPTIONS * got %q", got)
	}
	s.get("state").want(t, http.StatusOK, `"copy"`)
}

func TestOnlyTheServersOwnHostsAreAnsweredAtAnyPort(t *testing.T) {
	s := serve(t, Options{Names: []string{"https://Table.example.org/", "gm.vpn.example"}})
	for _, host := range []string{"localhost", "LOCALHOST:9000", "127.0.0.1:1", "[::1]:8080", "table.example.org", "table.example.org.:443", "gm.vpn.example:8420"} {
		s.get("state", "Host", host).want(t, http.StatusOK, `"copy"`)
	}
	for _, host := range []string{"example.org", "localhost.example.org", "127.0.0.1.example.org", "x.table.example.org", "192.0.2.7", "0.0.0.0", ":80"} {
		wantBare(t, host, s.get("state", "Host", host, "X-Forwarded-Host", "localhost"))
	}
	if got := wantClosed(t, s.dial(strings.Replace(s.head("GET", "state"), "1.1\r\nHost: localhost", "1.0", 1)+"\r\n")); !strings.HasPrefix(got, "HTTP/1.0 404") {
		t.Errorf("no Host got %q", got)
	}
}

func TestOnEveryNetworkItAnswersToThisComputersAddressesAndGivesTheLikeliest(t *testing.T) {
	o := origins{at: netip.MustParseAddrPort("[::]:8420"), own: []string{"192.0.2.1", "2001:db8::1"}}
	wantEqual(t, o.first(), "http://192.0.2.1:8420")
	gainedSince := netip.MustParseAddr("::ffff:192.0.2.9")
	for host, want := range map[string]bool{"192.0.2.1:8420": true, "[2001:db8::1]:8420": true, "192.0.2.9:8420": true, "192.0.2.2:8420": false, "": false} {
		if o.answersTo(host, gainedSince) != want {
			t.Errorf("answering to %q should be %v", host, want)
		}
	}
	o.own = nil
	wantEqual(t, o.first(), "http://127.0.0.1:8420")
}

func TestAHomeNetworkIsOfferedBeforeAVirtualOne(t *testing.T) {
	var links []link
	for _, pair := range [][2]string{
		{"lo", "127.0.0.1"}, {"docker0", "172.17.0.1"}, {"wlan0", "fe80::1"}, {"wlan0", "2001:db8::1"}, {"eth0", "10.0.0.4"},
		{"vEthernet (WSL)", "192.168.80.1"}, {"wlan0", "192.168.1.20"},
	} {
		links = append(links, link{pair[0], netip.MustParseAddr(pair[1])})
	}
	wantEqual(t, likeliestFirst(links), []string{"192.168.1.20", "10.0.0.4", "2001:db8::1", "172.17.0.1", "192.168.80.1"})
}

func TestAnAddressIsLoopbackUnlessItSaysOtherwise(t *testing.T) {
	for address, want := range map[string][2]string{
		"": {"127.0.0.1", "0"}, "8420": {"127.0.0.1", "8420"}, ":8420": {"", "8420"}, "192.0.2.1": {"192.0.2.1", "0"},
		"localhost:80": {"localhost", "80"}, "::1": {"::1", "0"}, "[::1]": {"::1", "0"}, "[::1]:9": {"::1", "9"},
	} {
		if host, port, err := splitListen(address); err != nil || [2]string{host, port} != want {
			t.Errorf("%q gives %q, %q, %v", address, host, port, err)
		}
	}
	for _, address := range []string{"70000", "localhost:http", "localhost:", ":-1", "http://localhost:80", "a b:80", "1:2:3", "[]", " "} {
		if _, _, err := splitListen(address); err == nil || !strings.Contains(err.Error(), "is not an address to listen at") {
			t.Errorf("%q gives %v", address, err)
		}
	}
}

func TestEachNameHasItsWholeAddress(t *testing.T) {
	s := serve(t, Options{Token: "t", Names: []string{"https://table.example.org", "gm.example:9000", "gm.example", "2001:db8::1"}})
	port := s.guard.origins.at.Port()
	wantEqual(t, s.Address(), fmt.Sprintf("http://127.0.0.1:%d/t/", port))
	wantEqual(t, s.NamedAddresses(), []string{
		"https://table.example.org/t/", "http://gm.example:9000/t/", fmt.Sprintf("http://gm.example:%d/t/", port), fmt.Sprintf("http://[2001:db8::1]:%d/t/", port),
	})
	for _, name := range []string{"", "ftp://example.org", "example.org/table", "me@example.org", "*.example.org", "a b", "example.org?x"} {
		if _, err := Start(Options{Names: []string{name}}); err == nil || !strings.Contains(err.Error(), "is not a host's name") {
			t.Errorf("%q gives %v", name, err)
		}
	}
}

func TestABusyPortIsRefusedInWordsAndIsFreeOnceClosed(t *testing.T) {
	first := serve(t, Options{})
	again := Options{Listen: first.listener.Addr().String()}
	if _, err := Start(again); err == nil || !strings.Contains(err.Error(), "another program is listening at "+again.Listen) {
		t.Fatalf("got %v", err)
	}
	first.Close()
	serve(t, again).get("state").want(t, http.StatusOK, "")
}

func TestAPostFromAnotherSiteIsRefusedAndDoesNothing(t *testing.T) {
	s := serve(t, Options{Names: []string{"gm.example:9000"}})
	for _, header := range [][]string{{"Origin", "http://example.org"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}} {
		s.post("join", joining("a", "Ann", ""), header...).want(t, http.StatusForbidden, "own page")
	}
	wantEqual(t, s.Players(), []Player{})
	// The last is from a tunnel that rewrites Host.
	for _, header := range [][]string{{"Origin", "http://" + s.listener.Addr().String()}, {"Sec-Fetch-Site", "same-origin"}, {"Origin", "http://gm.example:9000"}} {
		s.post("join", joining("a", "Ann", ""), header...).want(t, http.StatusOK, "")
	}
}

func TestEveryReplyForbidsOtherSourcesFramesReferrersAndSniffing(t *testing.T) {
	s := serve(t, Options{})
	for _, header := range []http.Header{s.get("").Header, s.get("state").Header, s.get("nothing").Header, s.post("join", "{").Header, s.listen("a").header} {
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || !strings.Contains(policy, "frame-ancestors 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
		wantEqual(t, []string{header.Get("Referrer-Policy"), header.Get("X-Content-Type-Options"), header.Get("Access-Control-Allow-Origin")}, []string{"no-referrer", "nosniff", ""})
	}
}

func TestThePagesFilesAreServedWithTheirTypesAndNoOthers(t *testing.T) {
	s := serve(t, Options{Token: "t"})
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
	err := fs.WalkDir(page.Files(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(page.Files(), name)
		r := s.get(name)
		if r.Body != string(data) || !strings.HasPrefix(r.Header.Get("Content-Type"), types[path.Ext(name)]) {
			t.Errorf("%s came as %d bytes of %s", name, len(r.Body), r.Header.Get("Content-Type"))
		}
		s.get(name, "If-None-Match", r.Header.Get("ETag")).want(t, http.StatusNotModified, "")
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, s.get("").Body, s.get("index.html").want(t, http.StatusOK, "<html").Body)
	for _, name := range []string{"../page.go", "%2e%2e/page.go", "/index.html", "script/", ".", "join"} {
		s.get(name).want(t, http.StatusNotFound, `"error"`)
	}
	s.ask(http.MethodDelete, s.Address()+"state", "").want(t, http.StatusMethodNotAllowed, `"error"`)
	wantEqual(t, s.ask(http.MethodGet, strings.TrimSuffix(s.Address(), "/"), "").want(t, http.StatusTemporaryRedirect, "").Header.Get("Location"), "t/")
}

func TestANewTokenShutsOutTheOldEndsItsStreamsAndClearsTheTable(t *testing.T) {
	s := serve(t, Options{Do: func(context.Context, pocket.Act) (string, error) {
		t.Error("an act was done under the old token")
		return "", nil
	}})
	m := s.show(onTheRoad(1))
	s.join("Ann")
	s.post("propose", asking("Ann", m, "to Oakford")).want(t, http.StatusOK, "")
	old, stream := s.Address(), s.caughtUp("Ann")
	act := acting("Ann", pocket.Act{Kind: pocket.WriteEntry})
	halfSent := s.dial(s.head("POST", "act") + fmt.Sprintf("Connection: close\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(act)))
	if _, err := halfSent.Read(make([]byte, 100)); err != nil {
		t.Fatal(err)
	}

	s.ReplaceToken(NewToken())
	s.Show(titled("After"))
	_, _ = io.WriteString(halfSent, act)
	if got := wantClosed(t, halfSent); !strings.Contains(got, " 503 ") {
		t.Errorf("the act that was on its way got %q", got)
	}
	if got := wantClosed(t, stream.lines); strings.Contains(got, "event") {
		t.Errorf("the old stream heard %q", got)
	}
	wantBare(t, "the old address", s.ask(http.MethodGet, old+"state", ""))
	wantEqual(t, s.table().company(), company{[]Player{}, []Proposal{}})
	s.post("act", act).want(t, http.StatusForbidden, "name")
	s.get("state").want(t, http.StatusOK, "After")
}
