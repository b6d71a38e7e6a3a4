package paths

// The admins' page about the school's own translations, and a language's spreadsheet.
const (
	SchoolTranslations         = "/teach/school/translations"
	SchoolTranslation  Pattern = "/teach/school/translations/:language/export.xlsx"
)
