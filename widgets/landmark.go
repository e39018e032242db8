package widgets

import "fyne.io/fyne/v2"

// The signs of a mark that is earned, and of one that is not.
const (
	Star   = "★"
	NoStar = "☆"
)

// Place is what a landmark's line says.
type Place struct {
	Name, Tagline, Action string
	// Waiting is set if its action is to go on with something.
	Waiting bool
	// Marks is a count, such as 1 / 3. Starred is set if that is not none.
	Marks   string
	Starred bool
	// Spoken is all that follows the name, for a voice.
	Spoken string
}

// landmark is a line's content. On a chart it is a name and a count of marks, and in a list it is words like any other's.
type landmark struct {
	Assembly
	textRole
	place  Place
	listed *lineWords
	name   *Label
	marks  *Flow
	sign   *Sign
	// at is where the name goes on a chart, within the line.
	at Box
}

// NewLandmark returns a line whose focus is shown by a [Sign].
func NewLandmark(style *Style, id string, place Place, choose func()) *Line {
	star := NoStar
	if place.Starred {
		star = Star
	}
	detail := star + "\u00A0" + place.Marks
	if place.Waiting {
		detail = place.Action
	}
	m := &landmark{
		place:  place,
		listed: newLineWords(style, place.Name, detail),
		name:   NewLabel(style.Title(lineTextSize), place.Name).Aligned(fyne.TextAlignCenter),
		marks:  newMarkCount(style, place),
		sign:   newSign(style, place),
	}
	m.marks.Align = fyne.TextAlignCenter
	m.Assemble(m, m.listed, m.name, m.marks)
	m.setForm(Roomy)
	line := newLine(style, id, m, choose)
	line.landmark = m
	return line
}

func newMarkCount(style *Style, place Place) *Flow {
	star := NewLabel(style.Plain(smallestText, style.Quiet), NoStar)
	if place.Starred {
		star = NewLabel(style.Plain(smallestText, style.Gold), Star)
	}
	return NewFlow(gap/2, star, NewLabel(style.Plain(smallestText, style.Text), place.Marks))
}

func (m *landmark) setForm(form Form) {
	m.listed.setForm(form)
	m.listed.Hidden = form == OnChart
	m.name.Hidden = form != OnChart
	m.marks.Hidden = form != OnChart
	m.Hidden = false
	m.sign.Hidden = true
}

func (m *landmark) Width() float32 { return m.listed.Width() }

func (m *landmark) HeightFor(width float32) float32 { return m.listed.HeightFor(width) }

func (m *landmark) Arrange(size fyne.Size) {
	m.listed.Resize(size)
	PutBlock(m.marks, 0, PutBlock(m.name, 0, 0, size.Width), size.Width)
}

func (m *landmark) AccessibilityLabel() string { return m.place.Name + ": " + m.place.Spoken }

// Chart sets a landmark's line in an area, with its name centred under a place in it, and returns the name's box.
// The words of the sign may be too large for it.
func (l *Line) Chart(area Box, under fyne.Position, nameSize float32, sign Box) (name Box, legible bool) {
	m := l.landmark
	l.SetForm(OnChart)
	m.name.face = l.style.Title(nameSize)
	m.name.mostRows = 1
	width := min(max(m.name.Width(), m.marks.Width()), area.Width)
	left := min(max(under.X-width/2, area.X), area.Right()-width)
	name = Box{X: left, Y: under.Y, Width: width, Height: m.name.HeightFor(width) + m.marks.HeightFor(width)}
	m.at = Box{X: name.X - area.X, Y: name.Y - area.Y, Width: name.Width, Height: name.Height}
	m.sign.opensOver = sign.Overlaps(name)
	sign.Put(m.sign)
	m.sign.Arrange(m.sign.Size())
	return name, BoxOf(m.sign.action).Bottom() <= sign.Height
}

// arrangeOnChart leaves the ring and the marker to the sign. A diamond shows whose that is, unless it opens over the name.
func (l *Line) arrangeOnChart() {
	m := l.landmark
	m.at.Put(m)
	SetShown(m, !l.state.Focused || !m.sign.opensOver)
	m.sign.setState(l.state)
	pointed := LineState{Hovered: l.state.Hovered && m.Visible(), Pressed: l.state.Pressed && m.Visible()}
	l.box.show(pointed, m.at.Inset(-gap, -gap/2), true)
	l.box.diamond.Hidden = !l.state.Focused || m.sign.opensOver
	// The sign has the marks, if it has the height.
	SetShown(m.marks, !l.state.Focused || m.sign.marks.Hidden)
	if m.marks.Hidden {
		Around(m.at.Middle().X, m.at.Bottom()-1.5*gap, diamondSize, diamondSize).Put(l.box.diamond)
	}
}

// Sign tells of the landmark that has the focus, and bears the three marks of that.
type Sign struct {
	Assembly
	box                   focusBox
	state                 LineState
	opensOver             bool
	name, tagline, action *Label
	marks                 *Flow
}

func newSign(style *Style, place Place) *Sign {
	s := &Sign{
		box:     newFocusBox(style),
		name:    NewLabel(style.Title(28), place.Name),
		tagline: NewLabel(style.Italic(17, style.Text), place.Tagline),
		action:  NewLabel(style.Plain(17, style.Gold), place.Action),
		marks:   newMarkCount(style, place),
	}
	s.name.mostRows, s.action.mostRows = 1, 1
	s.Assemble(s, append(s.box.parts(), s.name, s.tagline, s.action, s.marks)...)
	return s
}

func (s *Sign) setState(state LineState) {
	s.state = state
	SetShown(s, state.Focused)
	s.Refresh()
}

// Arrange implements [Arranger]. What there is no height for is left out.
func (s *Sign) Arrange(size fyne.Size) {
	const left, right = 28, 18
	s.box.show(s.state, Box{Width: size.Width, Height: size.Height}, false)
	width := size.Width - left - right
	strip := size.Height < Target*0.8
	s.name.Hidden, s.marks.Hidden = strip, strip
	s.tagline.mostRows = 1
	if s.opensOver {
		s.tagline.mostRows = 2
		Around(size.Width/2, 0, diamondSize, diamondSize).Put(s.box.diamond)
	} else if !strip {
		Around(size.Width-24, size.Height-20, diamondSize, diamondSize).Put(s.box.diamond)
	}

	nameWidth, actionWidth := width-s.marks.Width()-gap, width-2*gap
	var nameHeight float32
	if !strip {
		nameHeight = s.name.HeightFor(nameWidth)
	}
	spare := size.Height - nameHeight - s.tagline.HeightFor(width) - s.action.HeightFor(actionWidth)
	between := min(spare/5, gap)
	top := (spare - between) / 2
	PutBlock(s.name, left, top, nameWidth)
	PutBlock(s.marks, size.Width-right-s.marks.Width(), top+gap, s.marks.Width())
	top += nameHeight
	top += PutBlock(s.tagline, left, top, width)
	PutBlock(s.action, left, top+between, actionWidth)
}
