package phonepanel

import (
	"fmt"
	"net/url"

	"pathcrawl/app/internal/phones"
	"pathcrawl/app/internal/ui/prefs"
)

// A tokenKeeper holds the open campaign's token, and keeps it in the preferences so that last week's bookmark works.
type tokenKeeper struct {
	prefs prefs.File
	// token is empty until the campaign has been served.
	token phones.Token
	// path is the campaign's file, as it was when the token was last kept.
	path string
}

// of returns the token of the campaign at a path, which is empty if it has no file yet.
func (k *tokenKeeper) of(path string) phones.Token {
	if k.token == "" {
		k.token = phones.NewToken()
		// A token that has been cut short or garbled would be easy to guess, or no use in an address.
		if kept := k.prefs.Read().Phones.Tokens[path]; len(kept) == len(k.token) && url.PathEscape(kept) == kept {
			k.token = phones.Token(kept)
		}
	}
	return k.token
}

// follow keeps the token under the campaign's path, whenever that is new.
func (k *tokenKeeper) follow(path string) {
	if k.token != "" && path != k.path {
		_ = k.keep(path) // the address then lasts only for this evening
	}
}

// replace makes a new token. An error means that it could not be kept, though it is in use.
func (k *tokenKeeper) replace(path string) error {
	k.token = phones.NewToken()
	if err := k.keep(path); err != nil {
		return fmt.Errorf("the old address may come back when this campaign is next opened, since the new one could not be kept: %w", err)
	}
	return nil
}

func (k *tokenKeeper) keep(path string) error {
	k.path = path
	if path == "" {
		return nil
	}
	return k.prefs.Write(func(p *prefs.Prefs) {
		if p.Phones.Tokens == nil {
			p.Phones.Tokens = map[string]string{}
		}
		p.Phones.Tokens[path] = string(k.token)
	})
}
