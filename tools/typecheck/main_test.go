package main

import (
	"fmt"
	"strings"
	"testing"

	"firstlight/tools/platforms"
)

func TestWhatBuildsOnlyHereIsCaught(t *testing.T) {
	for platform, want := range map[platforms.Platform]string{
		{OS: "linux", Arch: "amd64"}: "<nil>", {OS: "windows", Arch: "amd64"}: "syscall.Kill", {OS: "android", Arch: "arm"}: "overflows",
	} {
		if got := fmt.Sprint(check(platform, "./testdata/faulty")); !strings.Contains(got, want) {
			t.Errorf("%s: %s, want %s", platform, got, want)
		}
	}
}
