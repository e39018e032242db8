// Package assets holds the files that are built into the program.
package assets

import "embed"

// Content holds every word, colour and tuning value as TOML, and every picture as SVG, under content/.
//
//go:embed content
var Content embed.FS

// Voices holds a clip of synthetic speech for each line of each script, under voice/.
//
//go:embed voice
var Voices embed.FS

// Web holds the page that loads the program in a browser, under web/. Only the tool that builds that has it.
//
//go:embed web
var Web embed.FS

// Icon is a PNG, painted by tools/icon.
//
//go:embed icon.png
var Icon []byte

// Notices are the licences of all that is built in, gathered by tools/notices. Each starts with a
// form feed and a line that names what it covers.
//
//go:embed notices.txt
var Notices string

// The fonts. Their licences are beside them.
var (
	//go:embed fonts/Inter-Medium.otf
	Inter []byte
	//go:embed fonts/Vollkorn-Medium.ttf
	Vollkorn []byte
	//go:embed fonts/Vollkorn-MediumItalic.ttf
	VollkornItalic []byte
)
