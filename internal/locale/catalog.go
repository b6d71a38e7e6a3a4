package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

//go:embed catalogs
var catalogFiles embed.FS

// catalog is one language's messages, by key.
type catalog map[string]*i18n.Message

// library is every language's messages.
type library struct {
	bundle   *i18n.Bundle
	catalogs map[string]catalog
	tags     []language.Tag
	matcher  language.Matcher
}

// loaded reads the catalogs when they are first needed: that takes longer than a small solve, which needs none.
var loaded = sync.OnceValue(load)

// load panics on a broken catalog, since catalogs are part of the program.
func load() *library {
	bundle, catalogs := i18n.NewBundle(language.English), map[string]catalog{}
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, _ := fs.Glob(catalogFiles, "catalogs/*.yaml") // the pattern is valid
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(catalogFiles, path)
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		name := file.Tag.String()
		if catalogs[name] == nil {
			catalogs[name] = catalog{}
		}
		for _, message := range file.Messages {
			catalogs[name][message.ID] = message
		}
	}
	tags := slices.Clone(bundle.LanguageTags())
	catalogs[Pseudo] = catalog{}
	for key, m := range catalogs[English] {
		catalogs[Pseudo][key] = &i18n.Message{ID: key, One: disguise(m.One), Other: disguise(m.Other)}
		bundle.MustAddMessages(language.MustParse(Pseudo), catalogs[Pseudo][key])
	}
	return &library{bundle, catalogs, tags, language.NewMatcher(tags)}
}

// Languages lists the tags of the languages that we have, English first.
func Languages() []string {
	tags := loaded().tags
	names := make([]string, len(tags))
	for i, tag := range tags {
		names[i] = tag.String()
	}
	return names
}

// Has reports whether there is a message with a key.
func Has(key string) bool { return loaded().catalogs[English][key] != nil }
