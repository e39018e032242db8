package lucina

import (
	"testing"

	"pgregory.net/rapid"
)

// anyRoom fills a table with anything at all, far more densely than a night does.
func anyRoom(t *rapid.T) Level {
	level := Level{Width: rapid.IntRange(2, MostSide).Draw(t, "width"), Height: rapid.IntRange(2, MostSide).Draw(t, "height")}
	level.Shines = Way(rapid.IntRange(0, 3).Draw(t, "shines"))
	lamp, plates := rapid.IntRange(0, level.Width*level.Height-1).Draw(t, "lamp"), 0
	for i := range level.Width * level.Height {
		piece := Piece{At: Cell{i % level.Width, i / level.Width}}
		piece.Kind = rapid.SampledFrom([]Kind{Splitter, Mirror, Mirror, Mirror, Splitter, Plate, nothing, nothing, Post}).Draw(t, "kind")
		switch {
		case i == lamp:
			piece.Kind = Lamp
		case piece.Kind == nothing, piece.Kind == Plate && plates == MostPlates:
			continue
		case piece.Kind == Plate:
			piece.Dose, plates = int8(rapid.IntRange(0, 9).Draw(t, "dose")), plates+1
		case piece.Kind != Post:
			piece.Lean, piece.Control = Lean(rapid.IntRange(0, 1).Draw(t, "lean")), rapid.IntRange(0, 5).Draw(t, "control")
		}
		level.Pieces = append(level.Pieces, piece)
	}
	return level
}

// drift moves all the light a cell at a time, by its own arithmetic. It returns what the
// plates get and what is lost, and gives up on light that is still moving after any fair time.
func drift(t interface{ Fatal(...any) }, level *Level, setting Setting, needs Doses) (gives Doses, lost int) {
	type packet struct{ x, y, dx, dy, strength int }
	at := map[Cell]int{}
	var moving []packet
	for i, piece := range level.Pieces {
		if at[piece.At] = i; piece.Kind == Lamp {
			step := [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[level.Shines]
			moving = []packet{{piece.At.X, piece.At.Y, step[0], step[1], 8}}
		}
	}
	for steps := 0; len(moving) > 0; steps++ {
		if steps > 10_000 {
			t.Fatal("a beam never ends")
		}
		p := moving[0]
		p.x, p.y, moving = p.x+p.dx, p.y+p.dy, moving[1:]
		i, met := at[Cell{p.x, p.y}]
		piece, turned := level.Pieces[i], p
		if turned.dx, turned.dy = p.dy, p.dx; piece.LeanIn(setting) == Rising {
			turned.dx, turned.dy = -p.dy, -p.dx
		}
		switch {
		case !met && level.Holds(Cell{p.x, p.y}), met && piece.Kind == Plate && needs[level.PlateOf(i)] == 0:
			moving = append(moving, p)
		case met && piece.Kind == Plate:
			gives[level.PlateOf(i)] += int8(p.strength)
		case met && piece.Kind == Mirror:
			moving = append(moving, turned)
		case met && piece.Kind == Splitter && p.strength > 1:
			p.strength, turned.strength = p.strength/2, p.strength/2
			moving = append(moving, p, turned)
		default:
			lost += p.strength
		}
	}
	return gives, lost
}

func TestEveryBeamEndsAndNoLightIsCreated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := anyRoom(t)
		var light Light
		for setting := range Setting(32) {
			gives, lost := drift(t, &level, setting, level.Doses())
			if level.Shine(&light, setting, level.Doses()); light.Gives != gives || gives.Total()+lost != FullBeam {
				t.Fatalf("setting %b gives %v, want %v with %d lost", setting, light.Gives, gives, lost)
			}
			// Nothing but the lamp sends on more than it was sent.
			balance := map[Cell]int8{light.Legs[0].From: FullBeam}
			for _, leg := range light.Legs {
				balance[leg.From] -= leg.Strength
				balance[leg.To] += leg.Strength
			}
			for cell, kept := range balance {
				if kept < 0 {
					t.Fatalf("%v makes %d of light", cell, -kept)
				}
			}
		}
	})
}

func TestWhatEachPieceDoesToABeam(t *testing.T) {
	for drawing, want := range map[string]Doses{
		"> . 8":                             {8},
		"> # 8":                             {},
		"> m\\\n. 8":                        {8},
		"> m/\n. 8":                         {},
		"> s\\ 4\n. 4 .":                    {4, 4},
		"> s/ s/ s/ 1":                      {1},
		"> s/ s/ s/ s\\\n. . . . 1":         {},
		"> 0 8":                             {0, 8},
		"> s\\ m\\\n. m\\ 8":                {8},
		"m/ m\\ .\nv . .\nm\\ m/ 8":         {},
		". m/ m\\ .\n> s/ m/ 9\n. 9 . .":    {0, 4},
		". m/ m\\! .\n> s/a m/a 9\n. . . .": {},
	} {
		level := Drawn(1, drawing)
		var light Light
		if level.Shine(&light, 0, level.Doses()); light.Gives != want {
			t.Errorf("%s\ngives %v, want %v", drawing, light.Gives, want)
		}
	}
}
