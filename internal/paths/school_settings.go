package paths

// The school's settings, and where an admin's browser offers its time zone.
const (
	SchoolSettings = "/teach/school/settings"
	SchoolZone     = "/teach/school/time-zone"
)
