package phones

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base32"
	"strings"
)

// A Token is 128 random bits, as they are written in an address.
type Token string

// NewToken makes a token: 26 small letters and digits, with no 0 or 1 to mistake for a letter.
func NewToken() Token {
	var bits [16]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return Token(strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(bits[:])))
}

// matches takes the same time however much of a guess is right.
func (t Token) matches(guess string) bool {
	return subtle.ConstantTimeCompare([]byte(t), []byte(guess)) == 1
}
