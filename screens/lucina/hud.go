package lucina

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets"
)

// button is a control at the table's side.
type button struct {
	*widgets.ThumbButton
	action game.Action
}

// The buttons, in order.
const (
	hintButton = iota
	undoButton
	shutterButton
	nextButton
	turnButton
)

type hud struct {
	widgets.Assembly
	view  *view
	style *widgets.Style

	figures   *figures
	dawn      screens.DawnRail
	exposures *widgets.Caption
	message   screens.Prompt
	buttons   []button

	shown screens.Watch[reading]
	space screens.Space
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	moment                 rules.Moment
	hint                   rules.Hint
	task                   rules.Task
	dawn                   screens.DawnReading
	tier, left             int
	complaint, turnKey     string
	speaking, large, point bool
	held                   game.Action
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{
		view: v, style: style, figures: v.newFigures(style),
		dawn:      screens.NewDawnRail(style, v.ctx, &v.round.Night),
		exposures: widgets.NewCaption(style, style.Plain(18, style.Warm)),
		message:   screens.NewPrompt(style),
	}
	h.exposures.Inline = true
	h.exposures.LimitRows(1)
	h.Assemble(h, h.figures, h.dawn.Rail, h.exposures, h.message.Caption)
	for i, action := range []game.Action{rules.AskHint, rules.Undo, rules.Shutter, rules.Next, rules.Turn} {
		h.buttons = append(h.buttons, button{widgets.NewThumbButton(style, v.ctx.Keyboard), action})
		h.Assemble(h, h.buttons[i].ThumbButton)
	}
	v.scan = h.newRing()
	return screens.HUD{
		Widget: h, Update: h.Update, Space: &h.space, PressAt: h.PressAt, Ring: v.scan,
		Focused: func() fyne.Focusable { return h.figures },
	}
}

// newRing goes through the pieces, and then the buttons.
func (h *hud) newRing() *screens.Ring {
	r := h.view.round
	stops := []screens.RingStop{{Action: rules.Turn, Next: rules.Next, HasMore: func() bool { return r.Level.After(r.Ring) > r.Ring }}}
	for _, i := range []int{shutterButton, undoButton, hintButton, nextButton, turnButton} {
		stops = append(stops, screens.RingStop{Action: h.buttons[i].action, Control: h.buttons[i].ThumbButton})
	}
	return &screens.Ring{Stops: stops, Live: func() bool { return r.Task == rules.Working }}
}

// PressAt gives a touch on the table to the nearest piece that turns, unless it is right on a rusted one.
func (h *hud) PressAt(at fyne.Position) (game.Press, bool) {
	for _, b := range h.buttons {
		if b.Visible() && widgets.Contains(b, at) {
			return game.Press{Action: b.action}, true
		}
	}
	v, sight := h.view, h.view.ctx.Sight()
	centre, scale := sight.Place(tableCentre)
	if off := at.Subtract(centre); max(off.X, -off.X, off.Y, -off.Y) > scale*cellSize*tableCells/2 {
		return game.Press{}, false
	}
	nearest, least := 0, math.Inf(1)
	for i, piece := range v.round.Level.Pieces {
		place, scale := sight.Place(v.centreOf(piece.At))
		cells := math.Hypot(float64(place.X-at.X), float64(place.Y-at.Y)) / float64(scale*cellSize*v.zoom())
		if cells < least && (piece.Turns() || piece.Rusted() && cells < 0.45) {
			nearest, least = i+1, cells
		}
	}
	return game.Press{Action: rules.Turn, Target: nearest}, nearest > 0
}

func (h *hud) Update() {
	v, r := h.view, h.view.round
	options := v.ctx.Options
	now := reading{
		moment: r.Moment, hint: r.Hint, task: r.Task, tier: r.Tier(), left: r.ExposuresLeft(), dawn: h.dawn.Read(),
		complaint: v.complaint, turnKey: v.ctx.Prompts[rules.Turn],
		speaking: v.ctx.Speaking, large: options.LargeControls, point: v.ctx.Pointed || options.OneSwitch,
	}
	for _, b := range h.buttons {
		if v.ctx.Holding(b.action) {
			now.held = b.action
		}
	}
	now.dawn.Still = now.dawn.Still || r.Still
	h.dawn.Follow()
	h.dawn.MarkBest()
	h.dawn.SetAlert(r.PastFirstLight && !now.dawn.Still)
	if h.shown.Changed(now) {
		h.write()
		h.Arrange(h.Size())
	}
	h.figures.update()
}

func (h *hud) write() {
	v, now := h.view, h.shown.Now
	h.dawn.Write(v.words.HUD.Tier.Fill(v.tierBlanks()), now.dawn)
	exposures, message := v.exposuresLeft(), v.message()
	if now.task == rules.Raising {
		exposures = ""
	}
	// The Keeper's words take the message's place.
	if now.speaking {
		message = ""
	}
	h.exposures.Set("", exposures)
	h.message.Set(h.wayToTurn(), message)
	names := &v.words.Controls
	for i, name := range [...]string{names.Hint, names.Undo, names.Shutter, names.Next, names.Turn} {
		b := h.buttons[i]
		// A button is pressed where it is, so only a key or a pad needs naming.
		var key, cost string
		if !now.point {
			key = v.ctx.Prompts[b.action]
		}
		if i == hintButton && !v.round.Still {
			cost = v.words.Hints.Cost.Count("seconds", int(v.round.Tuning.HintCost)).String()
		}
		name = screens.Join("\n", name, screens.Join(" ", key, cost))
		b.Set(name, now.held == b.action && (i != turnButton || now.large))
		widgets.SetShown(b.ThumbButton, i < nextButton || now.large)
	}
	working := now.task == rules.Working
	h.buttons[undoButton].SetHighlighted(working && (now.left == 0 || now.hint.Advice == rules.GoBack))
	h.buttons[shutterButton].SetHighlighted(working && now.left > 0 && v.round.Pilot().Gives == now.moment.Needs)
}

// wayToTurn is shown until the first piece of a night has been turned.
func (h *hud) wayToTurn() string {
	v, r := h.view, h.view.round
	if !r.Authored || len(r.Splits) > 0 || r.Setting != 0 || screens.RoomOn(h.Size()).Short {
		return ""
	}
	if v.ctx.Options.OneSwitch {
		return v.words.HUD.Switch
	}
	if h.shown.Now.point {
		return v.words.HUD.Point.Fill(screens.Blanks{"turn": h.shown.Now.turnKey})
	}
	var move []string
	for _, action := range rules.Directions {
		move = append(move, v.ctx.Prompts[action])
	}
	// A phone's keyboard has no arrows.
	keys := cmp.Or(screens.Join(" ", move...), v.ctx.Prompts[rules.Next])
	return v.words.HUD.Keys.Fill(screens.Blanks{"move": keys, "turn": h.shown.Now.turnKey})
}

func (v *view) exposuresLeft() string {
	switch left := v.round.ExposuresLeft(); left {
	case 0:
		return v.words.HUD.NoExposure
	case 1:
		return v.words.HUD.LastExposure
	default:
		return v.words.HUD.Exposures.Count("count", left).String()
	}
}

// figures is the numbers on the table. It has Fyne's focus, and stands for the piece with the ring.
type figures struct {
	widgets.Assembly
	widgets.KeyRelay
	view  *view
	scale float32
	sheet *widgets.Tags
	tags  []widgets.Tag
}

func (v *view) newFigures(style *widgets.Style) *figures {
	f := &figures{KeyRelay: widgets.KeyRelay{Keyboard: v.ctx.Keyboard}, view: v, scale: style.TextScale, sheet: widgets.NewTags(style)}
	f.Assemble(f, f.sheet)
	return f
}

func (f *figures) update() {
	f.tags = f.view.tags(f.tags[:0], f.view.ctx.Sight(), f.scale)
	f.sheet.Set(f.tags)
}

func (f *figures) Arrange(size fyne.Size) { f.sheet.Resize(size) }

// AccessibilityLabel implements [fyne.Accessible].
func (f *figures) AccessibilityLabel() string {
	if f.view.covered() {
		return f.view.words.Controls.Turn
	}
	return f.view.pieceWords(f.view.round.Ring)
}

// AccessibilityRole implements [fyne.Accessible].
func (*figures) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
