package betocsin

// Dropped reports that the crane has let a course go.
type Dropped struct {
	Course int `json:"course"`
}

// Seated reports a course landing on the tower, with its footprint after the trim.
type Seated struct {
	Course  int     `json:"course"`
	Axis    Axis    `json:"axis"`
	Miss    float64 `json:"miss"`
	Perfect bool    `json:"perfect"`
	A       float64 `json:"a"`
	B       float64 `json:"b"`
	CU      float64 `json:"cu"`
	CV      float64 `json:"cv"`
}

// Shed reports stone that has nothing under it: an offcut, or a whole course that missed.
type Shed struct {
	Course int       `json:"course"`
	Piece  Footprint `json:"-"`
	Axis   Axis      `json:"-"`
	Miss   float64   `json:"-"`
}

// Crumbled reports a course that was trimmed too thin to stand.
type Crumbled struct {
	Course int       `json:"course"`
	Piece  Footprint `json:"-"`
}

// WatchOpened reports a watch of the night beginning. Watches count from 1.
type WatchOpened struct {
	Watch int `json:"watch"`
}

// Rang reports the bell's stroke: 0 at the bottom of the swing or unpressed, 1 at the top.
type Rang struct {
	Quality float64 `json:"quality"`
}

func (Dropped) EventName() string     { return "drop" }
func (Seated) EventName() string      { return "seat" }
func (Shed) EventName() string        { return "offcut" }
func (Crumbled) EventName() string    { return "crumble" }
func (WatchOpened) EventName() string { return "watch" }
func (Rang) EventName() string        { return "ring" }

func (Dropped) MustBeSaved() {}
