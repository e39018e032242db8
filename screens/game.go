// Package screens is what players see: the layers of the window, the cards, and the seam
// that each game's own screens fit.
package screens

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// Content reads a TOML file such as "betocsin/text.toml" into a struct.
type Content interface {
	Load(path string, into any) error
}

// Game is one entry of the catalogue, with its content loaded.
type Game interface {
	About() About
	// Reload reads the content again. Views follow at once, and rounds keep the rules that they were dealt.
	Reload(Content) error
	Deal(game.Seed) game.Round
	// Describe puts a result into a few words.
	Describe(game.Result) string
	// Show makes the screens for a round that Deal returned.
	Show(game.Round, Host) View
	// Poster is the picture on the shelf, and Lessons are the pages of How to play.
	Poster(Host) Still
	Lessons(Host) []Lesson
}

// About is what the shell needs to present a game.
type About struct {
	GameWords
	Controls []Control
	Music    sound.Music
	// Feats, if any, together earn the third mark, in however many rounds.
	Feats []game.Feat
	// Playtest, if set, replaces the usual tally of wins and losses.
	Playtest func(skill game.Skill, first game.Seed, rounds int) Report
	// Variants are further ways to play, offered once the first mark is earned.
	Variants []Variant
	// Introduction, if set, is the variant that Begin plays until the first mark is earned.
	Introduction game.Variant
	// CountsIn is set for a game that is too quick to be resumed without a count.
	CountsIn bool
	// Chores lists the slow work that its rounds do on other goroutines.
	Chores []Chore
	Save   game.SaveFormat
	// Beats lists every beat of the game.
	Beats []Rehearsal
}

// Chore is a piece of slow work, and the time that 99 in 100 of them must be done in.
type Chore struct {
	Name  string
	Limit time.Duration
	// Prepare returns the work for a seed.
	Prepare func(game.Seed) func()
}

// Report is a playtest's figures, to be printed as JSON. It embeds a [game.Tally].
type Report interface{ Tallied() game.Tally }

// Variant is another way to play a game.
type Variant struct {
	ID         game.Variant
	Name, Note string
	Deal       func(game.Seed) game.Round
}

// Rehearsal is the way to a beat without playing up to it.
type Rehearsal struct {
	Beat string
	// Pose returns a round on the brink of the beat, and the input that tips it over.
	Pose func(game.Seed) (game.Round, game.Input)
}

// Usual is the round that Begin starts for a player with a record.
func (a About) Usual(record game.Record) game.Choice {
	if a.Introduction != "" && !record.Marks[0] {
		return game.Choice{Variant: a.Introduction}
	}
	return game.Choice{Variant: game.Standard}
}

// Rehearsal finds a beat by name.
func (a About) Rehearsal(beat string) (Rehearsal, bool) {
	if i := slices.IndexFunc(a.Beats, func(r Rehearsal) bool { return r.Beat == beat }); i >= 0 {
		return a.Beats[i], true
	}
	return Rehearsal{}, false
}

// View shows one round. It reads the rules' state and never changes it.
type View interface {
	// React hears each event of the rules, and each sound and decision of the game's own beats.
	React(game.Event)
	// Advance moves what is only for show.
	Advance(seconds float32)
	// Station is where the camera belongs while no beat has it.
	Station() stage.Station
	Draw(*scene.Scene)
	// Beat builds a beat from the present moment. On entering a phase the shell asks for the
	// phase's name, or for "lost_" and the cause.
	Beat(name string) (stage.Beat, bool)
	// AtRest reports whether a queued beat may take the camera: nothing is in the air.
	AtRest() bool
	// Dawn is the time of night that the world shows, which the music follows.
	Dawn() float32
	// NewHUD makes the widgets that are shown in play.
	NewHUD(*widgets.Style) HUD
	// Summary is what the pause card and the end cards say.
	Summary() Summary
}

// HUD is a game's layer of widgets. It is as large as the window.
type HUD interface {
	fyne.CanvasObject
	// Update is called every frame, and refreshes only what has changed.
	Update()
	// Alerts returns the layer under the HUD, which the HUD raises and lowers.
	Alerts() *widgets.Alerts
	// Free returns the part of the screen in which the camera should compose.
	Free() scene.Window
	// PressAt returns what a click or a touch at a place does.
	PressAt(fyne.Position) (game.Press, bool)
}

// Carded is a view with cards of its own, which stand in for the phase's.
type Carded interface {
	// CardID names the card that should be up, or is empty.
	CardID() string
	Card(Cards) Page
}

// Console is a HUD with controls of its own.
type Console interface {
	// Strip is where subtitles and captions go, clear of those controls.
	Strip() Strip
	// Focused is the widget to have Fyne's focus, if it has one for that.
	Focused() fyne.Focusable
}

// Strip is a place for words, as its distance in points from each of three edges of the screen.
type Strip struct{ Left, Right, Floor float32 }

// Board is a HUD that is also handled directly. It gets the pointers that PressAt leaves.
type Board interface {
	Console
	widgets.Pointing
	// Hear gets each press, as the rules do.
	Hear(game.Press)
}

// Scanned is a HUD whose controls the ring steps through in one-switch play. Any other game gets [game.Switch].
type Scanned interface {
	StepRing()
	// Ringed returns what choosing now would press.
	Ringed() game.Press
}

// Describer is a HUD that can put where the round stands into words, to be spoken.
type Describer interface{ Describe() string }

// Piece is a widget that belongs to a world and moves with it, so the HUD and the screen's edge may cover it.
type Piece interface{ OnBoard() }

// Summary is where a round stands, or how it ended.
type Summary struct {
	Title, Note string
	Figures     []widgets.Figure
	// Body is anything more, which makes the card one to read from its top.
	Body []widgets.Block
	// GoOn, if it has a name, is the line by which a lost round is taken up again.
	GoOn Noted
}

// Host is what a view may ask of the shell.
type Host interface {
	Look() *Look
	Style() *widgets.Style
	Words() *Words
	// Say speaks a line of the script without taking the camera.
	Say(key string)
	// Speaking reports whether a line is being said. Hush cuts it off, and drops any that wait.
	Speaking() bool
	Hush()
	// Tell gives words to a player who has the screen spoken.
	Tell(words string)
	// Stage queues a beat that no phase calls for. The round holds while it plays.
	Stage(beat string)
	Sound(sound.Effect)
	Options() prefs.Options
	// Best is the best result in this kind of round as it stood when the round began, if there is one.
	Best() game.Result
	// Prompt names the way to do an action with what is in the player's hands.
	Prompt(game.Action) string
	// Thumb reports whether the player is touching the screen, and so needs controls on it.
	Thumb() bool
	// Pointed reports whether the player is using a thumb or the mouse.
	Pointed() bool
	// Holding reports whether the player is holding an action down.
	Holding(game.Action) bool
	// Keyboard is where a focusable widget sends its keys.
	Keyboard() widgets.Keyboard
	// Press sends the rules an action from one of the game's own cards, and Redraw makes that card again.
	Press(game.Press)
	Redraw()
	// Screen is the window's size, and Window the part of it that the camera composes for.
	Screen() fyne.Size
	Window() scene.Window
	// Shot is where the camera is, with that window.
	Shot() (stage.Shot, scene.Window)
	// Strict is true when a panic must end the program, as in tests.
	Strict() bool
}
