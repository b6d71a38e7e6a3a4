package paths

// What a class has gained, and the sheets that go home.
const (
	ClassGrowth       Pattern = "/teach/classes/:class/growth"
	ClassHomeReports  Pattern = "/teach/classes/:class/home-reports"
	ClassCertificates Pattern = "/teach/classes/:class/certificates"
)
