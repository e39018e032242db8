package app

import (
	"log"
	"time"

	"firstlight/app/content"
	"firstlight/app/input"
	"firstlight/game"
)

// Tick moves everything on by the time since the last frame.
func (s *Shell) Tick(elapsed time.Duration) {
	s.update(elapsed)
	// This is outside the lock, since it waits for as long as a page is hidden.
	s.display.viewport.PaintBackdrop(s.window.Canvas().Scale())
}

func (s *Shell) update(elapsed time.Duration) {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	s.reportFrames(elapsed)
	defer s.recoverGame()
	s.reopenAfterPanic()
	s.pollSaves(elapsed)
	s.pollContent()
	s.pollVoices()

	s.takeInput(elapsed)
	seconds := s.advance(elapsed)
	s.present(elapsed, seconds)
}

func (s *Shell) reportFrames(elapsed time.Duration) {
	wasReady := s.display.painted
	s.display.reportFrames(elapsed, s.observe)
	if wasReady || !s.display.painted {
		return
	}
	if s.config.Page != nil {
		s.config.Page.Reveal()
		return
	}
	// A page has no other thread to do this on.
	go content.ReadAhead("*/pictures/cover.svg", "*/pictures/won.svg")
	if s.config.Phone {
		// A phone has no flags, and so no trace. This reaches its system log.
		log.Print("firstlight: ready")
	}
}

// takeInput sends each waiting event down the layers, and carries out what it means before the next.
func (s *Shell) takeInput(elapsed time.Duration) {
	s.pads.Poll(&s.queue)
	s.input.Hands.HasPad = s.pads.Connected()
	s.asked = false
	s.settle()
	// Once a card has asked something of the rules, the rest wait for the screen that answers it.
	for !s.asked {
		event, found := s.queue.Pop()
		if !found {
			break
		}
		s.stir()
		s.pageState.sinceMirror = mirrorEvery
		if event.Kind == input.Down || event.Kind == input.ItemUsed {
			s.narrator.NotePress()
			s.names.Forget()
		}
		// Android's Back is often a swipe, whose touch is then never lifted.
		if event.Button == input.SystemBack {
			s.display.Surface.Forget()
		}
		s.input.Handle(event, s.inputState())
		s.settle()
	}
	// A press that came at the end of a stall has not been held for all of it.
	const longestFrame = 100 * time.Millisecond
	s.input.Tick(min(elapsed, longestFrame), s.inputState())
	s.dispatch()
}

// advance runs the steps that are due, and returns the seconds by which the picture moves on.
func (s *Shell) advance(elapsed time.Duration) float32 {
	g := s.open
	if g == nil {
		return s.advanceShelf(elapsed)
	}
	// Nothing was played unseen while a round was being dealt.
	if elapsed > game.Stall && !s.config.Strict && !s.dealt {
		g.Interrupt()
	}
	s.dealt = false
	// With the player away, only the step that pauses is taken.
	if (s.away() || s.input.PadAway) && !g.Playing() {
		return 0
	}
	g.Options = s.playOptions()
	steps, seconds := g.Advance(elapsed)
	for range steps {
		g.Step(s.cards.Page.StopsClock)
		s.dispatch()
	}
	if g.rehearsed && !g.InBeat() && !g.Speaking() {
		s.app.Quit()
	}
	s.refreshContext()
	if g.Paused() {
		return 0
	}
	g.animate(seconds)
	return float32(seconds)
}

func (s *Shell) advanceShelf(elapsed time.Duration) float32 {
	if s.away() {
		return 0
	}
	seconds := float32(min(elapsed, game.Stall).Seconds())
	s.shelf.coast.Advance(seconds, s.context.Options.ReducedMotion)
	return seconds
}

func (s *Shell) away() bool { return s.input.Away && s.config.Autoplay == "" }

// settle carries out all that is waiting, and brings the card up to date.
func (s *Shell) settle() {
	s.dispatch()
	s.updateCard()
	s.dispatch()
}

// dispatch empties the parts' queues. Whatever one thing leads to is done before the next.
func (s *Shell) dispatch() {
	for s.dispatchOne() {
		continue
	}
}

func (s *Shell) dispatchOne() (found bool) {
	if command, found := s.commands.Pop(); found {
		s.runCommand(command)
		return true
	}
	if g := s.open; g != nil {
		if event, found := g.Events.Pop(); found {
			s.showEvent(event)
			return true
		}
		if g.Unsettled() {
			g.Settle(&g.stageView)
			return true
		}
	}
	intent, found := s.input.Intents.Pop()
	if found {
		s.followIntent(intent)
	}
	return found
}
