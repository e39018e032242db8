package profile_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"firstlight/app/profile"
	"firstlight/app/profile/store/storetest"
	"firstlight/game"
	"firstlight/screens/prefs"
)

// anyRound is the format of a game whose every snapshot is good.
var anyRound = game.SaveFormat{Read: func(game.Snapshot) (game.Round, error) { return nil, nil }}

func open(disk *storetest.Memory) *profile.Profile {
	p := profile.Open(disk, false)
	p.AddGame("g", anyRound)
	return p
}

func TestEveryOptionIsSavedAndCostsNoOther(t *testing.T) {
	disk := new(storetest.Memory)
	want := prefs.Defaults()
	// Every copy has read the empty folder before any writes.
	var copies []*profile.Profile
	for range reflect.TypeOf(want).NumField() {
		copies = append(copies, open(disk))
	}
	for i, p := range copies {
		changed := prefs.Defaults()
		for _, options := range []*prefs.Options{&changed, &want} {
			switch field := reflect.ValueOf(options).Elem().Field(i); {
			case field.Kind() == reflect.Bool:
				field.SetBool(true)
			case field == reflect.ValueOf(&options.TextSize).Elem():
				field.SetInt(150)
			default:
				field.SetInt(50)
			}
		}
		p.ChangeOptions(prefs.Defaults(), changed)
		p.Flush()
	}
	if got := open(disk).Options(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnyResultThatIsRecordedReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		result := game.Result{
			Won: rapid.Bool().Draw(t, "won"), Score: rapid.IntMin(0).Draw(t, "score"), Assisted: rapid.Bool().Draw(t, "assisted"),
			Splits: []game.Steps{game.Steps(rapid.IntMin(0).Draw(t, "split"))}, Feat: "feat",
		}
		want := game.Record{
			Marks: rapid.Make[game.Marks]().Draw(t, "marks"), Feats: []game.Feat{"feat"},
			Best: map[game.Variant]game.Result{"way": result}, Nights: map[game.Seed]game.Result{2027_01_02: result},
		}
		disk := new(storetest.Memory)
		p := open(disk)
		p.Achieve("g", want)
		p.Flush()
		if got := open(disk).Record("g"); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestARoundThatTwoCopiesPlayOnBecomesTwoWithTheLongerFirst(t *testing.T) {
	disk := new(storetest.Memory)
	suspend := func(id uint32, number int, variant game.Variant, played game.Steps, replaces ...profile.Revision) {
		p := open(disk)
		p.Suspend("g", profile.Suspended{
			Revision: profile.Revision{ID: id, Number: number}, Choice: game.Choice{Variant: variant}, Played: played,
			Snapshot: game.Snapshot{Version: 1, JSON: []byte("{}")},
		}, replaces)
		p.Flush()
	}
	expect := func(want ...uint32) {
		t.Helper()
		var got []uint32
		for _, round := range open(disk).Waiting("g") {
			got = append(got, round.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v are waiting, want %v", got, want)
		}
	}
	first := profile.Revision{ID: 1, Number: 1}
	suspend(1, 1, "night", 100)
	suspend(9, 1, "endless", 5)
	expect(9, 1)
	suspend(2, 1, "night", 900, first)
	expect(2, 9)
	suspend(1, 2, "night", 110)
	expect(2, 1, 9)
	suspend(2, 2, "night", 950, first)
	expect(2, 1, 9)
}
