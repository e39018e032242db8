package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// View shows one round. It reads the rules' state and never changes it. What follows Summary may be nil.
type View struct {
	// Draw must cover the whole frame, from back to front.
	Draw func(*scene.Scene)
	// Station is where the camera belongs while no beat has it.
	Station func() stage.Station
	// Summary is what the pause card and the end cards say.
	Summary func() Summary

	// React hears each event of the rules, and each sound and decision of the game's own beats.
	React func(game.Event)
	// Advance moves what is only for show.
	Advance func(seconds float32)
	// NewHUD makes the widgets that are shown in play.
	NewHUD func(*widgets.Style) HUD
	// Beat builds a beat from the present moment. On entering a phase the shell asks for the
	// phase's name, or for "lost_" and the cause.
	Beat func(name string) (stage.Beat, bool)
	// AtRest reports whether a queued beat may take the camera: nothing is in the air.
	AtRest func() bool
	// Calm reports whether the world moves no faster than its stars do. Left alone, it is then painted seldom.
	Calm func() bool
	// Sky is the time of night that the world shows, which the music follows.
	Sky *Sky
	// CardID names a card of the game's own that should be up, or is empty. Card makes it.
	CardID func() string
	Card   MakePage
	// Describe says where the round stands, and Narrate what an event has changed, when the screen is spoken.
	// Without Describe, the summary is read.
	Describe func() string
	Narrate  func(game.Event) string
}

// HUD is a game's layer of widgets, and how it is pointed at. Any field may be nil.
type HUD struct {
	// Widget is as large as the window.
	Widget fyne.CanvasObject
	// Update is called every frame, and refreshes only what has changed.
	Update func()
	// Alerts is the layer under the HUD, which the HUD raises and lowers.
	Alerts *widgets.Alerts
	// Space is what the widget leaves clear. It keeps that up to date as it is arranged.
	Space *Space
	// PressAt returns what a click or a touch at a place does.
	PressAt func(fyne.Position) (game.Press, bool)
	// Focused is the widget to have Fyne's focus.
	Focused func() fyne.Focusable
	// Board gets the pointers that PressAt leaves, so that it can be dragged. It stays behind the pause card.
	Board widgets.PointerHandler
	// Hear gets each press, as the rules do.
	Hear func(game.Press)
	// Back closes whatever is open on a board, and reports false if nothing was. The game then pauses.
	Back func() bool
	// Ring goes through the controls. Without one, Tab pauses and one switch sends the rules [game.Switch].
	Ring *Ring
}

// Space is what a HUD leaves for others.
type Space struct {
	// Free is the part of the screen in which the camera should compose.
	Free scene.Window
	// Strip is where subtitles and captions go.
	Strip Strip
}

// Strip is a place for words, as its distance in points from each of three edges of the screen.
type Strip struct{ Left, Right, Floor float32 }

// Summary is where a round stands, or how it ended.
type Summary struct {
	Title, Note string
	// The first of the figures is the score.
	Figures []widgets.Figure
	// Story, if set, makes anything more that there is to read. StoryName labels the line that opens it.
	Story     func() []widgets.Block
	StoryName string
	// GoOn, if it has a name, is the line by which a lost round is taken up again.
	GoOn Noted
}

// WithDefaults gives each function that was left out its plain behaviour.
func (v View) WithDefaults() View {
	if v.React == nil {
		v.React = func(game.Event) {}
	}
	if v.Advance == nil {
		v.Advance = func(float32) {}
	}
	if v.NewHUD == nil {
		v.NewHUD = func(*widgets.Style) HUD { return HUD{} }
	}
	if v.Beat == nil {
		v.Beat = func(string) (stage.Beat, bool) { return stage.Beat{}, false }
	}
	if v.AtRest == nil {
		v.AtRest = func() bool { return true }
	}
	if v.Calm == nil {
		v.Calm = func() bool { return false }
	}
	if v.CardID == nil {
		v.CardID = func() string { return "" }
	}
	if v.Describe == nil {
		v.Describe = func() string {
			summary := v.Summary()
			return Sentences(summary.Title, summary.Note)
		}
	}
	if v.Narrate == nil {
		v.Narrate = func(game.Event) string { return "" }
	}
	return v
}

// WithDefaults gives the HUD's space, and each function that was left out, its plain behaviour.
func (h HUD) WithDefaults() HUD {
	if h.Update == nil {
		h.Update = func() {}
	}
	if h.Space == nil {
		h.Space = &Space{Free: scene.WholeFrame}
	}
	if h.PressAt == nil {
		h.PressAt = func(fyne.Position) (game.Press, bool) { return game.Press{}, false }
	}
	if h.Focused == nil {
		h.Focused = func() fyne.Focusable { return nil }
	}
	if h.Hear == nil {
		h.Hear = func(game.Press) {}
	}
	return h
}
