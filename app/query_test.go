package app_test

import (
	"slices"
	"strings"
	"testing"

	"firstlight/app"
)

func TestAQueryIsTheSameFlagsAsACommandLine(t *testing.T) {
	for query, want := range map[string][]string{
		"":                                      nil,
		"game=betocsin&autoplay=expert&trace=-": {"--autoplay=expert", "betocsin", "--trace=-"},
		"speak&seed=%37":                        {"--seed=7", "--speak"},
		"utm_source=mail&fbclid=x&game=lucina":  {"lucina"},
	} {
		if got, err := app.ArgsOfQuery(query); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q, %v", query, got, err)
		}
	}
}

func TestAWrongParameterIsNamed(t *testing.T) {
	for query, want := range map[string]string{
		"game=check": `"check"`, "game=--help": `"--help"`, "gmae=lucina": `"gmae"`, "data=saves": `"data"`, "help": `"help"`,
		"trace=out.txt": "trace=-", "seed=%zz": "address", "seed": "whole number", "autoplay=best": `"best"`, "speak=loud": `"loud"`,
	} {
		args, err := app.ArgsOfQuery(query)
		if err == nil {
			_, err = app.ParseCommand(args)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", query, err, want)
		}
	}
}
