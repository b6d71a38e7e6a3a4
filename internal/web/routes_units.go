package web

import (
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
)

func (s *server) routeUnits(ownClass router) {
	ownClass.get(paths.ClassUnits, s.teach.Units)
	ownClass.post(paths.ClassUnits, s.teach.ScheduleUnit)
	ownClass.get(paths.UnitPreview, s.teach.PreviewUnit)
	ownClass.get(paths.Schedule, s.teach.Schedule)
	ownClass.get(paths.SchedulePlans, s.teach.SchedulePlans)
	ownClass.post(paths.ScheduleCancel, httpx.NeedsConfirmation(s.teach.CancelUnit))
	ownClass.get(paths.Meeting, s.teach.MeetingPlan)
	ownClass.post(paths.Meeting, s.teach.ChangeMeeting)
	ownClass.with(s.teach.FilterByGroup).post(paths.ClassNextStep, s.teach.TakeNextStep)
}
