package phones

import (
	"net"
	"time"

	"golang.org/x/sys/unix"
)

// endIfSilent has the system end a connection whose data is not acknowledged in time. Linux would wait a quarter of an hour,
// and a sleeping phone would pass for awake until then. If it cannot be set, that is the only harm.
func endIfSilent(conn net.Conn, after time.Duration) {
	if socket, err := conn.(*net.TCPConn).SyscallConn(); err == nil {
		_ = socket.Control(func(fd uintptr) {
			_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(after.Milliseconds()))
		})
	}
}
