package views_test

import (
	"testing"

	"pathcrawl/app/internal/store"
	"pathcrawl/app/internal/views"
)

func TestACalendarThatBeginsTomorrowDoesNotGiveItsDateToToday(t *testing.T) {
	c, err := store.OpenSample("skarnmark", 1)
	if err != nil {
		t.Fatal(err)
	}
	if v := views.Players(c); v.Day != 25 || v.Sky.Date != "Tomorrow: Marketday 23 Rimefall 312 of the Fires" {
		t.Errorf("day %d has the date %q", v.Day, v.Sky.Date)
	}
}
