package screens

// Words is the content of text.toml.
type Words struct {
	Name, Tagline, Fault string
	Broken               Phrase
	Lines                struct {
		Resume, Restart, Leave, Again, HowTo, Options, Games, Quit, Back, Next, Done, Cancel, Keep string
		GiveUp                                                                                     string `toml:"give_up"`
		NotSaved                                                                                   string `toml:"not_saved"`
		QuitLoses                                                                                  string `toml:"quit_loses"`
		Continue, Tonight, Kept, Anew, Records                                                     string
	}
	Cards struct {
		ReadOn                        string `toml:"read_on"`
		Paused, Discard               string
		Lesson, Licence, Page, Played Phrase
	}
	Options struct {
		On, Off, Speed, Silent, Master, Music, Effects, Voice, Mono, Captions string
		Percent                                                               Phrase
		Sound, Sight, Hands, Pace, Ears, Content, Licences, Speak, Remap      Noted
		Transfer                                                              Noted
		TextSize                                                              string `toml:"text_size"`
		HighContrast                                                          string `toml:"high_contrast"`
		ReducedMotion                                                         string `toml:"reduced_motion"`
		FullScreen                                                            string `toml:"full_screen"`
		OneSwitch                                                             Noted  `toml:"one_switch"`
		PressTwice                                                            Noted  `toml:"press_twice"`
		SoundCues                                                             Noted  `toml:"sound_cues"`
		SoundDelay                                                            string `toml:"sound_delay"`
		Milliseconds                                                          Phrase
		RingTime                                                              string `toml:"ring_time"`
		NoSpeech                                                              string `toml:"no_speech"`
		Seconds                                                               Phrase
		LargeControls                                                         Noted `toml:"large_controls"`
		StillNight                                                            Noted `toml:"still_night"`
	}
	Remap struct {
		Menus, Reset, Choose                     string
		WasReset                                 string `toml:"was_reset"`
		Waiting, Took, Swapped, Needed, Reserved Phrase
		Pad                                      Phrase
		Actions                                  map[string]string
	}
	Pads struct {
		Step, First, Skip Phrase
		Asks              map[string]string
	}
	Records struct {
		Best, Tonight, Assisted               Phrase
		ToEarn                                Phrase `toml:"to_earn"`
		NewBest                               Phrase `toml:"new_best"`
		WillNotCount                          string `toml:"will_not_count"`
		OnEdited                              string `toml:"on_edited"`
		Same, Waiting, Edited, Unranked, None string
		Opened, Way, Nights                   Phrase
		BestYet                               string `toml:"best_yet"`
		BestTonight                           string `toml:"best_tonight"`
		JustEarned                            string `toml:"just_earned"`
		InAll                                 Phrase `toml:"in_all"`
		OutOf                                 Phrase `toml:"out_of"`
	}
	Calendar struct {
		Name, Tonight, Unplayed string
		Date, Streak, Tally     Phrase
		Months                  [12]string
		Days                    [7]string
	}
	Credits struct {
		Name, More string
		AndMore    Phrase `toml:"and_more"`
		Text       []string
	}
	Saves struct {
		Recovered, Restored, Lost, Newer, Refused, Failed, Resumed Phrase
		Bindings, Gone                                             string
	}
	Transfer struct {
		Note                                  string
		WhereFrom                             string `toml:"where_from"`
		Export, Import                        Noted
		Exported, Imported, Newer, Unreadable Phrase
		NotExported                           Phrase `toml:"not_exported"`
		NotAnExport                           Phrase `toml:"not_an_export"`
		TooLarge                              Phrase `toml:"too_large"`
	}
	Content struct {
		Note, Open, Opened string
		Unopened, More     Phrase
	}
	Legend struct {
		Move, Change, Choose, Back, Again, Pause, Scroll, Skip, Touch, Drag string
	}
	Speech struct {
		On, Place, Offer, Marks Phrase
		Off                     string
		// Symbols are the words for signs that a voice would skip or misread. Any number before one is its count.
		Symbols map[string]Phrase
	}
	Switch struct {
		Name, Offer, Hold, Question, Answer, Yes, No string
		IsOn                                         string `toml:"is_on"`
	}
	Night struct {
		ToSunrise   Phrase `toml:"to_sunrise"`
		Still, Near string
	}
	Units   Units
	Buttons map[string]string
}

// Noted is a name and a few words about it.
type Noted struct{ Name, Note string }
