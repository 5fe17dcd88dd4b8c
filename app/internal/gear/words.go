package gear

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// gold may be followed by what it was for.
	gold = regexp.MustCompile(`(?i)^(gps?|g\.p|gold|coins?|gold (?:coins?|pieces?)|pieces? of gold)\.?(?: ((?:for|from|on|to|at) .*|\(.*\)))?$`)
	// otherCoin has no rate of exchange, since games differ on that.
	otherCoin = regexp.MustCompile(`(?i)^(?:[csep]p|(?:copper|silver|electrum|platinum)(?: coins?| pieces?)?)$`)
	coinFirst = regexp.MustCompile(`(?i)^(?:[gcsep]p\b|(?:gold|silver|copper),? (?:and )?[0-9])`)
	// measure makes the figure before it a size, as in "10 foot pole". In "3 pints of oil" the figure is a count.
	measure = regexp.MustCompile(`(?i)^(?:foot|feet|ft|inch|in|yard|yd|m|metre|meter|cm|mm|lbs?|pound|oz|kg|gallon|pint|litre|liter|` +
		`handed|sided|league|person|man|['’"″′])(?:[ .]|$)`)

	supply = regexp.MustCompile(`^(?:(?:day|(week))(?:s|s?['’]s?)? (?:worth )?(?:of )?)?` +
		`(?:((?:drinking |fresh )?water(?: rations?)?|rations? of water)|(?:[\pL-]+ )?rations?(?: packs?)?|rations? of food|food|provisions)` +
		`(?:,? \(?(?:iron|standard|trail)\)?)?(?:,? \((?:([1-9][0-9]{0,2}) days?|(1 week))\))?$`)
	// forSeveral is the rest of "5 days of rations for 4". With no days, as in "20 rations for 4", the count may be the whole.
	forSeveral = regexp.MustCompile(`(?i)^((?:day|week).*) for ([1-9][0-9]{0,2})(?: (?:people|persons?|men|pcs|characters|of us))?$`)
)

// Supply tells whether a name is that of Rations or Water, and how many days one of it lasts. Any other is a Thing.
func Supply(name string) (kind Kind, days int) {
	if found := forSeveral.FindStringSubmatch(name); found != nil {
		if kind, days = Supply(found[1]); kind != Thing {
			mouths, _ := strconv.Atoi(found[2]) // The pattern allows only digits.
			return kind, min(days*mouths, Most)
		}
	}
	found := supply.FindStringSubmatch(strings.ToLower(name))
	if found == nil {
		return Thing, 1
	}
	kind, days = Rations, 1
	if found[2] != "" {
		kind = Water
	}
	if n, err := strconv.Atoi(found[3]); err == nil {
		days = n
	} else if found[1] != "" || found[4] != "" {
		days = 7
	}
	return kind, days
}

// classify is the line for one of something.
func classify(name string) Line {
	if found := gold.FindStringSubmatch(name); found != nil {
		return Line{Kind: Coin, Count: 1, Name: found[1], Note: found[2]}
	}
	kind, count := Supply(name)
	return Line{Kind: kind, Count: count, Name: name}
}

func isOtherCoin(name string) bool { return otherCoin.MatchString(name) }

func startsWithCoin(name string) bool { return coinFirst.MatchString(name) }

func startsWithMeasure(name string) bool { return measure.MatchString(name) }
