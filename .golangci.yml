version: "2"

run:
  build-tags: [long]

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, forbidigo, misspell, nilerr, revive, rowserrcheck, unconvert]
  settings:
    forbidigo:
      forbid:
        - pattern: \.Now\(\)\.(Location|Format|AddDate|Date|Year|Month|Day|Weekday)$
          msg: a day is the school's, so start from DB.SchoolNow or DB.Zone
    misspell:
      ignore-rules: [profesor, responsable] # Spanish and French, in class lists
    # Imports go one way. Each rule lists all that a layer may import of ours.
    depguard:
      rules:
        engine:
          files: ["**/engine/*.go", "!$test"]
          allow: [$gostd]
        solver:
          files: ["**/engine/solver/*.go", "!$test"]
          allow: [$gostd, mancala/engine$]
        tutorial:
          files: ["**/tutorial/**", "!$test"]
          list-mode: lax
          allow: [mancala/engine]
          deny: [{pkg: mancala}, {pkg: net/http}, {pkg: database/sql}]
        leaves:
          files: ["**/db/*.go", "**/static/*.go", "**/internal/locale/*.go", "**/internal/live/*.go", "**/internal/looks/*.go", "**/internal/memo/*.go", "**/internal/paths/*.go", "**/internal/qr/*.go", "**/internal/sso/*.go", "**/internal/release/*.go", "!$test"]
          list-mode: lax
          allow: [mancala/internal/memo]
          deny: [{pkg: mancala}]
        coach:
          files: ["**/internal/coach/*.go", "!$test"]
          allow: [$gostd, mancala/engine, mancala/internal/memo]
        mastery:
          files: ["**/internal/mastery/*.go", "!$test"]
          allow: [$gostd, mancala/engine$, mancala/tutorial]
        rulesheet:
          files: ["**/internal/rulesheet/*.go", "!$test"]
          allow: [$gostd, mancala/engine$]
        tinygame:
          files: ["**/internal/tinygame/*.go", "!$test"]
          allow: [$gostd, mancala/engine$, go.yaml.in/yaml/v3]
        units:
          files: ["**/internal/units/*.go", "!$test"]
          allow: [$gostd, mancala/db, mancala/tutorial, go.yaml.in/yaml/v3]
        movelist:
          files: ["**/internal/movelist/*.go", "!$test"]
          allow: [$gostd, mancala/engine$, mancala/internal/locale]
        narration:
          files: ["**/internal/narrate/*.go", "!$test"]
          allow: [$gostd, mancala/engine, mancala/internal/locale]
        roster:
          files: ["**/internal/roster/*.go", "!$test"]
          list-mode: lax
          allow: [mancala/internal/locale]
          deny: [{pkg: mancala}, {pkg: net/http}]
        play:
          files: ["**/internal/play/*.go", "!$test"]
          allow: [$gostd, mancala/db, mancala/engine, mancala/tutorial, mancala/internal/coach, mancala/internal/live, mancala/internal/locale, mancala/internal/looks, mancala/internal/mastery, mancala/internal/tinygame, mancala/internal/memo]
        services:
          files: ["**/internal/play/*.go", "**/internal/classroom/*.go", "**/internal/demo/*.go", "**/internal/translations/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/views}, {pkg: mancala/static}, {pkg: mancala/internal/paths}, {pkg: mancala/internal/web}, {pkg: mancala/internal/demo}, {pkg: net/http}]
        upkeep:
          files: ["**/internal/upkeep/*.go", "!$test"]
          allow: [$gostd, mancala/db, mancala/internal/classroom]
        metrics:
          files: ["**/internal/metrics/*.go", "!$test"]
          allow: [$gostd, mancala/db, mancala/internal/upkeep, github.com/prometheus/client_golang]
        views:
          files: ["**/views/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/internal/web}, {pkg: mancala/internal/demo}]
        handlers:
          files: ["**/internal/web/*/*.go", "!$test"]
          list-mode: lax
          allow: [mancala/internal/web/httpx]
          deny: [{pkg: mancala/internal/web}, {pkg: mancala/internal/demo}]
        web:
          files: ["**/internal/web/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/internal/demo}]
        echo:
          files: [$all, "!**/internal/web/**"]
          list-mode: lax
          deny: [{pkg: github.com/labstack/echo}]
        sql:
          files: [$all, "!**/db/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: database/sql}]
  exclusions:
    # The templates' imports are held to the order too.
    generated: disable
    rules:
      - path: _test\.go$|db/days\.go$
        linters: [forbidigo]
      - path: _templ\.go$
        linters: [errcheck, errorlint, ineffassign, misspell, nilerr, revive, staticcheck, unconvert, unused]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
