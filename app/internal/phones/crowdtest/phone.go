package crowdtest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"pathcrawl/app/internal/phones/tiles"
	"pathcrawl/app/internal/pocket"
)

// A phone follows the party, at a zoom of its own and a little to one side.
type phone struct {
	crowd  *Crowd
	number int
	client *http.Client
	// cached holds the addresses that it has been sent on to, whose replies a browser would keep.
	cached sync.Map
}

func newPhone(crowd *Crowd, number int) *phone {
	const connections = 6 // as many as a browser opens
	p := &phone{crowd: crowd, number: number}
	p.client = &http.Client{
		Transport: &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections, DisableCompression: true},
		CheckRedirect: func(next *http.Request, _ []*http.Request) error {
			if _, kept := p.cached.LoadOrStore(next.URL.Path, true); kept {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}
	return p
}

// listen joins, and catches up with each showing until it fails or its context ends.
func (p *phone) listen(ctx context.Context) error {
	defer p.client.CloseIdleConnections()
	id := fmt.Sprintf("%032x", p.number+1)
	if _, _, err := p.fetch(ctx, http.MethodPost, "join", fmt.Sprintf(`{"phone":%q,"name":"Player %d"}`, id, p.number+1)); err != nil {
		return err
	}
	events, err := p.ask(ctx, http.MethodGet, "events?phone="+id, "")
	if err != nil {
		return err
	}
	defer events.Body.Close() //nolint:errcheck // it was only read
	lines := bufio.NewScanner(events.Body)
	for lines.Scan() {
		if lines.Text() != "event: state" {
			continue
		}
		if err := p.catchUp(ctx); err != nil {
			return err
		}
		p.crowd.caughtUp <- nil
	}
	return cmp.Or(lines.Err(), errors.New("the events ended"))
}

func (p *phone) catchUp(ctx context.Context) error {
	packed, header, err := p.fetch(ctx, http.MethodGet, "state", "")
	if err != nil {
		return err
	}
	s, err := p.crowd.read(header.Get("ETag"), bytes.NewReader(packed))
	if err != nil {
		return err
	}
	i := slices.IndexFunc(s.Copy.Maps, func(m shownMap) bool { return m.ID == s.Copy.Shown })
	if i < 0 || len(s.Copy.Maps[i].Flags) == 0 {
		return errors.New("the state has no party to follow")
	}
	paths := p.screenful(s.Copy.Maps[i], s.Grids[s.Copy.Shown])
	errs := make([]error, len(paths))
	var loading sync.WaitGroup
	for i, path := range paths {
		loading.Go(func() { _, _, errs[i] = p.fetch(ctx, http.MethodGet, path, "") })
	}
	loading.Wait()
	return cmp.Or(errs...)
}

// screenful lists the tiles in view. The phones are at three levels, and up to 100 pixels either side of the party.
func (p *phone) screenful(m shownMap, grid tiles.Grid) (paths []string) {
	const width, height = 390, 844
	level := tiles.UsualLevel - 1 + p.number%3
	pixel := 1 / grid.ScaleAt(level)
	x, y := m.Flags[0].At[0]+float64(p.number%5-2)*50*pixel, m.Flags[0].At[1]
	view := pocket.Box{x - width/2*pixel, y - height/2*pixel, x + width/2*pixel, y + height/2*pixel}
	over := grid.Over(view, level).Intersect(grid.Over(m.Frame, level))
	for row := over.Min.Y; row < over.Max.Y; row++ {
		for column := over.Min.X; column < over.Max.X; column++ {
			paths = append(paths, fmt.Sprintf("tiles/%s/%s/%d/%d/%d", m.ID, m.Edition, level, column, row))
		}
	}
	return paths
}

func (p *phone) fetch(ctx context.Context, method, path, body string) ([]byte, http.Header, error) {
	reply, err := p.ask(ctx, method, path, body)
	if err != nil {
		return nil, nil, err
	}
	defer reply.Body.Close() //nolint:errcheck // it was only read
	data, err := io.ReadAll(reply.Body)
	p.crowd.Fetched.Add(int64(len(data)))
	return data, reply.Header, err
}

func (p *phone) ask(ctx context.Context, method, path, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.crowd.server.Address()+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if !strings.HasPrefix(path, "events") {
		request.Header.Set("Accept-Encoding", "gzip")
	}
	reply, err := p.client.Do(request)
	if err == nil && reply.StatusCode >= http.StatusBadRequest {
		return nil, errors.Join(fmt.Errorf("%s: %s", path, reply.Status), reply.Body.Close())
	}
	return reply, err
}
