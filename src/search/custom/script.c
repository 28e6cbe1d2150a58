/* A formula is compiled as `return (FORMULA)`, and finds the board and the built-in heuristics
 * among its globals. A file is run once, and its function h is then called for each board. */
#include "search/custom/script.h"

#include "search/custom/sandbox.h"
#include "tilescope/base/numbers.h"
#include "tilescope/puzzle/parity.h"

#include <ctype.h>
#include <lauxlib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A built-in heuristic under one of its names. */
typedef struct {
    Text name;
    Estimator estimator;
} Term;

struct Script {
    const CustomSource *source;
    Sandbox sandbox;
    Board goal;
    bool needs_boards; /* as Lua tables, which a formula of built-in heuristics does without */
    const Board *board;
    double h;
    int term_count;
    Term terms[];
};

/* Their addresses are keys in Lua's registry. */
static const char FUNCTION_KEY = 0;
static const char GOAL_KEY = 0;

static Script *script_of(lua_State *lua) {
    return sandbox_of(lua)->context;
}

/* ---- Names in a formula ---- */

static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static bool mentions(const char *formula, const char *name) {
    for (const char *at = strstr(formula, name); at && *name; at = strstr(at + 1, name)) {
        if ((at == formula || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)]))
            return true;
    }
    return false;
}

/* Each built-in heuristic has two: its name, and its alias or an empty one. */
static int term_name_count(void) {
    return 2 * heuristic_count();
}

Text formula_name_of(const Heuristic *heuristic) {
    Text name = text_of("%s", heuristic->name);
    for (char *hyphen = strchr(name.text, '-'); hyphen; hyphen = strchr(hyphen, '-'))
        *hyphen = '_';
    return name;
}

static Text term_name(int index) {
    const Heuristic *heuristic = heuristic_at(index / 2);
    const char *alias = heuristic->alias ? heuristic->alias : "";
    return index % 2 ? text_of("%s", alias) : formula_name_of(heuristic);
}

bool formula_names_a_heuristic(const char *formula) {
    for (int i = 0; i < term_name_count(); i++) {
        if (mentions(formula, term_name(i).text))
            return true;
    }
    return false;
}

static int refuse_unknown_name(lua_State *lua) {
    Text known = {{0}};
    for (int i = 0; i < term_name_count(); i += 2)
        text_append(&known, "%s, ", term_name(i).text);
    return luaL_error(lua, "unknown name '%s'; there are %smin, max, abs, math, board and goal",
                      lua_isstring(lua, 2) ? lua_tostring(lua, 2) : "?", known.text);
}

/* ---- Inside the sandbox ---- */

/* Without the brackets Lua words a mistake better, and with them it refuses a list of values. */
static int compile(lua_State *lua) {
    const CustomSource *source = script_of(lua)->source;
    if (source->kind == CUSTOM_FORMULA) {
        char chunk[MAX_FORMULA_BYTES + sizeof "return (\n)"];
        sandbox_load(lua, chunk, (size_t)snprintf(chunk, sizeof chunk, "return %s", source->text));
        sandbox_load(lua, chunk,
                     (size_t)snprintf(chunk, sizeof chunk, "return (%s\n)", source->text));
    } else {
        sandbox_load(lua, source->text, source->length);
    }
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &FUNCTION_KEY);
    return 0;
}

static int begin(lua_State *lua) {
    compile(lua);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &GOAL_KEY);
    sandbox_push_globals(lua);
    if (script_of(lua)->source->kind == CUSTOM_FORMULA) {
        lua_newtable(lua);
        lua_pushcfunction(lua, refuse_unknown_name);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
        return 0;
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &FUNCTION_KEY);
    lua_call(lua, 0, 0);
    if (lua_getfield(lua, -1, "h") != LUA_TFUNCTION)
        return luaL_error(lua, "it must define function h(board, goal), and not as a local one");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &FUNCTION_KEY);
    return 0;
}

/* Fills the table on top of the stack. */
static void write_board(lua_State *lua, const Board *board) {
    for (int cell = 0; cell < size_cells(board->size); cell++) {
        lua_pushinteger(lua, board->tiles[cell]);
        lua_rawseti(lua, -2, cell + 1);
    }
    lua_pushinteger(lua, board->size.columns);
    lua_setfield(lua, -2, "columns");
    lua_pushinteger(lua, board->size.rows);
    lua_setfield(lua, -2, "rows");
}

/* The code may change both, so both are written each time. The goal stays one table, so that it can
 * be the key to what was worked out for it. */
static void push_boards(lua_State *lua, const Script *script) {
    lua_createtable(lua, size_cells(script->goal.size), 2);
    write_board(lua, script->board);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &GOAL_KEY);
    write_board(lua, &script->goal);
}

static void set_globals(lua_State *lua, const Script *script) {
    sandbox_push_globals(lua);
    for (const Term *term = script->terms; term < script->terms + script->term_count; term++) {
        lua_pushnumber(lua, estimator_value(&term->estimator, script->board->tiles));
        lua_setfield(lua, -2, term->name.text);
    }
    if (script->needs_boards) {
        push_boards(lua, script);
        lua_setfield(lua, -3, "goal");
        lua_setfield(lua, -2, "board");
    }
    lua_pop(lua, 1);
}

static void push_h(lua_State *lua, const Script *script) {
    const bool is_formula = script->source->kind == CUSTOM_FORMULA;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &FUNCTION_KEY);
    if (is_formula)
        set_globals(lua, script);
    else
        push_boards(lua, script);
    lua_call(lua, is_formula ? 0 : 2, 1);
}

/* Infinity is right for a board that cannot reach the goal, and `perfect` gives it. */
static int evaluate(lua_State *lua) {
    Script *script = script_of(lua);
    push_h(lua, script);
    const int type = lua_type(lua, -1);
    const double h = type == LUA_TNUMBER ? lua_tonumber(lua, -1) : (double)NAN;
    const char *why_not = value_why_not(h);
    script->h = fabs(h);
    if (!why_not || (isinf(h) && h > 0 && !parity_can_reach(script->board, &script->goal)))
        return 0;
    /* Once more, to learn the line that returns it. */
    sandbox_trace_returns(lua);
    push_h(lua, script);
    if (type != LUA_TNUMBER)
        return luaL_error(lua, "h is %s%s, which is no number", type == LUA_TNIL ? "" : "a ",
                          lua_typename(lua, type));
    return luaL_error(lua, "h is %s, which %s", isnan(h) ? "NaN" : text_of("%.12g", h).text,
                      why_not);
}

/* ---- Outside ---- */

/* The bracket that closes a formula is on a line of its own, which the user never wrote. */
static int line_of_error(const Script *script) {
    const CustomSource *source = script->source;
    if (source->kind != CUSTOM_FORMULA)
        return script->sandbox.line;
    int lines = 1;
    for (size_t i = 0; i < source->length; i++)
        lines += source->text[i] == '\n';
    return max_int(1, min_int(script->sandbox.line, lines));
}

static TablesOutcome failure(const Script *script, Text *error) {
    const Sandbox *sandbox = &script->sandbox;
    source_fail(script->source, line_of_error(script), script->board, sandbox->error.text, error);
    if (sandbox->is_cancelled)
        return TABLES_CANCELLED;
    return sandbox->lacks_memory ? TABLES_NO_MEMORY : TABLES_FAILED;
}

bool script_compiles(const CustomSource *source, Text *error) {
    Script script = {.source = source};
    const bool compiles =
        sandbox_open(&script.sandbox, &script) && sandbox_run(&script.sandbox, compile);
    if (!compiles)
        failure(&script, error);
    sandbox_close(&script.sandbox);
    return compiles;
}

static TablesOutcome open_terms(Script *script, const Costs *costs, const TableRequest *request,
                                Text *error) {
    for (int i = 0; i < term_name_count(); i++) {
        const Text name = term_name(i);
        if (!mentions(script->source->text, name.text))
            continue;
        const char *why_not = heuristic_why_not(heuristic_at(i / 2), &script->goal);
        if (why_not) {
            text_fail(error, "the formula names %s, which does not work here. %.*s", name.text,
                      (int)strlen(why_not) - 1, why_not);
            return TABLES_FAILED;
        }
        Term *term = &script->terms[script->term_count++];
        term->name = name;
        if (!estimator_open_as_requested(&term->estimator, heuristic_at(i / 2), costs,
                                         &script->goal, request))
            return term->estimator.outcome;
    }
    return TABLES_READY;
}

TablesOutcome script_open(Script **opened, const CustomSource *source, const Costs *costs,
                          const Board *goal, const TableRequest *request, Text *error) {
    Script *script = *opened = calloc(1, sizeof *script + (size_t)term_name_count() * sizeof(Term));
    if (!script)
        return TABLES_NO_MEMORY;
    script->source = source;
    script->goal = *goal;
    script->needs_boards = mentions(source->text, "board") || mentions(source->text, "goal");
    if (!sandbox_open(&script->sandbox, script))
        return failure(script, error);
    script->sandbox.cancel = request->cancel;
    if (!sandbox_run(&script->sandbox, begin))
        return failure(script, error);
    return source->kind == CUSTOM_FORMULA ? open_terms(script, costs, request, error)
                                          : TABLES_READY;
}

void script_close(Script *script) {
    if (!script)
        return;
    for (int i = 0; i < script->term_count; i++)
        estimator_close(&script->terms[i].estimator);
    sandbox_close(&script->sandbox);
    free(script);
}

TablesOutcome script_value(Script *script, const Board *board, CancelToken cancel, double *h,
                           Text *error) {
    script->board = board;
    script->sandbox.cancel = cancel;
    if (!sandbox_run(&script->sandbox, evaluate))
        return failure(script, error);
    *h = script->h;
    return TABLES_READY;
}
