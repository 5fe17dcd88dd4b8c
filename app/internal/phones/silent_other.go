//go:build !linux

package phones

import (
	"net"
	"time"
)

// endIfSilent leaves it to the system to decide when a silent phone has gone.
func endIfSilent(net.Conn, time.Duration) {}
