package web

import "mancala/internal/paths"

// routeAdmin lists the school's pages. Its router lets in admins only.
func (s *server) routeAdmin(admin router) {
	admin.get(paths.School, s.admin.People)
	admin.get(paths.SchoolTranslations, s.admin.Translations)
	admin.get(paths.SchoolTranslation, s.admin.DownloadTranslation)
}
