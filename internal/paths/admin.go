package paths

// The admins' pages.
const (
	School = "/teach/school"
)
