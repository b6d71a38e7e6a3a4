// Command bundle joins, lowers and minifies the styles and scripts, into the folder built.
// "go generate ./static" runs it in that package's folder.
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	built, err := build(".")
	if err != nil {
		log.Fatal("bundle: ", err)
	}
	for name, text := range built {
		err = os.WriteFile(filepath.Join("built", name), []byte(text), 0o644)
		if err != nil {
			log.Fatal("bundle: ", err)
		}
	}
}
