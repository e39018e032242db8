package screens

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
	"firstlight/widgets"
	"firstlight/widgets/art"
	"firstlight/widgets/scene"
)

// Context is all that a view or a card may read besides its round. The shell keeps it up to date.
type Context struct {
	Look    *Look
	Words   *Words
	Style   *widgets.Style
	Icons   *art.Picture
	Options prefs.Options

	// Screen is the window's size, and Window the part of it that the camera composes for.
	Screen fyne.Size
	Window scene.Window
	// Shot is where the camera is.
	Shot stage.Shot
	// Lead is how far the picture is past the rules' last step.
	Lead game.Lead

	// Thumb is set while the player is touching the screen, and so needs controls on it.
	// Pointed is set for a thumb or the mouse.
	Thumb, Pointed bool
	// PressTwice is set if a second press stands for a release: by an option, or since the keys cannot be held.
	PressTwice bool
	// Prompts name the way to do each action with what is in the player's hands.
	Prompts map[game.Action]string
	// Held are the actions that are being held down.
	Held []game.Action
	// Keyboard is where a focusable widget sends its keys.
	Keyboard widgets.Keyboard

	// Best is the best result in this way of playing as it stood when the round began.
	Best game.Result
	// SoundLag is the time from starting a sound to the player's hearing it.
	SoundLag time.Duration
	// LeftAlone is the seconds since the player did anything, or anything happened in the round.
	LeftAlone float32
	// Speaking is set while a line of the script is being said.
	Speaking bool
	// Strict is set when a panic must end the program, as in tests.
	Strict bool
}

// SettleSeconds is how long a view may go on moving after the last thing that happened, and still call itself calm.
const SettleSeconds = 4

// Holding reports whether the player is holding an action down.
func (c *Context) Holding(action game.Action) bool { return slices.Contains(c.Held, action) }

// Room sizes up the screen.
func (c *Context) Room() Room { return RoomOn(c.Screen) }

// Posed returns the context for a picture, in which nobody speaks and no time passes.
func (c *Context) Posed() *Context {
	posed := *c
	posed.Speaking = false
	posed.Lead = 0
	return &posed
}
