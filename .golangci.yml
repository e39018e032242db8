version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    lll:
      line-length: 135
    misspell:
      locale: UK
      # The spellings of Go, Fyne, SoX, SVG and Chromium.
      ignore-rules: [miter, behavior, color, center, initialized, rasterizer, normalize, dialog, equalizer]
    exhaustive:
      default-signifies-exhaustive: true
      # Each game adds its own.
      ignore-types: [firstlight/game.Action]
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintln]
    # Imports run one way: app, then screens, then widgets and game.
    depguard:
      rules:
        rules-are-pure:
          list-mode: strict
          files: ["${base-path}/game/**", "!$test", "!**/gametest/**"]
          allow: [bytes, cmp, encoding/hex, encoding/json, errors, fmt, hash, iter, maps, math, slices, strconv, strings, time$, unicode, firstlight/game, github.com/go-gl/mathgl]
        widgets-know-no-game:
          files: ["${base-path}/widgets/**"]
          deny:
            - { pkg: firstlight/game, desc: widgets know no game }
            - { pkg: firstlight/screens, desc: widgets know no game }
            - { pkg: firstlight/app, desc: widgets know no shell }
        screens-know-no-shell:
          files: ["${base-path}/screens/**", "!$test"]
          deny:
            - { pkg: firstlight/app, desc: a view reads Context and writes Commands }
            - { pkg: firstlight/assets, desc: content comes through screens.Content }
        nothing-below-imports-the-shell:
          files: ["${base-path}/game/**", "${base-path}/screens/**", "${base-path}/tools/survey/**"]
          deny:
            - { pkg: firstlight/app$, desc: not even a test }
        parts-know-no-shell:
          files: ["${base-path}/app/*/**", "!**/windowtest/**", "!**/browsertest/**"]
          deny:
            - { pkg: firstlight/app$, desc: a part is given what it needs and queues what happened }
        play-and-profile-need-no-window:
          files: ["${base-path}/app/play/**", "${base-path}/app/profile/**", "${base-path}/screens/prefs/**"]
          deny:
            - { pkg: fyne.io, desc: they are tested alone }
            - { pkg: firstlight/widgets, desc: it brings in Fyne }
            - { pkg: firstlight/screens$, desc: it brings in Fyne }
        tools-are-not-shipped:
          files: ["$all", "!$test", "!${base-path}/tools/**", "!**/gametest/**"]
          deny:
            - { pkg: firstlight/tools, desc: only tools and tests use tools }
        assets-import-nothing:
          list-mode: strict
          files: ["${base-path}/assets/**", "!$test"]
          allow: [embed]
        only-the-catalogue-names-betocsin:
          files: ["$all", "!$test", "!**/app/catalogue.go", "!**/betocsin/**"]
          deny:
            - { pkg: firstlight/game/betocsin, desc: only the catalogue names a game }
            - { pkg: firstlight/screens/betocsin, desc: only the catalogue names a game }
        only-the-catalogue-names-helsinki:
          files: ["$all", "!$test", "!**/app/catalogue.go", "!**/helsinki/**"]
          deny:
            - { pkg: firstlight/game/helsinki, desc: only the catalogue names a game }
            - { pkg: firstlight/screens/helsinki, desc: only the catalogue names a game }
        only-the-catalogue-names-lucina:
          files: ["$all", "!$test", "!**/app/catalogue.go", "!**/lucina/**"]
          deny:
            - { pkg: firstlight/game/lucina, desc: only the catalogue names a game }
            - { pkg: firstlight/screens/lucina, desc: only the catalogue names a game }
        only-the-catalogue-names-madcaps:
          files: ["$all", "!$test", "!**/app/catalogue.go", "!**/madcaps/**"]
          deny:
            - { pkg: firstlight/game/madcaps, desc: only the catalogue names a game }
            - { pkg: firstlight/screens/madcaps, desc: only the catalogue names a game }
        only-the-catalogue-names-crowfeet:
          files: ["$all", "!$test", "!**/app/catalogue.go", "!**/crowfeet/**"]
          deny:
            - { pkg: firstlight/game/crowfeet, desc: only the catalogue names a game }
            - { pkg: firstlight/screens/crowfeet, desc: only the catalogue names a game }
        only-device-needs-c:
          files: ["$all", "!**/app/device/**", "!${base-path}/main.go", "!**/tools/bench/floor/**"]
          deny:
            - { pkg: github.com/go-gl/glfw, desc: only app/device touches GLFW }
            - { pkg: syscall/js, desc: only app/device touches a browser }
            - { pkg: github.com/ebitengine/oto, desc: only app/device touches oto }
            - { pkg: github.com/faiface/beep/speaker, desc: it clashes with Fyne on Android }
            - { pkg: fyne.io/fyne/v2/app, desc: only main.go needs a display }
            - { pkg: firstlight/app/device, desc: only main.go needs a display }
  exclusions:
    presets: [std-error-handling]
    rules:
      # Only the shared packages are held to a length of line.
      - linters: [lll]
        path: _test\.go$|^tools/|/(betocsin|lucina|madcaps|crowfeet|helsinki)/
      # The interfaces that these one-line methods satisfy say what they are for.
      - linters: [revive]
        text: "exported method .*\\.(EventName|MustBeSaved|String) should have comment"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [firstlight]
