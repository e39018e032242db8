package profile

import (
	"reflect"

	"firstlight/app/profile/store"
	"firstlight/game/save"
	"firstlight/screens/prefs"
)

var optionsFormat = store.Format[savedOptions]{
	Name: "options.json",
	// Version 2 added soundDelay.
	Upgrades: save.Upgrades{save.AddedKeys},
	Fresh:    func() savedOptions { return savedOptions{savedPrefs: savedPrefs(prefs.Defaults())} },
	Check:    func(saved savedOptions) error { return prefs.Options(saved.savedPrefs).Check().Err() },
}

type savedOptions struct {
	savedPrefs
	Bindings Bindings `json:"bindings,omitempty"`
}

type savedPrefs struct {
	Master        int  `json:"master"`
	Music         int  `json:"music"`
	Effects       int  `json:"effects"`
	Voice         int  `json:"voice"`
	Mono          bool `json:"mono"`
	TextSize      int  `json:"textSize"`
	HighContrast  bool `json:"highContrast"`
	ReducedMotion bool `json:"reducedMotion"`
	Captions      bool `json:"captions"`
	FullScreen    bool `json:"fullScreen"`
	OneSwitch     bool `json:"oneSwitch"`
	RingTime      int  `json:"ringTime"`
	PressTwice    bool `json:"pressTwice"`
	LargeControls bool `json:"largeControls"`
	Speak         bool `json:"speak"`
	SoundCues     bool `json:"soundCues"`
	SoundDelay    int  `json:"soundDelay"`
	Speed         int  `json:"speed"`
	StillNight    bool `json:"stillNight"`
}

// Bindings are the buttons of each action that has been remapped.
type Bindings map[string][]Button

// Button is a key or a pad's button.
type Button struct {
	Device string `json:"device"`
	Name   string `json:"name"`
}

// Options returns the saved options.
func (p *Profile) Options() prefs.Options { return prefs.Options(p.options.Value().savedPrefs) }

// ChangeOptions saves only what differs between two sets of options. So it keeps none that a
// flag has set for one run, and undoes none that another running copy has changed.
func (p *Profile) ChangeOptions(before, after prefs.Options) {
	old := reflect.ValueOf(before)
	for field, value := range reflect.ValueOf(after).Fields() {
		if value.Equal(old.FieldByIndex(field.Index)) {
			continue
		}
		p.options.Change(field.Name, func(saved savedOptions) savedOptions {
			reflect.ValueOf(&saved.savedPrefs).Elem().FieldByName(field.Name).Set(value)
			return saved
		})
	}
}

// Bindings returns the saved remappings.
func (p *Profile) Bindings() Bindings { return p.options.Value().Bindings }

// SetBindings replaces them all, since a mixture of two copies' could clash.
func (p *Profile) SetBindings(bindings Bindings) {
	p.options.Change("Bindings", func(saved savedOptions) savedOptions {
		saved.Bindings = bindings
		return saved
	})
}
