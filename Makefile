# ARGS go to the program or the tool: make run ARGS="betocsin --seed 7"

# The tag does for a plain build what FyneApp.toml's migration does for a package.
BUILD := go build -tags migrated_fynedo
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# Window tests keep time with a real program, so they run alone, after the rest.
WINDOW := ./app/windowtest
HEADLESS = $$(go list ./... | grep -v /windowtest)

.PHONY: run build test verify lint shots bench

run: build
	bin/firstlight $(ARGS)

build:
	@tools/needs.sh run
	$(BUILD) -o bin/firstlight .

test:
	@tools/needs.sh test
	RAPID_SEED=1 RAPID_NOFAILFILE=true go test $(HEADLESS)
	go test -count=1 $(WINDOW)

verify:
	@tools/needs.sh test
	FIRSTLIGHT_VERIFY=1 RAPID_CHECKS=5000 go test -timeout 30m $(HEADLESS)
	FIRSTLIGHT_VERIFY=1 go test -timeout 30m -count=1 $(WINDOW)

lint:
	@tools/needs.sh run
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change:" $$unformatted; exit 1; }
	go vet ./...
	$(LINT) run

shots:
	go run ./tools/shots $(ARGS)

bench:
	go run ./tools/bench $(ARGS)
