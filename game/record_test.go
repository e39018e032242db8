package game_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"firstlight/game"
)

func TestMergingRecordsKeepsTheBestOfEachInAnyOrder(t *testing.T) {
	result := rapid.Custom(func(t *rapid.T) game.Result {
		return game.Result{Won: rapid.Bool().Draw(t, "won"), Score: rapid.IntRange(0, 3).Draw(t, "score"), Assisted: rapid.Bool().Draw(t, "assisted")}
	})
	record := rapid.Custom(func(t *rapid.T) game.Record {
		return game.Record{
			Marks:  rapid.Make[game.Marks]().Draw(t, "marks"),
			Best:   rapid.MapOfN(rapid.SampledFrom([]game.Variant{"a", "b"}), result, 1, 2).Draw(t, "best"),
			Nights: rapid.MapOfN(rapid.SampledFrom([]game.Seed{2027_01_02, 2037_01_02}), result, 1, 2).Draw(t, "nights"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := record.Draw(t, "a"), record.Draw(t, "b")
		merged := a.Merged(b)
		if !reflect.DeepEqual(merged, b.Merged(a)) || merged.Marks.With(a.Marks) != merged.Marks {
			t.Fatalf("%+v one way and %+v the other", merged, b.Merged(a))
		}
		for date, result := range a.Nights {
			if kept, has := merged.Nights[date]; !has || result.Beats(kept) {
				t.Fatalf("%+v on %d became %+v", result, date, kept)
			}
		}
	})
}
