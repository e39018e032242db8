package screens

import (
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
		c.openBook(c.Words().Cards.Lesson, len(g.Lessons(c)), func(at int) Page {
			lesson := g.Lessons(c)[at]
			return Page{ID: "howto", Title: lesson.Title, Note: lesson.Text, Picture: c.picture(lesson.Pose())}
		})
	})
}
