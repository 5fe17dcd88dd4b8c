package prefs

// Phones is how the players' phones are served. That they are on is never remembered.
type Phones struct {
	// Network is the address of this computer that the GM chose to listen on. If it is empty, the local network is used.
	Network string `json:"network,omitempty"`
	// Port is 0 for the usual one.
	Port int `json:"port,omitempty"`
	// Tunnel is where remote players reach the server, like "https://table.example.org".
	Tunnel string `json:"tunnel,omitempty"`
	// Tokens has the secret part of each campaign's address, by the campaign's path. A campaign file gets shared, so it has none.
	Tokens map[string]string `json:"tokens,omitempty"`
}
