package paths

// The school's own sign-in.
const (
	SSOSignIn = "/teach/oidc/sign-in"
	// SSOReturn is registered with the school's provider, so it must never change.
	SSOReturn           = "/teach/oidc/callback"
	SSOAccept   Pattern = "/teach/welcome/:token/oidc"
	SSOLink             = "/teach/account/link"
	SSOUnlink           = "/teach/account/unlink"
	SSOPassword         = "/teach/account/first-password"
	SSOSettings         = "/teach/school/sign-in"
)
