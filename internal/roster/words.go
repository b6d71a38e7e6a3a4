package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"mancala/internal/locale"
)

// Tidy composes accents, evens out spaces, and drops characters that cannot be seen.
func Tidy(text string) string {
	const zeroWidthNonJoiner, zeroWidthJoiner = '\u200c', '\u200d' // letters in some scripts need them
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) && r != zeroWidthNonJoiner && r != zeroWidthJoiner {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// Fold makes spellings alike that differ in case, accents or the kind of apostrophe.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 0x300 && r <= 0x36f:
			return -1
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// key folds a heading or a label down to its letters and digits.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, Fold(text[:min(len(text), 4*LongestName)]))
}

// vocabulary lists keys, the most trusted first.
type vocabulary []string

func words(list string) vocabulary {
	v := strings.Split(list, ",")
	for i := range v {
		v[i] = key(v[i])
	}
	return v
}

// translated is the heading that a class's own export gives a column, in every language.
func translated(message string) (v vocabulary) {
	for _, language := range locale.Languages() {
		v = append(v, key(locale.For(language).T(message)))
	}
	return v
}

// rank is the place of a text in the vocabulary, or -1. Kolibri writes
// headings as "Full name (FULL_NAME)", so each part is tried as well. A match
// that needs its qualifiers taken off, as "Preferred surname" does, ranks last.
func (v vocabulary) rank(text string) int {
	parts := []string{key(text)}
	outside, inside, bracketed := strings.Cut(text, "(")
	if bracketed {
		parts = append(parts, key(outside), key(inside))
	}
	for _, part := range parts {
		if slices.Contains(v, part) {
			return slices.Index(v, part)
		}
	}
	for _, part := range parts {
		bare := qualifiers.ReplaceAllString(part, "")
		if slices.Contains(v, bare) {
			return len(v) + slices.Index(v, bare)
		}
	}
	return -1
}

func (v vocabulary) has(text string) bool { return v.rank(text) >= 0 }

var (
	firstNames = words(`first name, given name, first names, given names, forename, forenames, first, given, fname,
		student first name, pupil first name, learner first name, child first name, student first, name first, first name s,
		legal first name, legal forename, preferred first name, preferred name, christian name, known as, chosen name,
		primer nombre, nombre de pila, jina la kwanza, prénom`)
	lastNames = words(`last name, family name, surname, surnames, last names, last, lname, student last name, pupil last name,
		learner last name, child last name, student surname, pupil surname, student last, name last, legal last name, legal surname,
		apellidos, apellido, primer apellido, apellido paterno, apellido 1, 1er apellido, apellidos del alumno,
		jina la mwisho, jina la ukoo, jina la familia, jina la tatu, jina la pili, jina la baba, second name, last initial,
		family, family names, last name s, nom de famille`)
	secondLastNames = words(`segundo apellido, apellido materno, apellido 2, 2º apellido`)
	fullNames       = words(`full name, full names, student name, pupil name, learner name, child name, student full name, pupil full name,
		student's name, pupil's name, learner's name, child's name, student names, pupil names, name of student, name of pupil,
		name of learner, name of child, first and last name, name and surname, display name,
		nombre completo, nombre y apellidos, nombre y apellido, nombres y apellidos, nombre del alumno, nombre del alumno/a,
		nombre del estudiante, nombre de la alumna, jina kamili, majina kamili, jina la mwanafunzi, majina ya wanafunzi, majina ya mwanafunzi`)
	lastNameFirst = words(`last first, last name first name, surname forename, surname first name, sortable name,
		apellidos y nombre, apellidos y nombres, apellido y nombre, apellidos nombre`)
	people = words(`student, pupil, learner, child, students, pupils, learners, children, alumno, alumna, alumno/a, alumnos,
		alumnado, estudiante, estudiantes, mwanafunzi, wanafunzi`)
	roles    = words(`role, user type, person type, member type, type, rol, tipo de usuario, tipo, jukumu, wadhifa`)
	statuses = words(`status, enrolment status, enrollment status, enrol status, enroll status, roll status, registration status,
		estado, estatus, estado matrícula, estado de matrícula, estado de la matrícula, situación, hali, hali ya usajili`)
	// Under these, a no means that the pupil has left.
	stillEnrolled = words(`enabled user, enabled, active, is active, enrolled, on roll, activo, activa, matriculado`)
	// Under these, any date does.
	leavingDates = words(`date left, left on, date of leaving, withdrawal date, date withdrawn, fecha de baja, fecha baja, tarehe ya kuhama`)
	// These only show that a row is a header.
	otherHeadings = words(`email, email address, correo, correo electrónico, barua pepe, username, user name, usuario, grade,
		class, section, gender, sex, middle name, no, number, clase, curso, grupo, darasa, jinsia, namba,
		age, year, year group, reg group, form, homeroom, stream, grade level, phone, notes, edad, sexo, grado, umri`)
	// Children are called these too.
	alsoNames = words(`given, first, last, family, child, jina, nom`)

	adults = words(`teacher, administrator, admin, aide, proctor, staff, parent, guardian, relative, principal, coach, class coach,
		facility coach, instructor, faculty, teacher assistant, teaching assistant, ta, observer,
		profesor, profesora, maestro, maestra, docente, tutor, mwalimu, mzazi`)
	gone = words(`to be deleted, inactive, withdrawn, deleted, false, left, leaver, transferred, transferred out, dropped, dropped out,
		graduated, unenrolled, not enrolled, off roll, exited, cancelled, canceled, archived, former,
		baja, de baja, inactivo, inactiva, anulado, anulada, trasladado, trasladada, traslado, retirado, retirada, egresado, egresada,
		amehama, ameacha, ameondoka, amehitimu`)
	present = words(`active, enrolled, current, on roll, registered, new, returning, true, yes, present, absent, transferred in,
		activo, activa, alta, matriculado, matriculada, inscrito, inscrita, vigente, regular, yupo, anaendelea, hai`)
	noes = words(`no, n, false, 0, falso, hapana`)
	// Gradebooks put these in the column of names.
	notPupils = words(`points possible, points, date, class average, average, total, totals, test student, fecha, puntos, promedio, jumla`)

	// Words around a heading that do not change what it heads. "Parent" is not one of them.
	qualifiers = regexp.MustCompile(`^(preferred|legal|official|chosen|current|local|state|unique|students?|pupils?|learners?|childs?|candidate)+|` +
		`(required|optional|obligatorio|preferido|legal|of(the)?(student|pupil|learner|child)|del?(la)?(alumn[oa]+|estudiante)|[ly]amwanafunzi)+$`)
	// A heading over several columns that are about somebody else.
	otherPeople = regexp.MustCompile(`parent|guardian|mother|father|contact|teacher|padre|madre|tutor|mzazi|mlezi|mwalimu`)

	secret = regexp.MustCompile(`password|passwd|passcode|birth|^(dob|pin|pwd|pass|clave)$|contrasena|nacimiento|nenosiri|nywila|kuzaliwa`)
	title  = regexp.MustCompile(`:$|^sep=|^#\s*\D|\b(class|classroom|grade|year|room|list|roster|register|school|term|teacher|students|pupils|` +
		`report|exported|generated|clase|curso|grupo|grado|lista|escuela|colegio|alumnos|darasa|orodha|shule|wanafunzi)\b`)
	footer = regexp.MustCompile(`^(total|jumla|page|pagina|printed|exported|generated)\b.*\d|^\d+ (students|pupils|rows|alumnos)$|^end of `)
	bullet = regexp.MustCompile(`^(?:[-*•◦▪▫■□●○·‣⁃–—☐✓➢\x{f0b7}]+\s*|\(?#?\d{1,3}(?:\s?[.):-]+\s*|\s+)|[a-z][)]\s+)+`)
	email  = regexp.MustCompile(`[<(]?[^\s<(,]+@\S+\.\S+`)
	// Rules and row numbers.
	noLetters = regexp.MustCompile(`^[\d\s.,:;/|_#()=*-]*$`)
	// A spreadsheet can write the id 12 as 12.0.
	pointNought = regexp.MustCompile(`^(\d+)[.,]0+$`)
	// It can also round a long id to 2.027E+11, or group its digits.
	scientific = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
	grouped    = regexp.MustCompile(`^\d{1,3}(,\d{3})+(\.0+)?$`)
	// A class's own export puts an apostrophe before what a spreadsheet would run.
	formulaGuard = regexp.MustCompile(`(^|;[ "]*)'([=+@-])`)
	// School systems save web pages and XML under the name .xls.
	markup = regexp.MustCompile(`(?i)<(!doctype|\?xml|html|table|tr|td)[\s>]|^\{\\rtf`)
	suffix = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

// These two need the message catalogs, so they wait until a list is read.
var (
	// A plain "name" is a first name when a last name stands beside it.
	plainNames = sync.OnceValue(func() vocabulary {
		return slices.Concat(words(`name, names, nombre, nombres, jina, majina, nom`), translated("sheet.name"))
	})
	ids = sync.OnceValue(func() vocabulary {
		return slices.Concat(words(`SIS user id, SIS id, sourced id, student id, pupil id, learner id, student number, student no, pupil number,
			admission number, admission no, adm no, registration number, reg no, identifier, id number, UPN, school id, id,
			id del alumno, id del estudiante, id alumno, id estudiante, matrícula, número de matrícula, identificador, código, NIA,
			namba ya usajili, nambari ya usajili, namba ya mwanafunzi, nambari ya mwanafunzi, kitambulisho,
			person id, admission, adm, admn no, adm number, admission id, reg number, registration no, enrolment number, enrollment number,
			learner number, learner no, pupil no, student code, SSID, ULN, LRN, MIS id, número de expediente, nº expediente, expediente`),
			translated("roster.id"))
	})
)
