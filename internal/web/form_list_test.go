package web

import (
	"fmt"
	"strings"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/views"
)

// filledForm is a form on a page, the button to press, and what is typed first.
type filledForm struct {
	on     page
	button string
	typed  []string
}

func (f filledForm) send() page { return f.on.click(f.button, f.typed...) }

func form(on page, button string, typed ...string) filledForm { return filledForm{on, button, typed} }

func posting(tail string) string { return `[action$="` + tail + `"] button` }

const classRoute, pupilRoute = "/teach/classes/:class", "/teach/pupils/:pupil"

// forms reaches a real form for every route that takes a post.
var forms = map[string]func(d schoolDay) filledForm{
	"/join": func(d schoolDay) filledForm {
		return form(d.guest().get("/join"), posting("/join"), "code", d.pupil.Card)
	},
	"/join/:code/:pupil": func(d schoolDay) filledForm {
		pictures := strings.Fields(d.pupil.Pictures)
		return form(d.guest().get(door(d.code(), d.pupil)), "[value="+pictures[2]+"]", "tapped", pictures[0]+" "+pictures[1])
	},
	"/card/:card": func(d schoolDay) filledForm { return form(d.guest().get(views.CardURL(d.pupil.Card)), "main .primary") },
	"/leave":      func(d schoolDay) filledForm { return form(d.ana.get("/"), "#who") },
	"/guest": func(d schoolDay) filledForm {
		names := d.ana.get("/").click("#who")
		d.ana.post("/join", "code="+d.pupil.Card)
		return form(names, posting("/guest"))
	},
	"/claim": func(d schoolDay) filledForm {
		return form(d.guest().post("/join", "code="+d.pupil.Card), "[value=yes]")
	},
	"/question":               func(d schoolDay) filledForm { d.question(); return form(d.ana.get("/question"), "#cell-3") },
	"/play/classmates/:pupil": func(d schoolDay) filledForm { return form(d.ana.get("/play/classmates"), ".face") },
	"/learn/:lesson/:step":    func(d schoolDay) filledForm { return form(d.ana.get("/learn/board"), "#cell-0") },
	"/puzzles/:set/:puzzle":   func(d schoolDay) filledForm { return form(d.ana.get("/puzzles/practise"), "#hint") },
	"/looks":                  func(d schoolDay) filledForm { return form(d.ana.finish("board").from.get("/looks"), "#look-stripes") },
	"/games":                  func(d schoolDay) filledForm { return form(d.ana.get("/play"), ".sticky") },
	"/games/:id/moves":        func(d schoolDay) filledForm { return form(d.liveGame(), "#cell-3") },
	"/games/:id/hint":         func(d schoolDay) filledForm { return form(d.ana.post("/games", ""), "#hint") },
	"/games/:id/undo": func(d schoolDay) filledForm {
		return form(d.ana.post("/games", "").click("#cell-3").click("#cell-0"), "#undo")
	},
	"/games/:id/resign": func(d schoolDay) filledForm { return form(d.liveGame(), "#resign") },
	"/games/:id/undo/answer": func(d schoolDay) filledForm {
		return form(d.bo.get(d.liveGame().click("#cell-0").click("#undo").path), "#grant")
	},
	"/games/:id/join":     func(d schoolDay) filledForm { return form(d.bo.get(d.challenge().path), posting("/join")) },
	"/games/:id/withdraw": func(d schoolDay) filledForm { return form(d.challenge(), posting("/withdraw")) },
	"/games/:id/rematch":  func(d schoolDay) filledForm { return form(d.liveGame().click("#resign"), "#next") },
	"/profiles": func(d schoolDay) filledForm {
		return form(d.guest().get("/profiles"), posting("/profiles"), "name", "Leo")
	},
	"/profiles/use/:id": func(d schoolDay) filledForm {
		return form(d.guest().post("/profiles", "name=Zed").from.get("/profiles"), ".face")
	},
	"/profiles/edit":  func(d schoolDay) filledForm { return form(d.guest().get("/profiles"), posting("/edit"), "name", "Leo") },
	"/profiles/code":  func(d schoolDay) filledForm { return form(d.guest().get("/profiles"), posting("/code")) },
	"/profiles/erase": func(d schoolDay) filledForm { return form(d.guest().get("/profiles"), posting("/erase"), "sure", "on") },

	"/teach/sign-in": func(d schoolDay) filledForm {
		return form(d.guest().get("/teach"), "main button", "username", "ms lee", "password", password)
	},
	"/teach/sign-out": func(d schoolDay) filledForm { return form(d.get("/teach"), `[action="/teach/sign-out"] button`) },
	"/teach/welcome/:token": func(d schoolDay) filledForm {
		token, err := d.school().Invite(d.t.Context())
		enginetest.Must(d.t, err)
		return form(d.guest().get(views.WelcomeURL(token)), "main button", "username", "new", "password", password)
	},
	"/teach/account": func(d schoolDay) filledForm {
		return form(d.get("/teach/account"), posting("/account"), "old", password, "password", "another horse")
	},
	"/teach/oidc/sign-in":           signInWithSchoolForm,
	"/teach/welcome/:token/oidc":    acceptWithSchoolForm,
	"/teach/account/link":           linkForm,
	"/teach/account/unlink":         unlinkForm,
	"/teach/account/first-password": firstPasswordForm,
	"/teach/school/sign-in":         openDomainForm,

	"/teach/classes": func(d schoolDay) filledForm { return form(d.get("/teach"), posting("/classes"), "name", "3C") },
	"/teach/invite":  func(d schoolDay) filledForm { return form(d.get("/teach/account"), posting("/invite")) },
	"/teach/reset":   func(d schoolDay) filledForm { return form(d.get("/teach/account"), posting("/reset")) },

	"/teach/school/invitations": func(d schoolDay) filledForm {
		return form(d.get("/teach/school"), posting("/invitations"), "note", "Ada")
	},
	"/teach/school/invitations/cancel": func(d schoolDay) filledForm {
		return form(d.post("/teach/school/invitations", ""), posting("/cancel"))
	},
	"/teach/school/teachers/:teacher/role":    func(d schoolDay) filledForm { return form(d.account(otiID), posting("/role")) },
	"/teach/school/teachers/:teacher/disable": func(d schoolDay) filledForm { return form(d.account(otiID), posting("/disable")) },
	"/teach/school/teachers/:teacher/enable": func(d schoolDay) filledForm {
		return form(d.account(otiID).click(posting("/disable")), posting("/enable"))
	},
	"/teach/school/teachers/:teacher/reset":     func(d schoolDay) filledForm { return form(d.account(otiID), posting("/reset")) },
	"/teach/school/teachers/:teacher/unlink":    unlinkTeacherForm,
	"/teach/school/teachers/:teacher/hand-over": func(d schoolDay) filledForm { return form(d.account(leeID), posting("/hand-over"), "to", "2") },
	"/teach/school/teachers/:teacher/remove":    func(d schoolDay) filledForm { return form(d.account(otiID), posting("/remove"), "sure", "on") },
	"/teach/school/classes/:class/join": func(d schoolDay) filledForm {
		d.colleaguesClass()
		return form(d.get("/teach/school/classes"), posting("/join"))
	},
	"/teach/school/classes/:class/give": func(d schoolDay) filledForm {
		d.execute(`DELETE FROM class_teachers WHERE class_id = ` + fmt.Sprint(d.class("3C").id))
		return form(d.get("/teach/school/classes"), posting("/give"), "to", "2")
	},
	"/teach/school/classes/:class/leave": func(d schoolDay) filledForm { return form(d.joinedClass(), posting("/leave")) },
	"/teach/school/settings": func(d schoolDay) filledForm {
		return form(d.get("/teach/school/settings"), posting("/settings"), "retention", "12")
	},
	"/teach/school/time-zone": func(d schoolDay) filledForm {
		return form(d.get("/teach"), "#zone-offer [name=zone]", "zone", "Africa/Nairobi")
	},
	"/teach/school/import": func(d schoolDay) filledForm {
		return form(d.get("/teach/school/import"), "#school-list button", "rows", "Name,Class\nDee,3C")
	},
	"/teach/school/import/confirm": func(d schoolDay) filledForm { return form(d.previewSchool("", "Name,Class", "Dee,3C"), saveList) },

	classRoute + "/pupils": func(d schoolDay) filledForm {
		return form(d.tab("/pupils"), ".sticky", fmt.Sprint("language-", d.pupil.ID), "es")
	},
	classRoute + "/import": func(d schoolDay) filledForm { return form(d.tab("/import"), "textarea", "names", "Dee") },
	classRoute + "/import/columns": func(d schoolDay) filledForm {
		return form(d.paste("Name,ID", "Dee,7"), reread)
	},
	classRoute + "/import/confirm": func(d schoolDay) filledForm { return form(d.paste("Dee"), ".sticky") },
	classRoute + "/code":           func(d schoolDay) filledForm { return form(d.tab("/settings"), posting("/code")) },
	classRoute + "/cards": func(d schoolDay) filledForm {
		enginetest.Must(d.t, d.DB.ChangeClass(d.t.Context(), d.id, func(c *db.Class) { c.CardsURL = "http://old.test" }))
		return form(d.tab("/cards"), posting("/cards"))
	},
	classRoute + "/lessons":  func(d schoolDay) filledForm { return form(d.tab("/lessons"), ".sticky", "task", "board") },
	classRoute + "/settings": func(d schoolDay) filledForm { return form(d.tab("/settings"), posting("/settings"), "name", "2C") },
	classRoute + "/sign-out": func(d schoolDay) filledForm { return form(d.tab("/settings"), "main "+posting("/sign-out")) },
	classRoute + "/share": func(d schoolDay) filledForm {
		d.teacher("mx third")
		return form(d.tab("/settings"), posting("/share"), "username", "mx third")
	},
	classRoute + "/unshare":         func(d schoolDay) filledForm { return form(d.tab("/settings"), posting("/unshare"), "sure", "on") },
	classRoute + "/erase":           func(d schoolDay) filledForm { return form(d.tab("/settings"), posting("/erase"), "sure", "on") },
	classRoute + "/room/attendance": func(d schoolDay) filledForm { return form(d.tab("/room"), "[name=gone]") },
	classRoute + "/room/pair":       func(d schoolDay) filledForm { return form(d.tab("/room"), "[value=random]") },
	classRoute + "/room/round":      func(d schoolDay) filledForm { return form(d.tournament(), "#round") },
	classRoute + "/room/stop":       func(d schoolDay) filledForm { return form(d.tournament(), "#stop") },
	classRoute + "/room/hide":       func(d schoolDay) filledForm { return form(d.tournament(), "#hide") },
	classRoute + "/room/pause":      func(d schoolDay) filledForm { return form(d.tab("/room"), posting("/pause")) },
	classRoute + "/votes":           func(d schoolDay) filledForm { return form(d.tab("/projector/show?rules=marble"), "#ask") },
	classRoute + "/votes/close":     func(d schoolDay) filledForm { return form(d.question(), "#next") },

	"/teach/new-puzzle": func(d schoolDay) filledForm {
		return form(d.get("/teach/new-puzzle"), "main .primary", "name", "Friday")
	},
	"/teach/sets/:own/rename": func(d schoolDay) filledForm { return form(d.ownSet(), posting("/rename"), "name", "Monday") },
	"/teach/sets/:own/place":  func(d schoolDay) filledForm { return form(d.ownSet(), ".later") },
	"/teach/sets/:own/remove": func(d schoolDay) filledForm { return form(d.ownSet(), ".remove") },
	"/teach/sets/:own/erase":  func(d schoolDay) filledForm { return form(d.ownSet(), posting("/erase"), "sure", "on") },
	classRoute + "/sets/:own": func(d schoolDay) filledForm { return form(d.ownSet().click(".results"), ".assign") },
	"/sets/:own/:question":    func(d schoolDay) filledForm { d.assignOwnSet(); return form(d.ana.get("/sets/1"), "#cell-0") },
	classRoute + "/next-step": func(d schoolDay) filledForm { return form(d.tab(""), "#next-step button") },
	classRoute + "/units":     func(d schoolDay) filledForm { return form(d.tab("/units"), posting("/units"), "weekday", "1") },
	classRoute + "/units/:schedule/cancel": func(d schoolDay) filledForm {
		return form(d.scheduleUnit("ages-5-7", "", 1), posting("/cancel"), "sure", "on")
	},
	classRoute + "/units/:schedule/meetings/:meeting": func(d schoolDay) filledForm {
		return form(d.scheduleUnit("ages-5-7", "", 1), "[value=move]")
	},

	classRoute + "/groups": func(d schoolDay) filledForm {
		return form(d.tab("/groups"), "#new-group button", "pupil", fmt.Sprint(d.pupil.ID))
	},
	classRoute + "/groups/:group": func(d schoolDay) filledForm {
		d.group("Fig", d.pupil)
		return form(d.tab("/groups/1"), ".sticky", "name", "Owls")
	},
	classRoute + "/groups/:group/delete": func(d schoolDay) filledForm {
		d.group("Fig", d.pupil)
		return form(d.tab("/groups/1"), posting("/delete"), "sure", "on")
	},
	classRoute + "/assignments/new": func(d schoolDay) filledForm { return form(d.tab("/assignments/new?task=sowing"), ".sticky") },
	classRoute + "/assignments/copy": func(d schoolDay) filledForm {
		d.class("3C")
		return form(d.assign("", "task=sowing").click(".work-list a"), posting("/copy"))
	},
	classRoute + "/assignments/:assignment": func(d schoolDay) filledForm {
		return form(d.assign("", "task=sowing").click(".work-list a"), "#save", "due", "2099-01-01")
	},
	classRoute + "/assignments/:assignment/remove": func(d schoolDay) filledForm {
		return form(d.assign("", "task=sowing").click(".work-list a"), posting("/remove"))
	},

	pupilRoute + "/rename":   func(d schoolDay) filledForm { return form(d.about(d.pupil), posting("/rename"), "name", "Anna") },
	pupilRoute + "/pictures": func(d schoolDay) filledForm { return form(d.about(d.pupil), posting("/pictures")) },
	pupilRoute + "/card":     func(d schoolDay) filledForm { return form(d.about(d.pupil), posting("/card")) },
	pupilRoute + "/move":     func(d schoolDay) filledForm { d.class("3C"); return form(d.about(d.pupil), posting("/move")) },
	pupilRoute + "/remove":   func(d schoolDay) filledForm { return form(d.about(d.pupil), posting("/remove")) },
	pupilRoute + "/restore": func(d schoolDay) filledForm {
		return form(d.about(d.pupil).click(posting("/remove")), posting("/restore"))
	},
	pupilRoute + "/reset": func(d schoolDay) filledForm {
		d.ana.get("/learn/board").click("#cell-0")
		return form(d.about(d.pupil), posting("/reset"), "sure", "on")
	},
	pupilRoute + "/merge": func(d schoolDay) filledForm {
		return form(d.get(views.PupilURL(d.pupil.ID)+"/merge").click("main .primary"), posting("/merge"), "sure", "on")
	},
	pupilRoute + "/forget-names": func(d schoolDay) filledForm {
		return form(d.about(d.pupil).click(posting("/rename"), "name", "Anna"), posting("/forget-names"))
	},
	pupilRoute + "/erase": func(d schoolDay) filledForm { return form(d.about(d.pupil), posting("/erase"), "sure", "on") },
}

// handsOver lists the forms that say who is here from now on.
var handsOver = []string{"/join", "/join/:code/:pupil", "/card/:card", "/guest", "/profiles/use/:id", "/teach/sign-in", "/teach/sign-out", "/teach/welcome/:token",
	"/teach/oidc/sign-in", "/teach/welcome/:token/oidc"}

// previews store nothing.
var previews = []string{"/teach/oidc/sign-in", "/teach/welcome/:token/oidc", "/teach/account/link", "/teach/account/first-password",
	"/teach/school/import", classRoute + "/import", classRoute + "/import/columns"}
