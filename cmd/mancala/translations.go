package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mancala/internal/translations"
	"mancala/tutorial"
)

type translationsCommand struct {
	Write writeTranslationCommand  `cmd:"" help:"Write a language's sentences, beside the English, to a spreadsheet."`
	Check checkTranslationsCommand `cmd:"" help:"Check a folder of corrected spreadsheets, as serve does."`
}

type translationsFlag struct {
	Translations string `env:"MANCALA_TRANSLATIONS" type:"path" placeholder:"FOLDER" help:"A folder of translations that the school has corrected or added."`
}

type writeTranslationCommand struct {
	Language string `arg:"" help:"A language's tag, such as fr. It may be one that Mancala does not have yet."`
	File     string `arg:"" help:"A new file, ending in .xlsx or .csv."`
	translationsFlag
}

func (w writeTranslationCommand) Run(c console) error {
	language, err := translations.ParseLanguage(w.Language)
	if err != nil {
		return err
	}
	book, err := openTranslations(w.Translations)
	if err != nil {
		return err
	}
	var content bytes.Buffer
	switch strings.ToLower(filepath.Ext(w.File)) {
	case ".xlsx":
		err = book.WriteWorkbook(&content, language)
	case ".csv":
		err = book.WriteCSV(&content, language)
	default:
		err = fmt.Errorf("%s must end in .xlsx or .csv", w.File)
	}
	if err != nil {
		return err
	}
	file, err := os.OpenFile(w.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and may hold corrections; choose another name", w.File)
	}
	if err != nil {
		return err
	}
	_, err = content.WriteTo(file)
	err = errors.Join(err, file.Close())
	if err != nil {
		return err
	}
	c.say("Wrote %s. Edit its translation column, put it in a folder, and give that folder to serve as --translations.", w.File)
	return nil
}

type checkTranslationsCommand struct {
	Folder string `arg:"" help:"The folder."`
}

func (k checkTranslationsCommand) Run(c console) error {
	book, err := openTranslations(k.Folder)
	if err != nil {
		return err
	}
	if len(book.Languages()) == 0 {
		return fmt.Errorf("%s holds no .xlsx or .csv file", k.Folder)
	}
	describeTranslations(c, book)
	return nil
}

func openTranslations(folder string) (*translations.Book, error) {
	course, err := tutorial.Load()
	if err != nil {
		return nil, err
	}
	return translations.Open(course, folder)
}

func describeTranslations(c console, book *translations.Book) {
	for _, language := range book.Languages() {
		c.say("Translations (%s): %d by the school, %d still in English.", language, book.Corrected(language), book.Untranslated(language))
		if book.Corrected(language) == 0 {
			c.say("  Only the column %q is read, and nothing in it has changed.", "translation ("+language+")")
		}
	}
	for _, notice := range book.Notices {
		_, _ = fmt.Fprintln(c.errors, "mancala: warning:", notice)
	}
}
