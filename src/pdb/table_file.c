/* Reads and writes a file of pattern tables: a header of 64 bytes, and then the tables as they
 * lie in memory. Reading checks every byte against the header's checksum, on several threads.
 *
 * Standard tables are copied out of their file, so that what has been checked stays as it is and
 * lies on huge pages. Large ones are mapped, since merely clearing that much fresh memory can
 * take longer than a hundred searches. */
#include "tilescope/pdb/table_file.h"

#include "tilescope/base/numbers.h"
#include "tilescope/base/thread_pool.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 256 << 10, /* is still in the processor's cache when it is summed */
    CHUNK_BYTES = 4 << 20,   /* whole huge pages, which a file gets only from writes this large */
    LANES = 4,
    NO_TILE = 0xff,
};

typedef struct {
    char magic[16];
    uint32_t version;
    uint8_t columns;
    uint8_t rows;
    uint8_t cells[26]; /* by goal cell: the tile's group times 16, plus its slot; or NO_TILE */
    uint64_t table_bytes;
    uint64_t checksum;
} Header;

_Static_assert(sizeof(Header) == 64 && PATTERN_MAX_CELLS <= 26, "the format has no padding");

Text table_file_name(TableKind kind) {
    const Partition partition = partition_of(kind);
    return text_of("%dx%d-blank%d-%s.v%d" TABLE_FILE_ENDING, kind.size.columns, kind.size.rows,
                   kind.blank, partition_text(&partition).text, TABLE_FILE_VERSION);
}

/* Each side is one digit. */
bool table_file_kind(const char *name, TableKind *kind) {
    if (strspn(name, "2345678x") != strlen("4x4") || name[0] == 'x' || name[2] == 'x')
        return false;
    Board goal = {.size = {(uint8_t)(name[0] - '0'), (uint8_t)(name[2] - '0')}};
    for (; !pdb_why_not(goal.size) && goal.blank < size_cells(goal.size); goal.blank++) {
        *kind = kind_for_goal(&goal);
        if (strcmp(name, table_file_name(*kind).text) == 0)
            return true;
        kind->is_large = kind_can_be_large(*kind);
        if (strcmp(name, table_file_name(*kind).text) == 0)
            return true;
    }
    return false;
}

uint64_t table_file_bytes(TableKind kind) {
    const Partition partition = partition_of(kind);
    return sizeof(Header) + table_set_bytes(&partition);
}

/* All but the checksum. */
static Header header_for(const Partition *partition) {
    Header header = {.magic = "Tilescope PDB\n",
                     .version = TABLE_FILE_VERSION,
                     .columns = partition->kind.size.columns,
                     .rows = partition->kind.size.rows,
                     .table_bytes = table_set_bytes(partition)};
    memset(header.cells, NO_TILE, sizeof header.cells);
    for (int group = 0; group < partition->group_count; group++) {
        for (int slot = 0; slot < partition->groups[group].tile_count; slot++)
            header.cells[partition->groups[group].homes[slot]] = (uint8_t)(group * 16 + slot);
    }
    return header;
}

/* ---- The checksum ---- */

/* One-to-one in either argument, so a change within one word always changes the sum. */
static uint64_t mix_word(uint64_t lane, uint64_t word) {
    lane += word * 0xbf58476d1ce4e5b9U;
    return (lane << 29 | lane >> 35) * 0x94d049bb133111ebU;
}

static void mix_lanes(uint64_t lanes[LANES], const uint8_t *bytes) {
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        uint64_t word = 0;
        memcpy(&word, bytes + lane * sizeof word, sizeof word);
        lanes[lane] = mix_word(lanes[lane], word);
    }
}

/* The file's checksum is the sum of these, so its blocks can be taken in any order. */
static uint64_t block_sum(const uint8_t *bytes, size_t count, uint64_t file_offset) {
    uint64_t lanes[LANES] = {0};
    size_t done = 0;
    for (; done + sizeof lanes <= count; done += sizeof lanes)
        mix_lanes(lanes, bytes + done);
    uint8_t rest[sizeof lanes] = {0};
    memcpy(rest, bytes + done, count - done);
    mix_lanes(lanes, rest);
    uint64_t sum = file_offset;
    for (int lane = 0; lane < LANES; lane++)
        sum = mix_bits(sum + lanes[lane]);
    return sum;
}

static uint64_t header_sum(const Header *header) {
    return block_sum((const uint8_t *)header, offsetof(Header, checksum), 0);
}

static uint64_t tables_sum(const TableSet *set, size_t offset) {
    const size_t count = min_u64(BLOCK_BYTES, set->bytes - offset);
    return block_sum(set->block + offset, count, sizeof(Header) + offset);
}

/* ---- Reading ---- */

typedef struct {
    const PlainFile *file;
    TableSet *set;
    CancelToken cancel;
    atomic_size_t next_offset;
    _Atomic uint64_t checksum;
    _Atomic TablesOutcome outcome;
} TableReader;

static bool read_exactly(const PlainFile *file, void *bytes, size_t count, uint64_t offset) {
    return plain_file_read(file, bytes, count, offset) == (ssize_t)count;
}

static void read_chunk(TableReader *reader, size_t begin) {
    const TableSet *set = reader->set;
    const size_t end = min_u64(begin + CHUNK_BYTES, set->bytes);
    bool is_read = !set->map || cached_file_fetch(set->map, begin, sizeof(Header) + end - begin);
    for (size_t offset = begin; is_read && offset < end; offset += BLOCK_BYTES) {
        const size_t count = min_u64(BLOCK_BYTES, end - offset);
        is_read = set->map ||
                  read_exactly(reader->file, set->block + offset, count, sizeof(Header) + offset);
        reader->checksum += tables_sum(set, offset);
    }
    if (!is_read)
        reader->outcome = TABLES_ABSENT;
}

static void read_blocks(void *context, int member) {
    TableReader *reader = context;
    while (reader->outcome == TABLES_READY) {
        const size_t offset = atomic_fetch_add(&reader->next_offset, CHUNK_BYTES);
        if (offset >= reader->set->bytes)
            return;
        read_chunk(reader, offset);
        if (member == 0 && cancel_requested(reader->cancel))
            reader->outcome = TABLES_CANCELLED;
    }
}

TablesOutcome table_file_read(const PlainFile *file, TableKind kind, const TableRequest *request,
                              TableSet **set) {
    const Partition partition = partition_of(kind);
    const Header expected = header_for(&partition);
    const uint64_t file_bytes = (uint64_t)file->status.st_size;
    Header header;
    if (file_bytes != table_file_bytes(kind) || !read_exactly(file, &header, sizeof header, 0) ||
        memcmp(&header, &expected, offsetof(Header, checksum)) != 0)
        return TABLES_ABSENT;
    TableReader reader = {.file = file,
                          .set = kind.is_large ? table_set_map(&partition, file, sizeof header)
                                               : table_set_create(&partition),
                          .cancel = request->cancel,
                          .checksum = header_sum(&header),
                          .outcome = TABLES_READY};
    if (!reader.set)
        return TABLES_NO_MEMORY;
    const uint64_t chunks = file_bytes / CHUNK_BYTES + 1;
    thread_pool_run((int)min_u64(thread_pool_size(request->threads), chunks), read_blocks, &reader);
    if (reader.outcome == TABLES_READY && reader.checksum != header.checksum)
        reader.outcome = TABLES_ABSENT;
    if (reader.outcome == TABLES_READY)
        *set = reader.set;
    else
        table_set_destroy(reader.set);
    return reader.outcome;
}

/* ---- Writing ---- */

static bool may_go_on(CancelToken cancel) {
    const bool is_requested = cancel_requested(cancel);
    if (is_requested)
        errno = ECANCELED;
    return !is_requested;
}

bool table_file_write(const AtomicFile *file, const TableSet *set, CancelToken cancel) {
    Header header = header_for(&set->partition);
    header.checksum = header_sum(&header);
    for (size_t offset = 0; offset < set->bytes; offset += BLOCK_BYTES) {
        if (!may_go_on(cancel))
            return false;
        header.checksum += tables_sum(set, offset);
    }
    if (!atomic_file_write(file, &header, sizeof header, 0))
        return false;
    for (size_t done = 0, count = 0; done < set->bytes; done += count) {
        const uint64_t offset = sizeof header + done;
        count = min_u64(CHUNK_BYTES - offset % CHUNK_BYTES, set->bytes - done);
        if (!may_go_on(cancel) || !atomic_file_write(file, set->block + done, count, offset))
            return false;
    }
    return true;
}
