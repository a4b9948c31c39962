// Draws a scene of the benchmark with SDL2, as ../spec describes. As SDL's docs
// advise, it uses the batching GL renderer and one atlas, does not blend the
// background or clear under it, and waits for events when idle.
#include <SDL.h>
#include <stdio.h>
#include <time.h>

enum { BUTTONS = 8, FADE_STEPS = 18, WARM_UP = 2 * FADE_STEPS, IDLE_REST_MS = 1000, IDLE_MS = 4000, ATLAS = 1024 };

typedef struct { Sint32 image, page, x, y; } Sprite;

static void check(int ok) {
	if (!ok) {
		fprintf(stderr, "sdl: failed: %s\n", SDL_GetError());
		exit(1);
	}
}

static long long now(clockid_t clock) {
	struct timespec t;
	clock_gettime(clock, &t);
	return t.tv_sec * 1000000000LL + t.tv_nsec;
}

static void *take(FILE *file, size_t size) {
	void *data = malloc(size);
	check(data && fread(data, size, 1, file) == 1);
	return data;
}

static int number(FILE *file) { return *(Sint32 *)take(file, 4); }

// Reads an image into the renderer's native format.
static void *picture(FILE *file, int w, int h) {
	void *rgba = take(file, 4 * w * h), *native = malloc(4 * w * h);
	check(SDL_ConvertPixels(w, h, SDL_PIXELFORMAT_RGBA32, rgba, 4 * w, SDL_PIXELFORMAT_ARGB8888, native, 4 * w) == 0);
	free(rgba);
	return native;
}

static void rest(Uint32 ms) {
	SDL_Event event;
	for (Uint64 end = SDL_GetTicks64() + ms; SDL_GetTicks64() < end;) SDL_WaitEventTimeout(&event, end - SDL_GetTicks64());
}

int main(int argc, char **argv) {
	check(argc == 6);
	const char *name = argv[1];
	int fades = !strcmp(name, "fade") || !strcmp(name, "grid"), hovers = !strcmp(name, "hover");
	int live = !strcmp(name, "live"), moves = !strcmp(name, "movers"), idle = !strcmp(name, "idle");
	int frames = atoi(argv[3]);
	FILE *file = fopen(argv[2], "rb");
	check(file != NULL);
	int images = number(file), width = number(file), height = number(file);

	SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
	SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
	check(SDL_Init(SDL_INIT_VIDEO) == 0);
	SDL_Window *window = SDL_CreateWindow("sdl", 0, 0, width, height, SDL_WINDOW_OPENGL);
	SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, idle ? SDL_RENDERER_PRESENTVSYNC : 0);
	check(renderer != NULL);
	SDL_Texture *background = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
	SDL_Texture *atlas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, ATLAS, ATLAS / 2);
	check(SDL_UpdateTexture(background, NULL, picture(file, width, height), 4 * width) == 0);
	SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_BLEND);
	SDL_Rect *parts = calloc(images, sizeof *parts);
	for (int i = 1, x = 0; i < images; x += parts[i++].w) {
		parts[i].x = x;
		parts[i].w = number(file);
		parts[i].h = number(file);
		check(SDL_UpdateTexture(atlas, &parts[i], picture(file, parts[i].w, parts[i].h), 4 * parts[i].w) == 0);
	}
	int count = number(file);
	Sprite *sprites = take(file, count * sizeof *sprites);

	long long first = 0, last = 0, cpu = 0, *times = calloc(frames + 1, sizeof *times);
	for (int frame = 0; frame <= WARM_UP + frames; frame++) {
		SDL_Event event;
		while (SDL_PollEvent(&event)) {}
		Uint8 blue = 100 + frame % 100, opacity = (255 * abs(frame % (2 * FADE_STEPS) - FADE_STEPS) + FADE_STEPS / 2) / FADE_STEPS;
		if (live) SDL_SetTextureColorMod(background, 255, 255, blue);
		SDL_RenderCopy(renderer, background, NULL, NULL);
		for (int i = 1; i < count; i++) {
			Sprite s = sprites[i];
			SDL_Rect to = {s.x + (moves ? (frame + i) % 16 : 0), s.y, parts[s.image].w, parts[s.image].h};
			if (fades && s.page != sprites[i - 1].page) SDL_SetTextureAlphaMod(atlas, s.page == sprites[count - 1].page ? opacity : 255);
			if (hovers) SDL_SetTextureColorMod(atlas, 255, 255, i == count - 1 - frame % BUTTONS ? blue : 255);
			SDL_RenderCopy(renderer, atlas, &parts[s.image], &to);
		}
		if (frame == WARM_UP && strcmp(argv[5], "-")) {
			void *pixels = malloc(4 * width * height);
			FILE *shot = fopen(argv[5], "wb");
			check(shot && SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, 4 * width) == 0);
			check(fwrite(pixels, 4 * width * height, 1, shot) == 1 && fclose(shot) == 0);
		}
		SDL_RenderPresent(renderer);

		long long shown = now(CLOCK_MONOTONIC);
		if (frame == 0) first = now(CLOCK_REALTIME);
		if (frame > WARM_UP) times[frame - WARM_UP - 1] = shown - last;
		if (idle) rest(IDLE_REST_MS);
		if (idle || frame == WARM_UP) cpu = now(CLOCK_PROCESS_CPUTIME_ID);
		if (idle) {
			rest(IDLE_MS);
			frames = 0;
			break;
		}
		last = shown;
	}
	printf("%lld %lld\n", first, now(CLOCK_PROCESS_CPUTIME_ID) - cpu);
	for (int i = 0; i < frames; i++) printf("%lld\n", times[i]);
	SDL_Quit();
	return 0;
}
