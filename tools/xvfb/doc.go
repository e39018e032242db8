// Package xvfb runs a program on a display of its own, and follows its trace. The window tests
// and the benchmarks share it. It needs Linux.
package xvfb
