package keys_test

import (
	"image/color"
	"testing"

	"github.com/paulmach/orb"

	"pathcrawl/app/internal/campaign"
	ct "pathcrawl/app/internal/campaign/campaigntest"
	"pathcrawl/app/internal/campaign/playtest"
	"pathcrawl/app/internal/keys"
	"pathcrawl/app/internal/markup"
)

func TestTheKeysAroundASpotComeFromTheNearestOutward(t *testing.T) {
	c, onTheTrail := world(), campaign.Spot{At: orb.Point{44, 70}}
	for _, name := range []string{"The Proving Ground", "Mirk", "Mill Trail", "King's Road", "The Downs"} {
		c = keyed(c, name, "", "words")
	}
	c = ct.Must(keys.AddLine(c, keys.CellAt(c, onTheTrail), "words", true))
	playtest.WantEqual(t, "the places", keys.Around(c, onTheTrail),
		[]campaign.Place{keys.CellAt(c, onTheTrail), place(c, "Mill Trail"), place(c, "Mirk"), place(c, "The Proving Ground")})
}

func TestNamesThatStartWithWhatIsTypedAreOfferedFirst(t *testing.T) {
	suggester := keys.NewSuggester(world(), 0)
	playtest.WantEqual(t, "mill", suggester.Suggest("MILL", 4), []keys.Suggestion{{Name: "Mill Trail", Word: "trail"}, {Name: "Old Mill", Word: "village"}})
	playtest.WantEqual(t, "oak", suggester.Suggest("oak", 4), []keys.Suggestion{{Name: "table:Oakford", Word: "table"}, {Name: "Oakford", Word: "town"}})
	playtest.WantEqual(t, "another map's", suggester.Suggest("ossu", 4), []keys.Suggestion{{Name: "Ossuary", Word: "room"}})
}

func TestAPictureIsSavedOnlyWhileAKeyShowsIt(t *testing.T) {
	picture := ct.Picture(func(int, int) color.Color { return color.Black })
	c := keyed(keys.AddPicture(world(), picture), "Oakford", "", markup.PictureMark(picture.Hash()))
	book := keys.For(playtest.Reopened(c), true)
	_, text := book.Read(place(c, "Oakford"))
	if kept, ok := book.Picture(text.Blocks[0]); !ok || kept.Hash() != picture.Hash() {
		t.Error("the picture was lost")
	}
	playtest.WantEqual(t, "the pictures once it is taken out", len(playtest.Reopened(keyed(c, "Oakford", "", "words")).Record.Pictures), 0)
}
