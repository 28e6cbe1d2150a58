#include "search/custom/sandbox.h"

#include "tilescope/base/platform.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The budget of instructions starts full, and each call adds to it up to that again. So a script
 * may build tables once, but cannot be that slow on every board. */
enum {
    MOST_INSTRUCTIONS = 50000000,
    INSTRUCTIONS_PER_CALL = 100000,
    INSTRUCTIONS_PER_HOOK = 100,
    MOST_BYTES = 64 << 20,
    MOST_STRING_BYTES = 4096, /* since comparing two strings counts as one instruction */
};

static const double MOST_SECONDS_PER_CALL = 3;
static const double SECONDS_BETWEEN_LOOKS = 0.005;

/* Lua begins a message with this name and the line. */
#define CHUNK_NAME "script"

static const char GLOBALS_KEY = 0;

Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

/* ---- The budget ---- */

/* For a new block, Lua passes the type of the object in place of the old size. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    const size_t others = sandbox->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        sandbox->bytes = others;
        return NULL;
    }
    if (!block && old_size == LUA_TSTRING && size > MOST_STRING_BYTES) {
        sandbox->memory_refusal = "a string is longer than the limit of 4 KB";
        return NULL;
    }
    if (size > MOST_BYTES - others) {
        sandbox->memory_refusal = "it needs more than the limit of 64 MB of memory";
        return NULL;
    }
    void *resized = realloc(block, size);
    if (resized)
        sandbox->bytes = others + size;
    else
        sandbox->memory_refusal = NULL;
    return resized;
}

static void charge(lua_State *lua, double instructions) {
    Sandbox *sandbox = sandbox_of(lua);
    if (instructions > (double)sandbox->instructions_left)
        luaL_error(lua, "it has used up its budget of instructions; is there an endless loop?");
    sandbox->instructions_left -= (int64_t)instructions;
}

static void look_at_clock(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    const double now = platform_seconds();
    if (now < sandbox->next_look)
        return;
    sandbox->next_look = now + SECONDS_BETWEEN_LOOKS;
    sandbox->is_cancelled = cancel_requested(sandbox->cancel);
    if (sandbox->is_cancelled)
        luaL_error(lua, "it was interrupted");
    if (sandbox->call_began == 0)
        sandbox->call_began = platform_thread_seconds();
    else if (platform_thread_seconds() - sandbox->call_began > MOST_SECONDS_PER_CALL)
        luaL_error(lua, "it has used up its budget of time; is there an endless loop?");
}

static void on_hook(lua_State *lua, lua_Debug *event) {
    if (event->event == LUA_HOOKCOUNT) {
        charge(lua, INSTRUCTIONS_PER_HOOK);
        look_at_clock(lua);
    } else if (lua_getinfo(lua, "l", event) && event->currentline > 0) {
        sandbox_of(lua)->line = event->currentline;
    }
}

void sandbox_trace_returns(lua_State *lua) {
    lua_sethook(lua, on_hook, LUA_MASKCOUNT | LUA_MASKRET, INSTRUCTIONS_PER_HOOK);
}

/* ---- The library ---- */

/* Lua's own function is the upvalue. A table with gaps can have any length, however small it is. */
static int call_charged(lua_State *lua, double instructions) {
    charge(lua, instructions);
    look_at_clock(lua);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static double length_of_table(lua_State *lua) {
    return (double)lua_rawlen(lua, 1);
}

static int charged_insert(lua_State *lua) {
    return call_charged(lua, lua_gettop(lua) > 2 ? length_of_table(lua) : 0);
}

static int charged_remove(lua_State *lua) {
    return call_charged(lua, lua_gettop(lua) > 1 ? length_of_table(lua) : 0);
}

static int charged_sort(lua_State *lua) {
    return call_charged(lua, 4 * length_of_table(lua) * log2(length_of_table(lua) + 1));
}

static int charged_by_length(lua_State *lua) {
    return call_charged(lua, length_of_table(lua));
}

/* From the table on top of the stack, which is popped, to the one below it. */
static void copy_fields(lua_State *lua, const char *const *names) {
    for (; *names; names++) {
        lua_getfield(lua, -1, *names);
        lua_setfield(lua, -3, *names);
    }
    lua_pop(lua, 1);
}

static void push_table_library(lua_State *lua) {
    static const luaL_Reg functions[] = {{"insert", charged_insert},
                                         {"remove", charged_remove},
                                         {"sort", charged_sort},
                                         {"concat", charged_by_length},
                                         {"unpack", charged_by_length}};
    lua_newtable(lua);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, false);
    for (int i = 0; i < COUNT_OF(functions); i++) {
        lua_getfield(lua, -1, functions[i].name);
        lua_pushcclosure(lua, functions[i].func, 1);
        lua_setfield(lua, -3, functions[i].name);
    }
    lua_pop(lua, 1);
}

static void push_math_library(lua_State *lua) {
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, false);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");
}

/* Leaves the thread on the main stack, which keeps it from being collected. */
static int set_up(lua_State *lua) {
    static const char *const basics[] = {"assert", "error",    "ipairs", "next", "pairs",
                                         "select", "tonumber", "type",   NULL};
    static const char *const shorthands[] = {"min", "max", "abs", NULL};
    lua_newtable(lua);
    luaL_requiref(lua, LUA_GNAME, luaopen_base, false);
    copy_fields(lua, basics);
    push_math_library(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, LUA_MATHLIBNAME);
    copy_fields(lua, shorthands);
    push_table_library(lua);
    lua_setfield(lua, -2, LUA_TABLIBNAME);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &GLOBALS_KEY);
    sandbox_of(lua)->thread = lua_newthread(lua);
    return 1;
}

void sandbox_push_globals(lua_State *lua) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &GLOBALS_KEY);
}

/* The mode "t" refuses binary chunks. A chunk's only upvalue is its table of globals. */
void sandbox_load(lua_State *lua, const char *text, size_t length) {
    if (luaL_loadbufferx(lua, text, length, "=" CHUNK_NAME, "t") != LUA_OK)
        lua_error(lua);
    sandbox_push_globals(lua);
    lua_setupvalue(lua, -2, 1);
}

/* ---- Running ---- */

bool sandbox_open(Sandbox *sandbox, void *context) {
    *sandbox = (Sandbox){.context = context, .instructions_left = MOST_INSTRUCTIONS};
    sandbox->main = lua_newstate(allocate, sandbox);
    if (sandbox->main)
        lua_pushcfunction(sandbox->main, set_up);
    sandbox->lacks_memory = !sandbox->main || lua_pcall(sandbox->main, 0, 1, 0) != LUA_OK;
    if (sandbox->lacks_memory)
        return text_fail(&sandbox->error, "there is not enough memory");
    lua_sethook(sandbox->thread, on_hook, LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
    return true;
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->main)
        lua_close(sandbox->main);
    sandbox->main = NULL;
}

static void find_innermost_line(Sandbox *sandbox) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(sandbox->thread, level, &frame); level++) {
        if (lua_getinfo(sandbox->thread, "l", &frame) && frame.currentline > 0) {
            sandbox->line = frame.currentline;
            return;
        }
    }
}

static void take_error(Sandbox *sandbox, int status) {
    const char *message = lua_type(sandbox->thread, -1) == LUA_TSTRING
                              ? lua_tostring(sandbox->thread, -1)
                              : "it raised an error";
    find_innermost_line(sandbox);
    if (status == LUA_ERRMEM) {
        sandbox->lacks_memory = !sandbox->memory_refusal;
        message = sandbox->lacks_memory ? "there is not enough memory" : sandbox->memory_refusal;
    } else if (strncmp(message, CHUNK_NAME ":", strlen(CHUNK_NAME ":")) == 0) {
        char *rest = NULL;
        const long line = strtol(message + strlen(CHUNK_NAME ":"), &rest, 10);
        sandbox->line = sandbox->line > 0 ? sandbox->line : (int)line;
        message = rest + strspn(rest, ": ");
    }
    sandbox->error = text_of("%.200s", message);
    if (strstr(sandbox->error.text, "near <eof>"))
        text_append(&sandbox->error, ", which means that it ends too soon");
}

bool sandbox_run(Sandbox *sandbox, lua_CFunction function) {
    sandbox->instructions_left += INSTRUCTIONS_PER_CALL;
    if (sandbox->instructions_left > MOST_INSTRUCTIONS)
        sandbox->instructions_left = MOST_INSTRUCTIONS;
    sandbox->call_began = 0;
    int results = 0;
    lua_pushcfunction(sandbox->thread, function);
    const int status = lua_resume(sandbox->thread, NULL, 0, &results);
    if (status != LUA_OK)
        take_error(sandbox, status);
    return status == LUA_OK;
}
