package helsinki

import "firstlight/game/save"

type savedBox struct {
	Tuning   savedTuning `json:"Tuning"`
	Board    savedBoard  `json:"Board"`
	Deck     savedDeck   `json:"Deck"`
	Fallback savedDeck   `json:"Fallback"`
	Names    []string    `json:"Names"`
}

type savedTuning struct {
	Cash     int     `json:"Cash"`
	Tuition  int     `json:"Tuition"`
	Rate     int     `json:"Rate"`
	Rent     int     `json:"Rent"`
	Interest int     `json:"Interest"`
	Spin     float64 `json:"Spin"`
	Step     float64 `json:"Step"`
	Land     float64 `json:"Land"`
	Card     float64 `json:"Card"`
	Choice   float64 `json:"Choice"`
	Turn     float64 `json:"Turn"`
	Think    float64 `json:"Think"`
	Read     float64 `json:"Read"`
}

type savedBoard struct {
	Tiles []savedTile `json:"Tiles"`
}

type savedTile struct {
	ID   string   `json:"ID"`
	Name string   `json:"Name"`
	Kind Kind     `json:"Kind"`
	X    float64  `json:"X"`
	Y    float64  `json:"Y"`
	Next []string `json:"Next"`
}

type savedDeck struct {
	Events     []savedCard   `json:"Events"`
	Careers    []savedCareer `json:"Careers"`
	Homes      []savedHome   `json:"Homes"`
	Graduation savedCard     `json:"Graduation"`
	Wedding    savedCard     `json:"Wedding"`
	Family     savedCard     `json:"Family"`
	Retirement savedCard     `json:"Retirement"`
}

type savedCard struct {
	savedEffect
	Title   string        `json:"Title"`
	Text    string        `json:"Text"`
	Needs   Need          `json:"Needs,omitempty"`
	Field   string        `json:"Field,omitempty"`
	Options []savedOption `json:"Options,omitempty"`
}

type savedEffect struct {
	Money   int `json:"Money,omitempty"`
	Joy     int `json:"Joy,omitempty"`
	Income  int `json:"Income,omitempty"`
	Delight int `json:"Delight,omitempty"`
	Gift    int `json:"Gift,omitempty"`
	Shared  int `json:"Shared,omitempty"`
}

type savedOption struct {
	savedEffect
	Label    string       `json:"Label"`
	Odds     int          `json:"Odds,omitempty"`
	Prize    int          `json:"Prize,omitempty"`
	Glory    int          `json:"Glory,omitempty"`
	Marries  bool         `json:"Marries,omitempty"`
	Children int          `json:"Children,omitempty"`
	Career   *savedCareer `json:"Career,omitempty"`
	Home     *savedHome   `json:"Home,omitempty"`
}

type savedCareer struct {
	Name   string `json:"Name"`
	Story  string `json:"Story"`
	Field  string `json:"Field"`
	Degree bool   `json:"Degree,omitempty"`
	Salary int    `json:"Salary"`
	Raise  int    `json:"Raise"`
	Bonus  int    `json:"Bonus"`
	Joy    int    `json:"Joy"`
	Fee    int    `json:"Fee"`
}

type savedHome struct {
	Name   string `json:"Name"`
	Story  string `json:"Story"`
	Price  int    `json:"Price"`
	Upkeep int    `json:"Upkeep"`
	Growth int    `json:"Growth"`
	Joy    int    `json:"Joy"`
	Room   int    `json:"Room"`
}

func saveBox(b Box) savedBox {
	tiles := save.Each(b.Board.Tiles, func(t Tile) savedTile { return savedTile(t) })
	return savedBox{
		Tuning: savedTuning(b.Tuning), Board: savedBoard{Tiles: tiles},
		Deck: saveDeck(b.Deck), Fallback: saveDeck(b.Fallback), Names: b.Names,
	}
}

func loadBox(b savedBox) Box {
	tiles := save.Each(b.Board.Tiles, func(t savedTile) Tile { return Tile(t) })
	return Box{
		Tuning: Tuning(b.Tuning), Board: Board{Tiles: tiles},
		Deck: loadDeck(b.Deck), Fallback: loadDeck(b.Fallback), Names: b.Names,
	}
}

func saveDeck(d Deck) savedDeck {
	return savedDeck{
		Events: save.Each(d.Events, saveCard), Careers: save.Each(d.Careers, saveCareer), Homes: save.Each(d.Homes, saveHome),
		Graduation: saveCard(d.Graduation), Wedding: saveCard(d.Wedding),
		Family: saveCard(d.Family), Retirement: saveCard(d.Retirement),
	}
}

func loadDeck(d savedDeck) Deck {
	return Deck{
		Events: save.Each(d.Events, loadCard), Careers: save.Each(d.Careers, loadCareer), Homes: save.Each(d.Homes, loadHome),
		Graduation: loadCard(d.Graduation), Wedding: loadCard(d.Wedding),
		Family: loadCard(d.Family), Retirement: loadCard(d.Retirement),
	}
}

func saveCard(c Card) savedCard {
	return savedCard{
		Title: c.Title, Text: c.Text, Needs: c.Needs, Field: c.Field,
		savedEffect: savedEffect(c.Effect), Options: save.Each(c.Options, saveOption),
	}
}

func loadCard(c savedCard) Card {
	return Card{
		Title: c.Title, Text: c.Text, Needs: c.Needs, Field: c.Field,
		Effect: Effect(c.savedEffect), Options: save.Each(c.Options, loadOption),
	}
}

func saveOption(o Option) savedOption {
	return savedOption{
		Label: o.Label, savedEffect: savedEffect(o.Effect),
		Odds: o.Odds, Prize: o.Prize, Glory: o.Glory, Marries: o.Marries, Children: o.Children,
		Career: save.Maybe(o.Career, saveCareer), Home: save.Maybe(o.Home, saveHome),
	}
}

func loadOption(o savedOption) Option {
	return Option{
		Label: o.Label, Effect: Effect(o.savedEffect),
		Odds: o.Odds, Prize: o.Prize, Glory: o.Glory, Marries: o.Marries, Children: o.Children,
		Career: save.Maybe(o.Career, loadCareer), Home: save.Maybe(o.Home, loadHome),
	}
}

func saveCareer(c Career) savedCareer { return savedCareer(c) }
func loadCareer(c savedCareer) Career { return Career(c) }
func saveHome(h Home) savedHome       { return savedHome(h) }
func loadHome(h savedHome) Home       { return Home(h) }
