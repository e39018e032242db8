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
	shown reading
}

// reading is everything that the HUD puts into words. They are remade only when it changes.
type reading struct {
	height                                           game.Length
	seconds                                          int
	hungry, wet, firstLight, still, pointed, talking bool
	button, prompt                                   string
}

func (v *view) NewHUD(style *widgets.Style) screens.HUD {
	h := &hud{view: v}
	h.Fit(h, v.host, style, screens.ClimbParts{
		Gauge: widgets.NewGauge(style, v.words.HUD.Belly, float32(rules.Peckish.Share())),
		Climb: widgets.NewClimbRail(style, v.words.HUD.Climb, rules.Bands),
		Zones: v.controls(), FirstLight: v.round.Tuning.FirstLight, Broad: true,
	})
	return h
}

func (h *hud) Arrange(size fyne.Size) { h.ArrangeClimb(size, widgets.Margin) }

func (h *hud) Update() {
	v, r := h.view, h.view.round
	y, still := r.Cliff[r.From].Y, v.host.Options().StillNight
	now := reading{
		height: y / game.Metre, seconds: screens.WholeSeconds(r.Left()),
		hungry: r.Belly <= rules.Peckish, wet: y-r.Sea() < seaClose && !still && r.Highest > 0, firstLight: r.PastFirstLight() && !still,
		still: still, pointed: v.host.Pointed(), talking: v.host.Speaking(), button: v.host.Prompt(rules.Left),
	}
	if !now.talking {
		now.prompt = v.prompt()
	}
	climb := widgets.Climb{Climber: screens.Metres(r.Y) / v.top, Best: -1, Rival: -1, Flood: max(screens.Metres(r.Sea()), 0) / v.top}
	if best := v.host.Best(); best.Won {
		climb.Best = 1
	} else if best.Score > 0 {
		climb.Best = float32(best.Score) / v.top
	}
	h.Climb.Set(climb)
	h.Gauge.SetValue(float32(r.Belly.Share()))
	h.Dawn.SetValue(float32(r.Dawn()))
	h.Dawn.SetMarker(screens.PaceMarker(v.host.Best(), len(r.Pace), r.Length))
	if h.ShowHeld(); now != h.shown {
		h.shown = now
		h.write()
		h.Arrange(h.Size())
	}
}

// prompt is what a new climber most needs to be told now, if anything.
func (v *view) prompt() string {
	r, prompts := v.round, &v.words.Prompts
	y, twice := r.Cliff[r.From].Y, v.host.Options().PressesTwice()
	switch {
	case r.Highest == 0 && twice:
		return prompts.Switch
	case r.Highest == 0:
		return prompts.Hop
	case v.host.Best().Won:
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
	v, now, words := h.view, h.shown, &h.view.words
	height := words.HUD.Height.Fill(screens.Blanks{"metres": wholeMetres(now.height * game.Metre), "top": wholeMetres(v.round.Cliff.Top())})
	// On a short screen the height would stand over the next ledge.
	if screens.RoomOn(v.host.Screen()).Short {
		height = ""
	}
	h.Standing.Set("", height)
	h.Dawn.SetCaptions(words.HUD.Night, screens.TimeLeft(v.host.Words(), v.round.Left(), now.still))
	var belly, night, button string
	if now.hungry {
		belly = words.Alerts.Hungry
	}
	if now.wet {
		night = words.Alerts.Sea
	} else if now.firstLight {
		night = words.Alerts.FirstLight
	}
	h.Alerts().Set(bellyAlert, belly)
	h.Alerts().Set(nightAlert, night)
	if now.prompt == words.Prompts.Hop && !now.pointed {
		button = v.sides(v.host)
	}
	h.Prompt.Set(button, now.prompt)
}
