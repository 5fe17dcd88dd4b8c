version: "2"

run:
  # The ci tag swaps Fyne's OpenGL driver for its software one, which compiles quickly.
  build-tags: [ci, window]
  allow-parallel-runners: true

linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gochecknoinits, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      # Nothing can be done about a terminal that cannot be written to.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
    depguard:
      rules:
        geo:
          files: ["**/geo/**"]
          deny:
            - { pkg: pathcrawl/app, desc: imports run from app to render to geo }
            - { pkg: pathcrawl/render, desc: imports run from app to render to geo }
            - { pkg: pathcrawl/rules, desc: routing is handed a speed function }
        rules:
          files: ["**/rules/**"]
          deny:
            - { pkg: pathcrawl/app, desc: rules know nothing of the program }
            - { pkg: pathcrawl/geo, desc: rules know nothing of maps }
            - { pkg: pathcrawl/render, desc: rules know nothing of pixels }
        dice:
          files: ["**/dice/**"]
          deny:
            - { pkg: pathcrawl/geo, desc: dice know nothing of maps }
            - { pkg: pathcrawl/render, desc: dice know nothing of pixels }
        render:
          files: ["**/render/**"]
          deny:
            - { pkg: pathcrawl/app, desc: imports run from app to render to geo }
            - { pkg: pathcrawl/rules, desc: the renderer knows nothing of play }
        fyne:
          files: ["!**/app/internal/ui/**", "!**/app/window*.go"]
          deny:
            - { pkg: fyne.io, desc: only the window imports Fyne }
        algebra:
          files: ["!**/geo/*.go"]
          deny:
            - { pkg: github.com/peterstace/simplefeatures, desc: area algebra stays behind geo }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
