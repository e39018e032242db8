package main

import "errors"

var errMissed = errors.New("a target was missed")

// verdict lets a run go on after a missed target, so that it prints every figure.
type verdict struct{ err error }

func (v *verdict) note(err error) {
	if !errors.Is(v.err, err) {
		v.err = errors.Join(v.err, err)
	}
}

// mark returns what to print after a figure.
func (v *verdict) mark(met bool) string { return v.markAs(met, "missed") }

func (v *verdict) markAs(met bool, failure string) string {
	if met {
		return ""
	}
	v.note(errMissed)
	return "  (" + failure + ")"
}
