package paths

// The whole school's import, for admins.
const (
	SchoolImport        = "/teach/school/import"
	SchoolImportConfirm = "/teach/school/import/confirm"
)
