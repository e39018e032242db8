package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// alertPeriod keeps the pulse well under three flashes a second.
const alertPeriod = 1.2

// Alerts is the layer of warnings. Each pulses on a loop of its own, which nothing else restarts.
type Alerts struct {
	Assembly
	style  *Style
	alerts []*alert
	// top is where they start, and left and right are their distances from the sides.
	top, left, right float32
}

type alert struct {
	caption *Caption
	halo    *Plate
	age     float32
}

// NewAlerts returns a layer with room for that many alerts at once, none of them raised.
func NewAlerts(style *Style, count int) *Alerts {
	a := &Alerts{style: style}
	a.Assemble(a)
	for range count {
		alert := &alert{
			caption: NewCaption(style, style.Plain(18, style.Warm)),
			halo:    NewPlate(paint.Colour{}, 18),
		}
		alert.caption.Inline = true
		alert.caption.LimitRows(1)
		alert.halo.Hidden = true
		a.alerts = append(a.alerts, alert)
		a.parts = append(a.parts, alert.halo, alert.caption)
	}
	return a
}

// Set raises an alert, or takes it down if there are no words.
func (a *Alerts) Set(which int, words string) {
	alert := a.alerts[which]
	changed := alert.caption.Set("", words)
	if !changed {
		return
	}
	// New words on an alert that is already up leave its loop running.
	if alert.halo.Hidden {
		alert.age = 0
	}
	alert.halo.Hidden = words == ""
	a.Refresh()
}

// SetPlace puts the alerts under whatever the HUD has at the top, and that far in from each side.
func (a *Alerts) SetPlace(top, left, right float32) {
	if top != a.top || left != a.left || right != a.right {
		a.top = top
		a.left, a.right = left, right
		a.Refresh()
	}
}

// Age is how long an alert's loop has run, in seconds.
func (a *Alerts) Age(which int) float32 { return a.alerts[which].age }

// Advance runs the loops. With reduced motion an alert is steady.
func (a *Alerts) Advance(seconds float32) {
	if !slices.ContainsFunc(a.alerts, func(alert *alert) bool { return alert.caption.Visible() }) {
		return
	}
	for _, alert := range a.alerts {
		alert.age += seconds
		a.pulse(alert)
	}
}

func (a *Alerts) pulse(alert *alert) {
	t := alert.age/alertPeriod - float32(int(alert.age/alertPeriod))
	if a.style.ReducedMotion {
		t = 0
	}
	at, size := alert.caption.Position(), alert.caption.Size()
	spread := 1 + 7*scene.EaseOut(t, 0, 1)
	alert.halo.Edged(a.style.Warm.Faded(1-t), highlightWidth)
	Put(alert.halo, at.X-spread, at.Y-spread, size.Width+2*spread, size.Height+2*spread)
}

// Arrange implements [Arranger].
func (a *Alerts) Arrange(size fyne.Size) {
	top := a.top + 1.5*gap
	for _, alert := range a.alerts {
		if alert.caption.Visible() {
			width := min(alert.caption.Width(), size.Width-a.left-a.right-2*Margin)
			left := (size.Width + a.left - a.right - width) / 2
			top += PutBlock(alert.caption, left, top, width) + 1.5*gap
			a.pulse(alert)
		}
	}
}
