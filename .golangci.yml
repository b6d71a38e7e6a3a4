version: "2"

run:
  build-tags: [long]

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, nilerr, revive, rowserrcheck, unconvert]
  settings:
    misspell:
      ignore-rules: [profesor] # Spanish, in class lists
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
          files: ["**/db/*.go", "**/static/*.go", "**/internal/locale/*.go", "**/internal/live/*.go", "**/internal/memo/*.go", "**/internal/qr/*.go", "!$test"]
          list-mode: lax
          allow: [mancala/internal/memo]
          deny: [{pkg: mancala}]
        coach:
          files: ["**/internal/coach/*.go", "!$test"]
          allow: [$gostd, mancala/engine, mancala/internal/memo]
        mastery:
          files: ["**/internal/mastery/*.go", "!$test"]
          allow: [$gostd, mancala/tutorial]
        narration:
          files: ["**/internal/narrate/*.go", "!$test"]
          allow: [$gostd, mancala/engine, mancala/internal/locale]
        play:
          files: ["**/internal/play/**", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/internal/classroom}]
        services:
          files: ["**/internal/play/**", "**/internal/classroom/**", "**/internal/roster/**", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/views}, {pkg: mancala/static}, {pkg: mancala/internal/web}, {pkg: net/http}]
        views:
          files: ["**/views/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: mancala/internal/web}]
        echo:
          files: [$all, "!**/internal/web/*.go"]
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
      - path: _templ\.go$
        linters: [errcheck, errorlint, govet, ineffassign, misspell, nilerr, revive, staticcheck, unconvert, unused]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
