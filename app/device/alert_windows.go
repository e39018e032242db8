package device

import "golang.org/x/sys/windows"

// Alert shows a message in a box, since the program has no console on Windows.
func Alert(title, message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR)
}
