package helsinki

import "slices"

// offered is how many careers or homes a STOP tile puts up.
const offered = 3

func (r *Round) suits(card *Card) bool {
	life := r.Life()
	return needs[card.Needs](life) && (card.Field == "" || life.Career != nil && life.Career.Field == card.Field) &&
		(len(r.Lives) > 1 || !card.Social())
}

// drawEvent deals a card that suits the player. None repeats until no such card is left.
func (r *Round) drawEvent() Card {
	for range 2 {
		suited := slices.DeleteFunc(slices.Clone(r.Undrawn), func(card int) bool { return !r.suits(&r.Deck.Events[card]) })
		if len(suited) > 0 {
			card := suited[r.roll(len(suited))]
			r.Undrawn = slices.DeleteFunc(r.Undrawn, func(other int) bool { return other == card })
			return r.Deck.Events[card]
		}
		r.Undrawn = r.Undrawn[:0]
		for card := range r.Deck.Events {
			r.Undrawn = append(r.Undrawn, card)
		}
	}
	return r.Fallback.Events[r.roll(len(r.Fallback.Events))]
}

func (r *Round) drawFixed(pick func(*Deck) Card) Card {
	if card := pick(&r.Deck); card.Title != "" {
		return card
	}
	return pick(&r.Fallback)
}

// offerCareers puts up jobs. A graduate gets those that the degree opened, once; anyone else
// gets the others, and may keep the job that they have.
func (r *Round) offerCareers() Card {
	life := r.Life()
	upgrade := life.Degree && !life.DegreeCareer
	jobs := deal(r, r.Deck.Careers, r.Fallback.Careers, func(job Career) bool {
		return job.Degree == upgrade && (life.Career == nil || job.Name != life.Career.Name)
	})
	var card Card
	if life.Career != nil && !upgrade {
		card.Options, jobs = []Option{{}}, jobs[:min(len(jobs), offered-1)]
	}
	for i := range jobs {
		card.Options = append(card.Options, Option{Career: &jobs[i]})
	}
	return card
}

// offerHomes puts up homes. The first option is always to stay as one is.
func (r *Round) offerHomes() Card {
	life := r.Life()
	homes := deal(r, r.Deck.Homes, r.Fallback.Homes, func(home Home) bool { return life.Home == nil || home.Name != life.Home.Name })
	card := Card{Options: []Option{{}}}
	for i := range homes {
		card.Options = append(card.Options, Option{Home: &homes[i]})
	}
	return card
}

// deal picks a few things that fit, from the fallback deck if the deck has none.
func deal[T any](r *Round, deck, fallback []T, fits func(T) bool) (hand []T) {
	misfit := func(thing T) bool { return !fits(thing) }
	pile := slices.DeleteFunc(slices.Clone(deck), misfit)
	if len(pile) == 0 {
		pile = slices.DeleteFunc(slices.Clone(fallback), misfit)
	}
	for len(pile) > 0 && len(hand) < offered {
		i := r.roll(len(pile))
		hand, pile = append(hand, pile[i]), slices.Delete(pile, i, i+1)
	}
	return hand
}
