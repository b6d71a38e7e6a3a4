package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"path/filepath"

	"mancala/internal/enginetest"
)

// WebKit starts WebKitGTK's own small browser. It has no headless mode, so it gets a screen that nobody sees.
func (s *Site) WebKit() *Window {
	address, port := s.freeAddress()
	driver := s.program("webkit2gtk-driver", "WebKitWebDriver", "--port="+port)
	miniBrowsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") // the pattern is valid
	if len(miniBrowsers) == 0 {
		Lacking(s.T, "this test needs WebKit's MiniBrowser (on Debian, apt-get install webkit2gtk-driver)")
	}
	proxy := s.proxy()
	// With no graphics card, compositing only costs time.
	driver.Env = append(driver.Env, "DISPLAY="+s.unseenScreen(), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	s.launch(driver)
	enginetest.Must(s.T, retry(startingPatience, func() error {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	}))

	sessions := "http://" + address + "/session"
	reply, err := postToDriver(sessions, object{"capabilities": object{"alwaysMatch": object{
		"proxy":                    object{"proxyType": "manual", "httpProxy": proxy},
		"webkitgtk:browserOptions": object{"binary": miniBrowsers[0], "args": []string{"--automation"}},
	}}})
	enginetest.Must(s.T, err)
	var session struct{ SessionID string }
	enginetest.Must(s.T, json.Unmarshal(reply, &session))
	return s.newWindow(func(c command, parameters object) (json.RawMessage, error) {
		return postToDriver(sessions+"/"+session.SessionID+c.path, parameters)
	})
}

func (s *Site) freeAddress() (address, port string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	enginetest.Must(s.T, err)
	enginetest.Must(s.T, listener.Close())
	return listener.Addr().String(), fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// unseenScreen starts an X server, and returns its name. It prints its number once it is ready.
func (s *Site) unseenScreen() string {
	server := s.program("xvfb", "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp")
	output, err := server.StdoutPipe()
	enginetest.Must(s.T, err)
	s.launch(server)
	var number int
	_, err = fmt.Fscanln(output, &number)
	enginetest.Must(s.T, err)
	return fmt.Sprint(":", number)
}

func postToDriver(url string, parameters object) (json.RawMessage, error) {
	request, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: startingPatience}
	response, err := client.Post(url, "application/json", bytes.NewReader(request))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // it has been read
	var reply struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&reply)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, reply.Value)
	}
	return reply.Value, err
}
