package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/content"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/game/helsinki"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

func helsinkiConfig(shape fyne.Size) app.Config {
	config := configFor("helsinki", 1, shape)
	config.Catalogue = shipped
	return config
}

func life(d *headless.Driver) *helsinki.Round { return d.Round().(*helsinki.Round) }

func typeText(d *headless.Driver, text string) {
	for _, letter := range text {
		d.Window().Canvas().Focused().TypedRune(letter)
		d.Tick(headless.Frame)
	}
}

// liveOut plays to the end card in long frames, to save time.
func liveOut(t *testing.T, d *headless.Driver) {
	t.Helper()
	for frames := 0; !d.Ended(); frames++ {
		if d.Tick(100 * time.Millisecond); frames > 36_000 {
			t.Fatalf("still in %v", d.Phase())
		}
	}
}

func TestTypedNamesStayPlainTextToTheRanking(t *testing.T) {
	for _, name := range []string{"%s <b>", "{name} {other}", "WWWWWWWWWWWWWWWWWWWW", "Пётр Ильич"} {
		config := configFor("helsinki", 1, headless.Shapes[0])
		config.Pilot = headless.Pilot(game.Regular, 1)
		d := start(t, config)
		d.Take("begin", "seat_1", "type")
		typeText(d, " "+name)
		d.Take("done", "back", "start")
		reach(t, d, game.Playing)
		if d.Tick(headless.Frame); !shows(d, name+"'s turn") {
			t.Errorf("no turn for %q in %s", name, labels(d))
		}
		if liveOut(t, d); !shows(d, ". "+name+`"`) {
			t.Errorf("no place for %q in %s", name, labels(d))
		}
		d.Wait(time.Second)
		checkCard(t, d, name)
		if d.Take("story"); !strings.Contains(readThrough(d), ". "+name+", €") {
			t.Errorf("no story for %q", name)
		}
	}
}

func TestTheCountStaysUnderThePointerThatChangesIt(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := start(t, helsinkiConfig(shape))
		d.Take("begin")
		count := d.Line("count")
		plus := middle(count).AddXY(count.Size().Width/2-30, 0)
		for range 4 {
			d.Click(plus)
		}
		if seats := len(life(d).Seats); seats != 6 || card(d) != "setup" {
			t.Errorf("%s: four clicks led to %d seats, on %s", headless.Name(shape), seats, card(d))
		}
	}
}

func TestPressesTooFastToSpinAreExplained(t *testing.T) {
	d := start(t, helsinkiConfig(desktop))
	begin(t, d)
	for range 20 {
		d.Tap(fyne.KeySpace)
		d.Wait(150 * time.Millisecond)
	}
	if d.Phase() != helsinki.Turn || !shows(d, "One press") {
		t.Errorf("%v, with %s", d.Phase(), labels(d))
	}
}

func TestTheBoardStaysBehindThePauseCard(t *testing.T) {
	d := start(t, helsinkiConfig(desktop))
	begin(t, d)
	if d.Tap(fyne.KeyEscape); card(d) != "pause" || !d.Layers().HUD.Shown() || shows(d, "Spin") {
		t.Errorf("%s is up, with %s", card(d), labels(d))
	}
}

func TestEveryCardOfTheDeckFits(t *testing.T) {
	for i, shape := range headless.Shapes[:counted(2, len(headless.Shapes))] {
		d := start(t, helsinkiConfig(shape))
		change(d, func(o *prefs.Options) { o.TextSize = 200 - i%2*100 })
		begin(t, d)
		r := life(d)
		for _, event := range r.Deck.Events {
			r.Phase, r.Age, r.Up = helsinki.Turn, 0, helsinki.Up{}
			d.Tick(0)
			if r.Phase, r.Up = helsinki.Reading, (helsinki.Up{Kind: helsinki.Event, Card: event, Other: 1}); len(event.Options) > 0 {
				r.Phase = helsinki.Choosing
			}
			if d.Tick(0); !shows(d, event.Title) || strings.ContainsAny(labels(d), "{}") {
				t.Fatalf("%q is shown as %s", event.Title, labels(d))
			}
			d.Card().Scrolled(-1e6)
			checkText(t, d.Card().Object(), box{0, 0, shape.Width, 1e6}, event.Title)
		}
	}
}

func TestEveryTileCanBeSteppedToAndHoldsItsWords(t *testing.T) {
	for _, textSize := range []int{100, 200} {
		d := start(t, helsinkiConfig(desktop))
		change(d, func(o *prefs.Options) { o.TextSize, o.ReducedMotion = textSize, true })
		begin(t, d)
		for _, want := range life(d).Board.Tiles[1:] {
			d.Tap(fyne.KeyRight)
			d.Wait(time.Second / 4)
			tile, is := d.Window().Canvas().Focused().(fyne.Widget)
			if !is || !strings.HasPrefix(tile.(fyne.Accessible).AccessibilityLabel(), want.Name+": ") {
				t.Fatalf("the focus is not on %s", want.Name)
			}
			checkTarget(t, tile, want.Name)
			parts := fyne.Container{Objects: tile.CreateRenderer().Objects()}
			checkText(t, &parts, boxOf(tile, fyne.Position{}), want.Name)
		}
	}
}

func TestLookingAheadFollowsThePawnsOwnWay(t *testing.T) {
	d := start(t, helsinkiConfig(desktop))
	begin(t, d)
	life(d).Life().At = life(d).Board.Index("st-pauls")
	if d.Tap(fyne.KeyRight); !shows(d, "Hermanni, 1 ahead") {
		t.Errorf("it shows %s", labels(d))
	}
}

func TestTheLogTellsAWholeRoundAndHoldsTheGame(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := start(t, helsinkiConfig(shape))
		d.Take("begin", "seat_3", "seat_4", "seat_5", "seat_6", "start")
		reach(t, d, game.Playing)
		life(d).Seats[0].Computer = game.Regular
		d.Until(time.Hour, func() bool { return len(headless.Heard[helsinki.SpinResult](d)) == 6 })
		d.Tap(fyne.KeyL)
		d.Take("log")
		d.Wait(20 * time.Second)
		checkCard(t, d, "log")
		if spins := len(headless.Heard[helsinki.SpinResult](d)); spins != 6 {
			t.Errorf("%s: the game went on to %d spins", headless.Name(shape), spins)
		}
		if log := readThrough(d); strings.Count(log, " spins ") != 6 {
			t.Errorf("%s: the log is %s", headless.Name(shape), log)
		}
	}
}

// readThrough turns every page of the book that is open, and returns their labels.
func readThrough(d *headless.Driver) (read string) {
	for book := card(d); card(d) == book; d.Take("next") {
		read += labels(d)
	}
	return read
}

func TestASeatIsHandedOverFromThePlayersCard(t *testing.T) {
	for _, shape := range headless.Shapes {
		d := start(t, helsinkiConfig(shape))
		begin(t, d)
		d.Tap(fyne.KeyL)
		d.Tick(game.Stall)
		checkCard(t, d, "players")
		d.Take("seat_1", "back")
		if d.Wait(5 * time.Second); len(headless.Heard[helsinki.SpinResult](d)) == 0 {
			t.Errorf("%s: the computer did not take the seat", headless.Name(shape))
		}
	}
}

func TestATouchOnTheOverviewZoomsInThere(t *testing.T) {
	d := start(t, helsinkiConfig(headless.Shapes[0]))
	begin(t, d)
	d.Wait(2 * time.Second)
	near, _ := d.Shot()
	d.Tap(fyne.KeyM)
	d.Wait(3 * time.Second)
	far, _ := d.Shot()
	d.Touch(fyne.NewPos(280, 480))
	d.Wait(3 * time.Second)
	there, _ := d.Shot()
	if far.HalfHeight() < 5*near.HalfHeight() || there.HalfHeight() > 1.05*near.HalfHeight() ||
		there.Subject[0] < far.Subject[0]+3 || there.Subject[1] > far.Subject[1]-3 || d.Phase() != helsinki.Turn {
		t.Errorf("from %+v to %+v to %+v, in %v", near, far, there, d.Phase())
	}
}

func TestABadBoardIsRefusedWithItsLine(t *testing.T) {
	board, err := assets.Content.ReadFile("content/helsinki/board.toml")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(board), "\n")
	at := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, `id = "ilmala"`) })
	for cause, swap := range map[string][2]string{
		"loop":     {`["expo-centre"]`, `["taivaskallio"]`},
		"dead end": {`, next = ["expo-centre"]`, ``},
		`"sauna"`:  {`"event"`, `"sauna"`},
	} {
		edited, library := slices.Clone(lines), content.Library{Folder: t.TempDir()}
		edited[at] = strings.Replace(edited[at], swap[0], swap[1], 1)
		write(t, strings.Join(edited, "\n"), library.Folder, "helsinki", "board.toml")
		var used helsinki.Board
		err := library.Load("helsinki/board.toml", &used)
		faults := fmt.Sprint(library.Faults())
		if err != nil || len(used.Check()) > 0 || !strings.Contains(faults, fmt.Sprintf("helsinki/board.toml:%d: ", at+1)) || !strings.Contains(faults, cause) {
			t.Errorf("%s on line %d: %v, %s", cause, at+1, err, faults)
		}
	}
}

const oneCardDeck = `events = [{ title = "Sauna turn", text = "Thursday at seven.", joy = 1 }]`

func TestABrokenDeckFallsBackAndAMendedOneDealsTheNextGame(t *testing.T) {
	hushLog(t)
	config := helsinkiConfig(desktop)
	config.Data = t.TempDir()
	save := func(deck string) func() {
		return func() { write(t, deck, config.Data, "content", "helsinki", "deck.toml") }
	}
	save(strings.TrimSuffix(oneCardDeck, "]"))()
	d := start(t, config)
	if !shows(d, "deck.toml:1") {
		t.Errorf("no notice in %s", labels(d))
	}
	d.Begin("begin")
	reach(t, d, game.Playing)
	if edit(t, d, save(oneCardDeck)); len(life(d).Deck.Events) < 120 {
		t.Errorf("the game in play has %d cards", len(life(d).Deck.Events))
	}
	d.Tap(fyne.KeyEscape)
	d.Take("restart")
	if events := life(d).Deck.Events; len(events) != 1 || events[0].Title != "Sauna turn" {
		t.Errorf("the next game has %d cards", len(events))
	}
}

func TestAGameSavedBeforeTheDeckWasEditedFinishes(t *testing.T) {
	config := helsinkiConfig(desktop)
	config.Data, config.Pilot = t.TempDir(), headless.Pilot(game.Regular, 1)
	d := start(t, config)
	begin(t, d)
	d.Wait(time.Minute)
	d.Close()

	write(t, oneCardDeck, config.Data, "content", "helsinki", "deck.toml")
	d = start(t, config)
	d.Take("continue")
	liveOut(t, d)
	drawn := headless.Heard[helsinki.Drew](d)
	if len(drawn) < 10 || slices.ContainsFunc(drawn, func(e helsinki.Drew) bool { return e.Title == "Sauna turn" }) || !shows(d, "Finish a life") {
		t.Errorf("it drew %v, and ended with %s", drawn, labels(d))
	}
}

func TestPressingOnThroughTheEndingDoesNotDismissTheLifeStories(t *testing.T) {
	config := configFor("helsinki", 7, desktop)
	config.Pilot = headless.Pilot(game.Expert, 7)
	d := start(t, config)
	begin(t, d)
	reach(t, d, game.Over)
	for d.Card() == nil {
		d.Tap(fyne.KeySpace)
	}
	for range 4 {
		d.Wait(time.Second / 2)
		d.Tap(fyne.KeySpace)
	}
	if !d.Ended() {
		t.Errorf("the game went on to %v", d.Phase())
	}
}

func TestANameIsEditedAndPastedAsAnywhereElse(t *testing.T) {
	d := start(t, helsinkiConfig(desktop))
	d.Take("begin", "seat_1", "type")
	paste := func(text string) {
		d.App.Clipboard().SetContent(text)
		d.Window().Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: d.App.Clipboard()})
	}
	paste("Väinö")
	typeKey(d, fyne.KeyLeft)
	typeKey(d, fyne.KeyBackspace)
	typeText(d, "p r")
	d.Click(d.Line("name").Position().AddXY(30, 50))
	typeText(d, "X")
	if d.Tap(fyne.KeyReturn); life(d).Seats[0].Name != "XVäip rö" {
		t.Errorf("the name is %q", life(d).Seats[0].Name)
	}

	d.Take("type")
	paste("Two\nrows" + strings.Repeat("ä", 1000))
	if d.Tap(fyne.KeyReturn); life(d).Seats[0].Name != "Two rows"+strings.Repeat("ä", helsinki.MostInName-8) {
		t.Errorf("a long paste gave %q", life(d).Seats[0].Name)
	}
}
