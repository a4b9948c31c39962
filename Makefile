# ARGS go to the demo, to go test, or to the benchmark.
XVFB = xvfb-run -a -s "-screen 0 3840x2160x24 -noreset"
MEDIA = go run ./cmd/pagedemo/internal/media
LINT = bin/golangci-lint-v2.15.0
HEADLESS = $(and $(filter Linux,$(shell uname)),$(if $(DISPLAY),,yes))

.PHONY: run game build test linter lint bench media dist wayland

run: build
ifeq ($(HEADLESS),yes)
	@tools/needs display
	@$(XVFB) $(MEDIA) tour out
	@echo "There is no display, so the Space tour ran under Xvfb. Its pictures are in out/."
else
	bin/pagedemo $(ARGS)
endif

game: build
	bin/pagedemo -start Logo $(ARGS)

build:
	@tools/needs build
	go build -o bin/ ./cmd/pagedemo

# One package at a time: the windows of two would take each other's focus. No
# cached results: some tests build programs, which go test does not see.
test:
	@tools/needs build display test
	$(XVFB) go test -p 1 -count 1 $(ARGS) ./...
	go test -race ./glpage ./matlib

linter: $(LINT)

lint: linter
	@tools/needs build
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Not formatted: $$unformatted"; exit 1; }
	$(LINT) run ./...
	cd bench && ../$(LINT) run ./...
	go vet ./...
	cd bench && go vet ./...

$(LINT):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(subst bin/golangci-lint-,,$@)
	mv bin/golangci-lint $@

bench:
	@tools/needs build bench $(if $(HEADLESS),display)
	cd bench && go build -o ../bin/bench/ ./glpages ./ebiten
	$(CC) -O2 -Wall -o bin/bench/sdl bench/sdl/main.c $$(pkg-config --cflags --libs sdl2)
	cd bench && $(if $(HEADLESS),$(XVFB)) go run . $(ARGS)

media:
	@tools/needs build display
	go generate ./textures
	$(XVFB) $(MEDIA) readme docs/media

dist:
	@tools/needs build dist
	tools/dist

wayland:
	@tools/needs build dist
	go build -tags wayland,egl -o bin/pagedemo-wayland ./cmd/pagedemo
