package cli_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/cli"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/pocket"
	"pathcrawl/app/internal/store"
)

// A terminal may be read while a command writes to it.
type terminal struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *terminal) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("it never came to pass that %s", what)
		}
	}
}

// await gives the whole lines that have been printed, once they have some words.
func (t *terminal) await(test *testing.T, words string) []string {
	test.Helper()
	waitUntil(test, fmt.Sprintf("%q was printed", words), func() bool { return strings.Contains(t.String(), words) })
	return strings.Split(t.String(), "\n")
}

// An evening is a campaign whose party is at Oakford, and serve running on it.
type evening struct {
	t              *testing.T
	file, address  string
	stdout, stderr *terminal
}

func campaignAtOakford(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "the GM's map.pathcrawl")
	if err := store.Save(file, ct.ProvingGround()); err != nil {
		t.Fatal(err)
	}
	mustRun(t, "party", file, "--at", "Oakford", "--add", "Ansa", "--add", "Brok", "--rations", "20")
	mustRun(t, "mission", file, "--start")
	return file
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, code := run(args...)
	if code != 0 {
		t.Errorf("%q exits %d: %s", args, code, stderr)
	}
	return stdout
}

func startEvening(t *testing.T, flags ...string) evening {
	t.Helper()
	e := evening{t: t, file: campaignAtOakford(t), stdout: &terminal{}, stderr: &terminal{}}
	ended := make(chan int)
	go func() {
		ended <- cli.Run(t.Context(), append([]string{"serve", e.file}, flags...), cli.Environment{Stdout: e.stdout, Stderr: e.stderr})
	}()
	t.Cleanup(func() {
		if code := <-ended; code != 0 {
			t.Errorf("serve exits %d: %s", code, e.stderr)
		}
	})
	e.address = regexp.MustCompile(`http://[^"]+`).FindString(e.stdout.await(t, "\n")[0])
	return e
}

// request posts a body, or with none, gets. It gives the status and the reply on one line.
func (e evening) request(path, body string) string {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, _ := http.NewRequest(method, e.address+path, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close() //nolint:errcheck // it was only read
	data, _ := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", string(data))
}

func (e evening) want(got, start string) {
	e.t.Helper()
	if !strings.HasPrefix(got, start) {
		e.t.Errorf("got %.300s, want %s", got, start)
	}
}

func (e evening) join(name, character string) {
	e.t.Helper()
	e.want(e.request("join", fmt.Sprintf(`{"phone":%q,"name":%q,"character":%q}`, name, name, character)), "200")
}

func (e evening) act(by string, act pocket.Act) string {
	data, _ := json.Marshal(act)
	return e.request("act", fmt.Sprintf(`{"phone":%q,"act":%s}`, by, data))
}

// meet has a player write a card.
func (e evening) meet(by, name string) string {
	return e.act(by, pocket.Act{ID: name, Kind: pocket.MeetPerson, Text: name + ": was met"})
}

func (e evening) copy() pocket.Copy {
	e.t.Helper()
	var state struct{ Copy pocket.Copy }
	if err := json.Unmarshal([]byte(strings.TrimPrefix(e.request("state", ""), "200 ")), &state); err != nil {
		e.t.Fatal(err)
	}
	return state.Copy
}

func (e evening) awaitState(words string) {
	e.t.Helper()
	waitUntil(e.t, "the phones have "+words, func() bool { return strings.Contains(e.request("state", ""), words) })
}

func (e evening) saved() *campaign.Campaign { return ct.Must(store.Open(e.file)) }

func TestServePrintsALoopbackAddressFirstAndFollowsTheCommands(t *testing.T) {
	e := startEvening(t)
	if first := e.stdout.await(t, "\n")[0]; !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/[a-z2-7]{26}/$`).MatchString(first) {
		t.Errorf("the first line is %q", first)
	}
	if strings.Contains(e.request("state", ""), "Wyrm Lair") {
		t.Error("the phones have a secret")
	}
	mustRun(t, "reveal", e.file, "Wyrm Lair")
	e.awaitState("Wyrm Lair")
	e.join("Ann", "Ansa")
	e.stdout.await(t, "Joined: Ann, playing Ansa\n")
	if other := startEvening(t); strings.Split(other.address, "/")[3] == strings.Split(e.address, "/")[3] {
		t.Error("two starts have one token")
	}
}

func TestServeSeesAChangeThatKeepsTheFilesSizeAndTime(t *testing.T) {
	e := startEvening(t)
	soon := time.Now().Add(2 * time.Second)
	for _, names := range [][2]string{{"Brok", "Bruk"}, {"Bruk", "Brik"}} {
		data, err := os.ReadFile(e.file)
		if err == nil {
			err = os.WriteFile(e.file, bytes.ReplaceAll(data, []byte(names[0]), []byte(names[1])), 0o644)
		}
		if err != nil || os.Chtimes(e.file, soon, soon) != nil {
			t.Fatal(err)
		}
		e.awaitState(names[1])
	}
}

func TestCommandsAndPlayersWhoWriteAtOnceLoseNothing(t *testing.T) {
	e := startEvening(t)
	var writers sync.WaitGroup
	var want []string
	for _, writer := range []string{"Ann", "Bob", "GM", "Script"} {
		var names []string
		for i := range 8 {
			names = append(names, fmt.Sprint(writer, i))
		}
		want = append(want, names...)
		e.join(writer, "")
		writers.Go(func() {
			for _, name := range names {
				if writer == "GM" || writer == "Script" {
					mustRun(t, "people", e.file, "--add", name+": was met")
				} else {
					e.want(e.meet(writer, name), "200")
				}
			}
		})
	}
	writers.Wait()
	var got []string
	for _, p := range e.saved().Record.People {
		got = append(got, p.Name)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the file has %v", got)
	}
	waitUntil(t, "the phones have every card", func() bool { return len(e.copy().Record.People) == len(want) })
}

func TestAnActWaitsForACommandThatHoldsTheFileAndThenBuildsOnIt(t *testing.T) {
	e := startEvening(t)
	e.join("Ann", "")
	replied := make(chan string, 1)
	err := disk.WithLock(context.Background(), e.file, func() error {
		before := e.saved()
		go func() { replied <- e.meet("Ann", "Meg") }()
		// The phones can still look. This also gives an act that did not wait the time to be lost.
		for range 20 {
			e.copy()
		}
		return store.Save(e.file, ct.Must(before.ChangeRecord(func(r *campaign.Record) error {
			r.People = []campaign.Person{{Name: "Tom"}}
			return nil
		})))
	})
	e.want(<-replied, "200")
	if people := e.saved().Record.People; err != nil || len(people) != 2 {
		t.Errorf("the file has %v: %v", people, err)
	}
}

func TestAnEveningsWritingsAddOneBackupWhichIsTheFileBeforeThem(t *testing.T) {
	e := startEvening(t)
	before, contents := len(store.Backups(e.file)), disk.FingerprintAt(e.file)
	e.join("Ann", "")
	for i := range 12 {
		e.want(e.meet("Ann", fmt.Sprint("Meg", i)), "200")
	}
	if after := store.Backups(e.file); len(after) != before+1 || disk.FingerprintAt(after[0].Path) != contents {
		t.Errorf("%d backups became %v", before, after)
	}
}

func TestAMissingOrDamagedFileLeavesTheLastGoodCopyAndIsNotWrittenOver(t *testing.T) {
	for name, spoil := range map[string]func(string) error{
		"missing": os.Remove,
		"damaged": func(path string) error { return os.Truncate(path, 200) },
	} {
		t.Run(name, func(t *testing.T) {
			e := startEvening(t)
			e.join("Ann", "")
			before := e.request("state", "")
			data, err := os.ReadFile(e.file)
			if err != nil || spoil(e.file) != nil {
				t.Fatal(err)
			}
			spoilt := disk.FingerprintAt(e.file)
			e.stderr.await(t, "warning: the players keep the last good copy")
			e.want(e.meet("Ann", "Meg"), `503 {"error":"The GM's computer is busy: try again in a moment."}`)
			if e.request("state", "") != before || disk.FingerprintAt(e.file) != spoilt {
				t.Error("the phones' copy or the file changed")
			}
			if err := os.WriteFile(e.file, data, 0o644); err != nil {
				t.Fatal(err)
			}
			if lines := e.stderr.await(t, "can be read again\n"); len(lines) != 3 {
				t.Errorf("the GM was told %q", lines)
			}
			e.want(e.meet("Ann", "Meg"), "200")
		})
	}
}

func TestAProposalIsPrintedWithTheCommandThatTakesIt(t *testing.T) {
	e := startEvening(t)
	e.join("Ann", "")
	e.want(e.request("propose", fmt.Sprintf(`{"phone":"Ann","question":{"map":%q,"words":"straight to @33,33"}}`, e.copy().Shown)), "200")
	lines := e.stdout.await(t, "--known\n")
	e.want(lines[len(lines)-3], "Proposed by Ann: ")
	if got := lines[len(lines)-2]; !regexp.MustCompile(`^  pathcrawl travel ['"].*map\.pathcrawl['"] ['"]straight to @33,33['"] --known$`).MatchString(got) {
		t.Errorf("the command is %s", got)
	}
}

func TestServeWithJSONPrintsAnObjectForEachThingThatHappens(t *testing.T) {
	e := startEvening(t, "--json", "--host", "https://table.example.org")
	e.join("Ann", "Ansa")
	e.stdout.await(t, "joined")
	e.meet("Ann", "Meg")
	lines := e.stdout.await(t, `"did"`)
	e.want(lines[0], fmt.Sprintf(`{"event":"serving","address":%q,"others":["https://table.example.org/%s/"]}`, e.address, strings.Split(e.address, "/")[3]))
	e.want(lines[1], `{"event":"joined","player":"Ann","character":"Ansa"}`)
	e.want(lines[2], `{"event":"did","player":"Ann","kind":"person","text":"`)
}

func TestTravelCanLeaveTheDiceAndTheVitalityToThePhones(t *testing.T) {
	e := startEvening(t)
	e.join("Ann", "Ansa")
	if got := mustRun(t, "travel", e.file, "to Highkeep", "--rules", "isla-grande", "--players"); !strings.Contains(got, "The day waits for the players to roll.") {
		t.Fatal(got)
	}
	e.awaitState(`"wanted"`)
	for i := 0; e.copy().Today.Wanted != nil && i < 10; i++ {
		e.want(e.act("Ann", pocket.Act{ID: fmt.Sprint("roll", i), Kind: pocket.RollDice, Name: e.copy().Today.Wanted.ID}), `200 {"news":"You rolled`)
	}
	before := e.copy().Today.Mornings[0]
	offer := before.Offers[slices.IndexFunc(before.Offers, func(o pocket.Offer) bool { return o.Cost > 0 })]
	for range 2 {
		e.want(e.act("Ann", pocket.Act{ID: "once", Kind: pocket.Spend, Name: offer.ID}), "200")
	}
	if left := e.copy().Today.Mornings[0].Left; left != before.Left-offer.Cost {
		t.Errorf("%d vitality, less %d, left %d", before.Left, offer.Cost, left)
	}
	if mustRun(t, "travel", e.file, "--days", "1"); e.saved().Days != 1 {
		t.Error("the day did not end")
	}
}

func TestServeRefusesWhatItCannotServeAndPrintsNoAddress(t *testing.T) {
	file := campaignAtOakford(t)
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close() //nolint:errcheck // nothing was sent
	for why, args := range map[string][]string{
		"another program is listening":   {"serve", file, "--listen", busy.Addr().String()},
		"is not an address to listen at": {"serve", file, "--listen", "localhost:99999"},
		"is not a host's name":           {"serve", file, "--host", "a/b"},
		"nowhere.pathcrawl":              {"serve", filepath.Join(t.TempDir(), "nowhere.pathcrawl")},
		"leave out --dice":               {"travel", file, "--players", "--dice", "3"},
		"one day or turn":                {"travel", file, "--players", "--rest", "2"},
	} {
		if stdout, stderr, code := run(args...); code == 0 || stdout != "" || !strings.Contains(stderr, why) {
			t.Errorf("%q exits %d with %q and %q", args, code, stdout, stderr)
		}
	}
}
