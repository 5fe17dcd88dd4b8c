package phones

import "pathcrawl/app/internal/pocket"

// receipts remembers the latest acts that were done. A phone that missed a reply sends its act again, and must not roll or spend twice.
type receipts struct {
	most int
	// kept has the oldest first.
	kept []receipt
}

type receipt struct{ id, by, news string }

// once does an act, or gives the news of when it was done. One that was refused, or has no id, may be tried again.
func (r *receipts) once(act pocket.Act, do func() (news string, err error)) (string, error) {
	for _, done := range r.kept {
		if done.id == act.ID && done.by == act.By {
			return done.news, nil
		}
	}
	news, err := do()
	if err == nil && act.ID != "" {
		r.kept = append(r.kept, receipt{act.ID, act.By, news})
		r.kept = r.kept[max(0, len(r.kept)-r.most):]
	}
	return news, err
}
