package rules

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type setFile struct {
	Name        string             `toml:"name"`
	DefaultPace Pace               `toml:"default_pace"`
	Paces       map[Pace]number    `toml:"paces"`
	Terrain     map[Terrain]number `toml:"terrain"`
	Road        wayFactors         `toml:"road"`
	Trail       wayFactors         `toml:"trail"`
	Day         struct {
		Ford      number `toml:"ford"`
		Forgive   number `toml:"forgive"`
		Die       int    `toml:"encounter_die"`
		Encounter int    `toml:"encounter_on"`
		Watches   []struct {
			Name string `toml:"name"`
			At   number `toml:"at"`
			Camp bool   `toml:"in_camp"`
		} `toml:"watches"`
	} `toml:"day"`
}

// wayFactors replace the terrain's own factor: one for a terrain, or else the one for elsewhere.
type wayFactors map[Terrain]number

const elsewhere Terrain = "elsewhere"

func (w wayFactors) on(terrain Terrain, otherwise number) number {
	for _, key := range [2]Terrain{terrain, elsewhere} {
		if factor, ok := w[key]; ok {
			return factor
		}
	}
	return otherwise
}

// A number is written as 0.5 or as "2/3".
type number float64

func (n *number) UnmarshalText(text []byte) error {
	above, below, fraction := strings.Cut(string(text), "/")
	value, err := strconv.ParseFloat(strings.TrimSpace(above), 64)
	if err == nil && fraction {
		var divisor float64
		divisor, err = strconv.ParseFloat(strings.TrimSpace(below), 64)
		value /= divisor
	}
	if err != nil {
		return fmt.Errorf(`%q is not a number: write it like 0.5 or "2/3"`, text)
	}
	*n = number(value)
	return nil
}

// Parse reads a GM's own rule set from TOML, in UTF-8, UTF-16 or Windows-1252.
func Parse(data []byte) (*Set, error) {
	fallback := encoding.Nop.NewDecoder()
	if !utf8.Valid(data) {
		fallback = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback), data)
	if err != nil {
		return nil, fmt.Errorf("the text cannot be read: %w", err)
	}
	set := &Set{source: string(text), own: true}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&set.file); err != nil {
		return nil, explain(err)
	}
	if err := set.check(); err != nil {
		return nil, err
	}
	return set, nil
}

func explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: a rule set has no setting named %q", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		// The library words a value of the wrong type in terms of Go's types.
		if text := bad.Error(); strings.Contains(text, "cannot decode") || strings.Contains(text, "cannot store") {
			return fmt.Errorf("line %d: the value is of the wrong kind: a name goes in quotes, and a die is a bare whole number", line)
		}
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(bad.Error(), "toml: "))
	}
	return err
}

func (s *Set) check() error {
	f := s.file
	if f.Name == "" || len(f.Paces) == 0 || f.DefaultPace == "" {
		return errors.New("a rule set needs a name, a default_pace and a [paces] table")
	}
	if _, err := s.Pace(""); err != nil {
		return fmt.Errorf("default_pace: %w", err)
	}
	for _, pace := range s.Paces() {
		if first, _ := s.Pace(string(pace)); pace != "" && first != pace {
			return fmt.Errorf("the paces %q and %q differ only in case: rename one", first, pace)
		}
		if err := checkSpeed("paces."+string(pace), f.Paces[pace]); err != nil {
			return err
		}
	}
	for _, terrain := range terrains() {
		if _, ok := f.Terrain[terrain]; !ok {
			return fmt.Errorf("[terrain] has no factor for %s: add a line like %[1]s = 0.5", terrain)
		}
	}
	return errors.Join(checkFactors("terrain", f.Terrain), checkFactors("road", f.Road), checkFactors("trail", f.Trail), s.checkDay())
}

func checkSpeed(key string, n number) error {
	if !(n >= 0.01 && n <= 10000) {
		return fmt.Errorf("%s is %v, and must be from 0.01 to 10000", key, n)
	}
	return nil
}

func checkFactors(table string, factors map[Terrain]number) error {
	for _, terrain := range slices.Sorted(maps.Keys(factors)) {
		if !slices.Contains(terrains(), terrain) && (terrain != elsewhere || table == "terrain") {
			return fmt.Errorf("[%s] names %q, which is none of the terrains %v", table, terrain, terrains())
		}
		if err := checkSpeed(table+"."+string(terrain), factors[terrain]); err != nil {
			return err
		}
	}
	return nil
}

func (s *Set) checkDay() error {
	day := s.file.Day
	switch {
	case !(day.Ford >= 0 && day.Ford <= 100):
		return fmt.Errorf("day.ford is %v, and must be from 0 to 100 days", day.Ford)
	case !(day.Forgive >= 0 && day.Forgive < 1):
		return fmt.Errorf("day.forgive is %v, and must be a share of a day, from 0 to under 1", day.Forgive)
	case len(day.Watches) > 0 && (day.Die < 1 || day.Die > 1000 || day.Encounter < 0 || day.Encounter > day.Die):
		return errors.New("day.encounter_die must be from 1 to 1000, and day.encounter_on from 0 to that number")
	}
	earlier := number(0)
	for _, w := range day.Watches {
		at := w.At
		if w.Camp {
			at = 1
		}
		if w.Name == "" || !(at >= earlier && at <= 1) {
			return fmt.Errorf("day.watches: %q needs a name, and in_camp or an at from %v to 1, in the day's order", w.Name, earlier)
		}
		earlier = at
	}
	return nil
}
