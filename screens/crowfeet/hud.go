package crowfeet

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets"
)

// The alerts.
const (
	bellyAlert = iota
	nightAlert
)

// seaClose is how near the sea is when its alert starts.
const seaClose = 1500 * game.Metre / 1000

type hud struct {
	screens.ClimbHUD
	view  *view
	shown screens.Watch[reading]
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	height                                    game.Length
	dawn                                      screens.DawnReading
	hungry, wet, firstLight, pointed, talking bool
	button, prompt                            string
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{view: v}
	h.Fit(h, v.ctx, style, screens.ClimbParts{
		Gauge: widgets.NewGauge(style, v.words.HUD.Belly, float32(rules.Peckish.Share())),
		Climb: widgets.NewClimbRail(style, v.words.HUD.Climb, rules.Bands),
		Zones: v.controls(), Night: &v.round.Night, Broad: true,
	})
	return h.Declare(h, h.Update)
}

func (h *hud) Arrange(size fyne.Size) { h.ArrangeClimb(size, widgets.Margin) }

func (h *hud) Update() {
	v, r := h.view, h.view.round
	y, still := r.Cliff[r.From].Y, v.ctx.Options.StillNight
	now := reading{
		height: y / game.Metre, dawn: h.Dawn.Read(),
		hungry: r.Belly <= rules.Peckish, wet: y-r.Sea() < seaClose && !still && r.Highest > 0, firstLight: r.PastFirstLight && !still,
		pointed: v.ctx.Pointed, talking: v.ctx.Speaking, button: v.ctx.Prompts[rules.Left],
	}
	if !now.talking {
		now.prompt = v.prompt()
	}
	climb := widgets.Climb{Climber: screens.Metres(r.Y) / v.top, Best: -1, Rival: -1, Flood: max(screens.Metres(r.Sea()), 0) / v.top}
	if best := v.ctx.Best; best.Won {
		climb.Best = 1
	} else if best.Score > 0 {
		climb.Best = float32(best.Score) / v.top
	}
	h.Climb.Set(climb)
	h.Gauge.SetValue(float32(r.Belly.Share()))
	h.Dawn.Follow()
	h.Dawn.MarkBest()
	h.ShowHeld()
	if h.shown.Changed(now) {
		h.write()
		h.Arrange(h.Size())
	}
}

// prompt is what a new climber most needs to be told now, if anything.
func (v *view) prompt() string {
	r, prompts := v.round, &v.words.Prompts
	y, twice := r.Cliff[r.From].Y, v.ctx.PressTwice
	switch {
	case r.Highest == 0 && twice:
		return prompts.Switch
	case r.Highest == 0:
		return prompts.Hop
	case v.ctx.Best.Won:
		return ""
	case r.Hops < 4 && v.shuffles == 0 && !twice:
		return prompts.Shuffle
	case r.Flutters == 0 && r.Falls > 0 && r.Falls < 3 && y < r.Highest:
		return prompts.Flutter
	case (screens.Metres(y)-v.windLine()+2)*(screens.Metres(y)-v.windLine()-2) < 0:
		return prompts.Wind
	}
	// Each surface is named while its first ledge is the next thing to land on, or is underfoot.
	for surface, words := range [...]string{rules.Weed: prompts.Weed, rules.Shale: prompts.Shale, rules.Nest: prompts.Nest} {
		first := slices.IndexFunc(r.Cliff, func(l rules.Ledge) bool { return l.Surface == rules.Surface(surface) })
		if first > 0 && r.Cliff[first].Y >= y && r.Cliff[first].Y < y+3*game.Metre {
			return words
		}
	}
	return ""
}

func (h *hud) write() {
	v, now, words := h.view, h.shown.Now, &h.view.words
	height := words.HUD.Height.Fill(screens.Blanks{"metres": wholeMetres(now.height * game.Metre), "top": wholeMetres(v.round.Cliff.Top())})
	// On a short screen the height would stand over the next ledge.
	if v.ctx.Room().Short {
		height = ""
	}
	h.Standing.Set("", height)
	h.Dawn.Write(words.HUD.Night, now.dawn)
	var belly, night, button string
	if now.hungry {
		belly = words.Alerts.Hungry
	}
	if now.wet {
		night = words.Alerts.Sea
	} else if now.firstLight {
		night = words.Alerts.FirstLight
	}
	h.Alerts.Set(bellyAlert, belly)
	h.Alerts.Set(nightAlert, night)
	if now.prompt == words.Prompts.Hop && !now.pointed {
		button = v.sides(v.ctx)
	}
	h.Prompt.Set(button, now.prompt)
}
