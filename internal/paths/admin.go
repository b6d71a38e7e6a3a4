package paths

// The admins' pages.
const (
	School                   = "/teach/school"
	Invitations              = "/teach/school/invitations"
	InvitationCancel         = "/teach/school/invitations/cancel"
	Teacher          Pattern = "/teach/school/teachers/:teacher"
	TeacherRole      Pattern = "/teach/school/teachers/:teacher/role"
	TeacherDisable   Pattern = "/teach/school/teachers/:teacher/disable"
	TeacherEnable    Pattern = "/teach/school/teachers/:teacher/enable"
	TeacherReset     Pattern = "/teach/school/teachers/:teacher/reset"
	TeacherUnlink    Pattern = "/teach/school/teachers/:teacher/unlink"
	TeacherHandOver  Pattern = "/teach/school/teachers/:teacher/hand-over"
	TeacherRemove    Pattern = "/teach/school/teachers/:teacher/remove"
	SchoolClasses            = "/teach/school/classes"
	SchoolClassJoin  Pattern = "/teach/school/classes/:class/join"
	SchoolClassGive  Pattern = "/teach/school/classes/:class/give"
	SchoolClassLeave Pattern = "/teach/school/classes/:class/leave"
	AuditLog                 = "/teach/school/audit"
	AuditLogCSV              = "/teach/school/audit/export.csv"
)
