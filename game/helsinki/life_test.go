package helsinki_test

import (
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

func TestAPaydayPaysOnceWhetherWalkedOverOrLandedOn(t *testing.T) {
	for name, pips := range map[string]int{"landed on": 2, "walked over": 3} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, plain(t, helsinki.Event, helsinki.Payday, helsinki.Event, helsinki.Event), people(1), 1)
			g.Life().Career = &helsinki.Career{Salary: 20_000, Bonus: 100, Joy: 2}
			g.turn(pips)
			g.turn(1)
			want := helsinki.Paid{Amount: 20_000 + 100*pips - g.Tuning.Rent, Reason: helsinki.ForPayday, Joy: 2, Costs: g.Tuning.Rent}
			same(t, "payments", only[helsinki.Paid](g.log), []helsinki.Paid{want})
			same(t, "cash", g.Life().Cash, g.Tuning.Cash+want.Amount)
			same[game.Event](t, "after entering", g.log[slices.Index(g.log, game.Event(helsinki.MoveStep{Tile: "2"}))+1], want)
		})
	}
}

func TestPaydaysBringRaisesUpkeepAndGrowth(t *testing.T) {
	g := playing(t, plain(t, helsinki.Payday, helsinki.Payday), people(1), 1)
	life := g.Life()
	life.Career, life.Income, life.Delight = &helsinki.Career{Salary: 20_000, Raise: 1000}, 500, 1
	life.Home, life.HomeValue, life.Children = &helsinki.Home{Upkeep: 3000, Growth: 10, Joy: 2, Room: 4}, 100_000, 2
	g.turn(2)
	same(t, "cash", life.Cash, g.Tuning.Cash+17_500+18_500)
	same(t, "home", life.HomeValue, 121_000)
	same(t, "joy", life.Joy, 2*(1+2+4))
}

func TestTuitionIsChargedOnEnteringEachStudyTile(t *testing.T) {
	g := playing(t, plain(t, helsinki.Study, helsinki.Study, helsinki.Event), people(1), 1)
	g.turn(2)
	g.turn(1)
	fee := helsinki.Paid{Amount: -g.Tuning.Tuition, Reason: helsinki.ForTuition}
	same(t, "payments", only[helsinki.Paid](g.log), []helsinki.Paid{fee, fee})
	same(t, "studying and degree", []bool{g.Life().Studying, g.Life().Degree}, []bool{true, false})
}

func TestWhoeverCannotPayBorrowsWithInterest(t *testing.T) {
	box := plain(t, helsinki.Study, helsinki.Payday, helsinki.Payday)
	box.Tuning.Cash, box.Tuning.Tuition, box.Tuning.Rent, box.Tuning.Interest = 1000, 11_000, 0, 5
	g := playing(t, box, people(1), 1)
	life := g.Life()
	g.turn(1)
	same(t, "cash and loan", []int{life.Cash, life.Loan}, []int{0, 10_000})
	g.turn(1)
	same(t, "after a payday with no job", []int{life.Cash, life.Loan}, []int{0, 10_500})
	life.Career = &helsinki.Career{Salary: 20_000}
	g.turn(1)
	same(t, "after wages", []int{life.Cash, life.Loan}, []int{20_000 - 10_500 - 525, 0})
}

func TestGraduationGivesTheDegreeWhoseJobIsOfferedOnce(t *testing.T) {
	for seed := range game.Seed(10) {
		g := playing(t, plain(t, helsinki.CareerStop, helsinki.Study, helsinki.Graduation, helsinki.CareerStop, helsinki.CareerStop), people(1), seed)
		life := g.Life()
		degreeJobOffered := func() bool {
			g.spin(10)
			g.in(helsinki.Choosing)
			return slices.ContainsFunc(g.Up.Card.Options, func(o helsinki.Option) bool { return o.Career != nil && o.Career.Degree })
		}
		same(t, "offered to a school leaver", degreeJobOffered(), false)
		g.choose(0)
		g.turn(10)
		same(t, "studying, degree and its job", []bool{life.Studying, life.Degree, life.DegreeCareer}, []bool{false, true, false})
		same(t, "offered to a graduate", degreeJobOffered(), true)
		g.choose(0)
		same(t, "taken", life.DegreeCareer && life.Career.Degree, true)
		job := life.Career.Name
		same(t, "offered again", degreeJobOffered(), false)
		g.choose(0)
		same(t, "job kept", life.Career.Name, job)
	}
}

func TestMovingHomeSellsTheOldOne(t *testing.T) {
	g := playing(t, plain(t, helsinki.HomeStop, helsinki.HomeStop), people(1), 1)
	life := g.Life()
	for range 2 {
		g.spin(1)
		home := g.Up.Card.Options[1].Home
		g.choose(1)
		same(t, "home", life.Home, home)
		same(t, "value", life.HomeValue, home.Price)
		same(t, "balance", life.Cash-life.Loan, g.Tuning.Cash-home.Price)
	}
}

func TestMarryingAndChildrenAreChoices(t *testing.T) {
	for _, yes := range []bool{true, false} {
		g := playing(t, plain(t, helsinki.WeddingStop, helsinki.FamilyStop), people(1), 1)
		for range 2 {
			g.spin(1)
			g.choose(slices.IndexFunc(g.Up.Card.Options, func(o helsinki.Option) bool { return (o.Marries || o.Children > 0) == yes }))
		}
		same(t, "married and a parent", []bool{g.Life().Married, g.Life().Children > 0}, []bool{yes, yes})
	}
}
