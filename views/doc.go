// Package views turns typed values into HTML. Every URL in it comes from internal/paths.
//
// A file's name starts with its area:
//
//	learn_  the home page, lessons, puzzles, rules and a learner's progress
//	game_   starting, playing and reviewing a game, and the free board
//	teach_  a teacher's pages about classes and pupils
//	room_   a lesson in progress: pairing, tournaments, the projector and votes
//	auth_   signing in, guests' profiles and teachers' accounts
//	print_  pages that are made to be printed
//	ui_     what the areas share: layout, forms, the board and the stage
//
// A stage is a screen made of a board and a panel of text, as in a lesson step or a game.
//
// Markup is in the .templ files, from which "go tool templ generate" writes the _templ.go files.
// Longer Go code for a page is in a .go file of the same name.
//
// A new page for teachers goes in its own teach_*.templ, inside teacherPage. If it is a tab of a class,
// name it teach_class_*.templ, put it inside Class.page, and add it to classTabs.
package views
