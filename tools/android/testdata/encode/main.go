// Encode turns a manifest into Android's binary XML. It builds only inside a copy of the packager's module.
package main

import (
	"log"
	"os"

	"fyne.io/tools/cmd/fyne/internal/mobile/binres"
)

const targetLevel = 29

func main() {
	manifest, err := binres.UnmarshalXML(os.Stdin, true, targetLevel)
	if err != nil {
		log.Fatal(err)
	}
	encoded, err := manifest.MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.Write(encoded); err != nil {
		log.Fatal(err)
	}
}
