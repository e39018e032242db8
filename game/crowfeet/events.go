package crowfeet

// Crouched reports the start of a hold, and Shuffled one that was only a tap.
type (
	Crouched struct {
		Side Side `json:"side"`
	}
	// Shuffled moves her a little way along her ledge.
	Shuffled struct{}
)

// Hopped reports a hop, and its share of a full one.
type Hopped struct {
	Side  Side    `json:"side"`
	Power float64 `json:"power"`
}

// Fluttered reports a beat of her good wing.
type Fluttered struct{}

// Bounced reports a buttress turning her back.
type Bounced struct{}

// Landed reports her reaching a ledge, how high it is, and how far below the one that she left.
type Landed struct {
	Ledge  int     `json:"ledge"`
	X      float64 `json:"x"`
	Height float64 `json:"height"`
	Fell   float64 `json:"fell"`
}

// At is the ledge that an event is about.
type At struct {
	Ledge int `json:"ledge"`
}

// Ate reports a meal.
type Ate struct{ At }

// Crumbled reports shale giving way.
type Crumbled struct{ At }

// Shoved reports a gull's lunge finding her.
type Shoved struct{ At }

// Hungry reports her belly running low.
type Hungry struct{}

func (Crouched) EventName() string  { return "crouch" }
func (Shuffled) EventName() string  { return "shuffle" }
func (Hopped) EventName() string    { return "hop" }
func (Fluttered) EventName() string { return "flutter" }
func (Bounced) EventName() string   { return "bounce" }
func (Landed) EventName() string    { return "land" }
func (Ate) EventName() string       { return "eat" }
func (Crumbled) EventName() string  { return "crumble" }
func (Shoved) EventName() string    { return "shove" }
func (Hungry) EventName() string    { return "hungry" }

func (Hopped) MustBeSaved()    {}
func (Fluttered) MustBeSaved() {}
func (Landed) MustBeSaved()    {}
