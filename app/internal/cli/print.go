package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"pathcrawl/app/internal/phrase"

	"github.com/spf13/cobra"
)

// A result is what a command prints with --json.
type result interface {
	kindsJSON | calendarJSON | forcesJSON | serveJSON | fillJSON |
		infoJSON | mapsJSON | measureJSON | travelJSON | partyJSON | zonesJSON | missionsJSON | peopleJSON | inventoryJSON | keysJSON | hitsJSON | writingsJSON
}

func printJSON[T result](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// A figure is a number printed to six decimals, without the noise beyond them.
type figure float64

func (f figure) MarshalJSON() ([]byte, error) {
	text := fmt.Sprintf("%.6f", float64(f))
	for strings.HasSuffix(text, "0") && len(text)-strings.Index(text, ".") > 4 {
		text = text[:len(text)-1]
	}
	return []byte(text), nil
}

// listLine writes "name (facts): notes [GM: private]" on one line, less the parts that are empty.
func listLine(name, notes, private string, facts ...string) string {
	facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
	return phrase.OneLine(name + ifAny(" (%s)", strings.Join(facts, ", ")) + ifAny(": %s", notes) + ifAny(" [GM: %s]", private))
}

// ifAny formats a value, unless it is empty or zero.
func ifAny[T string | int](format string, value T) string {
	var none T
	if value == none {
		return ""
	}
	return fmt.Sprintf(format, value)
}

func printLines(out io.Writer, lines []string, ifNone string) error {
	_, err := fmt.Fprintln(out, cmp.Or(strings.Join(lines, "\n"), ifNone))
	return err
}

func position(p [2]float64) [2]figure { return [2]figure{figure(p[0]), figure(p[1])} }
