/* A Lua state in which a user's code can only calculate, within a budget that it cannot catch.
 *
 * The code gets a table of globals that holds just the functions listed in sandbox.c. None of them
 * catches an error, sets a metatable, loads code or reaches outside. A hook counts the instructions
 * and the allocator counts the memory. Library functions that can run long without either are
 * charged before they start, and a limit on processor time backs all that up. */
#ifndef TILESCOPE_SEARCH_CUSTOM_SANDBOX_H
#define TILESCOPE_SEARCH_CUSTOM_SANDBOX_H

#include "tilescope/base/cancel.h"
#include "tilescope/base/text.h"

#include <lua.h>

typedef struct {
    lua_State *main;
    lua_State *thread; /* runs the code; unlike a protected call, it keeps its stack on an error */
    void *context;     /* the owner's */
    CancelToken cancel;

    size_t bytes;
    int64_t instructions_left;
    double next_look;  /* at the token and the processor's clock */
    double call_began; /* by that clock; 0 until the first look in this call */
    const char *memory_refusal;

    bool is_cancelled;
    bool lacks_memory; /* the system refused it */
    int line;          /* of the error; before that, of the last return that was traced */
    Text error;
} Sandbox;

/* `sandbox` must stay where it is until it is closed, which it must be even if this fails. */
bool sandbox_open(Sandbox *sandbox, void *context);
void sandbox_close(Sandbox *sandbox);

/* Calls `function`, which may raise errors. If it does, `line` and `error` say where and what, and
 * the sandbox can only be closed. */
bool sandbox_run(Sandbox *sandbox, lua_CFunction function);

/* The rest is for such a function. */

Sandbox *sandbox_of(lua_State *lua);
void sandbox_push_globals(lua_State *lua);

/* Pushes the compiled text, as a function that sees only the sandbox's globals. */
void sandbox_load(lua_State *lua, const char *text, size_t length);

/* From now on, `line` follows the returns from the user's functions. */
void sandbox_trace_returns(lua_State *lua);

#endif
