package helsinki

import "slices"

// hurry is how many times faster a hurried computer plays.
const hurry = 5

func (r *Round) tick() {
	r.Quiet = min(r.Quiet+1, mashing)
	if r.Age++; r.Hurried {
		r.Age += hurry - 1
	}
	t, computer := &r.Tuning, r.ComputersTurn()
	switch {
	case r.Phase == Turn && computer && r.after(t.Think):
		r.Life().ByComputer = true
		r.spin()
	case r.Phase == Spinning && r.after(t.Spin):
		r.events.Add(SpinResult{r.Current, r.Pips})
		r.StepsLeft = r.Pips
		r.enter(Moving)
	case r.Phase == Moving && r.StepsLeft > 0:
		r.walk()
	case r.Phase == Moving && r.after(t.Land):
		r.land()
	case r.Phase == Reading && computer && r.after(t.Read):
		r.endTurn()
	case r.Phase == Choosing && computer && r.after(t.Think):
		r.Life().ByComputer = true
		r.choose(r.Decide(r.Seats[r.Current].Computer, &r.Whims))
	}
}

// spin settles the number at once, so that the wheel can be seen to slow onto it.
func (r *Round) spin() {
	r.Pips = 1 + r.roll(WheelPips)
	r.enter(Spinning)
}

// Heading returns the tile that the walking pawn is stepping to, or the one that it is on.
func (r *Round) Heading() int {
	if at := r.Life().At; r.StepsLeft == 0 || r.Tile(r.Current).Kind == Fork && r.Branch == 0 {
		return at
	}
	return r.Board.After(r.Life().At, max(r.Branch-1, 0))
}

func (r *Round) walk() {
	life := r.Life()
	if r.Tile(r.Current).Kind == Fork && r.Branch == 0 {
		r.raise(Fork, Card{Title: r.Tile(r.Current).Name, Options: make([]Option, 2)})
		return
	}
	if !r.after(r.Tuning.Step) {
		return
	}
	life.At, r.Branch, r.Age = r.Heading(), 0, 0
	tile := r.Tile(r.Current)
	r.events.Add(MoveStep{r.Current, tile.ID})
	if r.StepsLeft--; tile.Kind.Stops() {
		r.StepsLeft = 0
	}

	// These act on entering, so a pawn that walks over them is not spared.
	switch tile.Kind {
	case Payday:
		slip := life.payday(&r.Tuning, 2*r.Pips)
		r.pay(Paid{r.Current, slip.net(), ForPayday, slip.joy, slip.housing + slip.interest})
	case Study:
		life.Studying = true
		r.pay(Paid{Player: r.Current, Amount: -r.Tuning.Tuition, Reason: ForTuition})
	default:
	}
}

func (r *Round) land() {
	life, tile := r.Life(), r.Tile(r.Current)
	r.events.Add(MoveEnd{r.Current, tile.ID})
	switch tile.Kind {
	case Event, Study:
		r.raise(Event, r.drawEvent())
	case Graduation:
		life.Studying, life.Degree = false, true
		r.raise(Graduation, r.drawFixed(func(d *Deck) Card { return d.Graduation }))
	case CareerStop:
		r.raise(CareerStop, r.offerCareers())
	case HomeStop:
		r.raise(HomeStop, r.offerHomes())
	case WeddingStop:
		r.raise(WeddingStop, r.drawFixed(func(d *Deck) Card { return d.Wedding }))
	case FamilyStop:
		r.raise(FamilyStop, r.drawFixed(func(d *Deck) Card { return d.Family }))
	case End:
		r.raise(End, r.drawFixed(func(d *Deck) Card { return d.Retirement }))
	default:
		r.endTurn()
	}
}

// raise puts a card up. One with no options takes effect at once.
func (r *Round) raise(kind Kind, card Card) {
	r.Up = Up{Kind: kind, Card: card, Other: r.Current}
	if others := len(r.Lives) - 1; card.Social() && others > 0 {
		r.Up.Other = (r.Current + 1 + r.roll(others)) % len(r.Lives)
	}
	r.events.Add(Drew{r.Current, kind, card.Title})
	if len(card.Options) > 0 {
		r.enter(Choosing)
		return
	}
	r.apply(Option{Effect: card.Effect})
	r.enter(Reading)
}

func (r *Round) choose(index int) {
	option := r.Up.Card.Options[index]
	if r.Up.Focus = index; option.Odds > 0 {
		if r.Up.Luck = Unlucky; r.roll(WheelPips) < option.Odds {
			r.Up.Luck, option = Lucky, option.Won()
		}
	}
	r.events.Add(Chose{r.Current, r.Up.Kind, index, r.Up.Luck, option})
	r.apply(option)

	switch {
	case r.Up.Kind == Fork:
		r.Branch, r.Up = index+1, Up{}
		r.enter(Moving)
	case r.Up.Luck != "" || r.ComputersTurn():
		// The card stays, to show how it came out.
		r.enter(Reading)
	default:
		r.endTurn()
	}
}

func (r *Round) apply(option Option) {
	life := r.Life()
	r.pay(Paid{Player: r.Current, Amount: life.take(&option), Reason: ForCard})
	r.pay(Paid{Player: r.Current, Amount: -option.Gift, Reason: ForGift})
	r.pay(Paid{Player: r.Up.Other, Amount: option.Gift, Reason: ForGift})
	r.Lives[r.Up.Other].Joy += option.Shared
	if r.Up.Kind == Event && option.Joy > life.HighlightJoy {
		life.Highlight, life.HighlightJoy = r.Up.Card.Title, option.Joy
	}
}

// Retired reports whether a player has reached Suomenlinna.
func (r *Round) Retired(player int) bool { return r.Tile(player).Kind == End }

// endTurn passes to the next player who has not retired.
func (r *Round) endTurn() {
	r.Up = Up{}
	for range r.Lives {
		if r.Current = (r.Current + 1) % len(r.Lives); r.Current == 0 {
			r.noteFortunes()
		}
		if !r.Retired(r.Current) {
			r.Hurried = r.Hurried && r.ComputersTurn()
			r.enter(Turn)
			r.events.Add(TurnBegan{r.Current})
			return
		}
	}
	r.enter(Over)
}

func (r *Round) noteFortunes() {
	for i := range r.Lives {
		life := &r.Lives[i]
		life.Fortunes = append(life.Fortunes, life.Total(&r.Tuning))
	}
}

// Standing is a player's place in the ranking. Equal totals share one.
type Standing struct{ Player, Place, Total int }

// Ranking returns the players from the first place down.
func (r *Round) Ranking() []Standing {
	ranking := make([]Standing, len(r.Lives))
	for i := range r.Lives {
		ranking[i] = Standing{i, 1, r.Lives[i].Total(&r.Tuning)}
		for j := range r.Lives {
			if r.Lives[j].Total(&r.Tuning) > ranking[i].Total {
				ranking[i].Place++
			}
		}
	}
	slices.SortStableFunc(ranking, func(a, b Standing) int { return a.Place - b.Place })
	return ranking
}
