package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Lesson is one page of How to play.
type Lesson struct {
	Title, Text string
	// Pose makes the picture, when its page is turned to and each time that it starts again.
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
	open := func() {
		c.Out.Push(OpenCard{book(c.Words.Cards.Lesson, func(c Cards, at int) (Page, int) {
			lessons := g.Lessons(c.Posed())
			show := c.newShow(lessons[at].Pose)
			page := Page{ID: "howto", Title: lessons[at].Title, Note: lessons[at].Text, Show: show, Body: []widgets.Block{show.sheet}}
			return page, len(lessons)
		})})
	}
	return c.Line("howto", c.Words.Lines.HowTo, "", open).WithIcon(helpIcon)
}

// Show is a picture that takes the place of the world, and plays over and over.
type Show struct {
	pose    func() Picture
	picture Picture
	// played counts the steps since it last began, and due is the time that has yet to be stepped.
	played game.Steps
	due    float32

	ctx   *Context
	scene scene.Scene
	prop  Prop
	sheet *tagSheet
}

// tagSheet lies over the whole screen, and takes none of a card's room.
type tagSheet struct{ *widgets.Tags }

func (*tagSheet) HeightFor(float32) float32 { return 0 }

func (c Cards) newShow(pose func() Picture) *Show {
	s := &Show{pose: pose, ctx: c.Context, sheet: &tagSheet{widgets.NewTags(c.Style)}}
	s.begin()
	if c.Options.ReducedMotion {
		s.play(s.picture.Telling)
	}
	return s
}

func (s *Show) begin() {
	s.picture, s.played = s.pose(), 0
	s.prop = Prop{Name: "picture", Draw: s.picture.Draw}
	s.scene.Forget()
}

func (s *Show) play(seconds float32) {
	for s.due += seconds; s.due > 0 && s.picture.Step != nil; s.due -= 1.0 / game.StepsPerSecond {
		s.picture.Step(s.played)
		s.played++
	}
}

// Advance moves it on in a window of the screen. With reduced motion it holds its telling moment.
func (s *Show) Advance(seconds float32, window scene.Window) {
	if !s.ctx.Options.ReducedMotion {
		if s.picture.Seconds > 0 && float32(s.played.Seconds()) > s.picture.Seconds {
			s.begin()
		}
		s.play(seconds)
	}
	if size := s.sheet.Size(); s.picture.Tags != nil && !size.IsZero() {
		s.sheet.Set(s.picture.Tags(s.sight(size, window)))
	}
}

func (s *Show) sight(size fyne.Size, window scene.Window) Sight {
	station := s.picture.Station()
	return Sight{camera: cameraOf(station.Solve(window.Aspect(int(size.Width), int(size.Height))), window), size: size}
}

// Draw fills the frame, composed for a window.
func (s *Show) Draw(list *paint.List, window scene.Window) {
	s.scene.HighContrast = s.ctx.Options.HighContrast
	BeginFrame(&s.scene, list, s.picture.Station(), window)
	s.prop.Show(&s.scene, s.ctx.Strict)
}
