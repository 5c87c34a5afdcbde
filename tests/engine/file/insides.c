#include "tests/engine/file/insides.h"

#include "engine/base/hash.h"
#include "engine/scene/scene.h"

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
