package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/widgets"
)

// book is a run of pages on one card. Next stays in one place and keeps the ring, so that one button reads them all.
// leaf makes one page, and says how many there are.
func book(kicker Phrase, leaf func(c Cards, at int) (page Page, pages int)) MakePage {
	var at int
	return func(c Cards) Page {
		page, pages := leaf(c, at)
		// A larger screen may have fewer.
		at = min(at, pages-1)
		turn := func(by int) func() {
			if at+by < 0 || at+by == pages {
				return c.Closes()
			}
			return func() {
				at += by
				c.Out.Push(Redraw{})
			}
		}
		words := &c.Words.Lines
		forward, icon := words.Next, nextIcon
		if at == pages-1 {
			forward, icon = words.Done, doneIcon
		}
		if pages > 1 {
			page.Kicker = strings.ToUpper(kicker.Count("page", at+1).Count("pages", pages).String())
		}
		page.Back = c.Closes()
		page.ReadFirst, page.Plain = true, true
		page.Lines = []*widgets.Line{
			c.Line("next", forward, "", turn(1)).WithIcon(icon),
			c.Line("back", words.Back, "", turn(-1)).WithIcon(backIcon),
		}
		page.Layout = leafLayout(page.Show)
		return page
	}
}

// leafFrame is where a leaf's parts go on a screen, whatever is written on it.
type leafFrame struct {
	next, back box
	form       widgets.Form
	// words is all the room that the lines and the legend leave.
	words box
}

// legendRoom is the height of a keyboard's legend, with its margin.
func legendRoom(screen fyne.Size) float32 {
	if screen.Width < 440 {
		return 58
	}
	return 38
}

func leafFrameOn(screen fyne.Size) (f leafFrame) {
	const lineWidth, widestText = 166, 900
	margin, floor := max(sideMargin(screen), 20), screen.Height-legendRoom(screen)
	if RoomOn(screen).Squat {
		f.form = widgets.Bare
		f.next = box{X: screen.Width - target - air, Y: floor - target, Width: target, Height: target}
		f.back = box{X: f.next.X, Y: f.next.Y - target, Width: target, Height: target}
		f.words = box{X: margin, Y: air, Width: f.next.X - margin - air, Height: floor - air}
		return f
	}
	margin = max(margin, (screen.Width-widestText)/2)
	f.form = widgets.Snug
	f.next = box{X: screen.Width - margin + 2*air - lineWidth, Y: floor - target, Width: lineWidth, Height: target}
	f.back = box{X: f.next.X - lineWidth, Y: f.next.Y, Width: lineWidth, Height: target}
	top := 16 * grandeur(screen) * grandeur(screen)
	f.words = box{X: margin, Y: top, Width: screen.Width - 2*margin, Height: f.next.Y - top}
	return f
}

// leafLayout lays words over a darkened world or, where the page has a show of its own, under that.
func leafLayout(show *Show) widgets.Layout {
	return func(p *widgets.Plan) (fits bool) {
		screen, f := p.Screen, leafFrameOn(p.Screen)
		next, back := p.Lines[0], p.Lines[1]
		widgets.SetForms(p.Lines, 0, f.form)
		p.Put(next, f.next)
		p.Put(back, f.back)
		p.AddRow(back, next)
		fits = next.Width() <= f.next.Width && back.Width() <= f.back.Width && f.back.X >= 0 &&
			putLegend(p, fyne.TextAlignTrailing) >= f.next.Bottom()
		if show == nil {
			p.Shades = []widgets.Shade{{From: widgets.Top, Depth: screen.Height}}
			return fits && p.Stack(f.words.X, f.words.Y, f.words.Width, headAndBody(p)...) <= f.words.Bottom()
		}

		words, floor := f.words, f.words.Bottom()
		grand := grandeur(screen)
		p.Heading.SetDress(widgets.Dress{Title: max(40*grand, 26), Note: max(23*grand, 18), NoKicker: f.form == widgets.Bare})
		if beside := f.back.X - sideMargin(screen) - 2*air; f.form == widgets.Snug && beside > 420 {
			words.X, words.Width, floor = sideMargin(screen), beside, f.next.Bottom()
		}
		// The first of the body is the tags on the picture.
		blocks := append([]widgets.Block{p.Heading}, p.Body[1:]...)
		top := floor - widgets.StackHeight(words.Width, blocks...)
		p.Stack(words.X, top, words.Width, blocks...)
		p.Free.Height = min(top, f.next.Y) - air
		if f.form == widgets.Bare {
			p.Free.Width, p.Free.Height = f.next.X, top-air
			p.Shades = append(p.Shades, widgets.Shade{From: widgets.Right, Depth: screen.Width - f.next.X})
		}
		p.Shades = append(p.Shades, widgets.Shade{From: widgets.Bottom, Depth: screen.Height - p.Free.Height - air})
		p.Put(p.Body[0], box{Width: screen.Width, Height: screen.Height})
		return fits && leavesSubject(p)
	}
}

// leafRoom is what a leaf has for its body. Larger text has no limit, and scrolls instead.
func (c Cards) leafRoom() fyne.Size {
	const headingRoom, endless = 76, 1e6
	words := leafFrameOn(c.Screen).words
	if c.Style.TextScale > 1 {
		return fyne.NewSize(endless, endless)
	}
	return fyne.NewSize(words.Width, words.Height-headingRoom)
}

// Reader returns a book of plain text. A paragraph is a line of that.
func (c Cards) Reader(id, title, text string) MakePage {
	return reader(c.Words.Cards.Page, id, title, text)
}

func reader(kicker Phrase, id, title, text string) MakePage {
	var pages []string
	var pagedFor fyne.Size
	return book(kicker, func(c Cards, at int) (Page, int) {
		face := c.Style.Plain(16, c.Style.Text)
		if room := c.leafRoom(); room != pagedFor {
			pages, pagedFor = widgets.Paginate(face, text, room), room
		}
		body := widgets.NewLabel(face, pages[min(at, len(pages)-1)])
		page := Page{ID: id, Title: title, Body: []widgets.Block{body}}
		if c.Style.TextScale > 1 {
			page.Note = c.Words.Cards.ReadOn
		}
		return page, len(pages)
	})
}

// album is a book of blocks, with as many on each page as will fit.
func (c Cards) album(id, title string, blocks func() []widgets.Block) MakePage {
	return book(c.Words.Cards.Page, func(c Cards, at int) (Page, int) {
		room := c.leafRoom()
		var pages [][]widgets.Block
		for _, block := range blocks() {
			if last := len(pages) - 1; last >= 0 && widgets.StackHeight(room.Width, append(pages[last], block)...) <= room.Height {
				pages[last] = append(pages[last], block)
			} else {
				pages = append(pages, []widgets.Block{block})
			}
		}
		return Page{ID: id, Title: title, Body: pages[min(at, len(pages)-1)]}, len(pages)
	})
}
