package paths

// The public pages for whoever approves software.
const (
	Privacy       = "/privacy"
	Accessibility = "/accessibility"
)
