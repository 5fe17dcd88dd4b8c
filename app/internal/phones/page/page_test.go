package page_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"pathcrawl/app/internal/phones/page"
)

func TestNoScriptReadsAStringAsMarkup(t *testing.T) {
	// Leaflet's tooltips and popups take markup too.
	sink := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(|(?i:tooltip|popup)`)
	names, err := fs.Glob(page.Files(), "script/*.js")
	if err != nil || len(names) == 0 {
		t.Fatal("there are no scripts:", err)
	}
	for _, name := range names {
		source, err := fs.ReadFile(page.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		if found := sink.Find(source); found != nil {
			t.Errorf("%s uses %s", name, found)
		}
	}
}

func TestTheOneFileHasItsLicencesAndNoCodeThatFetches(t *testing.T) {
	var file strings.Builder
	if err := page.Standalone(&file, page.Contents{Title: "<b>$1 & co", State: []byte(`{"copy": {"title": "</script>"}}`)}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"<title>&lt;b&gt;$1 &amp; co</title>", "Volodymyr Agafonkin", "SIL Open Font License", "default-src 'none'"} {
		if !strings.Contains(file.String(), want) {
			t.Errorf("the file lacks %q", want)
		}
	}
	for _, unwanted := range []string{"fetch(", "EventSource", "\nimport ", "../fonts", "<script src", `"</script>"`} {
		if strings.Contains(file.String(), unwanted) {
			t.Errorf("the file has %q", unwanted)
		}
	}
}
