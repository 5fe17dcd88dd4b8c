// Package browsertest uses the players' page as a player does, in a real Chromium, against the real server and a real campaign.
// It has only tests. They skip with -short or with no browser, and with -shots FOLDER they keep a picture of every screen.
package browsertest
