package tile

import "pathcrawl/render/internal/theme"

// Drop frees the pictures of a style that is no longer on show, and draws no more of them.
func (s *Store) Drop(style *theme.Style, gridOnly bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	dropped := cacheKey{style, gridOnly}
	if c := s.caches[dropped]; c != nil {
		c.queue, c.ahead = nil, nil
		clear(c.wanted)
	}
	delete(s.caches, dropped)
}
