package web

import (
	"mancala/internal/paths"
	"mancala/internal/web/auth"
)

// routeSchoolSignIn lists the ways to and from the school's provider. They say so if the server has none.
func (s *server) routeSchoolSignIn(anyone, teacher router) {
	anyone.postHandOver(paths.SSOSignIn, s.sso.SignIn)
	anyone.postHandOver(paths.SSOAccept, s.sso.Accept)
	anyone.get(paths.SSOReturn, s.sso.Return)
	teacher.post(paths.SSOLink, s.sso.Link)
	teacher.post(paths.SSOUnlink, s.sso.Unlink)
	teacher.post(paths.SSOPassword, s.sso.FirstPassword)

	admin := teacher.with(auth.AdminOnly)
	admin.get(paths.SSOSettings, s.admin.SignInSettings)
	admin.post(paths.SSOSettings, s.admin.OpenDomain)
}
