# ARGS go to the program or the tool: make run ARGS="betocsin --seed 7"

# The tag does for a plain build what FyneApp.toml's migration does for a package.
BUILD := go build -tags migrated_fynedo
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# Window tests keep time with a real program, so they run alone, after the rest.
WINDOW := ./app/windowtest
HEADLESS = $$(go list ./... | grep -v /windowtest)

SYSTEMS := linux windows macos android ios iossimulator

.PHONY: run build test test-package verify lint shots bench package $(SYSTEMS:%=package-%) install

run: build
	bin/firstlight $(ARGS)

build:
	@tools/needs.sh run
	$(BUILD) -o bin/firstlight .

test:
	@tools/needs.sh test
	RAPID_SEED=1 RAPID_NOFAILFILE=true go test $(HEADLESS)
	go test -count=1 $(WINDOW)

test-package: package-linux
	@tools/needs.sh test
	FIRSTLIGHT_PACKAGE=$$(ls -t "$$PWD"/dist/*-linux-*.tar.xz | head -1) go test -timeout 30m -count=1 $(WINDOW) -run ThePackage

verify: export FIRSTLIGHT_VERIFY := 1
verify: test-package
	RAPID_CHECKS=5000 go test -timeout 90m $(HEADLESS) -skip SoakInRandom
	go test -timeout 90m -race ./app -run SoakInRandom
	go test -timeout 90m -count=1 $(WINDOW)
	@tools/needs.sh windows
	tools/package.sh windows

lint:
	@tools/needs.sh run
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change:" $$unformatted; exit 1; }
	go vet ./...
	$(LINT) run
	go run ./tools/typecheck

shots:
	go run ./tools/shots $(ARGS)

bench:
	@tools/needs.sh test
	go test ./screens/betocsin -run NONE -bench TallTower
	go run ./tools/bench $(ARGS)

package:
	tools/package.sh

$(SYSTEMS:%=package-%):
	tools/package.sh $(@:package-%=%)

install:
	tools/package.sh install
