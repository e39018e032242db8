package app_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/exchange"
	"firstlight/tools/headless"
)

// withDownloads opens a game on a data folder, with a folder to exchange files in.
func withDownloads(t *testing.T, id, data, downloads string) *headless.Driver {
	config := configFor(id, 7, desktop)
	config.Data, config.Exchange = data, exchange.Folder(downloads)
	return start(t, config)
}

func exported(t *testing.T, data string) string {
	downloads := t.TempDir()
	withDownloads(t, "", data, downloads).Take("options", "transfer", "export")
	files, _ := filepath.Glob(filepath.Join(downloads, "*"))
	return string(read(t, files[0]))
}

func imported(t *testing.T, data, text string) *headless.Driver {
	downloads := t.TempDir()
	write(t, text, downloads, "first-light-mine.json")
	d := withDownloads(t, "", data, downloads)
	d.Take("options", "transfer", "import_1")
	d.Flush()
	return d
}

func TestARoundExportedFromItsPauseCardGoesOnElsewhere(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		downloads := t.TempDir()
		here := withDownloads(t, config.Game, t.TempDir(), downloads)
		begin(t, here)
		here.Wait(2 * time.Second)
		here.Tap(fyne.KeyP)
		here.Take("options", "transfer", "export", "export")
		if files, _ := os.ReadDir(downloads); len(files) != 2 || !shows(here, "Exported as "+downloads) {
			t.Fatalf("two exports made %v, with %s", files, labels(here))
		}

		there := withDownloads(t, config.Game, t.TempDir(), downloads)
		there.Take("options", "transfer", "import_1", "import_2", "back", "back", "continue")
		there.Tap(fyne.KeyP)
		if got, want := there.Round().Result(), here.Round().Result(); card(there) != "pause" || got.Score != want.Score || got.Won != want.Won {
			t.Errorf("it goes on at %+v under %q, and was left at %+v", got, card(there), want)
		}
	})
}

func TestAnExportReadsTheSameHoweverItIsSavedAndHoweverOften(t *testing.T) {
	clean := exported(t, veteran(t))
	for name, text := range map[string]string{
		"as it came": clean, "a mark": "\uFEFF" + clean + "\r\n", "UTF-16": inUTF16("\uFEFF"+clean, binary.LittleEndian),
		"laid out": strings.ReplaceAll(clean, `,"`, ",\r\n  \""),
	} {
		data := t.TempDir()
		for range 2 {
			if d := imported(t, data, text); !shows(d, "is imported") {
				t.Fatalf("%s: %s", name, labels(d))
			}
		}
		if got := exported(t, data); got != clean {
			t.Errorf("%s: it is exported again as\n%.300s\nand was\n%.300s", name, got, clean)
		}
	}
}

func TestAFileThatIsRefusedChangesNothing(t *testing.T) {
	good := exported(t, veteran(t))
	for text, want := range map[string]string{
		"":                                  "not exported by",
		"[1]":                               "not exported by",
		good[:len(good)-9]:                  "cut short",
		`{"version":2,"data":{"master":1}}`: "not exported by",
		good + strings.Repeat(" ", 8<<20):   "over 8",
		strings.Replace(good, `"firstLightExport":1`, `"firstLightExport":2`, 1): "newer version",
		strings.Replace(good, `"madcaps":`, `"seventh":`, 1):                     "newer version",
		strings.Replace(good, `"score":8`, `"score":-8`, 1):                      "below zero",
		// The records are sound, and must still stay out.
		strings.Replace(good, `"round":{`, `"round":{"odd":1,`, 1): "cannot be read",
	} {
		data := t.TempDir()
		d := imported(t, data, text)
		if files, _ := filepath.Glob(filepath.Join(data, "*.json")); !shows(d, want) || !shows(d, "Nothing has changed") || len(files) > 0 {
			t.Errorf("%.60q saved %v, with %s", text, files, labels(d))
		}
	}
}
