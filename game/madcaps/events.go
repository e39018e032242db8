package madcaps

// Veered reports a change of lane. Lanes count from 0 on the left.
type Veered struct {
	Lane int `json:"lane"`
}

// Jumped reports her leaving the ground, and Landed her coming down.
type (
	Jumped struct{}
	// Landed is the end of a jump.
	Landed struct{}
)

// Met is the thing that an event is about.
type Met struct {
	Thing int    `json:"thing"`
	Kind  string `json:"kind"`
}

// Dared reports a last-moment dodge, vault or leap, and how many there have been in a row.
type Dared struct {
	Met
	Chain int `json:"chain"`
}

// Stumbled reports a hit.
type Stumbled struct{ Met }

// Scattered reports a dash going through jars.
type Scattered struct{ Met }

// Fed reports incense or a brazier feeding the censer.
type Fed struct{ Met }

// GaugeFilled reports that a dash is ready.
type GaugeFilled struct{}

// Dashed reports the gauge being spent.
type Dashed struct{}

// EmberLow reports the censer burning low, and WentOut its starting to smoulder.
type (
	EmberLow struct{}
	// WentOut starts the last seconds in which it can be fed.
	WentOut struct{}
)

// FlightBegun reports the foot of a flight. Flights count from 1.
type FlightBegun struct {
	Flight int `json:"flight"`
}

// Hopeless reports that not even an unbroken dash would now be in time.
type Hopeless struct{}

func (Veered) EventName() string      { return "veer" }
func (Jumped) EventName() string      { return "jump" }
func (Landed) EventName() string      { return "land" }
func (Dared) EventName() string       { return "dare" }
func (Stumbled) EventName() string    { return "stumble" }
func (Scattered) EventName() string   { return "scatter" }
func (Fed) EventName() string         { return "feed" }
func (GaugeFilled) EventName() string { return "gaugeFull" }
func (Dashed) EventName() string      { return "dash" }
func (EmberLow) EventName() string    { return "emberLow" }
func (WentOut) EventName() string     { return "smoulder" }
func (FlightBegun) EventName() string { return "flight" }
func (Hopeless) EventName() string    { return "hopeless" }

func (Stumbled) MustBeSaved() {}
func (WentOut) MustBeSaved()  {}
