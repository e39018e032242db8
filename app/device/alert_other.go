//go:build !windows

package device

// Alert is nil where standard error can be read.
var Alert func(title, message string)
