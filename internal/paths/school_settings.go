package paths

// The school's settings, and where an admin's browser offers its time zone.
const (
	SchoolSettings = School + "/settings"
	SchoolZone     = School + "/time-zone"
)
