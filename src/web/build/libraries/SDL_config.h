/* SDL's configuration for Emscripten, less all that Tilescope does not use. */
#ifndef TILESCOPE_SDL_CONFIG_H
#define TILESCOPE_SDL_CONFIG_H

#include "SDL_config_emscripten.h"

#undef SDL_LOADSO_DLOPEN
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_LOADSO_DISABLED 1
#define SDL_POWER_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#endif
