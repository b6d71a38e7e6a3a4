package classroom

import (
	"net"
	"net/netip"
	"testing"

	"mancala/db"
)

func TestOtherChildrenSeeAFirstNameAndInitials(t *testing.T) {
	for name, want := range map[string]string{"Zuri": "Zuri", "José Ángel núñez": "José Á. N.", "Liam (O'Brien) 2": "Liam O. 2"} {
		if got := ShortName(db.Pupil{Learner: db.Learner{Name: name}}); got != want {
			t.Errorf("%s is shown as %s", name, got)
		}
	}
}

func TestAnAddressKnowsWhoCanReachIt(t *testing.T) {
	listener := &net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 8080}
	for base, want := range map[string]Address{
		"":                            {URL: "http://192.168.1.20:8080"},
		"http://localhost:8080":       {Loopback: true},
		"http://10.0.0.5":             {},
		"http://laptop.local:8080":    {},
		"http://laptop":               {},
		"https://mancala.example.org": {Public: true},
	} {
		if base != "" {
			want.URL = base
		}
		if got := AddressOf(base, listener); got != want {
			t.Errorf("%q: got %+v", base, got)
		}
	}
	var ips []netip.Addr
	for _, ip := range []string{"127.0.0.1", "169.254.1.1", "172.17.0.1", "10.1.2.3"} {
		ips = append(ips, netip.MustParseAddr(ip))
	}
	if likeliest(ips) != ips[3] || likeliest(ips[:3]) != ips[2] || likeliest(ips[:2]) != ips[0] {
		t.Errorf("chose %v, %v and %v", likeliest(ips), likeliest(ips[:3]), likeliest(ips[:2]))
	}
}
