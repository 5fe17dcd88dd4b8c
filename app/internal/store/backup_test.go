package store_test

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/disk"
	"pathcrawl/app/internal/store"
)

func mustSave(t *testing.T, path string, c *campaign.Campaign) {
	t.Helper()
	if err := store.Save(path, c); err != nil {
		t.Fatal(err)
	}
}

func TestTheLastTenSavesAreKeptAndTheLastOfTenDaysBeforeThem(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "a.pathcrawl"), ct.ProvingGround()
	first := time.Date(2030, 1, 1, 12, 0, 0, 0, time.Local)
	// Two saves a day, an hour apart, for twenty days.
	for i := range 40 {
		mustSave(t, path, c)
		if err := os.Chtimes(path, time.Time{}, first.AddDate(0, 0, i/2).Add(time.Duration(i%2)*time.Hour)); err != nil {
			t.Fatal(err)
		}
		if i == 1 {
			_ = os.WriteFile(path+".backups/7.pathcrawl", nil, 0o600) // it is looked for below
		}
	}
	var kept []string
	for _, b := range store.Backups(path) {
		kept = append(kept, b.Saved.Format("2@15"))
	}
	want := "20@12 19@13 19@12 18@13 18@12 17@13 17@12 16@13 16@12 15@13 15@12 14@13 13@13 12@13 11@13 10@13 9@13 8@13 7@13 6@13"
	if got := strings.Join(kept, " "); got != want {
		t.Errorf("kept %s", got)
	}
	if _, err := os.Stat(path + ".backups/7.pathcrawl"); err != nil {
		t.Errorf("a file of the GM's own among them is gone: %v", err)
	}
}

func TestWhereNoBackupCanBeKeptOnlyAnOrdinarySaveGoesOnAndSaysSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.pathcrawl")
	if err := os.WriteFile(path+".backups", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	mustSave(t, path, ct.ProvingGround())
	travelled := ct.Travelled(ct.ProvingGround(), "Oakford", "to Highkeep", 1)
	if err := store.Save(path, travelled); err == nil || ct.Must(store.Open(path)).Days != 0 {
		t.Errorf("a save that needs a backup gave %v", err)
	}
	receipt, err := store.SaveOver(path, travelled, store.Earlier{Contents: disk.FingerprintAt(path)})
	if c := ct.Must(store.Open(path)); err != nil || c.Days != 1 || receipt.NoBackup == nil {
		t.Errorf("the file has %d days, after %v and the warning %v", c.Days, err, receipt.NoBackup)
	}
}

func TestAnotherWritersFileOfTheSameSizeAndTimeIsNoticedAndBothVersionsAreKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.pathcrawl")
	mustSave(t, path, ct.ProvingGround())
	c, base, err := store.OpenToChange(path)
	info, _ := os.Stat(path)
	ours, _ := os.ReadFile(path)
	theirs := bytes.Replace(ours, []byte("Oakford"), []byte("Elmford"), 1)
	if err := errors.Join(err, os.WriteFile(path, theirs, 0o600), os.Chtimes(path, time.Time{}, info.ModTime())); err != nil {
		t.Fatal(err)
	}
	_, err = store.SaveOver(path, c, store.Earlier{Contents: base})
	changed, refused := errors.AsType[store.ChangedError](err)
	if now, _ := os.ReadFile(path); !refused || !bytes.Equal(now, theirs) {
		t.Fatalf("the save gave %v", err)
	}
	if _, err := store.SaveOver(path, c.WithSeed(99), store.Earlier{Contents: changed.Found}); err != nil {
		t.Fatal(err)
	}
	var kept [][]byte
	for _, b := range store.Backups(path) {
		data, _ := os.ReadFile(b.Path)
		kept = append(kept, data)
	}
	if !slices.EqualFunc(kept, [][]byte{theirs, ours}, bytes.Equal) {
		t.Errorf("the %d backups are not their version and our last save", len(kept))
	}
}

// saveForEver is the variable that makes the test program one that only saves, to the file that it names.
const saveForEver = "PATHCRAWL_TEST_SAVE_FOR_EVER"

var mostKills = flag.Int("kills", 60, "how many times to kill a program that is saving")

func twoVersions() [2]*campaign.Campaign {
	c := ct.ProvingGround()
	return [2]*campaign.Campaign{c, ct.Travelled(c, "Oakford", "to Highkeep", 2)}
}

func TestAKillAtAnyMomentOfSavingLeavesTheOldOrTheNewCampaignWhole(t *testing.T) {
	versions := twoVersions()
	if path := os.Getenv(saveForEver); path != "" {
		fmt.Println("saving")
		for i := 0; ; i++ {
			mustSave(t, path, versions[i%2])
		}
	}
	kills := *mostKills
	if testing.Short() {
		kills = 5
	}
	path, whole := filepath.Join(t.TempDir(), "a.pathcrawl"), map[string]bool{}
	mustSave(t, path, versions[0])
	for _, c := range versions {
		data, _ := store.Encode(c)
		whole[string(data)] = true
	}
	for kill := range kills {
		killWhileSaving(t, path)
		files := []string{path}
		for _, b := range store.Backups(path) {
			files = append(files, b.Path)
		}
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err != nil || !whole[string(data)] {
				t.Fatalf("kill %d left %s with %d bytes that are neither version (error: %v)", kill, file, len(data), err)
			}
		}
	}
	halfWritten, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".*.tmp"))
	if t.Logf("%d of %d kills fell while a file was being written", len(halfWritten), kills); len(halfWritten) == 0 && !testing.Short() {
		t.Error("no kill fell while a file was being written")
	}
}

func killWhileSaving(t *testing.T, path string) {
	saver := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	saver.Env = append(os.Environ(), saveForEver+"="+path)
	out, err := saver.StdoutPipe()
	if err == nil {
		err = saver.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "saving\n" {
		t.Fatalf("the saver said %q (error: %v)", line, err)
	}
	time.Sleep(rand.N(20 * time.Millisecond))
	if err := saver.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = saver.Wait() // it reports the kill
}
