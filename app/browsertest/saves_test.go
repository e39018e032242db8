package browsertest

import (
	"bytes"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/app/exchange"
	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/tools/chromium"
	"firstlight/tools/headless"
	"firstlight/tools/web/site"
)

// nextVersion is the built site with a change to its style sheet and to its program's bytes.
func nextVersion(t *testing.T) http.Handler {
	next, err := site.Gather()
	must(t, err)
	programs, _ := filepath.Glob(filepath.Join(built, "program-*"))
	next["program.bin"], err = os.ReadFile(programs[0])
	must(t, err)
	// This is the time in gzip's header.
	next["program.bin"][4]++
	next["page.css"] = append(next["page.css"], "body { --version: next }"...)
	files, err := next.Files()
	must(t, err)
	served := fstest.MapFS{}
	for name, data := range files {
		served[name] = &fstest.MapFile{Data: data}
	}
	return http.FileServerFS(served)
}

func (p *tab) keptFiles() []string {
	return strings.Fields(p.eval(`caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(all => all.map(r => r.url.split("/").pop()).join(" "))`))
}

func TestARoundOutlastsAReloadANewVersionAndTheServer(t *testing.T) {
	h := newHost(t)
	p := newTab(t, h, desktop)
	var asked []string
	go p.EachEvent(func(e *proto.NetworkRequestWillBeSent) bool {
		asked = append(asked, e.Request.URL)
		return strings.Contains(e.Request.URL, "voices")
	})()
	p.launch("game=lucina").begin("lucina")
	p.insist(func() { p.key(input.Space) }, "turn")
	time.Sleep(afterBeat)
	table := p.eval(`document.querySelector("[data-item=text]").textContent`)
	if slices.ContainsFunc(asked, func(address string) bool { return !strings.HasPrefix(address, h.URL) }) || len(asked) == 0 {
		t.Errorf("it fetched %q", asked)
	}
	goesOn := func(version string) {
		t.Helper()
		p.must(p.Reload())
		p.loaded().choose("continue")
		p.untilItSays(table)
		if got := p.eval(`getComputedStyle(document.body).getPropertyValue("--version")`); got != version {
			t.Errorf("the version is %q, want %q", got, version)
		}
	}

	p.until("a service worker", func() bool { return p.eval("navigator.serviceWorker.controller") != "null" })
	hindrances, err := proto.PageGetInstallabilityErrors{}.Call(p)
	if p.must(err); len(hindrances.InstallabilityErrors) > 0 {
		t.Errorf("it cannot be installed: %+v", hindrances.InstallabilityErrors[0])
	}
	first := p.keptFiles()
	goesOn("")

	h.serve(nextVersion(t))
	goesOn("next")
	p.until("the old files dropped", func() bool {
		kept := p.keptFiles()
		return len(kept) == len(first) && !slices.Equal(slices.Sorted(slices.Values(kept)), slices.Sorted(slices.Values(first)))
	})
	h.Close()
	goesOn("next")
	p.until("the voices", func() bool {
		return p.await("frames").Count > 0 && !strings.Contains(p.last("script").Raw, `"voiced":0`)
	})
}

func TestTwoTabsLoseNothing(t *testing.T) {
	h := newHost(t)
	first := newTab(t, h, desktop).launch("game=betocsin")
	second := newTab(t, h, desktop).launch("game=betocsin")
	// Each has read the saves before the other has written any.
	for i, p := range []*tab{first, second} {
		_, err := p.Activate()
		p.must(err)
		p.choose([]string{"begin", "tonight"}[i])
		p.key(input.Space)
		p.awaitPlay("betocsin")
		p.key(input.KeyP)
		p.await("focus resume")
		p.choose("options", "sight")
		p.tabTo([]string{"captions", "reduced_motion"}[i])
		p.key(input.Enter)
		p.until("saved", func() bool { return p.await("saved").File == "options.json" })
	}
	rounds, options := first.eval(`localStorage["firstlight/betocsin.round.json"]`), first.eval(`localStorage["firstlight/options.json"]`)
	if strings.Count(rounds, `"revision"`) != 2 || !strings.Contains(options, `"captions": true`) || !strings.Contains(options, `"reducedMotion": true`) {
		t.Errorf("%d rounds are kept, with %s", strings.Count(rounds, `"revision"`), options)
	}
}

func playsOnUnsaved(p *tab, cause string) {
	p.launch("game=betocsin").begin("betocsin")
	p.insist(func() { p.key(input.Space) }, "drop")
	if notice := p.last("notice").Text; !strings.HasPrefix(notice, "The game cannot save") || !strings.Contains(notice, cause) {
		p.Errorf("the notice is %q", notice)
	}
}

func TestFullStorageIsExplainedAndUsedOnceItHasRoom(t *testing.T) {
	const fill = `for (let size = 1 << 22, n = 0; size > 0; n++) try { localStorage["other" + n] = "x".repeat(size) } catch { size >>= 1 }`
	p := newTab(t, newHost(t), desktop).before(fill)
	playsOnUnsaved(p, "storage for the site is full")
	p.eval("localStorage.clear()")
	p.until("saving again", func() bool { return strings.Contains(p.await("notice").Text, "saving again") })
}

func TestForbiddenStorageIsExplained(t *testing.T) {
	p := newTab(t, newHost(t, chromium.WithoutStorage), desktop)
	playsOnUnsaved(p, "does not let the site store anything")
}

func (p *tab) importFile(path string) {
	p.Helper()
	choose, err := p.HandleFileDialog()
	p.must(err)
	p.key(input.Enter)
	p.must(choose([]string{path}))
}

func TestSavesGoBetweenABrowserAndADesktopAndWrongFilesChangeNothing(t *testing.T) {
	const lucinasMark = `{"version":1,"data":{"lucina":{"marks":[true,false,false]},"betocsin":{"marks":[false,true,false]}}}`
	downloads, data := t.TempDir(), t.TempDir()
	h := newHost(t)
	must(t, proto.BrowserSetDownloadBehavior{Behavior: "allow", DownloadPath: downloads}.Call(h.browser))
	p := newTab(t, h, desktop).before(`localStorage["firstlight/records.json"] ??= '` + lucinasMark + `'`).launch("")
	p.choose("options", "transfer")
	p.key(input.Enter)
	p.untilItSays("Exported as first-light-")
	p.until("a download", func() bool {
		found, _ := filepath.Glob(filepath.Join(downloads, "*.json"))
		return len(found) == 1
	})

	must(t, os.CopyFS(data, os.DirFS("../testdata/format-1/veteran")))
	config := headless.Config("", 1, fyne.NewSize(1280, 720))
	config.Data, config.Exchange = data, exchange.Folder(downloads)
	d, err := headless.Start(config)
	must(t, err)
	d.Take("options", "transfer", "import_1", "export")
	d.Close()
	merged := profile.Open(store.Folder(data), true)
	if got := merged.Record("betocsin"); got.Marks != [3]bool{true, true, false} || len(got.Best) != 2 || !merged.Record("lucina").Marks[0] {
		t.Fatalf("the desktop has %+v", got)
	}

	fromDesktop := filepath.Join(downloads, exchange.NameAt(config.Now()))
	whole, err := os.ReadFile(fromDesktop)
	must(t, err)
	saves := func() string { return p.eval("JSON.stringify(Object.entries(localStorage).sort())") }
	before := saves()
	p.key(input.Tab)
	wrong := map[string][]byte{"cut.json was not exported": whole[:len(whole)/2], "huge.json is over 8": bytes.Repeat([]byte(" "), 200<<20)}
	for _, want := range slices.Sorted(maps.Keys(wrong)) {
		path := filepath.Join(t.TempDir(), strings.Fields(want)[0])
		must(t, os.WriteFile(path, wrong[want], 0o644))
		p.importFile(path)
		if p.untilItSays(want); saves() != before {
			t.Errorf("%s, and the saves are now %s", want, saves())
		}
	}
	p.importFile(fromDesktop)
	p.untilItSays("is imported")
	p.choose("back", "back")
	if shelf := p.eval(`document.querySelector("[data-item='shelf/betocsin']").textContent`); !strings.Contains(shelf, "2 of 3 marks") || !strings.Contains(shelf, "A round is waiting") {
		t.Errorf("the shelf has %q", shelf)
	}
}
