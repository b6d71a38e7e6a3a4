package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"mancala/internal/locale"
)

// key folds a heading or a label down to its letters and digits.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, FoldLoosely(text[:min(len(text), 4*LongestName)]))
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
	parts = append(parts, inEachScript(parts[0])...)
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

// inEachScript parts the key of a heading in two languages, such as "Nom / اللقب".
func inEachScript(key string) []string {
	isArabic := func(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Arabic, r) }
	if !strings.ContainsFunc(key, isArabic) || !strings.ContainsAny(key, "aeiou") {
		return nil
	}
	return []string{strings.TrimFunc(key, isArabic), strings.TrimFunc(key, func(r rune) bool { return !isArabic(r) })}
}

func (v vocabulary) has(text string) bool { return v.rank(text) >= 0 }

var (
	firstNames = words(`first name, given name, first names, given names, forename, forenames, first, given, fname,
		student first name, pupil first name, learner first name, child first name, student first, name first, first name s,
		legal first name, legal forename, preferred first name, preferred name, christian name, known as, chosen name,
		primer nombre, nombre de pila, jina la kwanza, prénom,
		prénoms, prénom élève, prénom de l'élève, prénom de l'enfant, prénom 1, premier prénom, prénom usuel, prénom d'usage,
		الاسم الأول, الاسم الشخصي`)
	lastNames = words(`last name, family name, surname, surnames, last names, last, lname, student last name, pupil last name,
		learner last name, child last name, student surname, pupil surname, student last, name last, legal last name, legal surname,
		apellidos, apellido, primer apellido, apellido paterno, apellido 1, 1er apellido, apellidos del alumno,
		jina la mwisho, jina la ukoo, jina la familia, jina la tatu, jina la pili, jina la baba, second name, last initial,
		family, family names, last name s, nom de famille,
		noms de famille, patronyme, nom patronymique,
		اللقب, اسم العائلة, العائلة, الاسم العائلي, الاسم الأخير, اسم الأسرة, النسب, الشهرة, الكنية, لقب التلميذ, لقب الطالب`)
	secondLastNames = words(`segundo apellido, apellido materno, apellido 2, 2º apellido`)
	fullNames       = words(`full name, full names, student name, pupil name, learner name, child name, student full name, pupil full name,
		student's name, pupil's name, learner's name, child's name, student names, pupil names, name of student, name of pupil,
		name of learner, name of child, first and last name, name and surname, display name,
		nombre completo, nombre y apellidos, nombre y apellido, nombres y apellidos, nombre del alumno, nombre del alumno/a,
		nombre del estudiante, nombre de la alumna, jina kamili, majina kamili, jina la mwanafunzi, majina ya wanafunzi, majina ya mwanafunzi,
		nom complet, prénom et nom, prénoms et nom, prénoms et noms, prénom nom,
		الاسم الكامل, الاسم بالكامل, الاسم واللقب, الاسم والنسب, الاسم الثلاثي, الاسم الرباعي, الاسم ثلاثي, الاسم رباعي,
		اسم الطالب الكامل, اسم التلميذ الكامل, اسم الطالب الثلاثي, اسم الطالب الرباعي, اسم الطالب ثلاثي, اسم الطالب رباعي, اسم ولقب التلميذ`)
	lastNameFirst = words(`last first, last name first name, surname forename, surname first name, sortable name,
		apellidos y nombre, apellidos y nombres, apellido y nombre, apellidos nombre,
		nom et prénom, nom et prénoms, noms et prénoms, nom prénom, nom prénoms, noms prénoms, اللقب والاسم, النسب والاسم`)
	people = words(`student, pupil, learner, child, students, pupils, learners, children, alumno, alumna, alumno/a, alumnos,
		alumnado, estudiante, estudiantes, mwanafunzi, wanafunzi,
		élève, élèves, enfant, enfants, apprenant, apprenants,
		الطالب, الطالبة, الطالب/ة, التلميذ, التلميذة, التلميذ/ة, الطلاب, الطالبات, التلاميذ, طالب, طالبة, تلميذ, تلميذة`)
	roles = words(`role, user type, person type, member type, type, rol, tipo de usuario, tipo, jukumu, wadhifa,
		profil, fonction, الدور, نوع المستخدم`)
	statuses = words(`status, enrolment status, enrollment status, enrol status, enroll status, roll status, registration status,
		estado, estatus, estado matrícula, estado de matrícula, estado de la matrícula, situación, hali, hali ya usajili,
		statut, état, الحالة, حالة القيد, حالة الطالب, حالة التلميذ`)
	// Under these, a no means that the pupil has left.
	stillEnrolled = words(`enabled user, enabled, active, is active, enrolled, on roll, activo, activa, matriculado`)
	// Under these, any date does.
	leavingDates = words(`date left, left on, date of leaving, withdrawal date, date withdrawn, fecha de baja, fecha baja, tarehe ya kuhama,
		date de sortie, date sortie, date de radiation, date radiation, تاريخ المغادرة, تاريخ الانسحاب, تاريخ الشطب`)
	// These only show that a row is a header.
	otherHeadings = words(`email, email address, correo, correo electrónico, barua pepe, username, user name, usuario, grade,
		class, section, gender, sex, middle name, no, number, clase, curso, grupo, darasa, jinsia, namba,
		age, year, year group, reg group, form, homeroom, stream, grade level, phone, notes, edad, sexo, grado, umri,
		classe, niveau, sexe, courriel, adresse, téléphone, régime, numéro,
		الرقم, م, ر.ت, مسلسل, الرقم الترتيبي, الصف, الفصل, القسم, الشعبة, المستوى, الجنس, النوع, الجنسية, العمر, ملاحظات, البريد الإلكتروني,
		رقم الهوية, الرقم القومي, الرقم الوطني, السجل المدني`)
	// Children are called these too.
	alsoNames = words(`given, first, last, family, child, jina, nom, طالب`)

	adults = words(`teacher, administrator, admin, aide, proctor, staff, parent, guardian, relative, principal, coach, class coach,
		facility coach, instructor, faculty, teacher assistant, teaching assistant, ta, observer,
		profesor, profesora, maestro, maestra, docente, tutor, mwalimu, mzazi,
		enseignant, enseignante, professeur, professeure, directeur, directrice, responsable, ATSEM, AESH,
		معلم, معلمة, مدرس, أستاذ, أستاذة, مدير, مديرة, ولي أمر`)
	gone = words(`to be deleted, inactive, withdrawn, deleted, false, left, leaver, transferred, transferred out, dropped, dropped out,
		graduated, unenrolled, not enrolled, off roll, exited, cancelled, canceled, archived, former,
		baja, de baja, inactivo, inactiva, anulado, anulada, trasladado, trasladada, traslado, retirado, retirada, egresado, egresada,
		amehama, ameacha, ameondoka, amehitimu,
		radié, radiée, radié(e), sorti, sortie, parti, partie, inactif, transféré, transférée, abandon,
		منسحب, منسحبة, منقطع, منقطعة, مشطوب, مشطوبة, مغادر, مغادرة, غير نشط, مطوي قيده`)
	present = words(`active, enrolled, current, on roll, registered, new, returning, true, yes, present, absent, transferred in,
		activo, activa, alta, matriculado, matriculada, inscrito, inscrita, vigente, regular, yupo, anaendelea, hai,
		inscrit, actif, admis, admise, nouveau, nouvelle, redoublant, redoublante,
		مستمر, مستمرة, مستجد, مستجدة, مقيد, مقيدة, مسجل, مسجلة, منتظم, منتظمة, نشط`)
	noes = words(`no, n, false, 0, falso, hapana, non, faux, لا`)
	// Gradebooks put these in the column of names.
	notPupils = words(`points possible, points, date, class average, average, total, totals, test student, fecha, puntos, promedio, jumla,
		moyenne, moyenne de la classe, effectif, المجموع, العدد, الإجمالي, المعدل, المتوسط`)

	// Words around a heading that do not change what it heads. "Parent" is not one of them.
	qualifiers = regexp.MustCompile(`^(preferred|legal|official|chosen|current|local|state|unique|students?|pupils?|learners?|childs?|candidate)+|` +
		`(required|optional|obligatorio|preferido|legal|of(the)?(student|pupil|learner|child)|del?(la)?(alumn[oa]+|estudiante)|[ly]amwanafunzi|` +
		`obligatoire|(del|des|d)?(eleves?|enfant|apprenant))+$`)
	// A heading over several columns that are about somebody else.
	otherPeople = regexp.MustCompile(`parent|guardian|mother|father|contact|teacher|padre|madre|tutor|mzazi|mlezi|mwalimu|` +
		`pere|mere|responsable|enseignant|professeur|tuteur|(^|اسم)(الاب|الام|الجد)$|وليالامر|الولي|المعلم|الاستاذ`)

	secret = regexp.MustCompile(`password|passwd|passcode|birth|^(dob|pin|pwd|pass|clave)$|contrasena|nacimiento|nenosiri|nywila|kuzaliwa|` +
		// "Nom de naissance" is a name.
		`motdepasse|codesecret|(date|lieu|jour|annee|commune|ville|pays).*naiss|^(eleve)?(naissance|nee?s?le|ddn|mdp)|^nee?a$|` +
		`ميلاد|ولاده|ازدياد|كلمه(ال)?(مرور|سر)|(الرقم|الرمز|القن)السري`)
	title = regexp.MustCompile(`:$|^sep=|^#\s*\D|\b(class|classroom|grade|year|room|list|roster|register|school|term|teacher|students|pupils|` +
		`report|exported|generated|clase|curso|grupo|grado|lista|escuela|colegio|alumnos|darasa|orodha|shule|wanafunzi|classe|liste|ecole|annee|eleves|enseignante?|cp|ce[12]|cm[12])\b|` +
		Fold(`(^| )(قائمة|لائحة|كشف|(ال)?(صف|فصل|قسم|مدرسة)|السنة|الدراسي|وزارة|مديرية|الطلاب|الطالبات|التلاميذ|المعلمة?)($|[ :/])`))
	footer = regexp.MustCompile(`^(total|jumla|page|pagina|printed|exported|generated|effectif|imprime|edite|nombre d.eleves)\b.*\d|^end of |` +
		`^\d+ (students|pupils|rows|alumnos|eleves)$|^(المجموع|العدد|عدد|الاجمالي|صفحة|الصفحة)[ :].*\d`)
	bullet = regexp.MustCompile(`^(?:[-*•◦▪▫■□●○·‣⁃–—☐✓➢\x{f0b7}]+\s*|\(?#?\p{Nd}{1,3}(?:\s?[.):ـ-]+\s*|\s+)|[a-z][)]\s+)+`)
	email  = regexp.MustCompile(`[<(]?[^\s<(,]+@\S+\.\S+`)
	// Rules and row numbers.
	noLetters = regexp.MustCompile(`^[\p{Nd}\s.,:;،؛/|_#()=*-]*$`)
	// A spreadsheet can write the id 12 as 12.0.
	pointNought = regexp.MustCompile(`^(\d+)[.,]0+$`)
	// It can also round a long id to 2.027E+11, or group its digits.
	scientific = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
	grouped    = regexp.MustCompile(`^\d{1,3}(,\d{3})+(\.0+)?$`)
	// A class's own export puts an apostrophe before what a spreadsheet would run.
	formulaGuard = regexp.MustCompile(`(^|;[ "]*)'([=+@-])`)
	// School systems save web pages and XML under the name .xls.
	markup = regexp.MustCompile(`(?i)<(!doctype|\?xml|html|table|tr|td)[\s>]|^\{\\rtf`)
	// One character is a whole name in Chinese or Korean.
	loneLetter = regexp.MustCompile(`^[[:ascii:]\p{Latin}\p{Arabic}]$`)
	suffix     = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv)\.?$`)
)

// These two need the message catalogs, so they wait until a list is read.
var (
	// A plain "name" is a first name when a last name stands beside it.
	plainNames = sync.OnceValue(func() vocabulary {
		return slices.Concat(words(`name, names, nombre, nombres, jina, majina,
			nom, noms, nom élève, nom de l'élève, nom de l'enfant, noms des élèves, nom de naissance, nom d'usage, nom d'usage élève,
			الاسم, اسم الطالب, اسم الطالبة, اسم الطالب/ة, اسم التلميذ, اسم التلميذة, اسم التلميذ/ة, اسم الطفل,
			أسماء الطلاب, أسماء الطالبات, أسماء التلاميذ, الأسماء`), translated("sheet.name"))
	})
	ids = sync.OnceValue(func() vocabulary {
		return slices.Concat(words(`SIS user id, SIS id, sourced id, student id, pupil id, learner id, student number, student no, pupil number,
			admission number, admission no, adm no, registration number, reg no, identifier, id number, UPN, school id, id,
			id del alumno, id del estudiante, id alumno, id estudiante, matrícula, número de matrícula, identificador, código, NIA,
			namba ya usajili, nambari ya usajili, namba ya mwanafunzi, nambari ya mwanafunzi, kitambulisho,
			person id, admission, adm, admn no, adm number, admission id, reg number, registration no, enrolment number, enrollment number,
			learner number, learner no, pupil no, student code, SSID, ULN, LRN, MIS id, número de expediente, nº expediente, expediente,
			INE, numéro INE, n° INE, identifiant national, identifiant élève, id élève, numéro d'élève, numéro élève, n° élève,
			matricule, numéro matricule, n° matricule, code Massar, code élève, numéro d'inscription, identifiant,
			رقم الطالب, رقم الطالبة, رقم الطالب/ة, رقم التلميذ, رقم التلميذة, الرقم المدرسي, رقم التعريف, رقم التعريف المدرسي, رقم القيد,
			رقم التسجيل, الرقم الأكاديمي, رقم مسار, رمز مسار, كود الطالب, كود التلميذ, المعرف الوحيد, المعرف, الرمز`),
			translated("roster.id"))
	})
)
