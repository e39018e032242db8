package app_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"firstlight/app/content"
	"firstlight/game/helsinki"
	"firstlight/screens"

	"pgregory.net/rapid"

	"firstlight/app"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/widgets/paint"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestTheBuiltInContentPassesItsOwnChecks(t *testing.T) {
	library := &content.Library{Strict: true}
	for _, entry := range shipped {
		if _, err := entry.Load(library); err != nil {
			t.Error(err)
		}
	}
	// Helsinki Life would deal from its fallback deck instead of failing.
	if err := errors.Join(library.Load("helsinki/deck.toml", new(helsinki.Deck)), library.Load("look.toml", new(screens.Look))); err != nil {
		t.Error(err)
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	const clean = "# Väinö's\nname = \"Yö “kello”\"\n\n[hud]\nperfect = \"Hyvä\"\n"
	for form, text := range map[string]string{
		"clean":            clean,
		"byte-order mark":  "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16 LE":        inUTF16("\ufeff"+strings.ReplaceAll(clean, "\n", "\r\n"), binary.LittleEndian),
		"UTF-16 BE":        inUTF16("\ufeff"+clean, binary.BigEndian),
		"decomposed":       strings.NewReplacer("ö", "o\u0308", "ä", "a\u0308").Replace(clean),
		"stray spaces":     strings.NewReplacer(" = \"", "\t=  \" ", "\"\n", "\u00a0\"  \n  ", "[hud]", "[ hud ]").Replace(clean),
		"no final newline": strings.TrimSpace(clean),
		"single quotes":    strings.ReplaceAll(clean, `"`, "'"),
	} {
		library := &content.Library{Folder: t.TempDir()}
		write(t, text, library.Folder, "betocsin", "text.toml")
		loaded, err := games[0].Load(library)
		if about := loaded; err != nil || len(library.Faults()) > 0 || about.Name != "Yö “kello”" || about.Begin != "Begin the night" {
			t.Errorf("%s: %q, %v, %v", form, about.Name, library.Faults(), err)
		}
	}
}

func TestEveryFaultNamesItsLineAndCause(t *testing.T) {
	const tuning, text, look = "betocsin/tuning.toml", "betocsin/text.toml", "look.toml"
	const cliff, deck = "crowfeet/tuning.toml", "helsinki/deck.toml"
	event := func(keys string) string { return `events = [{ title = "a", text = "b", ` + keys + " }]\n" }
	const air = "[[night]]\ndawn = 0\ncool = \"#000000\"\nwarm = \"#000000\"\nfog = \"#000000\"\nglow = \"#000000\"\ndaylight = 0\nstars = 0\n"
	sky := func(colours int) string { return "sky = [" + strings.Repeat(`"#000000",`, colours) + "]\n" }
	for _, c := range []struct{ file, text, want string }{
		{tuning, "\nreach = 4,2", "2: a number takes a point"},
		{tuning, "night = 1,200", "1: a number takes a point"},
		{tuning, "watches = [0, 0,5]", "1: watches must be one to four rising"},
		{tuning, "reach = \"4.2\"", "1: reach must be a number without quotes"},
		{tuning, "reach = 4.2 m", "1: "},
		{tuning, "reach = nan", "1: reach must be a number"},
		{tuning, "reach =\u00a04.2", "1: there is a no-break"},
		{tuning, "courses = 2.5", "1: courses must be a whole number"},
		{tuning, "courses = 99999999999999999999", "1: "},
		{tuning, "Full-Edge = 2", "1: Full-Edge is not a known key: write full_edge"},
		{tuning, "reach = 2\nreach = 3", "2: "},
		{tuning, "watches = []", "1: watches must have from 1"},
		{tuning, "# slower\n\nfetch_time = 2\nfall_time = 2", "3: fetch_time leads to a fault: night is too short"},
		{tuning, "[courses]\nx = 1", "1: courses must be a whole number"},
		{tuning, "# old\rreach = 2\r", "1: the lines end in the old Mac way"},
		{tuning, inUTF16("reach = 2", binary.LittleEndian), "1: this is not UTF-8"},
		{tuning, strings.Repeat("#\n", 1<<19) + "#", "1: the file is over 1 MiB"},
		{text, "\n\nname = \"Y\xf6\"", "3: this is not UTF-8"},
		{text, "name = “Night”", "1: curly quotes"},
		{text, "name = \"Night”", "1: curly quotes"},
		{text, "name = Night", "1: text needs quotes"},
		{text, "name = \" \"", "1: name must not be empty"},
		{text, "name = \"C:\\temp\"", "1: name has a line break, a tab"},
		{text, "paused = \"Course {corse}\"", "1: paused has {corse}"},
		{text, "paused = \"Course {course\"", "1: paused has a brace with no partner"},
		{tuning, "reach = 1\nperfect_tolerance = 1", "2: perfect_tolerance must be from 0 to 0.5"},
		{look, "[palette]\ngold = \"#F2C14E00\"", "2: palette.gold is too see-through"},
		{look, "[palette]\nwarm = \"#0D102C\"", "2: palette.warm cannot be read against panel"},
		{look, "[high_contrast]\ntext = \"#999999\"", "2: high_contrast.text cannot be read"},
		{tuning, "reach = .4", "1: a number needs a digit"},
		{text, `name = "My "big" tower"`, "1: a quote inside text"},
		{text, `name = "Tower`, "1: a quote is opened"},
		{text, "[hud]\ntagline = \"Hm\"", "2: hud.tagline is not a known key: move it above"},
		{look, `gold = "#FF0000"`, "1: gold is not a known key: put it under [high_contrast] or [palette]"},
		{text, "watches = [\"One\"]", "1: watches must name 4"},
		{text, "[script]\nwatch_5 = { text = \"Hm\" }", "2: script.watch_5 is not a known key"},
		{text, "[script]\nwon = \"Hm\"", "2: script.won must be a table"},
		{text, "[script.won]\ntext = \"" + strings.Repeat("a ", 50) + "\"", "2: script.won.text is over 80"},
		{text, "\n[script.opening_2]\ntext = \"" + strings.Repeat("a ", 39) + "\"", "2: script.opening_2 makes its scene last 9.2 s"},
		{look, "[palette]\ngold = #F2C14E", "2: a colour needs quotes"},
		{look, "[palette]\ngold = \"yellow\"", "2: palette.gold is wrong"},
		{look, "[palette]\ntext = \"#202550\"", "2: palette.text cannot be read"},
		{look, air + sky(5) + air, "10: night.2 has no sky"},
		{look, air + sky(5) + air + sky(5), "11: night.2.dawn must be later"},
		{look, air + sky(4), "9: night.1.sky must have 5 items"},
		{look, air + sky(6), "9: night.1.sky must have 5 items"},
		{tuning, "night = 75\nreach = 4\nfetch_time = 2\nfall_time = 2", "3: fetch_time leads to a fault: night is too short"},
		{cliff, "height = 100\nnight = 600", "1: height leads to a fault: foot_ledge and top_ledge seldom give a fair cliff"},
		{cliff, "night = 600\nheight = 90", "2: height leads to a fault: foot_ledge and top_ledge seldom give a fair cliff"},
		{cliff, "wind = 1\nheight = 20", "2: height leads to a fault: high_tide must be from 0 to 18"},
		{cliff, "night = 30", "1: night leads to a fault: high_tide comes too fast"},
		{"madcaps/tuning.toml", "low = 20\nundashed = 200\nburn = 0", "2: undashed leads to a fault: night is too short"},
		{"madcaps/tuning.toml", "spacing = 0.9", "1: spacing is too close"},
		{deck, event(`field = "teck"`), `1: events.1.field is "teck", so the card is never dealt: the careers' fields are arts,`},
		{deck, event(`needs = "married"`) + "[wedding]\noptions = []", `1: events.1.needs is "married", so the card is never dealt`},
		{deck, event(`needs = "child", options = [{ label = "a", children = 1 }, { label = "b" }]`) + "[family]\noptions = []",
			`1: events.1.needs is "child", so the card is never dealt`},
		{deck, event(`options = [{ label = "a" }, { joy = 1 }]`), "1: events.1.options.2 has no label"},
		{deck, event(`options = [{ label = "a", career = {} }, { label = "b" }]`), "1: events.1.options.1.career is not a known key"},
		{deck, event(`effect = { joy = 1 }`), "1: events.1.effect is not a known key"},
		{deck, event(`odds = 3`), "1: events.1.odds is not a known key"},
		{deck, event(`income = "lots"`), "1: events.1.income must be a whole number"},
		{deck, "[graduation]\njoy = 0\noptions = [{ label = \"a\" }, { joy = 1 }]", "3: graduation.options.2 has no label"},
		{deck, "[graduation]\nneeds = \"job\"", "2: graduation.needs cannot be set here"},
		{deck, "[retirement]\nfield = \"tech\"", "2: retirement.field cannot be set here"},
		{deck, "[retirement]\njoy = 1\ngift = 1000", "3: retirement.gift cannot involve another player"},
		{deck, "[wedding]\ntitle = \"a\"\nmoney = 1000", "3: wedding.money leads to a fault: wedding.options take the numbers"},
		{"old/mine/betocsin/tuning.toml", "", "1: no file of this name"},
		{"Look.toml", "", "1: no file of this name"},
		{"tuning.toml", "", "1: no file of this name"},
	} {
		folder := t.TempDir()
		write(t, c.text, folder, c.file)
		faults, err := app.CheckContent(folder)
		if err != nil || len(faults) != 1 || !strings.HasPrefix(faults[0].String(), c.file+":"+c.want) {
			t.Errorf("%.60q: %v (%v), want %s", c.text, faults, err, c.want)
		}
	}
}

func TestAnyTuningThatPassesItsCheckCanBePlayedSavedAndShown(t *testing.T) {
	ranges := map[string][]float64{
		"courses": {2, 3, 24, 60, 200}, "full_edge": {1.000001, 3, 4}, "least_edge": {0.1, 0.8, 1.000001}, "perfect_tolerance": {0, 0.16, 2}, "perfect_regrow": {0, 4},
		"first_speed": {0.5, 3, 15}, "last_speed": {0.5, 15}, "reach": {1, 5}, "fall_time": {0.05, 2}, "fetch_time": {0.05, 2},
		"night": {10, 75, 400}, "swing_period": {1, 6},
	}
	keys := strings.Fields("courses full_edge least_edge perfect_tolerance perfect_regrow first_speed last_speed reach fall_time fetch_time night swing_period")
	played := 0
	for seed := range counted(25, 400) {
		text := rapid.Custom(func(t *rapid.T) (text string) {
			for _, key := range keys {
				if rapid.Bool().Draw(t, "set") {
					text += fmt.Sprintln(key, "=", rapid.SampledFrom(ranges[key]).Draw(t, key))
				}
			}
			return text
		}).Example(seed)
		data := t.TempDir()
		write(t, text, data, "content", "betocsin", "tuning.toml")
		if faults, _ := app.CheckContent(app.ContentFolder(data)); len(faults) > 0 {
			continue
		}
		played++
		d := openIn(t, data, game.Expert)
		d.Take("howto", "next", "next", "next", "next")
		d.Take("begin")
		var list paint.List
		for reach(t, d, game.Playing); d.Phase().Mode != game.Over; d.Wait(5 * time.Second) {
			list.Reset(64, 36)
			d.Draw(&list)
			if _, err := betocsin.SaveFormat.Read(betocsin.SaveFormat.Write(d.Round())); err != nil {
				t.Fatalf("%v, with\n%s", err, text)
			}
		}
		d.Close()
	}
	if played < 5 {
		t.Errorf("only %d tunings passed", played)
	}
}
