//go:build !js

package device

import (
	"io/fs"

	"firstlight/app/narrate"
	"firstlight/app/profile/store"
	"firstlight/app/speech"
	"firstlight/app/web"
	"firstlight/assets"
)

// Outside a browser there is no page, the saves are in the data folder, and the voices are built in.
var (
	Page   web.Page
	Disk   store.Disk
	Voices fs.FS = assets.Voices
)

// NewSpeech returns the system's own voice.
func NewSpeech() narrate.Speech { return speech.New(speech.Engines()) }
