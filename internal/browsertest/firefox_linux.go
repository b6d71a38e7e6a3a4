package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"mancala/internal/enginetest"
)

// With port 0, Firefox picks one and writes it into the profile.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
`

// Firefox starts Debian's firefox-esr. Debian has no geckodriver, so this speaks Marionette, the protocol that geckodriver does.
func (s *Site) Firefox() *Window {
	profile := s.scratchFolder()
	firefox := s.program("firefox-esr", "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	host, port, err := net.SplitHostPort(s.proxy())
	enginetest.Must(s.T, err)
	enginetest.Must(s.T, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxPreferences, host, port), 0o600))
	s.launch(firefox)

	var conn net.Conn
	enginetest.Must(s.T, retry(startingPatience, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err != nil {
			return err
		}
		conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		return err
	}))
	s.T.Cleanup(func() { _ = conn.Close() }) // Firefox ends next
	m := &marionette{conn: conn, replies: bufio.NewReader(conn)}
	_, err = m.read() // its greeting
	enginetest.Must(s.T, err)
	_, err = m.send(command{marionette: "WebDriver:NewSession"}, object{})
	enginetest.Must(s.T, err)
	return s.newWindow(m.send)
}

// marionette exchanges messages of the form LENGTH:JSON.
type marionette struct {
	conn    net.Conn
	replies *bufio.Reader
	sent    int
}

func (m *marionette) read() ([]byte, error) {
	err := m.conn.SetReadDeadline(time.Now().Add(startingPatience))
	if err != nil {
		return nil, err
	}
	var length int
	_, err = fmt.Fscanf(m.replies, "%d:", &length)
	if err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err = io.ReadFull(m.replies, message)
	return message, err
}

func (m *marionette) send(c command, parameters object) (json.RawMessage, error) {
	m.sent++
	request, err := json.Marshal([]any{0, m.sent, c.marionette, parameters})
	if err != nil {
		return nil, err
	}
	_, err = fmt.Fprintf(m.conn, "%d:%s", len(request), request)
	if err != nil {
		return nil, err
	}
	reply, err := m.read()
	if err != nil {
		return nil, err
	}
	var failure *struct{ Message string }
	var result struct{ Value json.RawMessage }
	// A reply is its kind, its request's number, an error and a result.
	err = json.Unmarshal(reply, &[]any{nil, nil, &failure, &result})
	if failure != nil {
		return nil, fmt.Errorf("%s: %s", c.marionette, failure.Message)
	}
	return result.Value, err
}
