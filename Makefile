# ARGS go to the program or the tool: make run ARGS="betocsin --seed 7"

# The tag does for a plain build what FyneApp.toml's migration does for a package.
BUILD := go build -tags migrated_fynedo
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
LINT := bin/golangci-lint
IN_A_BROWSER := ./app/device/...
# Window tests keep time with a real program, so they run alone, after the rest.
WINDOW := ./app/windowtest
CARDS := EveryCard|AtAnyShape|StandsOut|Flashes|Lessons
HEADLESS = $$(go list ./... | grep -v -e /windowtest -e /browsertest)
LINUX_PACKAGE = $$(ls -t "$$PWD"/dist/*-linux-*.tar.xz | head -1)
WINDOWS_PACKAGE = $$(ls -t "$$PWD"/dist/*-windows-*.exe | head -1)

SYSTEMS := linux windows macos android ios iossimulator

.PHONY: run run-web build test test-cards test-rest test-web package-web test-package test-windows test-wayland verify lint shots bench package $(SYSTEMS:%=package-%) install

run: build
	bin/firstlight $(ARGS)

run-web:
	go run ./tools/web --serve $(ARGS)

build:
	@tools/needs.sh run
	$(BUILD) -o bin/firstlight .

test:
	@tools/needs.sh test
	$(MAKE) -j2 test-cards test-rest
	go test -count=1 $(WINDOW)

# Fyne has one app in a process, so the shell's tests use a second core only from a second process.
test-cards:
	go test -timeout 20m ./app -run '$(CARDS)'

test-rest:
	RAPID_SEED=1 RAPID_NOFAILFILE=true go test -timeout 20m $(HEADLESS) -skip '$(CARDS)'

test-package: package-linux test-web
	@tools/needs.sh test
	FIRSTLIGHT_PACKAGE=$(LINUX_PACKAGE) go test -timeout 30m -count=1 $(WINDOW) -run ThePackage

test-web: package-web
	@for need in test browser; do tools/needs.sh $$need || exit; done
	go test -timeout 30m -count=1 ./app/browsertest

test-windows: export FIRSTLIGHT_VERIFY := 1
test-windows:
	@for need in test windows wine; do tools/needs.sh $$need || exit; done
	tools/wine.sh --install
	tools/package.sh windows
	FIRSTLIGHT_WINDOWS_PACKAGE=$(WINDOWS_PACKAGE) go test -timeout 30m -count=1 -v $(WINDOW) -run UnderWine

test-wayland: package-linux
	@for need in test wayland; do tools/needs.sh $$need || exit; done
	FIRSTLIGHT_WAYLAND=1 FIRSTLIGHT_PACKAGE=$(LINUX_PACKAGE) go test -timeout 30m -count=1 -v $(WINDOW) -run UnderWayland

verify: export FIRSTLIGHT_VERIFY := 1
verify: test-package
	RAPID_CHECKS=5000 go test -timeout 90m $(HEADLESS) -skip SoakInRandom
	go test -timeout 90m -race ./app -run SoakInRandom
	go test -timeout 90m -count=1 $(WINDOW)
	$(MAKE) test-wayland
	$(MAKE) test-windows

lint:
	@tools/needs.sh run
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change:" $$unformatted; exit 1; }
	go vet ./...
	GOBIN="$$PWD/bin" go install $(LINTER)
	$(LINT) run
	GOOS=js GOARCH=wasm go vet $(IN_A_BROWSER)
	GOOS=js GOARCH=wasm $(LINT) run $(IN_A_BROWSER)
	go run ./tools/typecheck

shots:
	go run ./tools/shots $(ARGS)

bench:
	@for need in test browser; do tools/needs.sh $$need || exit; done
	go test ./screens/betocsin -run NONE -bench TallTower
	go run ./tools/bench $(ARGS)

package:
	tools/package.sh

package-web:
	go run ./tools/web

$(SYSTEMS:%=package-%):
	tools/package.sh $(@:package-%=%)

install:
	tools/package.sh install
