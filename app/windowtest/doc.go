// Package windowtest starts the built program under Xvfb, drives it with xdotool, and follows
// its trace. It is the only place where input and repainting are tested for real.
package windowtest
