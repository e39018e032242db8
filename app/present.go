package app

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/audio"
	"firstlight/app/input"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// present brings each layer, the sound and the speech up to date.
func (s *Shell) present(elapsed time.Duration, seconds float32) {
	if screens.RoomOn(s.display.Root.Size()) != s.display.room {
		s.restyle()
	}
	s.cards.Age(elapsed)
	s.settle()
	s.cards.Ease(s.context.Options.ReducedMotion)
	s.display.ease(seconds, s.open.staged(), s.open.paused(), s.context.Options.ReducedMotion)
	s.reframe(seconds)
	s.presentControls()
	s.presentHUD()
	s.display.controls.Halo.Surround(s.ringed())
	s.dispatch()
	s.presentSound(elapsed)
	s.presentSpeech()
	s.presentPage(elapsed)
	s.presentSubtitle(elapsed)
	s.presentFocus()
	s.presentWindow(elapsed)
	s.presentWorld(elapsed, seconds)
	s.dealAhead()
}

// refreshContext brings all that screens read up to date.
func (s *Shell) refreshContext() {
	ctx, hands := &s.context, &s.input.Hands
	oneSwitch := ctx.Options.OneSwitch
	ctx.Screen = s.display.Root.Size()
	ctx.Thumb = hands.Family() == input.ThumbFamily && !oneSwitch
	ctx.Pointed = ctx.Thumb || hands.Last == input.Mouse && !oneSwitch
	ctx.PressTwice = s.playOptions().PressesTwice()
	ctx.SoundLag = s.sound.Lag() + time.Duration(ctx.Options.SoundDelay)*time.Millisecond
	ctx.Held = s.input.AppendHeld(ctx.Held[:0])

	g := s.open
	if g == nil {
		return
	}
	for _, control := range g.game.Controls {
		ctx.Prompts[control.Action] = s.names.Prompt(control.Action, hands, oneSwitch)
	}
	ctx.Prompts[game.Switch] = ctx.Words.Switch.Name
	ctx.Shot = g.Camera.Solve(ctx.Window.Aspect(int(ctx.Screen.Width), int(ctx.Screen.Height)))
	ctx.Lead = g.Lead()
	ctx.Best = g.Ledger.Before.Best[g.Ledger.Choice.Variant]
	ctx.Speaking = g.Speaking()
}

// presentControls shows the pip, the way to skip and the count, each while it applies.
func (s *Shell) presentControls() {
	controls, top := s.display.controls, s.inputState().Top
	var skip widgets.Hint
	if top == input.Beat {
		skip.Button = s.names.SkipPrompt(&s.input.Hands, s.context.Options.OneSwitch)
		skip.Meaning = s.context.Words.Legend.Skip
	}
	// The pip also takes the pause card down, where that leaves it uncovered.
	unpauses := s.cards.Page.Unpause != nil && !s.cards.Card.Covers(controls.Pip)
	controls.Set(top == input.Play || unpauses, skip)

	var count int
	if s.open != nil {
		count = s.open.Count()
	}
	controls.SetCount(count)
}

func (s *Shell) presentHUD() {
	g := s.open
	if g == nil {
		return
	}
	s.display.Alert.SetShown(g.Playing())
	s.display.HUD.SetShown(g.hudShown() && s.cards.Page.Show == nil)
	if !g.hudShown() {
		return
	}
	g.hud.Update()
	if g.hud.Ring != nil {
		g.hud.Ring.Update()
	}
}

func (s *Shell) presentSound(elapsed time.Duration) {
	mood := audio.Mood{Options: s.context.Options, Dawn: screens.DaybreakDawn, Away: s.away()}
	if g := s.open; g != nil {
		mood.Paused = g.Paused() || s.input.PadAway
		if g.view.Sky != nil {
			mood.Dawn = float64(g.view.Sky.Dawn)
		}
	}
	if failed := s.sound.Update(elapsed, mood); failed {
		s.observe(trace.SoundLost{})
		s.cards.Redraw()
	}
}

func (s *Shell) presentSubtitle(elapsed time.Duration) {
	var line stage.Line
	if s.open != nil && !s.open.Paused() {
		line = s.open.Line()
	}
	var free scene.Window
	var strip screens.Strip
	var notice string
	if card := s.cards.Card; card != nil {
		free = card.Free()
	} else {
		notice = s.notices.PassOverPlay(elapsed)
		if s.open.playing() {
			strip = s.open.hud.Space.Strip
		}
	}
	s.display.subtitle.Avoid(free, strip)
	s.display.subtitle.Set(line, s.sound.Caption(), notice)
}

// presentFocus also has a phone's keyboard come and go with the line that is typed in.
func (s *Shell) presentFocus() {
	widgets.Focus(s.window.Canvas(), s.focused())
	if s.typing.Changed(s.entry() != nil) {
		widgets.ShowSoftKeyboard(s.typing.Now)
	}
}

// entry returns what is being typed in, or nil. With one switch, every key is the switch.
func (s *Shell) entry() fyne.Focusable {
	if s.cards.Card == nil || s.context.Options.OneSwitch {
		return nil
	}
	return s.cards.Card.Ring().Entry()
}

// focused is the widget to have Fyne's focus. Whichever it is sends its keys to the queue.
func (s *Shell) focused() fyne.Focusable {
	switch {
	case s.cards.Card != nil:
		return cmp.Or[fyne.Focusable](s.entry(), s.cards.Card.Ring())
	case s.ringed() != nil:
		return s.ringed()
	case s.open.playing():
		return cmp.Or[fyne.Focusable](s.open.hud.Focused(), s.display.Surface)
	}
	return s.display.Surface
}
