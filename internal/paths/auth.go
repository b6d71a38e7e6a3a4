package paths

// A pupil's ways in and out.
const (
	Join                  = "/join"
	ClassNames    Pattern = "/join/:code"
	PupilPictures Pattern = "/join/:code/:pupil"
	Card          Pattern = "/card/:card"
	Leave                 = "/leave"
	Guest                 = "/guest"
	Claim                 = "/claim"
	LearnerHere           = "/here/live"
)

// A device's guests.
const (
	Profiles             = "/profiles"
	ProfileUse   Pattern = "/profiles/use/:id"
	ProfileEdit          = "/profiles/edit"
	ProfileCode          = "/profiles/code"
	ProfileErase         = "/profiles/erase"
)

// Teachers' accounts.
const (
	Teach                  = "/teach"
	TeacherSignIn          = "/teach/sign-in"
	TeacherSignOut         = "/teach/sign-out"
	TeacherHere            = "/teach/here/live"
	Welcome        Pattern = "/teach/welcome/:token"
	Account                = "/teach/account"
	Invite                 = "/teach/invite"
	ResetPassword          = "/teach/reset"
)
