package web

import (
	"mancala/internal/paths"
	"mancala/internal/roster"
)

// routeAdmin lists the school's pages. Its router lets in admins only.
func (s *server) routeAdmin(admin router) {
	admin.get(paths.School, s.admin.People)
	admin.post(paths.Invitations, s.admin.Invite)
	admin.post(paths.InvitationCancel, s.admin.CancelLink)
	admin.get(paths.Teacher, s.admin.Teacher)
	admin.post(paths.TeacherRole, s.admin.SetRole)
	admin.post(paths.TeacherDisable, s.admin.SetDisabled(true))
	admin.post(paths.TeacherEnable, s.admin.SetDisabled(false))
	admin.post(paths.TeacherReset, s.admin.ResetPassword)
	admin.post(paths.TeacherUnlink, s.admin.Unlink)
	admin.post(paths.TeacherHandOver, s.admin.HandOver)
	admin.post(paths.TeacherRemove, s.admin.RemoveTeacher)
	admin.get(paths.SchoolClasses, s.admin.Classes)
	admin.post(paths.SchoolClassJoin, s.admin.JoinClass)
	admin.post(paths.SchoolClassGive, s.admin.GiveClass)
	admin.post(paths.SchoolClassLeave, s.admin.LeaveClass)
	admin.get(paths.AuditLog, s.admin.AuditLog)
	admin.get(paths.AuditLogCSV, s.admin.ExportAuditLog(s.Log))
	admin.get(paths.SchoolSettings, s.admin.Settings)
	admin.post(paths.SchoolSettings, s.admin.SaveSettings)
	admin.post(paths.SchoolZone, s.admin.AdoptZone)
	admin.get(paths.SchoolTranslations, s.admin.Translations)
	admin.get(paths.SchoolTranslation, s.admin.DownloadTranslation)
	admin.get(paths.SchoolImport, s.admin.AskForSchoolList)
	admin.postLarge(paths.SchoolImport, s.admin.ReadSchoolList, roster.ErrSchoolTooLarge)
	admin.postLarge(paths.SchoolImportConfirm, s.admin.ImportSchoolList, roster.ErrSchoolTooLarge)
}
