package rules

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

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
	if set.file, err = usual(); err != nil {
		return nil, err
	}
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&set.file); err != nil {
		return nil, explain(err)
	}
	if err := set.check(); err != nil {
		return nil, err
	}
	return set, nil
}

// usual is what a set has where it is silent.
func usual() (setFile, error) {
	f := setFile{Procedure: Yora, Use: Switches{
		Encounters: true, Meetings: true, Stalkers: true, Food: true, Water: true, Foraging: true, Fords: true, Rest: true, Vitality: true,
	}}
	text, err := joined("parts/travel", "parts/"+string(Yora), "parts/"+string(IslaGrande))
	if err == nil {
		err = toml.Unmarshal(text, &f)
	}
	return f, err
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
	return errors.Join(checkFactors("terrain", f.Terrain), checkFactors("road", f.Road), checkFactors("trail", f.Trail), s.checkDay(), s.checkProcedure())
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

func (s *Set) checkProcedure() error {
	f := s.file
	m, v := f.Meeting, f.Vitality
	if f.Procedure != Yora && f.Procedure != IslaGrande {
		return fmt.Errorf("procedure is %q, and must be %q or %q", f.Procedure, Yora, IslaGrande)
	}
	for _, n := range []int{
		f.Lost.Die, m.SurpriseDie, m.DistanceDie, m.DistanceDice, m.CloseDice, m.ReactionDie, m.ReactionDice,
		f.Dungeon.Die, f.Dungeon.Turns, f.Dungeon.DistanceDice, f.Dungeon.CloseDice,
		f.Food.ForageDie, f.Food.ForageYield, f.Food.HuntYield, f.Food.SkilledYield, f.Food.ThirstDie, v.Die,
	} {
		if n < 1 || n > 1000 {
			return fmt.Errorf("a die or a number of dice is %d, and must be from 1 to 1000", n)
		}
	}
	if len(v.Difficulty.Easy) != 3 || len(v.Difficulty.Normal) != 3 || len(v.Difficulty.Difficult) != 3 {
		return errors.New("each list in [vitality.difficulty] needs three numbers")
	}
	if !(f.Forced.Factor >= 1 && f.Forced.Factor <= longestDay) {
		return fmt.Errorf("forced_march.factor is %v, and must be from 1 to %d", f.Forced.Factor, longestDay)
	}
	return errors.Join(checkSpeed("boat.downstream", f.Boat.Downstream), checkSpeed("boat.upstream", f.Boat.Upstream), checkSpeed("boat.still", f.Boat.Still))
}
