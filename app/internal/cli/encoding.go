package cli

import (
	"github.com/spf13/cobra"

	"pathcrawl/app/internal/textfile"
)

// An encodingFlag is the value of --encoding.
type encodingFlag struct{ textfile.Encoding }

func (f *encodingFlag) String() string { return string(f.Encoding) }

func (f *encodingFlag) Type() string { return "NAME" }

func (f *encodingFlag) Set(name string) error {
	f.Encoding = textfile.Encoding(name)
	return f.Check()
}

// addEncodingFlag gives --encoding to a command that reads text files.
func addEncodingFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&encodingFlag{}, "encoding", "the `NAME` of the encoding of its text files, such as windows-1252 (default: UTF-8, or what a byte-order mark says)")
}

// encodingOf is what a command's --encoding says.
func encodingOf(cmd *cobra.Command) textfile.Encoding {
	return textfile.Encoding(cmd.Flag("encoding").Value.String())
}
