package paths

// A class, for its teachers.
const (
	Classes                    = "/teach/classes"
	Class              Pattern = "/teach/classes/:class"
	ClassLive          Pattern = "/teach/classes/:class/live"
	ClassSkills        Pattern = "/teach/classes/:class/skills"
	ClassPupils        Pattern = "/teach/classes/:class/pupils"
	ClassImport        Pattern = "/teach/classes/:class/import"
	ClassImportColumns Pattern = "/teach/classes/:class/import/columns"
	ClassImportConfirm Pattern = "/teach/classes/:class/import/confirm"
	ClassCode          Pattern = "/teach/classes/:class/code"
	ClassCards         Pattern = "/teach/classes/:class/cards"
	ClassNotes         Pattern = "/teach/classes/:class/notes"
	ClassLessons       Pattern = "/teach/classes/:class/lessons"
	ClassSettings      Pattern = "/teach/classes/:class/settings"
	ClassSignOut       Pattern = "/teach/classes/:class/sign-out"
	ClassShare         Pattern = "/teach/classes/:class/share"
	ClassUnshare       Pattern = "/teach/classes/:class/unshare"
	ClassCSV           Pattern = "/teach/classes/:class/export.csv"
	ClassXLSX          Pattern = "/teach/classes/:class/export.xlsx"
	ClassJSON          Pattern = "/teach/classes/:class/export.json"
	ClassErase         Pattern = "/teach/classes/:class/erase"
)

// A pupil, for their teachers.
const (
	Pupil               Pattern = "/teach/pupils/:pupil"
	PupilGame           Pattern = "/teach/pupils/:pupil/games/:id"
	PupilGameReview     Pattern = "/teach/pupils/:pupil/games/:id/review"
	PupilGameReviewLive Pattern = "/teach/pupils/:pupil/games/:id/review/live"
	PupilGameRetry      Pattern = "/teach/pupils/:pupil/games/:id/review/:move"
	PupilCertificate    Pattern = "/teach/pupils/:pupil/certificate"
	PupilJSON           Pattern = "/teach/pupils/:pupil/export.json"
	PupilRename         Pattern = "/teach/pupils/:pupil/rename"
	PupilNewPictures    Pattern = "/teach/pupils/:pupil/pictures"
	PupilVoidCard       Pattern = "/teach/pupils/:pupil/card"
	PupilMove           Pattern = "/teach/pupils/:pupil/move"
	PupilMerge          Pattern = "/teach/pupils/:pupil/merge"
	PupilForgetNames    Pattern = "/teach/pupils/:pupil/forget-names"
	PupilRemove         Pattern = "/teach/pupils/:pupil/remove"
	PupilRestore        Pattern = "/teach/pupils/:pupil/restore"
	PupilResetLesson    Pattern = "/teach/pupils/:pupil/reset"
	PupilErase          Pattern = "/teach/pupils/:pupil/erase"
)
