package rules

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Parse reads a GM's own rule set from TOML.
// An error names its line. If the TOML is well formed, the error is of type Mistakes.
func Parse(text string) (_ *Set, err error) {
	set := &Set{source: text, own: true}
	if set.file, err = usual(); err != nil {
		return nil, err
	}
	acts := set.acts()
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&set.file); err != nil {
		return nil, explain(err, text)
	}
	if mistakes := set.mistakes(acts); len(mistakes) > 0 {
		return nil, mistakes.placed(text)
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

func explain(err error, text string) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: a rule set has no setting named %q: check its spelling, and the [heading] above it", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	bad, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := bad.Position()
	problem := strings.TrimPrefix(bad.Error(), "toml: ")
	// The library words a value of the wrong type in terms of Go's types.
	if strings.Contains(problem, "cannot decode") || strings.Contains(problem, "cannot store") {
		problem = "the value is of the wrong kind: a name goes in quotes, a die is a bare whole number, a switch is true or false, and a list goes in [ ]"
	} else if !strings.Contains(problem, "write it like") {
		written := strings.TrimSpace(strings.Split(text, "\n")[min(line-1, strings.Count(text, "\n"))])
		problem = fmt.Sprintf(`%.40q cannot be read (%s): give each setting once, like die = 6, forest = 0.5, hills = "2/3" or name = "Mine"`, written, problem)
	}
	return fmt.Errorf("line %d: %s", line, problem)
}
