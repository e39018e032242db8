package lucina

import (
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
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
	view   *view
	style  *widgets.Style
	alerts *widgets.Alerts

	figures            *figures
	dawn               *widgets.Rail
	exposures, message *widgets.Caption
	buttons            []button
	halo               widgets.Halo

	shown reading
	free  scene.Window
	strip screens.Strip
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	moment                        rules.Moment
	hint                          rules.Hint
	task                          rules.Task
	tier, left, seconds           int
	complaint, turnKey            string
	still, speaking, large, point bool
	held                          game.Action
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{
		view: v, style: style, alerts: widgets.NewAlerts(style, 0), figures: v.newFigures(style), halo: widgets.NewHalo(style),
		dawn:      widgets.NewRail(style, float32(v.round.Tuning.Crest)),
		exposures: widgets.NewCaption(style, style.Plain(18, style.Warm)),
		message:   widgets.NewCaption(style, style.Plain(20, style.Text)),
	}
	h.exposures.Inline = true
	h.exposures.LimitRows(1)
	h.message.LimitRows(2)
	h.Assemble(h, h.figures, h.dawn, h.exposures, h.message)
	for i, action := range []game.Action{rules.AskHint, rules.Undo, rules.Shutter, rules.Next, rules.Turn} {
		h.buttons = append(h.buttons, button{widgets.NewThumbButton(style, v.host.Keyboard()), action})
		h.Assemble(h, h.buttons[i].ThumbButton)
	}
	h.Assemble(h, h.halo.Circle)
	return h
}

func (h *hud) Alerts() *widgets.Alerts { return h.alerts }
func (h *hud) Free() scene.Window      { return h.free }
func (h *hud) Strip() screens.Strip    { return h.strip }
func (h *hud) Focused() fyne.Focusable { return h.figures }

// PressAt gives a touch on the table to the nearest piece that turns, unless it is right on a rusted one.
func (h *hud) PressAt(at fyne.Position) (game.Press, bool) {
	for _, b := range h.buttons {
		if b.Visible() && widgets.Holds(b, at) {
			return game.Press{Action: b.action}, true
		}
	}
	v, sight := h.view, screens.SightOf(h.view.host)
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
	options := v.host.Options()
	now := reading{
		moment: r.Moment, hint: r.Hint, task: r.Task, tier: r.Tier(), left: r.ExposuresLeft(), seconds: screens.WholeSeconds(r.Left()),
		complaint: v.complaint, turnKey: v.host.Prompt(rules.Turn), still: options.StillNight || r.Still,
		speaking: v.host.Speaking(), large: options.LargeControls, point: v.host.Pointed() || options.OneSwitch,
	}
	for _, b := range h.buttons {
		if v.host.Holding(b.action) {
			now.held = b.action
		}
	}
	h.dawn.SetValue(float32(r.Dawn()))
	h.dawn.SetMarker(screens.PaceMarker(v.host.Best(), len(r.Fixed), r.Length))
	h.dawn.SetAlert(r.Crested && !now.still)
	if now != h.shown {
		h.shown = now
		h.write()
		h.Arrange(h.Size())
	}
	h.figures.update()
	h.showRing()
}

func (h *hud) write() {
	v, now := h.view, h.shown
	h.dawn.SetCaptions(v.words.HUD.Tier.Fill(v.tierBlanks()), screens.TimeLeft(v.host.Words(), v.round.Left(), now.still))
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
			key = v.host.Prompt(b.action)
		}
		if i == hintButton && !v.round.Still {
			cost = v.words.Hints.Cost.Fill(screens.Blanks{"seconds": strconv.Itoa(int(v.round.Tuning.HintCost))})
		}
		name = screens.Join("\n", name, screens.Join(" ", key, cost))
		b.Set(name, now.held == b.action && (i != turnButton || now.large))
		widgets.SetShown(b.ThumbButton, i < nextButton || now.large)
	}
	working := now.task == rules.Working
	h.buttons[undoButton].Urge(working && (now.left == 0 || now.hint.Advice == rules.GoBack))
	h.buttons[shutterButton].Urge(working && now.left > 0 && v.round.Pilot().Gives == now.moment.Needs)
}

// wayToTurn is shown until the first piece of a night has been turned.
func (h *hud) wayToTurn() string {
	v, r := h.view, h.view.round
	if !r.Authored || len(r.Fixed) > 0 || r.Setting != 0 || screens.RoomOn(h.Size()).Short {
		return ""
	}
	if v.host.Options().OneSwitch {
		return v.words.HUD.Switch
	}
	if h.shown.point {
		return v.words.HUD.Point.Fill(screens.Blanks{"turn": h.shown.turnKey})
	}
	var move []string
	for _, action := range rules.Directions {
		move = append(move, v.host.Prompt(action))
	}
	return v.words.HUD.Keys.Fill(screens.Blanks{"move": strings.Join(move, " "), "turn": h.shown.turnKey})
}

func (v *view) exposuresLeft() string {
	switch left := v.round.ExposuresLeft(); left {
	case 0:
		return v.words.HUD.NoExposure
	case 1:
		return v.words.HUD.LastExposure
	default:
		return v.words.HUD.Exposures.Fill(screens.Blanks{"count": strconv.Itoa(left)})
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
	f := &figures{KeyRelay: widgets.KeyRelay{Keyboard: v.host.Keyboard()}, view: v, scale: style.TextScale, sheet: widgets.NewTags(style)}
	f.Assemble(f, f.sheet)
	return f
}

func (f *figures) update() {
	f.tags = f.view.tags(f.tags[:0], screens.SightOf(f.view.host), f.scale)
	f.sheet.Set(f.tags)
}

func (f *figures) Arrange(size fyne.Size) { f.sheet.Resize(size) }

// OnBoard implements [screens.Piece].
func (*figures) OnBoard() {}

// AccessibilityLabel implements [fyne.Accessible].
func (f *figures) AccessibilityLabel() string {
	if f.view.covered() {
		return f.view.words.Controls.Turn
	}
	return f.view.pieceWords(f.view.round.Ring)
}

// AccessibilityRole implements [fyne.Accessible].
func (*figures) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
