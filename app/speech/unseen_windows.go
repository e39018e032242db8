package speech

import "syscall"

// unseen keeps PowerShell from opening a console, which would take the focus.
var unseen = &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow}

const createNoWindow = 0x08000000
