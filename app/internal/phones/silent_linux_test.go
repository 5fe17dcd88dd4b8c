package phones

import (
	"strings"
	"testing"
	"time"
)

func TestAPhoneThatAcknowledgesNothingIsTakenForAsleep(t *testing.T) {
	s := serve(t, Options{}, func(l *limits) { l.silentTime, l.eventTime = 200*time.Millisecond, time.Hour })
	m := s.show(onTheRoad(1))
	s.join("Ann")
	s.caughtUp("Ann")
	// Loopback loses no packets, so it is a full buffer that leaves data unacknowledged.
	s.Point(Pointer{By: strings.Repeat("x", 16<<20), Map: m.ID})
	eventually(t, "Ann sleeps", func() bool { return !s.Players()[0].Awake })
}
