# goreleaser release --snapshot --clean    builds the archives in dist/
version: 2
project_name: mazesolve

before:
  hooks:
    - bash .ci/extras build

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # Without this tag the HEIC and AVIF decoders link the dynamic loader, to look for the system's libraries.
    tags: [nodynamic]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/mazesolve/mazesolve/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs/*.md
      - docs/*.png
      - docs/gallery/*.{png,jpg,gif,svg}
      - samples/*.{png,jpg,txt}
      - { src: build/THIRD-PARTY-NOTICES.txt, strip_parent: true }
      - { src: build/completions/*, dst: completions, strip_parent: true }

# CHANGELOG.md is written for users; a list of commits would only repeat it.
changelog:
  disable: true
