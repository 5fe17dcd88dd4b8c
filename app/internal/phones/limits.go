package phones

import "time"

// limits are all that a server will bear. Whatever goes past one is refused at once.
type limits struct {
	// headerBytes and bodyBytes bound a request.
	headerBytes, bodyBytes int
	// nameLength is in characters. The ruler has its own limits for a route, and the campaign for a writing.
	nameLength int

	// phones are those that have joined. The one that has slept longest gives way to a new one.
	phones int
	// streams are open pages. A phone's oldest gives way to its newest.
	streams, streamsOfAPhone int
	// backlog is how many pointers and answers a stream may fall behind before it is ended.
	backlog int
	// receipts is how many acts are remembered, so that one that is sent again is not done again.
	receipts int
	// connections have shown the token, and strangers have not yet. Neither kind takes room from the other.
	connections, strangers int

	// requests is the rate of all that have the token, and posts of those that are posts.
	requests, posts rate
	// postsOfAPhone is also the rate that all phones share until they have joined, but for joins.
	postsOfAPhone, joins rate

	// tiles counts requests. Their cache draws a few at a time.
	acts, measuring, tiles capacity

	// A phone has headerTime to send its headers, readTime for a whole request, writeTime to take a reply and eventTime to take an event.
	headerTime, readTime, writeTime, eventTime time.Duration
	// silentTime ends a connection whose phone acknowledges nothing, as one that has gone to sleep does.
	silentTime time.Duration
	// idleTime ends a connection that is not in use, and pingTime is the time between pings.
	idleTime, pingTime time.Duration
}

func usualLimits() limits {
	return limits{
		headerBytes: 16 << 10, bodyBytes: 32 << 10, nameLength: 40,
		phones: 40, streams: 80, streamsOfAPhone: 4, backlog: 256, receipts: 500,
		connections: 320, strangers: 160,

		requests:      rate{perSecond: 1000, burst: 4000},
		posts:         rate{perSecond: 100, burst: 400},
		postsOfAPhone: rate{perSecond: 5, burst: 40},
		joins:         rate{perSecond: 10, burst: 120},

		acts:      capacity{working: 1, waiting: 40, patience: 15 * time.Second},
		measuring: capacity{working: 1, waiting: 20, patience: 10 * time.Second},
		tiles:     capacity{working: 240, patience: 30 * time.Second},

		headerTime: 5 * time.Second, readTime: 15 * time.Second, writeTime: time.Minute, eventTime: 10 * time.Second,
		silentTime: 30 * time.Second, idleTime: time.Minute, pingTime: 15 * time.Second,
	}
}
