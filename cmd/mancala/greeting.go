package main

import (
	"cmp"
	"fmt"
	"net"
	"strings"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/demo"
	"mancala/internal/paths"
	"mancala/internal/qr"
	"mancala/views"
)

// greet prints where to go, and how a teacher gets in.
func (s serveCommand) greet(c console, school *classroom.School, listener net.Listener) error {
	here := cmp.Or(s.BaseURL, localURL(listener))
	lines := []string{"Mancala is ready at " + localURL(listener)}
	if s.Demo {
		class, err := demo.Fill(c.ctx, school)
		if err != nil {
			return err
		}
		lines = append(lines, "This is a demonstration with simulated pupils. Nothing is kept after it stops.",
			fmt.Sprintf("Teacher: %s/teach  username %s  password %s", here, demo.Teacher, class.Password),
			fmt.Sprintf("Pupil:   %s/join  card code %s (class code %s)", here, classroom.Grouped(class.Card), class.Code))
	} else {
		lines = append(lines, "Progress is kept in "+s.DB)
		if s.KeepBackups > 0 {
			lines = append(lines, "Daily backups go in "+db.BackupFolder(s.DB))
		}
	}
	lines = append(lines, reach(s.BaseURL, listener.Addr())...)
	if s.OIDCIssuer != "" {
		lines = append(lines, "Register this redirect address with the school's sign-in provider: "+s.BaseURL+paths.SSOReturn)
	}
	token, err := school.SetUpLink(c.ctx)
	if token != "" {
		lines = append(lines, "To make the first teacher's account, open "+here+views.WelcomeURL(token))
	}
	if err == nil {
		c.say("%s", strings.Join(lines, "\n"))
	}
	return err
}

// reach says how other devices get in.
func reach(baseURL string, listener net.Addr) []string {
	address := classroom.AddressOf(baseURL, listener)
	if address.Loopback {
		return []string{"Only this computer can reach it. To let a class in, add: --addr :8080"}
	}
	lines := []string{"Other devices reach it at " + address.URL}
	if others := classroom.OtherURLs(listener); baseURL == "" && len(others) > 0 {
		lines = append(lines, "If that does not work, try "+strings.Join(others, " or "))
	}
	if code, err := qr.Encode(address.URL); err == nil {
		lines = append(lines, code.Text())
	}
	return lines
}

// localURL is the address to open on this machine.
func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d", address.Port)
	}
	return "http://" + address.String()
}
