package browsertest

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAPhoneWhoseStreamDiedCatchesUp(t *testing.T) {
	tb := marches(t)
	p := tb.seatAfar("Ann")
	p.tap("Record", "People")
	for cause, script := range map[string]string{
		"On waking":     "document.dispatchEvent(new Event('visibilitychange'))",
		"With no pings": "(probe.endLongWaits(), true)",
	} {
		tb.tunnel.silences.Add(1)
		tb.command("people", "--add", cause)
		ask[bool](p, script)
		p.shows(cause)

		tb.command("people", "--add", cause+" and after")
		p.shows(cause + " and after")
	}
}

func TestAPhoneSaysThatItIsOfflineAndSendsItsWordsWhenItIsBack(t *testing.T) {
	tb := marches(t)
	p := tb.seatAfar("Ann")
	p.tap("Record", "Report")
	tb.tunnel.spoil("/", refuse)
	tb.tunnel.front.CloseClientConnections()
	p.shows("Offline")
	p.write("A line for the report", "The bridge was down.")
	p.tap("Add")
	p.shows("Your words are kept.")
	p.shoot("offline")

	tb.tunnel.mend()
	p.lacks("Offline")
	p.showsIn(".report", "The bridge was down.")
	tb.wantWritten("Ann entry")
}

func TestAnActWhoseReplyIsLostIsSentAgainAndDoneOnce(t *testing.T) {
	tb := marches(t)
	p := tb.seatAfar("Bo")
	p.tap("Record")
	p.write("A line of gear", "3 torches")
	p.do(chromedp.Reload())

	var tries atomic.Int32
	tb.tunnel.spoil("/act", func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if tries.Add(1) > 1 {
			server.ServeHTTP(w, r)
			return
		}
		server.ServeHTTP(httptest.NewRecorder(), r)
		w.WriteHeader(http.StatusBadGateway)
	})
	p.tap("Record")
	p.add("A line of gear", "")
	if got := tb.known().Record.Gear; tries.Load() != 2 || len(got) != 1 || got[0].Count != 3 {
		t.Errorf("after %d tries the gear is %+v, want 3 torches after 2", tries.Load(), got)
	}
}
