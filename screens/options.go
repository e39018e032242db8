package screens

import (
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

func (c Cards) optionsLine() *widgets.Line {
	return c.Line("options", c.Words.Lines.Options, "", c.Opens(Cards.optionsPage)).WithIcon(optionsIcon)
}

func (c Cards) groupLine(id string, name Noted, page MakePage) *widgets.Line {
	return c.Line(id, name.Name, name.Note, c.Opens(page))
}

func (c Cards) optionsPage() Page {
	words := &c.Words.Options
	sound := words.Sound
	if !c.System.Audible {
		sound.Note = words.Silent
	}
	lines := []*widgets.Line{
		c.groupLine("sound", sound, Cards.soundPage).WithIcon(soundIcon),
		c.groupLine("sight", words.Sight, Cards.sightPage).WithIcon(sightIcon),
		c.groupLine("hands", words.Hands, Cards.handsPage).WithIcon(handsIcon),
		c.groupLine("pace", words.Pace, Cards.pacePage).WithIcon(paceIcon),
		c.groupLine("speech", words.Ears, Cards.speechPage).WithIcon(speechIcon),
	}
	if c.System.Transfer != nil {
		lines = append(lines, c.groupLine("transfer", words.Transfer, transferPage()).WithIcon(transferIcon))
	}
	if c.System.ContentFolder != "" {
		lines = append(lines, c.groupLine("content", words.Content, contentPage()).WithIcon(folderIcon))
	}
	lines = append(lines, c.groupLine("licences", words.Licences, creditsIndex()).WithIcon(scrollIcon))
	return c.Overlay(Page{ID: "options", Title: c.Words.Lines.Options, Lines: lines})
}

// group is a page under Options.
func (c Cards) group(id, title string, lines ...*widgets.Line) Page {
	return c.Overlay(Page{ID: id, Kicker: c.kicker(c.Words.Lines.Options), Title: title, Plain: true, Lines: lines})
}

func contentPage() MakePage {
	var report string
	return func(c Cards) Page {
		words := &c.Words.Content
		open := OpenContent{Done: func(failure string) {
			report = words.Opened
			if failure != "" {
				report = words.Unopened.Fill(Blanks{"cause": failure})
			}
		}}
		page := c.group("content", c.Words.Options.Content.Name, c.Line("open", words.Open, "", c.Does(open, Redraw{})))
		page.Note = words.Note
		folder := widgets.NewLabel(c.Style.Plain(16, c.Style.Text), c.System.ContentFolder)
		page.Body = append([]widgets.Block{folder}, c.Notice(report)...)
		return page
	}
}

func (c Cards) soundPage() Page {
	words, e := &c.Words.Options, c.edit()
	page := c.group("sound", words.Sound.Name,
		e.percentage("master", words.Master, prefs.Volumes, &e.Master),
		e.percentage("music", words.Music, prefs.Volumes, &e.Music),
		e.percentage("effects", words.Effects, prefs.Volumes, &e.Effects),
		e.percentage("voice", words.Voice, prefs.Volumes, &e.Voice),
		e.toggle("mono", Noted{Name: words.Mono}, &e.Mono))
	if !c.System.Audible {
		page.Note = words.Silent
	}
	return page
}

func (c Cards) sightPage() Page {
	words, e := &c.Words.Options, c.edit()
	lines := []*widgets.Line{
		e.percentage("text_size", words.TextSize, prefs.TextSizes, &e.TextSize),
		e.toggle("high_contrast", Noted{Name: words.HighContrast}, &e.HighContrast),
		e.toggle("reduced_motion", Noted{Name: words.ReducedMotion}, &e.ReducedMotion),
		e.toggle("captions", Noted{Name: words.Captions}, &e.Captions),
	}
	if c.System.HasWindow {
		lines = append(lines, e.toggle("full_screen", Noted{Name: words.FullScreen}, &e.FullScreen))
	}
	return c.group("sight", words.Sight.Name, lines...)
}

func (c Cards) handsPage() Page {
	words, e := &c.Words.Options, c.edit()
	waits := words.Seconds.Fill(Blanks{"value": Tenths(float64(e.RingTime) / 10)})
	return c.group("hands", words.Hands.Name,
		c.groupLine("keys", words.Remap, keysPage()),
		e.toggle("one_switch", words.OneSwitch, &e.OneSwitch),
		e.stepper("ring_time", words.RingTime, waits, prefs.RingTimes, &e.RingTime),
		e.toggle("press_twice", words.PressTwice, &e.PressTwice),
		e.toggle("large_controls", words.LargeControls, &e.LargeControls))
}

func (c Cards) speechPage() Page {
	words, e := &c.Words.Options, c.edit()
	speak := words.Speak
	if !c.System.Speaks {
		speak.Note = words.NoSpeech
	}
	earlier := words.Milliseconds.Count("value", e.SoundDelay).String()
	return c.group("speech", words.Ears.Name,
		e.toggle("speak", speak, &e.Speak),
		e.toggle("sound_cues", words.SoundCues, &e.SoundCues),
		e.stepper("sound_delay", words.SoundDelay, earlier, prefs.SoundDelays, &e.SoundDelay))
}

func (c Cards) pacePage() Page {
	words, e := &c.Words.Options, c.edit()
	return c.group("pace", words.Pace.Name,
		e.percentage("speed", words.Speed, prefs.Speeds, &e.Speed),
		e.toggle("still_night", words.StillNight, &e.StillNight))
}

// AskAboutSwitch asks whether a long hold was meant to turn one-switch play on.
func (c Cards) AskAboutSwitch() Page {
	words := &c.Words.Switch
	on := c.Options
	on.OneSwitch = true
	return Page{
		ID: "switch", Title: words.Question, Note: words.Answer, Plain: true, Back: c.Closes(), AsksSwitch: true,
		Lines: []*widgets.Line{
			c.Line("no", words.No, "", c.Closes()),
			c.Line("yes", words.Yes, "", c.Does(SetOptions{on}, CloseCard{})),
		},
	}
}

// optionsEditor makes lines that each change one field of its copy of the options.
type optionsEditor struct {
	prefs.Options
	cards Cards
}

func (c Cards) edit() *optionsEditor { return &optionsEditor{Options: c.Options, cards: c} }

func (e *optionsEditor) apply() { e.cards.Out.Push(SetOptions{e.Options}) }

func (e *optionsEditor) toggle(id string, name Noted, field *bool) *widgets.Line {
	state := e.cards.Words.Options.Off
	if *field {
		state = e.cards.Words.Options.On
	}
	return widgets.NewSwitch(e.cards.Style, id, name.Name, Join(". ", state, name.Note), *field, func() {
		*field = !*field
		e.apply()
	})
}

func (e *optionsEditor) percentage(id, name string, scale prefs.Scale, field *int) *widgets.Line {
	return e.stepper(id, name, e.cards.Words.Options.Percent.Count("value", *field).String(), scale, field)
}

func (e *optionsEditor) stepper(id, name, shown string, scale prefs.Scale, field *int) *widgets.Line {
	return widgets.NewStepper(e.cards.Style, id, name, shown, widgets.Scale(scale), *field, func(value int) {
		*field = value
		e.apply()
	})
}
