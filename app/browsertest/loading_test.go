package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"firstlight/app"
	"firstlight/tools/chromium"
	"firstlight/tools/web/site"
)

func TestAWrongFlagIsNamedOnThePageAsText(t *testing.T) {
	p := newTab(t, newHost(t), desktop)
	p.visit("seed=%3Cb%3Eseven")
	p.untilItSays(`First Light cannot start: invalid argument "<b>seven"`)
	if link := p.eval(`document.activeElement.href`); !strings.HasSuffix(link, "/games/") {
		t.Errorf("the way on is %q", link)
	}
}

func TestAFailedDownloadIsExplained(t *testing.T) {
	h, files := newHost(t), http.FileServer(http.Dir(built))
	for want, answer := range map[string]http.HandlerFunc{
		"could not be downloaded: the server answered 404": http.NotFound,
		"could not be downloaded: ": func(w http.ResponseWriter, r *http.Request) {
			whole := httptest.NewRecorder()
			files.ServeHTTP(whole, r)
			_, _ = w.Write(whole.Body.Bytes()[:1<<20])
		},
	} {
		h.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "program") {
				answer(w, r)
			} else {
				files.ServeHTTP(w, r)
			}
		}))
		p := newTab(t, h, desktop)
		p.visit("")
		p.untilItSays(want)
	}
}

func TestABrowserWithoutWebGLIsToldSo(t *testing.T) {
	p := newTab(t, newHost(t, chromium.WithoutWebGL), desktop)
	p.visit("")
	p.untilItSays("needs WebGL")
}

// testPage runs a package's tests of its recordings, and shows their exit status.
const testPage = `<body><script src="wasm_exec.js"></script><script>
	const go = new Go();
	go.argv = ["test", "-test.v", "-test.run=Recorded"];
	go.exit = status => document.body.append("exit status " + status);
	WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject).then(made => go.run(made.instance));
</script>`

func TestTheRecordingsPlayTheSameInWasm(t *testing.T) {
	script, err := site.WasmExec()
	must(t, err)
	for _, entry := range app.Games() {
		t.Run(entry.ID, func(t *testing.T) {
			tests, err := site.Compile("test", "-c", "firstlight/game/"+entry.ID)
			must(t, err)
			h := newHost(t)
			h.serve(http.FileServerFS(fstest.MapFS{"index.html": {Data: []byte(testPage)}, "wasm_exec.js": {Data: script}, "test.wasm": {Data: tests}}))
			p := newTab(t, h, desktop)
			p.visit("")
			if p.untilItSays("exit status"); p.words() != "exit status 0" {
				t.Error(p.words())
			}
			p.until("three recordings passed", func() bool { return strings.Count(p.Said(), "    --- PASS") == 3 })
		})
	}
}
