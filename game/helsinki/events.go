package helsinki

// Players count from 0, in seat order.

// SetupChanged reports the seats as they now are.
type SetupChanged struct {
	Count int      `json:"count"`
	Names []string `json:"names"`
}

// TurnBegan reports whose turn it is.
type TurnBegan struct {
	Player int `json:"player"`
}

// SpinResult reports the number that the wheel stopped on.
type SpinResult struct {
	Player int `json:"player"`
	Value  int `json:"value"`
}

// MoveStep reports a pawn entering a tile.
type MoveStep struct {
	Player int    `json:"player"`
	Tile   string `json:"tile"`
}

// MoveEnd reports the tile on which a walk ended.
type MoveEnd struct {
	Player int    `json:"player"`
	Tile   string `json:"tile"`
}

// Reason is why money moved.
type Reason string

// The reasons.
const (
	ForPayday  Reason = "payday"
	ForTuition Reason = "tuition"
	ForCard    Reason = "card"
	ForGift    Reason = "gift"
)

// Paid reports money coming in or, if negative, going out. All money moves this way.
// A payday is traced under that name.
type Paid struct {
	Player int    `json:"player"`
	Amount int    `json:"amount"`
	Reason Reason `json:"reason"`
	// Joy came with a payday, and Costs were taken from it: housing and interest.
	Joy   int `json:"joy,omitempty"`
	Costs int `json:"costs,omitempty"`
}

// Drew reports a card going up.
type Drew struct {
	Player int    `json:"player"`
	Kind   Kind   `json:"kind"`
	Title  string `json:"title"`
}

// ChoiceFocus reports the option that act would take.
type ChoiceFocus struct {
	Index  int  `json:"index"`
	Choice Kind `json:"choice"`
}

// Chose reports the answer to a choice.
type Chose struct {
	Player int    `json:"player"`
	Choice Kind   `json:"choice"`
	Index  int    `json:"index"`
	Luck   Luck   `json:"luck,omitempty"`
	Option Option `json:"-"`
}

func (SetupChanged) EventName() string { return "setupChanged" }
func (TurnBegan) EventName() string    { return "turn" }
func (SpinResult) EventName() string   { return "spinResult" }
func (MoveStep) EventName() string     { return "moveStep" }
func (MoveEnd) EventName() string      { return "moveEnd" }
func (Drew) EventName() string         { return "draw" }
func (ChoiceFocus) EventName() string  { return "choiceFocus" }
func (Chose) EventName() string        { return "choice" }

func (p Paid) EventName() string {
	if p.Reason == ForPayday {
		return "payday"
	}
	return "money"
}

func (SetupChanged) MustBeSaved() {}
