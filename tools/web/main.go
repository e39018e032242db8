// Web builds the browser's version into dist/web, and with --serve serves that to this machine alone.
//
//	go run ./tools/web [--serve] [--port N]
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"

	"github.com/spf13/pflag"

	"firstlight/tools/web/site"
)

const folder = "dist/web"

func main() {
	log.SetFlags(0)
	serve := pflag.Bool("serve", false, "serve it on 127.0.0.1")
	// A browser keeps saves by port, so it is the same one each time.
	port := pflag.Uint16("port", 8417, "the port to serve it on")
	pflag.Parse()

	built, err := site.Build("firstlight")
	if err == nil {
		err = built.Write(folder)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Made", folder)
	if !*serve {
		return
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", *port))
	if err != nil {
		log.Fatalf("%v\nName another with ARGS=\"--port N\".", err)
	}
	fmt.Printf("Play it at http://%s/\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(folder))))
}
