package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	classHeadings = words(`homeroom, home room, homeroom class, reg group, registration group, reg, tutor group, form group, form class,
		class, class name, class title, classroom, class group, form, clase, aula, unidad, darasa,
		classe, libellé classe, libellé de la classe, nom de la classe, الفصل, اسم الفصل, الصف والشعبة, القسم, الفوج التربوي`)
	// A stream is the "A" of "Year 2 A". With no year beside it, it is the class.
	streamHeadings = words(`stream, section, section name, division, group, grupo, sección, paralelo, mkondo, groupe, الشعبة, الفوج`)
	// الصف is a year when a class or a stream stands beside it.
	levelHeadings = words(`grade, grade level, year group, year, level, curso, grado, nivel, kidato, niveau, الصف, الصف الدراسي, المستوى`)

	teacherAddresses = words(`teacher email, teacher email address, teacher's email, class teacher email, homeroom teacher email, staff email,
		teacher username, teacher login, correo del profesor, correo del docente, correo del maestro, email del profesor,
		barua pepe ya mwalimu, courriel de l'enseignant, email de l'enseignant, email enseignant, courriel enseignant,
		mail enseignant, courriel du professeur, email du professeur, بريد المعلم, بريد المعلمة, بريد الأستاذ, البريد الإلكتروني للمعلم`)
	teacherNames = words(`teacher, teachers, teacher name, teacher's name, class teacher, homeroom teacher, form teacher, form tutor,
		profesor, profesora, profesor/a, maestro, maestra, maestro/a, docente, mwalimu, mwalimu wa darasa, jina la mwalimu,
		enseignant, enseignante, enseignant(e), enseignants, nom de l'enseignant, nom enseignant, professeur, professeur principal,
		prof. principal, maître, maîtresse, instituteur, المعلم, المعلمة, المعلم/ة, اسم المعلم, اسم المعلمة, معلم الفصل, معلمة الفصل, معلم الصف,
		مربي الصف, رائد الفصل, الأستاذ, الأستاذة, اسم الأستاذ, المدرس`)

	betweenTeachers = regexp.MustCompile(`[;/|&؛،]`)
	emailAddress    = regexp.MustCompile(`[^\s<>(),;،؛/|]+@[^\s<>(),;،؛/|]+`)
)

// schoolColumns says where a row's class and teacher are, beside its pupil.
type schoolColumns struct {
	Columns
	// class has one column, or a year's and a stream's.
	class                       []int
	teacherAddress, teacherName int
}

func (t *Table) schoolColumns() (schoolColumns, error) {
	c := schoolColumns{t.Guess(), t.classColumns(), t.headed(teacherAddresses, anyOf), t.headed(teacherNames, anyOf)}
	if len(c.class) == 0 {
		return c, ErrNoClassColumn
	}
	if slices.Contains(c.class, c.Last) {
		c.Last = None
	}
	if c.First == None || slices.Contains(c.class, c.First) {
		return c, ErrNoNameColumn
	}
	return c, nil
}

// classColumns joins a year to a stream, but never to a class that has a name: that may be of mixed ages.
func (t *Table) classColumns() []int {
	class, stream, level := t.headed(classHeadings, anyOf), t.headed(streamHeadings, anyOf), t.headed(levelHeadings, anyOf)
	isLetter := func(cell string) bool { return utf8.RuneCountInString(key(cell)) == 1 }
	switch {
	case class != None && level != None && mostly(t.values(class), isLetter) && !t.repeats(class, level):
		return []int{level, class}
	case class != None && stream != None && mostly(t.values(class), isBareYear.MatchString) && !t.repeats(class, stream):
		return []int{class, stream}
	case class != None:
		return []int{class}
	case stream != None && level != None && !t.repeats(stream, level):
		return []int{level, stream}
	case stream != None:
		return []int{stream}
	case level != None:
		return []int{level}
	}
	return nil
}

// isBareYear matches "4", "4º" and "Grade 4", but not "4B".
var isBareYear = regexp.MustCompile(`^(\P{Nd}+ )?\p{Nd}{1,2}[º°]?$`)

// noValue matches what a spreadsheet or a database writes where a look-up has found nothing.
var noValue = regexp.MustCompile(`(?i)^(#.*[!?]|#?n/[ad]|null|nan|none|unassigned|-+)$`)

// classIn is empty for a row with no class. A year can do without a stream, but not a stream without its year.
func (c schoolColumns) classIn(r row) string {
	var parts []string
	for _, column := range c.class {
		part := pointNought.ReplaceAllString(unguard(r.cell(column)), "$1")
		if part == "" || noValue.MatchString(part) {
			break
		}
		parts = append(parts, part)
	}
	return Tidy(strings.Join(parts, " "))
}

// teachersIn pairs a row's addresses with its names, if there are as many of each.
func (c schoolColumns) teachersIn(r row) (teachers []Teacher) {
	addresses, names := splitTeachers(r.cell(c.teacherAddress)), splitTeachers(r.cell(c.teacherName))
	if len(addresses) == 0 {
		addresses, names = names, nil
	}
	for i, address := range addresses {
		teacher := teacherCalled(address)
		if len(names) == len(addresses) {
			teacher = teacherCalled(address, names[i])
		}
		if len(teacher) > 0 {
			teachers = append(teachers, teacher)
		}
	}
	return teachers
}

// splitTeachers takes a comma between addresses to part them, and one between words for "Lee, Ann".
func splitTeachers(cell string) (teachers []string) {
	const mostTeachers = 10
	if strings.Contains(cell, "@") {
		return emailAddress.FindAllString(cell, mostTeachers)
	}
	for _, name := range betweenTeachers.Split(cell, mostTeachers) {
		if key(name) != "" && !noValue.MatchString(cell) {
			teachers = append(teachers, Tidy(name))
		}
	}
	return teachers
}

func (c schoolColumns) described(header row) (read []ColumnRead) {
	add := func(use string, column int) {
		if column != None {
			read = append(read, ColumnRead{use, clip(header.cell(column))})
		}
	}
	for _, use := range c.Uses() {
		add("roster."+use.Name, *use.Column)
	}
	for _, column := range c.class {
		add("school-list.class", column)
	}
	add("school-list.teacher", c.teacherAddress)
	add("school-list.teacher", c.teacherName)
	return read
}
