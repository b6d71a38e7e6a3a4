package paths

// The teacher's side of a lesson.
const (
	Room              Pattern = "/teach/classes/:class/room"
	RoomLive          Pattern = "/teach/classes/:class/room/live"
	RoomEvents        Pattern = "/teach/classes/:class/room/events"
	RoomAttendance    Pattern = "/teach/classes/:class/room/attendance"
	RoomPair          Pattern = "/teach/classes/:class/room/pair"
	RoomNextRound     Pattern = "/teach/classes/:class/room/round"
	RoomStop          Pattern = "/teach/classes/:class/room/stop"
	RoomHideStandings Pattern = "/teach/classes/:class/room/hide"
	RoomPause         Pattern = "/teach/classes/:class/room/pause"
	Projector         Pattern = "/teach/classes/:class/projector"
	ProjectorShow     Pattern = "/teach/classes/:class/projector/show"
	Votes             Pattern = "/teach/classes/:class/votes"
	VotesLive         Pattern = "/teach/classes/:class/votes/live"
	VotesClose        Pattern = "/teach/classes/:class/votes/close"
)

// The pupil's side.
const (
	PupilEvents      = "/events"
	InterruptionLive = "/call/live"
	Standings        = "/standings"
	Question         = "/question"
)
