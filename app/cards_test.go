package app_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/exchange"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// approach is a way to a card that no other card's line leads to.
type approach struct {
	name   string
	seed   game.Seed
	skill  game.Skill
	arrive func(*testing.T, *headless.Driver)
	// data makes the data folder, if there is one.
	data func(*testing.T) string
}

func toEndCard(t *testing.T, d *headless.Driver) {
	begin(t, d)
	reach(t, d, game.Over)
	d.Until(time.Minute, d.Ended)
	d.Wait(time.Second)
}

var knownApproaches = map[string][]approach{}

func approaches(t *testing.T, entry app.Entry) []approach {
	if knownApproaches[entry.ID] == nil {
		knownApproaches[entry.ID] = findApproaches(t, entry)
	}
	return knownApproaches[entry.ID]
}

// findApproaches finds, by playing, a seed for each way that the game can end.
func findApproaches(t *testing.T, entry app.Entry) []approach {
	found := []approach{
		{name: "title", arrive: func(*testing.T, *headless.Driver) {}},
		{name: "veteran", arrive: func(*testing.T, *headless.Driver) {}, data: func(t *testing.T) string {
			// The folder's name is shown, and a player's own letters need not be in the font.
			data := filepath.Join(t.TempDir(), "data")
			if err := os.Rename(veteran(t), data); err != nil {
				t.Fatal(err)
			}
			write(t, "name = Unquoted", data, "content", "text.toml")
			return data
		}},
		{name: "pause", arrive: func(t *testing.T, d *headless.Driver) { begin(t, d); d.Tap(fyne.KeyEscape) }},
		{name: "long pause", arrive: func(t *testing.T, d *headless.Driver) {
			change(d, func(o *prefs.Options) { o.StillNight = true })
			begin(t, d)
			for range 250 {
				d.Tick(game.Stall)
			}
			d.Tap(fyne.KeyEscape)
		}},
	}
	loaded := load(t, entry)
	// A quick game does not wait for a player who does nothing.
	if loaded.CountsIn {
		found[len(found)-1].skill = game.Expert
	}
	endings := map[game.Cause]bool{}
	seeds := 200
	if loaded.SlowToDeal || entry.ID == "lucina" {
		seeds = counted(24, 200)
	}
	for seed := range game.Seed(seeds) {
		skill := []game.Skill{game.Expert, game.Novice}[min(seed, 1)]
		round := loaded.Deal(seed)
		game.PlayOut(round, round.Player(skill, seed.Stream("player")))
		if cause := round.Phases().Cause; !endings[cause] {
			endings[cause] = true
			found = append(found, approach{name: "end " + string(cause), seed: seed, skill: skill, arrive: toEndCard})
		}
	}
	return found
}

// cardsOf lists the cards that must be found from a game's title.
func cardsOf(t *testing.T, entry app.Entry, shape fyne.Size) []string {
	ids := strings.Fields("shelf title pause confirm options")
	if exploresShared(entry.ID) {
		ids = append(ids, strings.Fields("sound sight hands keys remap capture pace speech transfer content licences licence")...)
		ids = append(ids, strings.Fields("records record calendar")...)
		if !screens.RoomOn(shape).Squat {
			ids = append(ids, "tonight")
		}
	}
	if hasLessons(load(t, entry)) {
		ids = append(ids, "howto")
	}
	if entry.ID == "helsinki" {
		return append(ids, "setup", "seat", "name", "over", "story")
	}
	return append(ids, "won", "lost")
}

// exploresShared is true of one game, or of all in a long run. The cards under Options and the shelf are the same from each.
func exploresShared(id string) bool { return id == "betocsin" || counted(0, 1) == 1 }

// laptops are the small screens of a desk, at which text of normal size must fit too.
var laptops = []fyne.Size{{Width: 960, Height: 540}, {Width: 1024, Height: 600}}

// worthExploring leaves the easier screens to a long run.
// Larger text is hardest on a phone, and the largest screens have room to spare.
func worthExploring(id string, shape fyne.Size, textSize int) bool {
	switch {
	case counted(0, 1) == 1, min(shape.Width, shape.Height) < 400:
		return true
	case textSize > 100:
		return shape == desktop && id == "betocsin"
	}
	return shape.Height <= desktop.Height || id == "betocsin"
}

// TestEveryCard starts from each approach and takes every line of every card that it finds.
func TestEveryCard(t *testing.T) {
	for _, entry := range games {
		ways := approaches(t, entry)
		for _, shape := range slices.Concat(headless.Shapes, laptops) {
			for _, textSize := range []int{100, 200} {
				if !worthExploring(entry.ID, shape, textSize) {
					continue
				}
				t.Run(fmt.Sprintf("%s/%s/%d", entry.ID, headless.Name(shape), textSize), func(t *testing.T) {
					e := explorer{T: t, id: entry.ID, shape: shape, textSize: textSize, seen: map[string]bool{}, ids: map[string]bool{}}
					for _, e.way = range ways {
						e.explore(nil)
					}
					for _, id := range cardsOf(t, entry, shape) {
						if !e.ids[id] {
							t.Errorf("the %s card was never reached (an expert must win seed 0, and a novice lose one of the next few)", id)
						}
					}
				})
			}
		}
	}
}

func TestEveryLicenceCanBeReadWholeOnAPhone(t *testing.T) {
	d := start(t, configFor("", 1, headless.Shapes[0]))
	d.Take("options", "licences")
	var read string
	for !strings.Contains(read, `"Credits" "First Light is`) || !shows(d, "Page 1 of") {
		for _, entry := range d.Card().Lines() {
			if !strings.HasPrefix(entry.ID, "entry_") {
				continue
			}
			for d.Take(entry.ID); card(d) == "licence"; d.Take("next") {
				checkFits(t, d, fmt.Sprint("after ", len(read), " bytes"))
				read += strings.ReplaceAll(labels(d), "\n", "")
			}
		}
		d.Take("more")
	}
	for _, word := range strings.Fields(assets.Notices) {
		if strings.ContainsFunc(word, unicode.IsLetter) && !strings.Contains(read, word) {
			t.Fatalf("%q is never shown", word)
		}
	}
}

type explorer struct {
	*testing.T
	id        string
	shape     fyne.Size
	textSize  int
	way       approach
	open      *headless.Driver
	seen, ids map[string]bool
}

// replay starts afresh, and takes a path of lines.
func (e *explorer) replay(path []string) *headless.Driver {
	config := configFor(e.id, e.way.seed, e.shape)
	// A sixth game has no place on the coast, and makes a list of the shelf.
	if e.id != "example" {
		config.Catalogue = games[:len(shipped)]
	}
	if e.way.skill != "" {
		config.Pilot = headless.Pilot(e.way.skill, e.way.seed)
	}
	if e.way.data != nil {
		config.Data = e.way.data(e.T)
		config.Exchange = exchange.Folder(filepath.Join(config.Data, "downloads"))
	}
	if e.open != nil {
		e.open.Close()
	}
	d := start(e.T, config)
	e.open = d
	change(d, func(o *prefs.Options) { o.TextSize = e.textSize })
	e.way.arrive(e.T, d)
	d.Take(path...)
	d.Tick(game.Stall)
	return d
}

// identity tells cards apart by their heading and lines, whatever values those show.
func identity(d *headless.Driver) string {
	if d.Card() == nil {
		return ""
	}
	id := card(d)
	for _, object := range d.Card().Object().Objects {
		switch part := object.(type) {
		case *widgets.Line:
			// A seat more or less makes no new card.
			if !strings.HasPrefix(part.ID, "seat_") {
				id += " " + part.ID
			}
		case *widgets.Label:
			// A notice changes the layout. It is tried on two cards, to save time.
			if card(d) == "shelf" || card(d) == "title" {
				id += " noticed"
			}
		case *widgets.Heading:
			// These cards differ only in the name at their head.
			if !slices.Contains([]string{"capture", "seat", "licence", "story"}, card(d)) {
				id += " " + part.AccessibilityLabel()
			}
		}
	}
	return id
}

// state is everything that taking a line might change.
func state(d *headless.Driver) string {
	return fmt.Sprintf("%s %v %p %v %v %q", card(d), d.Phase(), d.Round(), d.Options(), d.Quit, labels(d))
}

func (e *explorer) explore(path []string) {
	d := e.replay(path)
	here := identity(d)
	if e.seen[here] && (len(path) > 0 || e.way.name != "long pause") {
		return
	}
	e.seen[here], e.ids[card(d)] = true, true
	where := fmt.Sprint(e.way.name, path)
	checkCard(e.T, d, where)

	var onward [][]string
	lines := slices.Clone(d.Card().Lines())
	d.Card().RingTo(lines[0].ID)
	untouched, options := state(d), d.Options()
	for i, line := range lines {
		// Most lines can be undone, which is far quicker than starting afresh.
		if i > 0 {
			if d.SetOptions(options); identity(d) != here {
				d.Tap(fyne.KeyEscape)
			}
			// The next click must not be the second half of a double one.
			for range 11 {
				d.Tick(50 * time.Millisecond)
			}
			if d.Card() != nil {
				d.Card().RingTo(lines[0].ID)
			}
			if identity(d) != here || state(d) != untouched {
				d = e.replay(path)
			}
		}
		d.Card().RingTo(line.ID)
		before, taken := state(d), d.Line(line.ID)
		at := middle(taken).AddXY(1, 0)
		at.Y = min(max(at.Y, 1), e.shape.Height-1)
		d.Click(at)
		if taken.Adjust != nil && state(d) == before {
			d.Click(at.SubtractXY(widgets.Target/2, 0))
		}
		if taken.Entry() != nil {
			typeText(d, "a")
			d.Tap(fyne.KeyReturn)
		}
		if state(d) == before {
			e.Errorf("%s: %s does nothing", where, line.ID)
		}
		// Each game is explored in its own run.
		otherGame := card(d) == "title" && strings.HasPrefix(here, "shelf") && line.ID != e.id
		shared := strings.HasPrefix(here, "options") || strings.HasPrefix(here, "shelf") && card(d) != "title"
		otherGame = otherGame || strings.HasPrefix(here, "tonight") && card(d) == "title" || shared && !exploresShared(e.id)
		if next := identity(d); next != "" && !e.seen[next] && !otherGame {
			onward = append(onward, append(slices.Clone(path), line.ID))
		}
	}
	for _, path := range onward {
		e.explore(path)
	}
}

func checkCard(t *testing.T, d *headless.Driver, where string) {
	t.Helper()
	c, screen := d.Card(), d.Layers().Root.Size()
	if c.Ring() != c.Lines()[0] && card(d) != "shelf" {
		t.Errorf("%s: the ring opens on %s", where, c.Ring().ID)
	}
	for _, line := range c.Lines() {
		checkTarget(t, line, where)
	}

	checkFits(t, d, where)

	// Scrolled to the top nothing is above the window, and to the bottom nothing below it.
	c.Scrolled(-1e6)
	checkText(t, c.Object(), box{0, 0, screen.Width, 1e6}, where)
	c.Scrolled(1e6)
	checkText(t, c.Object(), box{0, -1e6, screen.Width, screen.Height}, where)

	for _, keys := range [][]fyne.KeyName{{fyne.KeyTab}, {shift, fyne.KeyTab}} {
		c.RingTo(c.Lines()[0].ID)
		visited := map[string]bool{}
		for range c.Lines() {
			visited[moveRing(t, d, where, keys...)] = true
		}
		if card(d) != "capture" && (len(visited) != len(c.Lines()) || c.Ring() != c.Lines()[0]) {
			t.Errorf("%s: %v visits %v and ends on %s", where, keys, visited, c.Ring().ID)
		}
	}
	checkArrows(t, d, where)
}

func checkFits(t *testing.T, d *headless.Driver, where string) {
	t.Helper()
	if d.Options().TextSize == 100 && d.Card().Overflows() {
		t.Errorf("%s: the %s card scrolls at normal text size", where, card(d))
	}
}

const shift fyne.KeyName = "LeftShift"

// moveRing presses a chord, and returns the line that then has the ring.
func moveRing(t *testing.T, d *headless.Driver, where string, chord ...fyne.KeyName) string {
	t.Helper()
	if card(d) != "capture" {
		for _, key := range chord {
			d.Hold(key)
		}
		d.Tick(headless.Frame)
		for _, key := range chord {
			d.Release(key)
		}
	} else {
		// Any key would be captured.
		d.Card().Step(1)
	}
	ring, screen := d.Card().Ring(), d.Layers().Root.Size()
	if !(box{0, 0, screen.Width, screen.Height}).holds(boxOf(ring, ring.Position())) {
		t.Errorf("%s: the ring is on %s at %v %v, out of view", where, ring.ID, ring.Position(), ring.Size())
	}
	if d.Window().Canvas().Focused() != cmp.Or[fyne.Focusable](ring.Entry(), ring) || !ring.State().Focused {
		t.Errorf("%s: %s has the ring but not the focus", where, ring.ID)
	}
	return ring.ID
}

func checkArrows(t *testing.T, d *headless.Driver, where string) {
	t.Helper()
	lines := d.Card().Lines()
	first, last := lines[0].ID, lines[len(lines)-1].ID
	reached := []string{first}
	for i := 0; i < len(reached); i++ {
		from := reached[i]
		for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight} {
			if d.Line(from).Adjust != nil && (key == fyne.KeyLeft || key == fyne.KeyRight) {
				continue
			}
			d.Card().RingTo(from)
			to := moveRing(t, d, where, key)
			// Among the world, up and down go by place, and left and right in order.
			backwards, forwards := fyne.KeyLeft, fyne.KeyRight
			if d.Card().IsSheet() {
				backwards, forwards = fyne.KeyUp, fyne.KeyDown
			}
			if from == first && key == backwards && to != last || from == last && key == forwards && to != first {
				t.Errorf("%s: %s from %s goes to %s, and does not wrap", where, key, from, to)
			}
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	if len(reached) != len(lines) {
		t.Errorf("%s: arrows reach only %v", where, reached)
	}
}
