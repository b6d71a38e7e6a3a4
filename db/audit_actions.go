package db

// The acts that other packages record.
const (
	AuditPasswordSignIn AuditAction = "sign-in.password"
	AuditLinkSignIn     AuditAction = "sign-in.link"
	AuditWrongPassword  AuditAction = "sign-in.wrong-password"
	AuditExportReport   AuditAction = "export.report"
	AuditExportClass    AuditAction = "export.class"
	AuditExportPupil    AuditAction = "export.pupil"
	AuditExportLog      AuditAction = "export.log"
	AuditExportBackup   AuditAction = "export.backup"
)

// The acts that a write here records by itself.
const (
	auditDisabledSignIn AuditAction = "sign-in.disabled"
	auditSetUp          AuditAction = "account.set-up"
	auditInvite         AuditAction = "account.invite"
	auditCreate         AuditAction = "account.create"
	auditResetLink      AuditAction = "account.reset-link"
	auditCancelLink     AuditAction = "account.cancel-link"
	auditPassword       AuditAction = "account.password"
	auditPromote        AuditAction = "account.promote"
	auditDemote         AuditAction = "account.demote"
	auditDisable        AuditAction = "account.disable"
	auditEnable         AuditAction = "account.enable"
	auditRemove         AuditAction = "account.remove"
	auditShare          AuditAction = "sharing.add"
	auditUnshare        AuditAction = "sharing.remove"
	auditJoin           AuditAction = "sharing.join"
	auditHandOver       AuditAction = "sharing.hand-over"
	auditPassOnSets     AuditAction = "sharing.sets"
	auditImportList     AuditAction = "import.list"
	auditRestore        AuditAction = "import.restore"
	auditErasePupil     AuditAction = "erase.pupil"
	auditEraseClass     AuditAction = "erase.class"
	auditEraseGuests    AuditAction = "erase.guests"
	auditEraseNames     AuditAction = "erase.names"
	auditEraseLesson    AuditAction = "erase.lesson"
	auditMerge          AuditAction = "erase.merge"
)
