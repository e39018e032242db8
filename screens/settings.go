package screens

import (
	"strconv"

	"firstlight/screens/prefs"
	"firstlight/widgets"
)

func (c Cards) optionsLine() *widgets.Line {
	return c.line("options", c.Words().Lines.Options, c.opening(c.options))
}

func (c Cards) options() Page {
	words := &c.Words().Options
	group := func(id string, name Noted, page func() Page) *widgets.Line {
		return widgets.NewLine(c.Style(), id, name.Name, name.Note, c.opening(page))
	}
	lines := []*widgets.Line{
		group("sound", c.soundName(), c.sound),
		group("sight", words.Sight, c.sight),
		group("hands", words.Hands, c.hands),
		group("pace", words.Pace, c.pace),
		group("ears", words.Ears, c.ears),
	}
	// A phone keeps an app's folders out of the player's reach.
	if c.ContentFolder() != "" && !c.Phone() {
		lines = append(lines, group("content", words.Content, c.content()))
	}
	lines = append(lines, widgets.NewLine(c.Style(), "licences", words.Licences.Name, words.Licences.Note, c.licences))
	return c.Overlay(Page{ID: "options", Title: c.Words().Lines.Options, Lines: lines})
}

func (c Cards) content() func() Page {
	var report string
	return func() Page {
		words := c.Words()
		page := c.group("content", words.Options.Content.Name, c.line("open", words.Content.Open, func() {
			report = words.Content.Opened
			if err := c.OpenContent(); err != nil {
				report = words.Content.Unopened.Fill(Blanks{"cause": err.Error()})
			}
			c.Redraw()
		}))
		page.Note = words.Content.Note
		page.Body = append([]widgets.Block{widgets.NewLabel(c.Style().Plain(16, c.Style().Text), c.ContentFolder())}, c.Notice(report)...)
		return page
	}
}

// group is a page under Options.
func (c Cards) group(id, title string, lines ...*widgets.Line) Page {
	return c.Overlay(Page{ID: id, Kicker: c.kicker(c.Words().Lines.Options), Title: title, Lines: lines})
}

// soundName says so if there is nothing to hear.
func (c Cards) soundName() Noted {
	name := c.Words().Options.Sound
	if !c.Audible() {
		name.Note = c.Words().Options.Silent
	}
	return name
}

func (c Cards) sound() Page {
	words, o := &c.Words().Options, c.Options()
	page := c.group("sound", words.Sound.Name,
		c.percentage("master", words.Master, prefs.Volumes, &o, &o.Master),
		c.percentage("music", words.Music, prefs.Volumes, &o, &o.Music),
		c.percentage("effects", words.Effects, prefs.Volumes, &o, &o.Effects),
		c.percentage("voice", words.Voice, prefs.Volumes, &o, &o.Voice),
		c.toggle("mono", Noted{Name: words.Mono}, &o, &o.Mono))
	if !c.Audible() {
		page.Note = words.Silent
	}
	return page
}

func (c Cards) sight() Page {
	words, o := &c.Words().Options, c.Options()
	lines := []*widgets.Line{
		c.percentage("text_size", words.TextSize, prefs.TextSizes, &o, &o.TextSize),
		c.toggle("high_contrast", Noted{Name: words.HighContrast}, &o, &o.HighContrast),
		c.toggle("reduced_motion", Noted{Name: words.ReducedMotion}, &o, &o.ReducedMotion),
		c.toggle("captions", Noted{Name: words.Captions}, &o, &o.Captions),
	}
	if !c.Phone() {
		lines = append(lines, c.toggle("full_screen", Noted{Name: words.FullScreen}, &o, &o.FullScreen))
	}
	return c.group("sight", words.Sight.Name, lines...)
}

func (c Cards) hands() Page {
	words, o := &c.Words().Options, c.Options()
	waits := words.Seconds.Fill(Blanks{"value": strconv.FormatFloat(float64(o.RingTime)/10, 'f', 1, 64)})
	return c.group("hands", words.Hands.Name,
		widgets.NewLine(c.Style(), "keys", words.Remap.Name, words.Remap.Note, c.opening(c.keys())),
		c.toggle("one_switch", words.OneSwitch, &o, &o.OneSwitch),
		c.stepper("ring_time", words.RingTime, waits, prefs.RingTimes, &o, &o.RingTime),
		c.toggle("press_twice", words.PressTwice, &o, &o.PressTwice),
		c.toggle("large_controls", words.LargeControls, &o, &o.LargeControls))
}

func (c Cards) ears() Page {
	words, o := &c.Words().Options, c.Options()
	speak := words.Speak
	if !c.Speaks() {
		speak.Note = words.NoSpeech
	}
	return c.group("ears", words.Ears.Name, c.toggle("speak", speak, &o, &o.Speak), c.toggle("sound_cues", words.SoundCues, &o, &o.SoundCues))
}

func (c Cards) pace() Page {
	words, o := &c.Words().Options, c.Options()
	return c.group("pace", words.Pace.Name,
		c.percentage("speed", words.Speed, prefs.Speeds, &o, &o.Speed),
		c.toggle("still_night", words.StillNight, &o, &o.StillNight))
}

// toggle returns the line for one field of a copy of the options.
func (c Cards) toggle(id string, name Noted, options *prefs.Options, field *bool) *widgets.Line {
	state := c.Words().Options.Off
	if *field {
		state = c.Words().Options.On
	}
	if name.Note != "" {
		state += ". " + name.Note
	}
	return widgets.NewSwitch(c.Style(), id, name.Name, state, *field, func() {
		*field = !*field
		c.SetOptions(*options)
	})
}

func (c Cards) percentage(id, name string, scale prefs.Scale, options *prefs.Options, field *int) *widgets.Line {
	shown := c.Words().Options.Percent.Fill(Blanks{"value": strconv.Itoa(*field)})
	return c.stepper(id, name, shown, scale, options, field)
}

func (c Cards) stepper(id, name, shown string, scale prefs.Scale, options *prefs.Options, field *int) *widgets.Line {
	return widgets.NewStepper(c.Style(), id, name, shown, widgets.Scale(scale), *field, func(value int) {
		*field = value
		c.SetOptions(*options)
	})
}

// SwitchQuestion asks whether a long hold was meant to turn one-switch play on.
func (c Cards) SwitchQuestion(agree func()) Page {
	words := &c.Words().Switch
	return Page{
		ID: "switch", Title: words.Question, Note: words.Answer, Plain: true, Back: c.Close,
		Lines: []*widgets.Line{c.line("no", words.No, c.Close), c.line("yes", words.Yes, agree)},
	}
}
