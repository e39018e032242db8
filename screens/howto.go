package screens

import (
	"strconv"
	"strings"

	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Still is a posed moment of a game's world.
type Still struct {
	Station stage.Station
	Draw    func(*scene.Scene)
}

// Lesson is one page of How to play.
type Lesson struct {
	Title, Text string
	// Pose makes the picture, when its page is turned to.
	Pose func() Still
}

// Shoot begins a frame from a station, composed for a window.
func Shoot(s *scene.Scene, list *paint.List, station stage.Station, window scene.Window) {
	eye := station.Eye(window.Aspect(list.Size()))
	s.Begin(list, scene.Camera{Eye: eye, Target: station.Subject, FOV: station.FOV, Window: window})
}

func (c Cards) picture(still Still) *widgets.Viewport {
	world := scene.Scene{HighContrast: c.Options().HighContrast}
	return widgets.NewViewport(func(list *paint.List) {
		Shoot(&world, list, still.Station, scene.WholeFrame)
		prop := Prop{Name: "picture", Draw: still.Draw}
		prop.Show(&world, c.Strict())
	})
}

func (c Cards) howToLine(g Game) *widgets.Line {
	return c.line("howto", c.Words().Lines.HowTo, func() {
		var at int
		c.Open(func() Page { return c.lesson(g.Lessons(c), &at) })
	})
}

// lesson keeps the ring on one line from page to page, so that one button reads them all.
func (c Cards) lesson(lessons []Lesson, at *int) Page {
	words, lesson := c.Words(), lessons[*at]
	turning := func(by int) func() {
		return func() {
			if *at += by; *at < 0 || *at == len(lessons) {
				c.Close()
			}
			c.Redraw()
		}
	}
	forward := words.Lines.Next
	if *at == len(lessons)-1 {
		forward = words.Lines.Done
	}
	count := Blanks{"page": strconv.Itoa(*at + 1), "pages": strconv.Itoa(len(lessons))}
	return Page{
		ID: "howto", Kicker: strings.ToUpper(words.Cards.Lesson.Fill(count)), Title: lesson.Title, Note: lesson.Text,
		Picture: c.picture(lesson.Pose()), Back: c.Close,
		Lines: []*widgets.Line{c.line("next", forward, turning(1)), c.line("back", words.Lines.Back, turning(-1))},
	}
}
