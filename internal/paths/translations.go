package paths

// The admins' page about the school's own translations, and a language's spreadsheet.
const (
	SchoolTranslations         = School + "/translations"
	SchoolTranslation  Pattern = SchoolTranslations + "/:language/export.xlsx"
)
