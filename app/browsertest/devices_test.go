package browsertest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// standIns give the page a pad and two voices, and note what is spoken and how loud the sound gets.
const standIns = `
	pad = {id: "pad", mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
	navigator.getGamepads = () => [null, pad];
	spoken = [];
	SpeechSynthesisUtterance = function (text) { this.text = text };
	speechSynthesis.getVoices = () => [{name: "far", lang: "en-GB", localService: false, default: true}, {name: "near", lang: "en-US", localService: true, default: false}];
	speechSynthesis.speak = utterance => spoken.push(utterance.voice.name + ": " + utterance.text);
	loudest = 0;
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (at) { loudest = Math.max(loudest, ...this.buffer.getChannelData(1)); sound = this.context; start.call(this, at) };`

func TestTheMouseAPadSpeechAndSoundWorkAndAHiddenPagePauses(t *testing.T) {
	p := newTab(t, newHost(t), desktop).before(standIns).launch("game=madcaps")
	// This is the one way to look that is not itself a gesture.
	quietly, err := proto.RuntimeEvaluate{Expression: "loudest"}.Call(p)
	if p.must(err); quietly.Result.Value.Num() > 0 {
		t.Error("it made a sound before anything was pressed")
	}
	p.key(input.F2)
	p.await("speak")
	if spoken := p.eval("spoken"); !strings.HasPrefix(spoken, "near: Speech is on") {
		t.Errorf("it said %q", spoken)
	}
	p.until("a sound", func() bool { return p.eval("loudest > 0.01 && loudest <= 1") == "true" })

	begin := p.last("focus begin")
	p.must(p.Mouse.MoveTo(proto.Point{X: begin.X + begin.W/2, Y: begin.Y + begin.H/2}))
	p.must(p.Mouse.Click(proto.InputMouseButtonLeft, 1))
	p.await("beat opening")
	for _, want := range []string{"phase play", "jump"} {
		p.insist(func() {
			p.eval("pad.buttons[0].pressed = true")
			time.Sleep(afterBeat)
			p.eval("pad.buttons[0].pressed = false")
		}, want)
	}

	p.eval(`Object.defineProperty(document, "hidden", {value: true}) && document.dispatchEvent(new Event("visibilitychange"))`)
	p.await("card pause")
	p.until("silence", func() bool { return p.eval("sound.state") == "suspended" })
	if slices.ContainsFunc(p.Past, func(e event) bool { return e.Is("silent") }) {
		t.Error("the sound device failed")
	}
}
