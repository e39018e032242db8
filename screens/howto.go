package screens

import "firstlight/widgets"

// Lesson is one page of How to play.
type Lesson struct {
	Title, Text string
	// Pose makes the picture, when its page is turned to.
	Pose func() Picture
}

// LessonWords are a lesson as a text file has it.
type LessonWords struct {
	Title string
	Text  Phrase
}

// Lesson fills in the game's main button.
func (w LessonWords) Lesson(button string, pose func() Picture) Lesson {
	return Lesson{Title: w.Title, Text: w.Text.Fill(Blanks{"button": button}), Pose: pose}
}

func (c Cards) howToLine(g *Game) *widgets.Line {
	lessonAt := func(c Cards, at int) Page {
		lesson := g.Lessons(c.Posed())[at]
		return Page{ID: "howto", Title: lesson.Title, Note: lesson.Text, Picture: c.picture(lesson.Pose())}
	}
	return c.Line("howto", c.Words.Lines.HowTo, "", c.Opens(book(c.Words.Cards.Lesson, len(g.Lessons(c.Posed())), lessonAt)))
}
