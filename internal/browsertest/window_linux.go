package browsertest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"mancala/internal/enginetest"
)

// A browser's first start on a busy machine is far slower than anything that it does afterwards.
const startingPatience = 2 * time.Minute

// command is one of WebDriver's, by its path under a session and by its name in Firefox's own protocol.
type command struct{ path, marionette string }

var (
	navigate       = command{"/url", "WebDriver:Navigate"}
	executeScript  = command{"/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"/actions", "WebDriver:PerformActions"}
	setWindowRect  = command{"/window/rect", "WebDriver:SetWindowRect"}
)

type object = map[string]any

// Window is Firefox or WebKit. Its methods do what Tab's of the same names do.
type Window struct {
	*Site
	send func(c command, parameters object) (value json.RawMessage, err error)
}

func (s *Site) newWindow(send func(command, object) (json.RawMessage, error)) *Window {
	w := &Window{s, send}
	w.do(setWindowRect, object{"width": 1100, "height": 850})
	return w
}

// proxy returns the address through which a browser reaches the site by its host name, and reaches nothing else.
func (s *Site) proxy() string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if "http://"+r.Host != s.URL {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		s.ServeHTTP(w, r)
	}))
	s.T.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

// program returns a command with a home folder of its own, or skips the test.
func (s *Site) program(debianPackage, name string, args ...string) *exec.Cmd {
	path, err := exec.LookPath(name)
	if err != nil {
		Lacking(s.T, "this test needs "+name+" (on Debian, apt-get install "+debianPackage+")")
	}
	program := exec.Command(path, args...)
	program.Env = append(os.Environ(), "HOME="+s.scratchFolder())
	return program
}

// scratchFolder is TempDir, except that a browser's last writes as it dies do not fail the test.
func (s *Site) scratchFolder() string {
	folder, err := os.MkdirTemp("", "browser")
	enginetest.Must(s.T, err)
	s.T.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// launch starts a program, which ends with the test, as do all those that it starts.
func (s *Site) launch(program *exec.Cmd) {
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	enginetest.Must(s.T, program.Start())
	s.T.Cleanup(func() {
		_ = syscall.Kill(-program.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = program.Wait()                                      // it reports the signal
	})
}

// retry tries until there is no error, and returns the last one if time runs out.
func retry(limit time.Duration, try func() error) error {
	deadline := time.Now().Add(limit)
	for {
		err := try()
		if err == nil || time.Now().After(deadline) {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (w *Window) do(c command, parameters object) json.RawMessage {
	w.T.Helper()
	value, err := w.send(c, parameters)
	enginetest.Must(w.T, err)
	return value
}

func returning(expression string, args ...any) object {
	return object{"script": "return " + script(expression, args...), "args": []any{}}
}

// Eval returns the value of an expression as encoding/json reads it. Each %s is an argument.
func (w *Window) Eval(expression string, args ...any) any {
	w.T.Helper()
	var value any
	enginetest.Must(w.T, json.Unmarshal(w.do(executeScript, returning(expression, args...)), &value))
	return value
}

// Until waits for a condition, across any change of page.
func (w *Window) Until(condition string, args ...any) {
	w.T.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		met, err := w.send(executeScript, returning("Boolean("+condition+")", args...))
		if err == nil && strings.TrimSpace(string(met)) == "true" {
			return
		}
	}
	w.T.Fatalf("never true: %s\non %s", script(condition, args...), w.Eval(`location + "\n" + document.body.innerText`))
}

// Open goes to a path.
func (w *Window) Open(path string) {
	w.T.Helper()
	w.do(navigate, object{"url": w.URL + path})
	w.Until(`document.readyState === "complete"`)
}

// See waits for some words to be on the page.
func (w *Window) See(text string) {
	w.T.Helper()
	w.Until(`document.body.innerText.replace(/\s+/g, " ").includes(%s)`, text)
}

// Has reports whether anything matches a selector now.
func (w *Window) Has(selector string) bool {
	w.T.Helper()
	return w.Eval(`document.querySelector(%s) !== null`, selector) == true
}

// Click presses the mouse on whatever is on top at an element's middle.
func (w *Window) Click(selector string) {
	w.T.Helper()
	w.Until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
	// The pointerdown is the pause that Tab.Pause describes.
	middle := w.Eval(`(e => {
		dispatchEvent(new PointerEvent("pointerdown", {clientX: -999, pointerType: "mouse"}));
		e.scrollIntoView({block: "center"});
		const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2].map(Math.round);
	})(document.querySelector(%s))`, selector).([]any)
	w.do(performActions, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "duration": 0, "x": middle[0], "y": middle[1]},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}})
}

// Follow clicks, and waits for the new page or stage.
func (w *Window) Follow(selector string) {
	w.T.Helper()
	w.Eval(`document.querySelector("main").old = true`)
	w.Click(selector)
	w.Until(`document.readyState === "complete" && !document.querySelector("main").old && !document.querySelector("#stage .tools:not(.ready)")`)
}

// Tap follows a button, and skips any animation.
func (w *Window) Tap(selector string) {
	w.T.Helper()
	w.Follow(selector)
	w.Eval(`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape", bubbles: true}))`)
	w.Until(`!document.querySelector(".playing")`)
}
