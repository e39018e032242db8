package browser

import (
	"strings"
	"syscall/js"
)

// Speech implements [narrate.Speech] with the browser's speech synthesis.
type Speech struct{ synthesis js.Value }

// NewSpeech also has the browser start to list its voices.
func NewSpeech() Speech {
	s := Speech{window.Get("speechSynthesis")}
	s.voice()
	return s
}

// voice finds one for the page's language that is on the device. Any other would send the words to a server.
func (s Speech) voice() (found js.Value) {
	if !s.synthesis.Truthy() {
		return found
	}
	voices, language := s.synthesis.Call("getVoices"), document.Get("documentElement").Get("lang").String()
	for i := range voices.Length() {
		voice := voices.Index(i)
		suits := voice.Get("localService").Bool() && strings.HasPrefix(voice.Get("lang").String(), language)
		if suits && (!found.Truthy() || voice.Get("default").Bool()) {
			found = voice
		}
	}
	return found
}

// Available implements [narrate.Speech].
func (s Speech) Available() bool { return s.voice().Truthy() }

// Busy implements [narrate.Speech].
func (s Speech) Busy() bool { return s.synthesis.Truthy() && s.synthesis.Get("speaking").Bool() }

// Say implements [narrate.Speech].
func (s Speech) Say(text string) {
	if voice := s.voice(); voice.Truthy() {
		utterance := window.Get("SpeechSynthesisUtterance").New(text)
		utterance.Set("voice", voice)
		utterance.Set("lang", voice.Get("lang"))
		s.synthesis.Call("speak", utterance)
	}
}

// Hush implements [narrate.Speech].
func (s Speech) Hush() {
	if s.synthesis.Truthy() {
		s.synthesis.Call("cancel")
	}
}
