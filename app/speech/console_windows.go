package speech

import "syscall"

// noConsole keeps PowerShell from opening a console, which would take the focus.
var noConsole = &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow}

const createNoWindow = 0x08000000
