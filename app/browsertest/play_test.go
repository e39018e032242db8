package browsertest

import (
	"bytes"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/tools/chromium"
)

func TestEachGameIsPlayedFromTheShelfByKeys(t *testing.T) {
	p := newTab(t, newHost(t), desktop).launch("")
	shelf := p.words()
	p.choose("options")
	options := p.words()
	p.choose("sight")
	if offered := shelf + options + p.words(); regexp.MustCompile("Quit|Content folder|Full screen").MatchString(offered) {
		t.Errorf("some of this means nothing here: %s", offered)
	}
	p.choose("back", "back")

	type press struct {
		key  input.Key
		held time.Duration
		want string
	}
	for _, game := range []struct {
		id      string
		presses []press
	}{
		{"lucina", []press{{key: input.Space, want: "turn"}, {key: input.ArrowDown, want: "ringMoved"}, {key: input.KeyH, want: "hint"}}},
		{"madcaps", []press{{key: input.KeyA, want: "veer"}, {key: input.Space, want: "jump"}}},
		{"crowfeet", []press{{key: input.KeyD, held: 500 * time.Millisecond, want: "hop"}}},
		{"helsinki", []press{{key: input.Space, want: "spinResult"}}},
		{"betocsin", []press{{key: input.Space, want: "drop"}}},
	} {
		p.choose(game.id)
		p.begin(game.id)
		for _, press := range game.presses {
			p.insist(func() {
				p.must(p.Keyboard.Press(press.key))
				time.Sleep(press.held)
				p.must(p.Keyboard.Release(press.key))
			}, press.want)
		}
		// This comes last, since its one press may end the round.
		if game.id == "betocsin" {
			break
		}
		p.key(input.KeyP)
		p.await("focus resume")
		p.choose("leave", "games")
	}
	if script := p.last("script").Raw; strings.Contains(script, `"voiced":0`) {
		t.Errorf("no line has its voice: %s", script)
	}
}

func TestEachGameIsPlayedFromTheShelfByTouch(t *testing.T) {
	p := newTab(t, newHost(t), phone).launch("")
	for _, game := range []struct {
		id   string
		play func(*tab)
	}{{"lucina", turnAMirrorAndThePhone}, {"madcaps", veerAndJumpAtOnce}, {"crowfeet", holdAndCancel}, {"helsinki", dragAndSpin}, {"betocsin", drop}} {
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
		if game.play(p); game.id == "betocsin" {
			break
		}
		p.tapItem("pause")
		p.tapItem("pause/leave")
		p.tapItem("title/games")
		p.await("card shelf")
	}
	if want := "1170"; p.eval(`document.querySelectorAll("canvas")[1].width`) != want {
		t.Errorf("the words are not drawn %s pixels across", want)
	}
}

func drop(p *tab) { p.insist(func() { p.tap(200, 500) }, "drop") }

func turnAMirrorAndThePhone(p *tab) {
	p.insist(func() { p.tap(125, 290) }, "turn")
	time.Sleep(afterBeat)
	table := p.eval(`document.querySelector("[data-item=text]").textContent`)
	onItsSide := chromium.Screen{Width: phone.Height, Height: phone.Width, Scale: phone.Scale, Touched: true}
	for _, screen := range []chromium.Screen{onItsSide, phone} {
		p.must(p.Resize(screen))
		for frames := p.await("frames"); (frames.Width > frames.Height) != (screen == onItsSide); frames = p.await("frames") {
			continue
		}
		if now := p.eval(`document.querySelector("[data-item=text]").textContent`); pieces(now) != pieces(table) {
			p.Errorf("the table is %q, and was %q", now, table)
		}
		p.tapItem("shutter")
		p.await("doseWarning")
	}
	if p.Count("deal") != 1 || p.last("phase").Phase != "play" {
		p.Errorf("turning the phone led to %q", p.Past)
	}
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
	p.insist(func() { p.tapItem("act") }, "spinResult")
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

// pieces is the part of Lucina's description that says how the table stands.
func pieces(description string) string {
	_, after, _ := strings.Cut(description, "Lamp at")
	return after
}
