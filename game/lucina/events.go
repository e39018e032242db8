package lucina

// LevelStarted reports a tier's pieces standing on the table.
type LevelStarted struct {
	Tier      int `json:"tier"`
	Exposures int `json:"exposures"`
}

// RingMoved reports the cell that has the ring.
type RingMoved struct{ Cell }

// Turned reports a piece being turned, and with it any that is geared to it.
type Turned struct{ Cell }

// Stuck reports a press on a rusted piece.
type Stuck struct{ Cell }

// Exposed reports the shutter opening, and how many exposures are then left.
type Exposed struct {
	Gives Doses `json:"gives"`
	Left  int   `json:"left"`
	// Needed is what the plates needed before it.
	Needed Doses `json:"-"`
}

// Refusal is why a press did nothing.
type Refusal string

// The shutter's refusals, then those of Undo and Hint.
const (
	TooMuch       Refusal = "tooMuch"
	NoLight       Refusal = "noLight"
	Spent         Refusal = "spent"
	NothingToUndo Refusal = "nothingToUndo"
	NoTime        Refusal = "noTime"
)

// DoseWarning reports the shutter staying shut, because a plate would get too much or none would get any.
type DoseWarning struct {
	Why Refusal `json:"why"`
}

// Refused reports any other press that could not be carried out.
type Refused struct {
	Why Refusal `json:"why"`
}

// PlateFixed reports a plate turning to clear glass.
type PlateFixed struct{ Cell }

// TierFixed reports a level solved.
type TierFixed struct {
	Tier int `json:"tier"`
}

// Undone reports an exposure taken back.
type Undone struct {
	Left int `json:"left"`
}

// DawnCrest reports first light.
type DawnCrest struct{}

func (LevelStarted) EventName() string { return "levelStart" }
func (RingMoved) EventName() string    { return "ringMoved" }
func (Turned) EventName() string       { return "turn" }
func (Stuck) EventName() string        { return "stuck" }
func (Exposed) EventName() string      { return "exposure" }
func (DoseWarning) EventName() string  { return "doseWarning" }
func (Refused) EventName() string      { return "refused" }
func (PlateFixed) EventName() string   { return "plateFixed" }
func (TierFixed) EventName() string    { return "tierFixed" }
func (Undone) EventName() string       { return "undo" }
func (Hint) EventName() string         { return "hint" }
func (DawnCrest) EventName() string    { return "dawnCrest" }

func (LevelStarted) MustBeSaved() {}
func (Turned) MustBeSaved()       {}
func (Exposed) MustBeSaved()      {}
func (Undone) MustBeSaved()       {}
func (Hint) MustBeSaved()         {}
func (DawnCrest) MustBeSaved()    {}
