package madcaps

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets"
)

const (
	// A chain is shown for this long after each dare.
	chainSeconds = 1.4
	// The way to meet a row is shown from this many metres off.
	promptRange = 14
)

// The alerts.
const (
	censerAlert = iota
	dawnAlert
)

type hud struct {
	screens.ClimbHUD
	view  *view
	dial  *dial
	shown screens.Watch[reading]
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	dawn                                    screens.DawnReading
	flight, lead, chain, smoulder           int
	low, firstLight, ready, doomed, tripped bool
	pointed, held, speaking                 bool
	button, prompt                          string
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{view: v, dial: newDial(style, v.ctx.Keyboard)}
	h.Fit(h, v.ctx, style, screens.ClimbParts{
		Gauge: widgets.NewGauge(style, v.words.HUD.Censer, float32(v.round.Tuning.Low/100)),
		Climb: widgets.NewClimbRail(style, v.words.HUD.Climb, rules.Flights),
		Zones: v.controls()[:3], Night: &v.round.Night,
	})
	h.Assemble(h, h.dial)
	declared := h.Declare(h, h.Update)
	declared.PressAt = h.PressAt
	return declared
}

func (h *hud) PressAt(at fyne.Position) (game.Press, bool) {
	// A thumb that just misses the gauge was not meant to change lane.
	const reach = 18
	if off, side := at.Subtract(h.dial.Position()), h.dial.Size().Width; min(off.X, off.Y) > -reach && max(off.X, off.Y) < side+reach {
		return game.Press{Action: rules.Madcap}, true
	}
	return h.ClimbHUD.PressAt(at)
}

func (h *hud) Update() {
	v, r := h.view, h.view.round
	now := reading{
		flight: r.Stair.FlightAt(r.Along), dawn: h.Dawn.Read(), lead: int(math.Round(r.Lead() * 10)),
		tripped: r.Stumble > 0, low: r.Low(), firstLight: r.PastFirstLight, ready: r.Gauge == game.Full, doomed: r.MayGiveUp(),
		pointed: v.ctx.Pointed, held: v.ctx.Holding(rules.Madcap), button: v.ctx.Prompts[rules.Madcap],
	}
	if r.Ember == 0 {
		now.smoulder = screens.WholeSeconds(r.SmoulderLeft())
	}
	if v.Now-v.daredAt < chainSeconds {
		now.chain = r.Chain
	}
	if now.speaking = v.ctx.Speaking; !now.speaking {
		now.prompt = v.prompt()
	}
	share := func(along game.Length) float32 { return screens.Metres(along) / v.length }
	h.Gauge.SetValue(float32(r.Ember.Share()))
	h.Dawn.Follow()
	h.Climb.Set(widgets.Climb{Climber: share(r.Along), Best: bestAt(v.ctx.Best, r.Played), Rival: max(share(r.Rival()), 0)})
	// In a dash the gauge runs down with it.
	h.dial.setFill(max(float32(r.Gauge.Share()), float32(r.Dash.Seconds()/r.Tuning.DashTime)))
	h.ShowHeld()
	if h.shown.Changed(now) {
		h.write()
		h.Arrange(h.Size())
	}
}

// bestAt is how far up the best run was after some time, or -1 if there has been none.
func bestAt(best game.Result, ran game.Steps) float32 {
	if len(best.Splits) == 0 {
		return -1
	}
	stage, _ := slices.BinarySearch(best.Splits, ran)
	if stage == len(best.Splits) {
		return float32(stage) / rules.Stages
	}
	var before game.Steps
	if stage > 0 {
		before = best.Splits[stage-1]
	}
	return (float32(stage) + float32(ran-before)/float32(max(best.Splits[stage]-before, 1))) / rules.Stages
}

// prompt is what a new runner most needs to be told now, if anything.
func (v *view) prompt() string {
	r, prompts := v.round, &v.words.Prompts
	var next rules.Kind
	if things := r.Stair.Things; r.Next < len(things) && screens.Metres(things[r.Next].At)-v.along < promptRange {
		next = things[r.Next].Kind
	}
	switch {
	case r.MayGiveUp():
		return prompts.Hopeless
	case v.ctx.Options.OneSwitch && r.Played < 6*game.StepsPerSecond:
		return prompts.Switch
	case v.ctx.Options.OneSwitch:
		return ""
	case r.Gauge == game.Full && r.Dashes == 0:
		return prompts.Dash
	case v.ctx.Best.Won:
		return ""
	case next == rules.Incense && r.Played < 12*game.StepsPerSecond:
		return prompts.Feed
	case next.Low() && v.jumps < 2 && r.Along < r.Stair.Section():
		return prompts.Jump
	case next.Tall() && r.Along < r.Stair.Section()*4/3:
		return prompts.Round
	case r.Dares < 2 && v.jumps+v.veers >= 2 && r.Along < 3*r.Stair.Section():
		return prompts.Dare
	}
	return ""
}

func (h *hud) write() {
	v, now, words := h.view, h.shown.Now, &h.view.words
	h.Dawn.Write(words.HUD.Flight.Fill(v.blanks()), now.dawn)
	standing := words.HUD.Ahead
	if now.lead < 0 {
		standing = words.HUD.Behind
	}
	if now.dawn.Still {
		standing = ""
	}
	h.Standing.Set("", standing.Fill(screens.Blanks{"seconds": screens.Tenths(math.Abs(float64(now.lead)) / 10)}))
	h.writeAlerts()
	h.writePrompt()
	name, detail := words.HUD.Gauge, now.button
	switch {
	case now.doomed:
		name = words.HUD.Again
	case now.ready:
		name = words.HUD.Ready
	case now.tripped:
		name = words.HUD.Stumble
	}
	// The key is named only when it would do something.
	if now.pointed || v.ctx.Options.OneSwitch || !now.ready && !now.doomed {
		detail = ""
	}
	if now.chain > 0 && !now.ready && !now.doomed {
		name, detail, _ = strings.Cut(words.HUD.Chain.Count("count", now.chain).String(), " ")
	}
	h.dial.button.Set(screens.Join("\n", name, detail), now.held)
	h.dial.button.SetHighlighted(now.ready || now.doomed)
}

func (h *hud) writeAlerts() {
	now, words := h.shown.Now, &h.view.words.Alerts
	var censer, dawn string
	if now.low {
		censer = words.Low
	}
	if now.smoulder > 0 {
		censer = words.Out.Count("seconds", now.smoulder).String()
	}
	if now.firstLight && !now.dawn.Still {
		dawn = words.FirstLight
	}
	h.Alerts.Set(censerAlert, censer)
	h.Alerts.Set(dawnAlert, dawn)
}

func (h *hud) writePrompt() {
	ctx, prompts, words := h.view.ctx, &h.view.words.Prompts, h.shown.Now.prompt
	var button string
	switch {
	case h.shown.Now.pointed && words == prompts.Dash:
		words = prompts.DashButton
	case h.shown.Now.pointed:
	case words == prompts.Jump:
		button = ctx.Prompts[rules.Jump]
	case words == prompts.Round:
		button = ctx.Prompts[rules.Left] + " " + ctx.Prompts[rules.Right]
	case words == prompts.Dash, words == prompts.Hopeless:
		button = h.shown.Now.button
	}
	h.Prompt.Set(button, words)
}

// Arrange puts the gauge at the right, where a thumb can reach it without crossing the lanes.
func (h *hud) Arrange(size fyne.Size) {
	side := 124 * h.dial.textScale
	if widgets.Cramped(size) {
		side = widgets.Target
	}
	top, floor := h.ArrangeClimb(size, side+widgets.Margin)
	y := max(size.Height*0.5-side, top, widgets.Target)
	widgets.Put(h.dial, size.Width-side-widgets.Margin, min(y, floor-side), side, side)
}
