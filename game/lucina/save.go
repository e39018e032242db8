package lucina

import (
	"slices"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/game/save"
)

// SaveFormat is how a round is kept.
var SaveFormat = save.Format(saveRound, loadRound)

type savedRound struct {
	night.Saved
	Tuning   savedTuning   `json:"Tuning"`
	Seed     game.Seed     `json:"Seed"`
	Authored bool          `json:"Authored"`
	Still    bool          `json:"Still"`
	Lit      int           `json:"Lit"`
	Level    savedLevel    `json:"Level"`
	Task     Task          `json:"Task"`
	Age      game.Steps    `json:"Age"`
	Setting  Setting       `json:"Setting"`
	Needs    Doses         `json:"Needs"`
	Ring     int           `json:"Ring"`
	Past     []savedMoment `json:"Past"`
	Hint     savedHint     `json:"Hint"`
	Played   game.Steps    `json:"Worked"`
	Splits   []game.Steps  `json:"Fixed"`
	Crested  bool          `json:"Crested"`
	Hints    int           `json:"Hints"`
	Undos    int           `json:"Undos"`
}

type savedTuning struct {
	Night     float64 `json:"Night"`
	Crest     float64 `json:"Crest"`
	HintCost  float64 `json:"HintCost"`
	FirstTier int     `json:"FirstTier"`
}

type savedLevel struct {
	Width     int          `json:"Width"`
	Height    int          `json:"Height"`
	Pieces    []savedPiece `json:"Pieces"`
	Shines    Way          `json:"Shines"`
	Exposures int          `json:"Exposures"`
}

type savedPiece struct {
	Kind    Kind      `json:"Kind"`
	At      savedCell `json:"At"`
	Lean    Lean      `json:"Lean,omitempty"`
	Control int       `json:"Control,omitempty"`
	Dose    int8      `json:"Dose,omitempty"`
}

type savedCell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type savedMoment struct {
	Setting Setting `json:"Setting"`
	Needs   Doses   `json:"Needs"`
	Ring    int     `json:"Ring"`
}

type savedHint struct {
	Advice  Advice  `json:"advice"`
	Undos   int     `json:"undos,omitempty"`
	Gives   Doses   `json:"gives"`
	Piece   int     `json:"piece,omitempty"`
	Setting Setting `json:"setting"`
}

func saveRound(r *Round) savedRound {
	return savedRound{
		Saved: r.Save(), Played: r.Played, Splits: slices.Clone(r.Splits),
		Tuning: savedTuning(r.Tuning), Seed: r.Seed, Authored: r.Authored, Still: r.Still,
		Lit: r.Lit, Level: saveLevel(r.Level), Task: r.Task, Age: r.Age,
		Setting: r.Setting, Needs: r.Needs, Ring: r.Ring,
		Past: save.Each(r.Past, func(m Moment) savedMoment { return savedMoment(m) }),
		Hint: savedHint(r.Hint), Crested: r.PastFirstLight, Hints: r.Hints, Undos: r.Undos,
	}
}

func loadRound(s savedRound) *Round {
	// A hint can carry the night past first light a moment before that is reported.
	loaded := s.Load(s.Tuning.Crest, s.Played, s.Splits)
	loaded.PastFirstLight = s.Crested
	return &Round{
		Night:  loaded,
		Tuning: Tuning(s.Tuning), Seed: s.Seed, Authored: s.Authored, Still: s.Still,
		Lit: s.Lit, Level: loadLevel(s.Level), Task: s.Task, Age: s.Age,
		Moment: Moment{Setting: s.Setting, Needs: s.Needs, Ring: s.Ring},
		Past:   save.Each(s.Past, func(m savedMoment) Moment { return Moment(m) }),
		Hint:   Hint(s.Hint), Hints: s.Hints, Undos: s.Undos,
	}
}

func saveLevel(l Level) savedLevel {
	pieces := save.Each(l.Pieces, func(p Piece) savedPiece {
		return savedPiece{Kind: p.Kind, At: savedCell(p.At), Lean: p.Lean, Control: p.Control, Dose: p.Dose}
	})
	return savedLevel{Width: l.Width, Height: l.Height, Pieces: pieces, Shines: l.Shines, Exposures: l.Exposures}
}

func loadLevel(l savedLevel) Level {
	pieces := save.Each(l.Pieces, func(p savedPiece) Piece {
		return Piece{Kind: p.Kind, At: Cell(p.At), Lean: p.Lean, Control: p.Control, Dose: p.Dose}
	})
	return Level{Width: l.Width, Height: l.Height, Pieces: pieces, Shines: l.Shines, Exposures: l.Exposures}
}
