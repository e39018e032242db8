//go:build !windows

package speech

import "syscall"

var unseen *syscall.SysProcAttr
