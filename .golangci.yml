version: "2"
linters:
  enable: [errorlint, gocritic, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close
        - (io/fs.File).Close
        - (*github.com/gofrs/flock.Flock).Close
        - os.RemoveAll
        - fmt.Fprintln
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
