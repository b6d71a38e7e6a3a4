//go:build long

package classroom_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
)

func TestTheSchoolTakesItsTimeZoneFromAnAdminsBrowser(t *testing.T) {
	s := browsertest.NewSite(t)
	admin := s.Device(browsertest.Laptop)
	travelTo := func(zone string) {
		_, err := chromedp.Call(admin.Ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
		enginetest.Must(t, err)
	}
	travelTo("UTC")
	s.SetUp(admin)
	admin.Open("/teach/school/settings")
	admin.See("keeps the server’s time")

	travelTo("Africa/Nairobi")
	admin.Open("/teach/school/settings")
	admin.Until(`document.getElementById("zone")?.value === "Africa/Nairobi" && document.querySelectorAll("#zones option").length > 300`)

	travelTo("Europe/Paris")
	admin.Open("/teach/school/settings")
	admin.Click("#device-zone button")
	if zone := s.DB.Zone().String(); zone != "Africa/Nairobi" {
		t.Errorf("before saving, the zone is %s", zone)
	}
	admin.Follow(".school-settings .primary")
	if zone := s.DB.Zone().String(); zone != "Europe/Paris" {
		t.Errorf("the zone is %s", zone)
	}
}
