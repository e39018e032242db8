package screens

import (
	"strconv"
	"strings"

	"firstlight/widgets"
)

// Lesson is one page of How to play.
type Lesson struct {
	Title, Text string
	// Pose makes the picture, when its page is turned to.
	Pose func() Still
}

// LessonWords are a lesson as a text file has it.
type LessonWords struct {
	Title string
	Text  Phrase
}

// Lesson fills in the game's main button.
func (w LessonWords) Lesson(button string, pose func() Still) Lesson {
	return Lesson{w.Title, w.Text.Fill(Blanks{"button": button}), pose}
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
		Picture: c.picture(lesson.Pose()), Back: c.Close, ReadFirst: true,
		Lines: []*widgets.Line{c.line("next", forward, turning(1)), c.line("back", words.Lines.Back, turning(-1))},
	}
}
