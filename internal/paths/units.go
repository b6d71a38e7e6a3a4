package paths

// A class's units, and the suggestion on its page.
const (
	ClassUnits     Pattern = "/teach/classes/:class/units"
	UnitPreview    Pattern = "/teach/classes/:class/unit-plans/:unit"
	Schedule       Pattern = "/teach/classes/:class/units/:schedule"
	SchedulePlans  Pattern = "/teach/classes/:class/units/:schedule/plans"
	ScheduleCancel Pattern = "/teach/classes/:class/units/:schedule/cancel"
	Meeting        Pattern = "/teach/classes/:class/units/:schedule/meetings/:meeting"
	ClassNextStep  Pattern = "/teach/classes/:class/next-step"
)
