package main

import (
	"testing"

	"firstlight/assets"
)

func TestTheBuiltInNoticesAreCurrent(t *testing.T) {
	if gathered, err := gather(); err != nil || gathered != assets.Notices {
		t.Errorf("run: go run ./tools/notices > assets/notices.txt (%v)", err)
	}
}
