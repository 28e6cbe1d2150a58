/* tilescope tables: builds, lists or removes the files of pattern databases in the user's cache. */
#include "cli/output/progress.h"
#include "cli/output/record.h"
#include "tilescope/base/paths.h"
#include "tilescope/base/platform.h"
#include "tilescope/pdb/disk_cache.h"
#include "tilescope/puzzle/notation.h"

#include <errno.h>
#include <string.h>

typedef enum { STATE_READY, STATE_DAMAGED, STATE_FOREIGN, STATE_BUILT, STATE_REMOVED } FileState;

static const char *const state_names[] = {
    [STATE_READY] = "ready", [STATE_DAMAGED] = "damaged", [STATE_FOREIGN] = "foreign",
    [STATE_BUILT] = "built", [STATE_REMOVED] = "removed",
};

typedef struct {
    const Options *options;
    RecordWriter writer;
    TableRequest request;
    CacheListing listing;
} TablesCommand;

/* ---- Which tables ---- */

/* That of --size or of a custom goal, or else `otherwise`. */
static BoardSize chosen_size(const Options *options, BoardSize otherwise) {
    const bool is_chosen = size_is_chosen(options->size) || options->goal.kind == GOAL_CUSTOM;
    return is_chosen ? options_deal_size(options) : otherwise;
}

static TableKind chosen_kind(const Options *options, BoardSize otherwise) {
    const Board goal = goal_for_size(&options->goal, chosen_size(options, otherwise));
    TableKind kind = kind_for_goal(&goal);
    kind.is_large = options->wants_large;
    return kind;
}

static bool narrows_choice(const Options *options) {
    return size_is_chosen(options->size) || options->goal_is_chosen || options->wants_large;
}

static bool is_chosen(const Options *options, const CacheEntry *entry) {
    if (!entry->is_known)
        return !narrows_choice(options);
    const TableKind kind = chosen_kind(options, entry->kind.size);
    return size_equal(kind.size, entry->kind.size) &&
           (!options->goal_is_chosen || kind.blank == entry->kind.blank) &&
           (!kind.is_large || entry->kind.is_large);
}

/* ---- Reporting ---- */

static Figure groups_of(TableKind kind) {
    const Partition partition = partition_of(kind);
    return partition_text(&partition);
}

static Text size_of(TableKind kind) {
    return text_of("%dx%d", kind.size.columns, kind.size.rows);
}

static Text blank_place(TableKind kind) {
    if (kind.blank == 0)
        return text_of("in a corner");
    return text_of("in row %d, column %d", kind.blank / kind.size.columns + 1,
                   kind.blank % kind.size.columns + 1);
}

static Text title_of(TableKind kind) {
    return text_of("%s tables for %s goals with the blank %s", groups_of(kind).text,
                   size_of(kind).text, blank_place(kind).text);
}

static ExitCode print_record(TablesCommand *command, const CacheEntry *entry, FileState state) {
    const Record record = record_begin(&command->writer);
    record_string(record, "status", state_names[state]);
    record_string(record, "size", entry->is_known ? size_of(entry->kind).text : NULL);
    record_string(record, "groups", entry->is_known ? groups_of(entry->kind).text : NULL);
    if (entry->is_known) {
        record_count(record, "blank", entry->kind.blank);
        record_bool(record, "large", entry->kind.is_large);
    } else {
        record_null(record, "blank");
        record_null(record, "large");
    }
    record_count(record, "bytes", entry->file.bytes);
    record_string(record, "file",
                  text_of("%s/%s", command->listing.folder.text, entry->file.name).text);
    return record_end(&command->writer, record);
}

static ExitCode print_entry(TablesCommand *command, const CacheEntry *entry, FileState state) {
    if (command->options->format != FORMAT_TEXT)
        return print_record(command, entry, state);
    const Text title = entry->is_known ? title_of(entry->kind)
                                       : text_of("%s, not of this version", entry->file.name);
    console_print("%-7s  %7s  %s\n", state_names[state], figure_bytes(entry->file.bytes).text,
                  title.text);
    return CODE_DONE;
}

static ExitCode code_for(TablesOutcome outcome) {
    if (outcome == TABLES_CANCELLED)
        return CODE_INTERRUPTED;
    console_message("there is not enough memory for the tables");
    return CODE_BAD_INPUT;
}

/* ---- The actions ---- */

static TablesOutcome verify(const TablesCommand *command, TableKind kind) {
    TableSet *set = NULL;
    const TablesOutcome outcome = disk_cache_load(kind, &command->request, &set);
    table_set_destroy(set);
    return outcome;
}

static ExitCode list_entry(TablesCommand *command, const CacheEntry *entry) {
    if (!entry->is_known)
        return print_entry(command, entry, STATE_FOREIGN);
    const TablesOutcome outcome = verify(command, entry->kind);
    if (outcome != TABLES_READY && outcome != TABLES_ABSENT)
        return code_for(outcome);
    return print_entry(command, entry, outcome == TABLES_READY ? STATE_READY : STATE_DAMAGED);
}

static ExitCode remove_entry(TablesCommand *command, const CacheEntry *entry) {
    if (cached_file_remove(&command->listing.folder, entry->file.name))
        return print_entry(command, entry, STATE_REMOVED);
    console_message("cannot remove %s: %s", entry->file.name, strerror(errno));
    return CODE_BAD_INPUT;
}

static ExitCode for_each_chosen(TablesCommand *command,
                                ExitCode (*act)(TablesCommand *, const CacheEntry *)) {
    const CacheListing *listing = &command->listing;
    ExitCode code = CODE_DONE;
    uint64_t count = 0;
    uint64_t bytes = 0;
    for (size_t i = 0; i < listing->count && !console_should_stop(); i++) {
        if (!is_chosen(command->options, &listing->entries[i]))
            continue;
        code = code_worst(code, act(command, &listing->entries[i]));
        count++;
        bytes += listing->entries[i].file.bytes;
    }
    if (command->options->format != FORMAT_TEXT || code != CODE_DONE || console_should_stop())
        return code;
    const Text folder = path_abbreviated(listing->folder.text);
    if (count == 0)
        console_print("There are no %stables in %s\n", listing->count > 0 ? "such " : "",
                      folder.text);
    else
        console_print("%s, %s, %s %s\n", text_counted(count, "file").text, figure_bytes(bytes).text,
                      act == remove_entry ? "removed from" : "in", folder.text);
    return code;
}

static ExitCode list_tables(TablesCommand *command) {
    return for_each_chosen(command, list_entry);
}

static ExitCode remove_tables(TablesCommand *command) {
    return for_each_chosen(command, remove_entry);
}

static ExitCode build_and_save(const TablesCommand *command, TableKind kind) {
    Text error;
    if (!disk_cache_can_save(kind, &error))
        return console_refuse(&error);
    TableSet *set = NULL;
    const TablesOutcome outcome = progress_build_tables(kind, command->request.threads, &set);
    if (outcome != TABLES_READY)
        return code_for(outcome);
    const bool is_saved = disk_cache_save(set, command->request.cancel, &error);
    table_set_destroy(set);
    if (is_saved)
        return CODE_DONE;
    return console_interrupted() ? CODE_INTERRUPTED : console_refuse(&error);
}

static ExitCode build_kind(TablesCommand *command, TableKind kind) {
    const double started_at = platform_seconds();
    const TablesOutcome found = verify(command, kind);
    if (found != TABLES_READY && found != TABLES_ABSENT)
        return code_for(found);
    const ExitCode code = found == TABLES_READY ? CODE_DONE : build_and_save(command, kind);
    if (code != CODE_DONE)
        return code;
    CacheEntry entry = {.file.bytes = table_file_bytes(kind), .is_known = true, .kind = kind};
    memcpy(entry.file.name, table_file_name(kind).text, sizeof entry.file.name - 1);
    if (command->options->format != FORMAT_TEXT)
        return print_record(command, &entry, found == TABLES_READY ? STATE_READY : STATE_BUILT);
    if (found == TABLES_READY)
        console_print("The %s are there already.\n", title_of(kind).text);
    else
        console_print("Built the %s, in %s.\n", title_of(kind).text,
                      figure_seconds(platform_seconds() - started_at).text);
    console_print("They take %s in %s\n", figure_bytes(entry.file.bytes).text,
                  path_abbreviated(command->listing.folder.text).text);
    return CODE_DONE;
}

static ExitCode build_tables(TablesCommand *command) {
    const TableKind kind = chosen_kind(command->options, (BoardSize){4, 4});
    if (pdb_why_not(kind.size)) {
        console_message("%s", pdb_why_not(kind.size));
        return CODE_BAD_INPUT;
    }
    if (kind.is_large && !kind_can_be_large(kind)) {
        console_message("there are large tables only for boards of 14 to 16 cells");
        return CODE_BAD_INPUT;
    }
    if (!kind_is_tiny(kind))
        return build_kind(command, kind);
    console_message("note: boards this small need no file; their tables are made in an instant");
    return CODE_DONE;
}

/* ---- The command ---- */

static const struct {
    const char *name;
    ExitCode (*run)(TablesCommand *command);
} actions[] = {{"build", build_tables}, {"list", list_tables}, {"remove", remove_tables}};

Choice tables_action_choice(int index) {
    return (Choice){.name = index < COUNT_OF(actions) ? actions[index].name : NULL};
}

ExitCode tables_run(const Options *options) {
    TablesCommand command = {
        .options = options,
        .writer = {.format = options->format},
        .request = {.cancel = console_cancel_token(), .threads = options->shared.config.threads},
    };
    Text error = text_of("tables needs one action: build, list or remove");
    int action = 0;
    if (options->input_count != 1 ||
        !choice_find(tables_action_choice, "action", options->inputs[0], &action, &error) ||
        !disk_cache_list(&command.listing, &error))
        return console_refuse(&error);
    const ExitCode code = actions[action].run(&command);
    cache_listing_free(&command.listing);
    return code;
}
