//go:build !windows

package speech

import "syscall"

var noConsole *syscall.SysProcAttr
