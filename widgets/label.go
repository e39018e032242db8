package widgets

import (
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Label is plain text that wraps to its width. A word too long for a row makes the type smaller.
type Label struct {
	Assembly
	textRole
	text  string
	face  Type
	align fyne.TextAlign
	// mostRows is 0 for no limit.
	mostRows int
	// spaced letters stand apart, as in a kicker. An omitted label takes no room, and is still read aloud.
	spaced, omitted bool
	// The rows are kept, since a card asks for them many times as it is laid out and scrolled.
	wrappedFor wrapKey
	fitted     Type
	rows       []string
}

// wrapKey is all that decides a label's rows.
type wrapKey struct {
	text     string
	face     Type
	mostRows int
	width    float32
}

// NewLabel returns a label aligned to the left.
func NewLabel(face Type, text string) *Label {
	l := &Label{text: text, face: face}
	l.Assemble(l)
	return l
}

// Aligned sets the alignment of a new label.
func (l *Label) Aligned(align fyne.TextAlign) *Label {
	l.align = align
	return l
}

// Text returns what the label says.
func (l *Label) Text() string { return l.text }

// SetText changes what the label says, and reports whether that was a change.
func (l *Label) SetText(text string) bool {
	if text == l.text {
		return false
	}
	l.text = text
	l.Refresh()
	return true
}

func (l *Label) shown() string {
	const thinSpace = "\u2009"
	switch {
	case l.omitted:
		return ""
	case l.spaced:
		return strings.Join(strings.Split(l.text, ""), thinSpace)
	}
	return l.text
}

// Paginate breaks text into pages, none of which takes more than a size.
func Paginate(face Type, text string, page fyne.Size) (pages []string) {
	var rows []string
	for paragraph := range strings.Lines(text) {
		_, wrapped := NewLabel(face, strings.TrimSpace(paragraph)).wrap(page.Width)
		rows = append(rows, wrapped...)
	}
	for some := range slices.Chunk(rows, max(int(page.Height/face.rowHeight()), 1)) {
		pages = append(pages, strings.Join(some, "\n"))
	}
	return pages
}

// Width is the width of the text when it does not wrap.
func (l *Label) Width() (width float32) {
	for row := range strings.Lines(l.shown()) {
		// The spare point keeps rounding from wrapping a label that is given exactly this.
		width = max(width, l.face.measure(strings.TrimSpace(row)).Width+1)
	}
	return width
}

func (l *Label) widestWord() (width float32) {
	for _, word := range l.split() {
		width = max(width, l.face.measure(strings.TrimSpace(word)).Width+1)
	}
	return width
}

// split keeps a no-break space inside its word, which strings.Fields would not.
// A word that starts a new row has its line break in front of it.
func (l *Label) split() []string {
	return strings.FieldsFunc(strings.ReplaceAll(l.shown(), "\n", " \n"), func(r rune) bool { return r == ' ' })
}

// HeightFor implements [Block]. An empty label has no height.
func (l *Label) HeightFor(width float32) float32 {
	face, rows := l.wrap(width)
	return float32(len(rows)) * face.rowHeight()
}

// Arrange implements [Arranger].
func (l *Label) Arrange(size fyne.Size) {
	face, rows := l.wrap(size.Width)
	for len(l.parts) < len(rows) {
		l.parts = append(l.parts, face.newText(""))
	}
	l.parts = l.parts[:len(rows)]
	for i, row := range rows {
		text := l.parts[i].(*canvas.Text)
		text.Text = legible(row, face.Font)
		text.TextSize = face.Size
		width := face.measure(row).Width
		Put(text, alignedIn(size.Width, width, l.align), float32(i)*face.rowHeight(), width, face.rowHeight())
	}
}

func (l *Label) wrap(width float32) (Type, []string) {
	key := wrapKey{text: l.shown(), face: l.face, mostRows: l.mostRows, width: width}
	if key != l.wrappedFor {
		l.wrappedFor = key
		l.fitted, l.rows = l.breakRows(width)
	}
	return l.fitted, l.rows
}

func (l *Label) breakRows(width float32) (face Type, rows []string) {
	// A label that has not been laid out yet has no rows to break.
	if width <= 0 {
		return l.face, nil
	}
	words := l.split()
	for face = l.face; ; face.Size = max(face.Size-2, smallestText) {
		rows = rows[:0]
		fits := true
		for _, word := range words {
			word, breaks := strings.CutPrefix(word, "\n")
			last := len(rows) - 1
			if last >= 0 && !breaks && face.measure(rows[last]+" "+word).Width <= width {
				rows[last] += " " + word
			} else {
				rows = append(rows, word)
				fits = fits && face.measure(word).Width <= width
			}
		}
		if fits && (l.mostRows == 0 || len(rows) <= l.mostRows) {
			if len(rows) == 2 && !strings.Contains(l.text, "\n") {
				rows = evenRows(words, face, width)
			}
			return face, rows
		}
		if face.Size <= smallestText {
			return face, breakMidWord(rows, face, width)
		}
	}
}

// evenRows breaks words that need two rows near their middle, and by choice at a comma or a stop.
func evenRows(words []string, face Type, width float32) (rows []string) {
	least := float32(math.Inf(1))
	for at := 1; at < len(words); at++ {
		first, second := strings.Join(words[:at], " "), strings.Join(words[at:], " ")
		longer := max(face.measure(first).Width, face.measure(second).Width)
		cost := longer
		if strings.ContainsAny(first[len(first)-1:], ",.:") {
			cost *= 0.72
		}
		if longer <= width && cost < least {
			least, rows = cost, []string{first, second}
		}
	}
	return rows
}

// breakMidWord breaks what is too wide even in the smallest type, such as a path, wherever it must.
func breakMidWord(rows []string, face Type, width float32) (fitting []string) {
	for _, row := range rows {
		start := 0
		for at, letter := range row {
			if at > start && face.measure(row[start:at]+string(letter)).Width > width {
				fitting = append(fitting, row[start:at])
				start = at
			}
		}
		fitting = append(fitting, row[start:])
	}
	return fitting
}

// AccessibilityLabel implements [fyne.Accessible].
func (l *Label) AccessibilityLabel() string { return l.text }
