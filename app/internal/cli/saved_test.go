package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/store"
)

func provingGroundFile(t *testing.T) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "ground.pathcrawl")
	if err := store.Save(file, ct.ProvingGround()); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestARuleSetIsReadTheSameHoweverItWasSaved(t *testing.T) {
	file, house := provingGroundFile(t), filepath.Join(t.TempDir(), "house.toml")
	text := strings.NewReplacer(`"pathcrawl"`, "“Zoë’s rules”", `"laden"`, `"chargé"`, "laden = 24", `"chargé" = 10,5`, "\n", "\r\n").
		Replace(ct.Rules("pathcrawl").Text())
	for how, saved := range map[string]encoding.Encoding{
		"utf-8": unicode.UTF8BOM, "windows-1252": charmap.Windows1252,
		"": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, err := saved.NewEncoder().Bytes([]byte(text))
		if err == nil {
			err = os.WriteFile(house, data, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if stdout, stderr, _ := run("rules", house, "--encoding", how); !strings.Contains(stdout, "no mistakes: Zoë’s rules: Yora's procedure, at the paces light, heavy, chargé") {
			t.Fatalf("as %s: %s%s", how, stdout, stderr)
		}
		// The King's Road is 84 miles long.
		if got, _ := measure(t, file, "to Highkeep", "--from", "Oakford", "--rules", house, "--encoding", how); *got.Days != 8 {
			t.Errorf("as %s, the road takes %v days", how, *got.Days)
		}
	}
}

func TestAJourneyOfMoreThan3650DaysIsRefusedBeforeItsFirst(t *testing.T) {
	file, house := provingGroundFile(t), filepath.Join(t.TempDir(), "crawl.toml")
	if err := os.WriteFile(house, []byte(ct.Rules("pathcrawl", "paces.laden", "0.01").Text()), 0o644); err != nil {
		t.Fatal(err)
	}
	for call, want := range map[string]string{
		"to @50.51,61|--from|Oakford|--days|1|--rules|" + house: "the route takes 3651 days, and a journey may take 3650 at most",
		"--town|3651": "at most 3650", "--rest|3651": "at most 3650", "--journey-days|3651": "at most 3650",
	} {
		if _, stderr, code := run(append([]string{"travel", file}, strings.Split(call, "|")...)...); code == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: exit %d: %s", call, code, stderr)
		}
	}
	if _, stderr, code := run("travel", file, "to @50.49,61", "--from", "Oakford", "--days", "1", "--rules", house); code != 0 {
		t.Errorf("a journey of 3,649 days is refused: %s", stderr)
	}
}

func TestEveryReaderRefusesTextThatIsNotUTF8UntilItsEncodingIsNamed(t *testing.T) {
	const town = `{"type":"Feature","properties":{"kind":"town","name":"Волки"},"geometry":{"type":"Point","coordinates":[1,2]}}`
	house := strings.Replace(ct.Rules("pathcrawl").Text(), `"pathcrawl"`, `"Волки"`, 1)
	for _, c := range []struct{ name, text, call, then string }{
		{"a.txt", "Волки\nВедьма\n", "roll|--table|TEXT|--odds", ""},
		{"a.txt", "Волки\nВолки!\n", "zone|FILE|plains|--encounters|TEXT", ""},
		{"a.txt", "Волки\nВедьма\n", "import|TEXT|--add|-o|FILE", "roll|--table|FILE|--odds"},
		{"a.txt", "0101 forest\n0102 town \"Волки\"\n", "import|TEXT|--force|-o|FILE", "info|FILE|--json"},
		{"a.geojson", town, "import|TEXT|--planar|--add|-o|FILE", "info|FILE|--json"},
		{"a.csv", "name,notes\nВолки,x\n", "people|FILE|--import|TEXT|--json", ""},
		{"a.csv", "name,count\nВолки,2\n", "inventory|FILE|--import|TEXT|--json", ""},
		{"a.csv", "name,notes\nOakford,Волки\n", "notes|FILE|--import|TEXT|--json", ""},
		{"a.toml", house, "travel|FILE|to Highkeep|--from|Oakford|--rules|TEXT", "rules|FILE"},
		{"a.toml", house, "distances|FILE|--rules|TEXT", "rules|TEXT|--encoding|cp1251"},
	} {
		file, text := provingGroundFile(t), filepath.Join(t.TempDir(), c.name)
		data, err := charmap.Windows1251.NewEncoder().Bytes([]byte(c.text))
		if err == nil {
			err = os.WriteFile(text, data, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		args := func(call string) []string {
			return strings.Split(strings.NewReplacer("FILE", file, "TEXT", text).Replace(call), "|")
		}
		if _, stderr, code := run(args(c.call)...); code != 1 || !strings.Contains(stderr, "not UTF-8") || !strings.Contains(stderr, "--encoding NAME") {
			t.Errorf("%s: exit %d: %s", c.call, code, stderr)
		}
		stdout, stderr, code := run(args(c.call + "|--encoding|windows-1251")...)
		if c.then != "" && code == 0 {
			stdout, stderr, code = run(args(c.then)...)
		}
		if code != 0 || !strings.Contains(stdout, "Волки") {
			t.Errorf("%s, with the encoding: exit %d: %s%s", c.call, code, stdout, stderr)
		}
	}
}
