//go:build linux

package windowtest

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// twoLegs is a runner whose left leg is pure green, and whose right is pure magenta.
const twoLegs = `<svg viewBox="-60 -170 120 170">
	<g id="left_thigh"><circle class="joint" cx="-20" cy="-78"/><rect class="bright" x="-35" y="-78" width="30" height="78" fill="#0F0"/></g>
	<g id="right_thigh"><circle class="joint" cx="20" cy="-78"/><rect class="bright" x="5" y="-78" width="30" height="78" fill="#F0F"/></g>
</svg>`

func TestAPictureSavedInMidRunTakesUpTheStride(t *testing.T) {
	data, screen := t.TempDir(), t.TempDir()
	p := openOn(t, []string{"-fbdir", screen}, desktop.path(t), "madcaps", "--autoplay", "expert", "--size", "700x400", "--data", data)
	p.await("phase play")
	pictures := filepath.Join(data, "content", "madcaps", "pictures")
	p.must(os.MkdirAll(pictures, 0o755))
	p.must(os.WriteFile(filepath.Join(pictures, "runner.svg"), []byte(twoLegs), 0o644))
	p.await("reload")

	// A leg that swings forward is foreshortened, so each in turn covers more of the screen.
	var strides int
	var leftLeads bool
	for deadline := time.Now().Add(patience); strides < 6; time.Sleep(30 * time.Millisecond) {
		pixels, err := os.ReadFile(filepath.Join(screen, "Xvfb_screen0"))
		p.must(err)
		left, right := countPixels(pixels, []byte{0, 1, 0}), countPixels(pixels, []byte{1, 0, 1})
		if min(left, right) > 50 && max(left, right) > min(left, right)*11/10 && (left < right) != leftLeads {
			leftLeads = !leftLeads
			strides++
		}
		if time.Now().After(deadline) {
			t.Fatalf("%d strides were seen; the legs last covered %d and %d pixels", strides, left, right)
		}
	}
}

// countPixels counts those of a screen dump whose channels are all nearly full or nearly empty, as a pattern has them.
func countPixels(dump, pattern []byte) (count int) {
	level := func(channel byte) byte { return [4]byte{0, 2, 2, 1}[channel/64] }
	for i := len(dump) % 4; i < len(dump); i += 4 {
		if bytes.Equal([]byte{level(dump[i]), level(dump[i+1]), level(dump[i+2])}, pattern) {
			count++
		}
	}
	return count
}
