#include "tests/engine/file/insides.h"

#include "engine/base/hash.h"
#include "engine/scene/scene.h"
#include "engine/tools/file/lasting/lasting.h"

uint64_t digest_of_record_sizes(void) {
    const size_t sizes[] = {sizeof(body_state),     sizeof(contact),      sizeof(contact_terms),
                            sizeof(contact_report), sizeof(contact_node), sizeof(joint_state),
                            sizeof(joint_node),     sizeof(joint_hub),    sizeof(island),
                            sizeof(piece),          sizeof(piece_state),  sizeof(pair),
                            sizeof(meeting),        PAIR_KINDS,           COLOR_COUNT};
    uint64_t digest = 1;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        mix(&digest, sizes[i]);
    }
    return digest;
}

static void mix_name(uint64_t *digest, const char *name) {
    do {
        mix(digest, (uint8_t)*name);
    } while (*name++);
}

uint64_t digest_of_lasting_columns(const int *counts, int table_count) {
    uint64_t digest = 1;
    for (int i = 0; i < min_int(table_count, urto_lasting_form.table_count); i++) {
        const table_form *form = &urto_lasting_form.tables[i];
        mix_name(&digest, form->name);
        for (int k = 0; k < min_int(counts[i], form->column_count); k++) {
            const column_form *column = &form->columns[k];
            mix_name(&digest, column->name);
            mix(&digest,
                column->kind == REAL_FIELD ? (uint64_t)column->size : column->kind == TEXT_FIELD);
            mix(&digest, urto_fallback_bits(column));
        }
    }
    return digest;
}

int count_lasting_columns(void) {
    int count = 0;
    for (int i = 0; i < urto_lasting_form.table_count; i++) {
        count += urto_lasting_form.tables[i].column_count;
    }
    return count;
}
