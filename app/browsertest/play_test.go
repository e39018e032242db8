package browsertest

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/tools/chromium"
)

func TestEachGameIsPlayedFromTheShelfByKeys(t *testing.T) {
	p := newTab(t, newHost(t), desktop).launch("")
	type press struct {
		key  input.Key
		held time.Duration
		want string
	}
	for _, game := range []struct {
		id      string
		presses []press
	}{
		{"betocsin", []press{{key: input.Space, want: "drop"}}},
		{"lucina", []press{{key: input.Space, want: "turn"}, {key: input.ArrowDown, want: "ringMoved"}, {key: input.KeyH, want: "hint"}}},
		{"madcaps", []press{{key: input.KeyA, want: "veer"}, {key: input.Space, want: "jump"}}},
		{"crowfeet", []press{{key: input.KeyD, held: 500 * time.Millisecond, want: "hop"}}},
		{"helsinki", []press{{key: input.Space, want: "spinResult"}}},
	} {
		p.choose(game.id)
		p.begin(game.id)
		for _, press := range game.presses {
			p.must(p.Keyboard.Press(press.key))
			time.Sleep(press.held)
			p.must(p.Keyboard.Release(press.key))
			p.await(press.want)
		}
		p.key(input.KeyP)
		p.await("focus resume")
		p.choose("leave", "games")
	}
	if script := p.last("script").Raw; strings.Contains(script, `"voiced":0`) {
		t.Errorf("no line has its voice: %s", script)
	}
	if strings.Contains(p.words(), "Quit") {
		t.Errorf("the shelf offers to quit: %s", p.words())
	}
	p.choose("options")
	options := p.words()
	if p.choose("sight"); strings.Contains(options+p.words(), "Content folder") || strings.Contains(p.words(), "Full screen") {
		t.Errorf("these options mean nothing here: %s %s", options, p.words())
	}
}

func TestEachGameIsPlayedFromTheShelfByTouch(t *testing.T) {
	p := newTab(t, newHost(t), phone).launch("")
	for _, game := range []struct {
		id   string
		play func(*tab)
	}{{"betocsin", stackAndTurnThePhone}, {"lucina", openTheShutter}, {"madcaps", veerAndJumpAtOnce}, {"crowfeet", holdAndCancel}, {"helsinki", dragAndSpin}} {
		p.tapItem("shelf/" + game.id)
		p.await("card title")
		p.tapItem("title/begin")
		if game.id == "helsinki" {
			typeAName(p)
			p.tapItem("setup/start")
		}
		p.await("beat")
		time.Sleep(afterBeat)
		p.tap(200, 300)
		p.awaitPlay(game.id)
		game.play(p)
		p.tapItem("pause")
		p.tapItem("pause/leave")
		p.tapItem("title/games")
		p.await("card shelf")
	}
	if want := "1170"; p.eval(`document.querySelectorAll("canvas")[1].width`) != want {
		t.Errorf("the words are not drawn %s pixels across", want)
	}
}

func stackAndTurnThePhone(p *tab) {
	deals := p.Count("deal")
	// The block is then near the middle of its swing.
	time.Sleep(300 * time.Millisecond)
	p.tap(200, 500)
	first := p.await("drop").Course
	p.await("seat")
	p.must(p.Resize(chromium.Screen{Width: phone.Height, Height: phone.Width, Scale: phone.Scale, Touched: true}))
	for frames := p.await("frames"); frames.Width < frames.Height; frames = p.await("frames") {
		continue
	}
	p.untilItSays("Course 2 of")
	p.must(p.Resize(phone))
	for frames := p.await("frames"); frames.Width > frames.Height; frames = p.await("frames") {
		continue
	}
	if p.untilItSays("Course 2 of"); p.Count("deal") != deals || p.Count("drop") != 1 || p.last("phase").Phase != "stacking" {
		p.Errorf("turning the phone after course %d led to %q", first, p.Past)
	}
}

func openTheShutter(p *tab) {
	p.tap(125, 290)
	p.await("turn")
	p.tapItem("shutter")
	p.await("exposure", "doseWarning")
}

func veerAndJumpAtOnce(p *tab) {
	left, middle := finger{0, 50, 740}, finger{1, 195, 740}
	p.touch(down, left)
	p.await("veer")
	p.touch(down, left, middle)
	p.await("jump")
	p.touch(lift)
}

func holdAndCancel(p *tab) {
	right, other := finger{0, 330, 700}, finger{1, 300, 650}
	p.touch(down, right)
	p.await("crouch")
	time.Sleep(400 * time.Millisecond)
	p.touch(cancel)
	p.await("frames")
	p.await("frames")
	if p.Count("hop")+p.Count("shuffle") > 0 {
		p.Errorf("a cancelled touch was let go: %q", p.Past)
	}

	p.touch(down, other)
	p.await("crouch")
	time.Sleep(600 * time.Millisecond)
	p.touch(lift)
	if hop := p.await("hop"); hop.Power < 0.3 {
		p.Errorf("a long hold gave a hop of power %v", hop.Power)
	}
}

func typeAName(p *tab) {
	const name = "Äijä 李"
	for _, line := range []string{"setup/seat_1", "seat/type", "name/name"} {
		p.tapItem(line)
	}
	p.must(p.InsertText(" " + name + "x"))
	p.key(input.Backspace, input.Enter)
	if names := p.await("setupChanged").Names; names[0] != name {
		p.Errorf("the players are %q", names)
	}
	p.tapItem("seat/back")
}

func dragAndSpin(p *tab) {
	const by = 60
	time.Sleep(time.Second)
	before := p.screenshot()
	p.drag(200, 400, by, 0)
	time.Sleep(afterBeat)
	after := p.screenshot()
	if moved, still := likeness(before, after, by), likeness(before, after, 0); moved < 0.9 || moved <= still {
		p.Errorf("after a drag, %.2f of the board is where the finger took it, and %.2f where it was", moved, still)
	}
	p.tapItem("act")
	p.await("spinResult")
}

func (p *tab) screenshot() image.Image {
	data, err := p.Screenshot(false, &proto.PageCaptureScreenshot{})
	p.must(err)
	picture, err := png.Decode(bytes.NewReader(data))
	p.must(err)
	return picture
}

// likeness is the share of the middle of a phone's screen that is the same some points to the right.
func likeness(before, after image.Image, shift int) float64 {
	scale := int(phone.Scale)
	var same, all float64
	for y := 250; y < 550; y++ {
		for x := 20; x < 300; x++ {
			_, was, _, _ := before.At(x*scale, y*scale).RGBA()
			_, is, _, _ := after.At((x+shift)*scale, y*scale).RGBA()
			if max(was, is)-min(was, is) < 0x1000 {
				same++
			}
			all++
		}
	}
	return same / all
}
