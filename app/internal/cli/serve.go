package cli

import (
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"pathcrawl/app/internal/phones"
	"pathcrawl/render/fault"
)

// lookEvery is how often serve looks for a change to its file.
const lookEvery = 100 * time.Millisecond

type serveFlags struct {
	listen        string
	names         []string
	hexes, asJSON bool
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve FILE",
		Short: "Serve the players' map and record to their phones, until it is stopped",
		Long: "Serve the players' map and record to their phones, until it is stopped.\n" +
			"The first line printed is the address to give them. Each start makes a new one, which shuts out the last.",
		Example: "  pathcrawl serve marches.pathcrawl --listen :8420\n" +
			"  pathcrawl serve marches.pathcrawl --listen 8420 --host https://table.example.org",
		Args: cobra.ExactArgs(1),
		RunE: refusing(func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) }),
	}
	cmd.Flags().StringVar(&f.listen, "listen", "", "the `ADDRESS` to listen at: HOST:PORT, or :PORT for every network (default: a free port, for this computer alone)")
	cmd.Flags().StringArrayVar(&f.names, "host", nil, "another `NAME` to answer to, such as a tunnel's")
	cmd.Flags().BoolVar(&f.hexes, "hexes", false, "draw the grid on the players' maps")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print each line as a JSON object")
	return cmd
}

func (f *serveFlags) run(cmd *cobra.Command, path string) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// Whoever reads the address may close the pipe, which must not end the evening.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	news := newServeNews(cmd, path, f.asJSON)
	defer news.close()
	file := &servedFile{path: path, hexes: f.hexes, news: news}
	if err := file.read(); err != nil {
		return err
	}
	// A phone can join only once it has been told the address, and by then this is set.
	var serving atomic.Pointer[phones.Server]
	server, err := phones.Start(phones.Options{
		Listen: f.listen, Names: f.names, Do: file.do,
		Changed: func() { news.table(serving.Load().Players(), serving.Load().Proposals()) },
		Faulted: func(err fault.Fault) { news.warn(fmt.Sprintf("%v stopped a player's request", err)) },
	})
	if err != nil {
		return err
	}
	defer file.close()
	defer server.Close()
	serving.Store(server)
	file.showTo(server)
	news.started(server)
	looks := time.NewTicker(lookEvery)
	defer looks.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-looks.C:
			file.look()
		}
	}
}
